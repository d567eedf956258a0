//! What the readers of every kind of workbook share.

use std::fmt::Display;

use crate::error::Error;

/// calamine holds an ods or an xls whole in memory.
pub const MAX_LOADED_CELLS: u64 = 5_000_000;
pub const SAVE_AGAIN: &str = "Save it again as xlsx, ods or CSV, with no password.";

/// A row and a column, counted from 0.
pub type Position = (u32, u32);

/// What calamine leaves out.
#[derive(Default)]
pub struct Survey {
    /// For each tab of an ods, the top of each cell that is merged down, and its last row.
    pub merged: Vec<Vec<(Position, u32)>>,
    /// The first formula that may never have been worked out, by its tab.
    pub blank_formula: Option<(usize, Position)>,
    /// The workbook asks to be worked out on opening, as one that a script wrote does.
    pub awaits_calculation: bool,
}

pub fn damaged(error: impl Display) -> Error {
    let cause = format!("this is no xlsx, xls or ods workbook, or a damaged one ({error})");
    Error::unreadable(cause, SAVE_AGAIN)
}

pub fn enormous() -> Error {
    let advice = "Copy the table alone into a new workbook, or save it as CSV.";
    Error::refused("the workbook claims an enormous range of cells", advice)
}
