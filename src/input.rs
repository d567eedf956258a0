//! A file to import: within the size limit, readable more than once, and of a known type.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::error::{Error, Result, refuse};
use crate::words::quote;

pub const MAX_BYTES: u64 = 256 << 20;

/// Enough of a file to tell its type.
const HEAD_BYTES: u64 = 512;
/// The detector is slow once text leaves ASCII, and has made up its mind long before this.
const MOST_BYTES_TO_GUESS_BY: usize = 512 << 10;
/// chardetng takes its hint as a country's domain. Without one it misreads a lone `Hélène`.
const WESTERN_EUROPE: &[u8] = b"fr";

pub struct Input {
    file: File,
    encoding: &'static Encoding,
    /// As it is called in messages.
    pub name: String,
    pub size: u64,
    pub content: Content,
    /// The name of the encoding, where neither the file nor the user has said which it is.
    pub guessed_encoding: Option<&'static str>,
}

/// What a file holds, going by its first bytes and never by its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Delimited,
    /// An xlsx or an ods.
    ZippedWorkbook,
    /// An xls, as Excel wrote until 2003.
    OldWorkbook,
    Json,
}

pub fn too_large(what: &str) -> Error {
    Error::refused(
        format!("{what} is larger than the limit of 256 MB"),
        "Split it, and import the parts one by one.",
    )
}

pub fn encoding_named(label: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        Error::unreadable(
            format!("{} is not an encoding", quote(label)),
            "Use a name such as utf-8, windows-1252, windows-1250 or macintosh.",
        )
    })
}

impl Input {
    /// `-` is standard input. Text is read in `encoding`, unless it has a byte order mark.
    pub fn open(path: &Path, encoding: Option<&'static Encoding>) -> Result<Self> {
        let failed = |error: io::Error| Error::file("read", path, &error);
        let file = open_seekable(path).map_err(failed)?;
        let size = file.metadata().map_err(failed)?.len();
        if size > MAX_BYTES {
            return Err(too_large("the file"));
        }
        let mut input = Self {
            file,
            encoding: encoding.unwrap_or(UTF_8),
            name: name_of(path),
            size,
            content: Content::Delimited,
            guessed_encoding: None,
        };
        let head = head_of(input.bytes()?, HEAD_BYTES)?;
        if let Some(workbook) = binary_content(&head)? {
            input.content = workbook;
            return Ok(input);
        }
        if encoding.is_none() && Encoding::for_bom(&head).is_none() {
            input.encoding = guess_encoding(&head, input.bytes()?)?;
            if input.encoding != UTF_8 {
                input.guessed_encoding = Some(input.encoding.name());
            }
        }
        if starts_like_json(&head_of(input.text()?, HEAD_BYTES)?) {
            input.content = Content::Json;
        }
        Ok(input)
    }

    /// The file from its start.
    pub fn bytes(&self) -> Result<&File> {
        (&self.file).rewind()?;
        Ok(&self.file)
    }

    /// The file from its start, as UTF-8.
    pub fn text(&self) -> Result<impl Read> {
        Ok(DecodeReaderBytesBuilder::new()
            .encoding(Some(self.encoding))
            .bom_override(true)
            .strip_bom(true)
            .build(self.bytes()?))
    }
}

pub fn head_of(reader: impl Read, bytes: u64) -> Result<Vec<u8>> {
    let mut head = Vec::new();
    reader.take(bytes).read_to_end(&mut head)?;
    Ok(head)
}

fn binary_content(head: &[u8]) -> Result<Option<Content>> {
    if head.starts_with(b"SQLite format 3\0") {
        refuse!(
            "this is a database, not a sheet or an archive",
            "Merge it by way of `scorepad --db FILE export archive`, \
             or put it back with `scorepad restore`."
        );
    }
    Ok(match head {
        [b'P', b'K', 3, 4, ..] => Some(Content::ZippedWorkbook),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Some(Content::OldWorkbook),
        _ => None,
    })
}

fn starts_like_json(head: &[u8]) -> bool {
    let mut marks = head.iter().filter(|byte| !byte.is_ascii_whitespace());
    matches!(marks.next(), Some(b'{' | b'['))
        && matches!(marks.next(), Some(b'"' | b'{' | b'[' | b'}' | b']'))
}

fn guess_encoding(head: &[u8], mut file: &File) -> Result<&'static Encoding> {
    // chardetng does not know UTF-16, which release 1 read even without a byte order mark.
    match head {
        [1..=255, 0, 1..=255, 0, ..] => return Ok(UTF_16LE),
        [0, 1..=255, 0, 1..=255, ..] => return Ok(UTF_16BE),
        _ => {}
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut chunk = vec![0; 1 << 16];
    let mut weighed = 0;
    while weighed < MOST_BYTES_TO_GUESS_BY {
        let length = file.read(&mut chunk)?;
        let has_left_ascii = detector.feed(&chunk[..length], length == 0);
        if length == 0 {
            break;
        }
        if has_left_ascii {
            weighed += length;
        }
    }
    Ok(detector.guess(Some(WESTERN_EUROPE), Utf8Detection::Allow))
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

fn name_of(path: &Path) -> String {
    if is_standard_input(path) {
        return "standard input".to_owned();
    }
    let name = path.file_name().unwrap_or(path.as_os_str());
    name.to_string_lossy().into_owned()
}

fn open_seekable(path: &Path) -> io::Result<File> {
    if is_standard_input(path) {
        return spool(io::stdin());
    }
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
