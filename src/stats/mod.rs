//! Standings, ratings and records as plain values. Nothing here reads or draws.
//! Games must arrive in playing order, which streaks and ratings depend on.

mod analysis;
mod bidding;
mod period;
mod records;
mod standings;
mod wrestling;

pub use analysis::{Analysis, Figures, Meetings, PlayerStats};
pub use bidding::{Bidding, Bids};
pub use period::Period;
pub use records::{Feat, Record, Streak};
pub use standings::{Finish, GameResult, PROVISIONAL_BELOW, Results, Sort, StandingsRow};
pub use wrestling::{Bouts, Wrestling};

/// `None` where there is nothing to divide by, so that no figure is ever NaN.
pub fn ratio(part: i64, whole: i64) -> Option<f64> {
    (whole != 0).then(|| part as f64 / whole as f64)
}
