//! Says why a grid has no table that can be read, and what would make it one.

use super::fields::Field;
use super::grid::Row;
use super::layout::{MOST_HEADERS, meaning};
use super::options::Options;
use super::{HEAD_ROWS, cells, dates};
use crate::error::Error;
use crate::question::Question;
use crate::words::{quote, series};

/// A row with more is hardly a header.
const MOST_UNKNOWN_HEADERS: usize = 12;

/// The first of the widest rows that have only words, with the row below it.
pub fn likeliest_header(head: &[Row]) -> Option<&[Row; 2]> {
    let is_words = |row: &Row| row.values().all(|text| cells::figure(text).is_none());
    let candidates = head
        .array_windows()
        .filter(|[row, _]| row.filled() > 1 && is_words(row));
    candidates.rev().max_by_key(|[row, _]| row.filled())
}

/// The limit that may have kept a header among these first rows from being found.
pub fn limit_met(head: &[Row]) -> Option<Error> {
    if let Some(Row { line, .. }) = head.iter().find(|row| row.filled() > MOST_HEADERS) {
        let cause = format!("line {line} has more than the limit of {MOST_HEADERS} columns");
        return Some(Error::unreadable(
            cause,
            "Delete the columns that hold no scores, or split the sheet.",
        ));
    }
    let has_figures = head
        .iter()
        .any(|row| row.filled() > 1 && row.values().any(|text| cells::figure(text).is_some()));
    (head.len() >= HEAD_ROWS && !has_figures).then(|| {
        let cause = format!(
            "no score table was found: its header must be within the first {HEAD_ROWS} rows"
        );
        Error::unreadable(cause, "Delete the rows above the header.")
    })
}

/// `top` is what may be a header, and the row below it.
pub fn refusal(top: Option<&[Row; 2]>, options: &Options) -> Error {
    let mut error = Error::unreadable(
        "no score table was found",
        format!(
            "Free text is not read. A sheet needs a header in its first {HEAD_ROWS} rows: player with bid, cards and won, \
             or pile, or score; or else the players' names."
        ),
    );
    let Some([header, below]) = top else {
        return error;
    };
    let field = |column: usize| meaning(header.cell(column), options).map(|named| named.field);
    let has = |wanted: Field| (0..header.width()).any(|column| field(column) == Some(wanted));
    let is_unknown = |&column: &usize| {
        !header.cell(column).is_empty()
            && field(column).is_none()
            && !options.ignores(header.cell(column))
    };
    let unknown = Vec::from_iter((0..header.width()).filter(is_unknown));
    if !(1..=MOST_UNKNOWN_HEADERS).contains(&unknown.len()) {
        return error;
    }
    let named = series(unknown.iter().map(|&at| quote(header.cell(at))), "or");
    error.cause += &format!(
        ": if line {} is the header, no column is known as {named}",
        header.line
    );

    let holding = |test: fn(&str) -> bool| {
        Vec::from_iter(
            unknown
                .iter()
                .filter(|&&at| test(below.cell(at)))
                .map(|&at| header.cell(at)),
        )
    };
    let first_for = |field: Field, test| {
        holding(test)
            .first()
            .filter(|_| !has(field))
            .map(|text| format!("{field}={text}"))
    };
    let guesses = [
        first_for(Field::Date, dates::is_nothing_but_a_date),
        first_for(Field::Player, |text| {
            cells::is_name(text) && !cells::is_bid(text)
        }),
        first_for(Field::Bid, cells::is_bid),
    ];
    let guesses = Vec::from_iter(
        guesses
            .iter()
            .flatten()
            .flat_map(|choice| ["--column", choice]),
    );
    let mut question = Question::new("What do the columns hold?");
    let numbers = holding(|text| cells::number(text).is_some());
    let has_entry = |column: usize| match field(column) {
        Some(Field::Score | Field::Total) => cells::points(below.cell(column)).is_ok(),
        Some(Field::Bid | Field::Pile) => true,
        _ => cells::is_bid(below.cell(column)),
    };
    if (0..header.width()).any(has_entry) {
        if !guesses.is_empty() {
            question = question.answer(&guesses, "that is what they hold");
        }
    } else {
        for text in numbers {
            let score = format!("score={text}");
            question = question.answer(
                &[&guesses[..], &["--column", &score]].concat(),
                format!("{text} holds the scores"),
            );
        }
    }
    let has_players = has(Field::Player) || guesses.iter().any(|word| word.starts_with("player="));
    if has_players && !question.answers.is_empty() {
        error.hints = vec![
            question.into(),
            "--column also names the game, round, bid, cards, won or pile.".into(),
        ];
    }
    error
}
