//! Reads the form that starts a game.

use super::{caps, settings};
use crate::app::{App, NewGame, NewPlayer};
use crate::error::{Fault, Result, refuse};
use crate::rules::setting::LOW_WINS;
use crate::rules::{Name, Player, Preset, Sides, name};
use crate::serve::fields::Fields;

pub fn read(app: &App, fields: &Fields) -> Result<NewGame> {
    let preset = Preset::named(fields.text("kind").unwrap_or_default());
    let title = fields
        .read("title", str::parse)
        .map_err(|error| match error.fault {
            // It is one of our own two.
            Fault::Refused => error.with_hint("Choose it at the top of this page."),
            _ => error,
        })?;
    preset.rules(title.clone())?;
    let names = names(fields.text("players").unwrap_or_default(), &app.players()?)?;
    let size = preset.require_seats(names.len());
    size.map_err(|error| error.with_hint("Tap each player, or type one name on each line."))?;
    if let (Some(title), None, false) = (&title, preset.title, fields.has(LOW_WINS))
        && title.among(&app.other_titles()?).is_none()
    {
        let advice = "Choose which total wins.";
        refuse!("{title} has not been played here before", advice);
    }
    let mut new = NewGame::new(preset, names.into_iter().map(NewPlayer::from).collect());
    new.uuid = fields.require("uuid")?;
    new.title = title;
    new.terms.caps = caps(fields)?;
    new.terms.settings = settings(fields);
    new.sides = fields.get("sides").map(Sides::Alternating);
    Ok(new)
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
