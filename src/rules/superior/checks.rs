//! What makes a bout impossible, or doubtful.

use super::{Bout, Card, Cards, Referee, Rules, Scoring};
use crate::error::{Result, refuse};
use crate::hint::{Hint, Warning, Warnings};
use crate::rules::{Setup, hints};

/// 2 to 10, in four suits.
const NUMBER_POINTS: i64 = 4 * 54;
/// With the Aces, all that can lie in a pile.
const PILE_CARDS: i64 = 40;

/// What the whole deck is worth to so many players, each with one Ace of 11.
fn deck_worth(rules: Rules, players: i64) -> i64 {
    match rules.score {
        Scoring::Points => NUMBER_POINTS + 4 + 10 * players,
        Scoring::Cards => PILE_CARDS,
    }
}

impl Bout {
    pub fn doubts(&self, setup: &Setup) -> Warnings {
        let mut doubts = Vec::from_iter(self.beyond_the_deck(setup).map(Warning::doubtful));
        let named = self.named_cards().count();
        let dealt = 2 * usize::from(setup.deal);
        if named > dealt {
            doubts.push(Warning::unlikely(format!(
                "that makes {named} cards in this bout, though only {dealt} were dealt"
            )));
        }
        if self.sides.iter().all(|side| !side.hand_cards().is_empty()) {
            doubts.push(Warning::unlikely(
                "both hands hold cards, though a bout ends when one is empty",
            ));
        }
        doubts
    }

    /// Says how given scores are not to be had from one deck.
    fn beyond_the_deck(&self, setup: &Setup) -> Option<String> {
        let rules = Rules::of(setup).ok()?;
        let most = deck_worth(rules, 1);
        let least = if rules.hand_penalty { -most } else { 0 };
        for side in &self.sides {
            let (name, score) = (setup.name(side.seat), side.score(setup));
            if !(least..=most).contains(&score) {
                return Some(format!(
                    "{name} has {score}, and the deck holds {least} to {most}"
                ));
            }
        }
        let sum: i64 = self.sides.iter().map(|side| side.score(setup)).sum();
        let most = deck_worth(rules, 2);
        (sum > most).then(|| format!("the scores add up to {sum}, and the deck holds {most}"))
    }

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
