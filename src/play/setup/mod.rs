//! Picks a game to resume, or asks for what a new one needs.

mod between;
mod players;
mod prompt;

pub use between::{Next, after_the_game};
pub use prompt::print;

use super::messages;
use crate::app::{Action, App, GameFilter, NewGame, NewPlayer, Opening, Outcome, Who};
use crate::error::{Error, Fault, Result};
use crate::hint::Hint;
use crate::rules::limits::{self, Cap};
use crate::rules::superior::{self, Suit};
use crate::rules::{HouseRules, Kind, LoadedGame, Name, OtherTitle, Player, Status, blocks, other};
use crate::view::{self, Tone};
use crate::words::Keyword;

const OPEN_GAMES_OFFERED: usize = 5;
const TITLES_OFFERED: usize = 8;

/// Starts or resumes a game.
pub fn choose_game(app: &App) -> Result<Outcome> {
    loop {
        let open = open_games(app)?;
        let new_games = Kind::ALL.iter().map(|kind| match kind {
            Kind::Other => "New game of something else".to_owned(),
            kind => format!("New game of {}", kind.title()),
        });
        let choices: Vec<String> = open.iter().map(resumption).chain(new_games).collect();
        let choice = prompt::choose("Which game?", &choices, Some(0))?;
        let action = match open.get(choice) {
            Some(game) => Ok(Action::Resume(game.id)),
            None => new_game(app, Kind::ALL[choice - open.len()]).map(Action::Start),
        };
        if let Some(outcome) = forgive(action.and_then(|action| app.apply(&action)))? {
            return Ok(outcome);
        }
    }
}

/// Explains a refusal, so that the question can be asked again. No command can be typed here,
/// so only plain advice is passed on.
fn forgive<T>(result: Result<T>) -> Result<Option<T>> {
    let refusal = match result {
        Err(refusal) if refusal.fault != Fault::HungUp => refusal,
        result => return result.map(Some),
    };
    let mut page = messages::blank();
    page.say_as(Tone::Error, format!("✗ {refusal}"));
    for hint in &refusal.hints {
        if let Hint::Advice(advice) = hint {
            page.say(advice);
        }
    }
    print(&page)?;
    Ok(None)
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

fn new_game(app: &App, kind: Kind) -> Result<NewGame> {
    let usual = |rules| NewGame::new(rules, Vec::new());
    let mut game = match kind {
        Kind::Blocks => usual(HouseRules::Blocks(blocks::Rules::new(None))),
        Kind::Superior => usual(HouseRules::Superior(superior::Rules::new(
            None, false, false,
        ))),
        Kind::Other => other_game(app)?,
    };
    let known = players::recent_first(app)?;
    let names = players::ask(kind, &known)?;
    for name in &names {
        let mut specialty = None;
        if kind.has_specialties() {
            specialty = ask_specialty(name, &known)?;
        }
        let name = name.clone();
        game.players.push(NewPlayer { name, specialty });
    }
    game.opening = ask_opener(kind, &names)?;
    Ok(game)
}

/// A known title brings the terms of its last game. A new one is asked for them.
fn other_game(app: &App) -> Result<NewGame> {
    let known = app.other_titles()?;
    let title = ask_title(&known)?;
    let is_new = !known.contains(&title);
    let low_wins = false;
    let rules = HouseRules::Other(other::Rules { title, low_wins });
    let mut game = NewGame::new(rules, Vec::new());
    if is_new {
        let totals = ["The highest total", "The lowest total"];
        game.low_wins = Some(prompt::choose("What wins?", &totals, Some(0))? == 1);
        game.terms.caps.target = Some(ask_target("Total that ends the game, or none")?);
    }
    Ok(game)
}

fn ask_title(known: &[OtherTitle]) -> Result<OtherTitle> {
    let offered = &known[..known.len().min(TITLES_OFFERED)];
    if !offered.is_empty() {
        let mut choices: Vec<String> = offered.iter().map(ToString::to_string).collect();
        choices.push("Another title".to_owned());
        if let Some(title) = offered.get(prompt::choose("Which one?", &choices, None)?) {
            return Ok(title.clone());
        }
    }
    loop {
        match prompt::line("Its title")?.as_str() {
            "" => {}
            "q" => return Err(Error::hung_up()),
            typed => return typed.parse(),
        }
    }
}

fn ask_target(question: &str) -> Result<Cap> {
    loop {
        let typed = match prompt::line(question)?.as_str() {
            "" => continue,
            "q" => return Err(Error::hung_up()),
            typed => Cap::parse(&limits::TARGET, typed),
        };
        if let Some(target) = forgive(typed)? {
            return Ok(target);
        }
    }
}

/// With none, the pad asks when the player's first Ace turns up.
fn ask_specialty(name: &Name, known: &[Player]) -> Result<Option<Suit>> {
    let describe = |suit: &Suit| format!("{suit}: {}", suit.specialty());
    let mut suits: Vec<String> = Suit::ALL.iter().map(describe).collect();
    let player = known.iter().find(|player| player.name == *name);
    let usual = player.and_then(|player| player.specialty);
    if usual.is_none() {
        suits.push("Not known yet".to_owned());
    }
    let usual = Suit::ALL.iter().position(|&suit| Some(suit) == usual);
    let chosen = prompt::choose(&format!("{name}'s specialty?"), &suits, usual)?;
    Ok(Suit::ALL.get(chosen).copied())
}

/// The answer starts the game, so a spare Enter must not give one.
fn ask_opener(kind: Kind, names: &[Name]) -> Result<Opening> {
    let mut choices: Vec<String> = names.iter().map(Name::to_string).collect();
    let question = if kind.has_dealer() {
        "Who deals first?"
    } else {
        choices.push("Not known yet".to_owned());
        "Who goes first?"
    };
    Ok(match names.get(prompt::choose(question, &choices, None)?) {
        Some(name) => Opening::By(Who::Named(name.to_string())),
        None => Opening::Usual,
    })
}
