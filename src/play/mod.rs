//! The full-screen score pad, and the menus around it.
//!
//! Keys change a [`Pad`], and `draw` is a function of it. What to ask follows from the stored
//! game, so undo, a resume or a change from elsewhere needs no state of its own. Each entry is
//! one action, on disk before the next is asked for. No rule of any game is here.

mod answering;
mod arrows;
mod commands;
mod doubt;
mod draw;
mod entry;
mod help;
mod keys;
mod line;
pub mod menu;
mod messages;
mod overlay;
mod pad;
mod question;
mod session;
mod setup;
mod signals;
mod submit;
mod terminal;
#[cfg(test)]
mod tests;

pub use commands::{Interpreter, Meaning};
pub use session::Session;

use crate::answers::Answers;
use crate::app::Action;
use crate::error::{Error, Fault, Result};
use crate::rules::GameId;
use crate::view::{self, Page};
use overlay::Overlay;
use pad::{Exit, Pad};
use setup::Next;
use terminal::{Input, Terminal};

/// Plays `wanted`, or else a game that is chosen, and then as many more as the table likes.
/// What is to stay on the screen afterwards goes in `farewell`.
pub fn run(session: &Session<'_>, wanted: Option<GameId>, farewell: &mut Page) -> Result<()> {
    let mut played = Vec::new();
    match play_games(session, wanted, &mut played) {
        Err(error) if error.fault != Fault::HungUp => return Err(error),
        _ => {}
    }
    if played.is_empty() {
        farewell.say("No game was started.");
    }
    played.dedup();
    for id in played {
        let Some(game) = session.app.game_if_any(Some(id))? else {
            continue;
        };
        let saved = format!("Game {id} is saved: {}.", view::game::totals(&game));
        if game.is_playing() {
            farewell.say(format!("{saved} To carry on: `scorepad play --game {id}`"));
        } else {
            view::game::show(farewell, &game, false, false)?;
            farewell.say(saved);
        }
    }
    Ok(())
}

/// Ends only with an error, which for a plain goodbye is [`Fault::HungUp`].
fn play_games(
    session: &Session<'_>,
    wanted: Option<GameId>,
    played: &mut Vec<GameId>,
) -> Result<()> {
    let resume = |id| session.app.apply(&Action::Resume(id), &Answers::person());
    let mut resumed = wanted.map(resume).transpose()?;
    loop {
        let started = match resumed.take() {
            Some(resumed) => resumed,
            None => setup::choose_game(session.app)?,
        };
        let mut pad = Pad::at(session, &started)?;
        loop {
            played.push(pad.game.id);
            match show(&mut pad)? {
                Exit::Quit => return Err(Error::hung_up()),
                Exit::GameGone => break menu::show(&pad.messages),
                Exit::Menu => {}
            }
            match setup::after_the_game(&mut pad)? {
                Next::Rematch(started) => {
                    pad = Pad {
                        mode: pad.mode,
                        ..Pad::at(session, &started)?
                    };
                }
                Next::BackToThePad => {}
                Next::AnotherGame => break,
            }
        }
    }
}

/// Shows the pad until there is a reason to leave it.
fn show(pad: &mut Pad<'_>) -> Result<Exit> {
    let mut terminal = Terminal::take_over()?;
    loop {
        if let Some(exit) = pad.exit.take() {
            return Ok(exit);
        }
        let was_covered = pad.overlay.is_some();
        match terminal.next_input(|frame| draw::draw(frame, pad))? {
            Input::Key(key) => {
                pad.size = terminal.size()?;
                pad.press(key);
            }
            Input::Pause => {
                pad.is_overrun = false;
                pad.look_for_changes();
            }
        }
        if !was_covered && matches!(pad.overlay, Some(Overlay::Page(_))) {
            // A command may have warned on stderr, over the pad.
            terminal.forget_what_is_shown()?;
        }
    }
}
