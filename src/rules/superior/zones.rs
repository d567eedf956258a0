//! Where each of the 52 cards is during a bout.
//!
//! The referee learns a card only when it is typed, so each zone holds some known cards
//! and a count of hidden ones. Cards only ever move, so none can appear or vanish.

use super::Card;

const DECK_SIZE: usize = 52;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Zone {
    Deck,
    Discards,
    /// The basic game's opening cards, which stay out of the reshuffle.
    Aside,
    /// Bid, drawn or played this moment.
    Table,
    Hand(usize),
    Pile(usize),
}

/// Why a card cannot come from the zone named.
pub enum Misplaced {
    In(Zone),
    /// Every card in that zone is known, and this is none of them.
    NoneHidden,
}

pub struct Zones {
    known: Vec<(Card, Zone)>,
    hidden: Vec<Zone>,
}

impl Zones {
    pub fn dealt(deal: u8) -> Self {
        let hands = [0, 1]
            .into_iter()
            .flat_map(|side| std::iter::repeat_n(Zone::Hand(side), deal.into()));
        Self {
            known: Vec::new(),
            hidden: hands
                .chain(std::iter::repeat(Zone::Deck))
                .take(DECK_SIZE)
                .collect(),
        }
    }

    pub fn count(&self, zone: Zone) -> usize {
        let hidden = self.hidden.iter().filter(|&&hidden| hidden == zone);
        self.known_in(zone).count() + hidden.count()
    }

    /// In the order in which they arrived.
    pub fn known_in(&self, zone: Zone) -> impl Iterator<Item = Card> {
        self.known
            .iter()
            .filter(move |(_, at)| *at == zone)
            .map(|&(card, _)| card)
    }

    /// Moves `card`, which must be in `from` or able to be one of its hidden cards.
    pub fn shift(&mut self, card: Card, from: Zone, to: Zone) -> Result<(), Misplaced> {
        let is_there = |&(known, zone): &(Card, Zone)| zone == from && known.could_be(card);
        if let Some(at) = self.known.iter().position(is_there) {
            let (known, _) = self.known.remove(at);
            self.known.push((known, to));
            return Ok(());
        }
        if let Some(elsewhere) = self.zone_of(card) {
            return Err(Misplaced::In(elsewhere));
        }
        let Some(at) = self.hidden.iter().position(|&zone| zone == from) else {
            return Err(Misplaced::NoneHidden);
        };
        self.hidden.swap_remove(at);
        self.known.push((card, to));
        Ok(())
    }

    /// Where this very card is known to be. One typed without its suit could be any of four.
    fn zone_of(&self, card: Card) -> Option<Zone> {
        card.suit?;
        let &(_, zone) = self.known.iter().find(|&&(known, _)| known == card)?;
        Some(zone)
    }

    /// Moves one card that nobody has named.
    pub fn shift_hidden(&mut self, from: Zone, to: Zone) {
        if let Some(zone) = self.hidden.iter_mut().find(|zone| **zone == from) {
            *zone = to;
        }
    }

    /// Moves cards whose zones are already known.
    pub fn put(&mut self, cards: &[Card], to: Zone) {
        self.known.retain(|(card, _)| !cards.contains(card));
        self.known.extend(cards.iter().map(|&card| (card, to)));
    }

    pub fn shift_all(&mut self, from: Zone, to: Zone) {
        let known = self.known.iter_mut().map(|(_, zone)| zone);
        for zone in known.chain(&mut self.hidden) {
            if *zone == from {
                *zone = to;
            }
        }
    }
}
