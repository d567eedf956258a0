//! Bytes become a grid: rows of text, the same from a CSV as from a workbook's tab.

pub mod delimited;
mod ods;
mod tab;
mod tab_rows;
pub mod workbook;
mod xls;

use super::cells;
use crate::error::Result;

const MAX_ROW_BYTES: usize = 256 << 10;

#[derive(Debug, Clone, Default)]
pub struct Row {
    /// As an editor or a spreadsheet would show it.
    pub line: u32,
    /// All its cells, run together.
    pub text: String,
    /// Where each cell ends in that.
    ends: Vec<u32>,
}

impl Row {
    fn push(&mut self, cell: &str) {
        self.text.push_str(cells::clean(cell));
        self.ends.push(self.text.len() as u32);
    }

    /// Gives the row to `visit` unless it is blank, and leaves it empty for the next.
    fn pass_to(&mut self, visit: RowVisitor<'_>) -> Result<()> {
        if !self.text.is_empty() {
            visit(self.clone())?;
        }
        self.text.clear();
        self.ends.clear();
        Ok(())
    }

    pub fn cell(&self, column: usize) -> &str {
        let start = column.checked_sub(1).and_then(|it| self.ends.get(it));
        let end = self.ends.get(column).map(|&end| end as usize);
        end.map_or("", |end| &self.text[*start.unwrap_or(&0) as usize..end])
    }

    pub fn width(&self) -> usize {
        self.ends.len()
    }

    /// Every cell, the empty ones too.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        (0..self.width()).map(|column| self.cell(column))
    }

    /// The cells that hold something.
    pub fn values(&self) -> impl Iterator<Item = &str> {
        self.texts().filter(|text| !cells::is_absent(text))
    }

    pub fn filled(&self) -> usize {
        self.values().count()
    }
}

pub type RowVisitor<'a> = &'a mut dyn FnMut(Row) -> Result<()>;

/// `C2`, for the column with index 2 in line 2.
pub fn address(line: u32, column: usize) -> String {
    let column = u16::try_from(column).unwrap_or(u16::MAX - 1);
    let letters = rust_xlsxwriter::utility::column_number_to_name(column);
    format!("{letters}{line}")
}
