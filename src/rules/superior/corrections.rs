//! Putting a bout, or a specialty, right after the fact.

use super::{Bout, Cards, Pile, Referee, Rules, Side, Suit, actions};
use crate::error::{Result, refuse};
use crate::hint::{Hint, Warning};
use crate::rules::scores::Given;
use crate::rules::{Game, Round, SeatId, Setup, Warnings, hints};
use crate::words::series;

pub fn edit(
    game: &mut Game,
    index: usize,
    new: Option<Pile>,
    first: Option<SeatId>,
) -> Result<Warnings> {
    let setup = &game.setup;
    let Some(Round::Bout(bout)) = game.rounds.get_mut(index) else {
        refuse!("that is not a bout", Hint::ShowGame);
    };
    let logged = Logged::of(setup, bout)?;
    let mut warnings = Vec::new();
    if let Some(Pile {
        seat,
        cards: pile,
        hand,
    }) = new
    {
        let name = setup.name(seat);
        let side = bout.side_mut(seat);
        if pile.is_none() && side.pile.is_none() && !logged.is_over {
            refuse!(
                "{name} has no pile yet for a hand to go with",
                hints::give_pile_and_hand(name)
            );
        }
        warnings.extend(side.take_cards(setup, pile, hand));
    }
    bout.first = first.or(bout.first);
    warnings.extend(reconcile(setup, bout, index, logged)?);
    actions::settle(setup, bout)?;
    bout.validate(setup)?;
    Ok(warnings)
}

/// Puts scores in place of what the bout at `index` has for those players.
pub fn edit_scores(
    game: &mut Game,
    index: usize,
    given: &[Given],
    first: Option<SeatId>,
) -> Result<Warnings> {
    let mut warnings = Vec::new();
    if let Some(Round::Bout(bout)) = game.rounds.get_mut(index) {
        for each in given {
            let side = bout.side_mut(each.seat);
            if let Some(pile) = &side.pile {
                let name = game.setup.name(each.seat);
                warnings.push(Warning::new(format!(
                    "that score replaces {name}'s pile of {pile}"
                )));
            }
            *side = Side {
                given: Some(each.score),
                ..Side::new(each.seat)
            };
        }
    }
    warnings.extend(edit(game, index, None, first)?);
    Ok(warnings)
}

/// A specialty decides what a drawn Ace is worth, so refereed bouts may no longer hold.
pub fn set_specialty(game: &mut Game, seat: SeatId, suit: Suit) -> Result<Warnings> {
    Rules::of(&game.setup)?;
    let before = game.setup.clone();
    game.setup
        .update_seat(seat, |seat| seat.specialty = Some(suit));
    let mut warnings = Vec::new();
    for (index, round) in game.rounds.iter_mut().enumerate() {
        if let Round::Bout(bout) = round {
            let logged = Logged::of(&before, bout)?;
            warnings.extend(reconcile(&game.setup, bout, index, logged)?);
        }
    }
    Ok(warnings)
}

/// Reads the turns of a bout under way again by new terms, which may end it or prolong it.
/// Returns whether a hand that was given has been dropped.
pub(in crate::rules) fn adapt(setup: &Setup, bout: &mut Bout) -> Result<bool> {
    if bout.is_scored() || !bout.is_refereed() {
        return Ok(false);
    }
    let mut is_dropped = false;
    if !Referee::replay(setup, bout)?.is_over() {
        for side in bout.sides.iter_mut().filter(|side| side.pile.is_none()) {
            is_dropped |= side.hand.take().is_some();
        }
    }
    actions::settle(setup, bout)?;
    Ok(is_dropped)
}

/// What a bout's turns came to.
#[derive(PartialEq)]
struct Logged {
    piles: [Cards; 2],
    is_over: bool,
}

impl Logged {
    fn of(setup: &Setup, bout: &Bout) -> Result<Self> {
        let referee = Referee::replay(setup, bout)?;
        Ok(Self {
            piles: bout.seats().map(|seat| referee.pile(seat)),
            is_over: bout.is_refereed() && referee.is_over(),
        })
    }
}

/// Drops the opening and turns if the corrected bout contradicts them. What they had
/// `logged` becomes the piles if the bout was over, and is otherwise told.
fn reconcile(setup: &Setup, bout: &mut Bout, index: usize, logged: Logged) -> Result<Warnings> {
    let number = index + 1;
    let owned = bout.seats().into_iter().zip(&logged.piles);
    let piles = series(
        owned.map(|(seat, pile)| format!("{} {pile}", setup.name(seat))),
        "and",
    );
    if bout.agrees_with_turns(setup).is_ok() {
        if bout.is_scored() || Logged::of(setup, bout)? == logged {
            return Ok(Vec::new());
        }
        return Ok(vec![Warning::new(format!(
            "bout {number}'s turns now come out differently; the piles were {piles}"
        ))]);
    }
    bout.opening = None;
    bout.turns.clear();
    if logged.is_over {
        for (side, pile) in bout.sides.iter_mut().zip(logged.piles) {
            if !side.is_in() {
                side.pile = Some(pile);
            }
        }
    }
    let mut text = format!("that contradicts bout {number}'s refereed turns, so they are dropped");
    if !bout.is_scored() {
        text += &format!(". The piles so far were {piles}: give the whole of each at the end");
    }
    Ok(vec![Warning::new(text)])
}

/// Names who goes first in the bout under way, or the next one.
pub fn name_first(game: &mut Game, first: SeatId) -> Result<Warnings> {
    match game.open_round() {
        Some(_) => edit(game, game.rounds.len() - 1, None, Some(first)),
        None => actions::update(game, Some(first), |_, _| Ok(())).map(|()| Warnings::new()),
    }
}
