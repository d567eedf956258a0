//! Bidding Blocks: bid early for more points, then win exactly that many challenges.

pub mod actions;
mod card;
mod log;
pub mod notation;
pub mod recount;
mod referee;
mod rule;
mod score;

use serde::{Deserialize, Serialize};

pub use card::{Card, Fit, Reason};
pub use log::{Play, Style};
pub use referee::{Challenge, Event, Referee};

use super::{HouseRules, Kind, Setup};
use crate::error::Result;

pub const USUAL_DEAL: u8 = 8;
pub const PLAYERS: std::ops::RangeInclusive<usize> = 2..=12;
const DECK_SIZE: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub fit: Fit,
}

impl Rules {
    pub fn new(fit: Option<Fit>) -> Self {
        Self {
            fit: fit.unwrap_or(Fit::Ladder),
        }
    }

    /// The game's house rules, or a refusal if it is not a Blocks game.
    pub fn of(setup: &Setup) -> Result<Self> {
        match setup.rules {
            HouseRules::Blocks(rules) => Ok(rules),
            _ => setup.refuse_as_other_than(Kind::Blocks),
        }
    }
}

pub fn decks_needed(players: usize, deal: u8) -> usize {
    (players * usize::from(deal)).div_ceil(DECK_SIZE)
}
