//! The long layout: a row for each entry, with its player in a column.

use super::column::Column;
use super::header::{Header, could_each_be};
use super::{Group, Holds, Layout, Shape, contents, pairs};
use crate::error::Result;
use crate::rules::Kind;
use crate::sheets::read::fields::{Columns, Field, names_a_place};
use crate::words::Keyword;

/// A table of bids or piles.
pub fn read_plays(header: &Header<'_>) -> Result<Option<Layout>> {
    let mut columns = columns_of(header);
    if !columns.has(Field::Bid) && columns.has(Field::Specialty) {
        columns.reassign(Field::Cards, Field::Pile);
    }
    if !columns.has(Field::Player) || !columns.has_any(&[Field::Bid, Field::Pile]) {
        return Ok(None);
    }
    if header.twin(&columns, Field::Player).is_some()
        && let Some(pairs) = pairs::read(header)?
    {
        return Ok(Some(pairs));
    }
    // A sheet with our `kind` column may have plays in some games and scores in others.
    let is_mixed = columns.has(Field::Kind) && columns.has(Field::Score);
    if !is_mixed && header.scores_stand_in(&columns) {
        return Ok(None);
    }
    let mut layout = layout_of(header, columns);
    if layout.facts().is_our_export {
        layout.holds = Holds::Plays;
        return Ok(Some(layout));
    }
    header.require_no_rival(&layout.shared, Field::Player)?;
    for field in [Field::Bid, Field::Cards, Field::Won, Field::Pile] {
        header.require_no_rival(&layout.shared, field)?;
    }
    contents::of_plays(header, layout, Kind::Blocks)
}

/// A table of plain numbers.
pub fn read_figures(header: &Header<'_>) -> Result<Option<Layout>> {
    let mut columns = columns_of(header);
    let player = header.get(&columns, Field::Player);
    if !player.is_some_and(Column::holds_names) {
        return Ok(None);
    }
    for field in [Field::Score, Field::Total] {
        if !header.has_numbers(&columns, field) {
            columns.remove(&[field]);
        }
    }
    let mut figures = [Field::Score, Field::Total].into_iter();
    let figures = figures.find(|&field| columns.has(field));
    if figures.is_none() {
        let Some(places) = header.open().find(has_places) else {
            return Ok(None);
        };
        columns.remove(&[Field::Place]);
        columns.set(Field::Score, places.index);
    }
    header.require_no_rival(&columns, Field::Player)?;
    header.require_no_rival(&columns, figures.unwrap_or(Field::Score))?;
    // With no rounds, a `Total` beside `Points` is harmless if it only adds them up over a season.
    // Otherwise either could be the game's result.
    if let Some(score) = header.get(&columns, Field::Score)
        && let Some(total) = header.get(&columns, Field::Total)
        && !(columns.has(Field::Round) || score.is_chosen() || total.is_chosen())
        && score.values.first() != total.values.first()
    {
        return Err(could_each_be(Field::Score, [score, total]));
    }
    columns.reassign(Field::Total, Field::Score);
    contents::keep_only_figures(header, &mut columns);
    let mut layout = layout_of(header, columns);
    layout.are_places = figures.is_none();
    Ok(Some(layout))
}

fn has_places(column: &&Column<'_>) -> bool {
    let is_worded_so = column.is_unknown() && names_a_place(&column.text);
    (is_worded_so || column.field == Some(Field::Place)) && column.holds_ordinals()
}

fn columns_of(header: &Header<'_>) -> Columns {
    let mut columns = header.choose_columns(|_| true);
    let find = |word: &str| header.open().find(|it| it.text.eq_ignore_ascii_case(word));
    // No other program has this column.
    if find(Field::DealerAssumed.word()).is_some() {
        for &field in Field::ALL.iter().filter(|field| field.is_only_ours()) {
            if let Some(column) = find(field.word()) {
                columns.set(field, column.index);
            }
        }
    }
    columns
}

fn layout_of(header: &Header<'_>, columns: Columns) -> Layout {
    let group = Group {
        columns: columns.clone(),
        ..Group::default()
    };
    Layout::new(Shape::Long, header, columns, vec![group])
}
