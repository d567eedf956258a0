//! Some entries can be read only under terms that a sheet may leave out: a bid made on the
//! eleventh card, or an Ace. Where the same players have a game on record that day, as when
//! the sheet corrects it, its terms hold. Otherwise the user must give them.

use super::Context;
use super::draft::Draft;
use super::rounds::pile_of;
use crate::error::{Error, Result};
use crate::question::Question;
use crate::rules::superior::Suit;
use crate::rules::{Seat, Setup};
use crate::sheets::read::problems::{AtLine, at};
use crate::sheets::read::stream::{Entry, Played};
use crate::words::Keyword;

/// Takes the terms that `setup` lacks from the record, and returns what that does not mend.
pub fn complete(
    setup: &mut Setup,
    draft: &mut Draft,
    context: &mut Context<'_>,
) -> Result<Vec<AtLine>> {
    let mut problems = std::mem::take(&mut draft.above_usual_deal);
    if problems.is_empty() && unscored_aces(setup, draft).is_empty() {
        return Ok(problems);
    }
    let has_same_players = |recorded: &&Setup| {
        let is_there = |seat: &Seat| recorded.seat_named(seat.name.as_str()).is_some();
        recorded.title() == setup.title() && setup.seats.iter().all(is_there)
    };
    let recorded = context.recorded_on(setup.date)?;
    if let Some(recorded) = recorded.iter().rfind(has_same_players) {
        if !problems.is_empty() && most_cards_named(draft) <= recorded.deal {
            setup.deal = recorded.deal;
            problems.clear();
        }
        for seat in &mut setup.seats {
            let same = recorded.seat_named(seat.name.as_str());
            seat.specialty = seat.specialty.or(same.and_then(|same| same.specialty));
        }
    }
    problems.extend(unscored_aces(setup, draft));
    Ok(problems)
}

fn most_cards_named(draft: &Draft) -> u8 {
    let most_in = |entry: &Entry| match entry.played {
        Played::Bid { bid, won } => bid.wins().max(bid.cards()).max(won),
        _ => 0,
    };
    let entries = draft.entries.iter();
    entries.map(|own| most_in(&own.entry)).max().unwrap_or(0)
}

/// A problem for each player who has an Ace and no specialty.
fn unscored_aces(setup: &Setup, draft: &Draft) -> Vec<AtLine> {
    let has_ace = |entry: &&Entry| {
        pile_of(entry).is_some_and(|pile| {
            let hand = pile.hand.iter().flat_map(|hand| hand.iter());
            pile.cards.iter().chain(hand).any(|card| card.is_ace())
        })
    };
    let mut problems = Vec::new();
    for entry in draft.entries.iter().map(|own| &own.entry).filter(has_ace) {
        let name = &entry.player;
        if setup
            .seats
            .iter()
            .any(|it| it.name == *name && it.specialty.is_none())
        {
            problems.push(at(entry.line)(Error::refused(
                format!("{name} has an Ace but no specialty to score it by"),
                Suit::ALL.iter().fold(
                    Question::plain(format!("What is {name}'s specialty?")),
                    |question, suit| {
                        question.answer(
                            &["--specialty", &format!("{name}:{suit}")],
                            format!("it is {suit}"),
                        )
                    },
                ),
            )));
        }
    }
    problems
}
