//! What one player has in one round.

use serde::{Deserialize, Serialize};

use super::superior::{self, Cards};
use super::{Accuracy, Bid, Entry, SeatId, Setup};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cell {
    #[default]
    Empty,
    Bid(Bid),
    /// A bid, and the challenges won so far.
    Counting(Bid, u8),
    /// A bid, and the final wins.
    Won(Bid, u8),
    /// What the turns so far have put in a pile.
    PileSoFar(Cards),
    Pile {
        cards: Cards,
        hand: Option<Cards>,
    },
    Score(i64),
}

impl Cell {
    /// Whether the table has given a bid, a pile or a score.
    pub fn has_entry(&self) -> bool {
        !matches!(self, Self::Empty | Self::PileSoFar(_))
    }

    /// Whether it holds all that the `earlier` one did, and perhaps more.
    pub fn includes(&self, earlier: &Self) -> bool {
        match earlier {
            Self::Empty => true,
            Self::Bid(bid) => self.bid() == Some(*bid),
            _ => self == earlier,
        }
    }

    /// As the entry of the player at `seat` in a dealt round.
    pub fn entry(&self, seat: SeatId) -> Entry {
        let mut entry = Entry::of_bid(seat, self.bid(), self.wins());
        entry.score = self.given_score();
        entry
    }

    /// A score that was given as such.
    pub fn given_score(&self) -> Option<i64> {
        match *self {
            Self::Score(score) => Some(score),
            _ => None,
        }
    }

    pub fn bid(&self) -> Option<Bid> {
        match *self {
            Self::Bid(bid) | Self::Counting(bid, _) | Self::Won(bid, _) => Some(bid),
            _ => None,
        }
    }

    /// Final or so far.
    pub fn wins(&self) -> Option<u8> {
        match *self {
            Self::Counting(_, wins) | Self::Won(_, wins) => Some(wins),
            _ => None,
        }
    }

    pub fn accuracy(&self) -> Option<Accuracy> {
        match *self {
            Self::Won(bid, won) => Some(bid.accuracy(won)),
            _ => None,
        }
    }

    /// What it is worth to the player at `seat`, where that can be told yet.
    pub fn score(&self, setup: &Setup, seat: SeatId) -> Option<i64> {
        let sum = |cards: &Cards| superior::sum(setup, seat, cards);
        match self {
            Self::Empty | Self::Bid(_) | Self::Counting(..) => None,
            // A side's score takes more than one cell.
            Self::Won(..) if setup.has_sides() => None,
            Self::Won(..) => Some(setup.rule().score(setup, &[self.entry(seat)], 0)),
            Self::PileSoFar(cards) => Some(sum(cards)),
            Self::Pile { cards, hand } => Some(sum(cards) - hand.as_ref().map_or(0, sum)),
            Self::Score(score) => Some(*score),
        }
    }

    /// The bid or the pile as it is written down. A plain score has none.
    pub fn notation(&self) -> Option<String> {
        match self {
            Self::Empty | Self::Score(_) => None,
            Self::Bid(bid) => Some(bid.to_string()),
            Self::Counting(bid, wins) | Self::Won(bid, wins) => Some(format!("{bid}={wins}")),
            Self::Pile {
                cards,
                hand: Some(hand),
            } if !hand.is_empty() => Some(format!("{cards} (hand {hand})")),
            Self::Pile { cards, .. } | Self::PileSoFar(cards) => Some(cards.to_string()),
        }
    }
}
