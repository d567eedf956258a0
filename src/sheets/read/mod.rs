//! Reads score sheets as people keep them. Rows stream past once: the header gives a
//! layout, rows become drafts, and the rules turn drafts into games. Nothing here guesses
//! where a guess could be wrong, and nothing here touches the database.

mod build;
mod cells;
mod dates;
mod delimited;
mod draft;
mod entry;
mod fields;
mod layout;
mod paper;
mod problems;
#[cfg(test)]
mod random_sheet_tests;
mod row_roles;
mod rows;
mod workbook;

use std::collections::VecDeque;

use csv::StringRecord;

pub use dates::DateOrder;
use layout::Layout;
use row_roles::Role;
use rows::Reader;

use crate::calendar::Date;
use crate::error::{Error, Result, refuse};
use crate::exchange::SheetGame;
use crate::input::{Content, Input};
use crate::rules::superior::Suit;
use crate::rules::{Kind, Name, Warnings};

/// How many rows are looked at to find the header and to tell what its columns hold.
const HEAD_ROWS: usize = 200;

/// What the user has said, to settle what a sheet leaves open.
#[derive(Debug, Default)]
pub struct Options {
    pub date: Option<Date>,
    pub date_order: Option<DateOrder>,
    pub kind: Option<Kind>,
    pub deal: Option<u8>,
    pub specialties: Vec<(Name, Suit)>,
    pub sat_out: bool,
    pub sheet: Option<String>,
}

#[derive(Debug, Clone, Default)]
struct SheetRow {
    line: u32,
    cells: StringRecord,
}

impl SheetRow {
    fn cell(&self, column: usize) -> &str {
        cells::clean(self.cells.get(column).unwrap_or_default())
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(cells::clean)
    }

    /// How many cells hold something.
    fn filled(&self) -> usize {
        self.texts().filter(|text| !cells::is_absent(text)).count()
    }

    fn is_blank(&self) -> bool {
        self.texts().all(str::is_empty)
    }
}

/// Is given each row that is not blank, and answers whether it wants more.
type Visit<'a> = &'a mut dyn FnMut(&SheetRow) -> Result<bool>;

/// The layout of the table that `read` gives the rows of, if it has one near its top.
fn probe(options: &Options, read: impl FnOnce(Visit<'_>) -> Result<()>) -> Result<Option<Layout>> {
    let mut head = Vec::new();
    read(&mut |row| {
        head.push(row.clone());
        Ok(head.len() < HEAD_ROWS)
    })?;
    Ok(Layout::find(&head, options.kind)?.map(|(layout, _)| layout))
}

fn no_table() -> Error {
    Error::unreadable(
        "no score table was found",
        "A sheet needs a header row: player, bid, cards, won (or pile) for a row an entry, or round and the players' names for a row a round. Piles of bare numbers need --kind superior.",
    )
}

/// The sheet's games in playing order. `progress` is told how many rows have been read.
pub fn read_sheet(
    input: &Input,
    options: &Options,
    progress: impl Fn(u32),
) -> Result<(Vec<SheetGame>, Warnings)> {
    let mut scanner = Scanner {
        reader: Reader::new(options),
        layout: None,
        waiting: VecDeque::new(),
        skipped: None,
        tables: 0,
    };
    let mut visit = |row: &SheetRow| {
        if row.line.is_multiple_of(4096) {
            progress(row.line);
        }
        scanner.reader.require_within_limits()?;
        scanner
            .push(row)
            .map(|()| !scanner.reader.problems.is_overflowing())
    };
    match input.content {
        Content::Workbook => workbook::read(input, options, &mut visit)?,
        _ => delimited::read(input, options, &mut visit)?,
    }
    scanner.drain(0)?;
    scanner.reader.finish()
}

/// Holds rows back until it knows their layout. A sheet may start over under a new header.
struct Scanner<'a> {
    reader: Reader<'a>,
    layout: Option<Layout>,
    waiting: VecDeque<SheetRow>,
    /// The row just passed over, which may be the top half of a header.
    skipped: Option<SheetRow>,
    tables: usize,
}

impl Scanner<'_> {
    fn push(&mut self, row: &SheetRow) -> Result<()> {
        if self.layout.is_some() && self.waiting.is_empty() {
            self.read(row);
            return Ok(());
        }
        self.waiting.push_back(row.clone());
        self.drain(HEAD_ROWS - 1)
    }

    /// Reads waiting rows, except that up to `patience` of them may wait for a layout.
    fn drain(&mut self, patience: usize) -> Result<()> {
        while self.layout.is_some() || self.waiting.len() > patience {
            if self.layout.is_none() {
                self.start_table()?;
            }
            let Some(row) = self.waiting.pop_front() else {
                break;
            };
            self.read(&row);
        }
        Ok(())
    }

    fn read(&mut self, row: &SheetRow) {
        let Some(layout) = &self.layout else { return };
        match self.reader.read(layout, row) {
            Role::Entries => self.skipped = None,
            Role::Totals | Role::PlayerSum | Role::Section | Role::Other => {
                self.skipped = Some(row.clone())
            }
            Role::Header => {
                self.layout = None;
                self.waiting.push_front(row.clone());
                self.skipped
                    .take()
                    .into_iter()
                    .for_each(|above| self.waiting.push_front(above));
            }
        }
    }

    fn start_table(&mut self) -> Result<()> {
        let rows = self.waiting.make_contiguous();
        let found = Layout::find(rows, self.reader.options.kind)?;
        let passed = &rows[..found
            .as_ref()
            .map_or(rows.len(), |(_, header)| header.start)];
        let has_figures = |row: &&SheetRow| {
            row.texts()
                .filter(|text| text.contains(|c: char| c.is_ascii_digit()))
                .count()
                > 1
        };
        if let Some(SheetRow { line, .. }) = passed
            .iter()
            .skip(1)
            .find(has_figures)
            .filter(|_| self.tables > 0)
        {
            refuse!(
                "line {line} comes under a header that cannot be read",
                "Give each table the same kind of header, or remove that one."
            );
        }
        self.tables += 1;
        match found {
            Some((layout, header)) => {
                self.waiting.drain(..header.end);
                self.reader.start_table(&layout);
                self.layout = Some(layout);
            }
            None => self.waiting.clear(),
        }
        Ok(())
    }
}
