//! The paper pad as text in cells: a row a round and a column a player.

use super::{blocks, superior};
use crate::rules::{Kind, Pad, Round, RoundTally, Seat, SeatId};

const OPENER: &str = "*";
const ASSUMED_OPENER: &str = "?";
const UNDER_WAY: &str = "…";

#[derive(Debug, Clone)]
pub struct PadTable {
    pub round_title: &'static str,
    /// In seat order, like each row's squares.
    pub players: Vec<PadColumn>,
    pub rows: Vec<PadRow>,
    /// How to read a square.
    pub legend: String,
}

#[derive(Debug, Clone)]
pub struct PadColumn {
    pub title: String,
    pub total: i64,
}

#[derive(Debug, Clone)]
pub struct PadRow {
    pub label: String,
    pub squares: Vec<Square>,
}

/// One player's part in one round. All of it is empty for a round that they missed.
#[derive(Debug, Clone, Default)]
pub struct Square {
    /// Says who opened the round, or is assumed to have.
    pub mark: &'static str,
    pub entry: String,
    pub score: String,
    pub total: String,
}

impl PadTable {
    pub fn whole(pad: &Pad) -> Self {
        Self::latest(pad, pad.game.rounds.len())
    }

    /// The last `rounds` rounds. If that is all of them, any starting points stand above.
    pub fn latest(pad: &Pad, rounds: usize) -> Self {
        let seats = &pad.setup().seats;
        let skipped = pad.game.rounds.len().saturating_sub(rounds);
        let names_dealers = pad.names_dealers();
        let mut rows = Vec::new();
        if skipped == 0 && seats.iter().any(|seat| seat.start_points != 0) {
            rows.push(PadRow {
                label: "0".to_owned(),
                squares: seats.iter().map(starting_square).collect(),
            });
        }
        for (number, round, tally) in pad.rounds().skip(skipped) {
            let squares = seats
                .iter()
                .map(|seat| square(pad, round, tally, seat.id, names_dealers));
            rows.push(PadRow {
                label: number.to_string(),
                squares: squares.collect(),
            });
        }
        let players = pad.players().map(|(seat, standing)| PadColumn {
            title: player_title(seat),
            total: standing.total,
        });
        Self {
            round_title: pad.game.kind().round_title(),
            players: players.collect(),
            legend: legend(pad, &rows),
            rows,
        }
    }
}

pub fn player_title(seat: &Seat) -> String {
    if seat.left {
        return format!("{} (left)", seat.name);
    }
    match seat.specialty {
        Some(suit) => format!("{} ({suit})", seat.name),
        None => seat.name.to_string(),
    }
}

fn starting_square(seat: &Seat) -> Square {
    match seat.start_points {
        0 => Square::default(),
        points => Square {
            total: points.to_string(),
            ..Square::default()
        },
    }
}

fn square(
    pad: &Pad,
    round: &Round,
    tally: &RoundTally,
    seat: SeatId,
    names_dealers: bool,
) -> Square {
    let mark = match tally.opener {
        Some(opener) if opener.seat != seat => "",
        Some(opener) if !opener.assumed => OPENER,
        Some(_) if names_dealers => ASSUMED_OPENER,
        _ => "",
    };
    let entry = round.notation(seat).unwrap_or_default();
    if let Some(scored) = tally.score_of(seat) {
        return Square {
            mark,
            entry,
            score: format!("{:+}", scored.score),
            total: scored.total.to_string(),
        };
    }
    if !round.seats().contains(&seat) {
        return Square::default();
    }
    let given = round.given_score(seat).map(|score| format!("{score:+}"));
    let logged = match round {
        Round::Blocks(round) => blocks::entry_so_far(pad, round, seat),
        Round::Superior(bout) => superior::pile_so_far(pad.setup(), bout, seat),
        Round::Scores(_) => None,
    };
    Square {
        mark,
        entry: given.or(logged).unwrap_or(entry) + UNDER_WAY,
        ..Square::default()
    }
}

fn legend(pad: &Pad, rows: &[PadRow]) -> String {
    let shows = |mark: &str| {
        rows.iter()
            .flat_map(|row| &row.squares)
            .any(|square| square.mark == mark)
    };
    let (entry, opener) = match pad.game.kind() {
        Kind::Blocks => ("BID/CARDS=WINS, score, total", "Dealer"),
        Kind::Superior => ("Pile, score, total", "went first"),
        Kind::Other => ("Score, total", "dealer"),
    };
    let mut notes = vec![entry.to_owned()];
    if shows(OPENER) {
        notes.push(format!("{OPENER} {opener}"));
    }
    if shows(ASSUMED_OPENER) {
        notes.push(format!("{ASSUMED_OPENER} assumed Dealer"));
    }
    if pad.game.open_round().is_some() {
        notes.push(format!("{UNDER_WAY} under way"));
    }
    notes.join(" · ")
}
