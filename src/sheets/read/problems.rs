//! Collects what is wrong with a sheet, so that one run shows all there is to mend.

use crate::error::{Error, Fault, Result};
use crate::hint::Hint;
use crate::words::{count, quote};

const LISTED: usize = 20;
/// Past this, reading on would tell nobody anything.
const MOST: usize = 1000;

/// Says which cell an error is about.
pub fn in_cell(error: Error, column: usize, header: &str, text: &str) -> Error {
    let header = if header.is_empty() {
        String::new()
    } else {
        format!(" ({})", header.chars().take(70).collect::<String>())
    };
    error.within(format_args!(
        "column {}{header}, {}",
        column + 1,
        quote(text)
    ))
}

#[derive(Debug, Default)]
pub struct Problems(Vec<(u32, Error)>);

impl Problems {
    pub fn add(&mut self, line: u32, error: Error) {
        if !self.is_overflowing() {
            self.0.push((line, error));
        }
    }

    pub fn is_overflowing(&self) -> bool {
        self.0.len() >= MOST
    }

    pub fn require_none(mut self) -> Result<()> {
        if self.0.is_empty() {
            return Ok(());
        }
        let at_least = if self.is_overflowing() {
            "at least "
        } else {
            ""
        };
        let mut cause = format!(
            "nothing was imported, because of {at_least}{}",
            count(self.0.len(), "problem")
        );
        if self.0.len() > LISTED {
            cause += &format!("; here are the first {LISTED}");
        }
        self.0.sort_by_key(|(line, _)| *line);
        let mut hints: Vec<Hint> = Vec::new();
        for (line, error) in self.0.iter().take(LISTED) {
            cause += &format!("\n  line {line}, {}", error.cause.replace('\n', " "));
            for hint in &error.hints {
                if !hints.contains(hint) {
                    hints.push(hint.clone());
                }
            }
        }
        Err(Error {
            fault: Fault::Refused,
            cause,
            hints,
        })
    }
}
