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

pub fn shared_start(ours: &[Round], theirs: &[Round]) -> usize {
    ours.iter().zip(theirs).take_while(|(a, b)| a == b).count()
}

impl Patch {
    /// What turns `from` into `to`.
    pub fn between(from: Option<&Game>, to: &Game) -> Self {
        let old = from.map_or(&[][..], |game| &game.rounds);
        let start = shared_start(old, &to.rounds);
        let end = old[start..]
            .iter()
            .rev()
            .zip(to.rounds[start..].iter().rev())
            .take_while(|(a, b)| a == b)
            .count();
        Self {
            setup: from
                .is_none_or(|from| from.setup != to.setup)
                .then(|| to.setup.clone()),
            keep: (start, end),
            rounds: to.rounds[start..to.rounds.len() - end].to_vec(),
        }
    }

    pub fn changes_setup(&self) -> bool {
        self.setup.is_some()
    }

    pub fn apply(self, from: Option<&Game>) -> Result<Game> {
        let old = from.map_or(&[][..], |game| &game.rounds);
        let (start, end) = self.keep;
        match self.setup.or_else(|| from.map(|game| game.setup.clone())) {
            Some(setup) if start.saturating_add(end) <= old.len() => Ok(Game {
                setup,
                rounds: [&old[..start], &self.rounds, &old[old.len() - end..]].concat(),
            }),
            _ => Err(damaged("the undo history does not fit the game")),
        }
    }
}
