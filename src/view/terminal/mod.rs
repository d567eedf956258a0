//! Draws a page's blocks as lines of fixed-width text. Colour is added last, so the same
//! lines serve as plain text.

mod chart;
mod colour;
mod score_table;
mod table;

use console::measure_text_width;
use ratatui::style::Style;
use textwrap::{Options, WordSplitter};

use colour::paint;
pub use score_table::{Layout, Piece};
pub use table::widest;

use super::page::{Block, Page, Tone};
use crate::words::{is_control, join};

/// How wide tables may be where there is no terminal to measure.
const UNMEASURED_WIDTH: usize = 100;

#[derive(Debug, Clone)]
pub struct Line {
    /// Holds no control character.
    pub text: String,
    pub tone: Tone,
}

impl Page {
    /// The page laid out in `width` columns, with no colour codes.
    pub fn lines(&self, width: usize) -> Vec<Line> {
        lines(self, Some(width))
    }

    /// The page with no colour and no line wrapped, for whatever shows it to wrap.
    pub fn plain_text(&self) -> String {
        let lines = lines(self, None).into_iter();
        let text: String = lines.map(|line| line.text + "\n").collect();
        text.trim_end().to_owned() + "\n"
    }

    /// As [`Self::into_text`], for a terminal of this width.
    pub fn text_in(&self, width: usize) -> String {
        paint(&self.lines(width))
    }

    /// The page for printing, in colour where the terminal takes it.
    pub fn into_text(self) -> String {
        paint(&lines(&self, self.width))
    }
}

/// Prose is wrapped only to a `width` that is known.
fn lines(page: &Page, width: Option<usize>) -> Vec<Line> {
    let mut screen = Screen {
        lines: Vec::new(),
        width,
        shows_tips: !page.guided,
    };
    for block in page.blocks() {
        screen.draw(block);
    }
    screen.lines
}

struct Screen {
    lines: Vec<Line>,
    width: Option<usize>,
    shows_tips: bool,
}

impl Screen {
    fn draw(&mut self, block: &Block) {
        let width = self.width.unwrap_or(UNMEASURED_WIDTH);
        match block {
            Block::Text(tone, sentence) => self.prose(*tone, sentence),
            Block::Tip(sentence) if self.shows_tips => self.prose(Tone::Note, sentence),
            Block::Tip(_) => {}
            Block::Table(grid) => self.laid_out(&table::lines(grid, width)),
            Block::Chart(shown) => self.laid_out(&table::lines(&chart::grid(shown, width), width)),
            Block::Scores(table) => {
                for band in Layout::fit(table, width, None).bands(table, &|_| Style::new()) {
                    self.gap();
                    self.laid_out(&Vec::from_iter(band.iter().map(ToString::to_string)));
                }
                if !table.rows.is_empty() {
                    self.prose(Tone::Note, &table.legend);
                }
                self.gap();
            }
            Block::Section(section) => {
                self.prose(Tone::Heading, &section.title);
                self.draw(&section.body);
                let mut notes = Vec::from_iter(&section.note);
                if let Block::Table(grid) = &section.body {
                    notes.extend(table::notes(grid, width));
                }
                if !notes.is_empty() {
                    self.prose(Tone::Note, &join(notes, " "));
                }
            }
            Block::Gap => self.gap(),
        }
    }

    fn gap(&mut self) {
        if self.lines.last().is_some_and(|line| !line.text.is_empty()) {
            self.push(Tone::Plain, "");
        }
    }

    fn prose(&mut self, tone: Tone, text: &str) {
        if tone == Tone::Heading {
            self.gap();
        }
        for line in text.split('\n').map(harmless) {
            match self.width {
                Some(width) if measure_text_width(&line) > width => self.wrap(tone, &line, width),
                _ => self.push(tone, &line),
            }
        }
    }

    /// Breaks only between words, and keeps the line's indent.
    fn wrap(&mut self, tone: Tone, line: &str, width: usize) {
        let indent = line.len() - line.trim_start_matches(' ').len();
        let options = Options::new(width)
            .subsequent_indent(&line[..indent])
            .break_words(false)
            .word_splitter(WordSplitter::NoHyphenation);
        for piece in textwrap::wrap(line, options) {
            self.push(tone, &piece);
        }
    }

    /// Adds lines that must not be wrapped.
    fn laid_out(&mut self, lines: &[String]) {
        for line in lines {
            self.push(Tone::Plain, &harmless(line));
        }
    }

    fn push(&mut self, tone: Tone, text: &str) {
        let text = text.trim_end().to_owned();
        self.lines.push(Line { text, tone });
    }
}

/// Every line passes through here, so no user's text can act on the terminal.
fn harmless(line: &str) -> String {
    let replace = |character: char| match character {
        '\t' => ' ',
        _ if is_control(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    line.chars().map(replace).collect()
}
