//! Picks a game to resume, or asks for what a new one needs.

mod between;
mod house_rules;
mod partners;
mod players;

pub use between::{Next, after_the_game};

use super::menu;
use crate::answers::Answers;
use crate::app::{Action, App, FirstOpener, NewGame, NewPlayer, Outcome, Who};
use crate::error::{Fault, Result};
use crate::rules::setting::LOW_WINS;
use crate::rules::superior::Suit;
use crate::rules::{
    Caps, Kind, LoadedGame, Name, OtherTitle, PRESETS, Player, Preset, Status, Update, limits,
};
use crate::view;
use crate::words::Keyword;

const OPEN_GAMES_OFFERED: usize = 5;
/// A few weeks of a club. Typing narrows the list.
const FINISHED_GAMES_OFFERED: usize = 60;
const LEAST_FOR_PARTNERS: usize = 4;

/// Starts or resumes a game. Esc goes back to the first question.
pub fn choose_game(app: &App) -> Result<Outcome> {
    loop {
        // A database that cannot be read is no reason to ask again.
        let open = open_games(app)?;
        let mut answers = Answers::person();
        let started = ask_game(app, &open, &mut answers)
            .and_then(|action| menu::settle(&mut answers, |answers| app.apply(&action, answers)));
        match menu::unless_refused(started) {
            Ok(Some(outcome)) => return Ok(outcome),
            Ok(None) => {}
            Err(error) if error.fault == Fault::Cancelled => {}
            Err(error) => return Err(error),
        }
    }
}

fn ask_game(app: &App, open: &[LoadedGame], answers: &mut Answers) -> Result<Action> {
    let titles = PRESETS
        .iter()
        .map(|it| it.title.unwrap_or("something else"));
    let new_games = titles.map(|title| format!("New game of {title}"));
    let resumptions = open
        .iter()
        .map(|game| format!("Resume {}", in_a_line(game)));
    let mut choices = Vec::from_iter(resumptions.chain(new_games));
    let mut finished = app.latest_games(Some(Status::Finished), FINISHED_GAMES_OFFERED)?;
    finished.reverse();
    if !finished.is_empty() {
        choices.push("Look at or correct a finished game".to_owned());
    }
    let choice = menu::choose("Which game?", &choices, Some(0))?;
    if let Some(game) = open.get(choice) {
        return Ok(Action::Resume(game.id));
    }
    if let Some(preset) = PRESETS.get(choice - open.len()) {
        return new_game(app, preset, answers).map(Action::Start);
    }
    let choices = Vec::from_iter(finished.iter().map(in_a_line));
    let choice = menu::choose("Which finished game?", &choices, Some(0))?;
    Ok(Action::Revisit(finished[choice].id))
}

/// The current game first, then the latest.
fn open_games(app: &App) -> Result<Vec<LoadedGame>> {
    let mut open = app.latest_games(Some(Status::Playing), OPEN_GAMES_OFFERED)?;
    let current = app.current_game_id()?;
    open.reverse();
    open.sort_by_key(|game| Some(game.id) != current);
    Ok(open)
}

fn in_a_line(game: &LoadedGame) -> String {
    let setup = game.setup();
    let totals = view::game::totals(game);
    let title = setup.title();
    format!("game {}: {totals} ({title}, {})", game.id, setup.date)
}

fn new_game(app: &App, preset: &'static Preset, answers: &mut Answers) -> Result<NewGame> {
    let (mut game, kind) = (NewGame::new(preset, Vec::new()), preset.kind);
    if preset.title.is_none() {
        ask_which_game(app, &mut game, answers)?;
    }
    let known = players::recent_first(app)?;
    let names = players::ask(preset, &known)?;
    for name in &names {
        let mut specialty = None;
        if kind.has_specialties() {
            specialty = ask_specialty(name, &known)?;
        }
        let name = name.clone();
        game.players.push(NewPlayer { name, specialty });
    }
    if preset.title.is_none() && names.len() >= LEAST_FOR_PARTNERS {
        game.sides = partners::ask(&names)?;
    }
    game.opening = loop {
        match ask_opener(kind, &names, 0, true)? {
            Some(opening) => break opening,
            None => house_rules::ask(app, &mut game)?,
        }
    };
    Ok(game)
}

/// A known title brings the terms of its last game. A new one is asked for them.
fn ask_which_game(app: &App, game: &mut NewGame, answers: &mut Answers) -> Result<()> {
    let known = app.other_titles()?;
    let typed = ask_title(&known)?;
    let title = menu::settle(answers, |answers| {
        typed.meant(&known, answers, &mut Vec::new())
    })?;
    if !known.contains(&title) {
        let totals = ["The highest total", "The lowest total"];
        let usual = usize::from(Preset::goes_to_lowest(&title));
        let low_wins = menu::choose("What wins?", &totals, Some(usual))? == 1;
        game.terms.agree(LOW_WINS, low_wins);
        game.terms.caps = ask_limit()?;
    }
    game.title = Some(title);
    Ok(())
}

fn ask_title(known: &[OtherTitle]) -> Result<OtherTitle> {
    if !known.is_empty() {
        let mut choices: Vec<String> = known.iter().map(ToString::to_string).collect();
        choices.push("Another title".to_owned());
        if let Some(title) = known.get(menu::choose("Which one?", &choices, None)?) {
            return Ok(title.clone());
        }
    }
    menu::value("Its title", str::parse)
}

fn ask_limit() -> Result<Caps> {
    let ends = [
        "Someone reaches a total",
        "A number of rounds",
        "We say when",
    ];
    let mut caps = Caps {
        target: Update::Clear,
        rounds: Update::Clear,
    };
    match menu::choose("What ends the game?", &ends, Some(0))? {
        0 => caps.target = menu::value("Total that ends the game", |it| limits::TARGET.cap(it))?,
        1 => caps.rounds = menu::value("Number of rounds in all", |it| limits::ROUNDS.cap(it))?,
        _ => {}
    }
    Ok(caps)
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
    let chosen = menu::choose(&format!("{name}'s specialty?"), &suits, usual)?;
    Ok(Suit::ALL.get(chosen).copied())
}

/// In a game with a dealer, Enter takes the one who is `due`. `None` is a wish to see the house
/// rules first.
fn ask_opener(
    kind: Kind,
    names: &[Name],
    due: usize,
    offers_rules: bool,
) -> Result<Option<FirstOpener>> {
    let named = |name: &Name| {
        (
            name.to_string(),
            FirstOpener::By(Who::Named(name.to_string())),
        )
    };
    let mut choices = Vec::from_iter(names.iter().map(named));
    let (question, usual) = if kind.has_dealer() {
        ("Who deals first?", due)
    } else {
        choices.push(("Not known yet".to_owned(), FirstOpener::Usual));
        ("Who goes first?", names.len())
    };
    choices.push(("Draw lots".to_owned(), FirstOpener::ByLot));
    let (mut labels, openings): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
    labels.extend(offers_rules.then(|| "House rules".to_owned()));
    Ok(openings
        .into_iter()
        .nth(menu::choose(question, &labels, Some(usual))?))
}
