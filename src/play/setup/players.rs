//! Asks who is playing. Those who played lately are listed first, and picked by number.

use std::cmp::Reverse;

use crate::app::App;
use crate::error::{Result, refuse};
use crate::play::menu;
use crate::rules::{Name, Player, Preset, blocks, name};
use crate::view::Tone;
use crate::words::{join, series, split_list};

/// Anyone else is found by name.
const PLAYERS_LISTED: usize = 24;

/// The table of the latest game as it sat, and then the others by when they last played.
pub fn recent_first(app: &App) -> Result<Vec<Player>> {
    let latest = app.latest_games(None, 1)?;
    let seat_at_latest = |player: &Player| {
        let seats = &latest.last()?.setup().seats;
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

pub fn ask(preset: &Preset, known: &[Player]) -> Result<Vec<Name>> {
    let (least, most) = preset.seats().into_inner();
    menu::say(
        Tone::Plain,
        &format!("{} u takes one back.", how_to_name(known)),
    );
    let mut seated: Vec<Name> = Vec::new();
    while seated.len() < most {
        let mut question = format!("Player {}", seated.len() + 1);
        if seated.len() >= least {
            question += " (Enter if that is all)";
        }
        match menu::line(&question)?.as_str() {
            "" if seated.len() >= least => break,
            "" => {}
            "u" => drop(seated.pop()),
            line => {
                let more = read_names(line, known).and_then(|new| seat(&seated, new, most));
                seated = menu::unless_refused(more)?.unwrap_or(seated);
            }
        }
        menu::say(Tone::Note, &format!("Seated: {}", join(&seated, ", ")));
    }
    Ok(seated)
}

/// Those `seated`, and then the `new`.
fn seat(seated: &[Name], new: Vec<Name>, most: usize) -> Result<Vec<Name>> {
    let mut seated = seated.to_vec();
    for name in new {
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

fn read_names(line: &str, known: &[Player]) -> Result<Vec<Name>> {
    let find = |word: &str| {
        let player = match word.parse::<usize>() {
            Ok(number) => known.get(number.wrapping_sub(1)),
            Err(_) => known.iter().find(|it| it.name.key() == name::key(word)),
        };
        Some(player?.name.clone())
    };
    if let Some(name) = find(line) {
        return Ok(vec![name]);
    }
    if let Some(names) = split_list(line).map(find).collect() {
        return Ok(names);
    }
    if blocks::notation::is_numeric(line) {
        refuse!(
            "{line} is not on the list",
            "Type a number from the list, or a name."
        );
    }
    let named = |typed: &str| find(typed).map_or_else(|| typed.parse(), Ok);
    ask_how_many(line)?.into_iter().map(named).collect()
}

/// `Mary Jo` is one name, and `Ana Ben Cy` three. Only the table knows.
fn ask_how_many(line: &str) -> Result<Vec<&str>> {
    let separator = if line.contains(',') { ',' } else { ' ' };
    let names = line.split(separator).map(str::trim);
    let names = Vec::from_iter(names.filter(|name| !name.is_empty()));
    let choices = [
        format!("One player, {line}"),
        format!("{} players, {}", names.len(), series(&names, "and")),
    ];
    let usual = Some(usize::from(names.len() > 2));
    let is_one = names.len() < 2 || menu::choose("Who is that?", &choices, usual)? == 0;
    Ok(if is_one { vec![line] } else { names })
}
