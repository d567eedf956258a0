//! The cards in each round of a game whose hands grow or shrink.

use std::str::FromStr;

use derive_more::Display;

use crate::error::{Error, Result, refuse};
use crate::rules::limits;
use crate::words::{join, serde_as_text, split_list};

const MOST_HANDS: usize = 200;

#[derive(Debug, Clone, PartialEq, Eq, Display)]
#[display("{spelling}")]
pub struct Hands {
    spelling: String,
    /// One for each round. There is at least one.
    cards: Vec<u8>,
}

impl Hands {
    /// Runs from each of `turns` to the next, and plays each of them once.
    pub fn through(turns: &[u8]) -> Self {
        let mut cards = turns[..1].to_vec();
        for &[from, to] in turns.array_windows() {
            cards.extend((from + 1..=to).chain((to..from).rev()));
        }
        let spelling = join(turns, "-");
        Self { spelling, cards }
    }

    pub fn rounds(&self) -> u32 {
        self.cards.len() as u32
    }

    /// A table that plays on repeats the last hand.
    pub fn cards_in(&self, number: usize) -> u8 {
        self.cards[number.clamp(1, self.cards.len()) - 1]
    }
}

/// `7-1-7`, `1-10` or `3,3,5`.
impl FromStr for Hands {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        const ADVICE: &str = "Give 1 to 20 cards for each round, as in 7-1-7, 1-10 or 3,3,5.";
        let mut cards = Vec::new();
        for run in split_list(typed) {
            let turns = run
                .split(['-', '–'])
                .map(|turn| limits::DEAL.parse::<u8>(turn));
            let turns: Result<Vec<u8>> = turns.collect();
            cards.extend(Self::through(&turns.map_err(|error| error.with_hint(ADVICE))?).cards);
        }
        if !(1..=MOST_HANDS).contains(&cards.len()) {
            refuse!("a game has 1 to {MOST_HANDS} hands", ADVICE);
        }
        let spelling = join(split_list(typed), ",");
        Ok(Self { spelling, cards })
    }
}

serde_as_text!(Hands);
