//! Figures as text. Halves round away from zero, as on paper, and a figure of nothing is a dash.

use crate::stats::ratio;

pub const NO_FIGURE: &str = "–";

pub fn percent(part: i64, whole: i64) -> String {
    match ratio(part, whole) {
        Some(share) => format!("{:.0}%", (share * 100.0).round()),
        None => NO_FIGURE.to_owned(),
    }
}

/// To one decimal place.
pub fn decimal(value: Option<f64>) -> String {
    match value {
        // Adding zero turns -0.0 into 0.0.
        Some(value) => format!("{:.1}", (value * 10.0).round() / 10.0 + 0.0),
        None => NO_FIGURE.to_owned(),
    }
}
