//! Any other game. scorepad knows none of its rules, and takes its scores as given.

use serde::{Deserialize, Serialize};

use super::OtherTitle;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub title: OtherTitle,
    /// Reaching the target still ends the game, but the lowest total wins it.
    pub low_wins: bool,
}
