//! Where the lowest total wins, a missed round would be a gift. So whoever has missed one is
//! brought level with the worst total, by points that are worked out afresh after every change.

use super::{Game, Round, Seat, SeatId, Tally};
use crate::hint::{Warning, Warnings};

impl Seat {
    /// The starting points that the table gave.
    fn given_points(&self) -> i64 {
        self.start_points - self.level_points.unwrap_or(0)
    }

    /// What the table says stands, whatever is corrected later.
    pub fn give_points(&mut self, points: i64) {
        self.start_points = points;
        self.level_points = None;
    }

    pub fn keep_level(&mut self) {
        self.level_points.get_or_insert(0);
    }
}

impl Game {
    /// Levels whoever has missed a round and has no starting points.
    pub fn level_latecomers(&mut self) -> Warnings {
        self.level_also(|game, seat| seat.start_points == 0 && game.gifts(seat.id) > 0)
    }

    /// Levels whoever is kept level, and whoever has a gift that they did not have `before`.
    pub(super) fn follow_levelling(&mut self, before: &Self) -> Warnings {
        self.level_also(|game, seat| {
            // Joining and `set --points` say for themselves what a player starts with, and that
            // holds for a round that is put in before they came.
            let is_unchanged = before.setup.seat(seat.id) == Some(seat);
            let has_same_rounds = game.rounds.len() == before.rounds.len();
            is_unchanged && has_same_rounds && game.gifts(seat.id) > before.gifts(seat.id)
        })
    }

    /// How many rounds a player has missed, where that is to their gain.
    pub(super) fn gifts(&self, seat: SeatId) -> usize {
        let is_gift = |round: &&Round| self.setup.low_wins() && !round.seats().contains(&seat);
        self.rounds.iter().filter(is_gift).count()
    }

    fn level_also(&mut self, is_due: impl Fn(&Self, &Seat) -> bool) -> Warnings {
        for at in 0..self.setup.seats.len() {
            if is_due(self, &self.setup.seats[at]) {
                self.setup.seats[at].keep_level();
            }
        }
        let (due, mut remarks) = (self.points_to_level(), Warnings::new());
        for (seat, points) in self.setup.seats.iter_mut().zip(due) {
            let Some(was) = seat.level_points.filter(|&was| was != points) else {
                continue;
            };
            seat.start_points = seat.given_points() + points;
            seat.level_points = Some(points);
            let name = &seat.name;
            let level = "level with the worst total";
            remarks.push(Warning::new(match (was, points) {
                (0, _) => format!("{name} is brought {level}, by {points} points"),
                (_, 0) => {
                    format!("{name} no longer needs the {was} points that brought them level")
                }
                _ => format!("{name} is kept {level}, by {points} points in place of {was}"),
            }));
        }
        remarks
    }

    /// For each seat, what it takes to be level with the worst each time that they came to the
    /// table. Whoever was worse than that by their own points stays so.
    fn points_to_level(&self) -> Vec<i64> {
        let seats = &self.setup.seats;
        let mut due = vec![0; seats.len()];
        if !self.setup.low_wins() {
            return due;
        }
        // A newcomer has none, and so takes even a worst total that is below 0.
        let at_start = |seat: &Seat| Some(seat.given_points()).filter(|&points| points != 0);
        let mut totals = Vec::from_iter(seats.iter().map(at_start));
        let playing = Vec::from_iter(self.setup.playing().map(|seat| seat.id));
        for (index, tally) in Tally::of(self).rounds.iter().enumerate() {
            let played = self.rounds[index].seats();
            let next = self
                .rounds
                .get(index + 1)
                .map_or(playing.clone(), Round::seats);
            let (mut worst, mut comers) = (None, Vec::new());
            for (at, seat) in seats.iter().enumerate() {
                if let Some(scored) = tally.score_of(seat.id) {
                    *totals[at].get_or_insert(0) += scored.score;
                }
                match (played.contains(&seat.id), next.contains(&seat.id)) {
                    (true, true) => worst = worst.max(totals[at].or(Some(0))),
                    (false, true) if seat.level_points.is_some() => comers.push(at),
                    _ => {}
                }
            }
            for at in comers {
                let level = totals[at].max(worst);
                due[at] += level.unwrap_or(0) - totals[at].unwrap_or(0);
                totals[at] = level;
            }
        }
        due
    }
}
