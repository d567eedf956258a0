//! The rows of a workbook's tab, with each cell as it would stand in a CSV.

use std::collections::{BTreeMap, HashMap};

use calamine::{Data, DataRef, Reader, Sheets, XlsxError};

use super::tab::{Position, damaged, enormous};
use super::workbook::Workbook;
use super::{MAX_ROW_BYTES, Row, RowVisitor};
use crate::error::Result;
use crate::sheets::read::cells;

/// A full-length sheet as wide as our own export fits.
const MAX_XLSX_CELLS: u64 = 64 << 20;
const MAX_COLUMNS: u32 = 1 << 14;

impl Workbook<'_> {
    /// The text of each merged cell is in all of its rows.
    pub fn rows(&mut self, tab: usize, name: &str, visit: RowVisitor<'_>) -> Result<()> {
        let ranges = match &mut self.book {
            Sheets::Xlsx(book) => book.merge_cells_by_sheet_name(name).map_err(damaged)?,
            Sheets::Xls(book) => book.merge_cells_by_sheet_name(name).map_err(damaged)?,
            _ => Vec::new(),
        };
        let mut rows = RowBuilder::default();
        rows.merged
            .extend(ranges.iter().map(|it| (it.start, it.end.0)));
        rows.merged
            .extend(self.survey.merged.get(tab).cloned().unwrap_or_default());

        let Sheets::Xlsx(book) = &mut self.book else {
            let range = self.book.worksheet_range(name).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                let position = (top + row as u32, left + column as u32);
                // In an xls, only a formula is stored as empty text.
                if *value == "" && matches!(self.book, Sheets::Xls(_)) {
                    self.survey.blank_formula.get_or_insert((tab, position));
                }
                rows.push(position, &text_of(value), visit)?;
            }
            return rows.end_row(visit);
        };
        let mut reader = match book.worksheet_cells_reader(name) {
            Err(XlsxError::NotAWorksheet(_)) => return Ok(()),
            reader => reader.map_err(damaged)?,
        };
        while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
            let text = match cell.value {
                DataRef::Empty if cell.formula.is_some() => cells::UNCALCULATED.to_owned(),
                value => text_of(&value.into()),
            };
            let is_blank = cell.formula.is_some() && ["", "0"].contains(&text.as_str());
            if is_blank && self.survey.awaits_calculation {
                self.survey.blank_formula.get_or_insert((tab, cell.pos));
            }
            rows.push(cell.pos, &text, visit)?;
        }
        rows.end_row(visit)
    }
}

fn text_of(cell: &Data) -> String {
    match cell {
        Data::DateTime(moment) if moment.is_datetime() && (0.0..3e6).contains(&moment.as_f64()) => {
            let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
            match (hour, minute) {
                _ if moment.as_f64() < 1.0 => format!("{hour:02}:{minute:02}"),
                (0, 0) => format!("{year}-{month:02}-{day:02}"),
                _ => format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}"),
            }
        }
        // A spreadsheet shows 15 digits, and what lies beyond them is noise.
        Data::Float(it) => format!("{it:.14e}").parse().unwrap_or(*it).to_string(),
        other => other.to_string(),
    }
}

/// Makes rows of cells that arrive in reading order.
#[derive(Default)]
struct RowBuilder {
    row: Row,
    /// The last row of each merged cell, by its top.
    merged: HashMap<Position, u32>,
    /// By column, the text and last row of the merged cells that have begun.
    carried: BTreeMap<u32, (String, u32)>,
}

impl RowBuilder {
    fn push(&mut self, (row, column): Position, text: &str, visit: RowVisitor<'_>) -> Result<()> {
        let area = (u64::from(row) + 1).saturating_mul(u64::from(column) + 1);
        if text.is_empty() {
            return Ok(());
        } else if area > MAX_XLSX_CELLS
            || column > MAX_COLUMNS
            || self.row.text.len() > MAX_ROW_BYTES
        {
            return Err(enormous());
        } else if row + 1 != self.row.line {
            self.end_row(visit)?;
            self.row.line = row + 1;
            self.carried.retain(|_, (_, last_row)| *last_row >= row);
        }
        self.pad_to(column);
        self.row.push(text);
        // A number merged down is one figure for all those rows, and must count only once.
        if let Some(&last_row) = self.merged.get(&(row, column))
            && cells::number(text).is_none()
        {
            self.carried.insert(column, (text.to_owned(), last_row));
        }
        Ok(())
    }

    fn pad_to(&mut self, end: u32) {
        for column in self.row.width() as u32..end {
            let carried = self.carried.get(&column).map_or("", |(text, _)| text);
            self.row.push(carried);
        }
    }

    fn end_row(&mut self, visit: RowVisitor<'_>) -> Result<()> {
        if !self.row.text.is_empty() {
            self.pad_to(self.carried.keys().next_back().map_or(0, |last| last + 1));
        }
        self.row.pass_to(visit)
    }
}
