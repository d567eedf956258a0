//! Archives, and merging them or a sheet's games into the record.

pub mod archive;
pub mod merge;
mod sheet_game;

pub use sheet_game::{SheetGame, Term};

/// The most games in one import, of a sheet or an archive. They are all held in memory.
pub const MOST_GAMES: usize = 250_000;
