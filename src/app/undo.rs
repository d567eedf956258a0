//! Undo, redo and the history.

use super::{App, Direction, Effect, Outcome, Target};
use crate::error::{Result, refuse};
use crate::hint::Hint;
use crate::rules::{GameId, LoadedGame};
use crate::store::{Change, Logged};

impl App {
    pub(super) fn undo_or_redo(
        &self,
        write: &mut Change,
        direction: Direction,
        target: Target,
    ) -> Result<Outcome> {
        if let Target::AsSeen(_) = target {
            target.require_same_game(&self.find_game(write, target.id())?)?;
        }
        let Logged {
            summary, game: id, ..
        } = write.undo_or_redo(direction, target.id())?;
        let game = match id {
            Some(id) => write.game_if_any(id)?,
            None => None,
        };
        Ok(Outcome::new(
            summary,
            Effect::UndoneOrRedone {
                direction,
                id,
                game,
            },
        ))
    }

    pub(super) fn bring_back(&self, id: GameId) -> Result<Outcome> {
        self.store.write(|write| {
            if write.game_if_any(id)?.is_some() {
                refuse!(
                    "game {id} is back already",
                    "Find it among the other tables."
                );
            }
            self.undo_or_redo(write, Direction::Redo, Target::Game(id))
        })
    }

    pub(super) fn take_back_entry(&self, target: Target, round: usize) -> Result<Outcome> {
        let outside_the_round = |game: &LoadedGame| {
            let mut rest = game.record.clone();
            rest.rounds.truncate(round.saturating_sub(1));
            // The first entry of a bout takes over who was named to start.
            rest.setup.opener = None;
            rest
        };
        self.store.write(|write| {
            let before = self.find_game(write, target.id())?;
            let outcome = self.undo_or_redo(write, Direction::Undo, target)?;
            if outcome.game().map(outside_the_round) != Some(outside_the_round(&before)) {
                let noun = before.record.kind().round_noun();
                let latest = &outcome.summary;
                refuse!(
                    "the latest change, \"{latest}\", is not of a {noun} under way",
                    Hint::Undo
                );
            }
            Ok(outcome)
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
