//! Archives, and merging them or a sheet's games into the record.

pub mod archive;
pub mod merge;
mod sheet_game;

pub use sheet_game::SheetGame;
