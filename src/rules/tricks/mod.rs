//! Games in which each player bids a number of tricks. They differ only in their formula.

mod hands;
pub mod notation;
pub mod oh_hell;
pub mod spades;

use super::{Entering, Entry, EntryField, Form, RoundAt, Rule, SeatId, Setup};
use crate::error::{Result, refuse};
use crate::hint::{Warning, Warnings};
use crate::words::{count, join};

pub use hands::Hands;

/// What four players get of one deck.
const WHOLE_DEAL: u8 = 13;
/// A bid of two digits is likelier the bids of two players run together.
const LEAST_UNLIKELY_BID: u8 = 10;

const FORM: Form = Form {
    fields: &[EntryField::Bid, EntryField::Won],
    legend: "BID=WON, score, total",
    sample: "2=2",
    first_step: "`scorepad bid NAME N` for each player, and then the round's tricks.",
    bid: ["BID", "2"],
    how: "Write the bid and the tricks, as in Ana 2=3, or the tricks alone once the bids are in.",
    won: ["tricks", "trick"],
    starts_left_of_dealer: true,
    ..Form::PLAIN
};

pub struct Tricks {
    form: &'static Form,
    formula: fn(&Setup, &[Entry], u8) -> Sum,
}

/// How a side's score comes about, and the bags that it then carries.
struct Sum {
    terms: Vec<Term>,
    bags: u8,
}

/// So many of something, the points for each, and the word for it.
struct Term(u8, i64, &'static str);

impl Term {
    fn points(&self) -> i64 {
        i64::from(self.0) * self.1
    }

    /// `+ 2×10 won`
    fn in_words(&self) -> String {
        let Self(number, each, word) = *self;
        let sign = if each < 0 { '-' } else { '+' };
        match (number, each.abs()) {
            (1, _) | (_, 1) => format!("{sign} {} {word}", self.points().abs()),
            (number, each) => format!("{sign} {number}×{each} {word}"),
        }
    }
}

/// Everyone's bids so far, and their tricks.
fn sums(RoundAt { round, .. }: RoundAt<'_>) -> (i64, i64) {
    let bids = round.entries.iter().filter_map(|entry| entry.bid);
    let tricks = round.entries.iter().filter_map(|entry| entry.won);
    (
        bids.map(|bid| i64::from(bid.wins())).sum(),
        tricks.map(i64::from).sum(),
    )
}

fn has_hook(setup: &Setup) -> bool {
    setup.own_rules().is_some_and(|rules| rules.hook)
}

impl Tricks {
    fn cards(&self, at: RoundAt<'_>) -> i64 {
        self.cards_in(at.setup, at.number).into()
    }
}

impl Rule for Tricks {
    fn form(&self) -> &'static Form {
        self.form
    }

    fn cards_in(&self, setup: &Setup, number: usize) -> u8 {
        let hands = setup.own_rules().and_then(|rules| rules.hands.as_ref());
        hands.map_or(WHOLE_DEAL, |hands| hands.cards_in(number))
    }

    fn read(
        &self,
        words: &[String],
        entering: Entering,
        setup: &Setup,
        order: &[SeatId],
    ) -> Result<Vec<Entry>> {
        notation::read(words, entering, setup, order)
    }

    fn validate(&self, at: RoundAt<'_>) -> Result<()> {
        let cards = self.cards_in(at.setup, at.number);
        let (held, advice) = (count(cards, "card"), format!("Give 0 to {cards}."));
        for entry in &at.round.entries {
            let name = at.setup.name(entry.seat);
            match (entry.bid, entry.won) {
                (None, Some(_)) => refuse!(
                    "{name} has tricks but no bid",
                    "Give the bids first, or each with its tricks, as in 2=3."
                ),
                (Some(bid), _)
                    if bid.cards().is_some() || (bid.is_blind() && !self.form.has_nil) =>
                {
                    refuse!("{name} cannot bid {bid} in this game", advice)
                }
                (Some(bid), _) if bid.wins() > cards => {
                    refuse!("{name} cannot bid {bid} with {held}", advice)
                }
                (_, Some(won)) if won > cards => {
                    refuse!("{name} cannot win {won} tricks with {held}", advice)
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn doubts(&self, at: RoundAt<'_>) -> Warnings {
        let ((bids, tricks), cards, number) = (sums(at), self.cards(at), at.number);
        let mut doubts = Warnings::new();
        if has_hook(at.setup) && at.round.has_all_bids() && bids == cards {
            let text =
                format!("the dealer may not make the bids of round {number} add up to {cards}");
            doubts.push(Warning::doubtful(text));
        }
        if at.round.is_scored() && tricks != cards {
            let text = format!("the tricks of round {number} add up to {tricks}, and not {cards}");
            doubts.push(Warning::doubtful(text));
        }
        for side in at.setup.sides() {
            let own = Vec::from_iter(
                at.round
                    .side(at.setup, side.id)
                    .iter()
                    .filter_map(|entry| entry.bid),
            );
            let contract: i64 = own.iter().map(|bid| i64::from(bid.wins())).sum();
            if contract > cards || own.iter().any(|bid| bid.wins() >= LEAST_UNLIKELY_BID) {
                let name = at.setup.side_name(side.id);
                doubts.push(Warning::unlikely(format!(
                    "that is a bid of {contract} for {name}"
                )));
            }
        }
        doubts
    }

    fn score(&self, setup: &Setup, side: &[Entry], bags: u8) -> i64 {
        let sum = (self.formula)(setup, side, bags);
        sum.terms.iter().map(Term::points).sum()
    }

    fn bags_after(&self, setup: &Setup, side: &[Entry], bags: u8) -> u8 {
        (self.formula)(setup, side, bags).bags
    }

    /// `20 exact + 2×10 won = 40`
    fn arithmetic(&self, setup: &Setup, side: &[Entry], bags: u8) -> Option<String> {
        if !side.iter().all(Entry::is_complete) {
            return None;
        }
        let mut terms = (self.formula)(setup, side, bags).terms;
        terms.retain(|term| term.points() != 0);
        if terms.is_empty() {
            return Some("scores 0".to_owned());
        }
        let sum = join(terms.iter().map(Term::in_words), " ");
        let score = self.score(setup, side, bags);
        let (sign, sum) = sum.split_at(2);
        Some(format!("{}{sum} = {score}", sign.trim_matches(['+', ' '])))
    }

    fn remainder(&self, at: RoundAt<'_>) -> Option<i64> {
        let left = self.cards(at) - sums(at).1;
        (at.round.has_all_bids() && left >= 0).then_some(left)
    }

    fn notes(&self, at: RoundAt<'_>, dealer: Option<SeatId>) -> Vec<String> {
        let (bids, cards) = (sums(at).0, self.cards(at));
        if at.round.is_scored() {
            return Vec::new();
        }
        let mut notes = vec![count(cards, "card")];
        if at.round.has_bids() {
            notes.push(format!("{bids} bid"));
        }
        if let [last] = at.round.seats_lacking(|entry| entry.bid.is_none())[..]
            && has_hook(at.setup)
            && dealer == Some(last)
            && bids <= cards
        {
            notes.push(format!(
                "{} may not bid {}",
                at.setup.name(last),
                cards - bids
            ));
        }
        notes
    }
}
