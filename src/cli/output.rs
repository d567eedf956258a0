//! Prints results, warnings and errors. Nothing here panics when the reader has gone.

use std::env;
use std::io::{self, IsTerminal, Write};

use console::Term;

use crate::error::{Error, Result};
use crate::hint::Warning;
use crate::view::{Page, Tone, hint};

/// A long import can have a warning for every row.
const MOST_WARNINGS: usize = 20;
const NARROWEST: usize = 20;

/// What `COLUMNS` declares, or else what the terminal measures.
pub fn width(terminal: &Term) -> Option<usize> {
    let columns = declared_width().or_else(|| measured_width(terminal))?;
    Some(columns.max(NARROWEST))
}

fn declared_width() -> Option<usize> {
    let columns: usize = env::var("COLUMNS").ok()?.parse().ok()?;
    (columns > 0).then_some(columns)
}

fn measured_width(terminal: &Term) -> Option<usize> {
    let (_rows, columns) = terminal.size_checked()?;
    Some(columns.into())
}

pub fn print(bytes: impl AsRef<[u8]>) -> Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(bytes.as_ref())?;
    out.flush()?;
    Ok(())
}

fn to_stderr(draw: impl FnOnce(&mut Page)) {
    let terminal = Term::stderr();
    // A message in a log stays on one line, where it can be searched for.
    let width = if terminal.is_term() {
        width(&terminal)
    } else {
        None
    };
    let mut page = Page::new(width, false);
    draw(&mut page);
    // With stderr gone there is nobody left to tell.
    let _ = io::stderr().write_all(page.into_text().as_bytes());
}

pub fn report(error: &Error) {
    to_stderr(|page| draw_error(page, error));
}

/// The cause, then the next step.
pub fn draw_error(page: &mut Page, error: &Error) {
    let cause = error.to_string();
    let mut lines = cause.lines();
    let headline = lines.next().unwrap_or_default();
    page.say_as(Tone::Error, format!("error: {headline}"));
    for detail in lines {
        page.say(detail);
    }
    for hint in &error.hints {
        page.say(format!("hint: {}", hint::for_shell(hint)));
    }
}

pub fn warn(warnings: &[Warning]) {
    if !warnings.is_empty() {
        to_stderr(|page| draw_warnings(page, warnings));
    }
}

pub fn draw_warnings(page: &mut Page, warnings: &[Warning]) {
    for warning in warnings.iter().take(MOST_WARNINGS) {
        let text = hint::warning(warning);
        page.say_as(Tone::Warning, format!("warning: {text}"));
    }
    if warnings.len() > MOST_WARNINGS {
        let unlisted = warnings.len() - MOST_WARNINGS;
        page.say_as(Tone::Warning, format!("warning: and {unlisted} more"));
    }
}

/// A word about a result that has gone to stdout.
pub fn remark(text: &str) {
    to_stderr(|page| page.say(text));
}

pub fn can_draw_a_screen() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    !is_dumb && io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// A double click on Windows starts the program with no arguments, in a window that closes
/// as soon as it ends.
pub fn keep_window_open() {
    if cfg!(windows) && std::env::args_os().len() == 1 && io::stdin().is_terminal() {
        remark("Press Enter to close.");
        // Whatever comes of the wait, the program then ends.
        let _ = io::stdin().read_line(&mut String::new());
    }
}

/// A command on a line of its own, which is never broken, so that it can be pasted.
pub fn remark_command(command: &str) {
    let mut page = Page::new(None, false);
    page.say(command);
    let _ = io::stderr().write_all(page.into_text().as_bytes());
}
