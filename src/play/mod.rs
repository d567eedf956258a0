//! The full-screen score pad, and the menus around it.
//!
//! Keys change a [`Sitting`], and `draw` is a function of it. What to ask follows from the
//! stored game, so undo, a resume or a change from elsewhere needs no state of its own. Each
//! entry is one action, on disk before the next is asked for. No rule of any game is here.

mod commands;
mod draw;
mod entry;
mod focus;
mod help;
mod hints;
mod keys;
mod line;
mod news;
mod overlay;
mod question;
mod setup;
mod sitting;
mod submit;
mod terminal;
#[cfg(test)]
mod tests;

pub use commands::{Interpreter, Meaning};
pub use overlay::Poster;

use crate::app::{Action, App};
use crate::error::{Error, Fault, Result};
use crate::rules::GameId;
use crate::view::{self, Page, Sentence};
use setup::Next;
use sitting::{Parting, Sitting};

/// What stays the same from game to game.
#[derive(Clone, Copy)]
pub struct Evening<'a> {
    pub app: &'a App,
    /// Reads the commands that are typed on the pad.
    pub interpreter: &'a dyn Interpreter,
    /// Shown by `@`. With none, that key is not offered.
    pub posters: &'a [Poster],
}

/// Plays `wanted`, or else a game that is chosen, and then as many more as the table likes.
/// What is to be said on leaving goes in `farewell`.
pub fn run(evening: Evening<'_>, wanted: Option<GameId>, farewell: &mut Page) -> Result<()> {
    let mut last_game = None;
    match play_games(evening, wanted, &mut last_game) {
        Err(error) if error.fault != Fault::HungUp => return Err(error),
        _ => {}
    }
    let Some(game) = last_game else {
        farewell.say("No game was started.");
        return Ok(());
    };
    let Some(pad) = evening.app.pad_if_any(game)? else {
        return Ok(());
    };
    let saved = Sentence::from(format!(
        "Game {game} is saved: {}.",
        view::game::totals(&pad)
    ));
    if pad.is_playing() {
        let carry_on = format!("play --game {game}");
        farewell.say(saved.words(" To carry on: ").command(carry_on));
    } else {
        farewell.say(saved);
    }
    Ok(())
}

/// Ends only with an error, which for a plain goodbye is [`Fault::HungUp`]. `last_game` is the
/// game on the pad, and `None` during set-up.
fn play_games(
    evening: Evening<'_>,
    mut wanted: Option<GameId>,
    last_game: &mut Option<GameId>,
) -> Result<()> {
    loop {
        *last_game = None;
        let game = match wanted.take() {
            Some(game) => evening.app.apply(&Action::Resume(game))?,
            None => setup::choose_game(evening.app)?,
        };
        let mut sitting = Sitting::at(evening, &game)?;
        loop {
            *last_game = Some(sitting.pad().id);
            match play_to_the_end(&mut sitting)? {
                Next::Rematch(started) => {
                    let pace = sitting.pace;
                    sitting = Sitting::at(evening, &started)?;
                    sitting.pace = pace;
                }
                Next::BackToThePad => {}
                Next::AnotherGame => break,
            }
        }
    }
}

fn play_to_the_end(sitting: &mut Sitting<'_>) -> Result<Next> {
    match terminal::show(sitting)? {
        Parting::Quit => Err(Error::hung_up()),
        Parting::GameGone => {
            setup::print(&sitting.news)?;
            Ok(Next::AnotherGame)
        }
        Parting::GameOver => setup::after_the_game(sitting),
    }
}
