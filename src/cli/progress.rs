//! A line on stderr that appears only once an import has proved long.

use std::cell::OnceCell;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::output;
use crate::app::Progress;

const PATIENCE: Duration = Duration::from_millis(500);

pub struct ProgressLine {
    started: Instant,
    line: OnceCell<ProgressBar>,
}

impl ProgressLine {
    pub fn start() -> Self {
        Self {
            started: Instant::now(),
            line: OnceCell::new(),
        }
    }

    pub fn tell(&self, progress: Progress) {
        if self.started.elapsed() < PATIENCE {
            return;
        }
        let is_first = self.line.get().is_none();
        let spinner = || ProgressBar::no_length().with_style(ProgressStyle::default_spinner());
        let line = self.line.get_or_init(spinner);
        if !line.is_hidden() {
            line.set_message(in_words(progress));
        } else if is_first {
            output::remark(&format!("Importing: {}", in_words(progress)));
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if let Some(line) = self.line.get() {
            line.finish_and_clear();
        }
    }
}

fn in_words(progress: Progress) -> String {
    match progress {
        Progress::Read { lines } => format!("{lines} lines read"),
        Progress::Merged { games, of } => format!("{games} of {of} games stored"),
    }
}
