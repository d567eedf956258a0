//! The list of rounds: a row for each player in each scored round. Every row also has its
//! game's terms, so that an import can make the same games of it.

use super::grid::order_cell;
use super::{Datum, Sink, cells};
use crate::error::Result;
use crate::rules::{self, LoadedGame, Round, RoundTally, Seat};
use crate::store::{Db, People, Selection};
use crate::words::{Keyword, join};

#[rustfmt::skip]
const COLUMNS: &[&str] = &[
    "game", "date", "kind", "round", "dealer", "player",
    "bid", "cards", "won", "specialty", "pile", "hand", "score", "total",
    "dealer_assumed", "seat", "start_points", "left",
    "status", "target", "round_limit", "deal", "fit", "scoring", "hand_penalty",
    "benched", "location", "note", "started_at", "uuid",
    "title", "low_wins", "order", "guest", "wrestler", "basic", "opening",
    "side", "hand_totals", "friendly", "house_rules", "blind", "level_points", "settled_absences",
];

/// A round with its number and figures.
type Scored<'a> = (usize, &'a Round, &'a RoundTally);

/// Returns how many rows the list has.
pub fn write(db: &Db, games: &Selection, title: &str, sink: &mut dyn Sink) -> Result<usize> {
    let (people, mut rows) = (db.people()?, 0);
    sink.begin("Rounds", &format!("Rounds, {title}"), COLUMNS)?;
    db.each_game(games, |game| {
        rows += write_game(game, &people, sink)?;
        Ok(())
    })?;
    sink.end()?;
    Ok(rows)
}

/// Each row's round and seat number. A game that is known by its result alone has no round.
fn rows_of(game: &LoadedGame) -> Vec<(Option<Scored<'_>>, usize, &Seat)> {
    let mut rounds = Vec::from_iter(game.scored_rounds().map(Some));
    if rounds.is_empty() && game.record.has_anything_to_count() {
        rounds.push(None);
    }
    let mut rows = Vec::new();
    for round in rounds {
        for (position, seat) in (1..).zip(&game.setup().seats) {
            let has_played = round.is_none_or(|(.., tally)| tally.score_of(seat.id).is_some());
            rows.extend(has_played.then_some((round, position, seat)));
        }
    }
    rows
}

fn write_game(game: &LoadedGame, people: &People, sink: &mut dyn Sink) -> Result<usize> {
    let (setup, rows) = (game.setup(), rows_of(game));
    let (fit, superior) = (setup.rules.fit().map(Keyword::word), setup.rules.superior());
    let (title, order, benched) = (setup.title(), order_cell(setup), benched(game, people));
    let (started_at, uuid) = (setup.started_at.to_string(), setup.uuid.to_string());
    let hand_totals = join(setup.hand_totals().iter().flat_map(|it| it.each()), "; ");
    let house_rules = setup.own_rules().and_then(|own| own.to_json());
    for &(scored, position, seat) in &rows {
        let cell = scored.map(|it| it.1.cell(seat.id)).unwrap_or_default();
        let opener = scored.and_then(|it| it.2.opener);
        let figures = scored.and_then(|it| it.2.score_of(seat.id));
        let (pile, hand) = match &cell {
            rules::Cell::Pile { cards, hand } => (Some(cards), hand.as_ref()),
            _ => (None, None),
        };
        sink.row(&cells![
            game.id,
            setup.date,
            setup.kind().word(),
            scored.map(|it| it.0),
            opener.map(|opener| setup.name(opener.seat)),
            seat.name.as_str(),
            cell.bid().map(|bid| bid.wins()),
            cell.bid().and_then(|bid| bid.cards()),
            cell.wins(),
            seat.specialty.map(Keyword::word),
            pile.map(ToString::to_string).as_ref(),
            hand.map(ToString::to_string).as_ref(),
            figures.map(|it| it.score),
            figures.map(|it| it.total).or(seat.total),
            opener.map(|opener| opener.assumed),
            position,
            seat.start_points,
            seat.left,
            game.tally.status.word(),
            setup.target,
            setup.round_limit,
            setup.cards_dealt(),
            fit,
            superior.map(|rules| rules.score.word()),
            superior.map(|rules| rules.hand_penalty),
            &benched,
            setup.location.as_ref(),
            setup.note.as_ref(),
            &started_at,
            &uuid,
            title.as_str(),
            setup.low_wins(),
            &order,
            people.is_guest(seat),
            seat.wrestler.as_ref(),
            superior.map(|rules| rules.basic),
            scored.and_then(|it| opening_card(it.1, seat)).as_ref(),
            seat.side,
            &hand_totals,
            setup.friendly,
            house_rules.as_ref(),
            cell.bid().and_then(|bid| bid.is_blind().then_some(true)),
            seat.level_points,
            seat.level_points.and(Some(seat.settled_absences)),
        ])?;
    }
    Ok(rows.len())
}

/// `9H`, or `9H drawn` where it came from the deck.
fn opening_card(round: &Round, seat: &Seat) -> Option<String> {
    let bout = round.bout()?;
    let index = bout.sides.iter().position(|side| side.seat == seat.id)?;
    let origin = if bout.opening?.basic { " drawn" } else { "" };
    Some(format!("{}{origin}", bout.opening?.cards[index]))
}

/// Those with a seat but no row, as `NAME:SEAT:POINTS[:left][:guest]`.
fn benched(game: &LoadedGame, people: &People) -> String {
    let mut told = Vec::new();
    for (position, (seat, standing)) in (1..).zip(game.players()) {
        if standing.rounds == 0 && !game.record.scored_rounds().is_empty() {
            let left = if seat.left { ":left" } else { "" };
            let guest = if people.is_guest(seat) { ":guest" } else { "" };
            let (name, points) = (&seat.name, seat.start_points);
            told.push(format!("{name}:{position}:{points}{left}{guest}"));
        }
    }
    told.join("; ")
}
