//! Menus and single lines, outside the full screen.
//!
//! The terminal is raw only while a key is awaited, and the cursor is never hidden, so Ctrl-C
//! leaves it sound at any moment. Lines are dialoguer's. Menus are drawn by its theme, but their
//! keys are read here, because its `Select` takes no numbers.

use std::io::{self, Write};

use console::{Key, Term, style, truncate_str};
use dialoguer::Input;
use dialoguer::theme::{ColorfulTheme, Theme};

use crate::error::{Error, Result};
use crate::play::entry::is_only_number_so_begun;
use crate::play::messages;
use crate::view::{Page, terminal};

const CTRL_D: char = '\u{4}';

fn theme() -> ColorfulTheme {
    let mark = |text: &str| style(text.to_owned()).cyan();
    ColorfulTheme {
        prompt_prefix: mark("?"),
        prompt_suffix: mark("›"),
        success_prefix: mark("·"),
        success_suffix: mark("›"),
        active_item_prefix: mark("›"),
        ..ColorfulTheme::default()
    }
}

fn width() -> usize {
    let (_rows, columns) = Term::stdout().size();
    columns.into()
}

struct Menu<'a> {
    question: &'a str,
    choices: Vec<&'a str>,
    /// What Enter picks.
    marked: Option<usize>,
    /// The start of a number, in a menu of ten or more.
    digits: String,
}

/// Returns the index of the choice. With no `usual` one, a spare Enter picks nothing.
pub fn choose(question: &str, choices: &[impl AsRef<str>], usual: Option<usize>) -> Result<usize> {
    let menu = Menu {
        question,
        choices: choices.iter().map(AsRef::as_ref).collect(),
        marked: usual,
        digits: String::new(),
    };
    menu.run().ok().flatten().ok_or_else(Error::hung_up)
}

impl Menu<'_> {
    /// `None` is a wish to quit.
    fn run(mut self) -> io::Result<Option<usize>> {
        let terminal = Term::stdout();
        loop {
            let lines = self.lines().map_err(io::Error::other)?;
            for line in &lines {
                terminal.write_line(&truncate_str(line, width().saturating_sub(1), "…"))?;
            }
            let key = terminal.read_key_raw()?;
            terminal.clear_last_lines(lines.len())?;
            if matches!(key, Key::CtrlC | Key::Escape | Key::Char('q' | CTRL_D)) {
                return Ok(None);
            }
            if let Some(index) = self.press(&key) {
                let mut answered = String::new();
                theme()
                    .format_select_prompt_selection(
                        &mut answered,
                        self.question,
                        self.choices[index],
                    )
                    .map_err(io::Error::other)?;
                terminal.write_line(&answered)?;
                return Ok(Some(index));
            }
        }
    }

    fn lines(&self) -> std::result::Result<Vec<String>, std::fmt::Error> {
        let theme = theme();
        let mut question = String::new();
        theme.format_select_prompt(&mut question, self.question)?;
        let mut lines = vec![format!(
            "{question} {}",
            style("a number, or q to quit").dim()
        )];
        for (index, choice) in self.choices.iter().enumerate() {
            let mut line = String::new();
            let item = format!("{}  {choice}", index + 1);
            theme.format_select_prompt_item(&mut line, &item, self.marked == Some(index))?;
            lines.push(line);
        }
        Ok(lines)
    }

    /// Returns the choice, if `key` makes one.
    fn press(&mut self, key: &Key) -> Option<usize> {
        let count = self.choices.len();
        if let Key::Char(digit @ '0'..='9') = key {
            return self.press_digit(*digit);
        }
        self.digits.clear();
        match key {
            Key::Enter => return self.marked,
            Key::ArrowDown | Key::Tab => {
                self.marked = Some(self.marked.map_or(0, |at| (at + 1) % count));
            }
            Key::ArrowUp | Key::BackTab => {
                self.marked = Some((self.marked.unwrap_or(0) + count - 1) % count);
            }
            _ => {}
        }
        None
    }

    fn press_digit(&mut self, digit: char) -> Option<usize> {
        let count = self.choices.len();
        self.digits.push(digit);
        let number: usize = self.digits.parse().ok()?;
        if !(1..=count).contains(&number) {
            self.digits.clear();
            return None;
        }
        self.marked = Some(number - 1);
        if is_only_number_so_begun(&self.digits, count) {
            self.marked
        } else {
            None
        }
    }
}

pub fn line(question: &str) -> Result<String> {
    let typed: String = Input::with_theme(&theme())
        .with_prompt(question)
        .allow_empty(true)
        .interact_text_on(&Term::stdout())
        .map_err(|_| Error::hung_up())?;
    Ok(typed.trim().to_owned())
}

pub fn print(page: &Page) -> Result<()> {
    let text = terminal::paint(&page.lines(width()));
    io::stdout().write_all(text.as_bytes())?;
    Ok(())
}

pub fn note(text: &str) -> Result<()> {
    let mut page = messages::blank();
    page.note(text);
    print(&page)
}
