//! The rows of a list as CSV and as JSON.

use std::borrow::Cow;
use std::io::{self, Write};

use serde_json::{Value, json};

use crate::error::{Error, Result};
use crate::sheets::export::{Datum, Sink, write_tables};
use crate::sheets::formula;
use crate::stats::{Period, StandingsTable};

pub fn text(cell: Datum<'_>) -> Cow<'_, str> {
    match cell {
        Datum::Empty => "".into(),
        Datum::Whole(number) => number.to_string().into(),
        Datum::Fraction(number) => number.to_string().into(),
        Datum::Flag(flag) => if flag { "true" } else { "false" }.into(),
        Datum::Date(date) => date.to_string().into(),
        Datum::Text(text) => text.into(),
    }
}

/// A table's rows, with the keys that the list of statistics has.
pub fn standings_as_json(period: &Period, table: &StandingsTable) -> Result<Vec<Value>> {
    let mut json = Vec::new();
    write_tables(
        period,
        "",
        std::slice::from_ref(table),
        &mut Json::new(&mut json),
    )?;
    Ok(serde_json::from_slice(&json).map_err(io::Error::from)?)
}

pub struct Csv<W: Write>(csv::Writer<W>);

impl<W: Write> Csv<W> {
    pub fn new(out: W) -> Self {
        Self(csv::Writer::from_writer(out))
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
        let names: Vec<Datum<'_>> = columns.iter().map(|name| Datum::Text(name)).collect();
        self.row(&names)
    }

    fn row(&mut self, cells: &[Datum<'_>]) -> Result<()> {
        for cell in cells {
            match *cell {
                Datum::Text(text) if formula::needs_guard(text) => {
                    self.0.write_field(format!("'{text}"))
                }
                cell => self.0.write_field(text(cell).as_bytes()),
            }?;
        }
        Ok(self.0.write_record(None::<&[u8]>)?)
    }

    fn end(&mut self) -> Result<()> {
        Ok(self.0.flush()?)
    }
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

    fn row(&mut self, cells: &[Datum<'_>]) -> Result<()> {
        let values = cells.iter().map(|cell| json!(cell));
        let object: Value = self.columns.iter().cloned().zip(values).collect();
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
