//! Bests and streaks.

use crate::calendar::Date;
use crate::rules::{GameId, Name, Pad, Seat, Standing};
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
}

impl Feat {
    /// What a player achieved in one game, where the feat applies. `streak` includes it.
    pub fn measure(
        self,
        pad: &Pad,
        seat: &Seat,
        standing: &Standing,
        streak: Streak,
    ) -> Option<i64> {
        let own_lines = || {
            pad.tally
                .rounds
                .iter()
                .filter_map(|round| Some((round, round.score_of(seat.id)?)))
        };
        let won = standing.place == 1;
        match self {
            Self::BestRound => own_lines().map(|(_, line)| line.score).max(),
            Self::BestGame => Some(standing.total - seat.start_points),
            Self::WidestMargin if won => {
                let rivals = pad
                    .players()
                    .filter(|(rival, _)| rival.id != seat.id && !rival.left);
                rivals
                    .map(|(_, rival)| standing.total - rival.total)
                    .min()
                    .filter(|&margin| margin > 0)
            }
            Self::BiggestComeback if won => {
                let deficits = own_lines().flat_map(|(round, own)| {
                    round.scores.iter().map(move |line| line.total - own.total)
                });
                deficits.max().filter(|&deficit| deficit > 0)
            }
            Self::LongestStreak if won => Some(streak.current),
            _ => None,
        }
    }
}
