//! Bests and streaks.

use crate::calendar::Date;
use crate::rules::{GameId, Name, Pad, RoundTally, Seat, Standing};
use crate::words::keywords;

/// Wins in a row among a player's own games.
#[derive(Debug, Clone, Copy, Default)]
pub struct Streak {
    pub current: i64,
    pub longest: i64,
}

impl Streak {
    pub fn add(&mut self, won: bool) {
        self.current = if won { self.current + 1 } else { 0 };
        self.longest = self.longest.max(self.current);
    }
}

keywords!(Feat, "a record" {
    BestRound = "best_round",
    BestGame = "best_game",
    WidestMargin = "widest_margin",
    BiggestComeback = "biggest_comeback",
    LongestStreak = "longest_streak",
});

#[derive(Debug, Clone)]
pub struct Record {
    pub value: i64,
    pub player: Name,
    pub game: GameId,
    pub date: Date,
    /// How many games have reached it, the first included.
    pub games: i64,
    /// What the record was before its day, if there was one.
    pub previous: Option<i64>,
    pub(super) latest_game: GameId,
}

impl Feat {
    /// How good `value` is as this feat: the greater, the better.
    pub fn merit(self, pad: &Pad, value: i64) -> i64 {
        match self {
            Self::BestRound | Self::BestGame => pad.setup().merit(value),
            Self::WidestMargin | Self::BiggestComeback | Self::LongestStreak => value,
        }
    }

    /// What a player achieved in one game, where the feat applies. `streak` includes it.
    pub fn measure(
        self,
        pad: &Pad,
        seat: &Seat,
        standing: &Standing,
        streak: Streak,
    ) -> Option<i64> {
        let won = standing.place == 1;
        match self {
            Self::BestRound => best_round(pad, seat),
            Self::BestGame => best_game(pad, seat, standing),
            Self::WidestMargin if won => winning_margin(pad, seat),
            Self::BiggestComeback if won => worst_deficit(pad, seat),
            Self::LongestStreak if won => Some(streak.current),
            Self::WidestMargin | Self::BiggestComeback | Self::LongestStreak => None,
        }
    }
}

fn best_round(pad: &Pad, seat: &Seat) -> Option<i64> {
    let rounds = pad.tally.rounds.iter();
    rounds
        .filter_map(|round| round.score_of(seat.id))
        .map(|own| own.score)
        .max_by_key(|&score| pad.setup().merit(score))
}

/// Where the lowest total wins, missing rounds would be the way to a record, so it is none.
fn best_game(pad: &Pad, seat: &Seat, standing: &Standing) -> Option<i64> {
    let missed_rounds = standing.rounds < pad.game.scored_rounds().len();
    let is_unfair = pad.setup().low_wins() && missed_rounds;
    (pad.has_points() && !is_unfair).then_some(standing.total - seat.start_points)
}

/// The lead over the best of those who stayed to the end.
fn winning_margin(pad: &Pad, winner: &Seat) -> Option<i64> {
    let runner_up = pad
        .players()
        .filter(|(rival, _)| rival.id != winner.id && !rival.left)
        .map(|(_, standing)| pad.setup().merit(standing.total))
        .max()?;
    let margin = pad.setup().merit(pad.total(winner.id)) - runner_up;
    (margin > 0).then_some(margin)
}

/// The furthest that the player was behind the leader after any of their rounds.
fn worst_deficit(pad: &Pad, seat: &Seat) -> Option<i64> {
    let deficit = |round: &RoundTally| {
        let own = pad.setup().merit(round.score_of(seat.id)?.total);
        let leader = round
            .scores
            .iter()
            .map(|score| pad.setup().merit(score.total))
            .max()?;
        Some(leader - own)
    };
    let worst = pad.tally.rounds.iter().filter_map(deficit).max()?;
    (worst > 0).then_some(worst)
}
