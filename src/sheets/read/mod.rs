//! Reads score sheets as people keep them. A sheet travels one way:
//!
//! 1. `files` and `grid` turn its bytes into rows of text.
//! 2. `scanner` parts the rows into tables, and `layout` gives each column a role.
//! 3. `table` gives each row a role, and gathers the entries of any layout into a `draft` a game.
//! 4. `games` makes games of the drafts, and checks them against what the sheet says.
//!
//! Whatever has figures in it is read as play, or is proven to be something else, or becomes a
//! `Question` among the `findings`: a warning where one reading is the likelier, or else a refusal.

mod account;
mod advice;
mod cells;
mod dates;
mod draft;
mod fields;
mod files;
mod findings;
mod flags;
mod games;
mod grid;
mod labels;
mod layout;
mod no_table;
mod options;
mod scanner;
mod standings;
mod table;
#[cfg(test)]
mod tests;
mod titles;

pub use account::{Account, DateSource, Reason, Skipped, TableAccount};
pub use dates::DateOrder;
pub use fields::Field;
pub use games::Recorded;
use grid::Row;
pub use layout::Shape;
pub use options::{Known, Options, Scores};

use crate::error::Result;
use crate::exchange::SheetGame;
use crate::hint::Warnings;
use crate::input::Input;

/// How many rows are looked at to find a header and to tell what its columns hold.
const HEAD_ROWS: usize = 200;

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
    let gathered = files::read(inputs, options, progress)?;
    // Someone who plays further on in the files was a player here too.
    let overlooked = gathered.names.overlooked(options);
    if !overlooked.is_empty() {
        drop(gathered);
        let mut options = options.clone();
        options.known.players.extend(overlooked);
        return read_sheets(inputs, &options, recorded, progress);
    }
    flags::require_names_met(options, &gathered.findings.account, &gathered.names)?;
    let mut read = games::finish(gathered.drafts, gathered.findings, options, recorded)?;
    read.warnings.splice(..0, flags::unused(options, &read));
    Ok(read)
}
