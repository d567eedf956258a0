//! Reads the kinds of value that several commands take.
//!
//! Most values are read here and not by clap, so that a bad one is a refusal with a next
//! step (exit 1) and not bad usage (exit 2).

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::error::{Error, Result, refuse};
use crate::rules::Update;
use crate::rules::scores::notation::is_sum;
use crate::rules::superior::{Card, Cards};
use crate::words::{Keyword, quote};
use std::ffi::OsString;

/// Reads a [`Keyword`], and lets help and completions list its words.
pub fn keyword<K: Keyword + Send + Sync>() -> impl TypedValueParser<Value = K> {
    let words = K::ALL.iter().map(|value| value.word());
    PossibleValuesParser::new(words).try_map(|word| K::from_word(&word))
}

/// Reads the value of a flag, if it was given.
pub fn optional<T>(
    typed: &Option<String>,
    read: impl FnOnce(&str) -> Result<T>,
) -> Result<Option<T>> {
    typed.as_deref().map(read).transpose()
}

/// `Ana:hearts` as its two halves. `example` is a value to show in the hint.
pub fn pair<'a>(text: &'a str, example: &str) -> Result<(&'a str, &'a str)> {
    text.split_once(':').ok_or_else(|| {
        Error::unreadable(
            format!("{} has no colon", quote(text)),
            format!("Write it as in Ana:{example}."),
        )
    })
}

/// One card for each player of Superior!
pub fn opening_cards(words: &[String]) -> Result<[Card; 2]> {
    match Cards::from_words(words)?.as_deref() {
        Some(&[one, two]) => Ok([one, two]),
        _ => refuse!(
            "an opening is one card for each of the two players",
            "Give them in seat order, as in 9H 4C."
        ),
    }
}

/// Which of two opposite flags was given, if either.
pub fn either(yes: bool, no: bool) -> Option<bool> {
    (yes || no).then_some(yes)
}

/// A flag that `none` clears.
pub fn update<T: Clone>(
    typed: &Option<String>,
    read: impl FnOnce(&str) -> Result<T>,
) -> Result<Update<T>> {
    Update::read(typed.as_deref(), read)
}

/// clap takes `-5` for a number, but `-5-10` for flags. With a true minus sign it is a value.
pub fn with_sums_as_values(words: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    const TEXT_FLAGS: [&str; 4] = ["--note", "--location", "--heading", "--wrestler"];
    let mut kept: Vec<OsString> = Vec::new();
    for word in words {
        let is_text = kept
            .last()
            .is_some_and(|flag| TEXT_FLAGS.iter().any(|text| flag == text));
        let sum = word.to_str().filter(|word| is_sum(word) && !is_text);
        let terms = sum
            .and_then(|sum| sum.strip_prefix('-'))
            .filter(|terms| !terms.starts_with('-'));
        kept.push(
            terms
                .map(|terms| format!("−{terms}").into())
                .unwrap_or(word),
        );
    }
    kept
}
