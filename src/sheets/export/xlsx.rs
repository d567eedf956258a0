//! A workbook with a sheet for each list. Text is written as text, so it needs no guard.

use std::io::Write;

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

use super::{Cell, Printout, Sink};
use crate::calendar::Date;
use crate::error::{Error, Fault, Result};
use crate::sheets::unwind::unless_it_panics;

pub struct Xlsx {
    workbook: Workbook,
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
        let (filled, packed) = catching_failed_writes(|| {
            let mut xlsx = Self {
                workbook: Workbook::new(),
                row: 0,
                date: Format::new().set_num_format("yyyy-mm-dd"),
                fraction: Format::new().set_num_format("0.00"),
            };
            let filled = fill(&mut xlsx)?;
            Ok((filled, xlsx.workbook.save_to_buffer()?))
        })?;
        out.write_all(&packed)?;
        Ok(filled)
    }

    /// Adds these after the lists. The workbook opens on the first of them.
    pub fn add_printouts(&mut self, printouts: &[Printout]) -> Result<()> {
        for (index, printout) in printouts.iter().enumerate() {
            let taken = Vec::from_iter(self.workbook.worksheets().iter().map(Worksheet::name));
            let sheet = self.workbook.add_worksheet();
            sheet
                .set_name(printout.sheet_name(&taken))?
                .set_active(index == 0);
            printout.write(sheet)?;
        }
        Ok(())
    }
}

/// rust_xlsxwriter keeps rows in temporary files, and panics when it cannot write to one.
fn catching_failed_writes<T>(write: impl FnOnce() -> Result<T>) -> Result<T> {
    unless_it_panics(write).unwrap_or_else(|| {
        let folder = std::env::temp_dir();
        Err(Error::new(
            Fault::System,
            format!("its rows could not be put together in {}", folder.display()),
            "Free some disk space there and try again, or export as CSV.",
        ))
    })
}

fn last_sheet(workbook: &mut Workbook) -> Result<&mut Worksheet> {
    let last = workbook.worksheets().len().saturating_sub(1);
    Ok(workbook.worksheet_from_index(last)?)
}

/// In characters.
fn width_of(column: &str) -> f64 {
    match column {
        "players" | "totals" | "pile" | "note" => 32.0,
        "season" | "date" | "player" | "dealer" | "winners" | "location" | "title" => 14.0,
        _ => (column.len().max(7) + 2) as f64,
    }
}

fn excel_day(date: Date) -> Result<ExcelDateTime> {
    let day = ExcelDateTime::from_ymd(date.year() as u16, date.month() as u8, date.day() as u8)?;
    Ok(day)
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

    fn row(&mut self, cells: &[Cell<'_>]) -> Result<()> {
        self.row += 1;
        let row = self.row;
        let sheet = last_sheet(&mut self.workbook)?;
        for (column, cell) in (0..).zip(cells) {
            match *cell {
                Cell::Empty => continue,
                Cell::Whole(number) => sheet.write_number(row, column, number as f64),
                Cell::Fraction(number) => {
                    sheet.write_number_with_format(row, column, number, &self.fraction)
                }
                Cell::Flag(flag) => sheet.write_boolean(row, column, flag),
                Cell::Date(date) => {
                    sheet.write_datetime_with_format(row, column, excel_day(date)?, &self.date)
                }
                Cell::Text(text) => sheet.write_string(row, column, text),
            }?;
        }
        Ok(())
    }

    fn end(&mut self) -> Result<()> {
        Ok(())
    }
}
