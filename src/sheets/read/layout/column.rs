//! A header's cell, with a sample of those below it. Its word only proposes what the column is:
//! another program's `Status` is not ours, and Ronda may be a player. Its cells must bear it out.

use std::collections::HashSet;
use std::fmt;

use crate::rules::blocks::Fit;
use crate::rules::limits;
use crate::rules::superior::Scoring;
use crate::sheets::read::fields::{CHOSEN, Field, mentions};
use crate::sheets::read::{Options, Row, cells, dates};
use crate::words::{Keyword, is_control, quote};

/// A number up to this is likelier to count rounds or tables than to be a score.
const LOW_COUNT: i64 = 20;

pub struct Column<'a> {
    pub index: usize,
    pub text: String,
    pub field: Option<Field>,
    rank: Option<usize>,
    pub is_set_aside: bool,
    /// One for each row of the sample.
    pub cells: Vec<&'a str>,
    /// Those that hold something.
    pub values: Vec<&'a str>,
    pub numbers: Vec<i64>,
}

/// A number of cards or wins.
pub fn is_count(text: &str) -> bool {
    cells::number(text).is_some_and(|count| (0..=limits::DEAL.most).contains(&count))
}

impl<'a> Column<'a> {
    pub fn new(index: usize, text: String, sample: &[&'a Row], options: &Options) -> Self {
        let (field, rank) = options.meaning(&text).unzip();
        let cells = Vec::from_iter(sample.iter().map(|row| row.cell(index)));
        let is_mark = |text: &str| !cells::has_digit(text) && options.marks_absence(text);
        let mut values = cells.clone();
        values.retain(|text| !cells::is_absent(text) && !is_mark(text));
        Self {
            index,
            field,
            rank,
            is_set_aside: options.ignores(&text),
            numbers: values.iter().copied().filter_map(cells::number).collect(),
            text,
            cells,
            values,
        }
    }

    pub fn is_chosen(&self) -> bool {
        self.rank == Some(CHOSEN)
    }

    /// Its header means nothing to us, and the user has not ruled on it.
    pub fn is_unknown(&self) -> bool {
        self.field.is_none() && !self.is_set_aside && !self.text.is_empty()
    }

    pub fn mentions(&self, words: &str) -> bool {
        mentions(&self.text, words)
    }

    pub fn all(&self, passes: impl Fn(&str) -> bool) -> bool {
        self.values.iter().all(|text| passes(text))
    }

    /// Whether at least half of its values pass a test, and it has some.
    pub fn mostly(&self, passes: impl Fn(&str) -> bool) -> bool {
        let passing = self.values.iter().filter(|text| passes(text)).count();
        passing > 0 && 2 * passing >= self.values.len()
    }

    pub fn holds_names(&self) -> bool {
        self.mostly(cells::is_name)
    }

    pub fn holds_dates(&self) -> bool {
        self.mostly(dates::is_date)
    }

    /// Such as `3`, `R3` or `3rd`.
    pub fn holds_ordinals(&self) -> bool {
        self.mostly(|text| cells::round_number(text).is_ok())
    }

    pub fn holds_numbers(&self) -> bool {
        let is_number = |text: &str| cells::figure(text).is_some() || cells::points(text).is_ok();
        self.mostly(|text| is_number(text) || cells::is_broken(text))
    }

    pub fn is_yes_or_no(&self) -> bool {
        self.all(|text| cells::flag(text).is_ok())
    }

    pub fn is_constant(&self) -> bool {
        self.cells.len() > 1 && self.all(|text| text == self.values[0])
    }

    /// Whether its numbers, in any order, leave few gaps. Labels such as `R1` count too.
    pub fn could_count(&self) -> bool {
        let distinct = HashSet::<&i64>::from_iter(&self.numbers).len();
        match (self.numbers.iter().min(), self.numbers.iter().max()) {
            (Some(only), _) if distinct == 1 => (0..=LOW_COUNT).contains(only),
            (Some(&least), Some(&most)) => least >= 0 && ((most - least) as usize) < 2 * distinct,
            _ => true,
        }
    }

    /// Whether it could count, and is not just a few large scores that lie close together.
    pub fn counts_from_the_start(&self) -> bool {
        let starts_low = self.numbers.iter().min() <= Some(&LOW_COUNT);
        self.could_count() && (starts_low || self.is_a_counter())
    }

    /// 1, 2, 3 and so on, up to `least` or more, and perhaps starting again.
    pub fn counts_up(&self, least: usize) -> bool {
        let mut runs = self.numbers.chunk_by(|_, next| *next != 1);
        let counts = |run: &[i64]| run[0] == 1 && cells::steps_by(1, run);
        runs.clone().all(counts) && runs.next().is_some_and(|first| first.len() >= least)
    }

    /// Whether it steps by one, up or down, from row to row or from game to game.
    pub fn is_a_counter(&self) -> bool {
        let mut numbers = self.numbers.clone();
        numbers.dedup();
        let steps = cells::steps_by(1, &numbers) || cells::steps_by(-1, &numbers);
        (numbers.len() > 2 && steps) || self.counts_up(2)
    }

    /// Whether it has one of our names, but nothing that we could mean by it.
    pub fn is_foreign(&self) -> bool {
        let could_be_ours = |text: &str| match self.field {
            _ if cells::is_broken(text) => true,
            Some(Field::Date) if self.text.eq_ignore_ascii_case("date") => true,
            Some(Field::Date) => dates::parse(text).is_some(),
            Some(Field::Kind) => cells::kind(text).is_ok(),
            Some(Field::Status) => cells::status(text).is_ok(),
            Some(Field::Fit) => Fit::from_word(text).is_ok(),
            Some(Field::Scoring) => Scoring::from_word(text).is_ok(),
            Some(Field::HandPenalty | Field::LowWins) => cells::flag(text).is_ok(),
            Some(Field::Target) => cells::has_digit(text) || text.eq_ignore_ascii_case("none"),
            _ => true,
        };
        !self.is_chosen() && !self.values.is_empty() && self.all(|text| !could_be_ours(text))
    }

    /// Whether it holds what its name promises.
    pub fn fits(&self) -> bool {
        let is_id = self.text.to_lowercase().ends_with("id");
        match self.field {
            // Beside a column of names, one of codes such as `P07` is the players' ids.
            Some(Field::Player) => self.holds_names() && !self.all(cells::has_digit) && !is_id,
            // Another program's `round_id` counts the rounds of all its games.
            Some(Field::Round) => !is_id,
            Some(Field::Bid) => self.mostly(|text| is_count(text) || cells::resembles_bid(text)),
            Some(Field::Cards | Field::Won) => self.mostly(is_count),
            Some(Field::Pile) => self.mostly(|text| cells::cards(text).is_ok()),
            Some(Field::Score | Field::Total) => self.holds_numbers(),
            _ => true,
        }
    }

    /// The least is the best: the user's choice, then a column that fits, then the surer name.
    pub fn doubt(&self) -> (bool, Option<usize>) {
        (!self.is_chosen() && !self.fits(), self.rank)
    }
}

/// `the column "Fee" (110, 60, …)`.
impl fmt::Display for Column<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 3;
        let short = |text: &&str| format!("{:.20}", text.replace(is_control, ""));
        let mut shown = Vec::from_iter(self.values.iter().take(SHOWN).map(short));
        shown.extend(self.values.get(SHOWN).map(|_| "…".to_owned()));
        write!(f, "the column {} ({})", quote(&self.text), shown.join(", "))
    }
}
