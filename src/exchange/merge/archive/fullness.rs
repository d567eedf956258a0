//! Chooses between two copies of one game that each laptop read from a sheet. The sheets may
//! have had different columns, and neither copy has an ancestry to go by.

use std::collections::BTreeMap;

use crate::exchange::merge::Prefer;
use crate::rules::{Game, Round, Seat, Tally};

/// The copy that says more. `None` if their totals differ, which takes a person to settle.
pub fn fuller_copy(mine: &Game, theirs: &Game) -> Option<Prefer> {
    if totals(mine) != totals(theirs) {
        None
    } else if Fullness::of(mine) >= Fullness::of(theirs) {
        Some(Prefer::Mine)
    } else {
        Some(Prefer::Theirs)
    }
}

fn totals(game: &Game) -> BTreeMap<String, i64> {
    let seats = game.setup.seats.iter();
    seats
        .zip(Tally::of(game).standings)
        .map(|(seat, standing)| (seat.name.key(), standing.total))
        .collect()
}

/// How much a copy says. The greater is the fuller.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fullness {
    /// How many things it tells that a sheet may leave out.
    details: usize,
    tie_break: TieBreak,
}

/// An order with no meaning, but the same on every laptop and in every release.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct TieBreak {
    length: usize,
    json: String,
}

impl Fullness {
    fn of(game: &Game) -> Self {
        let setup = &game.setup;
        let of_setup = how_many([
            setup.note.is_some(),
            setup.location.is_some(),
            setup.opener.is_some(),
        ]);
        let of_seats: usize = setup.seats.iter().map(seat_details).sum();
        let of_rounds: usize = game.rounds.iter().map(round_details).sum();
        let json = serde_json::to_string(game).unwrap_or_default();
        Self {
            details: of_setup + of_seats + of_rounds,
            tie_break: TieBreak {
                length: json.len(),
                json,
            },
        }
    }
}

fn seat_details(seat: &Seat) -> usize {
    how_many([seat.specialty.is_some(), seat.wrestler.is_some()])
}

fn round_details(round: &Round) -> usize {
    match round {
        Round::Blocks(round) => how_many([round.opener.is_some(), round.last.is_some()]),
        Round::Scores(round) => how_many([round.opener.is_some()]),
        Round::Superior(bout) => {
            let sides = bout.sides.iter();
            let cards = sides.flat_map(|side| side.pile_cards().iter().chain(side.hand_cards()));
            let suits = cards.filter(|card| card.suit.is_some()).count();
            suits + how_many([bout.first.is_some(), bout.opening.is_some()])
        }
    }
}

fn how_many(are_told: impl IntoIterator<Item = bool>) -> usize {
    are_told.into_iter().map(usize::from).sum()
}
