//! Scores as the table gives them, with no word of how they came about. They are the rounds
//! of other games, and stand in for bids or piles in any game.

pub mod actions;
pub mod notation;
mod rule;

pub use rule::Plain;

use super::{Entry, SeatId, Setup, hints};
use crate::error::{Result, refuse};
use crate::hint::Warning;

/// A score or a total for one player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Given {
    pub seat: SeatId,
    pub score: i64,
}

impl From<Given> for Entry {
    fn from(Given { seat, score }: Given) -> Self {
        Self::of_score(seat, score)
    }
}

/// A score may be repeated, but not contradicted.
pub fn require_first_score(
    setup: &Setup,
    seat: SeatId,
    score: i64,
    earlier: Option<i64>,
) -> Result<()> {
    let Some(earlier) = earlier.filter(|&earlier| earlier != score) else {
        return Ok(());
    };
    let hint = hints::correct_cell(setup.name(seat), format!("--score {score}"));
    let name = setup.side_name(seat);
    refuse!(
        "{name} already has a score of {earlier} in this round",
        hint
    )
}

/// A warning where the details that replace a given score come to another one.
pub fn replaced(setup: &Setup, seat: SeatId, given: Option<i64>, score: i64) -> Option<Warning> {
    let (name, given) = (setup.name(seat), given.filter(|&given| given != score)?);
    let text = format!("{name}'s score was given as {given}, and is now {score}");
    Some(Warning::new(text))
}
