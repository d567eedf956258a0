//! What a column's cells show. Its header only proposes what it is: another program's `Status`
//! is not ours, and Ronda may be a player.

use itertools::Itertools;

use crate::rules::KindOrTitle;
use crate::sheets::read::fields::{Field, mentions};
use crate::sheets::read::plan::{Column, Subject};
use crate::sheets::read::{cells, dates};

/// A number up to this is likelier to count rounds, tables or cards than to be a score.
const LOW_COUNT: i64 = 20;

impl Column {
    pub fn holds(&self, field: Field) -> bool {
        self.role.as_ref().is_some_and(|role| role.field == field)
    }

    /// Unless that is the row.
    pub(super) fn subject(&self) -> Option<&Subject> {
        Some(&self.role.as_ref()?.of).filter(|it| **it != Subject::Row)
    }

    pub(super) fn is_a_players(&self) -> bool {
        matches!(self.subject(), Some(Subject::Player(_)))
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

    pub fn is_empty(&self) -> bool {
        self.values().next().is_none()
    }

    pub(super) fn varies(&self) -> bool {
        !self.values().all_equal()
    }

    /// Whether at least half of its values pass a test, and it has some.
    pub(super) fn mostly(&self, passes: impl Fn(&str) -> bool) -> bool {
        let passing = self.values().filter(|text| passes(text)).count();
        passing > 0 && 2 * passing >= self.values().count()
    }

    pub(super) fn holds_names(&self) -> bool {
        self.mostly(|text| cells::is_name(text) && !cells::is_figure(text))
    }

    pub(super) fn is_yes_or_no(&self) -> bool {
        self.values().all(|text| cells::won(text).is_some())
    }

    pub(super) fn holds_counts(&self) -> bool {
        let mut numbers = self.values().map(cells::number);
        numbers.all(|it| matches!(it, Some(0..=LOW_COUNT)))
    }

    /// Whether its numbers, in any order, leave few gaps. Labels such as `R1` count too.
    pub(super) fn could_count(&self) -> bool {
        let numbers = self.values().filter_map(cells::number).sorted().dedup();
        match Vec::from_iter(numbers)[..] {
            [] | [0..=LOW_COUNT] => true,
            ref all @ [least, .., most] => least >= 0 && most - least < 2 * all.len() as i64,
            _ => false,
        }
    }

    /// Whether it steps by one through `least` numbers or more, and perhaps starts again from 1.
    pub(super) fn counts(&self, least: usize) -> bool {
        let numbers = Vec::from_iter(self.values().filter_map(cells::number).dedup());
        let mut runs = numbers.chunk_by(|_, next| *next != 1).peekable();
        runs.peek().is_some_and(|it| it.len() >= least) && runs.all(cells::counts_up)
    }

    /// Whether a cell has something that we could mean by its header.
    pub(super) fn could_mean(&self, text: &str) -> bool {
        match self.word {
            _ if cells::is_broken(text) || self.header.eq_ignore_ascii_case("date") => true,
            Some(Field::Date) => dates::parse(text).is_some(),
            Some(Field::Kind) => matches!(text.parse(), Ok(KindOrTitle::Kind(_))),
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
