//! Small tools for turning values into words and back.

use std::fmt::Display;

use crate::error::{Error, Result};

/// `1 round`, `2 rounds`.
pub fn count<N: Display>(number: N, noun: &str) -> String {
    match number.to_string().as_str() {
        "1" => format!("1 {noun}"),
        digits if noun.ends_with("ch") => format!("{digits} {noun}es"),
        digits => format!("{digits} {noun}s"),
    }
}

pub fn join<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

/// `Ana, Ben and Cy`, with `last` as the closing word.
pub fn series<T: Display>(items: impl IntoIterator<Item = T>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// Someone's input for a message: in quotes, and cut short if it runs on.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(70) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}

/// `text` as one word of a command that we suggest, so that pasting it is safe. Double quotes
/// are the only kind that sh, PowerShell and cmd.exe all take.
pub fn argument(text: &str) -> String {
    const SPECIAL_IN_DOUBLE_QUOTES: [char; 9] = ['"', '“', '”', '„', '$', '`', '\\', '!', '%'];
    let is_plain = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_' | '.' | '/');
    if !text.is_empty() && text.chars().all(is_plain) {
        text.to_owned()
    } else if text.contains(SPECIAL_IN_DOUBLE_QUOTES) {
        shlex::try_quote(text).map_or_else(|_| text.to_owned(), String::from)
    } else {
        format!("\"{text}\"")
    }
}

/// Characters that act on a terminal, or reorder the text around them.
pub fn is_control(character: char) -> bool {
    let moves_text = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_noncharacter = matches!(character, '\u{fffe}' | '\u{ffff}');
    character.is_control() || moves_text || is_noncharacter
}

/// The words of a list that is set apart by spaces or commas.
pub fn split_list(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c == ',' || c.is_whitespace())
        .filter(|word| !word.is_empty())
}

/// An enum whose values are fixed words, the same on the command line, in JSON and in SQL.
pub trait Keyword: Copy + 'static {
    const ALL: &'static [Self];
    /// What the word stands for, for messages.
    const NOUN: &'static str;

    fn word(self) -> &'static str;

    fn from_word(text: &str) -> Result<Self> {
        let known = Self::ALL
            .iter()
            .find(|value| value.word().eq_ignore_ascii_case(text));
        known.copied().ok_or_else(|| {
            let words = series(Self::ALL.iter().map(|value| value.word()), "or");
            Error::unreadable(
                format!("{} is not {}", quote(text), Self::NOUN),
                format!("Use {words}."),
            )
        })
    }
}

/// Declares a [`Keyword`] enum.
macro_rules! keywords {
    (
        $(#[$doc:meta])*
        $name:ident, $noun:literal { $($value:ident = $word:literal),+ $(,)? }
    ) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub enum $name { $(#[serde(rename = $word)] $value),+ }

        impl $crate::words::Keyword for $name {
            const ALL: &'static [Self] = &[$(Self::$value),+];
            const NOUN: &'static str = $noun;

            fn word(self) -> &'static str {
                match self { $(Self::$value => $word),+ }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str($crate::words::Keyword::word(*self))
            }
        }
    };
}
pub(crate) use keywords;

/// Stores a type in JSON as the text it prints, and reads it back through its own parser,
/// so that an archive is checked exactly as typed input is.
macro_rules! serde_as_text {
    ($($name:ty),+) => {$(
        impl serde::Serialize for $name {
            fn serialize<S>(&self, to: S) -> std::result::Result<S::Ok, S::Error>
            where
                S: serde::Serializer,
            {
                to.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D>(from: D) -> std::result::Result<Self, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
            }
        }
    )+};
}
pub(crate) use serde_as_text;

/// `1st`, `2nd`, `11th`.
pub fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}
