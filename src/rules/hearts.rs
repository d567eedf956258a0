//! Hearts: plain scores, but for the moon and the passing of cards.

use super::scores::Plain;
use super::{Entering, Entry, Form, RoundAt, Rule, SeatId, Setup};
use crate::error::Result;
use crate::hint::{Hint, Warning, Warnings};
use crate::words::argument;

pub const HAND: i64 = 26;

const FORM: Form = Form {
    sweep: Some(("moon", HAND)),
    ..Form::PLAIN
};

pub struct Hearts;

/// The one player who has `own`, where everyone else has `others`.
fn alone_with(RoundAt { round, .. }: RoundAt<'_>, own: i64, others: i64) -> Option<SeatId> {
    match round.seats_lacking(|entry| entry.score != Some(others))[..] {
        [only] if round.entry(only)?.score == Some(own) => Some(only),
        _ => None,
    }
}

impl Rule for Hearts {
    fn form(&self) -> &'static Form {
        &FORM
    }

    fn read(
        &self,
        words: &[String],
        entering: Entering,
        setup: &Setup,
        order: &[SeatId],
    ) -> Result<Vec<Entry>> {
        Plain.read(words, entering, setup, order)
    }

    fn validate(&self, at: RoundAt<'_>) -> Result<()> {
        Plain.validate(at)
    }

    fn doubts(&self, at: RoundAt<'_>) -> Warnings {
        if alone_with(at, 0, HAND).is_some() {
            return Warnings::new();
        }
        let (Some(shooter), Some(_)) = (alone_with(at, HAND, 0), at.setup.hand_totals()) else {
            return Plain.doubts(at);
        };
        let name = at.setup.name(shooter);
        let text =
            format!("{name} took all {HAND}, which shoots the moon and gives them to the others");
        // No command, since the round may be a new one or a correction.
        let hint = Hint::from(format!("To score it so, enter: {} moon", argument(name)));
        vec![Warning::doubtful(text).with_hint(hint)]
    }

    fn check_sum(&self, at: RoundAt<'_>) -> Option<String> {
        Plain.check_sum(at)
    }

    fn remainder(&self, at: RoundAt<'_>) -> Option<i64> {
        Plain.remainder(at).filter(|&left| left >= 0)
    }

    /// Only an even table has a seat across.
    fn notes(&self, at: RoundAt<'_>, _dealer: Option<SeatId>) -> Vec<String> {
        if at.round.is_scored() {
            let shot = |seat: SeatId| format!("{} shot the moon", at.setup.name(seat));
            return Vec::from_iter(alone_with(at, 0, HAND).map(shot));
        }
        let ways: &[&str] = match at.round.entries.len() % 2 {
            0 => &["pass left", "pass right", "pass across", "no passing"],
            _ => &["pass left", "pass right", "no passing"],
        };
        vec![ways[(at.number - 1) % ways.len()].to_owned()]
    }
}
