//! The grid that `export grid` writes. After its own columns, every header is a player's.

use super::column::Column;
use super::header::Header;
use super::{Group, Layout, Shape, Subject};
use crate::error::Result;
use crate::sheets::export::grid::{COLUMNS, OPTIONAL};
use crate::sheets::read::fields::{Columns, Field};
use crate::words::Keyword;

pub fn read(header: &Header<'_>) -> Result<Option<Layout>> {
    let mut ours = COLUMNS.len();
    let texts = header.columns.iter().map(|own| &own.text);
    if !texts.take(ours).eq(COLUMNS) {
        return Ok(None);
    }
    for name in OPTIONAL {
        let is_it = |next: &Column<'_>| next.text == name && !next.holds_numbers();
        ours += usize::from(header.columns.get(ours).is_some_and(is_it));
    }
    let mut layout = Layout::new(Shape::Paper, header, Columns::default(), Vec::new());
    layout.is_our_grid = true;
    for column @ &Column { index, .. } in header.open() {
        if let Some(field) = column.field.filter(|_| column.is_chosen()) {
            layout.shared.set(field, index);
        } else if index < ours {
            layout.shared.set(Field::from_word(&column.text)?, index);
        } else if !column.text.is_empty() {
            let mut group = Group::new(Subject::Player(column.text.clone()), Field::Score, index);
            // Someone may have added a column of notes.
            group.is_tentative = !column.holds_numbers();
            layout.groups.push(group);
        }
    }
    Ok(Some(layout))
}
