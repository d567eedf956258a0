//! The difference between two states of a game. Keeping whole games in the undo history
//! would make a long game's history grow with the square of its length.

use serde::{Deserialize, Serialize};

use super::failure::damaged;
use crate::error::Result;
use crate::rules::{Game, Round, Setup};

#[derive(Debug, Serialize, Deserialize)]
pub struct Patch {
    /// `None` if it stays as it is.
    setup: Option<Setup>,
    /// How many rounds stay at the start and at the end. `rounds` go between them.
    keep: (usize, usize),
    rounds: Vec<Round>,
}

fn rounds_of(game: Option<&Game>) -> &[Round] {
    game.map_or(&[], |game| &game.rounds)
}

impl Patch {
    /// What turns `from` into `to`.
    pub fn between(from: Option<&Game>, to: &Game) -> Self {
        let (start, end) = from.map_or((0, 0), |from| from.shared_rounds(to));
        let setup = match from {
            Some(from) if from.setup == to.setup => None,
            _ => Some(to.setup.clone()),
        };
        Self {
            setup,
            keep: (start, end),
            rounds: to.rounds[start..to.rounds.len() - end].to_vec(),
        }
    }

    pub fn changes_setup(&self) -> bool {
        self.setup.is_some()
    }

    pub fn apply(self, from: Option<&Game>) -> Result<Game> {
        let misfit = || damaged("the undo history does not fit the game");
        let old = rounds_of(from);
        let (start, end) = self.keep;
        if start.saturating_add(end) > old.len() {
            return Err(misfit());
        }
        let setup = self.setup.or_else(|| from.map(|game| game.setup.clone()));
        Ok(Game {
            setup: setup.ok_or_else(misfit)?,
            rounds: [&old[..start], &self.rounds, &old[old.len() - end..]].concat(),
        })
    }
}
