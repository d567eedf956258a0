//! Putting a bout, or a specialty, right after the fact.

use super::{Bout, Cards, Rules, Suit, actions};
use crate::error::{Result, refuse};
use crate::rules::{Game, Round, SeatId, Setup, Warnings};

/// New cards for one player. What is `None` stays as it was.
pub struct Recount {
    pub seat: SeatId,
    pub pile: Option<Cards>,
    pub hand: Option<Cards>,
}

pub fn edit(game: &mut Game, index: usize, recount: Option<Recount>, first: Option<SeatId>) -> Result<Warnings> {
    let setup = &game.setup;
    let Some(Round::Superior(bout)) = game.rounds.get_mut(index) else {
        refuse!("that is not a bout", "`scorepad show` lists the bouts.");
    };
    if let Some(Recount { seat, pile, hand }) = recount {
        let side = bout.side_mut(seat);
        side.pile = pile.or(side.pile.take());
        side.hand = hand.or(side.hand.take());
    }
    bout.first = first.or(bout.first);
    let mut warnings = reconcile(setup, bout, index);
    actions::settle(setup, bout)?;
    bout.validate(setup)?;
    warnings.extend(bout.warnings(setup));
    Ok(warnings)
}

/// A specialty decides what a drawn Ace is worth, so refereed bouts may no longer hold.
pub fn set_specialty(game: &mut Game, seat: SeatId, suit: Suit) -> Result<Warnings> {
    Rules::of(&game.setup)?;
    game.setup.update_seat(seat, |seat| seat.specialty = Some(suit));
    let mut warnings = Vec::new();
    for (index, round) in game.rounds.iter_mut().enumerate() {
        if let Round::Superior(bout) = round {
            warnings.extend(reconcile(&game.setup, bout, index));
        }
    }
    Ok(warnings)
}

/// Drops the opening and turns if the corrected bout contradicts them.
fn reconcile(setup: &Setup, bout: &mut Bout, index: usize) -> Warnings {
    if bout.agrees_with_turns(setup).is_ok() {
        return Vec::new();
    }
    bout.opening = None;
    bout.turns.clear();
    vec![format!("that contradicts bout {}'s refereed turns, so they are dropped", index + 1)]
}
