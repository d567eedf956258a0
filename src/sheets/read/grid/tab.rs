//! What the readers of every kind of workbook share.

use std::fmt::Display;

use crate::error::Error;

/// calamine holds an ods or an xls whole in memory.
pub const MAX_LOADED_CELLS: u64 = 5_000_000;

/// A row and a column, counted from 0.
pub type Position = (u32, u32);

/// The top of a cell that is merged with those below it, and its last row.
pub type MergedDown = (Position, u32);

pub fn damaged(error: impl Display) -> Error {
    Error::unreadable(
        format!("this is no xlsx or ods workbook, or a damaged one ({error})"),
        "Save it again as xlsx, ods or CSV.",
    )
}

pub fn enormous() -> Error {
    Error::refused(
        "the workbook claims an enormous range of cells",
        "Copy the table alone into a new workbook, or save it as CSV.",
    )
}
