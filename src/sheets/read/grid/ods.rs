//! A look through an ods before calamine loads it whole. A few bytes can repeat a cell
//! millions of times, and calamine tells us nothing of merged cells.

use std::io::{BufReader, Read};

use quick_xml::events::{BytesStart, Event};

use super::tab::{MAX_LOADED_CELLS, MergedDown, Position, damaged, enormous};
use crate::error::Result;
use crate::input::MAX_BYTES;

/// What calamine leaves out of one tab.
#[derive(Debug, Clone, Default)]
pub struct TabSurvey {
    pub merged: Vec<MergedDown>,
    /// Formulas with no stored value, in reading order.
    pub uncalculated: Vec<Position>,
}

#[derive(Default)]
struct Survey {
    tabs: Vec<TabSurvey>,
    /// How many rows and columns have gone by, the present ones included.
    rows: u64,
    columns: u64,
    row_repeats: u64,
    cell_repeats: u64,
    widest: u64,
    cells_in_tab: u64,
    cells_in_earlier_tabs: u64,
    text_bytes: u64,
}

/// One survey for each tab, or a refusal if the workbook would not fit in memory.
pub fn survey(content: impl Read) -> Result<Vec<TabSurvey>> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    let mut buffer = Vec::new();
    let mut survey = Survey::default();
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Eof => return Ok(survey.tabs),
            Event::Text(text) => survey.count_text(text.len() as u64),
            Event::Start(tag) => survey.enter(&tag),
            Event::Empty(tag) => {
                survey.enter(&tag);
                survey.note_if_uncalculated(&tag);
            }
            _ => {}
        }
        let room = MAX_LOADED_CELLS.saturating_sub(survey.cells_in_earlier_tabs);
        if survey.cells_in_tab > room || survey.text_bytes > MAX_BYTES {
            return Err(enormous());
        }
    }
}

impl Survey {
    fn enter(&mut self, tag: &BytesStart<'_>) {
        match tag.name().as_ref() {
            "table:table" => {
                self.tabs.push(TabSurvey::default());
                self.cells_in_earlier_tabs += self.cells_in_tab;
                self.cells_in_tab = 0;
                self.rows = 0;
                self.widest = 0;
            }
            "table:table-row" => {
                self.row_repeats = count_in(tag, "table:number-rows-repeated");
                self.rows = self.rows.saturating_add(self.row_repeats);
                self.columns = 0;
            }
            "table:table-cell" | "table:covered-table-cell" => self.enter_cell(tag),
            "text:s" => self.count_text(count_in(tag, "text:c")),
            _ => {}
        }
    }

    fn enter_cell(&mut self, tag: &BytesStart<'_>) {
        self.cell_repeats = count_in(tag, "table:number-columns-repeated");
        self.columns = self.columns.saturating_add(self.cell_repeats);
        // Empty cells that pad a sheet out to its edges cost nothing.
        if !has_value(tag) && !has_formula(tag) {
            return;
        }
        self.widest = self.widest.max(self.columns);
        self.cells_in_tab = self.rows.saturating_mul(self.widest);
        // A value may be held in an attribute, of which most of the tag is only markup.
        self.count_text(tag.len() as u64 / 4);

        let top = self.position();
        let rows = count_in(tag, "table:number-rows-spanned");
        if let (2.., Some(tab)) = (rows, self.tabs.last_mut()) {
            let last_row = top.0.saturating_add((rows - 1) as u32);
            tab.merged.push((top, last_row));
        }
    }

    /// A formula that gives empty text has no value either, but its cell holds a paragraph.
    fn note_if_uncalculated(&mut self, empty_tag: &BytesStart<'_>) {
        let position = self.position();
        if let Some(tab) = self.tabs.last_mut()
            && has_formula(empty_tag)
            && !has_value(empty_tag)
        {
            tab.uncalculated.push(position);
        }
    }

    fn position(&self) -> Position {
        let row = self.rows.saturating_sub(self.row_repeats);
        let column = self.columns.saturating_sub(self.cell_repeats);
        (row as u32, column as u32)
    }

    fn count_text(&mut self, bytes: u64) {
        let copies = self.row_repeats.saturating_mul(self.cell_repeats).max(1);
        self.text_bytes = self.text_bytes.saturating_add(bytes.saturating_mul(copies));
    }
}

fn count_in(tag: &BytesStart<'_>, attribute: &str) -> u64 {
    let found = tag.try_get_attribute(attribute).ok().flatten();
    let count = found.and_then(|found| found.value.trim().parse().ok());
    count.unwrap_or(1)
}

fn has_value(tag: &BytesStart<'_>) -> bool {
    let mut attributes = tag.attributes();
    attributes.any(|found| found.is_ok_and(|found| found.key.as_ref().contains("value")))
}

fn has_formula(tag: &BytesStart<'_>) -> bool {
    matches!(tag.try_get_attribute("table:formula"), Ok(Some(_)))
}
