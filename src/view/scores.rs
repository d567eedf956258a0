//! Plain scores in words: who is still to give one, and who deals.

use super::players::{list_each, names};
use super::{Page, Sentence};
use crate::rules::{OpenRound, Setup};

pub fn first_step() -> Sentence {
    let next = Sentence::from("Next: ").command("score");
    next.words(", with the round's scores.")
}

pub fn state(page: &mut Page, setup: &Setup, round: &OpenRound) {
    if let Some(so_far) = list_each(setup, round, |part| part.cell.score(setup, part.seat)) {
        page.tip(format!("Scores so far: {so_far}."));
        page.tip(format!("Waiting for {}.", names(setup, round.awaited())));
        if let Some(remainder) = round.remainder {
            page.tip(format!("{remainder} would make up the hand."));
        }
    } else if let Some(dealer) = round.dealer {
        let name = setup.name(dealer.seat);
        page.say(format!("{name} deals round {}.", round.number));
    }
}
