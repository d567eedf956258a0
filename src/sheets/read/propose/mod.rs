//! Guesses a plan from a header and the rows below it. This is the reader's only guessing, and
//! whatever rests on a guess is marked as a doubt. Evidence has one order: the user's flags, the
//! record, what the cells hold, and then what a column is called.

mod column;
mod doubts;
mod fields;
mod heading;
mod questions;
mod subjects;

pub use heading::specialty;
use heading::{BARE, place_in};

use super::fields::{Field, is_summary};
use super::plan::{Column, Plan, Role, Subject};
use super::{Options, Row, cells, dates, titles};
use crate::sheets::export::grid;

/// How many rows are looked at to find a header, and to tell what its columns hold.
pub const HEAD_ROWS: usize = 200;
/// Headers are compared with one another, so a row of thousands would take minutes.
const MOST_COLUMNS: usize = 256;

/// A plan in the making.
struct Guess<'a> {
    columns: Vec<Column>,
    options: &'a Options,
}

/// The plan for a table whose header is the first of `rows`.
pub fn propose(rows: &[Row], options: &Options) -> Option<Plan> {
    let top = rows.first().filter(|row| could_head(row))?;
    let (headers, height) = match rows.get(1).and_then(|it| stacked(top, it, options)) {
        Some(headers) => (headers, 2),
        None => (top.texts().map(str::to_owned).collect(), 1),
    };
    let has_only_names = top.values().filter_map(place_in).count() > 1;
    if has_only_names && top.values().any(dates::is_date) {
        // It is a game's places, and not their header.
        return None;
    }
    let is_sum = |row: &Row| is_summary(row.cell(0)) && !row.text.contains('/');
    let below = rows[height..].iter().take(HEAD_ROWS);
    let below = below.filter(|it| it.filled() > 1 && !is_sum(it) && !titles::is_labelled_date(it));
    let has_content = |row: &Row| row.values().any(cells::has_content);
    let has_only_names = has_only_names || !below.clone().any(has_content);
    let sample = Vec::from_iter(below.take_while(|row| !is_header(row, has_only_names)));
    let indexes = 0..headers.len().min(2 * MOST_COLUMNS);
    let columns = Vec::from_iter(indexes.map(|it| sampled(&headers, it, &sample, options)));

    let mut guess = Guess { columns, options };
    let is_ours = guess.take_as_ours();
    if !is_ours {
        guess.find_subjects();
        guess.share();
        guess.settle_entries();
        guess.mark_doubts();
    }
    Some(Plan::new(guess.columns, height, is_ours))
}

/// Whether any numbers in the row count up, as those of rounds across the top do.
fn could_head(row: &Row) -> bool {
    let numbers = Vec::from_iter(row.values().filter_map(cells::number));
    let are_headings = numbers.len() != 1 && cells::counts_up(&numbers);
    are_headings && !row.texts().any(cells::is_bid) && (2..=MOST_COLUMNS).contains(&row.filled())
}

/// Whether a row within a table looks like the header of another.
pub fn is_header(row: &Row, has_only_names: bool) -> bool {
    // This runs for every row, and most begin with a date or a number.
    let is_number = |text: &str| text.parse::<i64>().is_ok();
    let is_entry = row.text.starts_with(char::is_numeric) && row.texts().any(is_number);
    let is_worded = |text: &str| place_in(text).is_some() || Field::named(text).is_some();
    let is_word = |it: &str| !cells::has_content(it) && (!has_only_names || is_worded(it));
    let first = || row.values().next().and_then(Field::named);
    let is_label =
        |it: Field| matches!(it, Field::Game | Field::Date | Field::Round | Field::Player);
    let starts_so = || first().is_some_and(is_label) && !titles::is_labelled_date(row);
    !is_entry && could_head(row) && (row.values().all(is_word) || starts_so())
}

/// One header from two rows: names or rounds across the top, and `bid` and `won` under each.
fn stacked(top: &Row, under: &Row, options: &Options) -> Option<Vec<String>> {
    let fields: Vec<Field> = Option::from_iter(under.values().map(|it| options.field_in(it)))?;
    let repeats = |field: &Field| fields.iter().filter(|own| *own == field).count() > 1;
    let is_filled = |text: &&str| !text.is_empty();
    let subject = |column: usize| top.texts().take(column + 1).filter(is_filled).last();
    let header = |column: usize| match (under.cell(column), options.field_in(under.cell(column))) {
        (part, Some(field)) if repeats(&field) => {
            format!("{} {part}", subject(column).unwrap_or(""))
        }
        (own, Some(_)) => own.to_owned(),
        (_, None) => top.cell(column).to_owned(),
    };
    let is_stacked = Field::OF_ENTRY.iter().any(repeats) && !repeats(&Field::Player);
    let width = top.width().max(under.width()).min(2 * MOST_COLUMNS);
    is_stacked.then(|| (0..width).map(header).collect())
}

/// A column with its first cells, and with what flags say of it.
fn sampled(headers: &[String], index: usize, sample: &[&Row], options: &Options) -> Column {
    let (header, number) = (&headers[index], format!("#{}", index + 1));
    let is_unique = !header.is_empty() && headers.iter().filter(|it| *it == header).count() == 1;
    let cell = |row: &&Row| match row.cell(index) {
        mark if !cells::has_digit(mark) && options.absent.has(mark) => String::new(),
        text => format!("{text:.80}"),
    };
    let mut column = Column {
        header: header.clone(),
        name: if is_unique { header } else { &number }.clone(),
        cells: sample.iter().map(cell).collect(),
        is_settled: true,
        ..Column::default()
    };
    match options.role_of(&number).or(options.role_of(header)) {
        _ if options.ignored.has(header) || options.ignored.has(&number) => {}
        _ if options.players.has(header) => column.role = Some(as_player(header, BARE)),
        // Like any such word, it may belong to the name before it.
        Some(role) if role.of == Subject::Row => column.word = Some(role.field),
        Some(role) => column.role = Some(role.clone()),
        None => (column.word, column.is_settled) = (Field::named(header), false),
    }
    column
}

fn as_player(name: &str, field: Field) -> Role {
    Subject::Player(name.to_owned()).role(field)
}

impl Guess<'_> {
    /// Our list of rounds has a column that no other program has. After the first columns of our
    /// grid, every header is a player's.
    fn take_as_ours(&mut self) -> bool {
        let headers = || self.columns.iter().map(|own| own.header.as_str());
        let is_list = headers().any(|it| Field::spelled(it) == Some(Field::DealerAssumed));
        if !is_list && !headers().take(grid::COLUMNS.len()).eq(grid::COLUMNS) {
            return false;
        }
        for (index, column) in self.columns.iter_mut().enumerate() {
            // Someone may have added a column of notes.
            let plays = column.mostly(|text| text == grid::PLAYED || cells::is_figure(text));
            let is_term = is_list || index < grid::COLUMNS.len() || !plays;
            column.role = match column.word {
                chosen if column.is_settled && column.role.is_none() => chosen.map(Field::shared),
                _ if is_term => Field::spelled(&column.header).map(Field::shared),
                _ => Some(as_player(&column.header, Field::Score)),
            };
        }
        true
    }

    fn holding(&self, field: Field) -> impl Iterator<Item = &Column> {
        self.columns.iter().filter(move |own| own.holds(field))
    }

    /// The column that has this role.
    fn holder(&self, subject: &Subject, field: Field) -> Option<&Column> {
        let mut holding = self.holding(field);
        holding.find(|own| own.subject().unwrap_or(&Subject::Row) == subject)
    }

    fn shared(&self, field: Field) -> Option<&Column> {
        self.holder(&Subject::Row, field)
    }

    /// Whether its headers are the players' names.
    fn has_players(&self) -> bool {
        self.columns.iter().any(Column::is_a_players)
    }

    fn has_plays(&self) -> bool {
        self.holding(BARE).chain(self.holding(Field::Pile)).count() > 0
    }

    /// Whether a column's subject has no other.
    fn is_alone(&self, at: usize) -> bool {
        let is_alike = |it: &&Column| it.subject() == self.columns[at].subject();
        self.columns.iter().filter(is_alike).count() == 1
    }

    /// The first subject other than the row.
    fn subject(&self) -> Option<&Subject> {
        self.columns.iter().find_map(Column::subject)
    }
}
