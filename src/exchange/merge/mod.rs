//! Brings what was read into the database, without counting anything twice.
//!
//! An archive's records carry their ancestry, so the later copy wins. A sheet's games
//! have none, so they are recognised by what was played.

mod archive;
mod difference;
mod players;
mod sheet;

pub use archive::merge_archive;
pub use sheet::merge_sheet;

use crate::error::{Error, Result};
use crate::rules::{GameId, Name, Warnings};
use crate::words::{count, keywords};

keywords!(Prefer, "a side" { Mine = "mine", Theirs = "theirs" });

/// What an import did.
#[derive(Debug, Default)]
pub struct Merged {
    pub added: Vec<GameId>,
    pub updated: Vec<GameId>,
    pub deleted: Vec<GameId>,
    /// Games that were here already, or that stay as they are here.
    pub unchanged: usize,
    pub new_players: Vec<Name>,
    pub changed_players: usize,
    pub changed_seasons: usize,
    pub warnings: Warnings,
}

/// Two versions of one thing, neither known to be the later.
struct Conflict {
    subject: String,
    differences: Vec<String>,
}

/// Refuses to go on while there are `conflicts`, and shows the first few.
fn require_settled(conflicts: &[Conflict], noun: &str, hint: &str) -> Result<()> {
    const SHOWN: usize = 10;
    if conflicts.is_empty() {
        return Ok(());
    }
    let mut cause = format!(
        "nothing was imported, because of {}",
        count(conflicts.len(), noun)
    );
    for Conflict {
        subject,
        differences,
    } in conflicts.iter().take(SHOWN)
    {
        cause += &format!("\n  {subject}");
        differences
            .iter()
            .take(SHOWN)
            .for_each(|difference| cause += &format!("\n    {difference}"));
        if differences.len() > SHOWN {
            cause += &format!("\n    and {} more", differences.len() - SHOWN);
        }
    }
    Err(Error::refused(cause, hint))
}
