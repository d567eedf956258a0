//! Whether two games are the same game, judged by what was played and not by their ids.

mod near_match;

use std::collections::BTreeSet;
use std::fmt::Write;

use uuid::Uuid;

pub use near_match::{Likeness, Nearness};

use super::{Game, Round, SeatId, Title};

const NAMESPACE: Uuid = Uuid::from_u128(0x5c09_e9ad_0003_4b7e_9a55_3d1c_70f2_a803);

/// How many of one day's games another is compared with, so that a crowded day costs no more
/// for each game than a quiet one.
pub const MOST_COMPARED: usize = 32;

/// The same for two games with one date, kind and set of entries, in any seat order.
/// Sheets' games take their UUIDs from this, so its recipe must never change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fingerprint(Uuid);

impl Fingerprint {
    pub fn of(game: &Game) -> Self {
        let mut seats: Vec<_> = game
            .setup
            .seats
            .iter()
            .map(|seat| (seat.name.key(), seat.id))
            .collect();
        seats.sort();
        let mut text = format!("{} {}", game.kind(), game.setup.date);
        if let Title::Other(title) = game.setup.title() {
            text.extend([" ", title.key()]);
        }
        for (key, seat) in seats {
            text.extend([";", &key]);
            text.extend(verdict(game, seat));
            for round in game.scored_rounds() {
                text.push(':');
                describe(round, seat, &mut text);
            }
        }
        Self(Uuid::new_v5(&NAMESPACE, text.as_bytes()))
    }

    /// The UUID of the `nth` game in one sheet to have this fingerprint.
    pub fn uuid(self, nth: u32) -> Uuid {
        Uuid::new_v5(&self.0, &nth.to_be_bytes())
    }
}

/// What a game with no rounds has to be told by: a player's total, or else their place.
fn verdict(game: &Game, seat: SeatId) -> Option<String> {
    if let Some(total) = game.setup.seat(seat)?.total {
        return Some(format!("={total}"));
    }
    let place = game.setup.place_in_order(seat)?;
    game.scored_rounds().is_empty().then(|| format!("#{place}"))
}

/// Appends a player's entry in a form that does not depend on how it was typed.
fn describe(round: &Round, seat: SeatId, text: &mut String) {
    // Writing to a `String` cannot fail.
    if let Some(score) = round.given_score(seat) {
        let _ = write!(text, "{score:+}");
        return;
    }
    match round {
        Round::Scores(_) => {}
        Round::Blocks(round) => {
            if let Some((bid, won)) = round.entry(seat).and_then(|entry| entry.result()) {
                let _ = write!(text, "{bid}={won}");
            }
        }
        Round::Superior(bout) => {
            let Some(side) = bout.side(seat) else { return };
            for cards in [&side.pile, &side.hand] {
                let mut cards: Vec<_> = cards
                    .iter()
                    .flat_map(|cards| cards.iter())
                    .map(|card| card.as_scored())
                    .collect();
                cards.sort();
                text.extend(cards.iter().map(|card| format!("{card} ")));
                text.push('|');
            }
        }
    }
}

pub fn share_a_player(one: &Game, other: &Game) -> bool {
    let keys = |game: &Game| -> BTreeSet<String> {
        let seats = game.setup.seats.iter();
        seats.map(|seat| seat.name.key()).collect()
    };
    !keys(one).is_disjoint(&keys(other))
}

/// A near match in an [`Index`].
#[derive(Debug, Clone, Copy)]
pub struct Found {
    /// Its place among the games that the index was made from.
    pub position: usize,
    pub nearness: Nearness,
}

/// One day's games, arranged to find a near match without looking at them all.
pub struct Index {
    games: Vec<Likeness>,
    /// Each clue with the position of each game that has it.
    clues: BTreeSet<(u64, usize)>,
}

impl Index {
    pub fn new(games: Vec<Likeness>) -> Self {
        let mut clues = BTreeSet::new();
        for (position, game) in games.iter().enumerate() {
            clues.extend(game.clues.iter().map(|&clue| (clue, position)));
        }
        Self { games, clues }
    }

    /// Of equally near games, the first.
    pub fn nearest(&self, game: &Likeness) -> Option<Found> {
        let compare = |position: usize| {
            let nearness = self.games[position].near_match(game)?;
            Some(Found { position, nearness })
        };
        let last_to_first = self.candidates(game).into_iter().rev();
        last_to_first
            .filter_map(compare)
            .max_by_key(|found| found.nearness)
    }

    /// Keeps a game from being found again.
    pub fn remove(&mut self, position: usize) {
        for &clue in &self.games[position].clues {
            self.clues.remove(&(clue, position));
        }
    }

    /// The games that share a clue with `game`. Of too many, those that share the rarest.
    fn candidates(&self, game: &Likeness) -> BTreeSet<usize> {
        let mut holders: Vec<Vec<usize>> =
            game.clues.iter().map(|&clue| self.holders(clue)).collect();
        holders.sort_by_key(Vec::len);
        let mut candidates = BTreeSet::new();
        for position in holders.into_iter().flatten() {
            candidates.insert(position);
            if candidates.len() == MOST_COMPARED {
                break;
            }
        }
        candidates
    }

    fn holders(&self, clue: u64) -> Vec<usize> {
        self.clues
            .range((clue, 0)..=(clue, usize::MAX))
            .take(MOST_COMPARED)
            .map(|&(_, position)| position)
            .collect()
    }
}
