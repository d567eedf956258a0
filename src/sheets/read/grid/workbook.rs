//! Rows from xlsx, ods and xls. A small workbook can claim any size, so it is measured
//! before calamine sees it.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io::{self, BufReader, Read};

use calamine::{
    Data, DataRef, Ods, Range, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx,
    XlsxError,
};

use super::ods::{self, TabSurvey};
use super::tab::{MAX_LOADED_CELLS, MergedDown, Position, damaged, enormous};
use super::{Row, RowVisitor, xls};
use crate::error::{Error, Result, refuse};
use crate::input::{Content, Input, MAX_BYTES, too_large};
use crate::sheets::read::cells;
use crate::sheets::unwind::unless_it_panics;
use crate::words::quote;

/// A full-length sheet as wide as our own export fits.
const MAX_XLSX_CELLS: u64 = 64 << 20;
const MAX_COLUMNS: u32 = 1 << 14;
/// An xls packs a cell into six bytes, and calamine counts them only once it has them all.
const MAX_XLS_BYTES: u64 = 64 << 20;
/// Each may take three bytes, and is held twice while its tab is read.
const MAX_XLS_CHARACTERS: u64 = 80_000_000;

type Source<'a> = BufReader<&'a File>;

enum Book<'a> {
    Xlsx(Box<Xlsx<Source<'a>>>),
    Ods(Box<Ods<Source<'a>>>),
    Xls(Box<Xls<Source<'a>>>),
}

pub struct Workbook<'a> {
    book: Book<'a>,
    /// It asks to be worked out on opening, as one that a script wrote does. An xls cannot say.
    awaits_calculation: bool,
    /// The first formula that holds nothing or 0.
    blank_formula: Option<String>,
}

pub struct Tab {
    pub name: String,
    pub is_hidden: bool,
    /// Empty unless it is of an ods.
    survey: TabSurvey,
}

impl Tab {
    fn cell(&self, (row, column): Position) -> String {
        let address = super::address(row.saturating_add(1), column as usize);
        format!("cell {address} of tab {}", quote(&self.name))
    }
}

impl<'a> Workbook<'a> {
    pub fn open(input: &'a Input) -> Result<(Self, Vec<Tab>)> {
        let (workbook, surveys) = match input.content {
            Content::OldWorkbook => (Self::new(open_xls(input)?, true), Vec::new()),
            _ => Self::unzip(input)?,
        };
        let sheets = match &workbook.book {
            Book::Xlsx(book) => book.sheets_metadata(),
            Book::Ods(book) => book.sheets_metadata(),
            Book::Xls(book) => book.sheets_metadata(),
        };
        let sheets = sheets.iter().enumerate();
        let sheets = sheets.filter(|(_, sheet)| sheet.typ == SheetType::WorkSheet);
        let tabs = Vec::from_iter(sheets.map(|(index, sheet)| Tab {
            name: sheet.name.clone(),
            is_hidden: sheet.visible != SheetVisible::Visible,
            survey: surveys.get(index).cloned().unwrap_or_default(),
        }));
        Ok((workbook, tabs))
    }

    fn unzip(input: &'a Input) -> Result<(Self, Vec<TabSurvey>)> {
        let mut zip = zip::ZipArchive::new(BufReader::new(input.bytes()?)).map_err(damaged)?;
        measure(&mut zip)?;
        if zip.index_for_name("xl/workbook.bin").is_some() {
            let advice = "Save it again as xlsx, ods or CSV.";
            refuse!("this is an .xlsb workbook, which cannot be read", advice);
        }
        let settings = zip.by_name("xl/workbook.xml").map(io::read_to_string);
        let settings = settings.ok().and_then(io::Result::ok).unwrap_or_default();
        let says = |yes: &str| settings.contains(&format!("fullCalcOnLoad=\"{yes}\""));
        let content = zip.by_name("content.xml").ok();
        let surveys = content.map(ods::survey).transpose()?;
        let file = BufReader::new(input.bytes()?);
        let book = match surveys {
            Some(_) => Book::Ods(Box::new(Ods::new(file).map_err(damaged)?)),
            None => Book::Xlsx(Box::new(Xlsx::new(file).map_err(damaged)?)),
        };
        let workbook = Self::new(book, says("1") || says("true"));
        Ok((workbook, surveys.unwrap_or_default()))
    }

    fn new(book: Book<'a>, awaits_calculation: bool) -> Self {
        Self {
            book,
            awaits_calculation,
            blank_formula: None,
        }
    }

    /// A cell whose formula may never have been worked out.
    pub fn doubtful_formula(self) -> Option<String> {
        self.blank_formula.filter(|_| self.awaits_calculation)
    }

    fn merged_cells(&mut self, tab: &Tab) -> Result<Vec<MergedDown>> {
        let ranges = match &mut self.book {
            Book::Xlsx(book) => book.merge_cells_by_sheet_name(&tab.name).map_err(damaged)?,
            Book::Xls(book) => book.merge_cells_by_sheet_name(&tab.name).map_err(damaged)?,
            Book::Ods(_) => return Ok(tab.survey.merged.clone()),
        };
        let down = ranges.iter().filter(|range| range.end.0 > range.start.0);
        Ok(down.map(|own| (own.start, own.end.0)).collect())
    }

    /// The tab's rows, with the text of each merged cell in all of its rows.
    pub fn rows(&mut self, tab: &Tab, visit: RowVisitor<'_>) -> Result<()> {
        let mut rows = RowBuilder {
            row: Row::default(),
            merged: self.merged_cells(tab)?.into_iter().collect(),
            carried: BTreeMap::new(),
            visit,
        };
        let range = match &mut self.book {
            Book::Xlsx(book) => return rows.read_xlsx(book, tab, &mut self.blank_formula),
            Book::Xls(book) => book.worksheet_range(&tab.name).map_err(damaged)?,
            Book::Ods(book) => book.worksheet_range(&tab.name).map_err(damaged)?,
        };
        // In an xls, only a formula is stored as empty text.
        if let (Book::Xls(_), Some((top, left))) = (&self.book, range.start())
            && let Some((row, column, _)) = range.used_cells().find(|own| *own.2 == "")
        {
            self.blank_formula
                .get_or_insert(tab.cell((top + row as u32, left + column as u32)));
        }
        rows.read_range(&range, &tab.survey.uncalculated)?;
        rows.end_row()
    }
}

fn open_xls(input: &Input) -> Result<Book<'_>> {
    let advice = "Save it as xlsx or CSV.";
    let damaged = Error::refused(
        "this is a damaged .xls workbook, or a workbook with a password",
        "Save it again as xlsx, ods or CSV, with no password.",
    );
    if input.size > MAX_XLS_BYTES {
        let cause = "the .xls workbook is larger than the limit of 64 MB";
        return Err(Error::refused(cause, advice));
    }
    let file = BufReader::new(input.bytes()?);
    match unless_it_panics(|| xls::characters_in_cells(file)) {
        Some(Ok(..=MAX_XLS_CHARACTERS)) => {}
        Some(Ok(_)) => refuse!(
            "the .xls workbook holds more than the limit of 80 million characters",
            advice
        ),
        Some(Err(_)) | None => return Err(damaged),
    }
    let file = BufReader::new(input.bytes()?);
    let mut options = XlsOptions::default();
    options.max_cells = MAX_LOADED_CELLS as usize;
    match unless_it_panics(|| Xls::new_with_options(file, options)) {
        Some(Ok(book)) => Ok(Book::Xls(Box::new(book))),
        Some(Err(XlsError::CellLimitExceeded { .. })) => Err(enormous()),
        Some(Err(_)) | None => Err(damaged),
    }
}

/// Refuses a zip file that holds too much.
fn measure(zip: &mut zip::ZipArchive<Source<'_>>) -> Result<()> {
    let too_large = || too_large("the workbook, once unpacked,");
    let mut unpacked = 0;
    for index in 0..zip.len() {
        let part = zip.by_index(index).map_err(damaged)?;
        // A declared size gives the quick answer, but may be a lie.
        if part.size() > MAX_BYTES {
            return Err(too_large());
        }
        let mut within_limit = part.take(MAX_BYTES + 1 - unpacked);
        unpacked += io::copy(&mut within_limit, &mut io::sink()).map_err(damaged)?;
        if unpacked > MAX_BYTES {
            return Err(too_large());
        }
    }
    Ok(())
}

/// A cell as it would stand in a CSV, so that one reader serves both.
fn text_of(cell: &Data) -> String {
    match cell {
        Data::DateTime(moment) if moment.is_datetime() && (0.0..3e6).contains(&moment.as_f64()) => {
            let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
            let date = format!("{year}-{month:02}-{day:02}");
            match (hour, minute) {
                _ if moment.as_f64() < 1.0 => format!("{hour:02}:{minute:02}"),
                (0, 0) => date,
                _ => format!("{date} {hour:02}:{minute:02}"),
            }
        }
        // A spreadsheet shows 15 digits, and what lies beyond them is noise.
        Data::Float(number) => {
            let rounded = format!("{number:.14e}").parse();
            rounded.unwrap_or(*number).to_string()
        }
        other => other.to_string(),
    }
}

/// Makes rows of cells that arrive in reading order.
struct RowBuilder<'a> {
    row: Row,
    /// The last row of each merged cell, by its top.
    merged: HashMap<Position, u32>,
    /// By column, the text and last row of the merged cells that have begun.
    carried: BTreeMap<u32, (String, u32)>,
    visit: RowVisitor<'a>,
}

impl RowBuilder<'_> {
    fn read_xlsx(
        &mut self,
        book: &mut Xlsx<Source<'_>>,
        tab: &Tab,
        blank_formula: &mut Option<String>,
    ) -> Result<()> {
        let mut reader = match book.worksheet_cells_reader(&tab.name) {
            Err(XlsxError::NotAWorksheet(_)) => return Ok(()),
            reader => reader.map_err(damaged)?,
        };
        while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
            let text = match cell.value {
                DataRef::Empty if cell.formula.is_some() => cells::UNCALCULATED.to_owned(),
                value => text_of(&value.into()),
            };
            if cell.formula.is_some() && ["", "0"].contains(&text.as_str()) {
                blank_formula.get_or_insert_with(|| tab.cell(cell.pos));
            }
            self.push(cell.pos, &text)?;
        }
        self.end_row()
    }

    fn read_range(&mut self, range: &Range<Data>, formulas: &[Position]) -> Result<()> {
        let (top, left) = range.start().unwrap_or_default();
        let mut uncalculated = formulas.iter().copied().peekable();
        for (row, column, value) in range.used_cells() {
            let position = (top + row as u32, left + column as u32);
            while let Some(earlier) = uncalculated.next_if(|formula| *formula < position) {
                self.push(earlier, cells::UNCALCULATED)?;
            }
            self.push(position, &text_of(value))?;
        }
        uncalculated.try_for_each(|later| self.push(later, cells::UNCALCULATED))
    }

    fn push(&mut self, (row, column): Position, text: &str) -> Result<()> {
        if text.is_empty() {
            return Ok(());
        }
        let area = (u64::from(row) + 1).saturating_mul(u64::from(column) + 1);
        if area > MAX_XLSX_CELLS || column > MAX_COLUMNS {
            return Err(enormous());
        }
        if row + 1 != self.row.line {
            self.end_row()?;
            self.row.line = row + 1;
            self.carried.retain(|_, (_, last_row)| *last_row >= row);
        }
        self.pad_to(column);
        self.row.push(text);
        if self.row.text.len() > super::MAX_ROW_BYTES {
            return Err(enormous());
        }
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

    fn end_row(&mut self) -> Result<()> {
        if !self.row.text.is_empty() {
            self.pad_to(self.carried.keys().next_back().map_or(0, |last| last + 1));
        }
        self.row.pass_to(self.visit)
    }
}
