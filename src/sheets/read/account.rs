//! How each table was read, and what was passed over, as values for an import to tell.

use std::sync::Arc;

use super::layout::{Layout, Shape};
use super::{Field, Row, Scores, dates};
use crate::error::Error;
use crate::words::keywords;

keywords!(
    /// Where a game's date was found.
    DateSource, "a source of dates" {
        Column = "column", Title = "title", Tab = "tab", Flag = "flag",
    }
);

keywords!(
    /// Why a tab or a table was not read.
    Reason, "a reason" {
        NoTable = "no_table", Hidden = "hidden", Standings = "standings", NotAsked = "not_asked",
    }
);

/// One grid: a text file, or one tab of a workbook.
#[derive(Debug)]
pub struct Source {
    /// Its place among all the grids of the import.
    pub index: usize,
    pub file_index: usize,
    pub file: String,
    pub guessed_encoding: Option<&'static str>,
    pub tab: Option<String>,
    /// As much of the file and tab as a message needs. Empty for a lone text file.
    pub label: String,
}

impl Source {
    pub fn blame(&self, error: Error) -> Error {
        match self.label.as_str() {
            "" => error,
            label => error.within(label),
        }
    }
}

#[derive(Debug, Clone)]
pub struct TableAccount {
    pub source: Arc<Source>,
    /// The line of its header.
    pub line: u32,
    pub form: Arc<Form>,
    /// What its plain numbers were taken for.
    pub scores: Option<Scores>,
    pub dates: Vec<DateSource>,
    /// How many games begin in it.
    pub games: usize,
}

/// What a header was taken to mean. Tables under the same header share one.
#[derive(Debug, PartialEq, Eq)]
pub struct Form {
    pub shape: Shape,
    /// Each field that has columns, with their headers.
    pub columns: Vec<(Field, Vec<String>)>,
    /// Those named in the header.
    pub players: Vec<String>,
    pub ignored: Vec<String>,
    /// The header of an ignored column that has dates in it.
    pub unread_dates: Option<String>,
    pub is_our_export: bool,
}

impl Form {
    fn of(layout: &Layout, first_row: Option<&Row>) -> Self {
        let mut read = Vec::from_iter(layout.columns());
        read.sort_unstable();
        read.dedup();
        let name_of = |&(_, column): &(Field, usize)| match layout.header(column) {
            "" => format!("column {}", column + 1),
            header => header.to_owned(),
        };
        let by_field = read.chunk_by(|one, other| one.0 == other.0);
        let columns = by_field.map(|run| (run[0].0, run.iter().map(name_of).collect()));
        let seated = layout.groups.iter().filter(|group| !group.is_tentative);
        let players = seated.map(|group| group.name().to_owned());
        let unread = || (0..layout.headers.len()).filter(|&column| !layout.reads(column));
        let header = |column: usize| layout.header(column).to_owned();
        let has_date =
            |&column: &usize| first_row.is_some_and(|row| dates::is_date(row.cell(column)));
        Self {
            shape: layout.shape,
            columns: columns.collect(),
            players: players.filter(|name| !name.is_empty()).collect(),
            ignored: Vec::from_iter(unread().map(header).filter(|text| !text.is_empty())),
            unread_dates: unread().find(has_date).map(header),
            is_our_export: layout.facts().is_our_export,
        }
    }

    pub fn has(&self, field: Field) -> bool {
        self.columns.iter().any(|(own, _)| *own == field)
    }

    pub fn headers(&self) -> impl Iterator<Item = &String> {
        let read = self.columns.iter().flat_map(|(_, headers)| headers);
        read.chain(&self.ignored)
    }
}

#[derive(Debug, Clone)]
pub struct Skipped {
    pub source: Arc<Source>,
    /// The line of its header, unless it is a whole tab.
    pub line: Option<u32>,
    pub reason: Reason,
}

#[derive(Debug, Clone, Default)]
pub struct Account {
    pub tables: Vec<TableAccount>,
    pub skipped: Vec<Skipped>,
}

impl Account {
    pub fn add(&mut self, source: &Arc<Source>, layout: &Layout, first_row: Option<&Row>) {
        let form = Form::of(layout, first_row);
        let same = self.tables.last().filter(|last| *last.form == form);
        self.tables.push(TableAccount {
            source: Arc::clone(source),
            line: layout.line,
            form: same.map_or_else(|| Arc::new(form), |last| Arc::clone(&last.form)),
            scores: None,
            dates: Vec::new(),
            games: 0,
        });
    }

    pub fn skip(&mut self, source: &Arc<Source>, line: Option<u32>, reason: Reason) {
        self.skipped.push(Skipped {
            source: Arc::clone(source),
            line,
            reason,
        });
    }
}
