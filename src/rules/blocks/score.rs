//! Bids and what they score.

use std::{fmt, str::FromStr};

use crate::error::{Error, Result, refuse};
use crate::words::{quote, serde_as_text};

/// `BID / CARDS`: so many wins, predicted while holding so many cards.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bid {
    wins: u8,
    cards: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Accuracy {
    Exact,
    OneOff,
    Missed,
}

impl Accuracy {
    /// Whether some bid gives `score` with this deal.
    pub fn could_score(score: i64, deal: u8) -> bool {
        let gives_it = |accuracy: Self| (1..=deal).any(|cards| accuracy.score(cards) == score);
        [Self::Exact, Self::OneOff, Self::Missed]
            .into_iter()
            .any(gives_it)
    }

    pub fn worth(self) -> i64 {
        match self {
            Self::Exact => 100,
            Self::OneOff => 50,
            Self::Missed => 0,
        }
    }

    /// The worth divided by `cards`, with halves rounded upward.
    pub fn score(self, cards: u8) -> i64 {
        let cards = i64::from(cards.max(1));
        (2 * self.worth() + cards) / (2 * cards)
    }

    /// The most cards one can hold at the bid and still score `needed`.
    pub fn latest_bid_for(self, needed: i64, deal: u8) -> Option<u8> {
        (1..=deal).rev().find(|&cards| self.score(cards) >= needed)
    }
}

impl Bid {
    pub fn new(wins: u8, cards: u8) -> Result<Self> {
        if cards == 0 {
            refuse!(
                "{wins}/0 has CARDS of 0, but a bid is made holding at least one card",
                "Write BID/CARDS, as in 0/3 for no wins, bid on the third card."
            );
        }
        Ok(Self { wins, cards })
    }

    pub fn wins(self) -> u8 {
        self.wins
    }

    pub fn cards(self) -> u8 {
        self.cards
    }

    pub fn check(self, deal: u8) -> Result<()> {
        let Self { wins, cards } = self;
        if cards > deal {
            refuse!(
                "{self} has CARDS of {cards}, above the deal of {deal}",
                "CARDS is how many were held at the bid: 1 to {deal}."
            );
        }
        if wins > deal {
            refuse!(
                "{self} bids {wins} wins, above the deal of {deal}",
                "Bid from 0 to {deal}."
            );
        }
        Ok(())
    }

    pub fn accuracy(self, won: u8) -> Accuracy {
        match self.wins.abs_diff(won) {
            0 => Accuracy::Exact,
            1 => Accuracy::OneOff,
            _ => Accuracy::Missed,
        }
    }

    pub fn score(self, won: u8) -> i64 {
        self.accuracy(won).score(self.cards)
    }
}

impl fmt::Display for Bid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.wins, self.cards)
    }
}

impl FromStr for Bid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some((wins, cards)) = text.split_once('/')
            && let Ok(wins) = wins.trim().parse()
            && let Ok(cards) = cards.trim().parse()
        {
            return Self::new(wins, cards);
        }
        Err(Error::unreadable(
            format!("{} is not a bid", quote(text)),
            "Write BID/CARDS, as in 4/5.",
        ))
    }
}

serde_as_text!(Bid);
