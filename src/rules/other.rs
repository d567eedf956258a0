//! Any other game. scorepad knows none of its rules, and takes its scores as given.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{HouseRules, OtherTitle, Setup};
use crate::error::{Result, refuse};

pub const PLAYERS: RangeInclusive<usize> = 2..=20;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub title: OtherTitle,
    /// Reaching the target still ends the game, but the lowest total wins it.
    pub low_wins: bool,
}

impl Rules {
    /// The game's house rules, or a refusal if it is one of our own two.
    pub fn of_mut(setup: &mut Setup) -> Result<&mut Self> {
        let title = setup.kind().title();
        match &mut setup.rules {
            HouseRules::Other(rules) => Ok(rules),
            _ => refuse!(
                "{title} has its own title, and is won by the highest total",
                "Leave that out. It belongs to other games."
            ),
        }
    }
}
