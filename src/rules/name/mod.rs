//! Names: what may be one, when two are the same, and which one a prefix means.
//!
//! Typed text loses its invisible characters before it becomes a name or is looked up. A name
//! on record is read as it stands, because its key and its player's UUID come from its spelling.

mod invisible;
mod lookalikes;

use std::str::FromStr;
use std::sync::Arc;

use caseless::Caseless;
use derive_more::Display;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;

pub use invisible::strip as without_invisibles;
pub use lookalikes::are_close;

use super::blocks::notation;
use crate::error::{Error, Fault, Result};
use crate::hint::Warning;
use crate::rules::hints;
use crate::words::{is_control, quote, series};

const MAX_CHARACTERS: usize = 64;
/// The most names that a hint offers to choose from.
const MAX_CHOICES: usize = 12;

/// A player's or season's name, in the spelling first given.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
pub struct Name(Arc<str>);

impl Name {
    /// Reads a name from a database or an archive, with any invisible characters that it has.
    pub fn stored(text: &str) -> Result<Self> {
        let text = text.trim();
        match flaw(text) {
            None => Ok(Self(text.into())),
            Some(flaw) => Err(Error::unreadable(
                format!("{} cannot be a name: {flaw}", quote(text)),
                "Use 1 to 64 characters with a letter in them, and no : or ; or leading -.",
            )),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn key(&self) -> String {
        exact_key(&self.0)
    }

    /// Whether one of the two could be a slip for the other.
    pub fn is_close_to(&self, other: &str) -> bool {
        lookalikes::are_close(&self.key(), &exact_key(other))
    }

    /// The warning that this new player's name could be a slip for `close`.
    pub fn resemblance_to(&self, close: &Self) -> Warning {
        let merge = hints::merge_players(self.as_str(), close.as_str());
        Warning::unlikely(format!("{self} is a new player, and close to {close}")).with_hint(merge)
    }
}

/// Why `text` cannot be a name, if it cannot.
fn flaw(text: &str) -> Option<&'static str> {
    let is_number = text.contains(|c: char| c.is_ascii_digit()) && text.parse::<f64>().is_ok();
    if text.is_empty() {
        Some("it is empty")
    } else if text.len() > MAX_CHARACTERS && text.nfc().count() > MAX_CHARACTERS {
        Some("it is longer than 64 characters")
    } else if text.contains(is_control) {
        Some("it holds a control character")
    } else if text.contains([':', ';']) {
        Some("it holds : or ;")
    } else if text.starts_with('-') {
        Some("it starts with -")
    } else if is_number || notation::is_numeric(text) {
        Some("it reads as a number or an entry")
    } else {
        None
    }
}

/// The key of the name that `typed` means.
pub fn key(typed: &str) -> String {
    exact_key(&invisible::strip(typed))
}

/// What names are compared by: no letter case, one Unicode form, single spaces.
/// Keys are stored, and UUIDs are made from them, so this is part of the format.
pub fn exact_key(text: &str) -> String {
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

/// As [`key`], with the apostrophe that a phone types taken for the plain one.
pub fn loose_key(typed: &str) -> String {
    key(typed).replace('’', "'")
}

/// The one of `items` whose whole name is `typed`. The closest spelling comes first, so two on
/// record that differ only by an invisible character or an apostrophe can each be named.
pub fn find<'a, T>(typed: &str, items: &'a [T], key_of: impl Fn(&T) -> String) -> Option<&'a T> {
    let with_key = |wanted: String| items.iter().find(|item| key_of(item) == wanted);
    let loose = loose_key(typed);
    with_key(exact_key(typed))
        .or_else(|| with_key(key(typed)))
        .or_else(|| {
            items
                .iter()
                .find(|item| key_of(item).replace('’', "'") == loose)
        })
}

/// The names in `Ana & Cy`, `Ana+Cy`, `Ana/Cy` or `Ana and Cy`. Any other text is one.
pub fn partners_in(text: &str) -> Vec<&str> {
    let parts = text
        .split(['&', '+', '/'])
        .flat_map(|part| part.split(" and "));
    let parts = parts
        .flat_map(|part| part.split(" And "))
        .flat_map(|part| part.split(" AND "));
    let parts = Vec::from_iter(parts.map(str::trim));
    if parts.contains(&"") {
        vec![text]
    } else {
        parts
    }
}

/// The one of `items` that `typed` names: exactly, or else as a unique prefix.
pub fn pick<'a, T>(
    typed: &str,
    items: &'a [T],
    name_of: impl Fn(&T) -> &Name,
    place: &str,
) -> Result<&'a T> {
    if let Some(named) = find(typed, items, |item| name_of(item).key()) {
        return Ok(named);
    }
    let wanted = loose_key(typed);
    let begun: Vec<&T> = items
        .iter()
        .filter(|item| !wanted.is_empty() && loose_key(name_of(item).as_str()).starts_with(&wanted))
        .collect();
    match begun[..] {
        [only] => Ok(only),
        [] => Err(unknown(typed, items.iter().map(name_of), place)),
        _ => {
            let names = begun.into_iter().map(name_of);
            Err(Error::refused(
                format!("{} could be {}", quote(typed), series(names, "or")),
                "Type more of the name.",
            ))
        }
    }
}

/// The refusal of a name that is none of those `known`.
pub fn unknown<'a>(typed: &str, known: impl Iterator<Item = &'a Name>, place: &str) -> Error {
    let known: Vec<&Name> = known.collect();
    let hint = match known.iter().find(|name| name.is_close_to(typed)) {
        Some(close) => format!("Did you mean {close}?").into(),
        None if (1..=MAX_CHOICES).contains(&known.len()) => {
            format!("Choose from {}.", series(&known, "and")).into()
        }
        None => hints::list_players(),
    };
    let cause = format!("nobody {place} is called {}", quote(typed));
    Error::new(Fault::UnknownName, cause, hint)
}

impl FromStr for Name {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        Self::stored(&invisible::strip(typed))
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        to.serialize_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        Self::stored(&String::deserialize(from)?).map_err(serde::de::Error::custom)
    }
}
