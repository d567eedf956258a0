//! Menus and single lines of input.
//!
//! The terminal is raw only while a key is awaited, and the cursor is never left hidden,
//! so Ctrl-C leaves it sound at any moment with no signal handler. Lines are read here,
//! because dialoguer's own input knows neither Ctrl-D nor keys that need no Enter.

use std::fmt;

use console::{Key, Term, measure_text_width, style};
use dialoguer::Select;
use dialoguer::theme::Theme;

use crate::cli::output;
use crate::error::{Error, Result};
use crate::view::Page;
use crate::words::is_control;

const CTRL_D: char = '\u{4}';
const CTRL_U: char = '\u{15}';
const SHOW_CURSOR: &str = "\u{1b}[?25h";

struct Plain;

impl Theme for Plain {
    fn format_select_prompt(&self, f: &mut dyn fmt::Write, prompt: &str) -> fmt::Result {
        // dialoguer has just hidden the cursor, and would not show it again on Ctrl-C.
        write!(
            f,
            "{SHOW_CURSOR}{} {}",
            style(prompt).bold(),
            style("(↑ ↓ Enter; q quits)").dim()
        )
    }

    fn format_select_prompt_selection(
        &self,
        f: &mut dyn fmt::Write,
        prompt: &str,
        choice: &str,
    ) -> fmt::Result {
        write!(f, "{} {choice}", style(prompt).bold())
    }
}

/// Returns the index of the choice.
pub fn choose(question: &str, choices: &[impl AsRef<str>], usual: usize) -> Result<usize> {
    let terminal = Term::stdout();
    let room = output::width(&terminal).map_or(usize::MAX, |width| width - 3);
    let choices = choices
        .iter()
        .map(|choice| console::truncate_str(choice.as_ref(), room, "…"));
    let chosen = Select::with_theme(&Plain)
        .with_prompt(question)
        .items(choices)
        .default(usual)
        .interact_on_opt(&terminal);
    chosen.ok().flatten().ok_or_else(Error::hung_up)
}

/// One line of input. A `hot_keys` character, typed first, is a whole line by itself.
pub fn line(question: &str, hot_keys: &str) -> Result<String> {
    let (terminal, mut line) = (Term::stdout(), String::new());
    let echo = |text: &str| terminal.write_str(text).map_err(|_| Error::hung_up());
    let erase = |text: &str| echo(&"\u{8} \u{8}".repeat(measure_text_width(text)));
    echo(&format!("{} ", style(question).bold()))?;
    loop {
        match terminal.read_key_raw().unwrap_or(Key::CtrlC) {
            Key::CtrlC | Key::Char(CTRL_D) => return echo("\n").and(Err(Error::hung_up())),
            Key::Enter => return echo("\n").map(|()| line.trim().to_owned()),
            Key::Char(key) if line.is_empty() && hot_keys.contains(key) => {
                return echo(&format!("{key}\n")).map(|()| key.to_string());
            }
            Key::Backspace => erase(&line.pop().map(String::from).unwrap_or_default())?,
            Key::Char(CTRL_U) | Key::Escape => erase(&std::mem::take(&mut line))?,
            Key::Char(key) if !is_control(key) => {
                line.push(key);
                echo(key.encode_utf8(&mut [0; 4]))?;
            }
            _ => {}
        }
    }
}

/// Splits as a shell would, except that a lone apostrophe is part of a name.
pub fn words(line: &str) -> Vec<String> {
    let quoted = line.contains('"') || line.contains(" '") || line.starts_with('\'');
    quoted
        .then(|| shlex::split(line))
        .flatten()
        .unwrap_or_else(|| line.split_whitespace().map(str::to_owned).collect())
}

pub fn aside(text: &str) -> Result<()> {
    let mut page = Page::new(output::width(&Term::stdout()), true);
    page.aside(text);
    output::print(page.into_text())
}
