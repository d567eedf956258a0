//! The full-screen score pad, and the menus around it.
//!
//! Keys change a [`Pad`], and `draw` is a function of it. What to ask follows from the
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
mod messages;
mod overlay;
mod pad;
mod question;
mod setup;
mod submit;
mod terminal;
#[cfg(test)]
mod tests;

pub use commands::{Interpreter, Meaning};
pub use overlay::PhoneLink;

use crate::app::{Action, App};
use crate::error::{Error, Fault, Result};
use crate::rules::GameId;
use crate::view::{self, Page, Sentence};
use pad::{Exit, Pad};
use setup::Next;

/// What stays the same from game to game.
#[derive(Clone, Copy)]
pub struct Session<'a> {
    pub app: &'a App,
    /// Reads the commands that are typed on the pad.
    pub interpreter: &'a dyn Interpreter,
    /// Shown by `@`. With none, that key is not offered.
    pub links: &'a [PhoneLink],
}

/// Plays `wanted`, or else a game that is chosen, and then as many more as the table likes.
/// What is to be said on leaving goes in `farewell`.
pub fn run(session: Session<'_>, wanted: Option<GameId>, farewell: &mut Page) -> Result<()> {
    let mut last_game = None;
    match play_games(session, wanted, &mut last_game) {
        Err(error) if error.fault != Fault::HungUp => return Err(error),
        _ => {}
    }
    let Some(id) = last_game else {
        farewell.say("No game was started.");
        return Ok(());
    };
    let Some(game) = session.app.game_if_any(id)? else {
        return Ok(());
    };
    let saved = Sentence::from(format!(
        "Game {id} is saved: {}.",
        view::game::totals(&game)
    ));
    if game.is_playing() {
        let carry_on = format!("play --game {id}");
        farewell.say(saved.words(" To carry on: ").command(carry_on));
    } else {
        farewell.say(saved);
    }
    Ok(())
}

/// Ends only with an error, which for a plain goodbye is [`Fault::HungUp`]. `last_game` is the
/// game on the pad, and `None` during set-up.
fn play_games(
    session: Session<'_>,
    mut wanted: Option<GameId>,
    last_game: &mut Option<GameId>,
) -> Result<()> {
    loop {
        *last_game = None;
        let game = match wanted.take() {
            Some(game) => session.app.apply(&Action::Resume(game))?,
            None => setup::choose_game(session.app)?,
        };
        let mut pad = Pad::at(session, &game)?;
        loop {
            *last_game = Some(pad.game().id);
            match play_to_the_end(&mut pad)? {
                Next::Rematch(started) => {
                    let mode = pad.mode;
                    pad = Pad::at(session, &started)?;
                    pad.mode = mode;
                }
                Next::BackToThePad => {}
                Next::AnotherGame => break,
            }
        }
    }
}

fn play_to_the_end(pad: &mut Pad<'_>) -> Result<Next> {
    match terminal::show(pad)? {
        Exit::Quit => Err(Error::hung_up()),
        Exit::GameGone => {
            setup::print(&pad.messages)?;
            Ok(Next::AnotherGame)
        }
        Exit::GameOver => setup::after_the_game(pad),
    }
}
