//! Collects what is wrong with the sheets and what is in doubt, so that one run shows it all.

use super::account::Account;
use super::advice;
use crate::error::{Error, Result};
use crate::hint::{Warning, Warnings};
use crate::words::{count, quote};

const LISTED: usize = 20;
/// Past these, reading on would tell nobody anything.
const MOST_PROBLEMS: usize = 1000;
const MOST_QUESTIONS: usize = 100;
const MOST_WARNINGS: usize = 10_000;

/// A line of one of the account's tables.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    pub table: usize,
    pub number: u32,
}

/// An error, and its line, unless that is the line of the row or game in hand.
#[derive(Debug)]
pub struct Problem {
    pub line: Option<u32>,
    pub error: Error,
}

pub type Located<T> = std::result::Result<T, Problem>;

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        Self { line: None, error }
    }
}

pub fn at(line: u32, error: Error) -> Problem {
    let line = Some(line);
    Problem { line, error }
}

/// A cell with its address. It borrows its texts, or else is kept to be read later.
#[derive(Debug, Clone, Copy)]
pub struct Cell<Text = Box<str>> {
    pub line: u32,
    pub column: usize,
    pub header: Text,
    pub text: Text,
}

impl<Text: AsRef<str>> Cell<Text> {
    pub fn new(line: u32, column: usize, header: impl Into<Text>, text: impl Into<Text>) -> Self {
        Self {
            line,
            column,
            header: header.into(),
            text: text.into(),
        }
    }

    pub fn keep(&self) -> Cell {
        let (header, text) = (self.header.as_ref(), self.text.as_ref());
        Cell::new(self.line, self.column, header, text)
    }

    pub fn blame(&self, error: Error) -> Problem {
        let (column, text) = (self.column + 1, quote(self.text.as_ref()));
        let address = match self.header.as_ref() {
            "" => format!("column {column}, {text}"),
            header => format!("column {column} ({header:.70}), {text}"),
        };
        at(self.line, error.within(address))
    }
}

#[derive(Default)]
pub struct Findings {
    pub account: Account,
    /// Each with how many other lines have the same cause.
    problems: Vec<(Line, Error, usize)>,
    warnings: Vec<(Warning, usize)>,
    /// The indices of the warnings that have a hint.
    questions: Vec<usize>,
}

impl Findings {
    pub fn describe(&self, line: Line) -> String {
        match self.account.tables[line.table].source.label.as_str() {
            "" => format!("line {}", line.number),
            label => format!("{label}, line {}", line.number),
        }
    }

    /// What one step would mend is one problem, however many rows show it.
    pub fn report(&mut self, mut line: Line, problem: impl Into<Problem>) {
        let Problem { line: own, error } = problem.into();
        line.number = own.unwrap_or(line.number);
        let mut known = self.problems.iter_mut();
        if error.hints.first().is_some_and(advice::is_followed_once)
            && let Some((.., echoes)) = known.find(|(_, first, _)| first.hints == error.hints)
        {
            *echoes += 1;
        } else if !self.is_overflowing() {
            self.problems.push((line, error, 0));
        }
    }

    pub fn warn(&mut self, line: Line, text: impl Into<String>) {
        self.doubt(line, Warning::new(text));
    }

    pub fn doubt(&mut self, line: Line, mut warning: Warning) {
        warning.text = format!("{}: {}", self.describe(line), warning.text);
        self.add(warning);
    }

    /// Each question is put once, however many rows raise it.
    pub fn add(&mut self, warning: Warning) {
        let is_asked = |&index: &usize| self.warnings[index].0.hint == warning.hint;
        if let Some(index) = self.questions.iter().copied().find(is_asked) {
            let (first, echoes) = &mut self.warnings[index];
            *echoes += usize::from(first.text != warning.text);
        } else if warning.hint.is_some() && self.questions.len() < MOST_QUESTIONS {
            self.questions.push(self.warnings.len());
            self.warnings.push((warning, 0));
        } else if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push((warning, 0));
        }
    }

    pub fn take_warnings(&mut self) -> Warnings {
        for (warning, echoes) in &mut self.warnings {
            warning.text += &more_like_it(*echoes);
        }
        Vec::from_iter(self.warnings.drain(..).map(|(warning, _)| warning))
    }

    pub fn is_overflowing(&self) -> bool {
        self.problems.len() >= MOST_PROBLEMS
    }

    pub fn require_no_problems(&mut self) -> Result<()> {
        let tables = &self.account.tables;
        let order = |line: &Line| (tables[line.table].source.index, line.number);
        self.problems.sort_by_key(|(line, ..)| order(line));
        let Some((_, first, _)) = self.problems.first() else {
            return Ok(());
        };
        let how_many = match self.problems.len() {
            few @ ..=LISTED => count(few, "problem"),
            MOST_PROBLEMS => {
                format!("at least {MOST_PROBLEMS} problems; here are the first {LISTED}")
            }
            many => format!("{many} problems; here are the first {LISTED}"),
        };
        let cause = format!("nothing was imported, because of {how_many}");
        let mut refusal = Error::refused(cause, first.hints[0].clone());
        for (line, error, echoes) in self.problems.iter().take(LISTED) {
            let told = error.cause.replace('\n', " ");
            let (line, more) = (self.describe(*line), more_like_it(*echoes));
            refusal.cause += &format!("\n  {line}, {told}{more}");
            for hint in &error.hints {
                if !refusal.hints.contains(hint) {
                    refusal.hints.push(hint.clone());
                }
            }
        }
        Err(refusal)
    }
}

fn more_like_it(echoes: usize) -> String {
    match echoes {
        0 => String::new(),
        _ => format!(" (and {echoes} more like it)"),
    }
}
