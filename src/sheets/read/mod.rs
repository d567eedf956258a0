//! Reads score sheets as people keep them. A sheet travels one way:
//!
//! 1. `files` and `grid` turn its bytes into rows of text.
//! 2. `tables` finds each header, and `propose` guesses its `plan`, which flags overrule.
//! 3. `gather` follows the plans, and sorts the entries of any layout into a draft for each game.
//! 4. `games` settles what the numbers are, and makes games of the drafts through the rules.
//!
//! Any doubt that could change who played, with whom, when, or who won is a problem among the
//! `findings`, with a `Question` whose flags settle it. A warning changes no result.

mod advice;
mod cells;
mod dates;
mod fields;
mod files;
mod findings;
mod flags;
mod games;
mod gather;
mod grid;
mod options;
mod plan;
mod propose;
mod tables;
#[cfg(test)]
mod tests;
mod titles;
mod view;

pub use dates::DateOrder;
pub use fields::Field;
use grid::Row;
pub use options::{Decider, Names, Options, Scores};
pub use plan::{Column, Plan, Role, Shape, Subject};
pub use tables::{Account, DateSource, Reason, Skipped, Table};
use view::View;

use crate::error::Result;
use crate::exchange::SheetGame;
use crate::hint::Warnings;
use crate::input::Input;

/// The games in playing order. `progress` is told how many rows have been read.
pub fn read_sheets(
    inputs: &[&Input],
    options: &Options,
    recorded: games::Recorded<'_>,
    progress: &dyn Fn(usize),
) -> Result<(Vec<SheetGame>, Account, Warnings)> {
    let mut account = files::read(inputs, options, progress)?;
    let gathered = gather::gather(&account.tables, options)?;
    let (games, warnings) = games::finish(gathered, options, recorded)?;
    for table in &mut account.tables {
        table.rows = Vec::new();
    }
    Ok((games, account, warnings))
}

/// The tables and their plans, for the user to look over. It refuses only what no plan can mend.
pub fn survey(inputs: &[&Input], options: &Options) -> Result<Vec<Table>> {
    let account = files::read(inputs, options, &|_| ())?;
    let mut findings = gather::gather(&account.tables, options)?.findings;
    let problems = &mut findings.problems;
    problems.retain(|(it, _)| advice::is_among(&it.hints[0], advice::CHANGE_THE_FILE));
    findings.require_no_problems()?;
    Ok(account.tables)
}
