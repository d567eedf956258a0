//! Scores as the table gives them, with no word of how they came about. They are the rounds
//! of other games, and stand in for bids or piles in our own two.

pub mod actions;
pub mod notation;
mod round;

pub use round::{Entry, Round};

use super::blocks::Accuracy;
use super::{Kind, SeatId, Setup};
use crate::hint::Warning;

/// A score or a total for one player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Given {
    pub seat: SeatId,
    pub score: i64,
}

impl Given {
    /// A doubt if it is a Blocks score that no bid could give.
    pub fn unlikely(self, setup: &Setup) -> Option<Warning> {
        let (name, score) = (setup.name(self.seat), self.score);
        let is_odd = setup.kind() == Kind::Blocks && !Accuracy::could_score(score, setup.deal);
        is_odd.then(|| {
            Warning::unlikely(format!("no bid gives a score of {score}, which {name} has"))
        })
    }
}
