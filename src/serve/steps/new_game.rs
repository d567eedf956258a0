//! Reads the form that starts a game.

use super::caps;
use crate::app::{App, NewGame, NewPlayer};
use crate::error::{Fault, Result, refuse};
use crate::rules::superior::Scoring;
use crate::rules::{
    HouseRules, Kind, Name, Player, Sides, Update, blocks, limits, name, other, superior,
};
use crate::serve::fields::Fields;
use crate::words::Keyword;

pub fn read(app: &App, fields: &Fields) -> Result<NewGame> {
    let kind = Kind::from_word(fields.text("kind").unwrap_or_default())?;
    let rules = house_rules(kind, fields)?;
    let names = names(fields.text("players").unwrap_or_default(), &app.players()?)?;
    kind.require_seats(names.len())
        .map_err(|error| error.with_hint("Tap each player, or type one name on each line."))?;
    let seat = |name| NewPlayer {
        name,
        specialty: None,
    };
    let mut new = NewGame::new(rules, names.into_iter().map(seat).collect());
    new.uuid = fields.require("uuid")?;
    new.terms.caps = caps(fields)?;
    new.terms.deal = fields.read("deal", |text| limits::DEAL.parse(text))?;
    new.sides = fields.get("sides").map(Sides::Alternating);
    new.hand_totals = fields
        .read("hand-total", str::parse)?
        .map_or(Update::Keep, Update::Set);
    new.low_wins = fields.get("low-wins");
    if let (HouseRules::Other(other::Rules { title, .. }), None) = (&new.rules, new.low_wins)
        && name::find(&title.to_string(), &app.other_titles()?, |known| {
            known.key().to_owned()
        })
        .is_none()
    {
        refuse!(
            "{title} has not been played here before",
            "Choose which total wins."
        );
    }
    Ok(new)
}

fn house_rules(kind: Kind, fields: &Fields) -> Result<HouseRules> {
    let rules = match kind {
        Kind::Blocks => HouseRules::Blocks(blocks::Rules::new(None)),
        Kind::Superior => {
            let scoring = fields.read("scoring", Scoring::from_word)?;
            HouseRules::Superior(superior::Rules {
                hand_penalty: fields.has("hand-penalty"),
                ..superior::Rules::new(scoring, false, false)
            })
        }
        Kind::Other => {
            let title = fields
                .read("title", str::parse)
                .map_err(|error| match error.fault {
                    // It is one of our own two.
                    Fault::Refused => error.with_hint("Choose it at the top of this page."),
                    _ => error,
                });
            let Some(title) = title? else {
                refuse!("the game has no title", "Type one, such as Hearts.");
            };
            HouseRules::Other(other::Rules::new(title))
        }
    };
    Ok(rules)
}

/// One name on each line. Commas part names too, unless a known player has one in theirs.
fn names(typed: &str, known: &[Player]) -> Result<Vec<Name>> {
    let mut names = Vec::new();
    for line in typed.lines() {
        if let Some(player) = name::find(line.trim(), known, |player| player.name.key()) {
            names.push(player.name.clone());
            continue;
        }
        for part in line.split(',').filter(|part| !part.trim().is_empty()) {
            names.push(part.trim().parse()?);
        }
    }
    Ok(names)
}
