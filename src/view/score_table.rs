//! A game as text in cells: a row a round and a column a side.

use crate::rules::{Cell, Form, LoadedGame, Seat, SeatId, Setup};
use crate::words::join;

pub const OPENER: &str = "*";
const ASSUMED_OPENER: &str = "?";
const UNDER_WAY: &str = "…";

#[derive(Debug, Clone)]
pub struct ScoreTable {
    pub round_title: &'static str,
    /// Heads each round's remark.
    pub remark_title: &'static str,
    /// In seat order, like each row's squares.
    pub players: Vec<PlayerColumn>,
    pub rows: Vec<RoundRow>,
    /// How to read a square.
    pub legend: String,
}

#[derive(Debug, Clone)]
pub struct PlayerColumn {
    pub title: String,
    pub total: i64,
    /// Stands beside the total: its bags, or on the pad what it started from.
    pub aside: Option<String>,
    /// These two are for the pad, and empty elsewhere.
    pub place: String,
    /// What they need, in several wordings, the fullest first.
    pub need: Vec<String>,
}

#[derive(Debug, Clone)]
pub struct RoundRow {
    pub label: String,
    pub squares: Vec<Square>,
    /// On the pad, its number of challenges, or what everyone's entries add up to.
    pub remark: String,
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

impl ScoreTable {
    pub fn whole(game: &LoadedGame) -> Self {
        Self::latest(game, game.record.rounds.len())
    }

    /// The last `rounds` rounds. If that is all of them, any starting points stand above.
    pub fn latest(game: &LoadedGame, rounds: usize) -> Self {
        let seats = Vec::from_iter(game.setup().sides());
        let skipped = game.record.rounds.len().saturating_sub(rounds);
        let names_dealers = game.names_dealers();
        let mut rows = Vec::new();
        if skipped == 0 && seats.iter().any(|seat| seat.start_points != 0) {
            rows.push(RoundRow {
                label: "0".to_owned(),
                squares: seats.iter().copied().map(starting_square).collect(),
                remark: String::new(),
            });
        }
        for number in skipped + 1..=game.record.rounds.len() {
            let squares = seats
                .iter()
                .map(|seat| square(game, number, seat.id, names_dealers));
            rows.push(RoundRow {
                label: number.to_string(),
                squares: squares.collect(),
                remark: String::new(),
            });
        }
        let players = game.sides().map(|(seat, standing)| PlayerColumn {
            title: player_title(game.setup(), seat),
            total: standing.total,
            aside: super::game::bags(game, standing),
            place: String::new(),
            need: Vec::new(),
        });
        Self {
            round_title: game.record.kind().round_title(),
            remark_title: if game.setup().has_challenges() {
                "Ch"
            } else {
                "All"
            },
            players: players.collect(),
            legend: legend(game, &rows),
            rows,
        }
    }
}

pub fn player_title(setup: &Setup, seat: &Seat) -> String {
    if seat.left {
        return format!("{} (left)", seat.name);
    }
    match seat.specialty {
        Some(suit) => format!("{} ({suit})", seat.name),
        None => setup.side_name(seat.id),
    }
}

/// What each player of a side has `written`, if any has anything.
pub fn side_entry(
    setup: &Setup,
    seat: SeatId,
    written: impl Fn(SeatId) -> Option<String>,
) -> String {
    let entries = Vec::from_iter(setup.members(seat).map(|member| written(member.id)));
    if entries.iter().all(Option::is_none) {
        return String::new();
    }
    join(
        entries.iter().map(|entry| entry.as_deref().unwrap_or("·")),
        " ",
    )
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

fn square(game: &LoadedGame, number: usize, seat: SeatId, names_dealers: bool) -> Square {
    let tally = &game.tally.rounds[number - 1];
    let mark = match tally.opener {
        Some(opener) if game.setup().first_of_side(opener.seat) != seat => "",
        Some(opener) if !opener.assumed => OPENER,
        Some(_) if names_dealers => ASSUMED_OPENER,
        _ => "",
    };
    let cell = game.cell(number, seat);
    let entry = side_entry(game.setup(), seat, |member| {
        game.cell(number, member).notation()
    });
    if let Some(scored) = tally.score_of(seat) {
        return Square {
            mark,
            entry,
            score: format!("{:+}", scored.score),
            total: scored.total.to_string(),
        };
    }
    let entry = match cell {
        _ if game.open_part(number, seat).is_none() => return Square::default(),
        Cell::Score(score) => format!("{score:+}{UNDER_WAY}"),
        _ => entry + UNDER_WAY,
    };
    Square {
        mark,
        entry,
        ..Square::default()
    }
}

fn legend(game: &LoadedGame, rows: &[RoundRow]) -> String {
    let shows = |mark: &str| {
        rows.iter()
            .flat_map(|row| &row.squares)
            .any(|square| square.mark == mark)
    };
    let Form { legend, opener, .. } = game.setup().form();
    let mut notes = vec![legend.to_string()];
    if shows(OPENER) {
        notes.push(format!("{OPENER} {opener}"));
    }
    if shows(ASSUMED_OPENER) {
        notes.push(format!("{ASSUMED_OPENER} assumed Dealer"));
    }
    if game.record.open_round().is_some() {
        notes.push(format!("{UNDER_WAY} under way"));
    }
    notes.join(" · ")
}
