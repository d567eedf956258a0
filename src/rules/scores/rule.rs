//! The rule of a round whose scores are simply given.

use super::notation;
use crate::error::Result;
use crate::hint::{Warning, Warnings};
use crate::rules::{
    Accuracy, Entering, Entry, Form, Kind, Preset, RoundAt, Rule, SeatId, Setup, limits,
};
use crate::words::series;

pub struct Plain;

/// Of the scores so far, with each side counted once.
fn sum(RoundAt { setup, round, .. }: RoundAt<'_>) -> i64 {
    let scores = setup.sides().filter_map(|side| round.entry(side.id)?.score);
    scores.sum()
}

impl Rule for Plain {
    fn form(&self) -> &'static Form {
        &Form::PLAIN
    }

    fn read(
        &self,
        words: &[String],
        _: Entering,
        setup: &Setup,
        order: &[SeatId],
    ) -> Result<Vec<Entry>> {
        let given = notation::read(words, setup, order)?;
        Ok(given.into_iter().map(Entry::from).collect())
    }

    fn validate(&self, RoundAt { setup, round, .. }: RoundAt<'_>) -> Result<()> {
        if round.has_bids() {
            return setup.refuse_as_other_than(Kind::Blocks);
        }
        let mut scores = round.entries.iter().filter_map(|entry| entry.score);
        scores.try_for_each(|score| limits::SCORE.check(score))?;
        setup.require_shared("scores", |seat| round.entry(seat.id).map(|it| it.score))
    }

    /// A sum that is no hand's total, and each Blocks score that no bid could give.
    fn doubts(&self, at: RoundAt<'_>) -> Warnings {
        let (RoundAt { setup, round, .. }, sum, mut doubts) = (at, sum(at), Warnings::new());
        if let Some(totals) = setup.hand_totals()
            && round.is_scored()
            && !totals.each().contains(&sum)
        {
            let expected = series(totals.each(), "or");
            let text = format!("the scores add up to {sum}, and not {expected}");
            doubts.push(Warning::doubtful(text));
        }
        let scorers = setup.sides().filter_map(|side| round.entry(side.id)?.score);
        if setup.has_one_scorer() && scorers.filter(|&score| score != 0).count() > 1 {
            doubts.push(Warning::doubtful(
                "only one side scores in a round of this game",
            ));
        }
        for entry in &round.entries {
            if let (Some(most), Some(score)) = (Preset::of(&setup.rules).top_score, entry.score)
                && !(0..=most).contains(&score)
                && setup.first_of_side(entry.seat) == entry.seat
            {
                let text = format!("a hand scores 0 to {most}, and not {score}");
                doubts.push(Warning::doubtful(text));
            }
            if let (Kind::Blocks, Some(score)) = (setup.kind(), entry.score)
                && !Accuracy::could_score(score, setup.deal)
            {
                let name = setup.name(entry.seat);
                let text = format!("no bid gives a score of {score}, which {name} has");
                doubts.push(Warning::unlikely(text));
            }
        }
        doubts
    }

    fn check_sum(&self, at: RoundAt<'_>) -> Option<String> {
        at.setup.hand_totals().map(|_| format!("={}", sum(at)))
    }

    fn remainder(&self, at: RoundAt<'_>) -> Option<i64> {
        at.setup.hand_totals()?.remainder(sum(at))
    }
}
