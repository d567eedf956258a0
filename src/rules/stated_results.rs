//! Results that the table states outright: final totals in place of rounds, and an order
//! that overrules the totals.

use super::scores::Given;
use super::{Ending, Game, SeatId, Setup, Tally, limits};
use crate::error::{Result, refuse};
use crate::hint::{Hint, Warning};
use crate::words::series;

impl Setup {
    /// Whether the game is known by its final totals alone.
    pub fn has_totals(&self) -> bool {
        self.seats.iter().any(|seat| seat.total.is_some())
    }

    /// The order that the table gave. Records may keep one from before they were abandoned.
    pub fn finishing_order(&self) -> &[SeatId] {
        match self.ending {
            Some(Ending::Finished) => &self.order,
            Some(Ending::Abandoned) | None => &[],
        }
    }

    pub fn place_in_order(&self, seat: SeatId) -> Option<usize> {
        self.finishing_order()
            .iter()
            .position(|&placed| self.first_of_side(placed) == self.first_of_side(seat))
    }
}

impl Game {
    /// Whether it has a scored round, totals or an order.
    pub fn has_anything_to_count(&self) -> bool {
        self.has_points() || !self.setup.finishing_order().is_empty()
    }

    /// Whether there are points to speak of: a game may be known by its order alone.
    pub fn has_points(&self) -> bool {
        self.setup.has_totals() || !self.scored_rounds().is_empty()
    }

    /// How it would stand with no finishing order.
    pub(super) fn by_totals(&self) -> Tally {
        let mut unordered = self.clone();
        unordered.setup.order.clear();
        Tally::of(&unordered)
    }

    /// Records final totals, or corrects some of those on record.
    pub fn give_totals(&mut self, totals: &[Given]) -> Result<()> {
        for given in totals {
            self.setup
                .update_side(given.seat, |seat| seat.total = Some(given.score));
        }
        // A round that only names its opener, or holds the opening cards, loses nothing.
        self.rounds.retain(|round| !round.is_blank());
        self.validate_stated_result()
    }

    /// Forgets the totals, so that the rounds can be entered instead.
    pub fn drop_totals(&mut self) -> Result<()> {
        if !self.setup.has_totals() {
            refuse!(
                "this game's totals were not given, so there are none to drop",
                Hint::ShowGame
            );
        }
        for seat in &mut self.setup.seats {
            seat.total = None;
        }
        if self.setup.ending == Some(Ending::Finished) {
            self.setup.ending = None;
            self.setup.order.clear();
        }
        Ok(())
    }

    /// Finishes the game with `order` in the first places, even if it is over already.
    pub fn finish_in_order(&mut self, mut order: Vec<SeatId>) -> Result<()> {
        // Any member names a side, and partners may be named together.
        order.dedup_by(|next, one| {
            next != one && self.setup.first_of_side(*next) == self.setup.first_of_side(*one)
        });
        self.setup.ending = Some(Ending::Finished);
        self.setup.order = order;
        self.validate_stated_result()
    }

    /// A warning where the order does more than settle a tie.
    pub fn overtaking(&self) -> Option<Warning> {
        let by_total = self.by_totals();
        let by_order = Tally::of(self);
        let places = || {
            self.setup
                .seats
                .iter()
                .zip(by_total.standings.iter().zip(&by_order.standings))
        };
        for (seat, (was, now)) in places() {
            let passed = places().find(|(_, (other_was, other_now))| {
                other_was.place < was.place && other_now.place > now.place
            });
            if let Some((other, (theirs, _))) = passed {
                return Some(Warning::unlikely(format!(
                    "the order places {} ({}) ahead of {} ({}), against their totals",
                    seat.name, was.total, other.name, theirs.total
                )));
            }
        }
        None
    }

    pub(super) fn validate_stated_result(&self) -> Result<()> {
        let setup = &self.setup;
        for (index, &seat) in setup.order.iter().enumerate() {
            setup.require_seat(seat)?;
            if setup
                .members(seat)
                .any(|member| setup.order[..index].contains(&member.id))
            {
                let name = setup.side_name(seat);
                let purpose = "Name each side once, the winner first";
                let hint = Hint::command(purpose, "finish --order NAME...");
                refuse!("{name} is named twice in the finishing order", hint);
            }
        }
        if setup.has_totals() {
            self.validate_totals()
        } else {
            Ok(())
        }
    }

    fn validate_totals(&self) -> Result<()> {
        let seats = &self.setup.seats;
        if !self.rounds.is_empty() {
            let noun = self.kind().round_noun();
            refuse!(
                "this game has {noun}s, and its totals follow from them",
                "Correct the {noun} that is wrong. Totals are for a game with no {noun}s."
            );
        }
        let missing = self.setup.sides().filter(|seat| seat.total.is_none());
        let missing = series(missing.map(|seat| self.setup.side_name(seat.id)), "and");
        if !missing.is_empty() {
            refuse!(
                "there is no total for {missing}",
                "Give one for everyone. Missing is never zero."
            );
        }
        if seats.iter().any(|seat| seat.start_points != 0) {
            refuse!(
                "a game that is known by its totals has no starting points",
                "Count them into the total, and leave the starting points at 0."
            );
        }
        seats
            .iter()
            .filter_map(|seat| seat.total)
            .try_for_each(|total| limits::SCORE.check(total))
    }
}
