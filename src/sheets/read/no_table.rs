//! Says why a grid has no table that can be read, and what would make it one.

use super::layout::MOST_HEADERS;
use super::{Field, HEAD_ROWS, Options, Row, cells, dates};
use crate::error::Error;
use crate::question::Question;
use crate::words::{quote, series};

/// A row with more is hardly a header.
const MOST_UNKNOWN_HEADERS: usize = 12;

pub enum NoTable {
    /// What may have kept its header from being found.
    Limit(Error),
    /// The first of its widest rows that have only words, and the row below that.
    Unknown(Option<[Row; 2]>),
}

impl NoTable {
    pub fn at_top_of(head: &[Row]) -> Self {
        if let Some(Row { line, .. }) = head.iter().find(|row| row.filled() > MOST_HEADERS) {
            let cause = format!("line {line} has more than the limit of {MOST_HEADERS} columns");
            let advice = "Delete the columns that hold no scores, or split the sheet.";
            return Self::Limit(Error::unreadable(cause, advice));
        }
        let is_words = |row: &Row| row.values().all(|text| cells::figure(text).is_none());
        if head.len() >= HEAD_ROWS && head.iter().all(|row| row.filled() < 2 || is_words(row)) {
            let cause = format!("its header must be within the first {HEAD_ROWS} rows");
            let error = Error::unreadable(cause, "Delete the rows above the header.");
            return Self::Limit(error.within("no score table was found"));
        }
        let pairs = head.array_windows();
        let worded = pairs.filter(|[row, _]| row.filled() > 1 && is_words(row));
        Self::Unknown(worded.rev().max_by_key(|[row, _]| row.filled()).cloned())
    }
}

/// For a file in which each tab, or each way to split the text, has missed.
pub fn refusal(misses: &[NoTable], options: &Options) -> Error {
    let mut tops = Vec::new();
    for miss in misses {
        match miss {
            NoTable::Limit(error) => return error.clone(),
            NoTable::Unknown(top) => tops.extend(top),
        }
    }
    let advice = format!(
        "Free text is not read. A sheet needs a header in its first {HEAD_ROWS} rows: player with \
         bid, cards and won, or pile, or score; or else the players' names."
    );
    let mut error = Error::unreadable("no score table was found", advice);
    let Some([header, below]) = tops.into_iter().max_by_key(|[row, _]| row.filled()) else {
        return error;
    };
    let columns = (0..header.width()).map(|at| (header.cell(at), below.cell(at)));
    let is_unknown = |&(text, _): &(&str, &str)| {
        !text.is_empty() && options.field_in(text).is_none() && !options.ignores(text)
    };
    let unknown = Vec::from_iter(columns.clone().filter(is_unknown));
    if !(1..=MOST_UNKNOWN_HEADERS).contains(&unknown.len()) {
        return error;
    }
    let named = series(unknown.iter().map(|(text, _)| quote(text)), "or");
    let line = header.line;
    error.cause += &format!(": if line {line} is the header, no column is known as {named}");

    let has = |field: Field| header.texts().any(|it| options.field_in(it) == Some(field));
    let mut guesses = Vec::new();
    let mut guess = |field: Field, fits: fn(&str) -> bool| {
        let first = unknown.iter().find(|(_, cell)| fits(cell) && !has(field));
        guesses.extend(first.map(|(text, _)| format!("{field}={text}")));
        has(field) || first.is_some()
    };
    guess(Field::Date, dates::is_date);
    let has_players = guess(Field::Player, |it| cells::is_name(it) && !cells::is_bid(it));
    guess(Field::Bid, cells::is_bid);
    let guesses = Vec::from_iter(guesses.iter().flat_map(|choice| ["--column", choice]));
    let has_entry = |(text, cell): (&str, &str)| match options.field_in(text) {
        Some(Field::Score | Field::Total) => cells::points(cell).is_ok(),
        Some(Field::Bid | Field::Pile) => true,
        _ => cells::is_bid(cell),
    };
    let mut question = Question::new("What do the columns hold?");
    if !columns.clone().any(has_entry) {
        for (text, _) in unknown.iter().filter(|own| cells::number(own.1).is_some()) {
            let score = format!("score={text}");
            let flags = [&guesses[..], &["--column", &score]].concat();
            question = question.answer(&flags, format!("{text} holds the scores"));
        }
    } else if !guesses.is_empty() {
        question = question.answer(&guesses, "that is what they hold");
    }
    if has_players && !question.answers.is_empty() {
        let others = "--column also names the game, round, bid, cards, won or pile.";
        error = error.with_hint(question).or_hint(others);
    }
    error
}
