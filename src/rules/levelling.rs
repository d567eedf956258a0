//! Where the lowest total wins, a missed round would be a gift. So whoever has missed one is
//! brought level with the worst total, by points that are worked out afresh after every change.

use super::{Game, Round, Seat, SeatId, Tally};
use crate::hint::{Warning, Warnings};

impl Seat {
    /// The starting points that the table gave.
    fn given_points(&self) -> i64 {
        self.start_points - self.level_points.unwrap_or(0)
    }

    /// Whether points stand in for all that they missed, by the table's word or by levelling.
    pub(super) fn has_made_up(&self) -> bool {
        let is_level = self.level_points.is_some() && self.settled_absences == 0;
        !self.left && (is_level || self.given_points() > 0)
    }

    /// What the table says stands, whatever is corrected later.
    pub fn give_points(&mut self, points: i64) {
        self.start_points = points;
        self.level_points = None;
        self.settled_absences = 0;
    }

    pub fn keep_level(&mut self) {
        self.level_points.get_or_insert(0);
    }
}

/// One player, as the game is gone through round by round.
struct Progress<'a> {
    seat: &'a Seat,
    /// `None` for a newcomer, who so takes even a worst total that is below 0.
    total: Option<i64>,
    /// How much of the total has brought them level.
    level_points: i64,
    /// How often they have come to the table after missing a round.
    absences: u32,
}

impl<'a> Progress<'a> {
    fn at_start(seat: &'a Seat) -> Self {
        Self {
            seat,
            total: Some(seat.given_points()).filter(|&points| points != 0),
            level_points: 0,
            absences: 0,
        }
    }

    fn total(&self) -> i64 {
        self.total.unwrap_or(0)
    }

    /// Whoever is worse than that by their own points stays so.
    fn bring_level(&mut self, worst: i64) {
        self.absences += 1;
        if self.absences <= self.seat.settled_absences {
            return;
        }
        let level = self.total.map_or(worst, |own| own.max(worst));
        self.level_points += level - self.total();
        self.total = Some(level);
    }
}

impl Game {
    /// Whether a player has gained by missing a round, and has no starting points for it.
    pub fn is_latecomer(&self, seat: &Seat) -> bool {
        seat.start_points == 0 && self.gifts(seat.id) > 0
    }

    pub fn level_latecomers(&mut self) -> Warnings {
        self.keep_level_if(Self::is_latecomer);
        self.level_afresh()
    }

    /// Levels whoever is kept level, and whoever has a gift that they did not have `before`.
    pub(super) fn follow_levelling(&mut self, before: &Self) -> Warnings {
        self.keep_level_if(|game, seat| {
            // Joining and `set --points` say for themselves what a player starts with, and that
            // holds for a round that is put in before they came.
            let is_unchanged = before.setup.seat(seat.id) == Some(seat);
            let has_same_rounds = game.rounds.len() == before.rounds.len();
            let has_missed_more = game.gifts(seat.id) > before.gifts(seat.id);
            // Someone who has left may be put into a later round by a correction.
            let is_back = seat.left && game.absences(seat.id) > before.absences(seat.id);
            is_unchanged && has_same_rounds && (has_missed_more || is_back)
        });
        self.carry_over_what_was_settled(before);
        self.level_afresh()
    }

    fn carry_over_what_was_settled(&mut self, before: &Self) {
        for seat in &mut self.setup.seats {
            // Other points, as from a sheet that is imported again, replace what was settled.
            if seat.level_points.is_some()
                && let Some(was) = before.setup.seat(seat.id)
                && was.start_points == seat.start_points
            {
                seat.settled_absences = before.settled_absences(was);
            }
        }
    }

    /// How many rounds a player has missed, where that is to their gain.
    pub fn gifts(&self, seat: SeatId) -> usize {
        let is_gift = |round: &&Round| self.setup.low_wins() && !round.seats().contains(&seat);
        self.rounds.iter().filter(is_gift).count()
    }

    /// Until a player is kept level, the table has had its say on each of their absences: by the
    /// points that it gave, or where the lowest wins by giving none.
    fn settled_absences(&self, seat: &Seat) -> u32 {
        let has_had_a_say = self.setup.low_wins() || seat.start_points != 0;
        if seat.level_points.is_some() || !has_had_a_say {
            return seat.settled_absences;
        }
        self.absences(seat.id)
    }

    /// How often a player has come to the table after missing a round.
    fn absences(&self, seat: SeatId) -> u32 {
        let is_last_missed = |&(index, round): &(usize, &Round)| {
            !round.seats().contains(&seat) && self.seats_after(index).contains(&seat)
        };
        let rounds = self.rounds.iter().enumerate();
        rounds.filter(is_last_missed).count() as u32
    }

    fn keep_level_if(&mut self, is_due: impl Fn(&Self, &Seat) -> bool) {
        for at in 0..self.setup.seats.len() {
            if is_due(self, &self.setup.seats[at]) {
                self.setup.seats[at].keep_level();
            }
        }
    }

    /// Gives those who are kept level the points that they now need, and tells of each change.
    fn level_afresh(&mut self) -> Warnings {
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
    /// table.
    fn points_to_level(&self) -> Vec<i64> {
        let seats = &self.setup.seats;
        let is_kept_level = |seat: &Seat| seat.level_points.is_some();
        if !self.setup.low_wins() || !seats.iter().any(is_kept_level) {
            return vec![0; seats.len()];
        }
        let mut players = Vec::from_iter(seats.iter().map(Progress::at_start));
        for (index, tally) in Tally::of(self).rounds.iter().enumerate() {
            for player in &mut players {
                if let Some(scored) = tally.score_of(player.seat.id) {
                    player.total = Some(player.total() + scored.score);
                }
            }
            let (played, next) = (self.rounds[index].seats(), self.seats_after(index));
            let (stayers, comers): (Vec<_>, Vec<_>) = players
                .iter_mut()
                .filter(|player| next.contains(&player.seat.id))
                .partition(|player| played.contains(&player.seat.id));
            let Some(worst) = stayers.iter().map(|player| player.total()).max() else {
                continue;
            };
            for comer in comers.into_iter().filter(|it| is_kept_level(it.seat)) {
                comer.bring_level(worst);
            }
        }
        players.iter().map(|player| player.level_points).collect()
    }

    /// Who plays the round after the one at `index`, or will.
    fn seats_after(&self, index: usize) -> Vec<SeatId> {
        match self.rounds.get(index + 1) {
            Some(round) => round.seats(),
            None => self.setup.playing().map(|seat| seat.id).collect(),
        }
    }
}
