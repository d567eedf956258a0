//! Picks a game to resume, or asks for what a new one needs.

use super::{begin, execute, forgive, prompt};
use crate::cli::session::Session;
use crate::error::{Error, Result, refuse};
use crate::rules::superior::Suit;
use crate::rules::{GameId, Kind, Name, Player, Status, blocks, name};
use crate::store::Selection;
use crate::view;
use crate::words::{Keyword, join, series};

const OPEN_GAMES_OFFERED: usize = 5;

pub fn choose_game(session: &Session) -> Result<GameId> {
    loop {
        let unfinished = Selection {
            status: Some(Status::Playing),
            ..Selection::default()
        };
        let (mut open, current, known) = session.store.read(|db| {
            Ok((
                db.latest_pads(&unfinished, OPEN_GAMES_OFFERED)?,
                db.current_game()?,
                db.known_players()?,
            ))
        })?;
        open.reverse();
        open.sort_by_key(|pad| Some(pad.id) != current);
        let resumes = open.iter().map(|pad| {
            format!(
                "Resume game {} ({}, {}): {}",
                pad.id,
                pad.game.kind(),
                pad.setup().date,
                view::game::totals(pad)
            )
        });
        let choices: Vec<String> = resumes
            .chain(
                Kind::ALL
                    .iter()
                    .map(|kind| format!("New game of {}", kind.title())),
            )
            .collect();
        let choice = prompt::choose("Which game?", &choices, 0)?;
        let started = match open.get(choice) {
            Some(pad) => execute(session, ["resume", &pad.id.to_string()]).map(|()| pad.id),
            None => begin(
                session,
                &new_game(session, Kind::ALL[choice - open.len()], &known)?,
            ),
        };
        if let Some(id) = forgive(started)? {
            return Ok(id);
        }
    }
}

/// The words of the `new` command that the answers come to.
fn new_game(session: &Session, kind: Kind, known: &[Player]) -> Result<Vec<String>> {
    let names = ask_players(session, kind, known)?;
    let mut words = vec!["new".to_owned(), kind.to_string()];
    let mut openers: Vec<String> = names.iter().map(Name::to_string).collect();
    if kind == Kind::Blocks {
        let dealer = format!(
            "--dealer={}",
            openers[prompt::choose("Who deals first?", &openers, 0)?]
        );
        return Ok([words, openers, vec![dealer]].concat());
    }
    let suits: Vec<String> = Suit::ALL
        .iter()
        .map(|suit| format!("{suit}: {}", suit.specialty()))
        .collect();
    for name in &names {
        let usual = known
            .iter()
            .find(|player| player.name == *name)
            .and_then(|player| player.specialty);
        let usual = Suit::ALL
            .iter()
            .position(|&suit| Some(suit) == usual)
            .unwrap_or(0);
        words.push(format!(
            "{name}:{}",
            Suit::ALL[prompt::choose(&format!("{name}'s specialty?"), &suits, usual)?]
        ));
    }
    openers.insert(0, "Not known yet".to_owned());
    words.extend(
        prompt::choose("Who goes first?", &openers, 0)?
            .checked_sub(1)
            .map(|index| format!("--first={}", names[index])),
    );
    Ok(words)
}

fn ask_players(session: &Session, kind: Kind, known: &[Player]) -> Result<Vec<Name>> {
    let (least, most) = if kind == Kind::Blocks {
        (*blocks::PLAYERS.start(), *blocks::PLAYERS.end())
    } else {
        (2, 2)
    };
    let numbered = join(
        (1..)
            .zip(known)
            .map(|(number, player)| format!("{number}\u{a0}{}", player.name)),
        "   ",
    );
    let how = if known.is_empty() {
        "Type each name, clockwise.".to_owned()
    } else {
        format!("{numbered}\nType numbers (1 3 2) or a new name, clockwise.")
    };
    prompt::aside(session, &format!("{how} u takes one back."))?;
    let mut seated: Vec<Name> = Vec::new();
    while seated.len() < most {
        let or_start = if seated.len() >= least {
            " (Enter to start)"
        } else {
            ""
        };
        match prompt::line(&format!("Player {}{or_start}:", seated.len() + 1), "")?.as_str() {
            "" if seated.len() >= least => break,
            "" => {}
            "q" => return Err(Error::hung_up()),
            "u" => drop(seated.pop()),
            line => seated = forgive(seat(line, &seated, known, most))?.unwrap_or(seated),
        }
        if !seated.is_empty() {
            prompt::aside(session, &format!("Seated: {}", join(&seated, ", ")))?;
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
        || prompt::choose("Who is that?", &choices, usize::from(names.len() > 2))? == 0;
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
    Ok(if prompt::choose("Who is that?", &choices, 0)? == 0 {
        close.name.clone()
    } else {
        name
    })
}
