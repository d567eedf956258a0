//! Who is placed above whom, in the standings and in every table of players.

use std::cmp::{Ordering, Reverse};

use crate::rules::Name;

/// What a place rests on. The greater merit has the better place.
#[derive(Debug, Clone, Copy)]
pub struct Merit {
    pub wins: i64,
    pub games: i64,
    pub points: i64,
}

impl Merit {
    /// A key that sorts the best first, and those who are level by name.
    pub fn listing_key(self, player: &Name) -> impl Ord + use<> {
        (Reverse(self), player.key())
    }
}

/// Wins, then win rate, then points.
impl Ord for Merit {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_wins = self.wins.cmp(&other.wins);
        // Cross-multiplied, so that equal fractions are equal.
        let by_rate = (self.wins * other.games).cmp(&(other.wins * self.games));
        let by_points = self.points.cmp(&other.points);
        by_wins.then(by_rate).then(by_points)
    }
}

impl PartialOrd for Merit {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Merit {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Merit {}
