//! Any other game. scorepad knows none of its rules, and takes its scores as given.

use std::str::FromStr;

use derive_more::Display;
use serde::{Deserialize, Serialize};

use super::{OtherTitle, limits};
use crate::error::{Error, Result, refuse};
use crate::words::{join, serde_as_text, split_list};

const MOST_HAND_TOTALS: usize = 20;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub title: OtherTitle,
    /// Reaching the target still ends the game, but the lowest total wins it.
    pub low_wins: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hand_totals: Option<HandTotals>,
}

impl Rules {
    pub fn new(title: OtherTitle) -> Self {
        Self {
            title,
            low_wins: false,
            hand_totals: None,
        }
    }
}

/// What the scores of a round may add up to, with each side counted once.
#[derive(Debug, Clone, PartialEq, Eq, Display)]
#[display("{}", join(_0, ","))]
pub struct HandTotals(Vec<i64>);

impl HandTotals {
    pub fn each(&self) -> &[i64] {
        &self.0
    }

    /// What brings `so_far` to the first total that it has not passed, or else to the first.
    pub fn remainder(&self, so_far: i64) -> Option<i64> {
        let ahead = self.0.iter().find(|&&total| total >= so_far);
        Some(ahead.or(self.0.first())? - so_far)
    }
}

impl FromStr for HandTotals {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let each = split_list(typed).map(|word| limits::HAND_TOTAL.parse(&word.replace('−', "-")));
        let totals: Vec<i64> = each.collect::<Result<_>>()?;
        if !(1..=MOST_HAND_TOTALS).contains(&totals.len()) {
            refuse!(
                "a hand can have 1 to {MOST_HAND_TOTALS} totals",
                "List them, as in 26,78."
            );
        }
        Ok(Self(totals))
    }
}

serde_as_text!(HandTotals);
