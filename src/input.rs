//! A file to import: within the size limit, readable more than once, and of a known type.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::error::{Error, Result, refuse};

pub const MAX_BYTES: u64 = 256 << 20;

pub struct Input {
    file: File,
    encoding: &'static Encoding,
    pub content: Content,
}

/// What a file holds, going by its first bytes and never by its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Delimited,
    Workbook,
    Json,
}

pub fn too_large(what: &str) -> Error {
    Error::refused(
        format!("{what} is larger than the limit of 256 MB"),
        "Split it, and import the parts one by one.",
    )
}

impl Input {
    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<Self> {
        let failed = |error: io::Error| Error::file("read", path, &error);
        let file = if path == Path::new("-") {
            spool(io::stdin())
        } else {
            open_seekable(path)
        }
        .map_err(failed)?;
        let size = file.metadata().map_err(failed)?.len();
        if size > MAX_BYTES {
            return Err(too_large("the file"));
        }
        let mut input = Self {
            file,
            encoding: UTF_8,
            content: Content::Workbook,
        };
        let head = head_of(input.bytes()?, 512)?;
        if head.starts_with(b"\xd0\xcf\x11\xe0") {
            refuse!(
                "this is an old .xls workbook, or one with a password",
                "Save it as xlsx, ods or CSV, with no password."
            );
        }
        if head.starts_with(b"SQLite format 3\0") {
            refuse!(
                "this is a database, not a sheet or an archive",
                "Merge it by way of `scorepad --db FILE export archive`, or put it back with `scorepad restore`."
            );
        }
        if !head.starts_with(b"PK\x03\x04") {
            input.encoding = input.find_encoding(&head)?;
            let head = head_of(input.text()?, 512)?;
            let mut marks = head.iter().filter(|byte| !byte.is_ascii_whitespace());
            input.content = match (marks.next(), marks.next()) {
                (Some(b'{' | b'['), Some(b'"' | b'{' | b'[' | b'}' | b']')) => Content::Json,
                _ => Content::Delimited,
            };
        }
        Ok(input)
    }

    /// The file from its start.
    pub fn bytes(&self) -> Result<&File> {
        (&self.file).rewind()?;
        Ok(&self.file)
    }

    /// The file from its start, as UTF-8. A byte order mark overrides our own finding.
    pub fn text(&self) -> Result<impl Read> {
        Ok(DecodeReaderBytesBuilder::new()
            .encoding(Some(self.encoding))
            .bom_override(true)
            .strip_bom(true)
            .build(self.bytes()?))
    }

    fn find_encoding(&self, head: &[u8]) -> Result<&'static Encoding> {
        match head {
            [1..=255, 0, 1..=255, 0, ..] => return Ok(UTF_16LE),
            [0, 1..=255, 0, 1..=255, ..] => return Ok(UTF_16BE),
            _ => {}
        }
        let (mut decoder, mut file) = (UTF_8.new_decoder_without_bom_handling(), self.bytes()?);
        let (mut chunk, mut decoded) = (vec![0; 1 << 16], vec![0; 1 << 17]);
        loop {
            let length = file.read(&mut chunk)?;
            match decoder
                .decode_to_utf8_without_replacement(&chunk[..length], &mut decoded, length == 0)
                .0
            {
                encoding_rs::DecoderResult::Malformed(..) => return Ok(WINDOWS_1252),
                _ if length == 0 => return Ok(UTF_8),
                _ => {}
            }
        }
    }
}

pub fn head_of(reader: impl Read, bytes: u64) -> Result<Vec<u8>> {
    let mut head = Vec::new();
    reader.take(bytes).read_to_end(&mut head)?;
    Ok(head)
}

fn open_seekable(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    if file.metadata()?.is_file() {
        Ok(file)
    } else {
        spool(file)
    }
}

/// Copies a pipe to disk, as far as is needed to tell that it is over the limit.
fn spool(pipe: impl Read) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    io::copy(&mut pipe.take(MAX_BYTES + 1), &mut file)?;
    Ok(file)
}
