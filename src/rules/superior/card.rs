//! The 52 cards, as typed and as scored.

use std::{fmt, ops::Deref, str::FromStr};

use crate::error::{Error, Result, refuse};
use crate::words::{Keyword, join, keywords, quote, serde_as_text};

keywords!(Suit, "a suit" { Hearts = "hearts", Diamonds = "diamonds", Spades = "spades", Clubs = "clubs" });

impl Suit {
    /// Its letter, its two symbols, its specialty and its style of move.
    fn facts(self) -> (char, [char; 2], &'static str, &'static str) {
        match self {
            Self::Hearts => ('H', ['♥', '♡'], "Charisma", "showmanship and dirty tricks"),
            Self::Diamonds => ('D', ['♦', '♢'], "Agility", "aerial moves"),
            Self::Spades => ('S', ['♠', '♤'], "Strength", "slams and holds"),
            Self::Clubs => ('C', ['♣', '♧'], "Brawling", "strikes"),
        }
    }

    pub fn specialty(self) -> &'static str {
        self.facts().2
    }

    pub fn style(self) -> &'static str {
        self.facts().3
    }

    fn from_mark(mark: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|suit| {
            let (letter, symbols, ..) = suit.facts();
            letter.eq_ignore_ascii_case(&mark) || symbols.contains(&mark)
        })
    }
}

/// Phones add an invisible selector after a suit symbol.
fn without_selectors(text: &str) -> &str {
    text.trim().trim_end_matches(['\u{fe0e}', '\u{fe0f}'])
}

impl FromStr for Suit {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let word = without_selectors(text).to_lowercase();
        let is_named = |suit: &Self| {
            [suit.word(), suit.word().trim_end_matches('s')].contains(&word.as_str())
                || suit.specialty().eq_ignore_ascii_case(&word)
        };
        let marked = word.parse().ok().and_then(Self::from_mark);
        marked
            .or_else(|| Self::ALL.iter().copied().find(is_named))
            .map_or_else(|| Self::from_word(text), Ok)
    }
}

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
            suit: self.suit.filter(|_| self.is_ace()),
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
        self.suit
            .map_or(Ok(()), |suit| write!(f, "{}", suit.facts().0))
    }
}

/// A pile or a hand. An empty one is written `none`, since nothing typed is not a zero.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Cards(pub Vec<Card>);

impl Cards {
    /// Whether every card of `part` is among these, each matched once.
    pub fn includes(&self, part: &[Card]) -> bool {
        let mut rest = self.0.clone();
        // Exact matches go first, so that a card with no suit is left for one that needs it.
        let mut take = |card: &Card, is_match: fn(Card, Card) -> bool| {
            rest.iter()
                .position(|&own| is_match(own, *card))
                .map(|at| rest.swap_remove(at))
                .is_some()
        };
        let unmatched: Vec<&Card> = part
            .iter()
            .filter(|card| !take(card, |a, b| a == b))
            .collect();
        unmatched.into_iter().all(|card| take(card, Card::could_be))
    }
}

impl Deref for Cards {
    type Target = [Card];

    fn deref(&self) -> &[Card] {
        &self.0
    }
}

impl FromStr for Cards {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let words: Vec<&str> = text
            .split(|c: char| c == ',' || c.is_whitespace())
            .filter(|word| !word.is_empty())
            .collect();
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
