//! Brings what was read into the database, without counting anything twice.
//!
//! An archive's records carry their ancestry, so the later copy wins. A sheet's games
//! have none, so they are recognised by what was played.

mod archive;
mod conflicts;
mod difference;
mod sheet;
mod slips;

pub use archive::merge_archive;
pub use conflicts::{Choices, Otherwise, Prefer};
pub use sheet::merge_sheet;
pub use slips::slip_warnings;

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

impl Merged {
    /// Counts in what another file of the same import did.
    pub fn absorb(&mut self, other: Self) {
        self.added.extend(other.added);
        self.updated.extend(other.updated);
        self.deleted.extend(other.deleted);
        self.unchanged += other.unchanged;
        self.new_players.extend(other.new_players);
        self.changed_players += other.changed_players;
        self.changed_seasons += other.changed_seasons;
        self.warnings.extend(other.warnings);
    }
}
