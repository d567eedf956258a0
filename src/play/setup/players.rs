//! Asks who is playing. Those who played lately are listed first, and picked by number.

use std::cmp::Reverse;

use super::{forgive, prompt};
use crate::app::{App, GameFilter};
use crate::error::{Error, Result, refuse};
use crate::rules::{Kind, Name, Player, blocks, name};
use crate::words::{join, series};

/// Anyone else is found by name.
const PLAYERS_LISTED: usize = 24;

/// The table of the latest game as it sat, and then the others by when they last played.
pub fn recent_first(app: &App) -> Result<Vec<Player>> {
    let latest = app.games(&GameFilter {
        limit: Some(1),
        ..GameFilter::default()
    })?;
    let seat_at_latest = |player: &Player| {
        let seats = &latest.games.last()?.setup().seats;
        seats.iter().position(|seat| seat.player == player.uuid)
    };
    let mut roster = app.roster()?;
    roster.sort_by_key(|known| {
        let seat = seat_at_latest(&known.player).unwrap_or(usize::MAX);
        (seat, Reverse(known.last_played))
    });
    Ok(roster.into_iter().map(|known| known.player).collect())
}

fn how_to_name(known: &[Player]) -> String {
    if known.is_empty() {
        return "Type each name, clockwise.".to_owned();
    }
    let numbered = (1..=PLAYERS_LISTED)
        .zip(known)
        .map(|(number, player)| format!("{number}\u{a0}{}", player.name));
    let numbered = join(numbered, "   ");
    format!("{numbered}\nType numbers (1 3 2) or names, clockwise.")
}

pub fn ask(kind: Kind, known: &[Player]) -> Result<Vec<Name>> {
    let (least, most) = kind.seats().into_inner();
    prompt::note(&format!("{} u takes one back.", how_to_name(known)))?;
    let mut seated: Vec<Name> = Vec::new();
    while seated.len() < most {
        let or_go_on = if seated.len() >= least {
            " (Enter if that is all)"
        } else {
            ""
        };
        match prompt::line(&format!("Player {}{or_go_on}", seated.len() + 1))?.as_str() {
            "" if seated.len() >= least => break,
            "" => {}
            "q" => return Err(Error::hung_up()),
            "u" => drop(seated.pop()),
            line => seated = forgive(seat(line, &seated, known, most))?.unwrap_or(seated),
        }
        if !seated.is_empty() {
            prompt::note(&format!("Seated: {}", join(&seated, ", ")))?;
        }
    }
    Ok(seated)
}

/// Those `seated`, and then those whom `line` names.
fn seat(line: &str, seated: &[Name], known: &[Player], most: usize) -> Result<Vec<Name>> {
    let find = |word: &str| match word.parse::<usize>() {
        Ok(number) => known.get(number.wrapping_sub(1)),
        Err(_) => known
            .iter()
            .find(|player| player.name.key() == name::key(word)),
    };
    let several = || {
        line.split([' ', ','])
            .filter(|word| !word.is_empty())
            .map(find)
            .collect::<Option<Vec<_>>>()
    };
    let names: Vec<Name> = match find(line).map(|player| vec![player]).or_else(several) {
        Some(players) => players
            .into_iter()
            .map(|player| player.name.clone())
            .collect(),
        None if blocks::notation::is_figures(line) => {
            refuse!(
                "{line} is not on the list",
                "Type a number from the list, or a name."
            )
        }
        None => ask_how_many(line)?
            .into_iter()
            .map(|typed| {
                find(typed).map_or_else(
                    || newcomer(typed.parse()?, known),
                    |player| Ok(player.name.clone()),
                )
            })
            .collect::<Result<_>>()?,
    };
    let mut seated = seated.to_vec();
    for name in names {
        if seated.iter().any(|other| other.key() == name.key()) {
            refuse!("{name} is already seated", "Name someone else.");
        }
        seated.push(name);
    }
    if seated.len() > most {
        refuse!("this game seats {most} at most", "Name fewer.");
    }
    Ok(seated)
}

/// `Mary Jo` is one name, and `Ana Ben Cy` three. Only the table knows.
fn ask_how_many(line: &str) -> Result<Vec<&str>> {
    let separator = if line.contains(',') { ',' } else { ' ' };
    let names: Vec<&str> = line
        .split(separator)
        .map(str::trim)
        .filter(|name| !name.is_empty())
        .collect();
    let choices = [
        format!("One player, {line}"),
        format!("{} players, {}", names.len(), series(&names, "and")),
    ];
    let is_one = names.len() < 2
        || prompt::choose("Who is that?", &choices, Some(usize::from(names.len() > 2)))? == 0;
    Ok(if is_one { vec![line] } else { names })
}

fn newcomer(name: Name, known: &[Player]) -> Result<Name> {
    let Some(close) = known
        .iter()
        .find(|player| player.name.is_close_to(name.as_str()))
    else {
        return Ok(name);
    };
    let choices = [
        format!("{}, who has played before", close.name),
        format!("{name}, who is new"),
    ];
    Ok(if prompt::choose("Who is that?", &choices, Some(0))? == 0 {
        close.name.clone()
    } else {
        name
    })
}
