//! How Blocks bids turn out.

use std::collections::BTreeMap;

use super::ratio;
use crate::rules::blocks::{Accuracy, Bid};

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
    fn add(&mut self, bid: Bid, won: u8) {
        self.bids += 1;
        self.points += bid.score(won);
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
    excess: i64,
    pub as_dealer: Bids,
    pub not_dealer: Bids,
    /// By the number of cards held at the bid.
    pub when_to_bid: BTreeMap<u8, Bids>,
}

impl Bidding {
    /// `opened` is `None` where the round's Dealer is unknown or only assumed.
    pub fn add(&mut self, bid: Bid, won: u8, opened: Option<bool>) {
        self.all.add(bid, won);
        self.over += i64::from(bid.wins() > won);
        self.under += i64::from(bid.wins() < won);
        self.excess += i64::from(bid.wins()) - i64::from(won);
        self.when_to_bid
            .entry(bid.cards())
            .or_default()
            .add(bid, won);
        match opened {
            Some(true) => self.as_dealer.add(bid, won),
            Some(false) => self.not_dealer.add(bid, won),
            None => {}
        }
    }

    /// The mean of bid minus wins: above zero for those who overbid.
    pub fn bias(&self) -> Option<f64> {
        ratio(self.excess, self.all.bids)
    }
}
