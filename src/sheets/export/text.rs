//! CSV, JSON and Markdown.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{Cell, Sink};
use crate::error::{Error, Result};
use crate::sheets::formula;
use crate::words::join;

pub struct Csv<W: Write>(csv::Writer<W>);

impl<W: Write> Csv<W> {
    pub fn new(out: W) -> Self {
        Self(
            csv::WriterBuilder::new()
                .buffer_capacity(1 << 16)
                .from_writer(out),
        )
    }
}

impl From<csv::Error> for Error {
    fn from(error: csv::Error) -> Self {
        let message = error.to_string();
        match error.into_kind() {
            csv::ErrorKind::Io(error) => error.into(),
            _ => Self::unreadable(message, "Save the sheet again as CSV."),
        }
    }
}

impl<W: Write> Sink for Csv<W> {
    fn begin(&mut self, _name: &str, _title: &str, columns: &[&str]) -> Result<()> {
        let names: Vec<Cell<'_>> = columns.iter().map(|name| Cell::Text(name)).collect();
        self.row(&names)
    }

    fn row(&mut self, cells: &[Cell<'_>]) -> Result<()> {
        for cell in cells {
            match *cell {
                Cell::Empty => self.0.write_field(""),
                Cell::Whole(number) => self.0.write_field(number.to_string()),
                Cell::Fraction(number) => self.0.write_field(number.to_string()),
                Cell::Flag(flag) => self.0.write_field(if flag { "true" } else { "false" }),
                Cell::Date(date) => self.0.write_field(date.to_string()),
                Cell::Text(text) if formula::needs_guard(text) => {
                    self.0.write_field(format!("'{text}"))
                }
                Cell::Text(text) => self.0.write_field(text),
            }?;
        }
        Ok(self.0.write_record(None::<&[u8]>)?)
    }

    fn end(&mut self) -> Result<()> {
        Ok(self.0.flush()?)
    }
}

pub(super) fn json_object(columns: &[impl AsRef<str>], cells: &[Cell<'_>]) -> Value {
    let value = |cell: &Cell<'_>| match *cell {
        Cell::Empty => Value::Null,
        Cell::Whole(number) => json!(number),
        Cell::Fraction(number) => json!(number),
        Cell::Flag(flag) => json!(flag),
        Cell::Date(date) => json!(date),
        Cell::Text(text) => json!(text),
    };
    let keys = columns.iter().map(|name| name.as_ref().to_owned());
    keys.zip(cells.iter().map(value)).collect()
}

/// An array of flat objects, one to a line.
pub struct Json<W: Write> {
    out: W,
    columns: Vec<String>,
    has_rows: bool,
}

impl<W: Write> Json<W> {
    pub fn new(out: W) -> Self {
        Self {
            out,
            columns: Vec::new(),
            has_rows: false,
        }
    }
}

impl<W: Write> Sink for Json<W> {
    fn begin(&mut self, _name: &str, _title: &str, columns: &[&str]) -> Result<()> {
        self.columns = columns.iter().map(ToString::to_string).collect();
        Ok(self.out.write_all(b"[")?)
    }

    fn row(&mut self, cells: &[Cell<'_>]) -> Result<()> {
        let object = json_object(&self.columns, cells);
        let separator = if self.has_rows { ",\n" } else { "\n" };
        self.out.write_all(separator.as_bytes())?;
        self.has_rows = true;
        Ok(serde_json::to_writer(&mut self.out, &object).map_err(io::Error::from)?)
    }

    fn end(&mut self) -> Result<()> {
        let closing = if self.has_rows { "\n]\n" } else { "]\n" };
        Ok(self.out.write_all(closing.as_bytes())?)
    }
}

/// A table for people to read, so it leaves out the columns that only programs need.
pub struct Markdown<W: Write> {
    out: W,
    /// The indexes of the columns that are shown.
    shown: Vec<usize>,
}

const MARKUP: &str = "\\|*_`~[]<>&#$@";
/// In the games and in the rounds, the first of the columns that are left out.
const FOR_PROGRAMS_FROM: [&str; 2] = ["uuid", "dealer_assumed"];
/// Left out wherever they stand. The title takes the place of the kind.
const FOR_PROGRAMS: [&str; 2] = ["title", "low_wins"];

impl<W: Write> Markdown<W> {
    pub fn new(out: W) -> Self {
        Self {
            out,
            shown: Vec::new(),
        }
    }

    fn line(&mut self, cell: impl Fn(usize) -> String) -> Result<()> {
        let cells = self.shown.iter().map(|&index| cell(index));
        Ok(writeln!(self.out, "| {} |", join(cells, " | "))?)
    }
}

fn columns_for_people(columns: &[&str]) -> Vec<usize> {
    let title = columns.iter().position(|&column| column == "title");
    let mut shown = Vec::new();
    for (index, &column) in columns.iter().enumerate() {
        match column {
            "kind" => shown.push(title.unwrap_or(index)),
            _ if FOR_PROGRAMS_FROM.contains(&column) => break,
            _ if FOR_PROGRAMS.contains(&column) => {}
            _ => shown.push(index),
        }
    }
    shown
}

/// `Date` for `date`.
fn plain_heading(column: &str) -> String {
    let mut letters = column.chars();
    let initial = letters.next().into_iter().flat_map(char::to_uppercase);
    escape_markdown(&String::from_iter(initial.chain(letters)))
}

/// Text that shows as it was written. A web address becomes a link, where nothing is markup.
pub fn escape_markdown(text: &str) -> String {
    let mut escaped = String::new();
    let mut rest = text;
    while let Some(character) = rest.chars().next() {
        if let Some(address) = leading_address(rest) {
            // A bar would end the cell even inside a link.
            escaped += &format!("<{}>", address.replace('|', "%7C"));
            rest = &rest[address.len()..];
            continue;
        }
        if character.is_control() {
            escaped.push(' ');
        } else if MARKUP.contains(character) {
            escaped.extend(['\\', character]);
        } else {
            escaped.push(character);
        }
        rest = &rest[character.len_utf8()..];
    }
    escaped
}

/// The web address that `text` starts with, without the punctuation of the sentence around it.
fn leading_address(text: &str) -> Option<&str> {
    if !text.starts_with("http://") && !text.starts_with("https://") {
        return None;
    }
    let ends_it = |c: char| c.is_whitespace() || c.is_control() || "<>\"".contains(c);
    let word = text.split(ends_it).next()?;
    let address = word.trim_end_matches(['.', ',', ';', '!', '?', '\'']);
    if address.contains('(') {
        Some(address)
    } else {
        Some(address.trim_end_matches(')'))
    }
}

impl<W: Write> Sink for Markdown<W> {
    fn begin(&mut self, _name: &str, title: &str, columns: &[&str]) -> Result<()> {
        self.shown = columns_for_people(columns);
        writeln!(self.out, "**{}**\n", escape_markdown(title))?;
        self.line(|column| plain_heading(columns[column]))?;
        self.line(|_| "---".to_owned())
    }

    fn row(&mut self, cells: &[Cell<'_>]) -> Result<()> {
        self.line(|column| match cells[column] {
            Cell::Empty => String::new(),
            Cell::Whole(number) => number.to_string(),
            Cell::Fraction(number) => format!("{number:.2}"),
            Cell::Flag(flag) => flag.to_string(),
            Cell::Date(date) => date.to_string(),
            Cell::Text(text) => escape_markdown(text),
        })
    }

    fn end(&mut self) -> Result<()> {
        Ok(())
    }
}
