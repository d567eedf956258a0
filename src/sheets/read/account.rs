//! How each table was read, and what was passed over, as values for an import to tell.

use std::sync::Arc;

use super::dates;
use super::fields::Field;
use super::grid::Row;
use super::layout::{Layout, Shape, Subject};
use super::options::Scores;
use super::problems::Source;
use super::stream::TableFacts;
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

impl TableAccount {
    pub fn note_dates(&mut self, source: DateSource) {
        if !self.dates.contains(&source) {
            self.dates.push(source);
        }
    }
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
    pub facts: TableFacts,
}

impl Form {
    pub fn of(layout: &Layout, first_row: Option<&Row>) -> Self {
        let mut read: Vec<(Field, usize)> = layout.columns().collect();
        read.sort_unstable();
        read.dedup();
        let name_of = |&(_, column): &(Field, usize)| match layout.header(column) {
            "" => format!("column {}", column + 1),
            header => header.to_owned(),
        };
        let by_field = read.chunk_by(|one, other| one.0 == other.0);
        let players = layout
            .groups
            .iter()
            .filter_map(|group| match &group.subject {
                Subject::Player(name) if !group.is_tentative => Some(name.clone()),
                _ => None,
            });
        let has_date = |&column: &usize| {
            let text = first_row.map_or("", |row| row.cell(column));
            !layout.reads(column) && dates::is_nothing_but_a_date(text)
        };
        let unread_dates = (0..layout.headers.len()).find(has_date);
        Self {
            shape: layout.shape,
            columns: by_field
                .map(|run| (run[0].0, run.iter().map(name_of).collect()))
                .collect(),
            players: players.collect(),
            ignored: layout.ignored().map(str::to_owned).collect(),
            unread_dates: unread_dates.map(|column| layout.header(column).to_owned()),
            facts: layout.facts(),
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
