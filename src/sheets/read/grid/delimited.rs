//! Rows from CSV and its kin, with the line numbers that an editor would show.

use std::mem::replace;

use super::{MAX_ROW_BYTES, Row, RowVisitor};
use crate::error::{Result, refuse};
use crate::sheets::formula::unguard;

/// The delimiters that the text may use: the one on its `sep=` line, or else any.
pub fn possible_delimiters(text: &str) -> &[u8] {
    match text.trim_start_matches('"').as_bytes().split_at_checked(4) {
        Some((word, rest @ [_, ..])) if word.eq_ignore_ascii_case(b"sep=") => &rest[..1],
        _ => b",;\t|",
    }
}

pub fn rows(text: String, delimiter: u8, visit: RowVisitor<'_>) -> Result<()> {
    let mut bytes = text.into_bytes();
    let is_closed = tidy(&mut bytes, delimiter)?;
    let mut format = csv::ReaderBuilder::new();
    format.has_headers(false).flexible(true);
    let mut reader = format.delimiter(delimiter).from_reader(&bytes[..]);
    let (mut record, mut row) = (csv::StringRecord::new(), Row::default());
    while reader.read_record(&mut record)? {
        // The reader has passed the end of the row, and any line breaks within it.
        let breaks = record.as_slice().matches('\n').count() as u64 + 1;
        row.line = reader.position().line().saturating_sub(breaks) as u32;
        let may_be_guarded = record.as_slice().contains(['\'', '"']);
        for cell in &record {
            row.push(if may_be_guarded { unguard(cell) } else { cell });
        }
        row.pass_to(visit)?;
    }
    if !is_closed {
        let quote = format!("line {} opens a quote (\")", row.line + 1);
        refuse!("{quote} that is never closed", "Close it or remove it.");
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    BeforeField,
    InField,
    InQuotes,
    /// After a quote that either closes the field or is the first of a doubled pair.
    AfterQuote,
}

/// Makes the text as the csv crate needs it: every line ends in `\n`, and no space comes before
/// an opening quote. Returns whether every quote is closed.
fn tidy(bytes: &mut Vec<u8>, delimiter: u8) -> Result<bool> {
    let (mut state, mut previous) = (State::BeforeField, 0);
    let (mut length, mut longest) = (0, 0);
    bytes.push(b'\n');
    bytes.retain_mut(|byte| {
        match (replace(&mut previous, *byte), *byte) {
            (b'\r', b'\n') => return false,
            (_, b' ') if state == State::BeforeField => return false,
            (_, b'\r') => *byte = b'\n',
            _ => {}
        }
        state = match (state, *byte) {
            (State::InQuotes, b'"') => State::AfterQuote,
            (State::InQuotes, _) | (State::BeforeField | State::AfterQuote, b'"') => {
                State::InQuotes
            }
            (_, byte) if byte == delimiter || byte == b'\n' => State::BeforeField,
            _ => State::InField,
        };
        let ends_row = *byte == b'\n' && state == State::BeforeField;
        length = if ends_row { 0 } else { length + 1 };
        longest = longest.max(length);
        true
    });
    if longest > MAX_ROW_BYTES {
        let advice = "Look for a quote (\") that is never closed, or name another file.";
        refuse!("a row runs on for more than 256 kB", advice);
    }
    Ok(state != State::InQuotes)
}
