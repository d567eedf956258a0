//! Rulings that follow from a change to a game, whichever change it was.

use super::{Game, Tally};
use crate::hint::{Warning, Warnings};

impl Game {
    /// Applies those rulings to a game that has just been changed from `before`.
    pub fn follow_rulings(&mut self, before: &Self) -> Warnings {
        let mut remarks = self.follow_levelling(before);
        remarks.extend(self.lapse_tie_breaks(before));
        remarks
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
