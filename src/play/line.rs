//! The line being typed, and those typed before it.

use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use crate::words::is_control;

#[derive(Default)]
pub struct Line {
    pub input: Input,
    /// Oldest first.
    history: Vec<String>,
    recall: Option<Recall>,
}

/// A walk through the history.
struct Recall {
    index: usize,
    /// What was on the line before. Only lines that start with it are recalled.
    draft: String,
}

impl Line {
    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn is_empty(&self) -> bool {
        self.text().is_empty()
    }

    pub fn is_at_end(&self) -> bool {
        self.input.cursor() == self.text().chars().count()
    }

    pub fn set(&mut self, text: &str) {
        self.input = Input::new(text.to_owned());
        self.recall = None;
    }

    pub fn clear(&mut self) {
        self.set("");
    }

    pub fn insert(&mut self, character: char) {
        self.handle(InputRequest::InsertChar(character));
    }

    /// Takes any of the usual editing keys.
    pub fn edit(&mut self, key: KeyEvent) {
        let request = match key.code {
            // A Mac sends these for Option and an arrow.
            KeyCode::Char('b') if key.modifiers == KeyModifiers::ALT => {
                Some(InputRequest::GoToPrevWord)
            }
            KeyCode::Char('f') if key.modifiers == KeyModifiers::ALT => {
                Some(InputRequest::GoToNextWord)
            }
            KeyCode::Left if key.modifiers == KeyModifiers::ALT => Some(InputRequest::GoToPrevWord),
            KeyCode::Right if key.modifiers == KeyModifiers::ALT => {
                Some(InputRequest::GoToNextWord)
            }
            KeyCode::Char(character) if is_control(character) => None,
            KeyCode::Char(character) if is_text(key) => Some(InputRequest::InsertChar(character)),
            _ => to_input_request(&Event::Key(key)),
        };
        if let Some(request) = request {
            self.handle(request);
        }
    }

    fn handle(&mut self, request: InputRequest) {
        self.input.handle(request);
        self.recall = None;
    }

    pub fn remember(&mut self) {
        let text = self.text().to_owned();
        self.history.retain(|earlier| *earlier != text);
        self.history.push(text);
    }

    pub fn recall_earlier(&mut self) {
        let mut recall = self.recall.take().unwrap_or_else(|| Recall {
            index: self.history.len(),
            draft: self.text().to_owned(),
        });
        let earlier = &self.history[..recall.index.min(self.history.len())];
        if let Some(index) = earlier
            .iter()
            .rposition(|line| line.starts_with(&recall.draft))
        {
            recall.index = index;
            self.input = Input::new(self.history[index].clone());
        }
        self.recall = Some(recall);
    }

    pub fn recall_later(&mut self) {
        let Some(Recall { index, draft }) = self.recall.take() else {
            return;
        };
        let mut later = index + 1..self.history.len();
        match later.find(|&index| self.history[index].starts_with(&draft)) {
            Some(index) => {
                self.input = Input::new(self.history[index].clone());
                self.recall = Some(Recall { index, draft });
            }
            None => self.input = Input::new(draft),
        }
    }
}

/// AltGr, which many keyboards need for `@`, arrives as Control and Alt together.
pub fn is_text(key: KeyEvent) -> bool {
    let held = key.modifiers - KeyModifiers::SHIFT;
    held.is_empty() || held == KeyModifiers::CONTROL | KeyModifiers::ALT
}
