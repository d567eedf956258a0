//! What the rows above a table, or a tab's name, say about its games: chiefly their date.
//!
//! A title is prose, and so is a note about next week. A date that stands alone or has a label
//! is trusted. Dates in prose are trusted only while they agree.

use std::rc::Rc;

use super::dates::{self, Written};
use super::fields::{Field, is_among, mentions, words_of};
use super::findings::{Cell, Problem};
use super::{DateSource, Row, cells};
use crate::error::Error;

/// Words before a date which show that it is not the day of the games.
const OTHER_DAYS: &str = "next last previous printed updated edited modified exported created \
    generated saved revised since until founded established due deadline birthday note notes \
    reminder nächste nächster nächstes gedruckt prochain prochaine imprimé próxima próximo";

/// `15 de marzo de 2024` has five.
const MOST_WORDS_IN_DATE: usize = 5;
const MOST_WORDS_IN_TITLE: usize = 60;

/// A date, or a day with no year, and its cell. One with no cell is in the tab's name.
#[derive(Debug)]
pub struct Dated {
    pub written: Written,
    pub cell: Option<Cell>,
}

impl Dated {
    pub fn new(written: Written, cell: Option<Cell<&str>>) -> Rc<Self> {
        let cell = cell.map(|cell| cell.keep());
        Rc::new(Self { written, cell })
    }

    pub fn source(&self) -> DateSource {
        let in_a_cell = self.cell.as_ref();
        in_a_cell.map_or(DateSource::Tab, |_| DateSource::Title)
    }

    pub fn blame(&self, error: Error) -> Problem {
        match &self.cell {
            Some(cell) => cell.blame(error),
            None => error.within("the tab's name").into(),
        }
    }
}

/// What some title rows say.
#[derive(Debug, Clone, Default)]
pub struct Titles {
    /// The nearest date that stands alone or has a label, or else those in prose. Two are a doubt.
    pub dates: Vec<Rc<Dated>>,
    is_plain: bool,
    /// The nearest date that lacks its year.
    pub yearless: Option<Rc<Dated>>,
    /// One reads `Game 2` or `Table 2`.
    pub announces_game: bool,
    /// The number of the latter.
    pub table: String,
}

impl Titles {
    /// A tab's name is the title above all others.
    pub fn of_tab(name: &str) -> Self {
        let spaced = name.replace('_', "-");
        let plain = plain_date(&spaced, name.len() == "20260314".len());
        let in_prose = dates_in_prose(&spaced);
        let date = plain.or((in_prose.len() == 1).then(|| in_prose[0]));
        Self {
            dates: Vec::from_iter(date.map(|date| Dated::new(date, None))),
            yearless: closing_day(name).map(|day| Dated::new(day, None)),
            ..Self::default()
        }
    }

    pub fn is_empty(&self) -> bool {
        self.dates.is_empty() && self.yearless.is_none() && !self.announces_game
    }

    pub fn read(&mut self, row: &Row) {
        let mut label = "";
        for (column, text) in row.texts().enumerate().filter(|own| !own.1.is_empty()) {
            let cell = Some(Cell::new(row.line, column, "", text));
            let is_other_day = mentions(label, OTHER_DAYS);
            let may_be_serial = Field::named(label) == Some(Field::Date) || row.filled() == 1;
            match plain_date(text, may_be_serial) {
                Some(written) if !is_other_day => {
                    self.dates = vec![Dated::new(written, cell)];
                    self.is_plain = true;
                }
                None if !(is_other_day && label.ends_with(':')) => self.read_prose(text, cell),
                _ => {}
            }
            if let Some(day) = closing_day(text).filter(|_| !is_other_day) {
                self.yearless = Some(Dated::new(day, cell));
            }
            for [word, number] in words_of(text).array_windows() {
                match Field::named(word).filter(|_| number.parse::<u8>().is_ok()) {
                    Some(Field::Game) => self.announces_game = true,
                    Some(Field::Table) => {
                        (self.announces_game, self.table) = (true, number.clone())
                    }
                    _ => {}
                }
            }
            label = text;
        }
    }

    fn read_prose(&mut self, text: &str, cell: Option<Cell<&str>>) {
        for written in dates_in_prose(text) {
            let is_same = |known: &Rc<Dated>| known.written.day() == written.day();
            if !self.is_plain && self.dates.len() < 2 && !self.dates.iter().any(is_same) {
                self.dates.push(Dated::new(written, cell));
            }
        }
    }

    /// In the middle of a game, prose is a note.
    pub fn forget_prose(&mut self) {
        self.dates.retain(|_| self.is_plain);
        self.yearless = None;
        self.table.clear();
    }
}

/// Whether the row is a label and its date, as in `Date:` and `2026-03-14`.
pub fn is_labelled_date(row: &Row) -> bool {
    let mut values = row.values();
    let is_label = |text: &str| Field::named(text) == Some(Field::Date);
    values.next().is_some_and(is_label) && values.next().is_some_and(dates::is_date)
}

/// The day with no year that a title or a tab's name ends in, as in `Club night, 9 May`.
fn closing_day(text: &str) -> Option<Written> {
    let words = words_of(text);
    let [earlier @ .., one, other] = &words[..] else {
        return None;
    };
    // In `9 May 25` the year is there, and `Week 3 May` has no day.
    let numbers = |word: &String| cells::has_digit(word) || is_among(word, "week game round table");
    let is_day = !earlier.last().is_some_and(numbers) && !mentions(text, OTHER_DAYS);
    dates::day_without_year(&format!("{one} {other}")).filter(|_| is_day)
}

/// `14 March 2026` or `Date: 14 March 2026`.
fn plain_date(text: &str, may_be_serial: bool) -> Option<Written> {
    let date = match text.split_once(':') {
        Some((label, date)) if Field::named(label) == Some(Field::Date) => date.trim(),
        _ => text,
    };
    let is_bare_number = cells::figure(date).is_some();
    let is_date = dates::is_date(date) && (may_be_serial || !is_bare_number);
    dates::parse(date).filter(|_| is_date)
}

fn dates_in_prose(text: &str) -> Vec<Written> {
    if !cells::has_digit(text) {
        return Vec::new();
    }
    let words = text.split(|c: char| c.is_whitespace() || "()[]|".contains(c));
    let words = words.filter(|word| !word.is_empty());
    let words: Vec<&str> = words.take(MOST_WORDS_IN_TITLE).collect();
    let mut found = Vec::new();
    let mut rest = &words[..];
    // Whatever follows a word such as `next` is of another day.
    while rest.first().is_some_and(|word| !mentions(word, OTHER_DAYS)) {
        let date = leading_date(rest);
        found.extend(date.map(|(written, _)| written));
        rest = &rest[date.map_or(1, |(_, length)| length)..];
    }
    found
}

/// The date that `words` begin with, and how many of them it takes.
fn leading_date(words: &[&str]) -> Option<(Written, usize)> {
    (1..=words.len().min(MOST_WORDS_IN_DATE)).find_map(|length| {
        let text = words[..length].join(" ");
        let text = text.trim_end_matches([':', ',', ';']);
        // Numbers that merely stand in a row make no date.
        let is_joined = |word: &&str| word.ends_with(['.', '/']);
        let is_one_piece = words[..length - 1].iter().all(is_joined);
        // Nor does `3 Nov 21` in `Week 3 Nov 21`.
        let is_year = |word: &String| word.len() == 4 && cells::number(word).is_some();
        let has_whole_year = words_of(text).iter().any(is_year);
        let hangs_together = is_one_piece || (has_whole_year && dates::names_a_month(text));
        Some((plain_date(text, false).filter(|_| hangs_together)?, length))
    })
}
