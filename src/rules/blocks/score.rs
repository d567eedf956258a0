//! What a bid scores.

use crate::rules::{Accuracy, Bid};

impl Accuracy {
    /// Whether some bid gives `score` with this deal.
    pub fn could_score(score: i64, deal: u8) -> bool {
        let gives_it = |accuracy: Self| (1..=deal).any(|cards| accuracy.score(cards) == score);
        score == 0 || gives_it(Self::Exact) || gives_it(Self::OneOff)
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
    pub fn score_if(self, accuracy: Accuracy) -> i64 {
        accuracy.score(self.cards().unwrap_or(1))
    }
}
