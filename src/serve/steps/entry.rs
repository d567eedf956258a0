//! Reads what players bid, won or scored. One form serves a first entry and its correction:
//! it is a correction if it goes against what the round holds.

use super::player;
use crate::app::{Correction, Edit, Entries, GameChange, Play, Scores, Who};
use crate::error::{Result, refuse};
use crate::rules::blocks::{Bid, Entry};
use crate::rules::superior::Cards;
use crate::rules::{LoadedGame, Round, RoundRef, SeatId, limits};
use crate::serve::fields::Fields;

pub fn score_field(seat: SeatId) -> String {
    format!("score-{}", seat.0)
}

/// A phone's number keys have no minus sign, so that is a box of its own.
pub fn minus_field(seat: SeatId) -> String {
    format!("minus-{}", seat.0)
}

/// The round that the form is for, unless it has yet to begin.
fn round<'a>(game: &'a LoadedGame, fields: &Fields) -> Result<Option<&'a Round>> {
    let number: usize = fields.require("number")?;
    let index = number.checked_sub(1);
    Ok(index.and_then(|index| game.record.rounds.get(index)))
}

fn correction(fields: &Fields, edit: Edit) -> Result<GameChange> {
    let round = RoundRef::Number(fields.require("number")?);
    Ok(Correction::Edit(round, edit).into())
}

pub fn blocks(game: &LoadedGame, fields: &Fields) -> Result<GameChange> {
    let seat = player(fields)?;
    let name = game.setup().name(seat);
    let Some(wins) = fields.get("bid") else {
        refuse!("{name}'s bid is missing", "Tap the bid first.");
    };
    let Some(cards) = fields.get("cards") else {
        refuse!(
            "{name}'s cards are missing",
            "Tap how many cards were held at the bid."
        );
    };
    let entry = Entry {
        seat,
        bid: Some(Bid::new(wins, cards)?),
        won: fields.get("won"),
    };
    let is_correction = match round(game, fields)? {
        Some(Round::Blocks(round)) => round.entry(seat).is_some_and(|held| {
            held.won.is_some() || held.bid.is_some_and(|bid| Some(bid) != entry.bid)
        }),
        _ => false,
    };
    if !is_correction {
        return Ok(Play::Results(Entries::Seated(vec![entry])).into());
    }
    let edit = Edit {
        words: vec![name.to_owned(), entry.to_string()],
        ..Edit::default()
    };
    correction(fields, edit)
}

pub fn pile(game: &LoadedGame, fields: &Fields) -> Result<GameChange> {
    let seat = player(fields)?;
    let name = game.setup().name(seat);
    let Some(pile) = fields.read("pile", str::parse::<Cards>)? else {
        refuse!(
            "{name}'s pile is missing",
            "Tap each card, or None for an empty pile."
        );
    };
    let hand = fields.read("hand", str::parse::<Cards>)?;
    if round(game, fields)?.is_some_and(|round| round.has_entry_from(seat)) {
        let edit = Edit {
            words: vec![name.to_owned(), pile.to_string()],
            hand,
            ..Edit::default()
        };
        return correction(fields, edit);
    }
    let play = Play::Pile {
        player: Who::Seat(seat),
        pile: Some(pile),
        hand,
        first: None,
    };
    Ok(play.into())
}

pub fn scores(game: &LoadedGame, fields: &Fields) -> Result<GameChange> {
    let round = round(game, fields)?;
    let mut given = Vec::new();
    let mut is_correction = false;
    for seat in &game.setup().seats {
        let score = score(fields, seat.id).map_err(|error| error.within(&seat.name))?;
        let held = round.and_then(|round| round.given_score(seat.id));
        if let Some(score) = score
            && held != Some(score)
        {
            is_correction |= round.is_some_and(|round| round.has_entry_from(seat.id));
            given.push((Who::Seat(seat.id), score));
        }
    }
    if given.is_empty() {
        refuse!("there is no new score", "Type one, and 0 for no points.");
    }
    let scores = Scores::Given(given);
    if is_correction {
        let edit = Edit {
            scores: Some(scores),
            ..Edit::default()
        };
        return correction(fields, edit);
    }
    let opener = None;
    Ok(Play::Scores { scores, opener }.into())
}

fn score(fields: &Fields, seat: SeatId) -> Result<Option<i64>> {
    let typed: Option<i64> = fields.read(&score_field(seat), |text| limits::SCORE.parse(text))?;
    if fields.has(&minus_field(seat)) {
        return Ok(typed.map(|score| -score.abs()));
    }
    Ok(typed)
}
