//! A row, read through some of its layout's columns.

use crate::error::{Error, Result};
use crate::sheets::read::cells;
use crate::sheets::read::fields::{Columns, Field};
use crate::sheets::read::grid::Row;
use crate::sheets::read::layout::{Group, Holds, Layout};
use crate::sheets::read::options::Options;
use crate::sheets::read::stream::Cell;

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub row: &'a Row,
    pub layout: &'a Layout,
    pub options: &'a Options,
    columns: &'a Columns,
}

impl<'a> View<'a> {
    /// Through the columns that the whole row shares.
    pub fn shared(row: &'a Row, layout: &'a Layout, options: &'a Options) -> Self {
        Self {
            row,
            layout,
            options,
            columns: &layout.shared,
        }
    }

    pub fn of(self, group: &'a Group) -> Self {
        Self {
            columns: &group.columns,
            ..self
        }
    }

    /// A view for each group.
    pub fn groups(self) -> impl Iterator<Item = Self> {
        self.layout.groups.iter().map(move |group| self.of(group))
    }

    pub fn has(self, field: Field) -> bool {
        self.columns.has(field)
    }

    pub fn column(self, field: Field) -> Option<usize> {
        self.columns.of(field)
    }

    pub fn text(self, field: Field) -> &'a str {
        let text = self.column(field).map_or("", |at| self.row.cell(at));
        // A bid of 0 beside its cards is a bid, whatever marks an absence.
        let is_whole_entry = matches!(field, Field::Score | Field::Pile)
            || (field == Field::Bid && !self.has(Field::Cards));
        if is_whole_entry && self.options.marks_absence(text) {
            "-"
        } else {
            text
        }
    }

    pub fn is_filled(self, field: Field) -> bool {
        !cells::is_absent(self.text(field))
    }

    pub fn cell_at(self, column: usize) -> Cell<'a> {
        Cell {
            line: self.row.line,
            column,
            header: self.layout.header(column),
            text: self.row.cell(column),
        }
    }

    /// The field's cell, unless it is empty.
    pub fn cell(self, field: Field) -> Option<Cell<'a>> {
        let cell = self.cell_at(self.column(field)?);
        (!cell.text.is_empty()).then_some(cell)
    }

    /// Says that an error is about the field's cell.
    pub fn blame(self, field: Field, error: Error) -> Error {
        match self.column(field) {
            Some(column) => self.cell_at(column).blame(error),
            None => error,
        }
    }

    pub fn optional<T>(
        self,
        field: Field,
        read: impl FnOnce(&'a str) -> Result<T>,
    ) -> Result<Option<T>> {
        let text = self.text(field);
        if cells::is_absent(text) {
            return Ok(None);
        }
        let value = read(text).map_err(|error| self.blame(field, error))?;
        Ok(Some(value))
    }

    pub fn required<T>(
        self,
        field: Field,
        what: &str,
        read: impl FnOnce(&'a str) -> Result<T>,
    ) -> Result<T> {
        if let Some(value) = self.optional(field, read)? {
            return Ok(value);
        }
        if !self.has(field) {
            return Err(Error::refused(
                format!("the sheet has no column for {what}"),
                "Head the columns bid, cards and won, or write each entry as 4/5=3.",
            ));
        }
        let advice = match self.layout.holds {
            Holds::Plays => {
                "An empty cell is not a zero. Write 0 for no wins, and none for an empty pile."
            }
            Holds::Figures => "An empty cell is not a zero. Write 0, or - for someone not playing.",
        };
        Err(self.blame(field, Error::refused(format!("{what} is missing"), advice)))
    }

    /// The fields of which an entry is made.
    pub fn entry_fields(self) -> &'static [Field] {
        match self.layout.holds {
            Holds::Plays => &[Field::Bid, Field::Pile, Field::Cards, Field::Won],
            Holds::Figures if !self.has(Field::Score) && self.layout.are_places => &[Field::Player],
            Holds::Figures => &[Field::Score],
        }
    }

    pub fn has_entry(self) -> bool {
        self.entry_fields().iter().any(|&own| self.is_filled(own))
    }

    /// As our export writes a game with no rounds: a kind, but no round, entry or score.
    pub fn is_result_alone(self) -> bool {
        let is_empty = !self.is_filled(Field::Round) && !self.is_filled(Field::Score);
        is_empty && self.is_filled(Field::Kind) && self.has(Field::Total) && !self.has_entry()
    }

    pub fn figure(self, field: Field) -> Option<f32> {
        cells::figure(self.text(field))
    }
}
