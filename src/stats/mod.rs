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
mod rating;
mod records;
mod results;
pub mod seating;
mod standings;
#[cfg(test)]
mod tests;
mod wrestling;

pub use analysis::{Analysis, Figures, Meetings, PlayerStats};
pub use awards::{Achievement, Award, Honour};
pub use bidding::{Bidding, Bids};
pub use evening::{BrokenRecord, Evening, Move, TitleEvening};
pub use period::Period;
pub use placings::{Placed, Placings};
pub use ranking::Criterion;
pub use records::{Feat, Record, Streak};
pub use results::{Finish, GameResult, Results};
pub use standings::{PROVISIONAL_BELOW, Sort, StandingsRow, StandingsTable};
pub use wrestling::{Bouts, Wrestling};

use crate::calendar::Date;

/// All that a season's report says.
pub struct Review {
    pub period: Period,
    /// Whether its last day has passed, so that it has a champion.
    pub is_over: bool,
    /// Of every title together, where there are several.
    pub overall: Option<StandingsTable>,
    pub titles: Vec<TitleReview>,
    /// `None` only where no game has a result.
    pub latest_evening: Option<Evening>,
    /// Of every game that has one, in playing order.
    pub results: Vec<Placings>,
}

/// What a report says about one title.
pub struct TitleReview {
    pub table: StandingsTable,
    /// The date of each game that counts, in order.
    pub dates: Vec<Date>,
    pub analysis: Analysis,
}

/// How one player did at one title in one season.
pub struct SeasonRow {
    pub period: Period,
    /// With that player's row alone.
    pub table: StandingsTable,
    /// How many had a place.
    pub field: usize,
}

/// `None` where there is nothing to divide by, so that no figure is ever NaN.
pub fn ratio(part: i64, whole: i64) -> Option<f64> {
    (whole != 0).then(|| part as f64 / whole as f64)
}
