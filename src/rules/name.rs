//! Names: what may be one, when two are the same, and which one a prefix means.

use std::{fmt, str::FromStr, sync::Arc};

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

use super::blocks::notation;
use crate::error::{Error, Fault, Result};
use crate::words::{is_control, quote, serde_as_text, series};

const MAX_CHARACTERS: usize = 64;

/// A player's or season's name, in the spelling first given.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(Arc<str>);

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn key(&self) -> String {
        key(&self.0)
    }

    /// Whether one of the two could be a slip for the other.
    pub fn is_close_to(&self, other: &str) -> bool {
        let (ours, theirs) = (self.key(), key(other));
        let shorter = ours.chars().count().min(theirs.chars().count());
        let slips = if shorter >= 7 {
            2
        } else {
            usize::from(shorter >= 3)
        };
        let is_prefix = shorter >= 2 && (ours.starts_with(&theirs) || theirs.starts_with(&ours));
        ours != theirs && (is_prefix || strsim::osa_distance(&ours, &theirs) <= slips)
    }
}

/// What names are compared by: no letter case, one Unicode form, single spaces.
pub fn key(text: &str) -> String {
    let folded: String = if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        text.nfkd().default_case_fold().nfkc().collect()
    };
    if folded.contains(char::is_whitespace) {
        folded.split_whitespace().collect::<Vec<_>>().join(" ")
    } else {
        folded
    }
}

/// The one of `items` that `typed` names: exactly, or else as a unique prefix.
pub fn pick<'a, T>(
    typed: &str,
    items: &'a [T],
    name_of: impl Fn(&T) -> &Name,
    place: &str,
) -> Result<&'a T> {
    let wanted = key(typed);
    let mut matches = Vec::new();
    for item in items {
        let key = name_of(item).key();
        if key == wanted {
            return Ok(item);
        } else if !wanted.is_empty() && key.starts_with(&wanted) {
            matches.push(item);
        }
    }
    match matches[..] {
        [only] => Ok(only),
        [] => Err(unknown(typed, items.iter().map(name_of), place)),
        _ => {
            let names = series(matches.into_iter().map(name_of), "or");
            Err(Error::refused(
                format!("{} could be {names}", quote(typed)),
                "Type more of the name.",
            ))
        }
    }
}

pub fn unknown<'a>(typed: &str, known: impl Iterator<Item = &'a Name>, place: &str) -> Error {
    let known: Vec<&Name> = known.collect();
    let hint = match known.iter().find(|name| name.is_close_to(typed)) {
        Some(close) => format!("Did you mean {close}?"),
        None if (1..=12).contains(&known.len()) => format!("Choose from {}.", series(known, "and")),
        None => "`scorepad player list` shows who is known.".to_owned(),
    };
    Error::new(
        Fault::UnknownName,
        format!("nobody {place} is called {}", quote(typed)),
        hint,
    )
}

impl FromStr for Name {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        let is_number = text.contains(|c: char| c.is_ascii_digit()) && text.parse::<f64>().is_ok();
        let fault = if text.is_empty() {
            "it is empty"
        } else if text.len() > MAX_CHARACTERS && text.nfc().count() > MAX_CHARACTERS {
            "it is longer than 64 characters"
        } else if text.contains(is_control) {
            "it holds a control character"
        } else if text.contains([':', ';']) {
            "it holds : or ;"
        } else if text.starts_with('-') {
            "it starts with -"
        } else if is_number || notation::is_figures(text) {
            "it reads as a number or an entry"
        } else {
            return Ok(Self(text.into()));
        };
        Err(Error::unreadable(
            format!("{} cannot be a name: {fault}", quote(text)),
            "Use 1 to 64 characters with a letter in them, and no : or ; or leading -.",
        ))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

serde_as_text!(Name);
