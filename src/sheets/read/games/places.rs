//! The place that a sheet gives each side, however it says so.

use crate::error::Result;
use crate::question::doubt;
use crate::rules::{Seat, SeatId, Setup, Tally, ToldPlaces, name};
use crate::sheets::read::fields::mentions;
use crate::sheets::read::gather::Draft;
use crate::sheets::read::plan::LAST_PLACE;
use crate::sheets::read::{Field, Scores, Subject, cells};

/// By the sheet's totals, winner or places.
pub fn places(
    setup: &Setup,
    tally: &Tally,
    draft: &Draft<'_>,
    field: Field,
) -> Result<Option<ToldPlaces>> {
    let said = |seat: &Seat| draft.word_on(&seat.name, field);
    // A winner is named, or else marked beside each player.
    let is_name = |text: &&str| cells::won(text).is_none() || setup.seat_named(text).is_some();
    let named = setup.seats.iter().filter_map(said).find(is_name);
    let has_won = |seat: &Seat| match named {
        Some(names) => is_among(setup, seat, names),
        None => said(seat).and_then(cells::won) == Some(true),
    };
    if field == Field::Winner && !setup.seats.iter().any(has_won) {
        return match named
            .filter(|it| !mentions(it, "tie tied draw none nobody") && !cells::is_absent(it))
        {
            None => Ok(None),
            Some(names) => Err(doubt! {
                "the sheet's winner, {names:.40}, is none of the game's players", "What decides?",
                ["--winner-by", "scores"] => "the scores alone decide",
            }),
        };
    }
    let place = |id: SeatId| match field {
        Field::Total => Some(-setup.merit((cells::figure(said(setup.seat(id)?)?)? as i32).into())),
        Field::Winner => Some((!setup.members(id).any(has_won)).into()),
        _ => place_of(setup, setup.seat(id)?, draft),
    };
    Ok(ToldPlaces::of(setup, tally, place))
}

/// By a number, or by the column that has their name. Those whom such columns do not name come
/// after those that they do, and before a loser.
fn place_of(setup: &Setup, seat: &Seat, draft: &Draft<'_>) -> Option<i64> {
    let entry = draft.entries_of(&seat.name).next_back()?;
    if let (Some(Scores::Places), Some(place)) = (draft.scores, entry.figure()) {
        return Some(place);
    } else if let Some(text) = draft.word_on(&seat.name, Field::Place) {
        return cells::round_number(text).ok().map(i64::from);
    } else if let Subject::Place(place) = entry.cells.part.of {
        return Some(place.into());
    }
    let mut unnamed = None;
    for part in &draft.plan().placings {
        let names = part.names.last().map(|&at| entry.cells.row.cell(at));
        match (&part.of, names.unwrap_or_default()) {
            (&Subject::Place(place), names) if is_among(setup, seat, names) => {
                return Some(place.into());
            }
            (Subject::Place(_), names) if !names.is_empty() => unnamed = Some(LAST_PLACE - 1),
            _ => {}
        }
    }
    unnamed.map(i64::from)
}

/// Whether a cell names a seat, alone or with others.
fn is_among(setup: &Setup, seat: &Seat, text: &str) -> bool {
    let is_them = |name: &str| setup.find(name.trim()) == Ok(seat.id);
    let mut names = text.split([',', ';']).flat_map(name::partners_in);
    is_them(text) || names.any(is_them)
}
