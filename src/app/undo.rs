//! Undo, redo and the history.

use super::seen::require_unchanged;
use super::{App, Direction, Effect, Outcome, Target};
use crate::error::Result;
use crate::rules::GameId;
use crate::store::Logged;

impl App {
    pub(super) fn travel(&self, direction: Direction, target: Target) -> Result<Outcome> {
        self.store.write(|write| {
            require_unchanged(write, target)?;
            let Logged { summary, game, .. } = write.travel(direction, target.id())?;
            let pad = match game {
                Some(id) => write.pad_if_any(id)?,
                None => None,
            };
            Ok(Outcome::new(
                summary,
                Effect::Travelled {
                    direction,
                    game,
                    pad,
                },
            ))
        })
    }

    /// The latest `limit` changes, oldest first: to one game, or else to anything.
    pub fn history(&self, game: Option<GameId>, limit: u32) -> Result<Vec<Logged>> {
        self.store.read(|db| {
            let changes = db.history(game, limit)?;
            // A deleted game still has a history, but one that never was is a slip.
            if let Some(id) = game
                && changes.is_empty()
            {
                db.pad(id)?;
            }
            Ok(changes)
        })
    }
}
