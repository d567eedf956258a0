//! The sizes within which an archive fits in memory. They are measured on its text, as it
//! streams past, because a few bytes of JSON can stand for a large value.

use std::io::{BufRead, BufReader, Read};

use super::EXPORT_AGAIN;
use crate::error::{Result, refuse};
use crate::exchange::MOST_GAMES;
use crate::input::{MAX_BYTES, too_large};

pub const EXPORT_IN_PARTS: &str =
    "Export it in parts, with `scorepad export archive --season NAME`, and import each.";

const MOST_DEPTH: usize = 32;
const MOST_STRING_BYTES: usize = 1 << 16;
/// Players, seasons or games, deleted ones included.
const MOST_RECORDS: usize = 2 * MOST_GAMES;
/// In one record: the items of its lists, and the pieces of its texts, such as cards.
const MOST_PARTS: usize = 3_000_000;
/// More than fit in a file at their real length.
const MOST_REVISIONS: usize = 16_000_000;

/// How many brackets are open between the records of a list, and between a record's revisions.
const RECORDS_DEPTH: usize = 2;
const REVISIONS_DEPTH: usize = 4;

/// Refuses JSON that is over a limit, as soon as it is. Returns its length in bytes.
pub fn measure(json: impl Read) -> Result<usize> {
    let mut json = BufReader::new(json);
    let mut check = SizeCheck::default();
    let mut length = 0;
    loop {
        let chunk = json.fill_buf()?;
        if chunk.is_empty() {
            return Ok(length);
        }
        for &byte in chunk {
            check.pass(byte)?;
        }
        let read = chunk.len();
        json.consume(read);
        length += read;
        if length as u64 > MAX_BYTES {
            return Err(too_large("the archive, as UTF-8,"));
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bracket {
    List,
    Object,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum StringState {
    #[default]
    BetweenStrings,
    InString,
    AfterBackslash,
}

#[derive(Default)]
struct SizeCheck {
    state: StringState,
    open: Vec<Bracket>,
    string_bytes: usize,
    /// Of the present list.
    records: usize,
    /// Of the present record.
    parts: usize,
    revisions: usize,
}

impl SizeCheck {
    fn pass(&mut self, byte: u8) -> Result<()> {
        match (self.state, byte) {
            (StringState::BetweenStrings, b'"') => {
                self.state = StringState::InString;
                self.string_bytes = 0;
            }
            (StringState::BetweenStrings, b'{') => self.enter(Bracket::Object)?,
            (StringState::BetweenStrings, b'[') => self.enter(Bracket::List)?,
            (StringState::BetweenStrings, b'}' | b']') => {
                self.open.pop();
            }
            (StringState::BetweenStrings, b',') => self.begin_item()?,
            (StringState::BetweenStrings, _) => {}
            (StringState::InString, b'"') => self.state = StringState::BetweenStrings,
            (StringState::InString, b'\\') => {
                self.state = StringState::AfterBackslash;
                self.lengthen_string(byte)?;
            }
            (StringState::InString | StringState::AfterBackslash, _) => {
                self.state = StringState::InString;
                self.lengthen_string(byte)?;
            }
        }
        Ok(())
    }

    fn enter(&mut self, bracket: Bracket) -> Result<()> {
        self.open.push(bracket);
        if self.open.len() > MOST_DEPTH {
            refuse!(
                "this JSON is nested too deeply to be a scorepad archive",
                EXPORT_AGAIN
            );
        }
        if self.open.len() == RECORDS_DEPTH {
            self.records = 0;
        }
        self.begin_item()
    }

    fn begin_item(&mut self) -> Result<()> {
        if self.open.last() != Some(&Bracket::List) {
            return Ok(());
        }
        match self.open.len() {
            ..=RECORDS_DEPTH => self.count_record(),
            REVISIONS_DEPTH => self.count_revision(),
            _ => self.count_part(),
        }
    }

    fn lengthen_string(&mut self, byte: u8) -> Result<()> {
        self.string_bytes += 1;
        if self.string_bytes > MOST_STRING_BYTES {
            refuse!(
                "this JSON has too long a text to be a scorepad archive",
                EXPORT_AGAIN
            );
        }
        if byte.is_ascii_alphanumeric() {
            return Ok(());
        }
        self.count_part()
    }

    fn count_record(&mut self) -> Result<()> {
        self.parts = 0;
        self.records += 1;
        if self.records > MOST_RECORDS {
            refuse!(
                "this JSON lists more than the limit of {MOST_RECORDS} players, seasons or \
                 games, deleted ones included",
                EXPORT_IN_PARTS
            );
        }
        Ok(())
    }

    fn count_revision(&mut self) -> Result<()> {
        self.revisions += 1;
        if self.revisions > MOST_REVISIONS {
            refuse!(
                "this JSON has more than the limit of {MOST_REVISIONS} revisions",
                EXPORT_AGAIN
            );
        }
        self.count_part()
    }

    fn count_part(&mut self) -> Result<()> {
        self.parts += 1;
        if self.parts > MOST_PARTS {
            refuse!(
                "one record of this JSON has more than the limit of {MOST_PARTS} rounds, \
                 entries, plays and other parts",
                EXPORT_AGAIN
            );
        }
        Ok(())
    }
}
