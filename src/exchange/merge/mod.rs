//! Brings what was read into the database, without counting anything twice.
//!
//! An archive's records carry their ancestry, so the later copy wins. A sheet's games
//! have none, so they are recognised by what was played.

mod archive;
mod conflicts;
mod difference;
mod sheet;

pub use archive::merge_archive;
pub use conflicts::{Choices, Otherwise, Prefer};
pub use sheet::merge_sheet;

use crate::rules::{GameId, Name, Warnings};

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
