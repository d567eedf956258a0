//! Calling a game finished, perhaps in mid-round.

use super::action::TypedScores;
use super::outcome::Done;
use super::who::seats;
use super::{Finish, record_play};
use crate::answers::{Answers, Offer};
use crate::error::Result;
use crate::hint::{Hint, Warnings, Weight};
use crate::question::Question;
use crate::rules::{Ending, Game};
use crate::words::{join, series};

pub fn finish(game: &mut Game, how: &Finish, answers: &Answers) -> Result<Done> {
    let mut finished = game.clone();
    let mut summary = "game finished".to_owned();
    let is_begun = game.open_round().is_some_and(|round| !round.is_blank());
    if how.rest.is_some() && is_begun {
        let rest = TypedScores {
            rest: how.rest,
            ..TypedScores::default()
        };
        let closed = record_play::plain_scores(&mut finished, &rest)?;
        summary = format!("{}; {summary}", closed.summary);
        finished.setup.ending = Some(Ending::Finished);
    } else if how.order.is_empty() {
        finished.end(Ending::Finished)?;
    }
    let mut warnings = Warnings::new();
    if !how.order.is_empty() {
        finished.finish_in_order(seats(&how.order, &game.setup)?)?;
        let setup = &finished.setup;
        let names = setup.order.iter().map(|&seat| setup.side_name(seat));
        summary += &format!(" in the order {}", join(names, ", "));
        warnings.extend(finished.overtaking());
    }
    match (finished.unscored_round(), offer_to_score(game)) {
        (Some(doubt), Some(offer)) if doubt.weight == Weight::Doubtful => {
            if answers.takes(offer, doubt, &mut warnings)? {
                let with_the_round = Finish {
                    rest: Some(0),
                    ..how.clone()
                };
                return finish(game, &with_the_round, answers);
            }
        }
        (Some(doubt), None) if doubt.weight == Weight::Doubtful => {
            let doubt = doubt.with_hint(Hint::command("To count it, score it first", "round"));
            let (question, yes) = ("Leave that round out?", "that round does not count");
            warnings.extend(answers.settle_by(question, yes, vec![doubt])?);
        }
        (remark, _) => warnings.extend(remark),
    }
    *game = finished;
    Ok(Done::new(summary, warnings))
}

/// `None` for a round of bids, which takes no plain score.
fn offer_to_score(game: &Game) -> Option<Offer> {
    let round = game.open_round().filter(|it| !it.has_bids())?;
    let mut awaited = game.setup.one_a_side(round.seats());
    awaited.retain(|&seat| !round.cell(seat).has_entry());
    let names = series(
        awaited.iter().map(|&seat| game.setup.side_name(seat)),
        "and",
    );
    let noun = game.kind().round_noun();
    let question = Question::new(format!("Count it, with 0 for {names}?"));
    Some(Offer {
        question: question.answer(&["--rest", "0"], format!("it counts, with 0 for {names}")),
        as_typed: format!("that {noun} does not count"),
    })
}
