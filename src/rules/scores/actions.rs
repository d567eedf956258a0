//! Entering and correcting plain scores, in every kind of game.

use super::Given;
use crate::error::{Result, refuse};
use crate::hint::Warnings;
use crate::rules::dealt::{self, actions::Dealers};
use crate::rules::{Entry, Game, Kind, SeatId, Setup, superior};
use crate::words::series;

fn entries(scores: &[Given]) -> Vec<Entry> {
    scores.iter().map(|&given| given.into()).collect()
}

/// Takes some players' scores, and scores the round if they were the last.
pub fn enter(game: &mut Game, scores: &[Given], opener: Option<SeatId>) -> Result<()> {
    match game.kind() {
        Kind::Superior => superior::actions::give_scores(game, scores, opener),
        _ => dealt::actions::enter(game, &entries(scores), opener),
    }
}

/// Empties some cells of the round under way, and gives these scores `instead`.
pub fn move_scores(game: &mut Game, emptied: &[SeatId], instead: &[Given]) -> Result<()> {
    let replaced = instead.iter().map(|given| given.seat);
    for seat in emptied.iter().copied().chain(replaced) {
        if emptied.contains(&seat) || game.cell(game.round_number(), seat).has_entry() {
            game.clear_cell(seat)?;
        }
    }
    if instead.is_empty() {
        return Ok(());
    }
    enter(game, instead, None)
}

/// Changes the `scores` and the `opener` of the round at `index`, and nothing else.
pub fn edit(
    game: &mut Game,
    index: usize,
    scores: &[Given],
    opener: Option<SeatId>,
) -> Result<Warnings> {
    let dealers = Dealers { opener, last: None };
    match game.kind() {
        Kind::Superior => superior::corrections::edit_scores(game, index, scores, opener),
        _ => dealt::corrections::edit(game, index, &entries(scores), dealers),
    }
}

/// Inserts a forgotten round before the one at `index`.
pub fn insert(
    game: &mut Game,
    index: usize,
    scores: &[Given],
    opener: Option<SeatId>,
) -> Result<Warnings> {
    let setup = &game.setup;
    let named: Vec<SeatId> = scores.iter().map(|given| given.seat).collect();
    let seats = game.seats_before(index, &named);
    let mut missing = setup.one_a_side(seats.clone());
    missing.retain(|seat| !named.contains(seat));
    if !missing.is_empty() {
        let missing = series(missing.iter().map(|&seat| setup.side_name(seat)), "and");
        let advice = "Give one for everyone. Missing is never zero.";
        refuse!("there is no score for {missing}", advice);
    }
    game.rounds.insert(index, game.blank_round(seats)?);
    edit(game, index, scores, opener)
}

/// Those `given`, and `rest` for each other side among those `awaited`.
pub fn with_rest(
    setup: &Setup,
    mut given: Vec<Given>,
    awaited: Vec<SeatId>,
    rest: i64,
) -> Vec<Given> {
    for seat in setup.one_a_side(awaited) {
        if given.iter().all(|own| own.seat != seat) {
            given.push(Given { seat, score: rest });
        }
    }
    given
}
