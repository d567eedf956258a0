//! The place that a sheet gives each side, however it says so.

use crate::error::Result;
use crate::question::doubt;
use crate::rules::{Seat, SeatId, Setup, name};
use crate::sheets::read::fields::mentions;
use crate::sheets::read::gather::Draft;
use crate::sheets::read::plan::LAST_PLACE;
use crate::sheets::read::{Field, Scores, Subject, cells};

/// By the sheet's totals, winner or places, where lower is better. Empty unless each side has one.
pub fn places(setup: &Setup, draft: &Draft<'_>, field: Field) -> Result<Vec<(SeatId, i64)>> {
    let winners = match field {
        Field::Winner => winners(setup, draft)?,
        _ => Vec::new(),
    };
    let place = |seat: &Seat| match field {
        Field::Total => {
            let total = cells::figure(draft.word_on(&seat.name, field)?.0)?;
            Some(-setup.merit((total as i32).into()))
        }
        Field::Place => place_of(setup, seat, draft).map(i64::from),
        _ if winners.is_empty() => None,
        _ => Some(
            setup
                .members(seat.id)
                .all(|it| !winners.contains(&it.id))
                .into(),
        ),
    };
    let places = setup.sides().map(|seat| Some((seat.id, place(seat)?)));
    Ok(Option::from_iter(places).unwrap_or_default())
}

/// What is said of a player's whole game. Where their rows differ, those speak of the rounds.
fn said<'a>(seat: &Seat, draft: &Draft<'a>, field: Field) -> Option<&'a str> {
    let (text, row) = draft.word_on(&seat.name, field)?;
    let mut texts = draft.entries_of(&seat.name).map(|it| it.cells.text(field));
    let is_at_foot = row.text(field) != text;
    (is_at_foot || texts.all(|own| own.is_empty() || own == text)).then_some(text)
}

/// By name, or by a mark beside each player.
fn winners(setup: &Setup, draft: &Draft<'_>) -> Result<Vec<SeatId>> {
    let said = |seat: &Seat| said(seat, draft, Field::Winner);
    let is_name = |text: &&str| cells::won(text).is_none() || setup.seat_named(text).is_some();
    let names = setup.seats.iter().filter_map(said).find(is_name);
    let has_won = |seat: &&Seat| match names {
        Some(names) => is_among(setup, seat, names),
        None => said(seat).and_then(cells::won) == Some(true),
    };
    let winners = Vec::from_iter(setup.seats.iter().filter(has_won).map(|seat| seat.id));
    match names.filter(|it| !mentions(it, "tie tied draw none nobody")) {
        Some(names) if winners.is_empty() => Err(doubt! {
            "the sheet's winner, {names:.40}, is none of the game's players", "What decides?",
            ["--winner-by", "scores"] => "the scores alone decide",
        }),
        _ => Ok(winners),
    }
}

/// By a number, or by the column that has their name. Those whom such columns do not name come
/// after those that they do, and before a loser.
fn place_of(setup: &Setup, seat: &Seat, draft: &Draft<'_>) -> Option<u32> {
    let entry = draft.entries_of(&seat.name).next_back()?;
    if let (Some(Scores::Places), Some(place)) = (draft.scores, entry.figure()) {
        return place.try_into().ok();
    } else if let Some(text) = said(seat, draft, Field::Place) {
        return cells::round_number(text).ok();
    } else if let Subject::Place(place) = entry.cells.part.of {
        return Some(place);
    }
    let mut unnamed = None;
    for part in &draft.plan().placings {
        let names = part
            .columns
            .of(Field::Player)
            .map(|at| entry.cells.row.cell(at));
        match (&part.of, names.unwrap_or_default()) {
            (Subject::Place(place), names) if is_among(setup, seat, names) => return Some(*place),
            (Subject::Place(_), names) if !names.is_empty() => unnamed = Some(LAST_PLACE - 1),
            _ => {}
        }
    }
    unnamed
}

/// Whether a cell names a seat, alone or with others.
fn is_among(setup: &Setup, seat: &Seat, text: &str) -> bool {
    let is_them = |name: &str| setup.find(name.trim()) == Ok(seat.id);
    let mut names = text.split([',', ';']).flat_map(name::partners_in);
    is_them(text) || names.any(is_them)
}
