//! Entering and correcting plain scores, in every kind of game.

use super::Given;
use crate::error::{Result, refuse};
use crate::hint::Warnings;
use crate::rules::dealt::{self, actions::Dealers};
use crate::rules::{Entry, Game, Kind, SeatId, Setup, superior};
use crate::words::series;

/// Where one side alone scores, a single score leaves nothing for the `others`.
fn completed(setup: &Setup, scores: &[Given], others: Vec<SeatId>) -> Vec<Given> {
    match scores {
        [only] if only.score != 0 && setup.has_one_scorer() => {
            with_rest(setup, vec![*only], others, 0)
        }
        _ => scores.to_vec(),
    }
}

fn entries(setup: &Setup, scores: &[Given], others: Vec<SeatId>) -> Vec<Entry> {
    completed(setup, scores, others)
        .into_iter()
        .map(Entry::from)
        .collect()
}

/// Takes some players' scores, and scores the round if they were the last.
pub fn enter(game: &mut Game, scores: &[Given], opener: Option<SeatId>) -> Result<()> {
    match game.kind() {
        Kind::Superior => superior::actions::give_scores(game, scores, opener),
        _ => {
            let awaited =
                dealt::actions::current(game).seats_lacking(|entry| entry.score.is_none());
            dealt::actions::enter(game, &entries(&game.setup, scores, awaited), opener)
        }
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
        _ => {
            let lines = entries(&game.setup, scores, game.rounds[index].seats());
            dealt::corrections::edit(game, index, &lines, dealers)
        }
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
    let given = completed(setup, scores, seats.clone());
    let mut missing = setup.one_a_side(seats.clone());
    missing.retain(|&seat| given.iter().all(|own| own.seat != seat));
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
