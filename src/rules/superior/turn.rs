//! A turn as it is typed: `2H+4H draw 7C then 6S reverse JS`.
//! This reads the words only. Whether the turn is legal is the referee's business.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Card;
use crate::error::{Error, Result};
use crate::rules::Text;
use crate::words::{Keyword, join, keywords, serde_as_text};

keywords!(Choice, "a choice" { Score = "score", Take = "take", Keep = "keep" });

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer {
    Draw(Card, Option<Choice>),
    /// Face cards in the order played, the opponent's first.
    Reverse(Vec<Card>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bid {
    pub cards: Vec<Card>,
    pub answer: Answer,
}

/// A bid and any that followed on from it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Chain(pub Vec<Bid>);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub bids: Chain,
    /// The move that the bidder called out.
    #[serde(rename = "move", default, skip_serializing_if = "Option::is_none")]
    pub call: Option<Text>,
}

fn unreadable(cause: &str) -> Error {
    Error::unreadable(
        cause,
        "Write the bid and its answer, as in 2H+4H draw 7C, 9D draw KC score, or 5S reverse JS.",
    )
}

fn cards(words: &[&str], missing: &str) -> Result<Vec<Card>> {
    let cards: Vec<Card> = words
        .iter()
        .map(|word| word.parse())
        .collect::<Result<_>>()?;
    cards
        .iter()
        .try_for_each(|card| card.require_suit().map(drop))?;
    if cards.is_empty() {
        Err(unreadable(missing))
    } else {
        Ok(cards)
    }
}

fn read_bid(words: &[&str]) -> Result<Bid> {
    let draws = |word: &str| {
        ["draw", "draws"]
            .iter()
            .any(|verb| verb.eq_ignore_ascii_case(word))
    };
    let reverses = |word: &str| {
        ["reverse", "reverses"]
            .iter()
            .any(|verb| verb.eq_ignore_ascii_case(word))
    };
    let verb = words.iter().position(|word| draws(word) || reverses(word));
    let verb = verb.ok_or_else(|| unreadable("a bid needs its answer: draw or reverse"))?;
    let bid = cards(&words[..verb], "no card is bid")?;
    let rest = &words[verb + 1..];
    let answer = if reverses(words[verb]) {
        Answer::Reverse(cards(rest, "a reversal needs its face card")?)
    } else if rest.len() > 2 {
        return Err(unreadable(
            "a draw is one card, and a follow-on bid starts with `then`",
        ));
    } else {
        let drawn = cards(
            &rest[..rest.len().min(1)],
            "a draw needs the card that was drawn",
        )?;
        Answer::Draw(
            drawn[0],
            rest.get(1)
                .map(|word| Choice::from_word(word))
                .transpose()?,
        )
    };
    Ok(Bid { cards: bid, answer })
}

impl FromStr for Chain {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let words: Vec<&str> = text
            .split(|c: char| matches!(c, ',' | '+') || c.is_whitespace())
            .filter(|word| !word.is_empty())
            .collect();
        words
            .split(|word| word.eq_ignore_ascii_case("then"))
            .map(read_bid)
            .collect::<Result<_>>()
            .map(Self)
    }
}

impl Bid {
    /// The cards bid, as in `2H+4H`.
    pub fn label(&self) -> String {
        join(&self.cards, "+")
    }

    /// A bid Ace is always 1.
    pub fn value(&self) -> u32 {
        self.cards
            .iter()
            .map(|card| u32::from(card.points(None)))
            .sum()
    }

    pub fn is_face(&self) -> bool {
        self.cards.iter().any(|card| card.is_face())
    }
}

impl fmt::Display for Bid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.answer {
            Answer::Draw(card, None) => write!(f, "{} draw {card}", self.label()),
            Answer::Draw(card, Some(choice)) => write!(f, "{} draw {card} {choice}", self.label()),
            Answer::Reverse(faces) => write!(f, "{} reverse {}", self.label(), join(faces, " ")),
        }
    }
}

impl fmt::Display for Chain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&join(&self.0, " then "))
    }
}

serde_as_text!(Chain);
