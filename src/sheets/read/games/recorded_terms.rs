//! Some entries can be read only under terms that a sheet may leave out: a bid made on the
//! eleventh card, or an Ace. Where the same players have a game on record that day, as when
//! the sheet corrects it, its terms hold. Otherwise the user must give them.

use super::Context;
use crate::error::{Error, Result};
use crate::question::Question;
use crate::rules::superior::{Cards, Suit};
use crate::rules::{Seat, Setup};
use crate::sheets::read::Field;
use crate::sheets::read::draft::{Draft, Entry, Played};
use crate::sheets::read::findings::{Problem, at};
use crate::words::Keyword;

/// Takes the terms that `setup` lacks from the record, and reports what that does not mend.
/// Returns whether the game can be played out.
pub fn complete(setup: &mut Setup, draft: &mut Draft, context: &mut Context<'_>) -> Result<bool> {
    let mut problems = std::mem::take(&mut draft.above_deal);
    if problems.is_empty() && unscored_aces(setup, draft).is_empty() {
        return Ok(true);
    }
    let (_, that_day) = match &mut context.last_day {
        Some(last) if last.0 == setup.date => last,
        other => other.insert((setup.date, (context.recorded)(setup.date)?)),
    };
    let has_same_players = |recorded: &&Setup| {
        let is_there = |seat: &Seat| recorded.seat_named(seat.name.as_str()).is_some();
        recorded.title() == setup.title() && setup.seats.iter().all(is_there)
    };
    if let Some(recorded) = that_day.iter().rfind(has_same_players) {
        let is_stated = context.options.deal.is_some() || draft.cell(Field::Deal).is_some();
        let fits = |own: &Entry| match own.played {
            Played::Bid(bid, won) => bid.wins().max(bid.cards()).max(won) <= recorded.deal,
            _ => true,
        };
        if !problems.is_empty() && !is_stated && draft.entries.iter().all(fits) {
            setup.deal = recorded.deal;
            problems.clear();
        }
        for seat in &mut setup.seats {
            let same = recorded.seat_named(seat.name.as_str());
            seat.specialty = seat.specialty.or(same.and_then(|same| same.specialty));
        }
    }
    problems.extend(unscored_aces(setup, draft));
    let is_mended = problems.is_empty();
    for problem in problems {
        context.findings.report(draft.line, problem);
    }
    Ok(is_mended)
}

/// A problem for each Ace of a player who has no specialty.
fn unscored_aces(setup: &Setup, draft: &Draft) -> Vec<Problem> {
    let has_ace = |cards: &Cards| cards.iter().any(|card| card.is_ace());
    let mut problems = Vec::new();
    for entry @ Entry { player, .. } in &draft.entries {
        let lacks_specialty = |seat: &Seat| seat.name == *player && seat.specialty.is_none();
        if let Played::Pile(pile) = &entry.played
            && (has_ace(&pile.0) || pile.1.as_ref().is_some_and(has_ace))
            && setup.seats.iter().any(lacks_specialty)
        {
            let mut question = Question::plain(format!("What is {player}'s specialty?"));
            for suit in Suit::ALL {
                let flags = ["--specialty", &format!("{player}:{suit}")];
                question = question.answer(&flags, format!("it is {suit}"));
            }
            let cause = format!("{player} has an Ace but no specialty to score it by");
            problems.push(at(entry.line, Error::refused(cause, question)));
        }
    }
    problems
}
