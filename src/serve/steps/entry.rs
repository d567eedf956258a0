//! Reads what players bid, won or scored. One form serves a first entry and its correction.

use super::player;
use crate::app::{Entries, SeenRound, Submission};
use crate::error::{Result, refuse};
use crate::hint::Warning;
use crate::rules::scores::{Given, notation};
use crate::rules::superior::Pile;
use crate::rules::{self, Bid, Cell, SeatId};
use crate::serve::fields::Fields;

pub fn read(
    fields: &Fields,
    entries: fn(&Fields, &SeenRound) -> Result<Entries>,
) -> Result<Submission> {
    let saw = fields.json("saw")?;
    Ok(Submission {
        entries: entries(fields, &saw)?,
        saw,
        may_correct: true,
    })
}

pub fn bid(fields: &Fields, _saw: &SeenRound) -> Result<Entries> {
    let Some(bid) = fields.text("bid").and_then(Bid::of_tricks) else {
        refuse!("the bid is missing", "Tap the bid first.");
    };
    let on_card = fields
        .get::<u8>("cards")
        .map(|cards| Bid::new(bid.wins(), cards));
    let bid = Some(on_card.unwrap_or(Ok(bid))?);
    let entry = rules::Entry::of_bid(player(fields)?, bid, fields.get("won"));
    Ok(Entries::Bids(vec![entry]))
}

pub fn pile(fields: &Fields, _saw: &SeenRound) -> Result<Entries> {
    if !fields.has("pile") {
        refuse!(
            "the pile is missing",
            "Tap each card, or None for an empty pile."
        );
    }
    Ok(Entries::Pile(Pile {
        seat: player(fields)?,
        cards: fields.read("pile", str::parse)?,
        hand: fields.read("hand", str::parse)?,
    }))
}

/// Only the fields that were filled in, changed or emptied count.
pub fn scores(fields: &Fields, saw: &SeenRound) -> Result<Entries> {
    if let Some(swept) = fields.text("swept") {
        return swept_by(swept, saw);
    }
    let mut given = Vec::new();
    let mut emptied = Vec::new();
    for &(seat, ref shown) in &saw.cells {
        match (fields.signed(&score_field(seat), notation::number)?, shown) {
            (Some(score), _) if *shown != Cell::Score(score) => given.push(Given { seat, score }),
            (None, Cell::Score(_)) if fields.is_blank(&score_field(seat)) => emptied.push(seat),
            (None, Cell::Empty) => {
                given.extend(fields.get("rest").map(|score| Given { seat, score }))
            }
            _ => {}
        }
    }
    if saw.is_scored && !emptied.is_empty() {
        refuse!("a score is blank", "Type 0 for no points.");
    }
    if !emptied.is_empty() {
        return Ok(Entries::Cleared {
            seats: emptied,
            instead: given,
        });
    }
    let is_empty = saw.cells.iter().all(|it| !fields.has(&score_field(it.0)));
    if given.is_empty() && is_empty {
        refuse!("there is no score", "Type one, and 0 for no points.");
    } else if given.is_empty() {
        refuse!("it is on record already", "There is nothing more to do.");
    } else if given.len() == saw.cells.len() && is_empty {
        fields.answers().settle(vec![Warning::unlikely(
            "no score was typed, so everyone gets 0",
        )])?;
    }
    Ok(Entries::Scores(given))
}

/// `3 26` is nothing for seat 3, and 26 for everyone else.
fn swept_by(swept: &str, saw: &SeenRound) -> Result<Entries> {
    let (taker, points) = swept.split_once(' ').unwrap_or_default();
    let points = notation::number(points)?;
    let given = |&(seat, _): &(SeatId, Cell)| Given {
        seat,
        score: if taker.parse() == Ok(seat.0) {
            0
        } else {
            points
        },
    };
    Ok(Entries::Scores(saw.cells.iter().map(given).collect()))
}

pub fn score_field(seat: SeatId) -> String {
    format!("score-{}", seat.0)
}
