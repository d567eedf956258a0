//! What makes a bout impossible.

use super::{Bout, Card, Cards, Referee, Rules};
use crate::error::{Result, refuse};
use crate::hint::Hint;
use crate::rules::{Setup, hints};

impl Bout {
    pub fn validate(&self, setup: &Setup) -> Result<()> {
        let rules = Rules::of(setup)?;
        if self.first.is_some_and(|first| self.side(first).is_none()) {
            refuse!(
                "the bout was started by someone who is not in it",
                "Name one of its two players."
            );
        }
        for side in &self.sides {
            side.validate(setup, rules)?;
        }
        self.check_cards_exist()?;
        let has_a_hand = self.sides.iter().any(|side| side.hand.is_some());
        let has_both_piles = self.sides.iter().all(|side| side.pile.is_some());
        if rules.hand_penalty && has_both_piles && !has_a_hand {
            refuse!(
                "this game has the hand penalty, and neither player's hand is given",
                hints::give_pile_and_hand("NAME")
            );
        }
        self.agrees_with_turns(setup)
    }

    fn check_cards_exist(&self) -> Result<()> {
        let mut seen: Vec<Card> = Vec::new();
        for card in self.named_cards() {
            if card.suit.is_some() && seen.contains(&card) {
                refuse!(
                    "{card} is named twice in this bout",
                    "There is one of each card. Check both piles."
                );
            }
            if seen.iter().filter(|other| other.same_rank(card)).count() == 4 {
                refuse!(
                    "{card} would be a fifth card of its number in this bout",
                    "There are four of each. Check both piles."
                );
            }
            seen.push(card);
        }
        Ok(())
    }

    /// Turns may stop early, so a pile can hold more than they show, but never less.
    pub fn agrees_with_turns(&self, setup: &Setup) -> Result<()> {
        if !self.is_refereed() {
            return Ok(());
        }
        if let Some(opening) = self.opening {
            let starter = opening.starter(setup, self.seats())?;
            if self.first != Some(starter) {
                let name = setup.name(starter);
                refuse!(
                    "by the opening cards {name} went first",
                    "The opening decides who goes first, so name nobody else.",
                    Hint::Undo
                );
            }
        }
        let mut referee = Referee::replay(setup, self)?;
        let over = referee.is_over();
        for side in &self.sides {
            let name = setup.name(side.seat);
            let logged = referee.pile(side.seat);
            let differs =
                |pile: &Cards| !pile.includes(&logged) || (over && pile.len() != logged.len());
            if let Some(pile) = &side.pile
                && differs(pile)
            {
                refuse!(
                    "the turns logged put {logged} in {name}'s pile, which {pile} contradicts",
                    "Give the whole pile, unless a turn is wrong.",
                    Hint::Undo
                );
            }
            if over && let Some(hand) = &side.hand {
                referee.show_hand(side.seat, hand)?;
            }
        }
        Ok(())
    }
}
