//! Measures the text of an xls. The file stores each text once, and calamine copies it into
//! every cell that uses it, so a megabyte can ask for gigabytes.

use std::io::{self, Read, Seek};
use std::iter::{self, Peekable};

use itertools::Itertools;

const SHARED_TEXTS: u16 = 0x00fc;
const CONTINUATION: u16 = 0x003c;
const TEXT_CELL: u16 = 0x00fd;

/// The flags of a shared text.
const IS_UTF16: usize = 0x01;
const HAS_PHONETICS: usize = 0x04;
const HAS_FORMATS: usize = 0x08;
const BYTES_PER_FORMAT: usize = 4;

/// How many characters of shared text all the cells hold together.
pub fn characters_in_cells(file: impl Read + Seek) -> io::Result<u64> {
    let mut container = cfb::CompoundFile::open(file)?;
    let is_old = !container.is_stream("Workbook");
    let name = if is_old { "Book" } else { "Workbook" };
    let mut stream = Vec::new();
    container.open_stream(name)?.read_to_end(&mut stream)?;

    let (mut lengths, mut characters) = (Vec::new(), 0);
    let mut records = records(&stream).peekable();
    while let Some((kind, data)) = records.next() {
        if kind == SHARED_TEXTS {
            let more = records.peeking_take_while(|(kind, _)| *kind == CONTINUATION);
            let pieces = iter::once(data).chain(more.map(|(_, data)| data));
            // The table begins with two counts, which need not be true.
            let bytes = pieces.flat_map(|it| it.iter().copied().enumerate());
            let mut bytes = bytes.skip(8).peekable();
            lengths = iter::from_fn(|| next_length(&mut bytes)).collect();
        } else if kind == TEXT_CELL {
            // A text cell has its row, column and format, and then which shared text it holds.
            let index = number(&mut data.iter().copied().enumerate().skip(6), 4);
            characters += *index.and_then(|it| lengths.get(it)).unwrap_or(&0) as u64;
        }
    }
    Ok(characters)
}

/// Each with its kind.
fn records(mut bytes: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    iter::from_fn(move || {
        let (kind, rest) = bytes.split_first_chunk()?;
        let (length, rest) = rest.split_first_chunk()?;
        let (data, rest) = rest.split_at_checked(u16::from_le_bytes(*length).into())?;
        bytes = rest;
        Some((u16::from_le_bytes(*kind), data))
    })
}

/// The length of the next shared text. Each of the `bytes` comes with its place in its record.
fn next_length(bytes: &mut Peekable<impl Iterator<Item = (usize, u8)>>) -> Option<usize> {
    let (length, mut flags) = (number(bytes, 2)?, number(bytes, 1)?);
    let formats = number(bytes, if flags & HAS_FORMATS == 0 { 0 } else { 2 })?;
    let phonetics = number(bytes, if flags & HAS_PHONETICS == 0 { 0 } else { 4 })?;
    for _ in 0..length {
        // Where a text runs on into another record, that begins with its flags again.
        let new_flags = bytes.next_if(|&(at, _)| at == 0);
        flags = new_flags.map_or(flags, |(_, byte)| byte.into());
        number(bytes, if flags & IS_UTF16 == 0 { 1 } else { 2 })?;
    }
    bytes.dropping(BYTES_PER_FORMAT * formats + phonetics);
    Some(length)
}

/// The next `size` bytes, of which the first is the least.
fn number(bytes: &mut impl Iterator<Item = (usize, u8)>, size: usize) -> Option<usize> {
    let byte = |index: usize| Some(usize::from(bytes.next()?.1) << (8 * index));
    (0..size).map(byte).sum()
}
