//! Ending, reopening, switching to and deleting a game.

use clap::Args;
use serde_json::json;

use super::output;
use super::session::{Done, Session};
use super::set::Limits;
use crate::error::{Result, refuse};
use crate::rules::{Ending, GameId, Status, Tally};
use crate::store::Lineage;
use crate::view;

/// Call the game finished, with the totals as they stand
#[derive(Args)]
#[command(after_help = "Example:
  scorepad finish")]
pub struct Finish {}

/// Give the game up. It stays on record, but out of the standings
#[derive(Args)]
#[command(after_help = "Example:
  scorepad abandon")]
pub struct Abandon {}

pub fn end(session: &Session, ending: Ending) -> Result<()> {
    session.correct(|_, game| Ok(Done::warning(format!("game {ending}"), game.end(ending)?)))
}

/// Play on in a game that was finished or abandoned
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad reopen
  scorepad reopen --target 150")]
pub struct Reopen {
    #[command(flatten)]
    limits: Limits,
}

impl Reopen {
    pub fn run(&self, session: &Session) -> Result<()> {
        session.correct(|_, game| {
            if Tally::of(game).status == Status::Playing {
                refuse!(
                    "this game is already open",
                    "Carry on, or name another with --game ID."
                );
            }
            let told = [
                vec!["game reopened".to_owned()],
                self.limits.apply(&mut game.setup)?,
            ]
            .concat();
            game.reopen().map(|()| Done::new(told.join(", ")))
        })
    }
}

/// Make another game the current one
#[derive(Args)]
#[command(after_help = "Example:
  scorepad resume 7")]
pub struct Resume {
    /// The game, as `scorepad games` lists it
    id: GameId,
}

impl Resume {
    pub fn run(&self, session: &Session) -> Result<()> {
        let pad = session.write(|change| {
            change
                .pad(self.id)
                .and_then(|pad| change.select_game(pad.id).map(|()| pad))
        })?;
        output::warn(session.pinned_elsewhere(pad.id).as_slice());
        session.show_game(&pad, |page| {
            view::game::overview(page, &pad, "This is now the current game.", None)
        })
    }
}

/// Delete a game. `undo` brings it back
#[derive(Args)]
#[command(after_help = "Example:
  scorepad delete 7")]
pub struct Delete {
    /// The game, as `scorepad games` lists it
    id: GameId,
}

impl Delete {
    pub fn run(&self, session: &Session) -> Result<()> {
        let pad = session.write(|change| {
            let pad = change.pad(self.id)?;
            change.describe(format!("game {} deleted", pad.id), Some(pad.id));
            change
                .save_game(pad.id, Some(&pad.game), None, Lineage::Local)
                .map(|()| pad)
        })?;
        let (title, totals) = (view::game::title(&pad), view::game::totals(&pad));
        let json = view::json::with(view::json::game(&pad)?, json!({"deleted": true}));
        session.tell(
            json,
            format!(
                "Deleted: {title} · {totals}\n`scorepad undo --game {}` brings it back.",
                pad.id
            ),
        )
    }
}
