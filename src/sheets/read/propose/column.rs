//! What a column's cells show. Its header only proposes what it is: another program's `Status`
//! is not ours, and Ronda may be a player.

use std::collections::HashSet;
use std::fmt;

use crate::rules::limits;
use crate::sheets::read::fields::{Field, mentions};
use crate::sheets::read::plan::{Column, Subject};
use crate::sheets::read::{cells, dates};
use crate::words::{join, quote};

/// A number up to this is likelier to count rounds or tables than to be a score.
const LOW_COUNT: i64 = 20;

/// A number of cards or wins.
pub fn is_count(text: &str) -> bool {
    cells::number(text).is_some_and(|count| (0..=limits::DEAL.most).contains(&count))
}

impl Column {
    pub fn holds(&self, field: Field) -> bool {
        self.role.as_ref().is_some_and(|role| role.field == field)
    }

    /// Unless that is the row.
    pub(super) fn subject(&self) -> Option<&Subject> {
        let subject = self.role.as_ref().map(|role| &role.of);
        subject.filter(|it| **it != Subject::Row)
    }

    pub(super) fn is_a_players(&self) -> bool {
        self.subject().and_then(Subject::player).is_some()
    }

    pub(super) fn field(&self) -> Option<Field> {
        self.word.map(|(field, _)| field)
    }

    /// It has no role yet, and may be given one.
    pub(super) fn is_open(&self) -> bool {
        self.role.is_none() && (self.word.is_some() || !self.is_settled)
    }

    pub fn mentions(&self, words: &str) -> bool {
        mentions(&self.header, words)
    }

    /// The cells that hold something.
    pub fn values(&self) -> impl Iterator<Item = &str> {
        let texts = self.cells.iter().map(String::as_str);
        texts.filter(|text| !cells::is_absent(text))
    }

    /// Three of them.
    pub fn examples(&self) -> String {
        join(self.values().take(3).map(|it| format!("{it:.20}")), ", ")
    }

    pub fn is_empty(&self) -> bool {
        self.values().next().is_none()
    }

    pub(super) fn varies(&self) -> bool {
        self.values().any(|text| Some(text) != self.values().next())
    }

    /// Whether at least half of its values pass a test, and it has some.
    pub(super) fn mostly(&self, passes: impl Fn(&str) -> bool) -> bool {
        let passing = self.values().filter(|text| passes(text)).count();
        passing > 0 && 2 * passing >= self.values().count()
    }

    pub(super) fn holds_names(&self) -> bool {
        self.mostly(|text| cells::is_name(text) && !cells::is_figure(text))
    }

    pub(super) fn holds_numbers(&self) -> bool {
        self.mostly(cells::is_figure)
    }

    pub(super) fn holds_dates(&self) -> bool {
        self.mostly(|text| dates::is_date(text) && !cells::is_figure(text))
    }

    pub(super) fn is_yes_or_no(&self) -> bool {
        self.values().all(|text| cells::won(text).is_some())
    }

    /// Whether its numbers, in any order, leave few gaps. Labels such as `R1` count too.
    pub(super) fn could_count(&self) -> bool {
        let numbers = HashSet::<i64>::from_iter(self.values().filter_map(cells::number));
        let (least, most) = (numbers.iter().min(), numbers.iter().max());
        least
            .zip(most)
            .is_none_or(|(&least, &most)| match numbers.len() {
                1 => (0..=LOW_COUNT).contains(&least),
                many => least >= 0 && most - least < 2 * many as i64,
            })
    }

    /// Whether it steps by one through `least` numbers or more, and perhaps starts again from 1.
    pub(super) fn counts(&self, least: usize) -> bool {
        let mut numbers = Vec::from_iter(self.values().filter_map(cells::number));
        numbers.dedup();
        let mut runs = numbers.chunk_by(|_, next| *next != 1);
        let is_long = runs.clone().next().is_some_and(|it| it.len() >= least);
        is_long && runs.all(cells::counts_up)
    }

    /// Whether a cell has something that we could mean by its header.
    pub(super) fn bears(&self, text: &str) -> bool {
        match self.field() {
            _ if cells::is_broken(text) || self.header.eq_ignore_ascii_case("date") => true,
            Some(Field::Date) => dates::parse(text).is_some(),
            Some(Field::Kind) => cells::kind(text).is_ok(),
            Some(Field::Status) => cells::status(text).is_ok(),
            Some(Field::Target) => cells::has_digit(text) || text.eq_ignore_ascii_case("none"),
            Some(Field::Score | Field::Total | Field::Cards) => cells::has_digit(text),
            Some(Field::Won) => cells::has_digit(text) || cells::won(text).is_some(),
            Some(Field::Place) => cells::round_number(text).is_ok(),
            Some(Field::Winner) => !cells::is_figure(text) || cells::won(text).is_some(),
            _ => true,
        }
    }
}

/// `"Fee" (110, 60, 5)`.
impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", quote(&self.name), self.examples())
    }
}
