//! Rows from CSV and its kin, with the line numbers that an editor would show.

use std::cell::Cell;
use std::io::{self, Read};

use super::{Options, SheetRow, Visit, no_table, probe};
use crate::error::{Error, Result, refuse};
use crate::input::Input;
use crate::input::head_of;
use crate::sheets::formula;

const MAX_ROW_BYTES: usize = 256 << 10;
/// Put after the last line. If it turns up inside a cell, a quote was never closed.
const END_MARK: &str = "\n\u{1a}\n";

pub fn read(input: &Input, options: &Options, visit: Visit<'_>) -> Result<()> {
    let head = head_of(input.text()?, 8)?.to_ascii_lowercase();
    let declared = head
        .strip_prefix(b"sep=")
        .or(head.strip_prefix(b"\"sep="))
        .and_then(|rest| rest.get(..1));
    let mut best = None;
    for &delimiter in declared.unwrap_or(b",;\t|") {
        let found = probe(options, |visit| rows(input, delimiter, visit));
        let columns = found.as_ref().map_or(Some(0), |layout| {
            layout.as_ref().map(|layout| layout.columns_used())
        });
        if columns > best.as_ref().map(|(columns, _, _)| *columns) {
            best = columns.map(|columns| (columns, delimiter, found));
        }
    }
    let (_, delimiter, found) = best.ok_or_else(no_table)?;
    found.and_then(|_| rows(input, delimiter, visit))
}

fn rows(input: &Input, delimiter: u8, visit: Visit<'_>) -> Result<()> {
    let unread = Cell::new(0);
    let text = Lines {
        text: input.text()?,
        delimiter,
        place: Place::BeforeField,
        after_return: false,
        since_row: &unread,
    }
    .chain(END_MARK.as_bytes());
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .buffer_capacity(1 << 16)
        .from_reader(text);
    let mut row = SheetRow::default();
    while reader.read_record(&mut row.cells)? {
        unread.set(0);
        let all = row.cells.as_slice();
        let breaks = if all.contains('\n') {
            all.matches('\n').count() as u64
        } else {
            0
        };
        let is_unclosed = all.ends_with(END_MARK);
        row.line = reader
            .position()
            .line()
            .saturating_sub(breaks + u64::from(!is_unclosed)) as u32;
        if is_unclosed {
            let line = row.line;
            refuse!(
                "line {line} opens a quote (\") that is never closed",
                "Close it or remove it."
            );
        }
        if all.contains('\'') || all.contains('"') {
            row.cells = row.cells.iter().map(formula::unguard).collect();
        }
        if !row.is_blank() && !visit(&row)? {
            break;
        }
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    BeforeField,
    InField,
    InQuotes,
    /// After a quote that either closes the field or is the first of a doubled pair.
    AfterQuote,
}

/// Text as the csv crate needs it: every line ends in `\n`, and no space comes before an
/// opening quote. It fails before one row can fill memory.
struct Lines<'a, R> {
    text: R,
    delimiter: u8,
    place: Place,
    after_return: bool,
    since_row: &'a Cell<usize>,
}

impl<R> Lines<'_, R> {
    /// What to pass on for this byte, if anything.
    fn tidy(&mut self, byte: u8) -> Option<u8> {
        let completes_break = self.after_return && byte == b'\n';
        self.after_return = byte == b'\r';
        if completes_break || (byte == b' ' && self.place == Place::BeforeField) {
            return None;
        }
        let byte = if byte == b'\r' { b'\n' } else { byte };
        self.place = match (self.place, byte) {
            (Place::InQuotes, b'"') => Place::AfterQuote,
            (Place::InQuotes, _) | (Place::BeforeField | Place::AfterQuote, b'"') => {
                Place::InQuotes
            }
            _ if byte == self.delimiter || byte == b'\n' => Place::BeforeField,
            _ => Place::InField,
        };
        Some(byte)
    }
}

impl<R: Read> Read for Lines<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.text.read(buffer)?;
            if self.since_row.get() > MAX_ROW_BYTES {
                return Err(io::Error::other(Error::unreadable(
                    "a row runs on for more than 256 kB",
                    "Look for a quote (\") that is never closed. \
                     If it is no score sheet, name another file.",
                )));
            }
            self.since_row.set(self.since_row.get() + length);
            let mut kept = 0;
            for index in 0..length {
                if let Some(byte) = self.tidy(buffer[index]) {
                    buffer[kept] = byte;
                    kept += 1;
                }
            }
            // Returning nothing would mean the end of the file.
            if kept > 0 || length == 0 {
                return Ok(kept);
            }
        }
    }
}
