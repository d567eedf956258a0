//! Places that are told for every side, and the finishing order that records them.

use std::cmp::Reverse;

use super::{SeatId, Setup, Tally};
use crate::hint::Warning;

pub struct ToldPlace {
    pub seat: SeatId,
    /// The lower, the better. Places may be shared, and may leave gaps.
    pub place: i64,
    /// That of the side's total.
    pub merit: i64,
}

/// The best first.
pub struct ToldPlaces(pub Vec<ToldPlace>);

impl ToldPlaces {
    /// `None` unless each side has a place.
    pub fn of(
        setup: &Setup,
        tally: &Tally,
        place_of: impl Fn(SeatId) -> Option<i64>,
    ) -> Option<Self> {
        let mut told = Vec::new();
        for seat in setup.sides().map(|side| side.id) {
            let place = place_of(seat)?;
            let merit = setup.merit(tally.standings[setup.position(seat)?].total);
            told.push(ToldPlace { seat, place, merit });
        }
        told.sort_by_key(|side| (side.place, Reverse(side.merit)));
        Some(Self(told))
    }

    /// The indexes of the sides that are placed ahead of a better total.
    pub fn against_totals(&self) -> impl Iterator<Item = usize> {
        let beats = |it: &ToldPlace, own: &ToldPlace| it.place > own.place && it.merit > own.merit;
        (0..self.0.len()).filter(move |&own| self.0.iter().any(|it| beats(it, &self.0[own])))
    }

    /// The first places, as far as one that is shared, which an order cannot hold.
    pub fn as_order(&self) -> Vec<SeatId> {
        let places = self.0.chunk_by(|one, next| one.place == next.place);
        let alone = places.take_while(|place| place.len() == 1);
        alone.map(|place| place[0].seat).collect()
    }

    /// As many of the first places as it takes to settle ties.
    pub fn tie_breaks(&self) -> Vec<SeatId> {
        let is_tie = |[one, next]: &[ToldPlace; 2]| one.merit == next.merit;
        let is_clear = |pair: &&[ToldPlace; 2]| pair[0].place != pair[1].place || !is_tie(pair);
        let clear = Vec::from_iter(self.0.array_windows().take_while(is_clear));
        let needed = clear.into_iter().rposition(is_tie).map_or(0, |at| at + 1);
        self.0[..needed].iter().map(|side| side.seat).collect()
    }

    /// Records them in a game with no points.
    pub fn give(&self, setup: &mut Setup) -> Option<Warning> {
        // Those whom an order leaves out share the last place.
        let order = self.as_order();
        let rest = &self.0[order.len()..];
        if !order.is_empty() && rest.iter().all(|own| own.place == rest[0].place) {
            setup.order = order;
            return None;
        }
        setup.order.clear();
        for side in &self.0 {
            let beaten = self.0.iter().filter(|other| other.place > side.place);
            let total = setup.merit(beaten.count() as i64);
            setup.update_side(side.seat, |seat| seat.total = Some(total));
        }
        let text = "a place is shared, so each player is given a point for everyone they beat";
        Some(Warning::new(text))
    }
}
