//! Figures as text. Halves round away from zero, as on paper, and a figure of nothing is a dash.

use crate::calendar::Date;
use crate::stats::ratio;

pub const NO_FIGURE: &str = "–";

pub fn percent(part: i64, whole: i64) -> String {
    ratio(part, whole).map_or(NO_FIGURE.to_owned(), share)
}

/// A share from 0 to 1, as a percentage.
pub fn share(share: f64) -> String {
    format!("{:.0}%", (share * 100.0).round())
}

/// With up to two decimals, where a tie has left a fraction. Empty without place points.
pub fn league_points(points: Option<f64>) -> String {
    let rounded = points.map(|points| (points * 100.0).round() / 100.0);
    rounded.map(|points| points.to_string()).unwrap_or_default()
}

/// `14 March 2026`
pub fn long_date(date: Date) -> String {
    format!("{} {}", date.day(), month_and_year(date))
}

/// `March 2026`
pub fn month_and_year(date: Date) -> String {
    #[rustfmt::skip]
    const MONTHS: [&str; 12] = [
        "January", "February", "March", "April", "May", "June",
        "July", "August", "September", "October", "November", "December",
    ];
    format!("{} {}", MONTHS[date.month() as usize - 1], date.year())
}

/// To one decimal place.
pub fn decimal(value: Option<f64>) -> String {
    match value {
        // Adding zero turns -0.0 into 0.0.
        Some(value) => format!("{:.1}", (value * 10.0).round() / 10.0 + 0.0),
        None => NO_FIGURE.to_owned(),
    }
}
