//! Reads one cell, allowing for what spreadsheets and hands do to it.

use super::dates::{self, DateOrder};
use crate::error::{Error, Result};
use crate::rules::blocks::Bid;
use crate::rules::blocks::notation::{self, Shorthand, Typed};
use crate::rules::superior::Cards;
use crate::rules::{Kind, Status};
use crate::words::Keyword;

pub fn clean(text: &str) -> &str {
    text.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}' | '\0')
    })
}

/// An empty cell, or one struck out.
pub fn is_absent(text: &str) -> bool {
    matches!(
        text,
        "" | "-" | "--" | "–" | "—" | "x" | "X" | "n/a" | "N/A" | "NA" | "NULL" | "null"
    )
}

/// A whole number, also as `3.0`, `3,00` or `3E+00`.
pub fn whole<N: TryFrom<i64>>(text: &str) -> Result<N> {
    let with_zeros = || {
        let (digits, zeros) = text.split_once(['.', ',']).unwrap_or((text, ""));
        // Three zeros could as well be a thousands mark.
        let is_decimal = zeros.bytes().all(|byte| byte == b'0') && zeros.len() != 3;
        digits.replace('−', "-").parse().ok().filter(|_| is_decimal)
    };
    let with_exponent = || {
        text.parse()
            .ok()
            .filter(|number: &f64| text.contains("E+") && number.fract() == 0.0)
            .map(|number| number as i64)
    };
    let number = text
        .parse::<i64>()
        .ok()
        .or_else(with_zeros)
        .or_else(with_exponent)
        .ok_or("it is not a whole number");
    number
        .and_then(|number| number.try_into().map_err(|_| "it is out of range"))
        .map_err(|cause| Error::unreadable(cause, "Write a whole number, such as 3."))
}

/// `3`, `R3`, `Round 3` or `3rd`.
pub fn round_number(text: &str) -> Result<u32> {
    let digits =
        text.trim_start_matches(|c: char| c.is_alphabetic() || matches!(c, ' ' | '#' | '.'));
    let ordinal = ["st", "nd", "rd", "th"]
        .iter()
        .find_map(|ending| digits.strip_suffix(ending));
    whole(ordinal.unwrap_or(digits).trim_end_matches([')', ':']))
}

pub fn flag(text: &str) -> Result<bool> {
    let is_among = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
    match whole::<u8>(text) {
        _ if is_among(&["false", "", "no", "n", "falsch", "faux"]) => Ok(false),
        _ if is_among(&["true", "yes", "y", "x", "*", "wahr", "vrai"]) => Ok(true),
        Ok(number @ 0..=1) => Ok(number == 1),
        _ => Err(Error::unreadable(
            "it is neither true nor false",
            "Write true or false.",
        )),
    }
}

pub fn kind(text: &str) -> Result<Kind> {
    Kind::from_word(text).or_else(|error| {
        let lower = text.to_lowercase();
        Kind::ALL
            .iter()
            .copied()
            .find(|kind| lower.contains(kind.word()))
            .ok_or(error)
    })
}

pub fn status(text: &str) -> Result<Status> {
    match text.to_lowercase().as_str() {
        "done" | "complete" | "completed" | "ended" | "final" | "over" => Ok(Status::Finished),
        "open" | "unfinished" | "in progress" | "ongoing" => Ok(Status::Playing),
        "cancelled" | "canceled" | "aborted" => Ok(Status::Abandoned),
        _ => Status::from_word(text),
    }
}

/// The words that start a row of sums.
pub fn is_summary(text: &str) -> bool {
    let word = text
        .rsplit(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .take(2);
    is_total(text)
        || word.map(str::to_lowercase).any(|word| {
            [
                "subtotal", "average", "avg", "mean", "winner", "place", "rank", "score",
            ]
            .contains(&word.as_str())
        })
}

pub fn is_total(text: &str) -> bool {
    let words = text.split(|c: char| !c.is_alphabetic()).take(2);
    text == "Σ"
        || words
            .map(str::to_lowercase)
            .any(|word| ["total", "totals", "sum", "summe", "gesamt"].contains(&word.as_str()))
}

/// `Total`, but not `Sum Yi`.
pub fn is_just_total(text: &str) -> bool {
    !text.contains(' ') && is_total(text)
}

/// `4/5`, alone or with its wins: `4/5 3`, `4 / 5 = 3`, `4/5 (3)` or `4/5, won 3`.
fn written_entry(text: &str) -> Option<Result<Typed>> {
    let figures = text
        .to_lowercase()
        .replace("won", " ")
        .replace(" - ", " ")
        .replace("->", " ")
        .replace(['(', ')', ':', '→', '*', '\''], " ");
    if text.matches('/').count() != 1 || !notation::is_figures(&figures) {
        return None;
    }
    match notation::parse(&[figures], Shorthand::Off).as_deref() {
        Ok([entry]) => Some(Ok(entry.clone())),
        Ok(_) => None,
        Err(error) => Some(Err(error.clone())),
    }
}

pub fn is_bid(text: &str) -> bool {
    text.contains('/') && written_entry(text).is_some()
}

pub fn is_whole_entry(text: &str) -> bool {
    matches!(written_entry(text), Some(Ok(Typed { won: Some(_), .. })))
}

/// A bid, or a slip for one, which must be refused and not passed over.
pub fn resembles_bid(text: &str) -> bool {
    let is_short = text.len() <= 12 && text.contains(|c: char| c.is_ascii_digit());
    is_bid(text)
        || (is_short
            && (text.contains('=')
                || text.matches('/').count() == 1
                || dates::is_day_without_year(text)))
}

/// Cards that could not as well be some plain number.
pub fn is_pile(text: &str) -> bool {
    text.parse::<Cards>().is_ok() && whole::<i64>(text).is_err()
}

pub fn resembles_entry(text: &str) -> bool {
    resembles_bid(text) || text.parse::<Cards>().is_ok()
}

/// A cell that holds `BID/CARDS`, perhaps with the wins, perhaps as the date it was taken for.
pub fn entry(text: &str, order: Option<DateOrder>) -> Result<Typed> {
    if let Some(entry) = written_entry(text) {
        return entry;
    }
    match (dates::turned_bid(text), order) {
        (Some(turned), Some(order)) => {
            let (wins, cards) = turned.as_typed(order);
            Ok(Typed {
                bid: Some(Bid::new(wins, cards)?),
                ..Typed::default()
            })
        }
        (Some(_), None) => Err(Error::unreadable(
            "a spreadsheet has turned this BID/CARDS into a date",
            "Add --date-order mdy if it read 4/5 as April 5, or --date-order dmy if as 4 May.",
        )),
        (None, _) => Err(Error::unreadable(
            "it is not BID/CARDS",
            "Write an entry as 4/5=3, or give bid, cards and won a column each.",
        )),
    }
}
