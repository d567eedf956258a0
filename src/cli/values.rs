//! Reads the kinds of value that several commands take.
//!
//! Most values are read here and not by clap, so that a bad one is a refusal with a next
//! step (exit 1) and not bad usage (exit 2).

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::app::Who;
use crate::error::{Error, Result, refuse};
use crate::rules::superior::{Card, Cards};
use crate::words::{Keyword, quote};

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

pub fn player(typed: &Option<String>) -> Option<Who> {
    typed.as_ref().map(Who::from)
}

pub fn players(typed: &[String]) -> Vec<Who> {
    typed.iter().map(Who::from).collect()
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
