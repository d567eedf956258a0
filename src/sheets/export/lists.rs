//! The columns of each list. They are a contract: add at the end, and never change one.

use super::grid::sides_cell;
use super::{Datum, Sink, cells};
use crate::error::Result;
use crate::rules::{GameId, LoadedGame};
use crate::stats::{Period, StandingsTable};
use crate::store::Db;
use crate::words::{Keyword, join};

#[rustfmt::skip]
const STATS: &[&str] = &[
    "season", "kind", "place", "player", "games", "wins", "win_rate", "points",
    "average", "form", "streak", "longest_streak", "rating", "uncertainty", "provisional",
    "title", "beaten", "league_points", "games_needed",
];
#[rustfmt::skip]
const GAMES: &[&str] = &[
    "id", "date", "kind", "status", "rounds", "players", "winners",
    "totals", "target", "location", "note", "uuid", "title", "low_wins", "sides", "friendly",
];

/// Whether a sheet that starts with these rows is one of ours that only repeats the rounds. The
/// first columns of each list have been there since the first release.
pub fn is_derived_sheet(top: &[Vec<&str>]) -> bool {
    let [first, rest @ ..] = top else {
        return false;
    };
    let is_printout =
        first.concat().contains('·') && matches!(rest, [next] if next[..] == ["Standings"]);
    is_printout || first.starts_with(&STATS[..15]) || first.starts_with(&GAMES[..12])
}

/// Returns how many rows the `tables` have.
pub fn write_tables(
    period: &Period,
    title: &str,
    tables: &[StandingsTable],
    sink: &mut dyn Sink,
) -> Result<usize> {
    let season = period.to_string();
    sink.begin("Statistics", &format!("Standings, {title}"), STATS)?;
    for table in tables {
        for row in &table.rows {
            sink.row(&cells![
                &season,
                (!table.is_overall).then(|| table.title.kind().word()),
                row.place,
                row.player.as_str(),
                row.games,
                row.wins,
                row.win_rate(),
                row.points,
                row.average(),
                &row.form(),
                row.streak.current,
                row.streak.longest,
                row.rating.rating,
                row.rating.uncertainty,
                row.is_provisional(),
                table.name(),
                row.beaten,
                row.league_points,
                row.games_needed,
            ])?;
        }
    }
    sink.end()?;
    Ok(tables.iter().map(|table| table.rows.len()).sum())
}

pub fn write_games(db: &Db, ids: &[GameId], title: &str, sink: &mut dyn Sink) -> Result<usize> {
    sink.begin("Games", &format!("Games, {title}"), GAMES)?;
    for &id in ids {
        write_game(&db.game(id)?, sink)?;
    }
    sink.end()?;
    Ok(ids.len())
}

fn write_game(game: &LoadedGame, sink: &mut dyn Sink) -> Result<()> {
    let setup = game.setup();
    let players = join(setup.seats.iter().map(|seat| &seat.name), "; ");
    let winners = join(game.winners().map(|seat| &seat.name), "; ");
    let has_totals = game.record.has_points() || game.is_playing();
    let players_totals = game.players().filter(|_| has_totals);
    let totals = players_totals.map(|(seat, own)| format!("{}: {}", seat.name, own.total));
    sink.row(&cells![
        game.id,
        setup.date,
        setup.kind().word(),
        game.tally.status.word(),
        game.record.scored_rounds().len(),
        &players,
        // With no winner this is empty text in JSON, and not null.
        Datum::Text(&winners),
        &join(totals, "; "),
        setup.target,
        setup.location.as_ref(),
        setup.note.as_ref(),
        &setup.uuid.to_string(),
        setup.title().as_str(),
        setup.low_wins(),
        &sides_cell(setup),
        setup.friendly,
    ])
}
