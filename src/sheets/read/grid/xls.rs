//! Measures the text of an xls. The file stores each text once, and calamine copies it into
//! every cell that uses it, so a megabyte can ask for gigabytes.

use std::collections::VecDeque;
use std::io::{self, Read, Seek};

const SHARED_TEXTS: u16 = 0x00fc;
const CONTINUATION: u16 = 0x003c;
const TEXT_CELL: u16 = 0x00fd;

/// The flags of a shared text.
const IS_UTF16: u8 = 0x01;
const HAS_PHONETICS: u8 = 0x04;
const HAS_FORMATS: u8 = 0x08;
const BYTES_PER_FORMAT: usize = 4;

/// Its kind, and its data.
type Record<'a> = (u16, &'a [u8]);

/// How many characters of shared text all the cells hold together.
pub fn characters_in_cells(file: impl Read + Seek) -> io::Result<u64> {
    let mut container = cfb::CompoundFile::open(file)?;
    let mut stream = container
        .open_stream("Workbook")
        .or_else(|_| container.open_stream("Book"))?;
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes)?;

    let mut lengths = Vec::new();
    let mut characters = 0;
    let mut records = records(&bytes).peekable();
    while let Some((kind, data)) = records.next() {
        if kind == SHARED_TEXTS {
            let mut pieces = VecDeque::from([data]);
            while let Some((_, more)) = records.next_if(|(kind, _)| *kind == CONTINUATION) {
                pieces.push_back(more);
            }
            lengths = SharedTexts { pieces }.lengths();
        } else if let (TEXT_CELL, Some(index)) = (kind, data.get(6..).and_then(<[u8]>::first_chunk))
        {
            // A text cell has its row, column and format, and then which shared text it holds.
            let length = lengths.get(u32::from_le_bytes(*index) as usize);
            characters += length.copied().map_or(0, u64::from);
        }
    }
    Ok(characters)
}

fn records(mut bytes: &[u8]) -> impl Iterator<Item = Record<'_>> {
    std::iter::from_fn(move || {
        let (kind, rest) = bytes.split_first_chunk()?;
        let (length, rest) = rest.split_first_chunk()?;
        let (data, rest) = rest.split_at_checked(u16::from_le_bytes(*length).into())?;
        bytes = rest;
        Some((u16::from_le_bytes(*kind), data))
    })
}

/// What is left of the table of shared texts, which runs on from record to record.
struct SharedTexts<'a> {
    pieces: VecDeque<&'a [u8]>,
}

impl SharedTexts<'_> {
    fn lengths(mut self) -> Vec<u16> {
        // The table begins with two counts, which need not be true.
        self.skip(8);
        std::iter::from_fn(|| self.next_length()).collect()
    }

    fn next_length(&mut self) -> Option<u16> {
        let length = u16::from_le_bytes(self.take()?);
        let [flags] = self.take()?;
        let mut trailing_bytes = 0;
        if flags & HAS_FORMATS != 0 {
            trailing_bytes += BYTES_PER_FORMAT * usize::from(u16::from_le_bytes(self.take()?));
        }
        if flags & HAS_PHONETICS != 0 {
            trailing_bytes += u32::from_le_bytes(self.take()?) as usize;
        }
        self.skip_characters(length.into(), flags)?;
        self.skip(trailing_bytes);
        Some(length)
    }

    /// Where a text runs on into another record, that begins with its flags again.
    fn skip_characters(&mut self, mut left: usize, mut flags: u8) -> Option<()> {
        loop {
            let width = if flags & IS_UTF16 == 0 { 1 } else { 2 };
            let piece = self.pieces.front_mut()?;
            let here = left.min(piece.len() / width);
            *piece = &piece[here * width..];
            left -= here;
            if left == 0 {
                return Some(());
            }
            self.pieces.pop_front();
            [flags] = self.take()?;
        }
    }

    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        while self.pieces.front()?.is_empty() {
            self.pieces.pop_front();
        }
        let piece = self.pieces.front_mut()?;
        let (taken, rest) = piece.split_first_chunk()?;
        *piece = rest;
        Some(*taken)
    }

    fn skip(&mut self, mut bytes: usize) {
        while let Some(piece) = self.pieces.pop_front() {
            if let Some(rest) = piece.get(bytes..) {
                self.pieces.push_front(rest);
                return;
            }
            bytes -= piece.len();
        }
    }
}
