//! Logging a bout as it is played: its opening, its turns and its score piles.

use super::{Bout, Card, Chain, Opening, Pile, Referee, Rules, Turn};
use crate::error::{Result, refuse};
use crate::hint::Hint;
use crate::rules::scores::{self, Given};
use crate::rules::{Game, Round, SeatId, Setup, Warnings, hints};
use crate::words::argument;

/// The bout under way, or the blank one that would start now.
pub fn current(game: &Game) -> Result<Bout> {
    match game.open_round() {
        Some(Round::Bout(bout)) => Ok(bout.clone()),
        _ => Ok(Bout {
            first: game.setup.opener,
            ..Bout::new(&game.setup)?
        }),
    }
}

/// Refuses a game that cannot take Superior play now.
pub fn require_ready(game: &Game) -> Result<()> {
    Rules::of(&game.setup)?;
    game.require_playing()
}

pub(super) fn update(
    game: &mut Game,
    first: Option<SeatId>,
    change: impl FnOnce(&Setup, &mut Bout) -> Result<()>,
) -> Result<()> {
    require_ready(game)?;
    let mut bout = current(game)?;
    let setup = &game.setup;
    if game.open_round().is_some()
        && let (Some(told), Some(known)) = (first, bout.first)
        && told != known
    {
        let told = setup.name(told);
        let known = setup.name(known);
        refuse!(
            "{known} is logged as going first in this bout, not {told}",
            Hint::command(
                format!("If {told} went first, correct that"),
                format!("edit open --first {}", argument(told))
            )
        );
    }
    bout.first = first.or(bout.first);
    change(setup, &mut bout)?;
    bout.validate(setup)?;
    // Who was named to start speaks for one bout, and must not pass on if that one is deleted.
    game.setup.opener = None;
    game.put_latest(Round::Bout(bout));
    Ok(())
}

/// Logs the opening cards, given in seat order.
pub fn open(game: &mut Game, cards: [Card; 2], basic: bool) -> Result<()> {
    update(game, None, |setup, bout| {
        if bout.is_refereed() || bout.has_final_pile() {
            refuse!(
                "this bout has already begun",
                "Finish it first.",
                Hint::Undo
            );
        }
        *bout = Bout::new(setup)?;
        let opening = Opening { basic, cards };
        bout.first = Some(opening.starter(setup, bout.seats())?);
        bout.opening = Some(opening);
        settle(setup, bout)
    })
}

pub fn turn(game: &mut Game, turn: Turn, first: Option<SeatId>) -> Result<()> {
    update_turns(game, first, |turns| {
        turns.push(turn);
        Ok(())
    })
}

/// Adds same-number bids to the turn that was logged last.
pub fn follow_on(game: &mut Game, bids: Chain) -> Result<()> {
    update_turns(game, None, |turns| {
        let Some(latest) = turns.last_mut() else {
            refuse!(
                "this bout has no bid yet to follow on from",
                "Give the turn without `then` in front."
            );
        };
        latest.bids.0.extend(bids.0);
        Ok(())
    })
}

fn update_turns(
    game: &mut Game,
    first: Option<SeatId>,
    change: impl FnOnce(&mut Vec<Turn>) -> Result<()>,
) -> Result<()> {
    update(game, first, |setup, bout| {
        if let Some(side) = bout.sides.iter().find(|side| side.is_in()) {
            let name = setup.name(side.seat);
            refuse!(
                "{name}'s final pile for this bout is already in",
                hints::give_pile(setup.name(bout.opponent(side.seat))),
                Hint::Undo
            );
        }
        change(&mut bout.turns)?;
        settle(setup, bout)
    })
}

/// Logs one player's score pile, the cards left in their hand, or both.
pub fn pile(game: &mut Game, new: Pile, first: Option<SeatId>) -> Result<Warnings> {
    let Pile {
        seat,
        cards: pile,
        hand,
    } = new;
    let number = game.round_number();
    let mut replaced = None;
    update(game, first, |setup, bout| {
        let played_out = bout.is_refereed() && Referee::replay(setup, bout)?.is_over();
        let name = setup.name(seat);
        let opponent = setup.name(bout.opponent(seat));
        let side = bout.side_mut(seat);
        let repeats_pile = pile.is_some() && side.pile.is_some();
        let repeats_hand = hand.is_some() && side.hand.is_some();
        if repeats_pile || repeats_hand {
            refuse!(
                "{name}'s pile for bout {number} is already in",
                hints::give_pile(opponent),
                hints::correct_cell(name, "CARDS")
            );
        }
        let is_pile_known = side.pile.is_some() || played_out;
        let is_hand_enough = hand.is_some() && is_pile_known;
        if pile.is_none() && !is_hand_enough {
            refuse!(
                "no cards are given for {name}'s pile",
                hints::give_pile(name)
            );
        }
        replaced = side.take_cards(setup, pile, hand);
        settle(setup, bout)
    })?;
    Ok(Vec::from_iter(replaced))
}

/// Logs scores in place of piles.
pub fn give_scores(game: &mut Game, given: &[Given], first: Option<SeatId>) -> Result<()> {
    let number = game.round_number();
    update(game, first, |setup, bout| {
        for &each in given {
            let side = bout.side_mut(each.seat);
            if side.pile.is_some() || side.hand.is_some() {
                let name = setup.name(each.seat);
                let correction = hints::correct_cell(name, format!("--score {}", each.score));
                refuse!(
                    "{name}'s cards for bout {number} are already in",
                    correction
                );
            }
            scores::require_first_score(setup, each.seat, each.score, side.given)?;
            side.given = Some(each.score);
        }
        settle(setup, bout)
    })
}

/// Scores a refereed bout once a hand is empty and any hand penalty can be worked out.
pub(super) fn settle(setup: &Setup, bout: &mut Bout) -> Result<()> {
    if !bout.is_refereed() {
        return Ok(());
    }
    let referee = Referee::replay(setup, bout)?;
    let hands_known = bout
        .sides
        .iter()
        .any(|side| side.hand.is_some() || side.given.is_some())
        && !bout.sides.iter().any(|side| referee.owes_hand(side));
    if referee.is_over() && (hands_known || !Rules::of(setup)?.hand_penalty) {
        for side in bout.sides.iter_mut().filter(|side| !side.is_in()) {
            side.pile = Some(referee.pile(side.seat));
        }
    }
    Ok(())
}
