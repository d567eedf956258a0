//! Whether two games are the same game, judged by what was played and not by their ids.

use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};

use uuid::Uuid;

use super::{Game, Round, SeatId};

const NAMESPACE: Uuid = Uuid::from_u128(0x5c09_e9ad_0003_4b7e_9a55_3d1c_70f2_a803);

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
        for (key, seat) in seats {
            text.extend([";", &key]);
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

/// Appends a player's entry in a form that does not depend on how it was typed.
fn describe(round: &Round, seat: SeatId, text: &mut String) {
    // Writing to a `String` cannot fail.
    match round {
        Round::Blocks(round) => {
            if let Some((bid, won)) = round.entry(seat).and_then(|entry| entry.result()) {
                let _ = write!(text, "{bid}={won}");
            }
        }
        Round::Superior(bout) => {
            for cards in bout
                .side(seat)
                .into_iter()
                .flat_map(|side| [&side.pile, &side.hand])
            {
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

/// A game's entries, ready to be counted against another's.
pub struct Likeness {
    /// Survives a round being added or removed.
    by_name: Vec<u64>,
    /// Survives a name being corrected.
    by_place: Vec<u64>,
}

impl Likeness {
    pub fn of(game: &Game) -> Self {
        let (mut by_name, mut by_place) = (Vec::new(), Vec::new());
        for (position, seat) in game.setup.seats.iter().enumerate() {
            let key = seat.name.key();
            for (index, round) in game.scored_rounds().iter().enumerate() {
                let mut entry = String::new();
                describe(round, seat.id, &mut entry);
                if !entry.is_empty() {
                    by_name.push(hash((&key, &entry)));
                    by_place.push(hash((index, position, &entry)));
                }
            }
        }
        by_name.sort_unstable();
        by_place.sort_unstable();
        Self { by_name, by_place }
    }

    /// How many entries the games share, if that is at least half of the shorter one's.
    pub fn near_match(&self, other: &Self) -> Option<usize> {
        let shared =
            common(&self.by_name, &other.by_name).max(common(&self.by_place, &other.by_place));
        (shared > 0 && shared * 2 >= self.by_name.len().min(other.by_name.len())).then_some(shared)
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn common(ours: &[u64], theirs: &[u64]) -> usize {
    let mut theirs = theirs.iter().peekable();
    let is_shared = |own: &&u64| {
        while theirs.next_if(|other| other < own).is_some() {}
        theirs.next_if_eq(own).is_some()
    };
    ours.iter().filter(is_shared).count()
}
