//! Standings, ratings and records as plain values. Nothing here reads or draws.
//! Games must arrive in playing order, which streaks and ratings depend on.

mod analysis;
mod awards;
mod bidding;
mod evening;
mod exact;
mod period;
mod placings;
mod ranking;
mod records;
mod standings;
mod wrestling;

pub use analysis::{Analysis, Figures, PlayerStats};
pub use awards::{Award, Honour, Mark};
pub use bidding::{Bidding, Bids};
pub use evening::{BrokenRecord, Evening, Move, TitleNews};
pub use period::Period;
pub use placings::{Placed, Placings};
pub use records::{Feat, Record, Streak};
pub use standings::{
    Contender, Finish, GameResult, PROVISIONAL_BELOW, Results, Sort, StandingsRow, Table,
};
pub use wrestling::{Bouts, Wrestling};

use crate::calendar::Date;
use crate::rules::Pad;

/// All that a season's report says about one kind of game.
pub struct Chapter {
    pub table: Table,
    /// The date of each game that counts, in order.
    pub dates: Vec<Date>,
    pub analysis: Analysis,
    /// The latest few games, oldest first.
    pub recent: Vec<Pad>,
}

/// `None` where there is nothing to divide by, so that no figure is ever NaN.
pub fn ratio(part: i64, whole: i64) -> Option<f64> {
    (whole != 0).then(|| part as f64 / whole as f64)
}
