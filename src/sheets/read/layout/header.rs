//! A row that may be a header, and what its columns say of one another. Evidence has one order:
//! the user's flags, the record, what the cells hold, and then what a column is called.

use std::ops::Range;

use super::MOST_HEADERS;
use super::column::{Column, is_count};
use crate::error::{Error, Result, refuse};
use crate::question::Question;
use crate::rules::{Kind, name};
use crate::sheets::read::fields::{Columns, Field, is_not_a_player};
use crate::sheets::read::{Options, Row, cells, dates};
use crate::words::quote;

/// Unlike Ronda and Mano, these are nobody's name.
const PLAIN_COUNTERS: &str = "game match table round hand deal bout id no nr number";

pub struct Header<'a> {
    pub line: u32,
    pub rows: Range<usize>,
    pub columns: Vec<Column<'a>>,
    /// The rows below, as far as the next header, without titles and sums.
    pub sample: Vec<&'a Row>,
    pub options: &'a Options,
}

fn is_sum(row: &Row) -> bool {
    let is_of_a_game = |text: &str| cells::is_notation(text) || dates::is_date(text);
    row.is_footer() && !row.values().any(is_of_a_game)
}

fn is_another_header(row: &Row, options: &Options) -> bool {
    let has_content =
        |it: &str| cells::has_digit(it) || cells::is_cards(it) || cells::is_broken(it);
    let first = row.values().next().and_then(|text| options.field_in(text));
    // With plain numbers beside it, Ronda is a player.
    let is_worded = first.is_some_and(Field::places_entries) && cells::are_headings(row.values());
    (is_worded || !row.values().any(has_content)) && !row.texts().any(cells::is_bid)
}

impl<'a> Header<'a> {
    pub fn at(grid: &'a [Row], index: usize, options: &'a Options) -> Self {
        let texts = grid[index].texts().map(str::to_owned).collect();
        Self::new(grid, index..index + 1, texts, options)
    }

    /// One header from two rows: names or rounds across the top, and `bid` and `won` under each.
    pub fn stacked(grid: &'a [Row], index: usize, options: &'a Options) -> Option<Self> {
        let (top, under) = (grid[..index].last()?, &grid[index]);
        let is_part = |text: &&str| options.field_in(text).is_some_and(Field::is_part_of_entry);
        if top.filled() > MOST_HEADERS || under.texts().filter(is_part).count() < 2 {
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
                part if is_part(&part) && part != subject => format!("{subject} {part}"),
                other => other.to_owned(),
            });
        }
        Some(Self::new(grid, index - 1..index + 1, texts, options))
    }

    fn new(grid: &'a [Row], rows: Range<usize>, texts: Vec<String>, options: &'a Options) -> Self {
        let below = grid[rows.end..].iter();
        let below = below.filter(|row| row.filled() > 1 && !is_sum(row));
        let sample = Vec::from_iter(below.take_while(|row| !is_another_header(row, options)));
        let column = |(index, text): (usize, String)| Column::new(index, text, &sample, options);
        Self {
            line: grid[rows.end - 1].line,
            rows,
            columns: texts.into_iter().enumerate().map(column).collect(),
            sample,
            options,
        }
    }

    /// The columns that the user has not left out.
    pub fn open(&self) -> impl DoubleEndedIterator<Item = &Column<'a>> + Clone {
        self.columns.iter().filter(|own| !own.is_set_aside)
    }

    pub fn named(&self, field: Field) -> impl Iterator<Item = &Column<'a>> {
        self.open().filter(move |own| own.field == Some(field))
    }

    /// The column that `columns` have for a field.
    pub fn get(&self, columns: &Columns, field: Field) -> Option<&Column<'a>> {
        self.columns.get(columns.of(field)?)
    }

    pub fn values(&self, columns: &Columns, field: Field) -> &[&'a str] {
        self.get(columns, field).map_or(&[], |own| &own.values)
    }

    pub fn has_numbers(&self, columns: &Columns, field: Field) -> bool {
        self.get(columns, field).is_some_and(Column::holds_numbers)
    }

    pub fn is_repeated(&self, column: &Column<'_>) -> bool {
        self.open().filter(|own| own.text == column.text).count() > 1
    }

    /// The sample, in runs of rows that have the same in these columns, or leave them empty.
    pub fn runs(&self, labels: &[usize]) -> impl Iterator<Item = &[&'a Row]> {
        self.sample.chunk_by(|row, next| {
            let repeats = |&at: &usize| ["", row.cell(at)].contains(&next.cell(at));
            labels.iter().all(repeats)
        })
    }

    /// The best column for each field, among those that `is_free` leaves.
    pub fn choose_columns(&self, is_free: impl Fn(usize) -> bool) -> Columns {
        let mut candidates = Vec::from_iter(self.open().filter(|own| is_free(own.index)));
        candidates.sort_by_cached_key(|own| own.doubt());
        let mut chosen = Columns::default();
        for column in candidates.into_iter().filter(|own| !own.is_foreign()) {
            if let Some(field) = column.field {
                chosen.offer(field, column.index);
            }
        }
        let is_told = |field: Field| self.named(field).any(Column::is_chosen);
        let has_titles = chosen.has(Field::Kind) || self.options.kind == Some(Kind::Other);
        if !has_titles && !is_told(Field::Title) {
            chosen.remove(&[Field::Title]);
        }
        // Other score keepers call a round a hand or a deal.
        if !chosen.has(Field::Pile) {
            chosen.reassign(Field::Hand, Field::Round);
            chosen.remove(&[Field::Hand]);
        }
        let counts_cards = |own: &Column<'_>| own.mentions("cards size dealsize cardsdealt");
        if !is_told(Field::Deal) && !self.get(&chosen, Field::Deal).is_some_and(counts_cards) {
            chosen.reassign(Field::Deal, Field::Round);
        }
        chosen
    }

    /// A column with an equal claim to `field`, as when two tables stand side by side.
    pub fn twin(&self, columns: &Columns, field: Field) -> Option<&Column<'a>> {
        let column = self.get(columns, field)?;
        let mut named = self.named(field);
        named.find(|other| other.index != column.index && other.doubt() == column.doubt())
    }

    /// A second column for any of these fields begins a second table.
    pub fn require_one_table(&self, shared: &Columns, fields: &[Field]) -> Result<()> {
        if fields.iter().any(|&own| self.twin(shared, own).is_some()) {
            let advice = "Put one below the other.";
            refuse!("the sheet has two tables side by side", advice);
        }
        Ok(())
    }

    /// Refuses the column chosen for `field` if another could as well hold it, and differs.
    pub fn require_no_rival(&self, columns: &Columns, field: Field) -> Result<()> {
        let Some(column) = self.get(columns, field) else {
            return Ok(());
        };
        if let Some(twin) = self.twin(columns, field)
            && name::key(&twin.text) == name::key(&column.text)
        {
            let advice = "Keep one table to a sheet, and give each column its own name.";
            let header = quote(&twin.text);
            refuse!("the header has two columns called {header}", advice);
        }
        // Such as the number of tricks in a round, beside those that each player took.
        let says_little =
            |own: &Column<'_>| own.is_yes_or_no() || (own.cells.len() > 3 && own.is_constant());
        let is_rival = |other: &&Column<'_>| {
            let says_as_much = says_little(column) || !says_little(other);
            other.fits() && other.cells != column.cells && says_as_much
        };
        // A `Won` of only 1 and 0 may mark the winner, with the wins under a word we do not know.
        let may_mark_winner = field == Field::Won && column.is_yes_or_no();
        let could_be_wins = |other: &&Column<'_>| {
            let is_explained = is_not_a_player(&other.text) || other.mentions("id no nr");
            other.is_unknown() && !is_explained && other.all(is_count) && !other.is_yes_or_no()
        };
        let unknown = self.open().find(could_be_wins).filter(|_| may_mark_winner);
        let is_settled = column.is_chosen() || field == Field::Player;
        match self.named(field).find(is_rival).or(unknown) {
            Some(rival) if !is_settled => Err(could_each_be(field, [column, rival])),
            _ => Ok(()),
        }
    }

    /// Whether a header across the top is a player's, whatever its word would propose.
    pub fn is_vouched_for(&self, column: &Column<'_>) -> bool {
        if self.options.names_as_player(&column.text) {
            return true;
        } else if column.is_chosen() || column.text.is_empty() || self.is_repeated(column) {
            return false;
        }
        let has_entries = column.holds_numbers() || column.mostly(cells::resembles_entry);
        let is_total = column.field == Some(Field::Total) && self.sums_up_its_row(column);
        let is_proven_otherwise = is_total || column.counts_up(3) || column.holds_dates();
        let is_known = self.options.knows_player(&column.text);
        (is_known && has_entries && !is_proven_otherwise) || self.refutes_its_word(column)
    }

    fn refutes_its_word(&self, column: &Column<'_>) -> bool {
        let mut earlier = self.columns[..column.index].iter();
        let follows_a_player = earlier.any(|own| own.is_unknown() && own.holds_numbers());
        let is_no_counter = !column.mentions(PLAIN_COUNTERS) && !column.could_count();
        let first = column.values.first().copied().unwrap_or_default();
        let says_bid = column.text.to_lowercase().contains("bid");
        let is_no_pile = column.holds_numbers() && !column.all(cells::is_cards);
        match column.field {
            None => false,
            // A whole entry under a word such as Day or Bet makes it somebody's name.
            _ if cells::is_whole_entry(first) && !says_bid => true,
            Some(Field::Round) => is_no_counter,
            Some(Field::Game | Field::Table) => is_no_counter && follows_a_player,
            Some(Field::Specialty | Field::Pile) => is_no_pile,
            _ => false,
        }
    }

    /// The numbers in a row under the other headers that mean nothing to us.
    fn others_in(&self, row: &Row, column: &Column<'_>) -> Vec<i128> {
        let others = self.open().filter(|own| own.index != column.index);
        let unknown = others.filter(|own| own.is_unknown());
        let numbers = unknown.filter_map(|own| cells::number(row.cell(own.index)));
        numbers.map(i128::from).collect()
    }

    /// Whether in every row it is the sum of the players' numbers.
    pub fn sums_up_its_row(&self, column: &Column<'_>) -> bool {
        let adds_up = |row: &&Row| {
            let others = self.others_in(row, column);
            let own = cells::number(row.cell(column.index)).map(i128::from);
            own.is_none_or(|own| others.len() > 1 && own == others.iter().sum())
        };
        // In one row alone, any player's number could be.
        let is_telling = self.sample.len() > 1 || column.field == Some(Field::Total);
        is_telling && column.numbers.iter().any(|&own| own != 0) && self.sample.iter().all(adds_up)
    }

    /// Whether the other players' numbers add up to nothing in every row, and this one spoils that.
    pub fn spoils_a_zero_sum(&self, column: &Column<'_>) -> bool {
        let is_zero_sum = |row: &&Row| self.others_in(row, column).iter().sum::<i128>() == 0;
        let is_telling = self.sample.len() > 2 && column.numbers.iter().any(|&own| own != 0);
        is_telling && self.sample.iter().all(is_zero_sum)
    }
}

pub fn could_each_be(field: Field, mut rivals: [&Column<'_>; 2]) -> Error {
    rivals.sort_by_key(|own| own.index);
    let mut question = Question::plain(format!("Which column is {field}?"));
    for Column { text, .. } in rivals {
        question = question.column(field, text, format!("it is {text}"));
    }
    let [one, other] = rivals.map(|own| quote(&own.text));
    let cause = format!("the columns {one} and {other} could each be {field}, and they differ");
    Error::refused(cause, question)
}
