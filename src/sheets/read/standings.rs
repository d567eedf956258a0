//! Tells a club's standings from a game's result. Both are names with points, and reading the
//! one as the other would add a game that nobody played.

use super::fields::{Field, mentions};
use super::grid::Row;
use super::layout::Layout;

const TITLES: &str = "standings standing ranking rankings leaderboard summary statistics stats \
    overview overall tabelle rangliste gesamtwertung classement clasificación classifica";
const COLUMNS: &str = "games played wins losses average avg rating streak spiele siege";

/// Whether a title, or a tab's name, announces standings.
pub fn is_title(text: &str) -> bool {
    mentions(text, TITLES)
}

/// Whether a row could head standings, though no layout fits it.
pub fn is_header(row: &Row) -> bool {
    let has = |field: Field| row.values().any(|text| Field::named(text) == Some(field));
    has(Field::Player) && !has(Field::Bid) && row.values().any(|text| mentions(text, COLUMNS))
}

/// Whether the table has columns that only several games can fill.
pub fn has_their_columns(layout: &Layout) -> bool {
    let is_theirs = |at: usize| mentions(layout.header(at), COLUMNS) && layout.is_open(at);
    let is_list = layout.is_bare_list() && layout.shared.has(Field::Player);
    is_list && (0..layout.headers.len()).any(is_theirs)
}
