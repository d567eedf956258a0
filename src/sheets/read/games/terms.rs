//! Some entries can be scored only under terms that a sheet may leave out: a bid made on the
//! eleventh card, or an Ace. Where the same players have a game on record that day, as when
//! the sheet corrects it, its terms hold. Otherwise the user must give them.

use super::Context;
use crate::error::{Result, refuse};
use crate::question::Question;
use crate::rules::superior::{Cards, Suit};
use crate::rules::{Cell, Seat, Setup};
use crate::sheets::read::gather::{Draft, SheetEntry};
use crate::words::Keyword;

impl Context<'_> {
    pub(super) fn complete_terms(&self, setup: &mut Setup, draft: &Draft<'_>) -> Result<()> {
        let mut entries = draft.entries.iter();
        if entries.clone().all(|it| require_terms(setup, it).is_ok()) {
            return Ok(());
        }
        let has_same_players = |recorded: &Setup| {
            let is_there = |seat: &Seat| recorded.seat_named(seat.name.as_str()).is_some();
            recorded.title() == setup.title() && setup.seats.iter().all(is_there)
        };
        let mut that_day = (self.recorded)(setup.date)?.into_iter();
        if let Some(recorded) = that_day.rfind(has_same_players) {
            setup.deal = self.options.deal.unwrap_or(setup.deal.max(recorded.deal));
            for seat in &mut setup.seats {
                let same = recorded.seat_named(seat.name.as_str());
                seat.specialty = seat.specialty.or(same.and_then(|same| same.specialty));
            }
        }
        entries.try_for_each(|it| require_terms(setup, it).map_err(|error| it.cells.locate(error)))
    }
}

fn require_terms(setup: &Setup, SheetEntry { player, played, .. }: &SheetEntry<'_>) -> Result<()> {
    let deal = setup.deal;
    let lacks_suit = |seat: &Seat| seat.name == *player && seat.specialty.is_none();
    let needs_suit = |cards: &Cards| {
        cards.iter().any(|card| card.is_ace()) && setup.seats.iter().any(lacks_suit)
    };
    match played {
        _ if setup.cards_dealt().is_none() => Ok(()),
        Cell::Won(bid, won) if bid.cards().max(Some(bid.wins().max(*won))) > Some(deal) => {
            let advice = "Correct the cell, or add --deal N if more cards were dealt.";
            refuse!("{player}'s {bid}={won} is above the deal of {deal}", advice)
        }
        Cell::Pile { cards, hand } if hand.iter().chain([cards]).any(needs_suit) => {
            let mut question = Question::plain(format!("What is {player}'s specialty?"));
            for suit in Suit::ALL {
                let flags = ["--specialty", &format!("{player}:{suit}")];
                question = question.answer(&flags, suit.word());
            }
            refuse!("{player} has an Ace but no specialty", question)
        }
        _ => Ok(()),
    }
}
