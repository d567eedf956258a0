//! Superior! Quien es mas Macho?: two wrestlers bid cards into their score piles.

pub mod actions;
mod bout;
mod card;
mod checks;
pub mod corrections;
mod exchange;
mod referee;
mod suit;
mod turn;
mod zones;

use serde::{Deserialize, Serialize};

pub use bout::{Bout, Opening, Pile, Side};
pub use card::{Card, Cards};
pub use exchange::{Exchange, Fate};
pub use referee::{Referee, TurnReport};
pub use suit::Suit;
pub use turn::{Answer, Chain, Choice, Turn};

use super::{EntryField, Form, HouseRules, Kind, SeatId, Setup};
use crate::error::{Result, refuse};
use crate::hint::Hint;
use crate::words::keywords;

pub const USUAL_DEAL: u8 = 10;

keywords!(Scoring, "a way to score" { Points = "points", Cards = "cards" });

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub score: Scoring,
    pub hand_penalty: bool,
    /// The basic game, whose bouts open with a card from the deck and not from the hand.
    pub basic: bool,
}

impl Rules {
    pub fn new(score: Option<Scoring>, hand_penalty: bool, basic: bool) -> Self {
        Self {
            score: score.unwrap_or(Scoring::Points),
            hand_penalty,
            basic,
        }
    }

    /// The game's house rules, or a refusal if it is not a Superior game.
    pub fn of(setup: &Setup) -> Result<Self> {
        match setup.rules {
            HouseRules::Superior(rules) => Ok(rules),
            _ => setup.refuse_as_other_than(Kind::Superior),
        }
    }
}

pub fn require_pile(cards: &[Card]) -> Result<()> {
    match cards.iter().find(|card| card.is_face()) {
        Some(face) => refuse!(
            "{face} is a face card, and those never enter a score pile",
            "Leave it out of the pile."
        ),
        None => Ok(()),
    }
}

pub fn specialty(setup: &Setup, seat: SeatId) -> Option<Suit> {
    setup.seat(seat).and_then(|seat| seat.specialty)
}

/// A specialty is asked for only once an Ace makes it matter.
fn require_specialty(setup: &Setup, seat: SeatId) -> Result<()> {
    if specialty(setup, seat).is_none() {
        let name = setup.name(seat);
        refuse!(
            "{name} has an Ace but no specialty to score it by",
            Hint::GiveSpecialty(name.to_owned())
        );
    }
    Ok(())
}

/// What `card` adds to the pile of `seat`, or costs them in the hand.
pub fn worth(setup: &Setup, seat: SeatId, card: Card) -> i64 {
    match setup.rules {
        HouseRules::Superior(Rules {
            score: Scoring::Cards,
            ..
        }) => i64::from(!card.is_face()),
        _ => card.points(specialty(setup, seat)).into(),
    }
}

pub fn sum(setup: &Setup, seat: SeatId, cards: &[Card]) -> i64 {
    cards.iter().map(|&card| worth(setup, seat, card)).sum()
}

pub const FORM: Form = Form {
    fields: &[EntryField::Pile],
    legend: "Pile, score, total",
    sample: "AH 10 9 8 7 6",
    opener: "went first",
    first_step: "`scorepad pile NAME CARDS` for each player.",
    ..Form::PLAIN
};
