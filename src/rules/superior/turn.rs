//! A turn as it is typed: `2H+4H draw 7C then 6S reverse JS`.
//! This reads the words only. Whether the turn is legal is the referee's business.

use std::{fmt, str::FromStr};

use derive_more::Display;
use serde::{Deserialize, Serialize};

use super::Card;
use crate::error::{Error, Result};
use crate::rules::Text;
use crate::words::{Keyword, join, keywords, serde_as_text, split_list};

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
#[derive(Debug, Clone, PartialEq, Eq, Display)]
#[display("{}", join(_0, " then "))]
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
        "Write the bid and its answer, as in 2H+4H 7C, 9D KC score, or 5S reverse JS.",
    )
}

/// Reads cards with their suits. `missing` is the cause to give if there are none.
fn read_cards(words: &[&str], missing: &str) -> Result<Vec<Card>> {
    if words.is_empty() {
        return Err(unreadable(missing));
    }
    let cards = words.iter().flat_map(|word| word.split('+'));
    cards.map(read_card).collect()
}

fn read_card(word: &str) -> Result<Card> {
    let card: Card = word.parse()?;
    card.require_suit()?;
    Ok(card)
}

/// Whether `word` is `verb`, with or without an s.
fn is_verb(word: &str, verb: &str) -> bool {
    let stem = word.strip_suffix(['s', 'S']).unwrap_or(word);
    stem.eq_ignore_ascii_case(verb)
}

fn read_bid(words: &[&str]) -> Result<Bid> {
    let is_answer = |word: &&str| is_verb(word, "draw") || is_verb(word, "reverse");
    let (bid, verb, rest) = match (words.iter().position(is_answer), words) {
        (Some(at), _) => (&words[..at], words[at], &words[at + 1..]),
        // With no verb, the first word is the bid and the second the card drawn.
        (None, [_, _, ..]) => (&words[..1], "draw", &words[1..]),
        (None, _) => {
            return Err(unreadable(
                "a bid needs its answer: the card drawn, or a reversal",
            ));
        }
    };
    let cards = read_cards(bid, "no card is bid")?;
    let answer = if is_verb(verb, "reverse") {
        Answer::Reverse(read_cards(rest, "a reversal needs its face card")?)
    } else {
        read_draw(rest)?
    };
    Ok(Bid { cards, answer })
}

fn read_draw(words: &[&str]) -> Result<Answer> {
    match words {
        [] => Err(unreadable("a draw needs the card that was drawn")),
        [card] => Ok(Answer::Draw(read_card(card)?, None)),
        [card, choice] if choice.parse::<Card>().is_err() => Ok(Answer::Draw(
            read_card(card)?,
            Some(Choice::from_word(choice)?),
        )),
        _ => Err(unreadable(
            "a draw is one card: a combo is joined by +, and a follow-on starts with `then`",
        )),
    }
}

impl FromStr for Chain {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // A combo is one word, however its pluses are spaced.
        let closed_up = join(text.split('+').map(str::trim), "+");
        let words: Vec<&str> = split_list(&closed_up).collect();
        words
            .split(|word| word.eq_ignore_ascii_case("then"))
            .map(read_bid)
            .collect::<Result<_>>()
            .map(Self)
    }
}

impl Chain {
    /// Gives the last bid's draw the choice that it leaves.
    pub fn choose(&mut self, choice: Choice) {
        if let Some(Bid {
            answer: Answer::Draw(_, chosen @ None),
            ..
        }) = self.0.last_mut()
        {
            *chosen = Some(choice);
        }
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

serde_as_text!(Chain);
