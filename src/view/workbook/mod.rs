//! A workbook with a sheet for each list. Text is written as text, so it needs no guard.

mod titles;

use std::io::Write;

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, XlsxError};

pub use titles::add_titles;

use crate::error::{Error, Fault, Result};
use crate::sheets::export::{Datum, Sink};
use crate::sheets::unwind::unless_it_panics;

pub struct Xlsx {
    pub workbook: Workbook,
    /// The row last written on the last sheet.
    row: u32,
    date: Format,
    fraction: Format,
}

impl From<XlsxError> for Error {
    fn from(error: XlsxError) -> Self {
        match error {
            XlsxError::IoError(error) => error.into(),
            error => Self::refused(
                format!("the workbook cannot be written: {error}"),
                "Export one --season at a time, or as CSV.",
            ),
        }
    }
}

impl Xlsx {
    /// Writes to `out` a workbook of the lists that `fill` gives it.
    pub fn write<T>(out: &mut dyn Write, fill: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        // rust_xlsxwriter keeps rows in temporary files, and panics when it cannot write to one.
        let written = unless_it_panics(|| {
            let mut xlsx = Self {
                workbook: Workbook::new(),
                row: 0,
                date: Format::new().set_num_format("yyyy-mm-dd"),
                fraction: Format::new().set_num_format("0.00"),
            };
            let filled = fill(&mut xlsx)?;
            out.write_all(&xlsx.workbook.save_to_buffer()?)?;
            Ok(filled)
        });
        written.unwrap_or_else(|| {
            let folder = std::env::temp_dir();
            let cause = format!("its rows could not be put together in {}", folder.display());
            let advice = "Free some disk space there and try again, or export as CSV.";
            Err(Error::new(Fault::System, cause, advice))
        })
    }
}

/// In characters.
fn width_of(column: &str) -> f64 {
    match column {
        "players" | "totals" | "pile" | "note" => 32.0,
        "season" | "date" | "player" | "dealer" | "winners" | "location" | "title" => 14.0,
        _ => (column.len().max(7) + 2) as f64,
    }
}

impl Sink for Xlsx {
    fn begin(&mut self, name: &str, _title: &str, columns: &[&str]) -> Result<()> {
        self.row = 0;
        let sheet = self.workbook.add_worksheet_with_constant_memory()?;
        sheet.set_name(name)?;
        sheet.set_freeze_panes(1, 0)?;
        let bold = Format::new().set_bold();
        for (index, &column) in (0..).zip(columns) {
            sheet.set_column_width(index, width_of(column))?;
            sheet.write_string_with_format(0, index, column, &bold)?;
        }
        Ok(())
    }

    fn row(&mut self, cells: &[Datum<'_>]) -> Result<()> {
        self.row += 1;
        let row = self.row;
        let last = self.workbook.worksheets().len().saturating_sub(1);
        let sheet = self.workbook.worksheet_from_index(last)?;
        for (column, cell) in (0..).zip(cells) {
            match *cell {
                Datum::Empty => continue,
                Datum::Whole(number) => sheet.write_number(row, column, number as f64),
                Datum::Fraction(it) => sheet.write_with_format(row, column, it, &self.fraction),
                Datum::Flag(flag) => sheet.write_boolean(row, column, flag),
                Datum::Date(date) => {
                    let day = ExcelDateTime::from_ymd(
                        date.year() as u16,
                        date.month() as u8,
                        date.day() as u8,
                    )?;
                    sheet.write_with_format(row, column, &day, &self.date)
                }
                Datum::Text(text) => sheet.write_string(row, column, text),
            }?;
        }
        Ok(())
    }
}
