//! The long layout: a row for each entry, with its player in a column.

use super::header::Header;
use super::{Group, Holds, Layout, Parts, Shape, contents, pairs};
use crate::error::Result;
use crate::sheets::read::cells;
use crate::sheets::read::fields::{Columns, Field, names_a_place};
use crate::words::Keyword;

/// A table of bids or piles.
pub fn read_plays(header: &Header<'_>) -> Result<Option<Layout>> {
    let mut columns = columns_of(header);
    if !columns.has(Field::Bid) && columns.has(Field::Specialty) {
        columns.reassign(Field::Cards, Field::Pile);
    }
    if !columns.has(Field::Bid) && !columns.has(Field::Pile) {
        return Ok(None);
    }
    let Some(player) = columns.of(Field::Player) else {
        return Ok(None);
    };
    if header.twin_of(Field::Player, player).is_some()
        && let Some(pairs) = pairs::read(header)?
    {
        return Ok(Some(pairs));
    }
    // A sheet with our `kind` column may have plays in some games and scores in others.
    let is_mixed = columns.has(Field::Kind) && columns.has(Field::Score);
    if !is_mixed && contents::scores_stand_in(header, &columns) {
        return Ok(None);
    }
    if columns.has(Field::DealerAssumed) {
        return Ok(Some(Layout::new(
            Shape::Long,
            Holds::Plays,
            header,
            parts_of(columns),
        )));
    }
    for field in [
        Field::Player,
        Field::Bid,
        Field::Cards,
        Field::Won,
        Field::Pile,
    ] {
        if let Some(column) = columns.of(field) {
            header.require_no_rival(field, column)?;
        }
    }
    let parts = parts_of(columns);
    contents::require_whole_bids(header, &parts.groups)?;
    Ok(Some(Layout::new(Shape::Long, Holds::Plays, header, parts)))
}

/// A table of plain numbers.
pub fn read_figures(header: &Header<'_>) -> Result<Option<Layout>> {
    let mut columns = columns_of(header);
    let mut are_places = false;
    for field in [Field::Score, Field::Total] {
        if !columns.of(field).is_some_and(|at| header.holds_numbers(at)) {
            columns.remove(field);
        }
    }
    if !columns.has(Field::Score) && !columns.has(Field::Total) {
        let has_places = |&column: &usize| {
            let is_named = header.field(column) == Some(Field::Place)
                || (header.is_unknown(column) && names_a_place(&header.texts[column]));
            is_named && header.mostly(column, |text| cells::round_number(text).is_ok())
        };
        if let Some(column) = header.columns().find(has_places) {
            columns.remove(Field::Place);
            columns.set(Field::Score, column);
            are_places = true;
        }
    }
    let figures = [Field::Score, Field::Total]
        .into_iter()
        .find_map(|field| Some((field, columns.of(field)?)));
    let (Some(player), Some((field, column))) = (columns.of(Field::Player), figures) else {
        return Ok(None);
    };
    if !header.holds_names(player) {
        return Ok(None);
    }
    header.require_no_rival(Field::Player, player)?;
    header.require_no_rival(field, column)?;
    require_one_result(header, &columns)?;
    contents::keep_only_figures(&mut columns);
    contents::settle_round_column(header, &mut columns);
    let parts = parts_of(columns);
    Ok(Some(Layout {
        are_places,
        ..Layout::new(Shape::Long, Holds::Figures, header, parts)
    }))
}

fn columns_of(header: &Header<'_>) -> Columns {
    let mut columns = header.choose_columns(|_| true);
    let find = |field: Field| {
        let is_it = |&at: &usize| header.texts[at].eq_ignore_ascii_case(field.word());
        header
            .columns()
            .find(is_it)
            .filter(|&at| !header.is_set_aside(at))
    };
    // No other program has this column.
    if find(Field::DealerAssumed).is_some() {
        for &field in Field::ALL.iter().filter(|field| field.is_only_ours()) {
            if let Some(column) = find(field) {
                columns.set(field, column);
            }
        }
    }
    columns
}

fn parts_of(columns: Columns) -> Parts {
    let group = Group {
        columns: columns.clone(),
        ..Group::default()
    };
    Parts {
        shared: columns,
        groups: vec![group],
    }
}

/// With no rounds, a `Total` beside `Points` is harmless if it only adds them up over a season.
/// Otherwise either could be the game's result.
fn require_one_result(header: &Header<'_>, columns: &Columns) -> Result<()> {
    let (Some(score), Some(total)) = (columns.of(Field::Score), columns.of(Field::Total)) else {
        return Ok(());
    };
    if columns.has(Field::Round) || header.is_chosen(score) || header.is_chosen(total) {
        return Ok(());
    }
    let start_alike = header.values(score).next() == header.values(total).next();
    if start_alike {
        return Ok(());
    }
    Err(header.could_each_be(Field::Score, score, total))
}
