//! The 52 cards, as typed and as scored.

use std::fmt;
use std::str::FromStr;

use derive_more::Deref;

use super::suit::{Suit, without_selectors};
use crate::error::{Error, Result, refuse};
use crate::words::{join, quote, serde_as_text, split_list};

const ACE: u8 = 1;
const JACK: u8 = 11;
const LETTER_RANKS: [(&str, u8); 5] = [("A", ACE), ("J", JACK), ("Q", 12), ("K", 13), ("T", 10)];

/// A card. Only an Ace must have a suit, because only an Ace's score depends on it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card {
    rank: u8,
    pub suit: Option<Suit>,
}

impl Card {
    pub fn is_ace(self) -> bool {
        self.rank == ACE
    }

    pub fn is_face(self) -> bool {
        self.rank >= JACK
    }

    pub fn is_ace_of(self, specialty: Option<Suit>) -> bool {
        self.is_ace() && self.suit == specialty
    }

    pub fn same_rank(self, other: Self) -> bool {
        self.rank == other.rank
    }

    /// Whether the two could be one card, given that a suit may have been left out.
    pub fn could_be(self, other: Self) -> bool {
        self.same_rank(other)
            && (self.suit == other.suit || self.suit.is_none() || other.suit.is_none())
    }

    /// Its value for someone with this specialty. A bid counts with no specialty.
    pub fn points(self, specialty: Option<Suit>) -> u8 {
        match self.rank {
            _ if self.is_ace_of(specialty) => 11,
            JACK.. => 0,
            rank => rank,
        }
    }

    /// Its order in an opening, where a specialty Ace falls between the 10 and the Jack.
    pub fn opening_rank(self, specialty: Option<Suit>) -> u8 {
        if self.is_face() {
            self.rank + 1
        } else {
            self.points(specialty)
        }
    }

    /// The card without a suit that makes no difference to the score.
    pub fn as_scored(self) -> Self {
        Self {
            suit: if self.is_ace() { self.suit } else { None },
            ..self
        }
    }

    /// The referee follows each card, so it needs every suit.
    pub fn require_suit(self) -> Result<Suit> {
        match self.suit {
            Some(suit) => Ok(suit),
            None => refuse!(
                "the referee needs the suit of {self}",
                "Add H, D, S or C, as in {self}H."
            ),
        }
    }
}

impl FromStr for Card {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut letters = without_selectors(text).chars();
        let suit = letters.clone().next_back().and_then(Suit::from_mark);
        if suit.is_some() {
            letters.next_back();
        }
        let word = letters.as_str();
        let lettered = LETTER_RANKS
            .iter()
            .find(|(letter, _)| letter.eq_ignore_ascii_case(word))
            .map(|&(_, rank)| rank);
        let numbered = || {
            word.parse()
                .ok()
                .filter(|rank| (2..=10).contains(rank) && !word.starts_with('+'))
        };
        match lettered.or_else(numbered) {
            Some(ACE) if suit.is_none() => Err(Error::unreadable(
                "an Ace needs its suit, since the specialty Ace scores 11 and any other 1",
                "Write AH, AD, AS or AC.",
            )),
            Some(rank) => Ok(Self { rank, suit }),
            None => Err(Error::unreadable(
                format!("{} is not a card", quote(text)),
                "Write 2 to 10, J, Q, K or A, then H, D, S or C, as in AH 7C 10D.",
            )),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match LETTER_RANKS
            .iter()
            .find(|&&(_, rank)| rank == self.rank && rank != 10)
        {
            Some((letter, _)) => f.write_str(letter)?,
            None => write!(f, "{}", self.rank)?,
        }
        if let Some(suit) = self.suit {
            write!(f, "{}", suit.letter())?;
        }
        Ok(())
    }
}

/// A pile or a hand. An empty one is written `none`, since nothing typed is not a zero.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deref)]
#[deref(forward)]
pub struct Cards(pub Vec<Card>);

impl Cards {
    /// The cards among `words`, or `None` if there are no words.
    pub fn from_words(words: &[String]) -> Result<Option<Self>> {
        if words.is_empty() {
            return Ok(None);
        }
        words.join(" ").parse().map(Some)
    }

    /// Whether every card of `part` is among these, each matched once.
    pub fn includes(&self, part: &[Card]) -> bool {
        let mut rest = self.0.clone();
        // Exact matches go first, so that a card with no suit is left for one that needs it.
        let mut unmatched = Vec::new();
        for card in part {
            match rest.iter().position(|own| own == card) {
                Some(at) => {
                    rest.swap_remove(at);
                }
                None => unmatched.push(*card),
            }
        }
        for card in unmatched {
            let Some(at) = rest.iter().position(|own| own.could_be(card)) else {
                return false;
            };
            rest.swap_remove(at);
        }
        true
    }
}

impl FromStr for Cards {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // A pile is printed as a sum. A + in front is the sign of a score.
        let is_signed = text.trim_start().starts_with('+');
        let text = if is_signed {
            text.to_owned()
        } else {
            text.replace('+', " ")
        };
        let words: Vec<&str> = split_list(&text).collect();
        match words[..] {
            [] => Err(Error::unreadable(
                "no cards are given",
                "List them, as in AH 7C 10D 3, or write none.",
            )),
            [word] if word.eq_ignore_ascii_case("none") => Ok(Self::default()),
            _ => words
                .into_iter()
                .map(str::parse)
                .collect::<Result<_>>()
                .map(Self),
        }
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            f.write_str("none")
        } else {
            f.write_str(&join(self.iter(), " "))
        }
    }
}

serde_as_text!(Card, Cards);
