//! Rulings that follow from a change to a game, whichever change it was.

use super::{Game, Round, Seat, SeatId, Tally};
use crate::hint::{Warning, Warnings};

impl Game {
    /// Applies those rulings to a game that has just been changed from `before`.
    pub fn follow_rulings(&mut self, before: &Self) -> Warnings {
        let mut remarks = self.keep_latecomers_level(before);
        remarks.extend(self.lapse_tie_breaks(before));
        remarks
    }

    /// Where the lowest total wins, how far a player was below the worst total at the table when
    /// they last came to it. `None` unless they have missed a round.
    fn head_start(&self, seat: SeatId) -> Option<i64> {
        if !self.setup.low_wins() || self.setup.seat(seat)?.left {
            return None;
        }
        let missed = self
            .rounds
            .iter()
            .rposition(|round| !round.seats().contains(&seat))?;
        let mut then = self.clone();
        then.rounds.truncate(missed + 1);
        let standings = Tally::of(&then).standings;
        let total = |seat| Some(standings[self.setup.position(seat)?].total);
        let stayed = match self.rounds.get(missed + 1) {
            Some(next) => next.seats(),
            None => self.setup.playing().map(|own| own.id).collect(),
        };
        let others = self.rounds[missed]
            .seats()
            .into_iter()
            .filter(|other| stayed.contains(other));
        Some(others.filter_map(total).max()? - total(seat)?)
    }

    /// A missed round would be a gift, so this takes the head start away. Whoever was worse than
    /// the worst by their own play stays so.
    pub fn level_with_worst(&mut self, seat: SeatId) -> Option<Warning> {
        let has_played = self
            .rounds
            .iter()
            .any(|round| round.seats().contains(&seat));
        let points = self.head_start(seat).filter(|&it| it > 0 || !has_played)?;
        self.add_level_points(seat, points)
    }

    fn add_level_points(&mut self, seat: SeatId, points: i64) -> Option<Warning> {
        if points == 0 {
            return None;
        }
        self.setup
            .update_seat(seat, |seat| seat.start_points += points);
        let name = self.setup.name(seat);
        Some(Warning::new(format!(
            "{name} is brought level with the worst total, by {points} points"
        )))
    }

    /// Whoever was level stays so, for as long as a missed round would be a gift to them. Whoever
    /// gets such a gift from this change is brought level.
    fn keep_latecomers_level(&mut self, before: &Self) -> Warnings {
        // Joining and `set --points` say for themselves what a player starts with.
        if self.setup.seats != before.setup.seats {
            return Warnings::new();
        }
        let has_same_rounds = self.rounds.len() == before.rounds.len();
        let mut remarks = Warnings::new();
        for &Seat { id, .. } in &before.setup.seats {
            remarks.extend(match (before.head_start(id), self.head_start(id)) {
                (Some(0), Some(points)) => self.add_level_points(id, points),
                (Some(0), None) => self.drop_level_points(id),
                _ if has_same_rounds && self.gifts(id) > before.gifts(id) => {
                    self.level_with_worst(id)
                }
                _ => None,
            });
        }
        remarks
    }

    /// How many rounds a player has missed, where that is to their gain.
    fn gifts(&self, seat: SeatId) -> usize {
        let is_gift = |round: &&Round| self.setup.low_wins() && !round.seats().contains(&seat);
        self.rounds.iter().filter(is_gift).count()
    }

    fn drop_level_points(&mut self, seat: SeatId) -> Option<Warning> {
        let points = self.setup.seat(seat)?.start_points;
        self.setup.update_seat(seat, |seat| seat.start_points = 0);
        let name = self.setup.name(seat);
        let text = format!("{name} no longer needs the {points} points that brought them level");
        (points != 0).then(|| Warning::new(text))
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
