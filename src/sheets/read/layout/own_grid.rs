//! The grid that `export grid` writes. After its own columns, every header is a player's.

use super::header::Header;
use super::{Group, Holds, Layout, Parts, Shape, Subject};
use crate::error::Result;
use crate::sheets::export::grid::{COLUMNS, OPTIONAL};
use crate::sheets::read::fields::{Columns, Field};
use crate::words::Keyword;

pub fn read(header: &Header<'_>) -> Result<Option<Layout>> {
    if !header.texts.iter().take(COLUMNS.len()).eq(COLUMNS) {
        return Ok(None);
    }
    let mut own = COLUMNS.len();
    for name in OPTIONAL {
        let is_there = header.texts.get(own).is_some_and(|text| text == name);
        own += usize::from(is_there && !header.holds_numbers(own));
    }
    let mut parts = Parts {
        shared: Columns::default(),
        groups: Vec::new(),
    };
    for column in header
        .columns()
        .filter(|&column| !header.is_set_aside(column))
    {
        let text = &header.texts[column];
        if let Some(field) = header.field(column).filter(|_| header.is_chosen(column)) {
            parts.shared.set(field, column);
        } else if column < own {
            parts.shared.set(Field::from_word(text)?, column);
        } else if !text.is_empty() {
            let mut group = Group {
                subject: Subject::Player(text.clone()),
                ..Group::default()
            };
            // Someone may have added a column of notes.
            group.is_tentative = !header.holds_numbers(column);
            group.columns.set(Field::Score, column);
            parts.groups.push(group);
        }
    }
    Ok(Some(Layout {
        is_our_grid: true,
        ..Layout::new(Shape::Paper, Holds::Figures, header, parts)
    }))
}
