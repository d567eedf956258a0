//! Reads score sheets as people keep them. A sheet travels one way:
//!
//! 1. `files` and `grid` turn its bytes into rows of text.
//! 2. `scanner` parts the rows into tables, and `layout` gives each column a role.
//! 3. `table` gives each row a role, and makes one `stream` of entries from every layout.
//! 4. `games` makes games of the stream, and checks them against what the sheet says.
//!
//! Whatever has figures in it is read as play, or is proven to be something else, or becomes a
//! `Question`: a warning where one reading is the likelier, and otherwise a refusal.

mod account;
mod cells;
mod dates;
mod fields;
mod files;
mod flags;
mod games;
mod grid;
mod layout;
#[cfg(test)]
mod named_like_words_tests;
mod no_table;
mod options;
mod problems;
#[cfg(test)]
mod random_sheet_tests;
mod scanner;
mod standings;
mod stream;
mod table;
mod titles;

pub use account::{Account, DateSource, Reason, Skipped, TableAccount};
pub use dates::DateOrder;
pub use fields::Field;
use games::Gatherer;
pub use games::Recorded;
pub use layout::Shape;
pub use options::{Known, Options, Scores};
use problems::Source;
use table::Names;

use crate::error::{Result, refuse};
use crate::exchange::SheetGame;
use crate::hint::{Warning, Warnings};
use crate::input::{Content, Input, MAX_BYTES, too_large};
use crate::rules::name;
use std::collections::HashSet;

/// How many rows are looked at to find a header and to tell what its columns hold.
const HEAD_ROWS: usize = 200;
/// Each costs memory, and is compared with others in case it is a slip for one.
const MOST_NAMES: usize = 500_000;
const ROWS_PER_REPORT: usize = 4096;

#[derive(Default)]
pub struct SheetContents {
    /// In playing order.
    pub games: Vec<SheetGame>,
    pub account: Account,
    pub warnings: Warnings,
}

/// `progress` is told how many rows have been read.
pub fn read_sheets(
    inputs: &[&Input],
    options: &Options,
    recorded: Recorded<'_>,
    progress: &dyn Fn(usize),
) -> Result<SheetContents> {
    let mut reader = Reader {
        options,
        progress,
        has_several_files: inputs.len() > 1,
        gatherer: Gatherer::new(options.year),
        names: Names::default(),
        left_out: HashSet::new(),
        labels: HashSet::new(),
        skipped: Vec::new(),
        warnings: Warnings::new(),
        files: 0,
        sources: 0,
        rows: 0,
        bytes: 0,
    };
    reader.count_bytes(inputs.iter().map(|input| input.size).sum())?;
    for input in inputs {
        reader.files += 1;
        match input.content {
            Content::ZippedWorkbook | Content::OldWorkbook => reader.read_workbook(input)?,
            Content::Delimited | Content::Json => reader.read_text(input)?,
        }
    }
    // Someone who plays further on in the files was a player here too.
    let is_player = |name: &&String| reader.names.has_met(name) && !options.knows_player(name);
    let players = Vec::from_iter(
        reader
            .left_out
            .iter()
            .filter(is_player)
            .map(|name| name::key(name)),
    );
    if !players.is_empty() {
        drop(reader);
        let mut options = options.clone();
        options.known.players.extend(players);
        return read_sheets(inputs, &options, recorded, progress);
    }
    flags::require_names_met(&reader)?;
    let games = games::finish(reader.gatherer, options, recorded)?;
    let mut warnings = flags::unused(options, &games);
    warnings.extend(reader.warnings);
    warnings.extend(games.warnings);
    Ok(SheetContents {
        games: games.games,
        account: Account {
            tables: games.tables,
            skipped: reader.skipped,
        },
        warnings,
    })
}

/// What lasts from one file of an import to the next.
struct Reader<'a> {
    options: &'a Options,
    progress: &'a dyn Fn(usize),
    has_several_files: bool,
    gatherer: Gatherer,
    names: Names,
    /// Headers and labels that were not read as players, though they could have been.
    left_out: HashSet<String>,
    /// The labels that `--ignore` names, of rows that are no entries.
    labels: HashSet<String>,
    skipped: Vec<Skipped>,
    warnings: Warnings,
    /// How many of each have been met.
    files: usize,
    sources: usize,
    rows: usize,
    bytes: u64,
}

impl Reader<'_> {
    fn count_bytes(&mut self, bytes: u64) -> Result<()> {
        self.bytes += bytes;
        if self.bytes > MAX_BYTES {
            return Err(too_large("what the files hold together"));
        }
        Ok(())
    }

    fn count_row(&mut self) -> Result<()> {
        self.rows += 1;
        if self.rows.is_multiple_of(ROWS_PER_REPORT) {
            (self.progress)(self.rows);
        }
        if self.names.spellings() > MOST_NAMES {
            refuse!(
                "the import has more than the limit of {MOST_NAMES} names",
                "Check which column holds the players."
            );
        }
        self.gatherer.require_within_limits()
    }

    fn has_table_in(&self, source: &Source) -> bool {
        let last = self.gatherer.tables.last();
        last.is_some_and(|table| table.source.index == source.index)
    }

    fn note_labels(&mut self, row: &grid::Row) {
        let ignored = row.values().filter(|text| self.options.ignores(text));
        self.labels.extend(ignored.map(name::key));
    }

    /// Each question is put once, however many rows raise it.
    fn warn_once(&mut self, warning: Warning) {
        const MOST: usize = 100;
        let is_alike = |other: &Warning| {
            other.text == warning.text || (other.hint.is_some() && other.hint == warning.hint)
        };
        if self.warnings.len() < MOST && !self.warnings.iter().any(is_alike) {
            self.warnings.push(warning);
        }
    }
}
