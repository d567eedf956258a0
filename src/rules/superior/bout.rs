//! The record of one bout.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Card, Cards, Rules, Scoring, Turn, require_pile, require_specialty, specialty, sum};
use crate::error::{Result, refuse};
use crate::hint::Warning;
use crate::rules::{Cell, SeatId, Setup, limits, scores};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    pub seat: SeatId,
    /// The final score pile. While a bout is refereed, the pile so far is in its turns.
    pub pile: Option<Cards>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hand: Option<Cards>,
    /// The score, where it was given in place of the cards.
    #[serde(rename = "score", default, skip_serializing_if = "Option::is_none")]
    pub given: Option<i64>,
}

/// Cards for one player's side. What is `None` stays as it was.
#[derive(Debug, Clone)]
pub struct Pile {
    pub seat: SeatId,
    pub cards: Option<Cards>,
    pub hand: Option<Cards>,
}

impl Side {
    pub fn new(seat: SeatId) -> Self {
        Self {
            seat,
            pile: None,
            hand: None,
            given: None,
        }
    }

    /// Takes what `cell` holds, in place of all that it has.
    pub fn restore(&mut self, cell: &Cell) {
        *self = Self {
            given: cell.given_score(),
            ..Self::new(self.seat)
        };
        if let Cell::Pile { cards, hand } = cell.clone() {
            (self.pile, self.hand) = (Some(cards), hand);
        }
    }

    /// Whether the final pile, or else a score, is in.
    pub fn is_in(&self) -> bool {
        self.pile.is_some() || self.given.is_some()
    }

    /// Takes new cards, which replace a given score. What is `None` stays as it was.
    pub(super) fn take_cards(
        &mut self,
        setup: &Setup,
        pile: Option<Cards>,
        hand: Option<Cards>,
    ) -> Option<Warning> {
        let given = if pile.is_some() {
            self.given.take()
        } else {
            None
        };
        self.pile = pile.or(self.pile.take());
        self.hand = hand.or(self.hand.take());
        scores::replaced(setup, self.seat, given, self.score(setup))
    }

    pub fn pile_cards(&self) -> &[Card] {
        self.pile.as_deref().unwrap_or_default()
    }

    pub fn hand_cards(&self) -> &[Card] {
        self.hand.as_deref().unwrap_or_default()
    }

    /// The pile, and then the hand.
    fn cards(&self) -> impl Iterator<Item = Card> {
        self.pile_cards().iter().chain(self.hand_cards()).copied()
    }

    pub(super) fn validate(&self, setup: &Setup, rules: Rules) -> Result<()> {
        if let Some(score) = self.given {
            limits::SCORE.check(score)?;
            if self.pile.is_some() || self.hand.is_some() {
                let name = setup.name(self.seat);
                refuse!(
                    "{name} has both a given score and cards",
                    "Give the whole pile, which replaces the score."
                );
            }
        }
        require_pile(self.pile_cards())?;
        if self.hand.is_some() && !rules.hand_penalty {
            refuse!(
                "this game has no hand penalty, so cards in hand do not count",
                "Leave out the hand. The hand penalty is chosen when a game starts."
            );
        }
        if rules.score == Scoring::Points && self.cards().any(Card::is_ace) {
            require_specialty(setup, self.seat)?;
        }
        Ok(())
    }

    pub fn score(&self, setup: &Setup) -> i64 {
        let pile = sum(setup, self.seat, self.pile_cards());
        let penalty = sum(setup, self.seat, self.hand_cards());
        self.given.unwrap_or(pile - penalty)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    /// Drawn from the deck, as in the basic game, and not put down from the hand.
    pub basic: bool,
    /// One for each side.
    pub cards: [Card; 2],
}

impl Opening {
    pub fn starter(&self, setup: &Setup, seats: [SeatId; 2]) -> Result<SeatId> {
        let [one, two] = self.cards;
        one.require_suit()?;
        two.require_suit()?;
        if one == two {
            refuse!(
                "{one} is named twice",
                "Give each player's card, in seat order."
            );
        }
        for (card, seat) in self.cards.into_iter().zip(seats) {
            if self.basic && card.is_ace() {
                require_specialty(setup, seat)?;
            }
        }
        let rank = |side: usize| {
            // A face-down Ace is 1 for everyone.
            let specialty = if self.basic {
                specialty(setup, seats[side])
            } else {
                None
            };
            self.cards[side].opening_rank(specialty)
        };
        match rank(0).cmp(&rank(1)) {
            Ordering::Greater => Ok(seats[0]),
            Ordering::Less => Ok(seats[1]),
            Ordering::Equal => refuse!(
                "{one} and {two} tie, and tied cards go back",
                "Open again, and give only the pair that decides."
            ),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bout {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first: Option<SeatId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opening: Option<Opening>,
    pub sides: [Side; 2],
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub turns: Vec<Turn>,
}

impl Bout {
    pub fn new(setup: &Setup) -> Result<Self> {
        let [one, two] = &setup.seats[..] else {
            refuse!(
                "Superior! is for exactly two players",
                "Give one pile each for two players."
            );
        };
        let sides = [one.id, two.id].map(Side::new);
        Ok(Self {
            first: None,
            opening: None,
            sides,
            turns: Vec::new(),
        })
    }

    pub fn seats(&self) -> [SeatId; 2] {
        [self.sides[0].seat, self.sides[1].seat]
    }

    pub fn side(&self, seat: SeatId) -> Option<&Side> {
        self.sides.iter().find(|side| side.seat == seat)
    }

    pub fn side_mut(&mut self, seat: SeatId) -> &mut Side {
        &mut self.sides[usize::from(self.sides[1].seat == seat)]
    }

    pub fn opponent(&self, seat: SeatId) -> SeatId {
        let [one, two] = self.seats();
        if seat == one { two } else { one }
    }

    pub fn is_scored(&self) -> bool {
        self.sides.iter().all(Side::is_in)
    }

    /// Whether a final pile or score is in, which ends the logging of turns.
    pub fn has_final_pile(&self) -> bool {
        self.sides.iter().any(Side::is_in)
    }

    pub fn is_refereed(&self) -> bool {
        self.opening.is_some() || !self.turns.is_empty()
    }

    pub fn named_cards(&self) -> impl Iterator<Item = Card> {
        self.sides.iter().flat_map(Side::cards)
    }
}
