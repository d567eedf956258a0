//! The four suits, each of which is also a wrestler's specialty.

use std::str::FromStr;

use crate::error::{Error, Result};
use crate::words::{Keyword, keywords};

keywords!(Suit, "a suit" {
    Hearts = "hearts",
    Diamonds = "diamonds",
    Spades = "spades",
    Clubs = "clubs",
});

impl Suit {
    pub(super) fn letter(self) -> char {
        match self {
            Self::Hearts => 'H',
            Self::Diamonds => 'D',
            Self::Spades => 'S',
            Self::Clubs => 'C',
        }
    }

    fn symbols(self) -> [char; 2] {
        match self {
            Self::Hearts => ['♥', '♡'],
            Self::Diamonds => ['♦', '♢'],
            Self::Spades => ['♠', '♤'],
            Self::Clubs => ['♣', '♧'],
        }
    }

    pub fn specialty(self) -> &'static str {
        match self {
            Self::Hearts => "Charisma",
            Self::Diamonds => "Agility",
            Self::Spades => "Strength",
            Self::Clubs => "Brawling",
        }
    }

    /// Its style of move.
    pub fn style(self) -> &'static str {
        match self {
            Self::Hearts => "showmanship and dirty tricks",
            Self::Diamonds => "aerial moves",
            Self::Spades => "slams and holds",
            Self::Clubs => "strikes",
        }
    }

    /// The suit with this letter or symbol.
    pub(super) fn from_mark(mark: char) -> Option<Self> {
        let has_mark = |suit: &Self| {
            suit.letter().eq_ignore_ascii_case(&mark) || suit.symbols().contains(&mark)
        };
        Self::ALL.iter().copied().find(has_mark)
    }

    /// Whether `word` is this suit, singular or plural, or its specialty.
    fn is_called(self, word: &str) -> bool {
        let singular = self.word().trim_end_matches('s');
        [self.word(), singular, self.specialty()]
            .iter()
            .any(|name| name.eq_ignore_ascii_case(word))
    }
}

/// Phones add an invisible selector after a suit symbol.
pub(super) fn without_selectors(text: &str) -> &str {
    text.trim().trim_end_matches(['\u{fe0e}', '\u{fe0f}'])
}

impl FromStr for Suit {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let word = without_selectors(text);
        let marked = word.parse().ok().and_then(Self::from_mark);
        let named = Self::ALL.iter().copied().find(|suit| suit.is_called(word));
        match marked.or(named) {
            Some(suit) => Ok(suit),
            None => Self::from_word(text),
        }
    }
}
