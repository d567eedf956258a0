//! Prints results, warnings and errors. Nothing here panics when the reader has gone.

use std::io::{self, Write};

use console::{Style, Term};

use crate::error::{Error, Result};
use crate::hint::Warning;
use crate::view::{Page, hint};

/// A long import can have a warning for every row.
const MOST_WARNINGS: usize = 20;

pub fn width(terminal: &Term) -> Option<usize> {
    let declared = std::env::var("COLUMNS")
        .ok()
        .and_then(|columns| columns.parse().ok())
        .filter(|&columns| columns > 0);
    declared
        .or_else(|| {
            terminal
                .size_checked()
                .map(|(_, columns)| usize::from(columns))
        })
        .map(|columns| columns.max(20))
}

pub fn print(bytes: impl AsRef<[u8]>) -> Result<()> {
    let mut out = io::stdout().lock();
    Ok(out.write_all(bytes.as_ref()).and_then(|()| out.flush())?)
}

fn to_stderr(guided: bool, draw: impl FnOnce(&mut Page)) {
    let terminal = Term::stderr();
    let mut page = Page::new(width(&terminal).filter(|_| terminal.is_term()), guided);
    draw(&mut page);
    // With stderr gone there is nobody left to tell.
    let _ = io::stderr().write_all(page.into_text().as_bytes());
}

/// The cause, then the next step.
pub fn report(error: &Error) {
    explain(error, false);
}

pub fn explain(error: &Error, guided: bool) {
    let (cause, rest) = error.cause.split_once('\n').unwrap_or((&error.cause, ""));
    to_stderr(guided, |page| {
        page.styled(&format!("error: {cause}"), &Style::new().for_stderr().red());
        rest.lines().for_each(|line| page.say(line));
        for hint in &error.hints {
            page.say(format!("hint: {}", hint::for_shell(hint)));
        }
    });
}

pub fn warn(warnings: &[Warning]) {
    if warnings.is_empty() {
        return;
    }
    let more = warnings
        .len()
        .checked_sub(MOST_WARNINGS + 1)
        .map(|more| format!("and {} more", more + 1));
    to_stderr(false, |page| {
        let shown = warnings
            .iter()
            .take(MOST_WARNINGS)
            .map(|warning| hint::warning(warning, hint::for_shell));
        for warning in shown.chain(more) {
            page.styled(
                &format!("warning: {warning}"),
                &Style::new().for_stderr().yellow(),
            );
        }
    });
}

/// A word about a result that has gone to stdout.
pub fn remark(text: &str) {
    to_stderr(false, |page| page.say(text));
}
