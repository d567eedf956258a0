//! Across the top of a table of plain numbers, any column of numbers looks like a player's.
//! These are the ones that are not.

use super::column::Column;
use super::header::Header;
use super::{Group, Layout};
use crate::rules::name;
use crate::sheets::read::fields::{Field, is_not_a_player};
use crate::sheets::read::{Row, cells, labels};

/// Takes out of `layout` the groups that are no players. Returns whether any could be.
pub fn narrow(header: &Header<'_>, layout: &mut Layout) -> bool {
    let mut end = header.columns.len();
    if let Some(list) = header.named(Field::Player).find(|own| own.holds_names()) {
        // Beyond an empty column it may be the standings, and the table ends before it.
        let is_empty = |own: &Column<'_>| own.text.is_empty() && own.values.is_empty();
        match header.columns[..list.index].iter().rposition(is_empty) {
            Some(gap @ 1..) => end = gap,
            _ => return false,
        }
    }
    layout.groups.retain(|group| {
        let columns = || group.columns.indices().map(|at| &header.columns[at]);
        let is_vouched_for = columns().any(|own| header.is_vouched_for(own));
        columns().any(|own| own.index < end) && (is_vouched_for || !is_not_a_player(group.name()))
    });
    find_unnamed_columns(header, layout);
    for group in &mut layout.groups {
        if has_unnamed_totals(header, group) == Some(true) {
            group.columns.reassign(Field::Won, Field::Total);
        }
    }
    !has_a_row_a_player(header, layout)
}

fn own_columns<'h>(header: &'h Header<'_>, layout: &Layout) -> Vec<&'h Column<'h>> {
    let own = |group: &Group| header.get(&group.columns, Field::Bid);
    layout.groups.iter().filter_map(own).collect()
}

/// Before the players there may be dates under no header, or a count under a word we do not know.
fn find_unnamed_columns(header: &Header<'_>, layout: &mut Layout) {
    let mut with_numbers = own_columns(header, layout);
    with_numbers.retain(|column| column.holds_numbers());
    let Some(first) = with_numbers.first() else {
        return;
    };
    let Layout { shared, groups, .. } = layout;
    let is_unnumbered = !shared.has_any(&[Field::Round, Field::Game]);
    // On two dates, 1 and 2 may well be totals.
    let least = if shared.has(Field::Date) { 3 } else { 2 };
    let stands_apart = shared.indices().any(|column| column > first.index);
    let is_counter = first.counts_up(least) && !header.is_vouched_for(first);
    if is_counter && with_numbers.len() > 2 && (is_unnumbered || stands_apart) {
        groups.retain(|own| own.columns.of(Field::Bid) != Some(first.index));
        if is_unnumbered {
            shared.set(Field::Round, first.index);
        }
    }
    let before = &header.columns[..first.index];
    for column in before.iter().filter(|own| own.text.is_empty()) {
        if column.holds_dates() {
            shared.offer(Field::Date, column.index);
        } else if column.mostly(|text| labels::is_numbered(text, Field::Game)) {
            shared.offer(Field::Game, column.index);
        } else if column.holds_ordinals() {
            shared.offer(Field::Round, column.index);
        }
    }
}

/// Under a name that spans two columns, the second is a running total if it starts as the first.
fn has_unnamed_totals(header: &Header<'_>, group: &Group) -> Option<bool> {
    let own = header.get(&group.columns, Field::Bid)?;
    let next = header.get(&group.columns, Field::Won)?;
    let mut sum: i64 = 0;
    let mut runs_alongside = next.text.is_empty();
    for (score, total) in own.cells.iter().zip(&next.cells).take(3) {
        sum = sum.checked_add(cells::number(score)?)?;
        runs_alongside &= cells::number(total) == Some(sum);
    }
    Some(runs_alongside)
}

/// A long table whose headers we do not know: its names change while its date and round do not.
fn has_a_row_a_player(header: &Header<'_>, layout: &Layout) -> bool {
    let dates = header.columns.iter().filter(|own| own.holds_dates());
    let mut labels = Vec::from_iter(dates.map(|own| own.index));
    let counters = [Field::Round, Field::Game, Field::Table];
    labels.extend(counters.iter().filter_map(|&own| layout.shared.of(own)));
    // A column of winners has the names that head the others.
    let keys = Vec::from_iter(header.open().map(|own| name::key(&own.text)));
    let is_header = |text: &str| keys.contains(&name::key(text));
    let names_players = |text: &str| name::partners_in(text).into_iter().all(is_header);
    let own = own_columns(header, layout);
    let last_numbers = own.iter().rposition(|column| column.holds_numbers());
    own[..last_numbers.unwrap_or(0)].iter().any(|column| {
        let at = column.index;
        let changes = |rows: &[&Row]| rows.iter().any(|row| row.cell(at) != rows[0].cell(at));
        let is_names = column.holds_names() && !column.holds_numbers();
        is_names && !column.mostly(names_players) && header.runs(&labels).any(changes)
    })
}
