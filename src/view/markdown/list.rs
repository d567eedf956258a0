//! An exported list as a table for people, without the columns that only programs need.

use std::io::Write;

use super::escape::escape;
use crate::error::Result;
use crate::sheets::export::{Datum, Sink};
use crate::words::{capitalised, join};

/// In the games and in the rounds, the first of the columns that are left out.
const FOR_PROGRAMS_FROM: [&str; 2] = ["uuid", "dealer_assumed"];

pub struct List<W: Write> {
    out: W,
    /// The indexes of the columns that are shown.
    shown: Vec<usize>,
}

impl<W: Write> List<W> {
    pub fn new(out: W) -> Self {
        let shown = Vec::new();
        Self { out, shown }
    }

    fn line(&mut self, cell: impl Fn(usize) -> String) -> Result<()> {
        let cells = self.shown.iter().map(|&index| cell(index));
        Ok(writeln!(self.out, "| {} |", join(cells, " | "))?)
    }
}

impl<W: Write> Sink for List<W> {
    fn begin(&mut self, _name: &str, heading: &str, columns: &[&str]) -> Result<()> {
        let title = columns.iter().position(|&column| column == "title");
        for (index, &column) in columns.iter().enumerate() {
            match column {
                "kind" => self.shown.push(title.unwrap_or(index)),
                "title" | "low_wins" => {}
                _ if FOR_PROGRAMS_FROM.contains(&column) => break,
                _ => self.shown.push(index),
            }
        }
        writeln!(self.out, "{}\n", super::heading(heading))?;
        self.line(|column| escape(&capitalised(columns[column])))?;
        self.line(|_| "---".to_owned())
    }

    fn row(&mut self, cells: &[Datum<'_>]) -> Result<()> {
        self.line(|column| match cells[column] {
            Datum::Fraction(number) => format!("{number:.2}"),
            cell => escape(&crate::view::rows::text(cell)),
        })
    }
}
