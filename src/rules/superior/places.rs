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
        self.known_in(place).count()
            + self
                .hidden
                .iter()
                .filter(|&&hidden| hidden == place)
                .count()
    }

    /// In the order in which they arrived.
    pub fn known_in(&self, place: Place) -> impl Iterator<Item = Card> {
        self.known
            .iter()
            .filter(move |(_, at)| *at == place)
            .map(|&(card, _)| card)
    }

    /// Moves `card`, which must be in `from` or able to be one of its hidden cards.
    /// The error is where the card is known to be instead, if anywhere.
    pub fn shift(&mut self, card: Card, from: Place, to: Place) -> Result<(), Option<Place>> {
        let (mut moved, suited) = (card, card.suit.is_some());
        if let Some(at) = self
            .known
            .iter()
            .position(|&(known, place)| place == from && known.could_be(card))
        {
            moved = self.known.remove(at).0;
        } else if let Some(&(_, place)) = self
            .known
            .iter()
            .find(|&&(known, _)| suited && known == card)
        {
            return Err(Some(place));
        } else {
            let at = self
                .hidden
                .iter()
                .position(|&place| place == from)
                .ok_or(None)?;
            self.hidden.swap_remove(at);
        }
        self.known.push((moved, to));
        Ok(())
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
        let places = self
            .known
            .iter_mut()
            .map(|(_, place)| place)
            .chain(&mut self.hidden);
        places
            .filter(|place| **place == from)
            .for_each(|place| *place = to);
    }
}
