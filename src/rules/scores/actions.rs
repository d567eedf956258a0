//! Entering and correcting plain scores, in every kind of game.

use super::{Entry, Given, Round};
use crate::error::{Error, Result, refuse};
use crate::hint::{Warning, Warnings};
use crate::rules::{self, Game, Kind, Opener, SeatId, Setup, hints, superior};
use crate::words::series;

/// Takes some players' scores, and scores the round if they were the last.
pub fn enter(game: &mut Game, scores: &[Given], opener: Option<SeatId>) -> Result<()> {
    if game.kind() == Kind::Superior {
        return superior::actions::give_scores(game, scores, opener);
    }
    game.require_playing()?;
    let mut round = current(game)?;
    let setup = &game.setup;
    round.opener = opener.map(Opener::known).or(round.opener);
    for given in scores {
        let entry = round.entry_mut(setup, given.seat)?;
        require_first_score(setup, *given, entry.score)?;
        round.give(setup, given.seat, Some(given.score))?;
    }
    round.validate(setup)?;
    game.put_latest(rules::Round::Scores(round));
    Ok(())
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

/// A score may be repeated, but not contradicted.
pub fn require_first_score(setup: &Setup, given: Given, earlier: Option<i64>) -> Result<()> {
    let Some(earlier) = earlier.filter(|&earlier| earlier != given.score) else {
        return Ok(());
    };
    let correction =
        hints::correct_cell(setup.name(given.seat), format!("--score {}", given.score));
    let name = setup.side_name(given.seat);
    refuse!(
        "{name} already has a score of {earlier} in this round",
        correction
    )
}

/// The round under way as plain scores, or the blank one that would start now.
fn current(game: &Game) -> Result<Round> {
    match game.open_round() {
        Some(rules::Round::Scores(round)) => Ok(round.clone()),
        Some(round) if !round.is_blank() => {
            Err(all_or_none("this round already has bids").or_hint(hints::start_round_again()))
        }
        Some(rules::Round::Blocks(round)) => Ok(Round {
            opener: round.opener,
            ..Round::new(round.seats())
        }),
        _ => Ok(Round::new(game.seats_now())),
    }
}

/// The refusal of a Blocks round that would mix bids and plain scores.
pub fn all_or_none(cause: &str) -> Error {
    Error::refused(
        format!("{cause}, and a round is all bids or all scores"),
        "Give every player's entry the same way.",
    )
}

/// Changes the `scores` and the `opener` of the round at `index`, and nothing else.
pub fn edit(
    game: &mut Game,
    index: usize,
    scores: &[Given],
    opener: Option<SeatId>,
) -> Result<Warnings> {
    let is_scored = game.rounds.get(index).is_some_and(rules::Round::is_scored);
    let setup = &game.setup;
    let round = match game.rounds.get_mut(index) {
        Some(rules::Round::Scores(round)) => round,
        Some(rules::Round::Superior(_)) => {
            return superior::corrections::edit_scores(game, index, scores, opener);
        }
        _ => {
            let number = index + 1;
            refuse!(
                "round {number} has bids, and a round is all bids or all scores",
                "Correct the bid or the wins. Or delete the round, and give everyone's score \
                 in its place."
            )
        }
    };
    let mut warnings = Warnings::new();
    for &Given { seat, score } in scores {
        if is_scored && round.entry(seat).is_none() {
            round.entries.push(Entry { seat, score: None });
            round
                .entries
                .sort_by_key(|entry| setup.position(entry.seat));
            warnings.push(added_to_round(setup, seat, index + 1));
        }
        round.give(setup, seat, Some(score))?;
    }
    round.opener = opener.map(Opener::known).or(round.opener);
    round.validate(setup)?;
    Ok(warnings)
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
    let is_missing = |seat: &&SeatId| !named.contains(seat);
    let missing = series(
        setup
            .one_a_side(seats.clone())
            .iter()
            .filter(is_missing)
            .map(|&seat| setup.side_name(seat)),
        "and",
    );
    if !missing.is_empty() {
        refuse!(
            "there is no score for {missing}",
            "Give one for everyone. Missing is never zero."
        );
    }
    let blank = match game.kind() {
        Kind::Superior => rules::Round::Superior(superior::Bout::new(setup)?),
        Kind::Blocks | Kind::Other => rules::Round::Scores(Round::new(seats)),
    };
    game.rounds.insert(index, blank);
    edit(game, index, scores, opener)
}

/// Points for a round that someone missed are likelier meant for another round.
pub fn added_to_round(setup: &Setup, seat: SeatId, number: usize) -> Warning {
    let name = setup.name(seat);
    Warning::unlikely(format!(
        "{name} was not in round {number}, and is added to it"
    ))
}

/// A warning where the details that replace a given score come to another one.
pub fn replaced(setup: &Setup, seat: SeatId, given: Option<i64>, score: i64) -> Option<Warning> {
    let given = given.filter(|&given| given != score)?;
    let name = setup.name(seat);
    Some(Warning::new(format!(
        "{name}'s score was given as {given}, and is now {score}"
    )))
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
