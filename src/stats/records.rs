//! Bests and streaks.

use crate::calendar::Date;
use crate::rules::{GameId, LoadedGame, Name, RoundTally, Seat, Standing};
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
    /// Their side, where partners set it together.
    pub holder: String,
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
    pub fn merit(self, game: &LoadedGame, value: i64) -> i64 {
        match self {
            Self::BestRound | Self::BestGame => game.setup().merit(value),
            Self::WidestMargin | Self::BiggestComeback | Self::LongestStreak => value,
        }
    }

    /// What a player achieved in one game, where the feat applies. `streak` includes it.
    pub fn measure(
        self,
        game: &LoadedGame,
        seat: &Seat,
        standing: &Standing,
        streak: Streak,
    ) -> Option<i64> {
        let won = standing.place == 1;
        match self {
            Self::BestRound => best_round(game, seat),
            Self::BestGame => best_game(game, seat, standing),
            Self::WidestMargin if won => winning_margin(game, seat),
            Self::BiggestComeback if won => worst_deficit(game, seat),
            Self::LongestStreak if won => Some(streak.current),
            Self::WidestMargin | Self::BiggestComeback | Self::LongestStreak => None,
        }
    }
}

fn best_round(game: &LoadedGame, seat: &Seat) -> Option<i64> {
    let rounds = game.tally.rounds.iter();
    rounds
        .filter_map(|round| round.score_of(seat.id))
        .map(|own| own.score)
        .max_by_key(|&score| game.setup().merit(score))
}

/// Where the lowest total wins, missing rounds would be the way to a record, so it is none.
fn best_game(game: &LoadedGame, seat: &Seat, standing: &Standing) -> Option<i64> {
    let missed_rounds = standing.rounds < game.record.scored_rounds().len();
    let is_unfair = game.setup().low_wins() && missed_rounds;
    (game.record.has_points() && !is_unfair).then_some(standing.total - seat.start_points)
}

/// The lead over the best of those who stayed to the end.
fn winning_margin(game: &LoadedGame, winner: &Seat) -> Option<i64> {
    let runner_up = game
        .players()
        .filter(|(rival, _)| !rival.is_with(winner) && !rival.left)
        .map(|(_, standing)| game.setup().merit(standing.total))
        .max()?;
    let margin = game.setup().merit(game.total(winner.id)) - runner_up;
    (margin > 0).then_some(margin)
}

/// The furthest that the player was behind the leader after any of their rounds.
fn worst_deficit(game: &LoadedGame, seat: &Seat) -> Option<i64> {
    let deficit = |round: &RoundTally| {
        let own = game.setup().merit(round.score_of(seat.id)?.total);
        let leader = round
            .scores
            .iter()
            .map(|score| game.setup().merit(score.total))
            .max()?;
        Some(leader - own)
    };
    let worst = game.tally.rounds.iter().filter_map(deficit).max()?;
    (worst > 0).then_some(worst)
}
