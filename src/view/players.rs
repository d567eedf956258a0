//! Lists of players in a sentence.

use std::fmt::Display;

use crate::rules::{OpenRound, Part, SeatId, Setup};
use crate::words::series;

/// `Ana, Ben and Cy`
pub fn names(setup: &Setup, seats: impl IntoIterator<Item = SeatId>) -> String {
    series(seats.into_iter().map(|seat| setup.name(seat)), "and")
}

/// `Ana 3, Ben 2`, for those who have a value, if anyone has.
pub fn list_each<T: Display>(
    setup: &Setup,
    round: &OpenRound,
    value: impl Fn(&Part) -> Option<T>,
) -> Option<String> {
    let item = |part: &Part| Some(format!("{} {}", setup.name(part.seat), value(part)?));
    let items: Vec<String> = round.parts.iter().filter_map(item).collect();
    (!items.is_empty()).then(|| items.join(", "))
}
