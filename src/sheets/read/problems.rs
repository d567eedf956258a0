//! Collects what is wrong with the sheets, so that one run shows all there is to mend.

use std::fmt;
use std::sync::Arc;

use super::dates::Written;
use crate::error::{Error, Fault, Result};
use crate::hint::{Hint, Warning};
use crate::words::{count, quote};

pub const RECALCULATE: &str =
    "Open the file in a spreadsheet program and save it, which works its formulas out.";

pub const WRITE_WHOLE_POINTS: &str =
    "Decimal scores are not supported. Write whole points, with no thousands mark.";
pub const HEAD_WITH_A_NAME: &str =
    "Head the column with the player's name, or leave it out with --ignore.";
pub const CHECK_THE_PLAYERS: &str = "Check --kind, and that each game has its own date, game or \
                                     table. --ignore leaves out a column that is no player's.";

/// Advice that is followed once for a whole column or sheet.
const FOLLOWED_ONCE: [&str; 4] = [
    RECALCULATE,
    WRITE_WHOLE_POINTS,
    HEAD_WITH_A_NAME,
    CHECK_THE_PLAYERS,
];

const LISTED: usize = 20;
/// Past this, reading on would tell nobody anything.
const MOST: usize = 1000;

/// One grid: a text file, or one tab of a workbook.
#[derive(Debug)]
pub struct Source {
    /// Its place among all the grids of the import.
    pub index: usize,
    pub file_index: usize,
    pub file: String,
    pub guessed_encoding: Option<&'static str>,
    pub tab: Option<String>,
    /// The date in the tab's name.
    pub tab_date: Option<Written>,
    /// As much of the file and tab as a message needs. Empty for a lone text file.
    pub label: String,
}

impl Source {
    pub fn line(self: &Arc<Self>, line: u32) -> SheetLine {
        SheetLine {
            source: Arc::clone(self),
            line,
        }
    }

    pub fn blame(&self, error: Error) -> Error {
        if self.label.is_empty() {
            error
        } else {
            error.within(&self.label)
        }
    }
}

#[derive(Debug, Clone)]
pub struct SheetLine {
    pub source: Arc<Source>,
    pub line: u32,
}

impl SheetLine {
    pub fn warning(&self, text: impl fmt::Display) -> Warning {
        Warning::new(format!("{self}: {text}"))
    }
}

impl fmt::Display for SheetLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.source.label.as_str() {
            "" => write!(f, "line {}", self.line),
            label => write!(f, "{label}, line {}", self.line),
        }
    }
}

/// An error, and the line of a known grid that it is about.
#[derive(Debug)]
pub struct AtLine {
    pub line: u32,
    pub error: Error,
}

pub type Located<T> = std::result::Result<T, AtLine>;

/// For `map_err`.
pub fn at(line: u32) -> impl Fn(Error) -> AtLine {
    move |error| AtLine { line, error }
}

/// Says which cell of a line an error is about.
pub fn in_cell(error: Error, column: usize, header: &str, text: &str) -> Error {
    let mut cell = format!("column {}", column + 1);
    if !header.is_empty() {
        cell += &format!(" ({})", header.chars().take(70).collect::<String>());
    }
    error.within(format_args!("{cell}, {}", quote(text)))
}

#[derive(Debug)]
struct Problem {
    place: SheetLine,
    error: Error,
    /// How many other places have the same cause.
    echoes: usize,
}

#[derive(Debug, Default)]
pub struct Problems(Vec<Problem>);

impl Problems {
    /// What one step would mend is one problem, however many rows show it.
    pub fn add(&mut self, place: SheetLine, error: Error) {
        if is_mended_at_once(&error)
            && let Some(first) = self.0.iter_mut().find(|own| own.error.hints == error.hints)
        {
            first.echoes += 1;
        } else if !self.is_overflowing() {
            self.0.push(Problem {
                place,
                error,
                echoes: 0,
            });
        }
    }

    pub fn add_in(&mut self, source: &Arc<Source>, problem: AtLine) {
        self.add(source.line(problem.line), problem.error);
    }

    pub fn is_overflowing(&self) -> bool {
        self.0.len() >= MOST
    }

    pub fn require_none(mut self) -> Result<()> {
        if self.0.is_empty() {
            return Ok(());
        }
        let mut how_many = count(self.0.len(), "problem");
        if self.is_overflowing() {
            how_many.insert_str(0, "at least ");
        }
        let mut cause = format!("nothing was imported, because of {how_many}");
        if self.0.len() > LISTED {
            cause += &format!("; here are the first {LISTED}");
        }
        self.0
            .sort_by_key(|own| (own.place.source.index, own.place.line));
        let mut hints: Vec<Hint> = Vec::new();
        for problem in self.0.into_iter().take(LISTED) {
            let told = problem.error.cause.replace('\n', " ");
            cause += &format!("\n  {}, {told}", problem.place);
            if problem.echoes > 0 {
                cause += &format!(" (and {} more like it)", problem.echoes);
            }
            for hint in problem.error.hints {
                if !hints.contains(&hint) {
                    hints.push(hint);
                }
            }
        }
        Err(Error {
            fault: Fault::Refused,
            cause,
            game: None,
            hints,
        })
    }
}

/// A flag needs no cell changed.
fn is_mended_at_once(error: &Error) -> bool {
    match error.hints.first() {
        Some(Hint::Ask(_)) => true,
        Some(Hint::Advice(advice)) => FOLLOWED_ONCE.contains(&advice.as_str()),
        _ => false,
    }
}
