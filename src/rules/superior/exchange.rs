//! One bid and its answer: what may be bid, what may follow on, and what a draw decides.
//! These rules need no knowledge of where the other cards are.

use super::turn::{Bid, Choice};
use super::{Card, Suit};
use crate::error::{Result, refuse};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Scored,
    /// The draw was too low.
    Discarded,
    /// The bidder took the drawn card and gave up the bid.
    Took,
    /// The bidder kept their face card.
    Kept,
    ReversalWon,
    ReversalLost,
}

/// One bid and what came of it.
#[derive(Debug, Clone)]
pub struct Exchange {
    pub bid: Bid,
    pub fate: Fate,
    /// The cards that went into a score pile.
    pub piled: Vec<Card>,
    /// The deck was empty, so the discards became the deck for this draw.
    pub reshuffled: bool,
}

/// What comes of `bid` when `drawn` answers it, for a bidder with this specialty.
pub(super) fn fate_of_draw(
    bid: &Bid,
    drawn: Card,
    choice: Option<Choice>,
    specialty: Option<Suit>,
) -> Result<Fate> {
    let label = bid.label();
    if bid.is_face() {
        return match choice {
            Some(Choice::Keep) => Ok(Fate::Kept),
            Some(Choice::Take) => Ok(Fate::Took),
            _ => refuse!(
                "bidding the face card {label} leaves a choice: take {drawn} or keep {label}",
                "End the bid with take or keep."
            ),
        };
    }
    if drawn.is_face() {
        return match choice {
            Some(Choice::Score) => Ok(Fate::Scored),
            Some(Choice::Take) => Ok(Fate::Took),
            _ => refuse!(
                "drawing the face card {drawn} leaves a choice: score {label} or take {drawn}",
                "End the bid with score or take."
            ),
        };
    }
    if let Some(choice) = choice {
        refuse!(
            "{drawn} is no face card, so it leaves no choice to {choice}",
            "Leave out `{choice}`."
        );
    }
    if u32::from(drawn.points(specialty)) >= bid.value() {
        Ok(Fate::Scored)
    } else {
        Ok(Fate::Discarded)
    }
}

pub(super) fn check_combo(bid: &Bid) -> Result<()> {
    let label = bid.label();
    let hint = "A combo is two or more cards of one suit, with no face card.";
    let [first, rest @ ..] = &bid.cards[..] else {
        refuse!("no card is bid", hint)
    };
    if rest.is_empty() {
        return Ok(());
    }
    if let Some(face) = bid.cards.iter().find(|card| card.is_face()) {
        refuse!("the combo {label} holds the face card {face}", hint);
    }
    if let Some(odd) = rest.iter().find(|card| card.suit != first.suit) {
        refuse!(
            "the combo {label} mixes suits: {odd} is not of the suit of {first}",
            hint
        );
    }
    Ok(())
}

pub(super) fn check_follow_on(previous: &Exchange, bid: &Bid) -> Result<()> {
    let before = previous.bid.label();
    let label = bid.label();
    let value = previous.bid.value();
    let ending = match previous.fate {
        Fate::Scored if bid.value() == value => return Ok(()),
        Fate::Scored => {
            refuse!(
                "{label} cannot follow {before}: a follow-on must have the same value, {value}",
                "Follow with a card or combo worth {value}, or end the turn."
            )
        }
        Fate::Discarded => "a low draw",
        Fate::Took => "taking the drawn card",
        Fate::Kept => "keeping a face card",
        Fate::ReversalWon | Fate::ReversalLost => "a reversal",
    };
    refuse!(
        "{label} cannot follow {before}: {ending} ends the turn",
        "Stop before `then`; the other player bids next."
    )
}
