//! Final totals as a group keeps them by hand: a row a game, and a column a player.

use std::collections::BTreeSet;

use super::{Cell, Scope, Sink, cells};
use crate::error::Result;
use crate::rules::{LoadedGame, Name};
use crate::stats::Placings;
use crate::store::Db;
use crate::words::{Keyword, join};

const COLUMNS: [&str; 5] = ["game", "date", "kind", "title", "low_wins"];
/// Follows them where any game has an order. Empty, it would read as a player who never came.
const ORDER: &str = "order";

struct GameRow {
    placings: Placings,
    low_wins: bool,
    /// Those whom the table named for the first places, if it did.
    order: String,
}

/// Where the orders are, if `header` is that of a grid with any. In other sheets, `order` could
/// mean anything.
pub fn order_column(header: &[String]) -> Option<usize> {
    let (start, rest) = header.split_at_checked(COLUMNS.len())?;
    (start == COLUMNS && rest.first()? == ORDER).then_some(COLUMNS.len())
}

/// Writes the games that count, and returns how many they are.
pub fn write(db: &Db, scope: &Scope, sink: &mut dyn Sink) -> Result<usize> {
    let mut games = Vec::new();
    db.each_game(&scope.selection(), |game| {
        games.extend(GameRow::of(game));
        Ok(())
    })?;
    let seated = games.iter().flat_map(|game| &game.placings.players);
    let players: BTreeSet<&Name> = seated.map(|player| &player.name).collect();
    let mut players = Vec::from_iter(players);
    players.sort_by_cached_key(|name| name.key());

    let mut columns = COLUMNS.to_vec();
    let has_orders = games.iter().any(|game| !game.order.is_empty());
    if has_orders {
        columns.push(ORDER);
    }
    columns.extend(players.iter().map(|name| name.as_str()));
    sink.begin("Grid", &format!("Totals, {}", scope.title()), &columns)?;
    for game in &games {
        let mut cells = game.terms();
        if has_orders {
            cells.push(Cell::from(&game.order));
        }
        cells.extend(players.iter().map(|name| Cell::from(game.total_of(name))));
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
            low_wins: setup.low_wins(),
            order: join(
                setup.finishing_order().iter().map(|&seat| setup.name(seat)),
                "; ",
            ),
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

    fn total_of(&self, player: &Name) -> Option<i64> {
        let mut players = self.placings.players.iter();
        players.find(|own| own.name == *player)?.total
    }
}
