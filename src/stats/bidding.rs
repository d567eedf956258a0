//! How bids turn out.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::ratio;
use crate::rules::{Accuracy, Bid, RoundTally, SeatId};

/// Who opened a round as Dealer, from a bidder's point of view.
#[derive(Debug, Clone, Copy)]
pub enum Opened {
    ByBidder,
    ByAnother,
    /// Nobody was named, or the Dealer is only assumed.
    Unknown,
}

impl Opened {
    pub fn seen_from(bidder: SeatId, round: &RoundTally) -> Self {
        match round.known_opener() {
            Some(opener) if opener == bidder => Self::ByBidder,
            Some(_) => Self::ByAnother,
            None => Self::Unknown,
        }
    }
}

/// Some bids, and what came of them.
#[derive(Debug, Clone, Copy, Default)]
pub struct Bids {
    pub bids: i64,
    pub exact: i64,
    pub one_off: i64,
    pub missed: i64,
    pub points: i64,
}

impl Bids {
    fn add(&mut self, bid: Bid, won: u8, score: i64) {
        self.bids += 1;
        self.points += score;
        match bid.accuracy(won) {
            Accuracy::Exact => self.exact += 1,
            Accuracy::OneOff => self.one_off += 1,
            Accuracy::Missed => self.missed += 1,
        }
    }

    pub fn average(&self) -> Option<f64> {
        ratio(self.points, self.bids)
    }
}

#[derive(Debug, Clone, Default)]
pub struct Bidding {
    pub all: Bids,
    pub over: i64,
    pub under: i64,
    /// The sum of bid minus wins.
    excess: i64,
    /// Of the exact bids of at least one win.
    pub boldest_exact: Option<Boldness>,
    pub as_dealer: Bids,
    pub not_dealer: Bids,
    /// By the number of cards held at the bid.
    pub when_to_bid: BTreeMap<u8, Bids>,
}

impl Bidding {
    pub fn add(&mut self, bid: Bid, won: u8, score: i64, opened: Opened) {
        self.all.add(bid, won, score);
        self.over += i64::from(bid.wins() > won);
        self.under += i64::from(bid.wins() < won);
        self.excess += i64::from(bid.wins()) - i64::from(won);
        if let Some(cards) = bid.cards() {
            self.when_to_bid
                .entry(cards)
                .or_default()
                .add(bid, won, score);
        }
        if won > 0 && bid.wins() == won && bid.cards().is_some() {
            self.boldest_exact = self.boldest_exact.max(Some(Boldness::of(bid)));
        }
        match opened {
            Opened::ByBidder => self.as_dealer.add(bid, won, score),
            Opened::ByAnother => self.not_dealer.add(bid, won, score),
            Opened::Unknown => {}
        }
    }

    /// The mean of bid minus wins: above zero for those who overbid.
    pub fn bias(&self) -> Option<f64> {
        ratio(self.excess, self.all.bids)
    }
}

/// The fewer cards seen the bolder, and then the more wins bid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Boldness {
    cards: Reverse<u8>,
    pub wins: u8,
}

impl Boldness {
    pub fn of(bid: Bid) -> Self {
        Self {
            cards: Reverse(bid.cards().unwrap_or(0)),
            wins: bid.wins(),
        }
    }

    pub fn cards(self) -> u8 {
        self.cards.0
    }
}
