//! The terms of any game but our own two. Unless it was started by a word of its own, scorepad
//! takes its scores as given.

use std::ops::Not;
use std::str::FromStr;

use derive_more::Display;
use serde::{Deserialize, Serialize};

use super::tricks::Hands;
use super::tricks::oh_hell::TrickPoints;
use super::{OtherTitle, PresetWord, limits};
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
    #[serde(flatten)]
    pub own: OwnRules,
}

/// How its rounds are scored. The database and the list of rounds hold this as JSON too.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct OwnRules {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<PresetWord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hands: Option<Hands>,
    /// The table chose its hands, so they stay as they are for another number of players.
    #[serde(skip_serializing_if = "Not::not")]
    pub hands_chosen: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<TrickPoints>,
    /// The dealer may not make the bids add up to the cards.
    #[serde(skip_serializing_if = "Not::not")]
    pub hook: bool,
    /// A total at or below this ends the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub floor: Option<i32>,
    /// One score is the whole round.
    #[serde(skip_serializing_if = "Not::not")]
    pub one_scorer: bool,
}

impl OwnRules {
    /// `None` for a game that has none.
    pub fn to_json(&self) -> Option<String> {
        (*self != Self::default()).then(|| serde_json::json!(self).to_string())
    }
}

impl FromStr for OwnRules {
    type Err = Error;

    fn from_str(json: &str) -> Result<Self> {
        let advice = "Leave the house rules as they were exported.";
        serde_json::from_str(json).map_err(|error| Error::unreadable(error.to_string(), advice))
    }
}

impl Rules {
    pub fn new(title: OtherTitle) -> Self {
        Self {
            title,
            low_wins: false,
            hand_totals: None,
            own: OwnRules::default(),
        }
    }
}

/// What the scores of a round may add up to, with each side counted once.
#[derive(Debug, Clone, PartialEq, Eq, Display)]
#[display("{}", join(_0, ","))]
pub struct HandTotals(Vec<i64>);

impl HandTotals {
    pub fn only(total: i64) -> Self {
        Self(vec![total])
    }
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
