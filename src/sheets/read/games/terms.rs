//! Some entries can be scored only under terms that a sheet may leave out: a bid made on the
//! eleventh card, or an Ace. Where the same players have a game on record that day, as when
//! the sheet corrects it, its terms hold. Otherwise the user must give them.

use super::Context;
use crate::error::{Result, refuse};
use crate::question::Question;
use crate::rules::superior::{Cards, Suit};
use crate::rules::{Seat, Setup};
use crate::sheets::read::Field;
use crate::sheets::read::gather::{Draft, Entry, Played};
use crate::words::Keyword;

impl Context<'_> {
    pub(super) fn complete_terms(&self, setup: &mut Setup, draft: &Draft<'_>) -> Result<()> {
        let check = |setup: &Setup| {
            let check = |it: &Entry<'_>| require_terms(setup, it).map_err(|e| it.cells.locate(e));
            draft.entries.iter().try_for_each(check)
        };
        if check(setup).is_ok() {
            return Ok(());
        }
        let has_same_players = |recorded: &Setup| {
            let is_there = |seat: &Seat| recorded.seat_named(seat.name.as_str()).is_some();
            recorded.title() == setup.title() && setup.seats.iter().all(is_there)
        };
        let mut that_day = (self.recorded)(setup.date)?.into_iter();
        if let Some(recorded) = that_day.rfind(has_same_players) {
            if self.options.deal.is_none() && !draft.start.is_filled(Field::Deal) {
                setup.deal = recorded.deal;
            }
            for seat in &mut setup.seats {
                let same = recorded.seat_named(seat.name.as_str());
                seat.specialty = seat.specialty.or(same.and_then(|same| same.specialty));
            }
        }
        check(setup)
    }
}

fn require_terms(setup: &Setup, Entry { player, played, .. }: &Entry<'_>) -> Result<()> {
    let deal = setup.deal;
    let has_ace = |cards: &Cards| cards.iter().any(|card| card.is_ace());
    let needs_suit = |pile: &(Cards, Option<Cards>)| pile.1.iter().chain([&pile.0]).any(has_ace);
    let lacks_suit = |seat: &Seat| seat.name == *player && seat.specialty.is_none();
    match played {
        Played::Bid(bid, won) if bid.wins().max(bid.cards()).max(*won) > deal => {
            let advice = "Correct the cell, or add --deal N if more cards were dealt.";
            refuse!("{player}'s {bid}={won} is above the deal of {deal}", advice)
        }
        Played::Pile(pile) if needs_suit(pile) && setup.seats.iter().any(lacks_suit) => {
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
