//! A row, read through its plan's columns for the whole row, or for one of its entries.

use crate::error::{Error, Result};
use crate::sheets::read::plan::Part;
use crate::sheets::read::{Field, Plan, Row, Table, advice, cells, grid};
use crate::words::quote;

#[derive(Debug, Clone, Copy)]
pub struct View<'a> {
    pub row: &'a Row,
    pub table: &'a Table,
    /// Its columns come before those that the whole row shares.
    pub part: &'a Part,
}

impl<'a> View<'a> {
    pub fn plan(self) -> &'a Plan {
        &self.table.plan
    }

    /// A view for each of the row's entries.
    pub fn parts(self) -> impl Iterator<Item = Self> {
        self.plan()
            .parts
            .iter()
            .map(move |part| Self { part, ..self })
    }

    pub fn column(self, field: Field) -> Option<usize> {
        let shared = &self.plan().shared.columns;
        self.part.columns.of(field).or(shared.of(field))
    }

    pub fn has(self, field: Field) -> bool {
        self.column(field).is_some()
    }

    pub fn text(self, field: Field) -> &'a str {
        self.column(field).map_or("", |at| self.row.cell(at))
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

    /// The column of a failed formula that stands for its game, table or title.
    pub fn broken_label(self) -> Option<usize> {
        let labels = [Field::Game, Field::Table, Field::Title].into_iter();
        let mut columns = labels.filter_map(|field| self.column(field));
        columns.find(|&at| cells::is_broken(self.row.cell(at)))
    }

    /// Its own number.
    pub fn round(self) -> Option<u32> {
        let text = self.text(Field::Round);
        (!text.is_empty()).then(|| cells::round_number(text).ok())?
    }

    pub fn place(self) -> String {
        self.table.source.place(self.row.line)
    }

    pub fn address(self) -> String {
        self.table.source.address(self.row.line)
    }

    pub fn locate(self, error: Error) -> Error {
        self.table.source.locate(self.row.line, error)
    }

    /// Says that an error is about one of its cells.
    pub fn blame(self, column: usize, mut error: Error) -> Error {
        let (text, address) = (self.row.cell(column), grid::address(self.row.line, column));
        if text == cells::UNCALCULATED {
            let cause = format!("cell {address} holds a formula with no stored value");
            return self.locate(Error::refused(cause, advice::RECALCULATE));
        } else if cells::is_broken(text) {
            let cause = format!("cell {address} holds a spreadsheet's error");
            error = Error::refused(cause, "Mend the formula, or type the value.");
        }
        let header = self
            .plan()
            .columns
            .get(column)
            .filter(|it| !it.header.is_empty());
        let header = header.map_or(String::new(), |it| format!(" ({:.70})", it.header));
        self.locate(error.within(format!("column {}{header}, {}", column + 1, quote(text))))
    }

    pub fn optional<T>(self, field: Field, read: impl Fn(&str) -> Result<T>) -> Result<Option<T>> {
        let column = self.column(field).filter(|_| self.is_filled(field));
        let read = |at: usize| read(self.row.cell(at)).map_err(|it| self.blame(at, it));
        column.map(read).transpose()
    }

    pub fn required<T>(self, field: Field, read: impl Fn(&str) -> Result<T>) -> Result<T> {
        let advice = "An empty cell is not a zero. Write 0, none for an empty pile, or - for \
                      someone not playing.";
        let missing = || Error::refused(format!("the {field} is missing"), advice);
        self.optional(field, read)?
            .ok_or_else(|| match self.column(field) {
                Some(column) => self.blame(column, missing()),
                None => self.locate(missing().with_hint(advice::HEAD_THE_PARTS)),
            })
    }
}
