//! A row, read through some of its layout's columns.

use crate::error::{Error, Result, refuse};
use crate::sheets::read::fields::{Columns, Field};
use crate::sheets::read::findings::{Cell, Located, Problem};
use crate::sheets::read::layout::{Group, Holds, Layout};
use crate::sheets::read::{Options, Row, advice, cells};

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub row: &'a Row,
    pub layout: &'a Layout,
    pub options: &'a Options,
    pub columns: &'a Columns,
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

    pub fn of(self, Group { columns, .. }: &'a Group) -> Self {
        Self { columns, ..self }
    }

    /// Through the columns that have a group's player, whom all the groups of a row may share.
    pub fn with_name_of(self, group: &'a Group) -> Self {
        let has_own = !self.has(Field::Player) || group.columns.has(Field::Player);
        if has_own { self.of(group) } else { self }
    }

    /// A view for each group.
    pub fn groups(self) -> impl Iterator<Item = Self> {
        self.layout.groups.iter().map(move |group| self.of(group))
    }

    pub fn has(self, field: Field) -> bool {
        self.columns.has(field)
    }

    pub fn text(self, field: Field) -> &'a str {
        let text = self.columns.of(field).map_or("", |at| self.row.cell(at));
        // A bid of 0 beside its cards is a bid, whatever marks an absence.
        let is_whole_entry = matches!(field, Field::Score | Field::Pile)
            || (field == Field::Bid && !self.has(Field::Cards));
        let is_absent = is_whole_entry && self.options.marks_absence(text);
        if is_absent { "-" } else { text }
    }

    pub fn is_filled(self, field: Field) -> bool {
        !cells::is_absent(self.text(field))
    }

    pub fn any_filled(self, fields: &[Field]) -> bool {
        fields.iter().any(|&field| self.is_filled(field))
    }

    pub fn figure(self, field: Field) -> Option<f32> {
        cells::figure(self.text(field))
    }

    pub fn cell_at(self, column: usize) -> Cell<&'a str> {
        let header = self.layout.header(column);
        Cell::new(self.row.line, column, header, self.row.cell(column))
    }

    /// The field's cell, unless it is empty.
    pub fn cell(self, field: Field) -> Option<Cell<&'a str>> {
        let cell = self.cell_at(self.columns.of(field)?);
        (!cell.text.is_empty()).then_some(cell)
    }

    /// Says that an error is about the field's cell.
    pub fn blame(self, field: Field, error: Error) -> Problem {
        match self.columns.of(field) {
            Some(column) => self.cell_at(column).blame(error),
            None => error.into(),
        }
    }

    pub fn optional<T>(self, field: Field, read: impl Fn(&str) -> Result<T>) -> Located<Option<T>> {
        let text = self.text(field);
        let value = (!cells::is_absent(text)).then(|| read(text));
        value.transpose().map_err(|error| self.blame(field, error))
    }

    pub fn required<T>(self, field: Field, read: impl Fn(&str) -> Result<T>) -> Located<T> {
        if let Some(value) = self.optional(field, read)? {
            return Ok(value);
        }
        let what = match field {
            Field::Cards => "number of cards held".to_owned(),
            Field::Won => "number of wins".to_owned(),
            _ => field.to_string(),
        };
        if !self.has(field) {
            let advice = advice::HEAD_THE_PARTS;
            refuse!("the sheet has no column for the {what}", advice);
        }
        let advice = match self.layout.holds {
            Holds::Plays => "Write 0 for no wins, and none for an empty pile.",
            Holds::Figures => "Write 0, or - for someone not playing.",
        };
        let advice = format!("An empty cell is not a zero. {advice}");
        let error = Error::refused(format!("the {what} is missing"), advice);
        Err(self.blame(field, error))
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
        self.any_filled(self.entry_fields())
    }

    /// As our export writes a game with no rounds: a kind, but no round, entry or score.
    pub fn is_result_alone(self) -> bool {
        let is_empty = !self.any_filled(&[Field::Round, Field::Score]) && !self.has_entry();
        is_empty && self.is_filled(Field::Kind) && self.has(Field::Total)
    }

    /// Whether `text` stands where a player's name should.
    pub fn names_player(self, text: &str) -> bool {
        let mut views = self.groups().chain([self]);
        !text.is_empty() && views.any(|own| own.text(Field::Player) == text)
    }

    /// A failed formula in a column that we rely on. Figures that only check ours may fail.
    pub fn broken_cell(self) -> Option<Cell<&'a str>> {
        if !self.row.contains('#') {
            return None;
        }
        let is_relied_on = |&(field, _): &(Field, usize)| match field {
            Field::Score => self.layout.holds == Holds::Figures,
            _ => field != Field::Total,
        };
        let relied_on = self.layout.columns().filter(is_relied_on);
        let broken = relied_on.filter(|&(_, at)| cells::is_broken(self.row.cell(at)));
        Some(self.cell_at(broken.map(|(_, column)| column).min()?))
    }
}
