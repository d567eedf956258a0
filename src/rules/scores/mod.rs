//! Scores as the table gives them, with no word of how they came about. They are the rounds
//! of other games, and stand in for bids or piles in our own two.

pub mod actions;
pub mod notation;
mod round;

pub use round::{Entry, Round};

use super::SeatId;

/// A score or a total for one player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Given {
    pub seat: SeatId,
    pub score: i64,
}
