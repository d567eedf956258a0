//! Text for the terminal, gathered whole so that nothing is printed before it is true.

use console::{Style, measure_text_width};

use super::grid::Grid;
use crate::words::is_control;

/// How wide tables may be where there is no terminal to measure.
const UNMEASURED_WIDTH: usize = 100;

pub struct Page {
    text: String,
    /// Prose is wrapped only to a width that is known.
    width: Option<usize>,
    /// Inside `play`, where the prompt says what to do next.
    pub guided: bool,
}

impl Page {
    pub fn new(width: Option<usize>, guided: bool) -> Self {
        super::colour::overlook_empty_no_color();
        Self {
            text: String::new(),
            width,
            guided,
        }
    }

    pub fn width(&self) -> usize {
        self.width.unwrap_or(UNMEASURED_WIDTH)
    }

    /// Everything passes through here, so no user's text can act on the terminal.
    pub fn styled(&mut self, text: &str, style: &Style) {
        let harmless = |c: char| {
            if c == '\t' {
                ' '
            } else if is_control(c) {
                '\u{fffd}'
            } else {
                c
            }
        };
        // At the prompt of `play`, commands are typed without the program's name.
        let text = if self.guided {
            text.replace("`scorepad ", "`")
        } else {
            text.to_owned()
        };
        for line in text
            .split('\n')
            .map(|line| line.chars().map(harmless).collect::<String>())
        {
            let indent = &line[..line.len() - line.trim_start_matches(' ').len()];
            let pieces = match self
                .width
                .filter(|&width| measure_text_width(&line) > width)
            {
                Some(width) => textwrap::wrap(
                    &line,
                    textwrap::Options::new(width)
                        .subsequent_indent(indent)
                        .break_words(false)
                        .word_splitter(textwrap::WordSplitter::NoHyphenation),
                ),
                None => vec![line.as_str().into()],
            };
            pieces
                .iter()
                .for_each(|piece| self.text += &format!("{}\n", style.apply_to(piece.trim_end())));
        }
    }

    pub fn say(&mut self, text: impl AsRef<str>) {
        self.styled(text.as_ref(), &Style::new());
    }

    pub fn heading(&mut self, text: impl AsRef<str>) {
        self.gap();
        self.styled(text.as_ref(), &Style::new().bold());
    }

    pub fn cheer(&mut self, text: impl AsRef<str>) {
        self.styled(text.as_ref(), &Style::new().bold().green());
    }

    pub fn aside(&mut self, text: impl AsRef<str>) {
        self.styled(text.as_ref(), &Style::new().dim());
    }

    /// Names a command to run next.
    pub fn tip(&mut self, text: impl AsRef<str>) {
        if !self.guided {
            self.aside(text);
        }
    }

    pub fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    /// Adds lines that are laid out already, and must not be wrapped.
    pub fn block(&mut self, lines: impl IntoIterator<Item = String>) {
        let width = self.width.take();
        lines.into_iter().for_each(|line| self.say(line));
        self.width = width;
    }

    pub fn grid(&mut self, grid: &Grid) {
        self.block(grid.lines(self.width()));
    }

    pub fn into_text(self) -> String {
        self.text
    }
}
