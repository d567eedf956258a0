//! Picks a game to resume, or asks for what a new one needs.

mod between;
mod partners;
mod players;

pub use between::{Next, after_the_game};

use super::dialog::Dialog;
use crate::app::{Action, App, GameFilter, NewGame, NewPlayer, Opening, Outcome, Who};
use crate::error::{Fault, Result};
use crate::rules::limits::{self, Cap};
use crate::rules::superior::{self, Suit};
use crate::rules::{
    Caps, HouseRules, Kind, LoadedGame, Name, OtherTitle, Player, Status, blocks, name, other,
};
use crate::view;
use crate::words::Keyword;

const OPEN_GAMES_OFFERED: usize = 5;
const LEAST_FOR_PARTNERS: usize = 4;
const TITLES_OFFERED: usize = 8;

/// Starts or resumes a game. Esc goes back to the first question.
pub fn choose_game(dialog: &mut Dialog<'_>, app: &App) -> Result<Outcome> {
    loop {
        // A database that cannot be read is no reason to ask again.
        let open = open_games(app)?;
        let started = ask_game(dialog, app, &open).and_then(|action| app.apply(&action));
        match dialog.unless_refused(started) {
            Ok(Some(outcome)) => return Ok(outcome),
            Ok(None) => {}
            Err(error) if error.fault == Fault::Cancelled => dialog.said = super::messages::blank(),
            Err(error) => return Err(error),
        }
    }
}

fn ask_game(dialog: &mut Dialog<'_>, app: &App, open: &[LoadedGame]) -> Result<Action> {
    let new_games = Kind::ALL.iter().map(|kind| match kind {
        Kind::Other => "New game of something else".to_owned(),
        kind => format!("New game of {}", kind.title()),
    });
    let choices: Vec<String> = open.iter().map(resumption).chain(new_games).collect();
    let choice = dialog.choose("Which game?", &choices, Some(0))?;
    match open.get(choice) {
        Some(game) => Ok(Action::Resume(game.id)),
        None => new_game(dialog, app, Kind::ALL[choice - open.len()]).map(Action::Start),
    }
}

/// The current game first, then the latest.
fn open_games(app: &App) -> Result<Vec<LoadedGame>> {
    let mut list = app.games(&GameFilter {
        status: Some(Status::Playing),
        limit: Some(OPEN_GAMES_OFFERED),
        ..GameFilter::default()
    })?;
    list.games.reverse();
    list.games.sort_by_key(|game| Some(game.id) != list.current);
    Ok(list.games)
}

fn resumption(game: &LoadedGame) -> String {
    let setup = game.setup();
    let totals = view::game::totals(game);
    let title = setup.title();
    format!(
        "Resume game {}: {totals} ({title}, {})",
        game.id, setup.date
    )
}

fn new_game(dialog: &mut Dialog<'_>, app: &App, kind: Kind) -> Result<NewGame> {
    let usual = |rules| NewGame::new(rules, Vec::new());
    let mut game = match kind {
        Kind::Blocks => usual(HouseRules::Blocks(blocks::Rules::new(None))),
        Kind::Superior => usual(HouseRules::Superior(superior::Rules::new(
            None, false, false,
        ))),
        Kind::Other => other_game(dialog, app)?,
    };
    let known = players::recent_first(app)?;
    let names = players::ask(dialog, kind, &known)?;
    for name in &names {
        let mut specialty = None;
        if kind.has_specialties() {
            specialty = ask_specialty(dialog, name, &known)?;
        }
        let name = name.clone();
        game.players.push(NewPlayer { name, specialty });
    }
    if kind.may_have_sides() && names.len() >= LEAST_FOR_PARTNERS {
        game.sides = partners::ask(dialog, &names)?;
    }
    game.opening = ask_opener(dialog, kind, &names, 0)?;
    Ok(game)
}

/// A known title brings the terms of its last game. A new one is asked for them.
fn other_game(dialog: &mut Dialog<'_>, app: &App) -> Result<NewGame> {
    let known = app.other_titles()?;
    let title = ask_title(dialog, &known)?;
    let is_new = name::find(&title.to_string(), &known, |known| known.key().to_owned()).is_none();
    let rules = HouseRules::Other(other::Rules::new(title));
    let mut game = NewGame::new(rules, Vec::new());
    if is_new {
        let totals = ["The highest total", "The lowest total"];
        game.low_wins = Some(dialog.choose("What wins?", &totals, Some(0))? == 1);
        game.terms.caps = ask_limit(dialog)?;
    }
    Ok(game)
}

fn ask_title(dialog: &mut Dialog<'_>, known: &[OtherTitle]) -> Result<OtherTitle> {
    let offered = &known[..known.len().min(TITLES_OFFERED)];
    if !offered.is_empty() {
        let mut choices: Vec<String> = offered.iter().map(ToString::to_string).collect();
        choices.push("Another title".to_owned());
        if let Some(title) = offered.get(dialog.choose("Which one?", &choices, None)?) {
            return Ok(title.clone());
        }
    }
    dialog.value("Its title:", str::parse)
}

fn ask_limit(dialog: &mut Dialog<'_>) -> Result<Caps> {
    let ends = [
        "Someone reaches a total",
        "A number of rounds",
        "We say when",
    ];
    let choice = dialog.choose("What ends the game?", &ends, Some(0))?;
    let mut caps = Caps {
        target: Some(Cap::None),
        rounds: Some(Cap::None),
    };
    let mut ask = |question, limit| dialog.value(question, |typed| Cap::parse(limit, typed));
    match choice {
        0 => caps.target = Some(ask("Total that ends the game:", &limits::TARGET)?),
        1 => caps.rounds = Some(ask("Number of rounds in all:", &limits::ROUNDS)?),
        _ => {}
    }
    Ok(caps)
}

/// With none, the pad asks when the player's first Ace turns up.
fn ask_specialty(dialog: &mut Dialog<'_>, name: &Name, known: &[Player]) -> Result<Option<Suit>> {
    let describe = |suit: &Suit| format!("{suit}: {}", suit.specialty());
    let mut suits: Vec<String> = Suit::ALL.iter().map(describe).collect();
    let player = known.iter().find(|player| player.name == *name);
    let usual = player.and_then(|player| player.specialty);
    if usual.is_none() {
        suits.push("Not known yet".to_owned());
    }
    let usual = Suit::ALL.iter().position(|&suit| Some(suit) == usual);
    let chosen = dialog.choose(&format!("{name}'s specialty?"), &suits, usual)?;
    Ok(Suit::ALL.get(chosen).copied())
}

/// In a game with a dealer, Enter takes the one who is `due`.
fn ask_opener(dialog: &mut Dialog<'_>, kind: Kind, names: &[Name], due: usize) -> Result<Opening> {
    let named = |name: &Name| (name.to_string(), Opening::By(Who::Named(name.to_string())));
    let mut choices = Vec::from_iter(names.iter().map(named));
    let (question, usual) = if kind.has_dealer() {
        ("Who deals first?", due)
    } else {
        choices.push(("Not known yet".to_owned(), Opening::Usual));
        ("Who goes first?", names.len())
    };
    choices.push(("Draw lots".to_owned(), Opening::ByLot));
    let (labels, mut openings): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
    Ok(openings.swap_remove(dialog.choose(question, &labels, Some(usual))?))
}
