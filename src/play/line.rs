//! The line being typed, and those typed before it.

use ratatui::crossterm::event::{Event, KeyEvent};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

#[derive(Default)]
pub struct Line {
    pub input: Input,
    /// It was begun for a question that a change from elsewhere has since replaced.
    pub is_stale: bool,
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
        self.is_stale = false;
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
        if let Some(request) = to_input_request(&Event::Key(key)) {
            self.handle(request);
        }
    }

    fn handle(&mut self, request: InputRequest) {
        self.input.handle(request);
        self.recall = None;
        if self.is_empty() {
            self.is_stale = false;
        }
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
