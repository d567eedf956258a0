//! Menus and single questions, asked one after another under what has been answered so far.

use ratatui::crossterm::event::{KeyCode, KeyEvent};

use super::draw::{self, Asked};
use super::entry::is_only_number_so_begun;
use super::line::Line;
use super::terminal::{Input, Terminal, is_control_and};
use crate::error::{Error, Fault, Result};
use crate::hint::Hint;
use crate::view::{Page, Tone};

pub struct Dialog<'a> {
    terminal: &'a mut Terminal,
    /// What stands above the question.
    pub said: Page,
}

impl<'a> Dialog<'a> {
    pub fn new(terminal: &'a mut Terminal, said: Page) -> Self {
        Self { terminal, said }
    }

    /// Returns the index of the choice. With no `usual` one, Enter alone picks nothing.
    pub fn choose(
        &mut self,
        question: &str,
        choices: &[impl AsRef<str>],
        usual: Option<usize>,
    ) -> Result<usize> {
        let choices = Vec::from_iter(choices.iter().map(AsRef::as_ref));
        let count = choices.len();
        let mut marked = usual;
        // The start of a number, in a menu of ten or more.
        let mut digits = String::new();
        let chosen = loop {
            let key = self.next_key(question, Asked::Menu(&choices, marked))?;
            let begun = std::mem::take(&mut digits);
            match (key.code, marked) {
                (KeyCode::Enter, Some(index)) => break index,
                (KeyCode::Down | KeyCode::Tab, _) => {
                    marked = Some(marked.map_or(0, |at| (at + 1) % count))
                }
                (KeyCode::Up | KeyCode::BackTab, _) => {
                    marked = Some((marked.unwrap_or(0) + count - 1) % count)
                }
                (KeyCode::Char('q'), _) => return Err(Error::hung_up()),
                // It is meant for the next question, and so is the Enter that will follow it.
                (KeyCode::Char(letter), _) if letter.is_alphabetic() => marked = None,
                (KeyCode::Char(digit), _) => digits = format!("{begun}{digit}"),
                _ => {}
            }
            match digits.parse::<usize>() {
                Ok(number) if !(1..=count).contains(&number) => digits.clear(),
                Ok(number) if is_only_number_so_begun(&digits, count) => {
                    let chosen = Asked::Menu(&choices, Some(number - 1));
                    self.terminal
                        .linger(|frame| draw::dialog(frame, &self.said, question, chosen))?;
                    break number - 1;
                }
                Ok(number) => marked = Some(number - 1),
                Err(_) => digits.clear(),
            }
        };
        self.said.note(format!("{question} {}", choices[chosen]));
        Ok(chosen)
    }

    pub fn line(&mut self, question: &str) -> Result<String> {
        let mut line = Line::default();
        loop {
            match self.next_key(question, Asked::Line(&line))? {
                key if key.code == KeyCode::Enter => break,
                key => line.edit(key),
            }
        }
        match line.text().trim() {
            "q" => Err(Error::hung_up()),
            typed => Ok(typed.to_owned()),
        }
    }

    /// Asks until `read` accepts the line.
    pub fn value<T>(&mut self, question: &str, read: impl Fn(&str) -> Result<T>) -> Result<T> {
        loop {
            let typed = self.line(question)?;
            if !typed.is_empty()
                && let Some(value) = self.unless_refused(read(&typed))?
            {
                self.said.note(format!("{question} {typed}"));
                return Ok(value);
            }
        }
    }

    /// Explains a refusal, so that the question can be asked again. No command can be typed
    /// here, so only plain advice is passed on.
    pub fn unless_refused<T>(&mut self, result: Result<T>) -> Result<Option<T>> {
        let refusal = match result {
            Err(refusal) if !matches!(refusal.fault, Fault::HungUp | Fault::Cancelled) => refusal,
            result => return result.map(Some),
        };
        self.said
            .say_as(Tone::Error, format!("✗ {}", refusal.cause));
        for hint in &refusal.hints {
            if let Hint::Advice(advice) = hint {
                self.said.say(advice);
            }
        }
        Ok(None)
    }

    fn next_key(&mut self, question: &str, asked: Asked<'_>) -> Result<KeyEvent> {
        loop {
            let draw =
                |frame: &mut ratatui::Frame<'_>| draw::dialog(frame, &self.said, question, asked);
            match self.terminal.next_input(draw)? {
                Input::Key(key) if is_control_and(key, 'c') || is_control_and(key, 'd') => {
                    return Err(Error::hung_up());
                }
                Input::Key(key) if key.code == KeyCode::Esc => {
                    return Err(Error::new(
                        Fault::Cancelled,
                        "that was cancelled",
                        "Choose again.",
                    ));
                }
                Input::Key(key) => return Ok(key),
                Input::Lull => {}
            }
        }
    }
}
