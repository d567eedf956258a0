//! A player's forecast of how many challenges or tricks they will win.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result, refuse};
use crate::words::quote;

const BLIND: &str = "blind";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Bid {
    wins: u8,
    /// How many were held at the bid, in a game where that counts.
    cards: Option<u8>,
    /// A bid of nothing, made before looking at the cards.
    is_blind: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Accuracy {
    Exact,
    OneOff,
    Missed,
}

impl Bid {
    pub fn new(wins: u8, cards: impl Into<Option<u8>>) -> Result<Self> {
        let cards = cards.into();
        if cards == Some(0) {
            refuse!(
                "{wins}/0 has CARDS of 0, but a bid is made holding at least one card",
                "Write BID/CARDS, as in 0/3 for no wins, bid on the third card."
            );
        }
        Ok(Self {
            cards,
            ..Self::plain(wins)
        })
    }

    pub fn plain(wins: u8) -> Self {
        Self {
            wins,
            cards: None,
            is_blind: false,
        }
    }

    pub fn blind() -> Self {
        Self {
            is_blind: true,
            ..Self::plain(0)
        }
    }

    /// A number, `nil` or `blind`.
    pub fn of_tricks(word: &str) -> Option<Self> {
        match word.to_ascii_lowercase().as_str() {
            "nil" => Some(Self::plain(0)),
            BLIND => Some(Self::blind()),
            number => number.parse().ok().map(Self::plain),
        }
    }

    pub fn is_blind(self) -> bool {
        self.is_blind
    }

    pub fn wins(self) -> u8 {
        self.wins
    }

    pub fn cards(self) -> Option<u8> {
        self.cards
    }

    pub fn accuracy(self, won: u8) -> Accuracy {
        match self.wins.abs_diff(won) {
            0 => Accuracy::Exact,
            1 => Accuracy::OneOff,
            _ => Accuracy::Missed,
        }
    }

    /// `bid 4 on card 5`
    pub fn in_words(self) -> String {
        match self.cards {
            Some(cards) => format!("bid {} on card {cards}", self.wins),
            None => format!("bid {self}"),
        }
    }
}

impl fmt::Display for Bid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cards {
            Some(cards) => write!(f, "{}/{cards}", self.wins),
            None if self.is_blind => f.write_str(BLIND),
            None => write!(f, "{}", self.wins),
        }
    }
}

impl FromStr for Bid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some((wins, cards)) = text.split_once('/')
            && let Ok(wins) = wins.trim().parse()
            && let Ok(cards) = cards.trim().parse::<u8>()
        {
            return Self::new(wins, cards);
        }
        let cause = format!("{} is not a bid", quote(text));
        Err(Error::unreadable(cause, "Write BID/CARDS, as in 4/5."))
    }
}

impl From<Bid> for String {
    fn from(bid: Bid) -> Self {
        bid.to_string()
    }
}

impl TryFrom<String> for Bid {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        Self::of_tricks(&text).map_or_else(|| text.parse(), Ok)
    }
}
