//! Undo, redo and the history.

use super::seen::require_unchanged;
use super::{App, Direction, Effect, Outcome, Target};
use crate::error::Result;
use crate::rules::GameId;
use crate::store::Logged;

impl App {
    pub(super) fn undo_or_redo(&self, direction: Direction, target: Target) -> Result<Outcome> {
        self.store.write(|write| {
            require_unchanged(write, target)?;
            let change = write.undo_or_redo(direction, target.id())?;
            let id = change.game;
            let game = match id {
                Some(id) => write.game_if_any(id)?,
                None => None,
            };
            Ok(Outcome::new(
                change.summary,
                Effect::UndoneOrRedone {
                    direction,
                    id,
                    game,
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
                db.game(id)?;
            }
            Ok(changes)
        })
    }
}
