//! Lists of players in a sentence.

use std::fmt::Display;

use crate::rules::{Name, OpenRound, Part, SeatId, Setup};
use crate::view::names::cut_apart;
use crate::words::{count, series};

/// `Ana, Ben and Cy`
pub fn names(setup: &Setup, seats: impl IntoIterator<Item = SeatId>) -> String {
    series(seats.into_iter().map(|seat| setup.side_name(seat)), "and")
}

/// `Ana 3, Ben 2`, for those who have a value, if anyone has.
pub fn list_each<T: Display>(
    round: &OpenRound,
    value: impl Fn(&Part) -> Option<T>,
) -> Option<String> {
    let item = |part: &Part| Some(format!("{} {}", part.name, value(part)?));
    let items: Vec<String> = round.parts.iter().filter_map(item).collect();
    (!items.is_empty()).then(|| items.join(", "))
}

/// `Ana and Ben`, or the first few of a crowd and how many more.
pub fn some_names<'a>(names: impl IntoIterator<Item = &'a Name>) -> String {
    const MOST_NAMED: usize = 8;
    let mut names: Vec<String> = names.into_iter().map(Name::to_string).collect();
    if names.len() > MOST_NAMED {
        let rest = names.split_off(MOST_NAMED - 1);
        names.push(count(rest.len(), "other"));
    }
    series(names, "and")
}

/// The name of a player's side within `room`, and unlike any other side's.
pub fn short_name(setup: &Setup, seat: SeatId, room: usize) -> String {
    let sides = Vec::from_iter(setup.sides().map(|side| setup.side_name(side.id)));
    cut_apart(&sides, room).swap_remove(setup.side_index(seat).unwrap_or(0))
}
