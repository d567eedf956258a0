//! A workbook with a sheet for each table. Text is written as text, so it needs no guard.

use std::io::Write;

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

use super::{Cell, Sink};
use crate::error::{Error, Result};

pub struct Xlsx {
    workbook: Workbook,
    sheets: usize,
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
    pub fn new() -> Self {
        let (date, fraction) = (
            Format::new().set_num_format("yyyy-mm-dd"),
            Format::new().set_num_format("0.00"),
        );
        Self {
            workbook: Workbook::new(),
            sheets: 0,
            row: 0,
            date,
            fraction,
        }
    }

    pub fn save(mut self, out: impl Write + Send) -> Result<()> {
        Ok(self.workbook.save_to_writer(out)?)
    }

    fn sheet(workbook: &mut Workbook, sheets: usize) -> Result<&mut Worksheet> {
        Ok(workbook.worksheet_from_index(sheets.saturating_sub(1))?)
    }
}

impl Sink for Xlsx {
    fn begin(&mut self, name: &str, _title: &str, columns: &'static [&'static str]) -> Result<()> {
        (self.sheets, self.row) = (self.sheets + 1, 0);
        let sheet = self
            .workbook
            .add_worksheet_with_constant_memory()?
            .set_name(name)?
            .set_freeze_panes(1, 0)?;
        for (index, &column) in (0..).zip(columns) {
            let width = match column {
                "players" | "totals" | "pile" | "note" => 32,
                "season" | "date" | "player" | "dealer" | "winners" | "location" => 14,
                _ => column.len().max(7) + 2,
            };
            sheet
                .set_column_width(index, width as f64)?
                .write_string_with_format(0, index, column, &Format::new().set_bold())?;
        }
        Ok(())
    }

    fn row(&mut self, cells: &[Cell<'_>]) -> Result<()> {
        self.row += 1;
        let (sheet, row) = (Self::sheet(&mut self.workbook, self.sheets)?, self.row);
        for (column, cell) in (0..).zip(cells) {
            match *cell {
                Cell::Empty => continue,
                Cell::Whole(number) => sheet.write_number(row, column, number as f64),
                Cell::Fraction(number) => {
                    sheet.write_number_with_format(row, column, number, &self.fraction)
                }
                Cell::Flag(flag) => sheet.write_boolean(row, column, flag),
                Cell::Date(date) => {
                    let day = ExcelDateTime::from_ymd(
                        date.year() as u16,
                        date.month() as u8,
                        date.day() as u8,
                    )?;
                    sheet.write_datetime_with_format(row, column, day, &self.date)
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
