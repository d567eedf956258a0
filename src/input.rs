//! A file to import: within the size limit, readable more than once, and of a known type.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::error::{Error, Result, refuse};
use crate::question::Question;
use crate::words::{is_control, quote};

pub const MAX_BYTES: u64 = 256 << 20;

/// Enough of a file to tell its type.
const HEAD_BYTES: u64 = 512;
/// What spreadsheets save text in, where that is not UTF-8.
const LIKELY_ENCODINGS: [&str; 4] = ["windows-1252", "windows-1250", "macintosh", "windows-1251"];

/// Two encodings may spell one name alike.
const SHOWN_WORDS: usize = 3;

pub struct Input {
    file: File,
    encoding: Option<&'static Encoding>,
    /// As it is called in messages.
    pub name: String,
    pub size: u64,
    pub content: Content,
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
    /// `-` is standard input. Text is what its byte order mark says, else `encoding`, else UTF-8.
    pub fn open(path: &Path, encoding: Option<&'static Encoding>) -> Result<Self> {
        let failed = |error: io::Error| Error::file("read", path, &error);
        let file = open_seekable(path).map_err(failed)?;
        let size = file.metadata().map_err(failed)?.len();
        if size > MAX_BYTES {
            return Err(too_large("the file"));
        }
        let mut input = Self {
            file,
            encoding,
            name: name_of(path),
            size,
            content: Content::Delimited,
        };
        let head = head_of(input.bytes()?, HEAD_BYTES)?;
        if let Some(workbook) = binary_content(&head)? {
            input.content = workbook;
            return Ok(input);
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
            .encoding(self.encoding)
            .utf8_passthru(true)
            .bom_override(true)
            .strip_bom(true)
            .build(self.bytes()?))
    }

    /// All its text. If that is not UTF-8, the question shows a few words in each likely encoding.
    pub fn whole_text(&self) -> Result<String> {
        let bytes = match String::from_utf8(head_of(self.text()?, u64::MAX)?) {
            Ok(text) if !text.bytes().take(2).any(|byte| byte == 0) => return Ok(text),
            Ok(text) => text.into_bytes(),
            Err(error) => error.into_bytes(),
        };
        let words = bytes.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
        let words = words.filter(|word| str::from_utf8(word).is_err());
        let shown = Vec::from_iter(words.take(SHOWN_WORDS)).join(&b' ');
        let mut question = Question::new("Which of these is spelt rightly?");
        for name in LIKELY_ENCODINGS {
            let spelt = encoding_named(name).map(|encoding| encoding.decode(&shown).0);
            let spelt = quote(&spelt.unwrap_or_default().replace(is_control, "?"));
            question = question.answer(&["--encoding", name], format!("it is {spelt}"));
        }
        let advice =
            "Or give --encoding another name, such as utf-16le or utf-16be, or save it as UTF-8.";
        refuse!("the text is not UTF-8", question, advice)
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
