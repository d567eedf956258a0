//! Where each of the 52 cards is during a bout.
//!
//! The referee learns a card only when it is typed, so each place holds some known cards
//! and a count of hidden ones. Cards only ever move, so none can appear or vanish.

use super::Card;

const DECK_SIZE: usize = 52;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Deck,
    Discards,
    /// The basic game's opening cards, which stay out of the reshuffle.
    Aside,
    /// Bid, drawn or played this moment.
    Table,
    Hand(usize),
    Pile(usize),
}

/// Why a card cannot come from the place named.
pub enum Misplaced {
    In(Place),
    /// Every card in that place is known, and this is none of them.
    NoneHidden,
}

pub struct Places {
    known: Vec<(Card, Place)>,
    hidden: Vec<Place>,
}

impl Places {
    pub fn dealt(deal: u8) -> Self {
        let hands = [0, 1]
            .into_iter()
            .flat_map(|side| std::iter::repeat_n(Place::Hand(side), deal.into()));
        Self {
            known: Vec::new(),
            hidden: hands
                .chain(std::iter::repeat(Place::Deck))
                .take(DECK_SIZE)
                .collect(),
        }
    }

    pub fn count(&self, place: Place) -> usize {
        let hidden = self.hidden.iter().filter(|&&hidden| hidden == place);
        self.known_in(place).count() + hidden.count()
    }

    /// In the order in which they arrived.
    pub fn known_in(&self, place: Place) -> impl Iterator<Item = Card> {
        self.known
            .iter()
            .filter(move |(_, at)| *at == place)
            .map(|&(card, _)| card)
    }

    /// Moves `card`, which must be in `from` or able to be one of its hidden cards.
    pub fn shift(&mut self, card: Card, from: Place, to: Place) -> Result<(), Misplaced> {
        let is_there = |&(known, place): &(Card, Place)| place == from && known.could_be(card);
        if let Some(at) = self.known.iter().position(is_there) {
            let (known, _) = self.known.remove(at);
            self.known.push((known, to));
            return Ok(());
        }
        if let Some(elsewhere) = self.place_of(card) {
            return Err(Misplaced::In(elsewhere));
        }
        let Some(at) = self.hidden.iter().position(|&place| place == from) else {
            return Err(Misplaced::NoneHidden);
        };
        self.hidden.swap_remove(at);
        self.known.push((card, to));
        Ok(())
    }

    /// Where this very card is known to be. One typed without its suit could be any of four.
    fn place_of(&self, card: Card) -> Option<Place> {
        card.suit?;
        let &(_, place) = self.known.iter().find(|&&(known, _)| known == card)?;
        Some(place)
    }

    /// Moves one card that nobody has named.
    pub fn shift_hidden(&mut self, from: Place, to: Place) {
        if let Some(place) = self.hidden.iter_mut().find(|place| **place == from) {
            *place = to;
        }
    }

    /// Moves cards whose places are already known.
    pub fn put(&mut self, cards: &[Card], to: Place) {
        self.known.retain(|(card, _)| !cards.contains(card));
        self.known.extend(cards.iter().map(|&card| (card, to)));
    }

    pub fn shift_all(&mut self, from: Place, to: Place) {
        let known = self.known.iter_mut().map(|(_, place)| place);
        for place in known.chain(&mut self.hidden) {
            if *place == from {
                *place = to;
            }
        }
    }
}
