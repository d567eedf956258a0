//! The 40 cards, and which fits on which.

use std::{fmt, str::FromStr};

use crate::error::{Error, Result};
use crate::words::{Keyword, keywords, quote, serde_as_text, split_list};

keywords!(Block, "a type" { Floor = "floor", Wall = "wall", Stairs = "stairs", Roof = "roof" });
keywords!(Fit, "a way to fit" { Ladder = "ladder", Printed = "printed" });

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Card {
    pub block: Block,
    pub number: u8,
}

/// Why one card fits on another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Number,
    Block,
}

impl Fit {
    pub fn reason(self, card: Card, below: Card) -> Option<Reason> {
        use Block::*;
        let goes_on = match (card.block, below.block) {
            (Wall | Stairs, Floor) | (Roof, Wall | Stairs) => true,
            (Roof, Floor) => self == Self::Ladder,
            (Floor, Stairs) => self == Self::Printed,
            _ => false,
        };
        if card.number > below.number {
            Some(Reason::Number)
        } else {
            goes_on.then_some(Reason::Block)
        }
    }
}

impl Card {
    /// Reads cards set apart by spaces or commas.
    pub fn parse_all(text: &str) -> Result<Vec<Self>> {
        let words = split_list(text).flat_map(split_run);
        words.map(str::parse).collect()
    }
}

/// `w7w9r2` and `7w9w2r` are three cards each.
fn split_run(word: &str) -> Vec<&str> {
    let starts_with_digit = word.starts_with(|c: char| c.is_ascii_digit());
    let is_of_first_part = |c: char| c.is_ascii_digit() == starts_with_digit;
    let mut cards = Vec::new();
    let mut rest = word;
    while !rest.is_empty() {
        let second_part = rest.trim_start_matches(is_of_first_part);
        let after = second_part.trim_start_matches(|c| !is_of_first_part(c));
        cards.push(&rest[..rest.len() - after.len()]);
        rest = after;
    }
    // A word with a stray end is refused whole, by the name that was typed.
    if cards.iter().all(|card| card.parse::<Card>().is_ok()) {
        cards
    } else {
        vec![word]
    }
}

impl FromStr for Card {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let lower = text.to_ascii_lowercase();
        let letters = lower.trim_matches(|c: char| c.is_ascii_digit());
        let digits = lower
            .strip_prefix(letters)
            .or_else(|| lower.strip_suffix(letters));
        let block = Block::ALL
            .iter()
            .find(|block| !letters.is_empty() && block.word().starts_with(letters));
        match (block, digits.and_then(|digits| digits.parse().ok())) {
            (Some(&block), Some(number @ 1..=10)) => Ok(Self { block, number }),
            _ => Err(Error::unreadable(
                format!("{} is not a Blocks card", quote(text)),
                "Write F, W, S or R (floor, wall, stairs, roof) and 1 to 10, as in W7.",
            )),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let initial = self.block.word()[..1].to_ascii_uppercase();
        write!(f, "{initial}{}", self.number)
    }
}

serde_as_text!(Card);
