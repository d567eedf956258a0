//! Across the top of a table of plain numbers, any column of numbers looks like a player's.
//! These are the ones that are not.

use super::header::Header;
use super::{Group, Parts, evidence};
use crate::sheets::read::fields::{Columns, Field};
use crate::sheets::read::grid::Row;
use crate::sheets::read::{cells, dates};

/// A long table whose headers we do not know: its names change while its date and round do not.
pub fn has_a_row_a_player(header: &Header<'_>, parts: &Parts) -> bool {
    let is_dates = |&column: &usize| header.mostly(column, dates::is_nothing_but_a_date);
    let labels = [Field::Round, Field::Game, Field::Table].map(|field| parts.shared.of(field));
    let places: Vec<usize> = header
        .columns()
        .filter(is_dates)
        .chain(labels.into_iter().flatten())
        .collect();
    let is_same_place = |[row, next]: &[&Row; 2]| {
        places
            .iter()
            .all(|&at| next.cell(at).is_empty() || next.cell(at) == row.cell(at))
    };
    let own_columns = parts
        .groups
        .iter()
        .filter_map(|group| group.columns.of(Field::Bid));
    let own_columns: Vec<usize> = own_columns.collect();
    let last_numbers = own_columns
        .iter()
        .rfind(|&&column| header.holds_numbers(column));
    let is_names = |column: &&usize| Some(*column) < last_numbers && header.holds_names(**column);
    own_columns.iter().filter(is_names).any(|&column| {
        let mut pairs = header
            .sample
            .array_windows()
            .filter(|pair| is_same_place(pair));
        !header.holds_numbers(column)
            && !evidence::names_the_players(header, column)
            && pairs.any(|[row, next]| row.cell(column) != next.cell(column))
    })
}

/// Before the players there may be dates under no header, or a count under a word we do not know.
pub fn find_unnamed_columns(header: &Header<'_>, parts: &mut Parts) {
    let own_column = |group: &Group| group.columns.of(Field::Bid);
    let has_numbers = |&column: &usize| header.holds_numbers(column);
    let mut with_numbers = parts
        .groups
        .iter()
        .filter_map(own_column)
        .filter(has_numbers);
    let Some(first_player) = with_numbers.next() else {
        return;
    };
    let leaves_two = with_numbers.count() >= 2;
    let is_unnumbered = !parts.shared.has(Field::Round) && !parts.shared.has(Field::Game);
    // On two dates, 1 and 2 may well be totals.
    let least = if parts.shared.has(Field::Date) { 3 } else { 2 };
    let stands_apart = parts.shared.iter().any(|(_, column)| column > first_player);
    let is_counter = evidence::counts_up(header, first_player, least)
        && !evidence::is_vouched_for(header, first_player);
    if is_counter && leaves_two && (is_unnumbered || stands_apart) {
        parts
            .groups
            .retain(|own| own_column(own) != Some(first_player));
        if is_unnumbered {
            parts.shared.set(Field::Round, first_player);
        }
    }
    for column in (0..first_player).filter(|&column| header.texts[column].is_empty()) {
        let field = if header.mostly(column, dates::is_nothing_but_a_date) {
            Field::Date
        } else if header.mostly(column, |text| cells::is_numbered(text, Field::Game)) {
            Field::Game
        } else if header.mostly(column, |text| cells::round_number(text).is_ok()) {
            Field::Round
        } else {
            continue;
        };
        if !parts.shared.has(field) {
            parts.shared.set(field, column);
        }
    }
}

/// Under a name that spans two columns, the second is a running total if it starts as the first.
pub fn take_unnamed_totals(header: &Header<'_>, columns: &mut Columns) {
    let (Some(own), Some(next)) = (columns.of(Field::Bid), columns.of(Field::Won)) else {
        return;
    };
    let mut sum = Some(0_i64);
    let mut runs_alongside = header.texts[next].is_empty();
    for row in header.sample.iter().take(3) {
        let score = cells::number(row.cell(own));
        sum = sum
            .zip(score)
            .and_then(|(sum, score)| sum.checked_add(score));
        runs_alongside &= sum.is_some() && cells::number(row.cell(next)) == sum;
    }
    if runs_alongside {
        columns.reassign(Field::Won, Field::Total);
    }
}
