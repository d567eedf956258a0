//! Reads one cell, allowing for what spreadsheets and hands do to it.

use super::advice::WHOLE_POINTS;
use super::dates::{self, DateOrder};
use super::fields::{is_among, words_of};
use crate::error::{Error, Result, refuse};
use crate::question::doubt;
use crate::rules::Bid;
use crate::rules::blocks::notation::{self, Shorthand, Typed};
use crate::rules::superior::Cards;
use crate::rules::{Name, Status};
use crate::words::Keyword;

/// Stands for a formula whose workbook holds no value for it.
pub const UNCALCULATED: &str = "#NOT CALCULATED!";

/// What a spreadsheet shows for a formula that failed, also once it is saved as CSV.
const ERRORS: &str = "#N/A #REF! #VALUE! #DIV/0! #NAME? #NUM! #NULL! #SPILL! #CALC! #ERROR! #DATA! \
                      #NV #BEZUG! #WERT! #VALEUR! #N/D #¡REF! #¡VALOR!";

#[rustfmt::skip]
const ABSENT: [&str; 18] = [
    "-", "--", "---", "–", "—", "x", "X", "n/a", "N/A", "NA", "NULL", "null", "NaN", "nan",
    "DNP", "dnp", "absent", "Absent",
];

pub fn clean(text: &str) -> &str {
    if let [b'!'..=b'~', .., b'!'..=b'~'] | [b'!'..=b'~'] | [] = text.as_bytes() {
        return text;
    }
    text.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}' | '\0')
    })
}

/// An empty cell, or one struck out.
pub fn is_absent(text: &str) -> bool {
    match text.as_bytes() {
        [] => true,
        [b'0'..=b'9', ..] => false,
        _ => ABSENT.contains(&text),
    }
}

/// A formula that failed, or that was never worked out.
pub fn is_broken(text: &str) -> bool {
    text.starts_with('#') && (text == UNCALCULATED || is_among(text, ERRORS))
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

pub fn is_name(text: &str) -> bool {
    text.parse::<Name>().is_ok() && !dates::is_date(text)
}

/// A whole number, also as `3.0`, `3,00` or `3E+00`.
pub fn number(text: &str) -> Option<i64> {
    if let Ok(plain) = text.parse() {
        return Some(plain);
    } else if text.chars().next().is_none_or(char::is_alphabetic) {
        return None;
    } else if text.contains("E+") {
        let value: f64 = text.parse().ok()?;
        return (value.fract() == 0.0).then_some(value as i64);
    }
    let (digits, decimals) = text.split_once(['.', ',']).unwrap_or((text, ""));
    // Three zeros could as well follow a thousands mark.
    if decimals.len() == 3 || decimals.bytes().any(|byte| byte != b'0') {
        return None;
    }
    match digits.strip_prefix(['−', '–']) {
        Some(size) => size.parse::<i64>().ok()?.checked_neg(),
        None => digits.parse().ok(),
    }
}

pub fn whole<N: TryFrom<i64>>(text: &str) -> Result<N> {
    let unreadable = |cause: &str| Error::unreadable(cause, "Write a whole number, such as 3.");
    let number = number(text).ok_or_else(|| unreadable("it is not a whole number"))?;
    N::try_from(number).map_err(|_| unreadable("it is out of range"))
}

/// Points, which may be marked as the winner's (`110*`) or named (`110 pts`).
pub fn points(text: &str) -> Result<i64> {
    let units = ["pts", "points", "*"];
    let unmarked = units.iter().find_map(|unit| text.strip_suffix(unit));
    whole(unmarked.unwrap_or(text).trim_end()).map_err(|error| match figure(text) {
        Some(_) => error.with_hint(WHOLE_POINTS),
        None => error.with_hint("Write a whole number, or - for someone not playing."),
    })
}

/// Any number, for a figure that is only compared with ours.
pub fn figure(text: &str) -> Option<f32> {
    let fraction = || has_digit(text).then(|| text.replace(',', ".").parse().ok())?;
    number(text).map(|whole| whole as f32).or_else(fraction)
}

/// `3`, `R3`, `Round 3`, `3. Runde` or `3rd`.
pub fn round_number(text: &str) -> Result<u32> {
    if let Ok(plain) = text.parse() {
        return Ok(plain);
    }
    let is_wording = |c: char| c.is_alphabetic() || matches!(c, ' ' | '#' | '.');
    let from_number = text.trim_start_matches(is_wording);
    let figures = from_number.trim_end_matches(|c: char| is_wording(c) || matches!(c, ')' | ':'));
    let ending = words_of(&from_number[figures.len()..]);
    let is_ordinal = |word: &String| is_among(word, "st nd rd th round runde hand bout");
    let is_wording = ending.iter().all(is_ordinal);
    whole(if is_wording { figures } else { text })
}

pub fn flag(text: &str) -> Result<bool> {
    if text.is_empty() || is_among(text, "false no n falsch faux") || number(text) == Some(0) {
        return Ok(false);
    } else if is_among(text, "true yes y x * wahr vrai") || number(text) == Some(1) {
        return Ok(true);
    }
    refuse!("it is neither true nor false", "Write true or false.")
}

/// A mark beside a player that says whether they won.
pub fn won(text: &str) -> Option<bool> {
    match text.to_lowercase().as_str() {
        "w" | "win" | "won" | "winner" => Some(true),
        "l" | "loss" | "lost" | "lose" | "loser" => Some(false),
        other => flag(other).ok(),
    }
}

pub fn status(text: &str) -> Result<Status> {
    Status::from_word(text).or_else(|error| match text.to_lowercase().as_str() {
        "done" | "complete" | "completed" | "ended" | "final" | "over" => Ok(Status::Finished),
        "open" | "unfinished" | "in progress" | "ongoing" => Ok(Status::Playing),
        "cancelled" | "canceled" | "aborted" => Ok(Status::Abandoned),
        _ => Err(error),
    })
}

/// `4/5`, alone or with its wins: `4/5 3`, `4 / 5 = 3`, `4/5 (3)` or `4/5, won 3`.
fn written_entry(text: &str) -> Option<Result<Typed>> {
    if text.matches('/').count() != 1 {
        return None;
    }
    let wordless = text.to_lowercase().replace("won", " ");
    let undashed = wordless.replace(" - ", " ").replace("->", " ");
    let figures = undashed.replace(['(', ')', ':', '→', '*', '\''], " ");
    if !notation::is_numeric(&figures) {
        return None;
    }
    match notation::parse(&[figures], Shorthand::Off) {
        Ok(mut entries) if entries.len() == 1 => entries.pop().map(Ok),
        Ok(_) => None,
        Err(error) => Some(Err(error)),
    }
}

pub fn is_bid(text: &str) -> bool {
    written_entry(text).is_some()
}

pub fn is_whole_entry(text: &str) -> bool {
    matches!(written_entry(text), Some(Ok(Typed { won: Some(_), .. })))
}

/// A bid, or a slip for one, which must be refused and not passed over.
pub fn resembles_bid(text: &str) -> bool {
    let is_short_figures = text.len() <= 12 && has_digit(text);
    let has_its_marks = || text.contains('=') || text.matches('/').count() == 1;
    let is_a_day = || dates::day_without_year(text).is_some();
    is_bid(text) || (is_short_figures && (has_its_marks() || is_a_day()))
}

pub fn is_cards(text: &str) -> bool {
    // In a sheet, `5+10` is no sum, and nor is it enough to tell a pile by.
    !text.contains('+') && text.parse::<Cards>().is_ok()
}

/// Cards that could not as well be some plain number.
pub fn is_pile(text: &str) -> bool {
    number(text).is_none() && is_cards(text)
}

pub fn cards(text: &str) -> Result<Cards> {
    // A pile of one number card may have been saved as `7.0`.
    match number(text) {
        Some(rank) => rank.to_string().parse(),
        None => text.replace(';', " ").parse(),
    }
}

/// A cell that holds `BID/CARDS`, perhaps with the wins, perhaps as the date it was taken for.
pub fn entry(text: &str, order: Option<DateOrder>) -> Result<(Bid, Option<u8>)> {
    if let Some(typed) = written_entry(text).transpose()? {
        let no_bid = || Error::unreadable("it has no bid", "Write an entry as 4/5=3.");
        return Ok((typed.bid.ok_or_else(no_bid)?, typed.won));
    }
    let Some(turned) = dates::parse(text) else {
        let advice = "Write an entry as 4/5=3, or give bid, cards and won a column each.";
        refuse!("it is not BID/CARDS", advice);
    };
    let Some(order) = order else {
        return Err(doubt! {
            "a spreadsheet has turned this BID/CARDS into a date", "How did it read 4/5?",
            ["--date-order", "mdy"] => "it read 4/5 as April 5",
            ["--date-order", "dmy"] => "it read 4/5 as 4 May",
        });
    };
    let date = turned.resolve(Some(order), None)?;
    let (day, month) = (date.day() as u8, date.month() as u8);
    let bid = match order {
        DateOrder::DayFirst => Bid::new(day, month),
        DateOrder::MonthFirst => Bid::new(month, day),
    };
    Ok((bid?, None))
}

/// A number of any kind, or a formula that should have given one.
pub fn is_figure(text: &str) -> bool {
    figure(text).is_some() || is_broken(text) || (has_digit(text) && points(text).is_ok())
}

/// Whether it is something that a header or a note would not be.
pub fn has_content(text: &str) -> bool {
    is_figure(text) || resembles_bid(text) || is_cards(text) || dates::is_date(text)
}

pub fn counts_up(numbers: &[i64]) -> bool {
    numbers.is_sorted_by(|one, next| one.checked_add(1) == Some(*next))
}
