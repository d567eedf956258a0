//! Collects what is wrong with the sheets and what is in doubt, so that one run shows it all.

use super::{View, advice};
use crate::error::{Error, Result};
use crate::hint::{Hint, Warning, Warnings};
use crate::words::count;

const LISTED: usize = 20;
/// Past these, more would tell nobody anything.
const MOST_PROBLEMS: usize = 1000;
const MOST_WARNINGS: usize = 10_000;

#[derive(Default)]
pub struct Findings {
    /// Each with how many other lines have the same cause.
    pub problems: Vec<(Error, usize)>,
    pub warnings: Warnings,
}

impl Findings {
    /// Reports what went wrong, if anything did.
    pub fn check<T>(&mut self, row: View<'_>, outcome: Result<T>) -> Option<T> {
        outcome.map_err(|error| self.report(row, error)).ok()
    }

    /// What one step would mend is one problem, however many rows show it.
    pub fn report(&mut self, row: View<'_>, error: Error) {
        let is_echo = |first: &Error| match (&first.hints[0], &error.hints[0]) {
            (Hint::Ask(one), Hint::Ask(other)) => one.text == other.text,
            (one, other) => one == other && advice::is_among(one, advice::FOLLOWED_ONCE),
        };
        if let Some((_, echoes)) = self.problems.iter_mut().find(|it| is_echo(&it.0)) {
            *echoes += 1;
        } else if !self.is_full() {
            self.problems.push((row.locate(error), 0));
        }
    }

    pub fn is_full(&self) -> bool {
        self.problems.len() >= MOST_PROBLEMS
    }

    pub fn warn(&mut self, row: View<'_>, text: &str) {
        if self.warnings.len() < MOST_WARNINGS {
            let place = row.place();
            self.warnings.push(Warning::new(format!("{place}: {text}")));
        }
    }

    pub fn require_no_problems(&self) -> Result<()> {
        let Some((first, _)) = self.problems.first() else {
            return Ok(());
        };
        let least = if self.is_full() { "at least " } else { "" };
        let problems = count(self.problems.len(), "problem");
        let cause = format!("nothing was imported, because of {least}{problems}");
        let mut refusal = Error::refused(cause, first.hints[0].clone());
        if self.problems.len() > LISTED {
            refusal.cause += &format!("; here are the first {LISTED}");
        }
        for (error, echoes) in self.problems.iter().take(LISTED) {
            refusal.cause += &format!("\n  {}", error.cause.replace('\n', " "));
            if *echoes > 0 {
                refusal.cause += &format!(" (and {echoes} more like it)");
            }
            let new = error.hints.iter().filter(|it| !refusal.hints.contains(it));
            refusal.hints.extend(Vec::from_iter(new.cloned()));
        }
        Err(refusal)
    }
}
