//! How Superior bouts turn out.

use std::collections::BTreeMap;

use super::ratio;
use crate::rules::superior::{self, Answer, Bout, Fate, Side, Suit, TurnReport};
use crate::rules::{SeatId, Setup};

#[derive(Debug, Clone, Copy, Default)]
pub struct Bouts {
    pub won: i64,
    pub drawn: i64,
    pub lost: i64,
}

impl Bouts {
    pub fn count(&self) -> i64 {
        self.won + self.drawn + self.lost
    }

    fn add(&mut self, seat: SeatId, winner: Option<SeatId>) {
        match winner {
            Some(winner) if winner == seat => self.won += 1,
            Some(_) => self.lost += 1,
            None => self.drawn += 1,
        }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Wrestling {
    pub all: Bouts,
    /// The bouts whose pile is known.
    pub piles: i64,
    pub(super) pile_points: i64,
    pile_cards: i64,
    pub specialty_aces: i64,
    pub by_suit: BTreeMap<Suit, Bouts>,
    pub went_first: Bouts,
    pub went_second: Bouts,
    pub refereed: i64,
    pub reversals_played: i64,
    pub reversals_won: i64,
    pub combos: i64,
}

impl Wrestling {
    pub fn add(
        &mut self,
        setup: &Setup,
        bout: &Bout,
        side: &Side,
        winner: Option<SeatId>,
        turns: &[TurnReport],
    ) {
        let seat = side.seat;
        let pile = side.pile_cards();
        let specialty = superior::specialty(setup, seat);
        self.all.add(seat, winner);
        self.piles += i64::from(side.pile.is_some());
        self.pile_points += pile
            .iter()
            .map(|card| i64::from(card.points(specialty)))
            .sum::<i64>();
        self.pile_cards += pile.len() as i64;
        self.specialty_aces += i64::from(pile.iter().any(|card| card.is_ace_of(specialty)));
        if let Some(suit) = specialty {
            self.by_suit.entry(suit).or_default().add(seat, winner);
        }
        match bout.first {
            Some(first) if first == seat => self.went_first.add(seat, winner),
            Some(_) => self.went_second.add(seat, winner),
            None => {}
        }
        self.refereed += i64::from(!turns.is_empty());
        for turn in turns {
            self.add_turn(seat, turn);
        }
    }

    fn add_turn(&mut self, seat: SeatId, turn: &TurnReport) {
        let is_bidder = turn.bidder == seat;
        for exchange in &turn.exchanges {
            let is_combo = exchange.bid.cards.len() > 1;
            self.combos += i64::from(is_bidder && is_combo);
            let Answer::Reverse(faces) = &exchange.bid.answer else {
                continue;
            };
            // The opponent plays the first face card, then they alternate.
            let played = if is_bidder {
                faces.len() / 2
            } else {
                faces.len().div_ceil(2)
            };
            self.reversals_played += played as i64;
            let winner = match exchange.fate {
                Fate::ReversalWon => turn.bidder,
                _ => turn.opponent,
            };
            self.reversals_won += i64::from(winner == seat);
        }
    }

    /// In points, before any hand penalty, however the game was scored.
    pub fn average_pile(&self) -> Option<f64> {
        ratio(self.pile_points, self.piles)
    }

    pub fn average_cards(&self) -> Option<f64> {
        ratio(self.pile_cards, self.piles)
    }
}
