//! Final totals as a group keeps them by hand: a row a game, and a column a player.

use std::collections::BTreeSet;

use super::{Cell, Scope, Sink, cells};
use crate::error::Result;
use crate::rules::{Name, Pad};
use crate::stats::Placings;
use crate::store::Db;
use crate::words::{Keyword, join};

const COLUMNS: [&str; 6] = ["game", "date", "kind", "title", "low_wins", "order"];

struct GameRow {
    placings: Placings,
    low_wins: bool,
    /// Those whom the table named for the first places, if it did.
    order: String,
}

/// Writes the games that count, and returns how many they are.
pub fn write(db: &Db, scope: &Scope, sink: &mut dyn Sink) -> Result<usize> {
    let mut games = Vec::new();
    db.each_pad(&scope.selection(), |pad| {
        games.extend(GameRow::of(pad));
        Ok(())
    })?;
    let seated = games.iter().flat_map(|game| &game.placings.players);
    let players: BTreeSet<&Name> = seated.map(|player| &player.name).collect();
    let mut players = Vec::from_iter(players);
    players.sort_by_cached_key(|name| name.key());

    let mut columns = COLUMNS.to_vec();
    columns.extend(players.iter().map(|name| name.as_str()));
    sink.begin("Grid", &format!("Totals, {}", scope.title()), &columns)?;
    for game in &games {
        sink.row(&game.cells(&players))?;
    }
    sink.end()?;
    Ok(games.len())
}

impl GameRow {
    fn of(pad: &Pad) -> Option<Self> {
        let setup = pad.setup();
        Some(Self {
            placings: Placings::of(pad)?,
            low_wins: setup.low_wins(),
            order: join(setup.order.iter().map(|&seat| setup.name(seat)), "; "),
        })
    }

    fn cells(&self, players: &[&Name]) -> Vec<Cell<'_>> {
        let game = &self.placings;
        let total_of = |name: &Name| game.players.iter().find(|own| own.name == *name)?.total;
        let mut cells = Vec::from(cells![
            game.game,
            game.date,
            game.title.kind().word(),
            game.title.as_str(),
            self.low_wins,
            &self.order,
        ]);
        cells.extend(players.iter().map(|name| Cell::from(total_of(name))));
        cells
    }
}
