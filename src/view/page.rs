//! What a page says, as a list of blocks. It is gathered whole and drawn afterwards, so
//! nothing is printed before it is true.

use std::collections::HashSet;

use super::chart::Chart;
use super::grid::Grid;
use super::score_table::ScoreTable;

/// How words are meant, which each medium shows in its own way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Heading,
    Cheer,
    Note,
    Warning,
    Error,
}

#[derive(Debug, Clone)]
pub enum Block {
    Text(Tone, String),
    /// What to type next at the shell. The pad and the pages leave it out.
    Tip(String),
    Table(Grid),
    Scores(ScoreTable),
    Chart(Chart),
    Section(Box<Section>),
    /// Sets apart what follows.
    Gap,
}

/// A table or chart under its title: a card, in HTML.
#[derive(Debug, Clone)]
pub struct Section {
    pub title: String,
    pub body: Block,
    /// How to read it.
    pub note: Option<String>,
    pub prominence: Prominence,
}

/// How much room a section gets where sections stand side by side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Prominence {
    Usual,
    Wide,
    /// Wide, and in larger type.
    Standings,
}

impl Section {
    pub fn new(title: impl Into<String>, body: Block) -> Self {
        Self {
            title: title.into(),
            body,
            note: None,
            prominence: Prominence::Usual,
        }
    }

    pub fn table(title: impl Into<String>, grid: Grid) -> Self {
        Self::new(title, Block::Table(grid))
    }

    pub fn with_note(self, note: impl Into<String>) -> Self {
        Self {
            note: Some(note.into()),
            ..self
        }
    }

    /// Its own, and that of each column that has anything in it.
    fn notes(&mut self) -> impl Iterator<Item = &mut Option<String>> {
        let mut notes = vec![&mut self.note];
        if let Block::Table(grid) = &mut self.body {
            let filled = Vec::from_iter(grid.filled_columns().map(|(index, _)| index));
            let columns = grid
                .columns
                .iter_mut()
                .enumerate()
                .filter(|(index, _)| filled.contains(index));
            notes.extend(columns.map(|(_, column)| &mut column.note));
        }
        notes.into_iter()
    }

    pub fn is_empty(&self) -> bool {
        match &self.body {
            Block::Table(grid) => grid.rows.is_empty(),
            Block::Chart(Chart::WhenToBid(bids)) => bids.is_empty(),
            _ => false,
        }
    }
}

#[derive(Default)]
pub struct Page {
    blocks: Vec<Block>,
    /// The notes that [`Self::section_with_new_notes`] has said.
    notes: HashSet<String>,
    /// The terminal's, if it is known.
    pub(super) width: Option<usize>,
    /// Inside `play`, where the prompt says what to do next.
    pub guided: bool,
}

impl Page {
    pub fn new(width: Option<usize>, guided: bool) -> Self {
        Self {
            width,
            guided,
            ..Self::default()
        }
    }

    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    pub fn push(&mut self, block: Block) {
        self.blocks.push(block);
    }

    pub fn say_as(&mut self, tone: Tone, sentence: impl Into<String>) {
        self.push(Block::Text(tone, sentence.into()));
    }

    pub fn say(&mut self, sentence: impl Into<String>) {
        self.say_as(Tone::Plain, sentence);
    }

    pub fn heading(&mut self, title: impl Into<String>) {
        self.say_as(Tone::Heading, title);
    }

    pub fn note(&mut self, sentence: impl Into<String>) {
        self.say_as(Tone::Note, sentence);
    }

    pub fn tip(&mut self, sentence: impl Into<String>) {
        self.push(Block::Tip(sentence.into()));
    }

    pub fn gap(&mut self) {
        self.push(Block::Gap);
    }

    pub fn grid(&mut self, grid: Grid) {
        self.push(Block::Table(grid));
    }

    /// A section with nothing in it is left out.
    pub fn section(&mut self, section: Section) {
        if !section.is_empty() {
            self.push(Block::Section(Box::new(section)));
        }
    }

    /// As [`Self::section`], leaving out any note that the page has already.
    pub fn section_with_new_notes(&mut self, mut section: Section) {
        for note in section.notes() {
            note.take_if(|note| !self.notes.insert(note.clone()));
        }
        self.section(section);
    }
}
