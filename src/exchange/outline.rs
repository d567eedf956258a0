//! One game may be written down in full, as round scores, or as nothing but its totals.
//! These tell when two such versions are the same game, and which says more.

use crate::rules::{Game, Round, Tally, Title};

/// What every version of a day's game has: what was played, by whom, and how it came out.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Outline {
    title: Title,
    /// By the key of the player's name.
    totals: Vec<(String, i64)>,
}

impl Outline {
    pub fn of(game: &Game) -> Self {
        let players = game.setup.seats.iter().zip(Tally::of(game).standings);
        let mut totals: Vec<_> = players
            .map(|(seat, standing)| (seat.name.key(), standing.total))
            .collect();
        totals.sort();
        Self {
            title: game.setup.title(),
            totals,
        }
    }

    /// Whether one could be a correction of the other: at least half of the totals agree.
    /// That two players both scored nothing is no sign of it.
    pub fn is_near(&self, other: &Self) -> bool {
        let is_shared = |own: &&(String, i64)| own.1 != 0 && other.totals.contains(own);
        let shared = self.totals.iter().filter(is_shared).count();
        self.title == other.title && 2 * shared >= self.totals.len()
    }
}

/// How much of a game is written down.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Totals,
    Scores,
    Plays,
}

impl Depth {
    pub fn of(game: &Game) -> Self {
        let has_given_score = |round: &Round| {
            let mut seats = round.seats().into_iter();
            seats.any(|seat| round.given_score(seat).is_some())
        };
        match game.scored_rounds() {
            [] => Self::Totals,
            rounds if rounds.iter().any(has_given_score) => Self::Scores,
            _ => Self::Plays,
        }
    }
}
