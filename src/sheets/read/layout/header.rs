//! A row that may be a header, with a sample of the rows below it. A name alone can mislead:
//! another program's `Status` is not ours, and `Won` may mark the winner. So a column must also
//! hold what its name promises.

use std::ops::Range;

use crate::error::{Error, Result, refuse};
use crate::question::Question;
use crate::rules::blocks::Fit;
use crate::rules::superior::Scoring;
use crate::rules::{limits, name};
use crate::sheets::read::fields::{Columns, Field, Named, is_not_a_player, mentions};
use crate::sheets::read::grid::Row;
use crate::sheets::read::options::Options;
use crate::sheets::read::{cells, dates};
use crate::words::{Keyword, is_control, quote};

pub struct Header<'a> {
    pub line: u32,
    pub texts: Vec<String>,
    /// The rows below, as far as the next header, without titles and sums.
    pub sample: Vec<&'a Row>,
    pub options: &'a Options,
    named: Vec<Option<Named>>,
}

/// The field that a header names, by the user's word or else by its own.
pub fn meaning(text: &str, options: &Options) -> Option<Named> {
    if options.ignores(text) || options.names_as_player(text) {
        return None;
    }
    let mut choices = options.columns.iter();
    match choices.find(|choice| name::key(&choice.header) == name::key(text)) {
        Some(choice) => Some(Named {
            field: choice.field,
            rank: Named::CHOSEN,
        }),
        None => Named::by(text),
    }
}

/// A number of cards or wins.
fn is_count(text: &str) -> bool {
    cells::number(text).is_some_and(|count| (0..=limits::DEAL.most).contains(&count))
}

impl<'a> Header<'a> {
    pub fn of(row: &Row, below: &'a [Row], options: &'a Options) -> Self {
        let texts = row.texts().map(str::to_owned).collect();
        Self::new(row.line, texts, below, options)
    }

    /// One header from two rows: names or rounds across the top, and `bid` and `won` under each.
    pub fn stacked(top: &Row, under: &Row, below: &'a [Row], options: &'a Options) -> Option<Self> {
        let is_part_of_entry =
            |text: &str| meaning(text, options).is_some_and(|named| named.field.is_part_of_entry());
        if under.texts().filter(|text| is_part_of_entry(text)).count() < 2 {
            return None;
        }
        let mut texts = Vec::new();
        let mut subject = "";
        for column in 0..top.width().max(under.width()) {
            if !top.cell(column).is_empty() {
                subject = top.cell(column);
            }
            texts.push(match under.cell(column) {
                "" => top.cell(column).to_owned(),
                part if is_part_of_entry(part) && part != subject => format!("{subject} {part}"),
                other => other.to_owned(),
            });
        }
        Some(Self::new(under.line, texts, below, options))
    }

    fn new(line: u32, texts: Vec<String>, below: &'a [Row], options: &'a Options) -> Self {
        let named = texts.iter().map(|text| meaning(text, options)).collect();
        let mut header = Self {
            line,
            texts,
            sample: Vec::new(),
            options,
            named,
        };
        let is_sum = |row: &Row| {
            let is_of_a_game = |text: &str| {
                cells::is_bid(text) || cells::is_pile(text) || dates::is_nothing_but_a_date(text)
            };
            row.values().next().is_some_and(cells::is_footer) && !row.values().any(is_of_a_game)
        };
        header.sample = below
            .iter()
            .filter(|row| row.filled() > 1 && !is_sum(row))
            .take_while(|row| !header.is_followed_by_another(row))
            .collect();
        header
    }

    fn is_followed_by_another(&self, row: &Row) -> bool {
        if row.texts().any(cells::is_bid) {
            return false;
        }
        let has_content =
            |text: &str| cells::has_digit(text) || cells::is_cards(text) || cells::is_broken(text);
        let first = row.values().next().and_then(|text| self.field_in(text));
        // With plain numbers beside it, Ronda is a player.
        let is_worded =
            first.is_some_and(Field::places_entries) && cells::could_be_headings(row.values());
        is_worded || !row.values().any(has_content)
    }

    pub fn columns(&self) -> Range<usize> {
        0..self.texts.len()
    }

    pub fn field(&self, column: usize) -> Option<Field> {
        self.named[column].map(|named| named.field)
    }

    pub fn field_in(&self, text: &str) -> Option<Field> {
        meaning(text, self.options).map(|named| named.field)
    }

    pub fn is_set_aside(&self, column: usize) -> bool {
        self.options.ignores(&self.texts[column])
    }

    pub fn is_chosen(&self, column: usize) -> bool {
        self.rank(column) == Some(Named::CHOSEN)
    }

    fn rank(&self, column: usize) -> Option<usize> {
        self.named[column].map(|named| named.rank)
    }

    pub fn columns_named(&self, field: Field) -> impl Iterator<Item = usize> {
        self.columns()
            .filter(move |&column| self.field(column) == Some(field))
    }

    /// What the sample has in a column.
    pub fn values(&self, column: usize) -> impl Iterator<Item = &'a str> {
        let texts = self.sample.iter().map(move |row| row.cell(column));
        let options = self.options;
        texts.filter(|text| {
            !cells::is_absent(text) && (cells::has_digit(text) || !options.marks_absence(text))
        })
    }

    /// `"Fee" (110, 60, …)`, for a message.
    pub fn with_cells(&self, column: usize) -> String {
        const SHOWN: usize = 3;
        let short =
            |text: &str| String::from_iter(text.chars().filter(|&it| !is_control(it)).take(20));
        let mut shown = Vec::from_iter(self.values(column).take(SHOWN).map(short));
        shown.extend(self.values(column).nth(SHOWN).map(|_| "…".to_owned()));
        format!("{} ({})", quote(&self.texts[column]), shown.join(", "))
    }

    pub fn has_values(&self, column: usize) -> bool {
        self.values(column).next().is_some()
    }

    /// Whether at least half of a column's values pass a test, and it has some.
    pub fn mostly(&self, column: usize, passes: impl Fn(&str) -> bool) -> bool {
        let passing = self.values(column).filter(|text| passes(text)).count();
        passing > 0 && 2 * passing >= self.values(column).count()
    }

    pub fn holds_names(&self, column: usize) -> bool {
        self.mostly(column, cells::is_name)
    }

    pub fn holds_numbers(&self, column: usize) -> bool {
        self.mostly(column, |text| {
            cells::figure(text).is_some() || cells::points(text).is_ok() || cells::is_broken(text)
        })
    }

    /// The best column for each field, among those that `is_free` leaves.
    pub fn choose_columns(&self, is_free: impl Fn(usize) -> bool) -> Columns {
        let mut chosen = Columns::default();
        for &field in Field::ALL {
            let best = self
                .columns_named(field)
                .filter(|&column| is_free(column) && !self.is_foreign(field, column))
                .min_by_key(|&column| self.doubt_about(field, column));
            if let Some(column) = best {
                chosen.set(field, column);
            }
        }
        let has_titles = chosen.has(Field::Kind) || self.options.is_other_game();
        if !has_titles && !chosen.of(Field::Title).is_some_and(|at| self.is_chosen(at)) {
            chosen.remove(Field::Title);
        }
        self.name_the_round(&mut chosen);
        chosen
    }

    /// The least is the best: the user's choice, then a column that fits, then the surer name.
    fn doubt_about(&self, field: Field, column: usize) -> impl Ord {
        let is_unlikely = !self.is_chosen(column) && !self.could_hold(field, column);
        (is_unlikely, self.rank(column))
    }

    /// Other score keepers call a round a hand or a deal.
    fn name_the_round(&self, columns: &mut Columns) {
        if !columns.has(Field::Pile) {
            columns.reassign(Field::Hand, Field::Round);
            columns.remove(Field::Hand);
        }
        let counts_cards = |column: usize| {
            self.is_chosen(column)
                || mentions(&self.texts[column], "cards size dealsize cardsdealt")
        };
        if !columns.of(Field::Deal).is_some_and(counts_cards) {
            columns.reassign(Field::Deal, Field::Round);
        }
    }

    /// Whether a column has one of our names, but nothing that we could mean by it.
    fn is_foreign(&self, field: Field, column: usize) -> bool {
        let is_ours: fn(&str) -> bool = match field {
            Field::Date if self.texts[column].eq_ignore_ascii_case("date") => return false,
            Field::Date => dates::resembles_date,
            Field::Kind => |text| cells::kind(text).is_ok(),
            Field::Status => |text| cells::status(text).is_ok(),
            Field::Fit => |text| Fit::from_word(text).is_ok(),
            Field::Scoring => |text| Scoring::from_word(text).is_ok(),
            Field::HandPenalty | Field::LowWins => |text| cells::flag(text).is_ok(),
            Field::Target => |text| cells::has_digit(text) || text.eq_ignore_ascii_case("none"),
            _ => return false,
        };
        let could_be_ours = |text: &str| is_ours(text) || cells::is_broken(text);
        !self.is_chosen(column)
            && self.has_values(column)
            && !self.values(column).any(could_be_ours)
    }

    fn could_hold(&self, field: Field, column: usize) -> bool {
        let is_id = || self.texts[column].to_lowercase().ends_with("id");
        match field {
            // Beside a column of names, one of codes such as `P07` is the players' ids.
            Field::Player => {
                self.holds_names(column) && !self.values(column).all(cells::has_digit) && !is_id()
            }
            // Another program's `round_id` counts the rounds of all its games.
            Field::Round => !is_id(),
            Field::Bid => self.mostly(column, |text| is_count(text) || cells::resembles_bid(text)),
            Field::Cards | Field::Won => self.mostly(column, is_count),
            Field::Pile => self.mostly(column, |text| cells::cards(text).is_ok()),
            Field::Score | Field::Total => self.holds_numbers(column),
            _ => true,
        }
    }

    /// Whether two columns have an equal claim to `field`, as when two tables stand side by side.
    pub fn twin_of(&self, field: Field, column: usize) -> Option<usize> {
        self.columns_named(field).find(|&other| {
            other != column
                && self
                    .doubt_about(field, other)
                    .eq(&self.doubt_about(field, column))
        })
    }

    /// A second column of rounds, dates or games begins a second table.
    pub fn require_one_table(&self, shared: &Columns, field: Field) -> Result<()> {
        if let Some(column) = shared.of(field)
            && self.twin_of(field, column).is_some()
        {
            refuse!(
                "the sheet has two tables side by side",
                "Put one below the other."
            );
        }
        Ok(())
    }

    /// Refuses to choose `column` for `field` if another could as well hold it, and differs.
    pub fn require_no_rival(&self, field: Field, column: usize) -> Result<()> {
        if let Some(twin) = self.twin_of(field, column)
            && name::key(&self.texts[twin]) == name::key(&self.texts[column])
        {
            let header = quote(&self.texts[twin]);
            refuse!(
                "the header has two columns called {header}",
                "Keep one table to a sheet, and give each column its own name."
            );
        }
        if self.is_chosen(column) || field == Field::Player {
            return Ok(());
        }
        let mut others = self.columns_named(field).filter(|&other| other != column);
        let named_rival = others.find(|&other| self.is_rival(field, column, other));
        let Some(rival) = named_rival.or_else(|| self.unknown_rival(field, column)) else {
            return Ok(());
        };
        Err(self.could_each_be(field, column, rival))
    }

    pub fn could_each_be(&self, field: Field, column: usize, rival: usize) -> Error {
        let [one, other] = [column.min(rival), column.max(rival)].map(|at| &self.texts[at]);
        Error::refused(
            format!(
                "the columns {} and {} could each be {field}, and they differ",
                quote(one),
                quote(other)
            ),
            Question::plain(format!("Which column is {field}?"))
                .answer(
                    &["--column", &format!("{field}={one}")],
                    format!("it is {one}"),
                )
                .answer(
                    &["--column", &format!("{field}={other}")],
                    format!("it is {other}"),
                ),
        )
    }

    /// A `Won` of only 1 and 0 may mark the winner, with the wins under a word we do not know.
    fn unknown_rival(&self, field: Field, column: usize) -> Option<usize> {
        if field != Field::Won || !self.is_yes_or_no(column) {
            return None;
        }
        self.columns().find(|&other| {
            self.is_unknown(other)
                && !is_not_a_player(&self.texts[other])
                && !mentions(&self.texts[other], "id no nr")
                && self.values(other).all(is_count)
                && !self.is_yes_or_no(other)
        })
    }

    /// Whether a column has a header that means nothing to us, and that the user has not ruled on.
    pub fn is_unknown(&self, column: usize) -> bool {
        self.field(column).is_none() && !self.is_set_aside(column) && !self.texts[column].is_empty()
    }

    pub fn is_yes_or_no(&self, column: usize) -> bool {
        self.values(column).all(|text| cells::flag(text).is_ok())
    }

    fn is_rival(&self, field: Field, column: usize, other: usize) -> bool {
        let differs = |row: &&Row| row.cell(column) != row.cell(other);
        // Such as the number of tricks in a round, beside those that each player took.
        let is_the_same_for_all = |at: usize| {
            let first = self.values(at).next();
            self.sample.len() > 3 && self.values(at).all(|text| Some(text) == first)
        };
        let says_little = |at: usize| self.is_yes_or_no(at) || is_the_same_for_all(at);
        self.could_hold(field, other)
            && self.sample.iter().any(differs)
            && (says_little(column) || !says_little(other))
    }
}
