//! One player's part in a dealt round, as far as it is known.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Bid, Cell, SeatId};

/// It has a bid and its wins, or else a plain score.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub seat: SeatId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bid: Option<Bid>,
    /// The final count. Challenges won so far are in the round's log.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub won: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<i64>,
}

impl Entry {
    pub fn of_bid(seat: SeatId, bid: Option<Bid>, won: Option<u8>) -> Self {
        Self {
            seat,
            bid,
            won,
            score: None,
        }
    }

    pub fn blank(seat: SeatId) -> Self {
        Self::of_bid(seat, None, None)
    }

    pub fn of_score(seat: SeatId, score: i64) -> Self {
        let mut entry = Self::blank(seat);
        entry.score = Some(score);
        entry
    }

    pub fn result(&self) -> Option<(Bid, u8)> {
        self.bid.zip(self.won)
    }

    pub fn is_complete(&self) -> bool {
        self.score.is_some() || self.result().is_some()
    }

    /// Whether it has a bid or wins, which no plain score may stand beside.
    pub fn is_of_bid(&self) -> bool {
        self.bid.is_some() || self.won.is_some()
    }

    /// Takes what `newer` has, and keeps the rest.
    pub fn update(&mut self, newer: &Self) {
        self.bid = newer.bid.or(self.bid);
        self.won = newer.won.or(self.won);
        self.score = newer.score.or(self.score);
    }

    pub fn cell(&self) -> Cell {
        match (self.score, self.bid, self.won) {
            (Some(score), ..) => Cell::Score(score),
            (_, Some(bid), Some(won)) => Cell::Won(bid, won),
            (_, Some(bid), None) => Cell::Bid(bid),
            (None, None, _) => Cell::Empty,
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.score, self.bid, self.won) {
            (Some(score), ..) => write!(f, "{score}"),
            (_, None, Some(won)) => write!(f, "won {won}"),
            _ => f.write_str(&self.cell().notation().unwrap_or_default()),
        }
    }
}
