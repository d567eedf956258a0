//! Final totals as a group keeps them by hand: a row a game, and a column a player.

use std::collections::BTreeMap;

use super::{Datum, Sink, cells};
use crate::error::Result;
use crate::rules::{LoadedGame, Name, Seat, Setup};
use crate::store::{Db, Selection};
use crate::words::{Keyword, join};

pub const COLUMNS: [&str; 5] = ["game", "date", "kind", "title", "low_wins"];
/// Each follows them where any game has something in it.
pub const OPTIONAL: [&str; 3] = ["order", "sides", "friendly"];
/// In place of a total, in a game that has only an order.
pub const PLAYED: &str = "played";

/// Writes the games that count, and returns how many they are.
pub fn write(db: &Db, games: &Selection, title: &str, sink: &mut dyn Sink) -> Result<usize> {
    let (mut players, mut is_used, mut ids) = (BTreeMap::new(), [false; OPTIONAL.len()], vec![]);
    db.each_game(games, |game| {
        if game.winners().next().is_none() {
            return Ok(());
        }
        ids.push(game.id);
        let names = game.setup().seats.iter().map(|seat| &seat.name);
        players.extend(names.map(|name| (name.key(), name.clone())));
        for (is_used, text) in is_used.iter_mut().zip(optional_cells(game.setup())) {
            *is_used |= !text.is_empty();
        }
        Ok(())
    })?;
    // A player of such a name is told from these by coming after all three.
    let is_ambiguous = players.values().any(|it| OPTIONAL.contains(&it.as_str()));
    let used = Vec::from_iter((0..OPTIONAL.len()).filter(|&at| is_used[at] || is_ambiguous));

    let mut columns = COLUMNS.to_vec();
    columns.extend(used.iter().map(|&at| OPTIONAL[at]));
    columns.extend(players.values().map(Name::as_str));
    sink.begin("Grid", &format!("Totals, {title}"), &columns)?;
    for &id in &ids {
        let game = &db.game(id)?;
        let setup = game.setup();
        let (kind, title, optional) = (setup.kind().word(), setup.title(), optional_cells(setup));
        let mut row = cells![game.id, setup.date, kind, title.as_str(), setup.low_wins()].to_vec();
        row.extend(used.iter().map(|&at| Datum::from(&optional[at])));
        row.extend(players.values().map(|name| total_of(game, name)));
        sink.row(&row)?;
    }
    sink.end()?;
    Ok(ids.len())
}

/// One for each of [`OPTIONAL`].
fn optional_cells(setup: &Setup) -> [String; 3] {
    let friendly = if setup.friendly { "true" } else { "" };
    [order_cell(setup), sides_cell(setup), friendly.to_owned()]
}

fn total_of(game: &LoadedGame, player: &Name) -> Datum<'static> {
    match game.players().find(|(seat, _)| seat.name == *player) {
        Some((_, own)) if game.record.has_points() => Datum::Whole(own.total),
        Some(_) => Datum::Text(PLAYED),
        None => Datum::Empty,
    }
}

pub fn order_cell(setup: &Setup) -> String {
    let names = setup.finishing_order().iter().map(|&seat| setup.name(seat));
    join(names, "; ")
}

/// `Ana: 1; Ben: 2; Cy: 1; Dee: 2`, or nothing in a game without partners.
pub fn sides_cell(setup: &Setup) -> String {
    let with_side = |seat: &Seat| Some(format!("{}: {}", seat.name, seat.side?));
    join(setup.seats.iter().filter_map(with_side), "; ")
}
