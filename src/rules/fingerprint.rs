//! What identifies a game by its content, on any laptop and in any release.

use std::fmt::Write;

use uuid::Uuid;

use super::{Game, Round, SeatId, Title};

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
        if let Title::Other(title) = game.setup.title() {
            text.extend([" ", title.key()]);
        }
        for (key, seat) in seats {
            text.extend([";", &key]);
            text.extend(stated_result(game, seat));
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
fn stated_result(game: &Game, seat: SeatId) -> Option<String> {
    if let Some(total) = game.setup.seat(seat)?.total {
        return Some(format!("={total}"));
    }
    let place = game.setup.place_in_order(seat)?;
    game.scored_rounds().is_empty().then(|| format!("#{place}"))
}

/// Appends a player's entry in a form that does not depend on how it was typed.
pub(super) fn describe(round: &Round, seat: SeatId, text: &mut String) {
    // Writing to a `String` cannot fail.
    if let Some(score) = round.given_score(seat) {
        let _ = write!(text, "{score:+}");
        return;
    }
    match round {
        Round::Dealt(round) => {
            if let Some((bid, won)) = round.entry(seat).and_then(|entry| entry.result()) {
                let _ = write!(text, "{bid}={won}");
            }
        }
        Round::Bout(bout) => {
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
