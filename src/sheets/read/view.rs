//! A row, read through its plan's columns for the whole row, or for one of its entries.

use super::plan::Part;
use super::{Field, Plan, Row, Table, advice, cells, grid};
use crate::error::{Error, Result};
use crate::words::quote;

#[derive(Debug, Clone, Copy)]
pub struct View<'a> {
    pub row: &'a Row,
    pub table: &'a Table,
    /// Its columns come before those that the whole row shares.
    pub part: &'a Part,
}

impl<'a> View<'a> {
    pub fn of(table: &'a Table, row: &'a Row) -> Self {
        let part = &table.plan.shared;
        Self { row, table, part }
    }

    pub fn plan(self) -> &'a Plan {
        &self.table.plan
    }

    /// A view for each of the row's entries.
    pub fn parts(self) -> impl Iterator<Item = Self> {
        let parts = self.plan().parts.iter();
        parts.map(move |part| Self { part, ..self })
    }

    pub fn column(self, field: Field) -> Option<usize> {
        let shared = self.plan().shared.columns[field];
        self.part.columns[field].or(shared).map(usize::from)
    }

    pub fn text(self, field: Field) -> &'a str {
        self.column(field).map_or("", |at| self.row.cell(at))
    }

    /// What flags call the column of `field`.
    pub fn name_of(self, field: Field) -> &'a str {
        let columns = &self.plan().columns;
        self.column(field).map_or("", |at| &columns[at].name)
    }

    /// The first cell of its entry.
    pub fn lead(self) -> &'a str {
        self.text(self.plan().entry[0])
    }

    pub fn is_filled(self, field: Field) -> bool {
        !cells::is_absent(self.text(field))
    }

    pub fn has_entry(self) -> bool {
        self.plan().entry.iter().any(|&field| self.is_filled(field))
    }

    /// Its own number.
    pub fn round(self) -> Option<u32> {
        let text = self.text(Field::Round);
        (!text.is_empty()).then(|| cells::round_number(text).ok())?
    }

    /// Its line, as a message calls it.
    pub fn place(self) -> String {
        format!("{}line {}", self.table.source.label, self.row.line)
    }

    pub fn address(self) -> String {
        self.table.source.address(self.row.line)
    }

    /// Says that an error is about this line, unless it names a line already.
    pub fn locate(self, mut error: Error) -> Error {
        let located = format!("{}line ", self.table.source.label);
        if !error.cause.starts_with(&located) {
            error.cause = format!("{}, {}", self.place(), error.cause);
        }
        error
    }

    /// Says that an error is about the cell that holds `field`.
    pub fn blame(self, field: Field, mut error: Error) -> Error {
        let Some(column) = self.column(field) else {
            return self.locate(error);
        };
        let (text, address) = (self.row.cell(column), grid::address(self.row.line, column));
        if text == cells::UNCALCULATED {
            let cause = format!("cell {address} holds a formula with no stored value");
            return self.locate(Error::refused(cause, advice::RECALCULATE));
        } else if cells::is_broken(text) {
            let cause = format!("cell {address} holds a spreadsheet's error");
            error = Error::refused(cause, "Mend the formula, or type the value.");
        }
        let (number, name) = (column + 1, self.name_of(field));
        self.locate(error.within(format!("column {number} ({name:.70}), {}", quote(text))))
    }

    pub fn optional<T>(self, field: Field, read: impl Fn(&str) -> Result<T>) -> Result<Option<T>> {
        let value = self.is_filled(field).then(|| read(self.text(field)));
        value.transpose().map_err(|it| self.blame(field, it))
    }

    pub fn required<T>(self, field: Field, read: impl Fn(&str) -> Result<T>) -> Result<T> {
        let column = self.column(field);
        let advice = column.map_or(advice::HEAD_THE_PARTS, |_| advice::FILL_IN);
        let missing = || Error::refused(format!("the {field} is missing"), advice);
        let value = self.optional(field, read)?;
        value.ok_or_else(|| self.blame(field, missing()))
    }
}
