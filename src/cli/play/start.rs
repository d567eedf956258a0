//! Picks a game to resume, or asks for what a new one needs.

use super::{forgive, prompt, sit_down};
use crate::app::{Action, App, GameFilter, NewGame, NewPlayer, Opening, Who};
use crate::error::{Error, Result, refuse};
use crate::rules::superior::{self, Suit};
use crate::rules::{GameId, HouseRules, Kind, Name, Pad, Player, Status, blocks, name};
use crate::view;
use crate::words::{Keyword, join, series};

const OFFERED: [Kind; 2] = [Kind::Blocks, Kind::Superior];
const OPEN_GAMES_OFFERED: usize = 5;

pub fn choose_game(app: &App) -> Result<GameId> {
    loop {
        let open = open_games(app)?;
        let new_games = OFFERED
            .iter()
            .map(|kind| format!("New game of {}", kind.title()));
        let choices: Vec<String> = open.iter().map(resumption).chain(new_games).collect();
        let choice = prompt::choose("Which game?", &choices, 0)?;
        let action = match open.get(choice) {
            Some(pad) => Action::Resume(pad.id),
            None => Action::Start(new_game(OFFERED[choice - open.len()], &app.players()?)?),
        };
        if let Some(id) = forgive(sit_down(app, &action))? {
            return Ok(id);
        }
    }
}

/// The current game first, then the latest.
fn open_games(app: &App) -> Result<Vec<Pad>> {
    let mut list = app.games(&GameFilter {
        status: Some(Status::Playing),
        limit: Some(OPEN_GAMES_OFFERED),
        ..GameFilter::default()
    })?;
    list.pads.reverse();
    list.pads.sort_by_key(|pad| Some(pad.id) != list.current);
    Ok(list.pads)
}

fn resumption(pad: &Pad) -> String {
    let totals = view::game::totals(pad);
    format!(
        "Resume game {} ({}, {}): {totals}",
        pad.id,
        pad.game.kind(),
        pad.setup().date
    )
}

fn new_game(kind: Kind, known: &[Player]) -> Result<NewGame> {
    let names = ask_players(kind, known)?;
    let mut players: Vec<NewPlayer> = names
        .iter()
        .map(|name| NewPlayer {
            name: name.clone(),
            specialty: None,
        })
        .collect();
    let mut openers: Vec<String> = names.iter().map(Name::to_string).collect();
    let (rules, opener) = match kind {
        Kind::Blocks | Kind::Other => {
            let dealer = prompt::choose("Who deals first?", &openers, 0)?;
            (HouseRules::Blocks(blocks::Rules::new(None)), Some(dealer))
        }
        Kind::Superior => {
            for player in &mut players {
                player.specialty = Some(ask_specialty(&player.name, known)?);
            }
            openers.insert(0, "Not known yet".to_owned());
            let first = prompt::choose("Who goes first?", &openers, 0)?.checked_sub(1);
            (
                HouseRules::Superior(superior::Rules::new(None, false, false)),
                first,
            )
        }
    };
    let opening = opener.map_or(Opening::Usual, |index| {
        Opening::By(Who::Named(names[index].to_string()))
    });
    Ok(NewGame {
        opening,
        ..NewGame::new(rules, players)
    })
}

fn ask_specialty(name: &Name, known: &[Player]) -> Result<Suit> {
    let suits: Vec<String> = Suit::ALL
        .iter()
        .map(|suit| format!("{suit}: {}", suit.specialty()))
        .collect();
    let usual = known
        .iter()
        .find(|player| player.name == *name)
        .and_then(|player| player.specialty);
    let usual = Suit::ALL
        .iter()
        .position(|&suit| Some(suit) == usual)
        .unwrap_or(0);
    Ok(Suit::ALL[prompt::choose(&format!("{name}'s specialty?"), &suits, usual)?])
}

fn ask_players(kind: Kind, known: &[Player]) -> Result<Vec<Name>> {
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
    prompt::aside(&format!("{how} u takes one back."))?;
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
            prompt::aside(&format!("Seated: {}", join(&seated, ", ")))?;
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
