//! Rows from xlsx, ods and xls. A small workbook can claim any size, so it is measured
//! before calamine sees it.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::ops::ControlFlow;

use calamine::{
    Data, DataRef, Dimensions, Ods, Range, Reader, SheetType, SheetVisible, Xls, XlsError,
    XlsOptions, Xlsx, XlsxError,
};

use super::ods::{self, TabSurvey};
use super::tab::{MAX_LOADED_CELLS, MergedDown, Position, damaged, enormous};
use super::{Row, RowVisitor, xls};
use crate::error::{Error, Result, refuse};
use crate::hint::Warning;
use crate::input::{Content, Input, MAX_BYTES, too_large};
use crate::sheets::read::cells;
use crate::sheets::read::problems::RECALCULATE;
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
    Ods(Box<Ods<Source<'a>>>, Vec<TabSurvey>),
    Xls(Box<Xls<Source<'a>>>),
}

pub struct Workbook<'a> {
    book: Book<'a>,
    pub tabs: Vec<Tab>,
    pub unpacked_bytes: u64,
    /// It asks to be worked out on opening, as one that a script wrote does.
    awaits_calculation: bool,
    /// The first formula that holds nothing or 0.
    blank_formula: Option<String>,
}

#[derive(Debug, Clone)]
pub struct Tab {
    pub name: String,
    pub is_hidden: bool,
    index: usize,
}

impl From<(u32, u32)> for Position {
    fn from((row, column): (u32, u32)) -> Self {
        Self { row, column }
    }
}

impl<'a> Workbook<'a> {
    pub fn open(input: &'a Input) -> Result<Self> {
        if input.content == Content::OldWorkbook {
            return Ok(Self::new(open_xls(input)?, input.size));
        }
        let mut zip = zip::ZipArchive::new(BufReader::new(input.bytes()?)).map_err(damaged)?;
        let unpacked_bytes = measure(&mut zip)?;
        if zip.index_for_name("xl/workbook.bin").is_some() {
            refuse!(
                "this is an .xlsb workbook, which cannot be read",
                "Save it again as xlsx, ods or CSV."
            );
        }
        let settings = zip
            .by_name("xl/workbook.xml")
            .ok()
            .and_then(|part| io::read_to_string(part).ok());
        let awaits_calculation = settings.is_some_and(|xml| {
            ["1", "true"]
                .iter()
                .any(|yes| xml.contains(&format!("fullCalcOnLoad=\"{yes}\"")))
        });
        let surveys = zip
            .by_name("content.xml")
            .ok()
            .map(ods::survey)
            .transpose()?;
        let file = BufReader::new(input.bytes()?);
        let book = match surveys {
            Some(surveys) => Book::Ods(Box::new(Ods::new(file).map_err(damaged)?), surveys),
            None => Book::Xlsx(Box::new(Xlsx::new(file).map_err(damaged)?)),
        };
        Ok(Self {
            awaits_calculation,
            ..Self::new(book, unpacked_bytes)
        })
    }

    fn new(book: Book<'a>, unpacked_bytes: u64) -> Self {
        let sheets = match &book {
            Book::Xlsx(book) => book.sheets_metadata(),
            Book::Ods(book, _) => book.sheets_metadata(),
            Book::Xls(book) => book.sheets_metadata(),
        };
        let tabs = sheets
            .iter()
            .enumerate()
            .filter(|(_, sheet)| sheet.typ == SheetType::WorkSheet)
            .map(|(index, sheet)| Tab {
                name: sheet.name.clone(),
                is_hidden: sheet.visible != SheetVisible::Visible,
                index,
            })
            .collect();
        Self {
            book,
            tabs,
            unpacked_bytes,
            awaits_calculation: false,
            blank_formula: None,
        }
    }

    pub fn doubt_about_formulas(&self) -> Option<Warning> {
        let cell = self
            .blank_formula
            .as_ref()
            .filter(|_| self.awaits_calculation)?;
        let text = format!(
            "the formula in {cell} is stored as empty or 0, and may never have been worked out"
        );
        Some(Warning::new(text).with_hint(RECALCULATE.into()))
    }

    pub fn merged_cells(&mut self, tab: &Tab) -> Result<Vec<MergedDown>> {
        let ranges = match &mut self.book {
            Book::Xlsx(book) => book.merge_cells_by_sheet_name(&tab.name).map_err(damaged)?,
            Book::Xls(book) => book.merge_cells_by_sheet_name(&tab.name).map_err(damaged)?,
            Book::Ods(_, surveys) => {
                let survey = surveys.get(tab.index);
                return Ok(survey.map_or(Vec::new(), |survey| survey.merged.clone()));
            }
        };
        let merged = ranges.iter().map(|range: &Dimensions| MergedDown {
            top: range.start.into(),
            last_row: range.end.0,
        });
        Ok(merged.filter(|cell| cell.last_row > cell.top.row).collect())
    }

    /// The tab's rows, with the text of each `merged` cell in all of its rows.
    pub fn rows(&mut self, tab: &Tab, merged: &[MergedDown], visit: RowVisitor<'_>) -> Result<()> {
        let mut rows = RowBuilder::new(merged, visit);
        let flow = match &mut self.book {
            Book::Xlsx(book) => stream_xlsx(book, tab, &mut rows, &mut self.blank_formula)?,
            Book::Xls(book) => {
                let range = book.worksheet_range(&tab.name).map_err(damaged)?;
                stream_range(&range, &[], &mut rows)?
            }
            Book::Ods(book, surveys) => {
                let range = book.worksheet_range(&tab.name).map_err(damaged)?;
                let survey = surveys.get(tab.index);
                let uncalculated = survey.map_or(&[][..], |survey| &survey.uncalculated);
                stream_range(&range, uncalculated, &mut rows)?
            }
        };
        if flow.is_continue() {
            let _ = rows.end_row()?;
        }
        Ok(())
    }
}

fn open_xls(input: &Input) -> Result<Book<'_>> {
    if input.size > MAX_XLS_BYTES {
        refuse!(
            "the .xls workbook is larger than the limit of 64 MB",
            "Save it as xlsx or CSV."
        );
    }
    let file = BufReader::new(input.bytes()?);
    match unless_it_panics(|| xls::characters_in_cells(file)) {
        Some(Ok(..=MAX_XLS_CHARACTERS)) => {}
        Some(Ok(_)) => refuse!(
            "the .xls workbook holds more than the limit of 80 million characters",
            "Save it as xlsx or CSV."
        ),
        Some(Err(_)) | None => return Err(damaged_xls()),
    }
    let file = BufReader::new(input.bytes()?);
    let mut options = XlsOptions::default();
    options.max_cells = MAX_LOADED_CELLS as usize;
    match unless_it_panics(|| Xls::new_with_options(file, options)) {
        Some(Ok(book)) => Ok(Book::Xls(Box::new(book))),
        Some(Err(XlsError::CellLimitExceeded { .. })) => Err(enormous()),
        Some(Err(_)) | None => Err(damaged_xls()),
    }
}

fn damaged_xls() -> Error {
    Error::refused(
        "this is a damaged .xls workbook, or a workbook with a password",
        "Save it again as xlsx, ods or CSV, with no password.",
    )
}

/// The size of all that a zip file holds.
fn measure(zip: &mut zip::ZipArchive<Source<'_>>) -> Result<u64> {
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
    Ok(unpacked)
}

fn require_within(corner: Position, most_cells: u64) -> Result<()> {
    let area = (u64::from(corner.row) + 1).saturating_mul(u64::from(corner.column) + 1);
    if area > most_cells || corner.column > MAX_COLUMNS {
        return Err(enormous());
    }
    Ok(())
}

fn stream_xlsx(
    book: &mut Xlsx<Source<'_>>,
    tab: &Tab,
    rows: &mut RowBuilder<'_>,
    blank_formula: &mut Option<String>,
) -> Result<ControlFlow<()>> {
    let mut reader = match book.worksheet_cells_reader(&tab.name) {
        Err(XlsxError::NotAWorksheet(_)) => return Ok(ControlFlow::Break(())),
        reader => reader.map_err(damaged)?,
    };
    while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
        let text = match cell.value {
            DataRef::Empty if cell.formula.is_some() => cells::UNCALCULATED.to_owned(),
            value => text_of(&value.into()),
        };
        if cell.formula.is_some() && ["", "0"].contains(&text.as_str()) && blank_formula.is_none() {
            let address = super::address(cell.pos.0.saturating_add(1), cell.pos.1 as usize);
            *blank_formula = Some(format!("cell {address} of tab {}", quote(&tab.name)));
        }
        if rows.push(cell.pos.into(), &text)?.is_break() {
            return Ok(ControlFlow::Break(()));
        }
    }
    Ok(ControlFlow::Continue(()))
}

fn stream_range(
    range: &Range<Data>,
    uncalculated: &[Position],
    rows: &mut RowBuilder<'_>,
) -> Result<ControlFlow<()>> {
    let corner = Position::from(range.start().unwrap_or_default());
    let placed = range.used_cells().map(|(row, column, value)| {
        let position = Position {
            row: corner.row + row as u32,
            column: corner.column + column as u32,
        };
        (position, text_of(value))
    });
    let mut stored = placed.peekable();
    let mut formulas = uncalculated.iter().copied().peekable();
    loop {
        let comes_first = |formula: &Position| stored.peek().is_none_or(|(at, _)| formula < at);
        let next = match formulas.next_if(comes_first) {
            Some(formula) => Some((formula, cells::UNCALCULATED.to_owned())),
            None => stored.next(),
        };
        let Some((position, text)) = next else {
            return Ok(ControlFlow::Continue(()));
        };
        if rows.push(position, &text)?.is_break() {
            return Ok(ControlFlow::Break(()));
        }
    }
}

/// A cell as it would stand in a CSV, so that one reader serves both.
fn text_of(cell: &Data) -> String {
    match cell {
        Data::DateTime(moment) if moment.is_datetime() && (1.0..3e6).contains(&moment.as_f64()) => {
            let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
            let date = format!("{year}-{month:02}-{day:02}");
            if hour == 0 && minute == 0 {
                date
            } else {
                format!("{date} {hour:02}:{minute:02}")
            }
        }
        // A spreadsheet shows 15 digits, and what lies beyond them is noise.
        Data::Float(number) => format!("{number:.14e}")
            .parse()
            .unwrap_or(*number)
            .to_string(),
        other => other.to_string(),
    }
}

/// Makes rows of cells that arrive in reading order.
struct RowBuilder<'a> {
    row: Row,
    row_bytes: usize,
    /// The last row of each merged cell, by its top.
    merged: HashMap<Position, u32>,
    /// By column, the merged cells that have begun.
    carried: BTreeMap<u32, Carried>,
    visit: RowVisitor<'a>,
}

struct Carried {
    text: String,
    last_row: u32,
}

impl<'a> RowBuilder<'a> {
    fn new(merged: &[MergedDown], visit: RowVisitor<'a>) -> Self {
        Self {
            row: Row::default(),
            row_bytes: 0,
            merged: merged
                .iter()
                .map(|cell| (cell.top, cell.last_row))
                .collect(),
            carried: BTreeMap::new(),
            visit,
        }
    }

    fn push(&mut self, position: Position, text: &str) -> Result<ControlFlow<()>> {
        if text.is_empty() {
            return Ok(ControlFlow::Continue(()));
        }
        require_within(position, MAX_XLSX_CELLS)?;
        if position.row + 1 != self.row.line {
            if self.end_row()?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
            self.row.line = position.row + 1;
            self.carried.retain(|_, cell| cell.last_row >= position.row);
        }
        self.pad_to(position.column);
        self.row.cells.push_field(text);
        self.row_bytes += text.len();
        if self.row_bytes > super::MAX_ROW_BYTES {
            return Err(enormous());
        }
        // A number merged down is one figure for all those rows, and must count only once.
        if let Some(&last_row) = self.merged.get(&position)
            && cells::number(text).is_none()
        {
            let text = text.to_owned();
            self.carried
                .insert(position.column, Carried { text, last_row });
        }
        Ok(ControlFlow::Continue(()))
    }

    fn pad_to(&mut self, end: u32) {
        for column in self.row.width() as u32..end {
            let carried = self.carried.get(&column);
            self.row
                .cells
                .push_field(carried.map_or("", |cell| &cell.text));
        }
    }

    fn end_row(&mut self) -> Result<ControlFlow<()>> {
        let mut flow = ControlFlow::Continue(());
        if !self.row.is_blank() {
            if let Some(&last) = self.carried.keys().next_back() {
                self.pad_to(last + 1);
            }
            flow = (self.visit)(&self.row)?;
        }
        self.row.cells.clear();
        self.row_bytes = 0;
        Ok(flow)
    }
}
