//! Rows from CSV and its kin, with the line numbers that an editor would show.

use std::cell::Cell;
use std::io::{self, Read};

use super::{MAX_ROW_BYTES, Row, RowVisitor};
use crate::error::{Error, Result, refuse};
use crate::input::{Input, head_of};
use crate::sheets::formula;

const DELIMITERS: &[u8] = b",;\t|";
/// Put after the last line. If it turns up inside a cell, a quote was never closed.
const END_MARK: &str = "\n\u{1a}\n";

/// The delimiters that the file may use: the one on its `sep=` line, or else any.
pub fn possible_delimiters(input: &Input) -> Result<Vec<u8>> {
    let head = head_of(input.text()?, 8)?.to_ascii_lowercase();
    let unquoted = head.strip_prefix(b"\"").unwrap_or(&head);
    Ok(match unquoted.strip_prefix(b"sep=") {
        Some([declared, ..]) => vec![*declared],
        _ => DELIMITERS.to_vec(),
    })
}

pub fn rows(input: &Input, delimiter: u8, visit: RowVisitor<'_>) -> Result<()> {
    let bytes_since_row = Cell::new(0);
    let lines = Lines {
        text: input.text()?,
        delimiter,
        state: FieldState::BeforeField,
        after_return: false,
        since_row: &bytes_since_row,
    };
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .buffer_capacity(1 << 16)
        .from_reader(lines.chain(END_MARK.as_bytes()));
    let mut row = Row::default();
    while reader.read_record(&mut row.cells)? {
        bytes_since_row.set(0);
        row.line = first_line(row.cells.as_slice(), reader.position().line())?;
        if row.contains('\'') || row.contains('"') {
            row.cells = row.cells.iter().map(formula::unguard).collect();
        }
        if !row.is_blank() && !visit(&row)? {
            break;
        }
    }
    Ok(())
}

/// Where a row with this `text` began, given the line that the reader has reached after it.
fn first_line(text: &str, reached: u64) -> Result<u32> {
    let breaks = text.matches('\n').count() as u64;
    let line = reached.saturating_sub(breaks);
    if text.ends_with(END_MARK) {
        refuse!(
            "line {line} opens a quote (\") that is never closed",
            "Close it or remove it."
        );
    }
    Ok(line.saturating_sub(1) as u32)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FieldState {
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
    state: FieldState,
    after_return: bool,
    since_row: &'a Cell<usize>,
}

impl<R> Lines<'_, R> {
    /// Most text has nothing to tidy, and is far quicker to search than to step through.
    fn passes_as_it_is(&mut self, bytes: &[u8]) -> bool {
        let is_plain = !self.after_return
            && self.state != FieldState::InQuotes
            && !bytes.contains(&b'"')
            && !bytes.contains(&b'\r');
        match bytes.last() {
            Some(&last) if is_plain && last != b' ' => {
                self.state = self.place_after_plain(last);
                true
            }
            _ => false,
        }
    }

    fn place_after_plain(&self, byte: u8) -> FieldState {
        if byte == self.delimiter || byte == b'\n' {
            FieldState::BeforeField
        } else {
            FieldState::InField
        }
    }

    /// What to pass on for this byte, if anything.
    fn tidy(&mut self, byte: u8) -> Option<u8> {
        let completes_break = self.after_return && byte == b'\n';
        self.after_return = byte == b'\r';
        if completes_break || (byte == b' ' && self.state == FieldState::BeforeField) {
            return None;
        }
        let byte = if byte == b'\r' { b'\n' } else { byte };
        self.state = match (self.state, byte) {
            (FieldState::InQuotes, b'"') => FieldState::AfterQuote,
            (FieldState::InQuotes, _)
            | (FieldState::BeforeField | FieldState::AfterQuote, b'"') => FieldState::InQuotes,
            _ => self.place_after_plain(byte),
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
            if self.passes_as_it_is(&buffer[..length]) {
                return Ok(length);
            }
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
