//! Reads score sheets as people keep them. A sheet travels one way:
//!
//! 1. `files` and `grid` turn its bytes into rows of text.
//! 2. `scanner` parts the rows into tables, and `layout` works out each one's columns.
//! 3. `table` turns the rows into one `stream` of entries, the same from every layout.
//! 4. `games` makes games of the stream.
//!
//! Nothing here guesses in silence: a reading is either settled by the sheet and told in the
//! `account`, or it is refused with the flag that settles it. Nothing here writes anything.

mod account;
mod cells;
mod dates;
mod fields;
mod files;
mod flags;
mod games;
mod grid;
mod layout;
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
pub use options::{Options, Scores};
use problems::Source;
use table::Names;

use crate::error::{Result, refuse};
use crate::exchange::SheetGame;
use crate::hint::{Warning, Warnings};
use crate::input::{Content, Input, MAX_BYTES, too_large};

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
        gatherer: Gatherer::default(),
        names: Names::default(),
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
    flags::require_names_met(options, &reader.gatherer.tables, &reader.skipped)?;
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

    fn warn_once(&mut self, text: String) {
        const MOST: usize = 100;
        let warning = Warning::new(text);
        if self.warnings.len() < MOST && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}
