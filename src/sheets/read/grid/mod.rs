//! Bytes become a grid: rows of text, the same from a CSV as from a workbook's tab.
//! Rows stream past a visitor, so a grid is never held whole.

pub mod delimited;
mod ods;
pub mod tab;
pub mod workbook;
mod xls;

use csv::StringRecord;

use super::{cells, labels};
use crate::error::Result;

const MAX_ROW_BYTES: usize = 256 << 10;

#[derive(Debug, Clone, Default)]
pub struct Row {
    /// As an editor or a spreadsheet would show it.
    pub line: u32,
    cells: StringRecord,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        cells::clean(self.cells.get(column).unwrap_or_default())
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// Every cell, the empty ones too.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(cells::clean)
    }

    /// The cells that hold something.
    pub fn values(&self) -> impl Iterator<Item = &str> {
        self.texts().filter(|text| !cells::is_absent(text))
    }

    pub fn filled(&self) -> usize {
        self.values().count()
    }

    /// Whether it starts with a word such as `Total`.
    pub fn is_footer(&self) -> bool {
        self.values().next().is_some_and(labels::is_footer)
    }

    /// A quick look at the whole row, to spare one at each cell.
    pub fn contains(&self, mark: char) -> bool {
        self.cells.as_slice().contains(mark)
    }

    fn is_blank(&self) -> bool {
        self.texts().all(str::is_empty)
    }
}

/// Is given each row that is not blank, for as long as it returns `true`.
pub type RowVisitor<'a> = &'a mut dyn FnMut(&Row) -> Result<bool>;

/// `C2`, for the column with index 2 in line 2.
pub fn address(line: u32, column: usize) -> String {
    let column = u16::try_from(column).unwrap_or(u16::MAX - 1);
    let letters = rust_xlsxwriter::utility::column_number_to_name(column);
    format!("{letters}{line}")
}
