//! Final totals as a group keeps them by hand: a row a game, and a column a player.

use std::collections::{BTreeMap, BTreeSet};

use super::{Cell, Scope, Sink, cells};
use crate::error::Result;
use crate::rules::{LoadedGame, Name, Seat, Setup};
use crate::stats::Placings;
use crate::store::Db;
use crate::words::{Keyword, join};

pub const COLUMNS: [&str; 5] = ["game", "date", "kind", "title", "low_wins"];
/// Each follows them where any game has something in it.
pub const OPTIONAL: [&str; 3] = ["order", "sides", "friendly"];

/// In place of a total, in a game that has only an order.
pub const PLAYED: &str = "played";

struct GameRow {
    placings: Placings,
    /// `None` in a game without points.
    totals: BTreeMap<Name, Option<i64>>,
    low_wins: bool,
    /// A cell for each of [`OPTIONAL`].
    optional: [String; 3],
}

/// Writes the games that count, and returns how many they are.
pub fn write(db: &Db, scope: &Scope, sink: &mut dyn Sink) -> Result<usize> {
    let mut games = Vec::new();
    db.each_game(&scope.selection(), |game| {
        games.extend(GameRow::of(game));
        Ok(())
    })?;
    let seated = games.iter().flat_map(|game| game.totals.keys());
    let players: BTreeSet<&Name> = seated.collect();
    let mut players = Vec::from_iter(players);
    players.sort_by_cached_key(|name| name.key());

    let mut columns = COLUMNS.to_vec();
    // A player of such a name is told from these by coming after all three.
    let is_ambiguous = players.iter().any(|name| OPTIONAL.contains(&name.as_str()));
    let is_used =
        |&index: &usize| is_ambiguous || games.iter().any(|game| !game.optional[index].is_empty());
    let used = Vec::from_iter((0..OPTIONAL.len()).filter(is_used));
    columns.extend(used.iter().map(|&index| OPTIONAL[index]));
    columns.extend(players.iter().map(|name| name.as_str()));
    sink.begin("Grid", &format!("Totals, {}", scope.title()), &columns)?;
    for game in &games {
        let mut cells = game.terms();
        cells.extend(used.iter().map(|&index| Cell::from(&game.optional[index])));
        cells.extend(players.iter().map(|name| game.total_of(name)));
        sink.row(&cells)?;
    }
    sink.end()?;
    Ok(games.len())
}

impl GameRow {
    fn of(game: &LoadedGame) -> Option<Self> {
        let setup = game.setup();
        Some(Self {
            placings: Placings::of(game)?,
            totals: game
                .players()
                .map(|(seat, own)| {
                    (
                        seat.name.clone(),
                        game.record.has_points().then_some(own.total),
                    )
                })
                .collect(),
            low_wins: setup.low_wins(),
            optional: [
                join(
                    setup.finishing_order().iter().map(|&seat| setup.name(seat)),
                    "; ",
                ),
                sides_cell(setup),
                if setup.friendly { "true" } else { "" }.to_owned(),
            ],
        })
    }

    fn terms(&self) -> Vec<Cell<'_>> {
        let game = &self.placings;
        Vec::from(cells![
            game.game,
            game.date,
            game.title.kind().word(),
            game.title.as_str(),
            self.low_wins,
        ])
    }

    fn total_of(&self, player: &Name) -> Cell<'_> {
        match self.totals.get(player) {
            Some(total) => total.map_or(Cell::Text(PLAYED), Cell::Whole),
            None => Cell::Empty,
        }
    }
}

/// `Ana: 1; Ben: 2; Cy: 1; Dee: 2`, or nothing in a game without partners.
pub fn sides_cell(setup: &Setup) -> String {
    let with_side = |seat: &Seat| Some(format!("{}: {}", seat.name, seat.side?));
    join(setup.seats.iter().filter_map(with_side), "; ")
}
