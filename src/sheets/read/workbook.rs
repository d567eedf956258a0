//! Rows from xlsx and ods. A workbook is a zip file that can claim any size, so it is
//! measured before calamine sees it.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufReader, Read};

use calamine::{Data, Ods, Reader, Xlsx};
use quick_xml::events::{BytesStart, Event};

use super::{Options, SheetRow, Visit, no_table, probe};
use crate::error::{Error, Result, refuse};
use crate::input::Input;
use crate::input::{MAX_BYTES, too_large};
use crate::rules::name;
use crate::words::{quote, series};

/// A full-length sheet as wide as our own export fits.
const MAX_XLSX_CELLS: u64 = 64 << 20;
/// Formatting whole columns makes an honest sheet claim far more than it fills.
const MAX_XLSX_CLAIM: u64 = 1 << 31;
/// calamine holds an ods whole in memory.
const MAX_ODS_CELLS: u64 = 5_000_000;

enum Workbook<'a> {
    Xlsx(Box<Xlsx<BufReader<&'a File>>>),
    Ods(Ods<BufReader<&'a File>>),
}

fn unreadable(error: impl Display) -> Error {
    Error::unreadable(
        format!("this is no xlsx or ods workbook, or a damaged one ({error})"),
        "Save it again as xlsx, ods or CSV.",
    )
}

fn enormous() -> Error {
    Error::refused(
        "the workbook claims an enormous range of cells",
        "Copy the table alone into a new workbook, or save it as CSV.",
    )
}

pub fn read(input: &Input, options: &Options, visit: Visit<'_>) -> Result<()> {
    let mut workbook = Workbook::open(input)?;
    let all = match &workbook {
        Workbook::Xlsx(book) => book.sheet_names(),
        Workbook::Ods(book) => book.sheet_names(),
    };
    let is_wanted = |sheet: &&String| {
        options
            .sheet
            .as_ref()
            .is_none_or(|wanted| name::key(wanted) == name::key(sheet))
    };
    if let Some(wanted) = options
        .sheet
        .as_deref()
        .filter(|_| !all.iter().any(|sheet| is_wanted(&sheet)))
    {
        let (wanted, all) = (
            quote(wanted),
            series(all.iter().map(|sheet| quote(sheet)), "or"),
        );
        refuse!("the workbook has no sheet {wanted}", "Use {all}.");
    }
    let mut tables = Vec::new();
    for sheet in all.iter().filter(is_wanted) {
        tables.extend(probe(options, |visit| workbook.rows(sheet, visit))?.map(|_| sheet));
    }
    match tables[..] {
        [] => Err(no_table()),
        [sheet] => workbook.rows(sheet, visit),
        _ => {
            let sheets = series(tables.iter().map(|sheet| quote(sheet)), "and");
            refuse!(
                "{sheets} each hold a score table, and one may be a copy of another",
                "Import each that you want with --sheet NAME."
            )
        }
    }
}

impl<'a> Workbook<'a> {
    fn open(input: &'a Input) -> Result<Self> {
        let mut zip = zip::ZipArchive::new(BufReader::new(input.bytes()?)).map_err(unreadable)?;
        let mut unpacked = 0;
        for index in 0..zip.len() {
            let part = zip.by_index(index).map_err(unreadable)?;
            // A declared size gives the quick answer, but may be a lie.
            unpacked += match part.size() {
                size if size > MAX_BYTES => MAX_BYTES + 1,
                _ => io::copy(&mut part.take(MAX_BYTES + 1 - unpacked), &mut io::sink())
                    .map_err(unreadable)?,
            };
            if unpacked > MAX_BYTES {
                return Err(too_large("the workbook, once unpacked,"));
            }
        }
        let is_ods = zip
            .by_name("content.xml")
            .ok()
            .map(measure_ods)
            .transpose()?
            .is_some();
        let file = BufReader::new(input.bytes()?);
        match is_ods {
            true => Ods::new(file).map(Self::Ods).map_err(unreadable),
            false => Xlsx::new(file)
                .map(|book| Self::Xlsx(Box::new(book)))
                .map_err(unreadable),
        }
    }

    fn rows(&mut self, sheet: &str, visit: Visit<'_>) -> Result<()> {
        match self {
            Self::Xlsx(book) => {
                let mut cells = match book.worksheet_cells_reader(sheet) {
                    Err(calamine::XlsxError::NotAWorksheet(_)) => return Ok(()),
                    cells => cells.map_err(unreadable)?,
                };
                require_within(cells.dimensions().end, MAX_XLSX_CLAIM)?;
                let cells =
                    std::iter::from_fn(|| cells.next_cell().map_err(unreadable).transpose());
                gather(
                    cells.map(|cell| {
                        cell.map(|cell| {
                            (
                                cell.get_position(),
                                text_of(&cell.get_value().clone().into()),
                            )
                        })
                    }),
                    visit,
                )
            }
            Self::Ods(book) => {
                let range = book.worksheet_range(sheet).map_err(unreadable)?;
                let (top, left) = range.start().unwrap_or_default();
                gather(
                    range.used_cells().map(|(row, column, cell)| {
                        Ok(((top + row as u32, left + column as u32), text_of(cell)))
                    }),
                    visit,
                )
            }
        }
    }
}

fn require_within((row, column): (u32, u32), most_cells: u64) -> Result<()> {
    let area = (u64::from(row) + 1).saturating_mul(u64::from(column) + 1);
    if area > most_cells || column > 1 << 14 {
        Err(enormous())
    } else {
        Ok(())
    }
}

/// Makes rows of cells that come with their row and column, in reading order.
fn gather(
    cells: impl Iterator<Item = Result<((u32, u32), String)>>,
    visit: Visit<'_>,
) -> Result<()> {
    let mut row = SheetRow::default();
    for cell in cells {
        let (position, text) = cell?;
        if text.is_empty() {
            continue;
        }
        require_within(position, MAX_XLSX_CELLS)?;
        if position.0 + 1 != row.line {
            if !row.is_blank() && !visit(&row)? {
                return Ok(());
            }
            row.line = position.0 + 1;
            row.cells.clear();
        }
        (row.cells.len()..position.1 as usize).for_each(|_| row.cells.push_field(""));
        row.cells.push_field(&text);
    }
    if row.is_blank() {
        Ok(())
    } else {
        visit(&row).map(drop)
    }
}

/// A cell as it would stand in a CSV, so that one reader serves both.
fn text_of(cell: &Data) -> String {
    match cell {
        Data::DateTime(moment) if moment.is_datetime() && (1.0..3e6).contains(&moment.as_f64()) => {
            let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
            let time = if hour + minute > 0 {
                format!(" {hour:02}:{minute:02}")
            } else {
                String::new()
            };
            format!("{year}-{month:02}-{day:02}{time}")
        }
        other => other.to_string(),
    }
}

/// Refuses an ods whose repeated rows, cells and spaces would not fit in memory.
fn measure_ods(content: impl Read) -> Result<()> {
    let repeats = |tag: &BytesStart<'_>, name: &str| -> u64 {
        let attribute = tag.try_get_attribute(name).ok().flatten();
        attribute
            .and_then(|attribute| attribute.value.trim().parse().ok())
            .unwrap_or(1)
    };
    let (mut xml, mut buffer) = (
        quick_xml::Reader::from_reader(BufReader::new(content)),
        Vec::new(),
    );
    let (mut rows, mut columns, mut row_repeats, mut cell_repeats) = (0_u64, 0_u64, 1, 1);
    let (mut widest, mut area, mut earlier_area, mut text_bytes) = (0, 0_u64, 0_u64, 0_u64);
    loop {
        buffer.clear();
        let bytes = match xml.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Eof => return Ok(()),
            Event::Text(text) => text.len() as u64,
            Event::Start(tag) | Event::Empty(tag) => match tag.name().as_ref() {
                "table:table" => {
                    earlier_area = earlier_area.saturating_add(std::mem::take(&mut area));
                    (rows, widest) = (0, 0);
                    0
                }
                "table:table-row" => {
                    (row_repeats, columns) = (repeats(&tag, "table:number-rows-repeated"), 0);
                    rows = rows.saturating_add(row_repeats);
                    0
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    cell_repeats = repeats(&tag, "table:number-columns-repeated");
                    columns = columns.saturating_add(cell_repeats);
                    // Empty cells that pad a sheet out to its edges cost nothing.
                    if tag.attributes().flatten().any(|attribute| {
                        attribute.key.as_ref().contains("value")
                            || attribute.key.as_ref() == "table:formula"
                    }) {
                        widest = columns.max(widest);
                        area = rows.saturating_mul(widest);
                        tag.len() as u64 / 4
                    } else {
                        0
                    }
                }
                "text:s" => repeats(&tag, "text:c"),
                _ => 0,
            },
            _ => 0,
        };
        text_bytes = text_bytes.saturating_add(
            bytes
                .saturating_mul(row_repeats)
                .saturating_mul(cell_repeats),
        );
        if area.saturating_add(earlier_area) > MAX_ODS_CELLS || text_bytes > MAX_BYTES {
            return Err(enormous());
        }
    }
}
