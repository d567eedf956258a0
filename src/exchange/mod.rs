//! Archives, and merging them or a sheet's games into the record.

pub mod archive;
mod copies;
pub mod merge;
mod sheet_game;
#[cfg(test)]
mod tests;

pub use copies::without_copies;
pub use sheet_game::SheetGame;

use crate::error::{Result, refuse};

/// The most games in one import, of a sheet or an archive. They are all held in memory.
pub const MOST_GAMES: usize = 250_000;

pub fn require_few_enough_games(games: usize) -> Result<()> {
    if games > MOST_GAMES {
        refuse!(
            "the import has more than the limit of {MOST_GAMES} games",
            "Split it, and import the parts one by one."
        );
    }
    Ok(())
}
