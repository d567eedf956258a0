//! The words by which a row proposes that it is no entry.

use super::fields::{Field, is_among, letter_runs, words_of};

pub(super) const TOTALS: &str = "total totals sum summe gesamt totaal totale totaux totales suma \
    razem celkem summa totalt somme somma yhteensä összesen итого Итого";
pub(super) const FOOTERS: &str = "wins games played points scores highest lowest median position \
    places result winners per game sieger platz schnitt moyenne promedio";
pub(super) const OTHER_SUMMARIES: &str = "subtotal average avg mean winner place rank score";

/// The words that start a row of sums.
pub fn is_summary(text: &str) -> bool {
    let words = letter_runs(text).filter(|word| !word.is_empty());
    let mut last_two = words.rev().take(2);
    is_total(text) || last_two.any(|word| is_among(word, OTHER_SUMMARIES))
}

pub fn is_total(text: &str) -> bool {
    let mut first_two = letter_runs(text).take(2);
    text == "Σ" || first_two.any(|word| is_among(word, TOTALS))
}

/// What labels a row under a table of plain numbers, such as `Total` or `Games played`.
pub fn is_footer(text: &str) -> bool {
    if !text.starts_with(char::is_alphabetic) {
        return false;
    }
    let is_footer_word = |word: &String| is_among(word, OTHER_SUMMARIES) || is_among(word, FOOTERS);
    let is_a_header_too = Field::named(text) == Some(Field::Game);
    let is_worded_so =
        is_total(text) || (!is_a_header_too && words_of(text).iter().all(is_footer_word));
    is_worded_so && !is_written_as_a_name(text)
}

/// `Per`, `Suma Rao` or `Sum Yi`, but not `Per game` or `Sum of points`.
fn is_written_as_a_name(text: &str) -> bool {
    let is_plain = |word: &str| Field::named(word).is_some() || is_among(word, FOOTERS);
    let is_surname = |word: &&str| word.starts_with(char::is_uppercase) && !is_plain(word);
    match &Vec::from_iter(text.split_whitespace())[..] {
        [only] => is_among(only, "per suma"),
        [first, rest @ ..] if is_among(first, "sum suma summa somma") => {
            rest.iter().all(is_surname)
        }
        _ => false,
    }
}

/// What may label a row of figures in place of its date. Elsewhere, Max is a player.
pub fn is_statistic(text: &str) -> bool {
    let statistics = "best worst max min maximum minimum high low top count record streak rating";
    letter_runs(text).any(|word| is_among(word, statistics)) && !text.contains(char::is_numeric)
}

/// `Game 2`, if `field` is the game.
pub fn is_numbered(text: &str, field: Field) -> bool {
    let word = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let named = match Field::named(word) {
        Some(Field::Hand | Field::Deal) => Some(Field::Round),
        None if word.eq_ignore_ascii_case("r") => Some(Field::Round),
        named => named,
    };
    word != text && named == Some(field)
}

/// `Total`, but not `Sum Yi`, nor `Suma`, which is also a name.
pub fn is_just_total(text: &str) -> bool {
    // This runs for every row, and few names start as these words do.
    let word = text.trim_end_matches([':', '.']);
    text.starts_with(['t', 'T', 's', 'S', 'g', 'G', 'Σ'])
        && is_among(word, "total totals sum summe gesamt Σ")
}
