//! A look through an ods before calamine loads it whole. A few bytes can repeat a cell
//! millions of times, and calamine tells us nothing of merged cells.

use std::io::{BufReader, Read};

use quick_xml::events::{BytesStart, Event};

use super::tab::{MAX_LOADED_CELLS, Position, Survey, damaged, enormous};
use crate::error::Result;
use crate::input::MAX_BYTES;

/// How far a tab has been looked through.
#[derive(Default)]
struct Cursor {
    /// Where the present cell begins, and how many rows and columns it repeats over.
    row: u64,
    column: u64,
    height: u64,
    width: u64,
    /// The rectangle that holds the tab's values so far.
    widest: u64,
    cells: u64,
}

/// Refuses a workbook that would not fit in memory.
pub fn survey(content: impl Read) -> Result<Survey> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    let (mut survey, mut at, mut buffer) = (Survey::default(), Cursor::default(), Vec::new());
    let (mut earlier_cells, mut text_bytes) = (0, 0_u64);
    loop {
        buffer.clear();
        let event = xml.read_event_into(&mut buffer).map_err(damaged)?;
        let bytes = match &event {
            Event::Eof => return Ok(survey),
            Event::Text(text) => text.len() as u64,
            Event::Start(tag) | Event::Empty(tag) if tag.name().as_ref() == "table:table" => {
                survey.merged.push(Vec::new());
                earlier_cells += std::mem::take(&mut at).cells;
                0
            }
            Event::Start(tag) | Event::Empty(tag) => at.enter(tag, &mut survey),
            _ => 0,
        };
        // A formula that gives empty text has no value either, but its cell holds a paragraph.
        if matches!(&event, Event::Empty(tag) if has(tag, "formula") && !has(tag, "value")) {
            let tab = survey.merged.len().saturating_sub(1);
            survey.blank_formula.get_or_insert((tab, at.position()));
        }
        let copies = (at.height * at.width).max(1);
        text_bytes = text_bytes.saturating_add(bytes.saturating_mul(copies));
        if at.cells > MAX_LOADED_CELLS - earlier_cells || text_bytes > MAX_BYTES {
            return Err(enormous());
        }
    }
}

impl Cursor {
    /// Returns how many bytes of text the tag stands for.
    fn enter(&mut self, tag: &BytesStart<'_>, survey: &mut Survey) -> u64 {
        match tag.name().as_ref() {
            "text:s" => return count_in(tag, "text:c"),
            "table:table-row" => {
                (self.row, self.column, self.width) = (self.row + self.height, 0, 0);
                self.height = count_in(tag, "table:number-rows-repeated");
                return 0;
            }
            "table:table-cell" | "table:covered-table-cell" => self.column += self.width,
            _ => return 0,
        }
        self.width = count_in(tag, "table:number-columns-repeated");
        // Empty cells that pad a sheet out to its edges cost nothing.
        if !has(tag, "value") && !has(tag, "formula") {
            return 0;
        }
        self.widest = self.widest.max(self.column + self.width);
        self.cells = (self.row + self.height).saturating_mul(self.widest);
        let spanned = count_in(tag, "table:number-rows-spanned");
        if let (2.., Some(merged)) = (spanned, survey.merged.last_mut()) {
            merged.push((self.position(), (self.row + spanned - 1) as u32));
        }
        // A value may be held in an attribute, of which most of the tag is only markup.
        tag.len() as u64 / 4
    }

    fn position(&self) -> Position {
        (self.row as u32, self.column as u32)
    }
}

/// At most a `u32`, so that no sum of them overflows.
fn count_in(tag: &BytesStart<'_>, attribute: &str) -> u64 {
    let found = tag.try_get_attribute(attribute).ok().flatten();
    let count = found.and_then(|found| found.value.trim().parse::<u64>().ok());
    count.unwrap_or(1).min(u32::MAX.into())
}

/// Whether the name of one of its attributes has this word in it.
fn has(tag: &BytesStart<'_>, word: &str) -> bool {
    let mut attributes = tag.attributes().flatten();
    attributes.any(|found| found.key.as_ref().contains(word))
}
