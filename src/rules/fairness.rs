//! Rulings that follow from a change to a game, whichever change it was.

use super::{Game, SeatId, Tally};
use crate::hint::{Warning, Warnings};

impl Game {
    /// Applies those rulings to a game that has just been changed from `before`.
    pub fn follow_rulings(&mut self, before: &Self) -> Warnings {
        let mut remarks = self.keep_latecomers_level(before);
        remarks.extend(self.lapse_tie_breaks(before));
        remarks
    }

    fn total(&self, tally: &Tally, seat: SeatId) -> i64 {
        let position = self.setup.position(seat);
        position.map_or(0, |position| tally.standings[position].total)
    }

    fn highest_total(&self, tally: &Tally) -> i64 {
        let totals = self.setup.playing().map(|seat| self.total(tally, seat.id));
        totals.max().unwrap_or(0)
    }

    /// Where the lowest total wins, a missed round would be a gift. So whoever has missed the
    /// latest is brought level with the worst total at the table.
    pub(super) fn level_with_worst(&mut self, seat: SeatId) -> Option<Warning> {
        let has_missed = !self.rounds.last()?.seats().contains(&seat);
        let tally = Tally::of(self);
        let others = self.setup.playing().filter(|other| other.id != seat);
        let worst = others.map(|other| self.total(&tally, other.id)).max()?;
        let gap = worst - self.total(&tally, seat);
        // A newcomer has no total of their own to keep, even where all are below zero.
        let has_played = self.rounds.iter().any(|it| it.seats().contains(&seat));
        if !self.setup.low_wins() || !has_missed || gap == 0 || (has_played && gap < 0) {
            return None;
        }
        self.setup
            .update_seat(seat, |seat| seat.start_points += gap);
        let name = self.setup.name(seat);
        Some(Warning::new(format!(
            "{name} is brought level with the worst total, {worst}"
        )))
    }

    /// Someone who joins in mid-round misses that round too, so they stay level once it is scored.
    fn keep_latecomers_level(&mut self, before: &Self) -> Warnings {
        let Some(round) = before.open_round() else {
            return Warnings::new();
        };
        let playing = before.setup.playing().map(|seat| seat.id);
        let mut waiting = Vec::from_iter(playing.filter(|seat| !round.seats().contains(seat)));
        if waiting.is_empty() || self.scored_rounds().len() < before.rounds.len() {
            return Warnings::new();
        }
        let tally = Tally::of(before);
        waiting.retain(|&seat| before.total(&tally, seat) == before.highest_total(&tally));
        let levelled = waiting.into_iter().map(|seat| self.level_with_worst(seat));
        levelled.flatten().collect()
    }

    /// An order that only settled ties keeps those that remain. One against the totals stands.
    fn lapse_tie_breaks(&mut self, before: &Self) -> Option<Warning> {
        let order = self.setup.finishing_order();
        if order.is_empty() || order != before.setup.order {
            return None;
        }
        let (was, now) = (before.by_totals(), self.by_totals());
        let place = |game: &Self, tally: &Tally, seat| {
            let position = game.setup.position(seat)?;
            Some(tally.standings[position].place)
        };
        let place_was = |seat| place(before, &was, seat);
        let place_now = |seat| place(self, &now, seat);
        let mut sides = Vec::from_iter(self.setup.sides().map(|side| side.id));
        let is_unmoved = sides.iter().all(|&side| place_was(side) == place_now(side));
        if is_unmoved || !before.has_points() || before.overtaking().is_some() {
            return None;
        }
        let named_at = |seat| self.setup.place_in_order(seat);
        sides.sort_by_key(|&side| (place_now(side), named_at(side).unwrap_or(usize::MAX)));
        // An order names the first places, so it cannot reach past a tie that it does not settle.
        let mut kept = 0;
        for (index, &side) in sides.iter().enumerate() {
            let behind = sides[index + 1..].iter().copied();
            let tied = Vec::from_iter(behind.filter(|&it| place_now(it) == place_now(side)));
            if tied.is_empty() {
                continue;
            }
            if named_at(side).is_none() || tied.iter().any(|&it| place_was(it) != place_was(side)) {
                break;
            }
            kept = index + 1;
        }
        sides.truncate(kept);
        let has_lapsed = order
            .iter()
            .any(|&seat| !sides.contains(&self.setup.first_of_side(seat)));
        self.setup.order = sides;
        has_lapsed.then(|| Warning::new("the tie has gone, and with it the order that settled it"))
    }
}
