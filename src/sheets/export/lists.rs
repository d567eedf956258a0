//! The columns of each list. They are a contract: add at the end, and never change one.

use super::{Cell, Sink, cells, rounds};
use crate::error::Result;
use crate::rules::{GameId, KindOrTitle, Pad};
use crate::stats::{Period, Sort};
use crate::store::{Db, Selection};
use crate::words::{Keyword, join, keywords};

keywords!(List, "a list" { Stats = "stats", Games = "games", Rounds = "rounds" });

/// What a list covers.
#[derive(Debug, Clone)]
pub struct Scope {
    pub period: Period,
    pub kind: Option<KindOrTitle>,
    pub game: Option<GameId>,
    pub sort: Sort,
}

impl Scope {
    pub fn selection(&self) -> Selection {
        Selection {
            days: self.period.days(),
            kind: self.kind.clone(),
            game: self.game,
            ..Selection::default()
        }
    }

    pub fn title(&self) -> String {
        self.game
            .map_or_else(|| self.period.title(), |id| format!("game {id}"))
    }
}

#[rustfmt::skip]
const STATS: &[&str] = &[
    "season", "kind", "place", "player", "games", "wins", "win_rate", "points",
    "average", "form", "streak", "longest_streak", "rating", "uncertainty", "provisional",
    "title",
];
#[rustfmt::skip]
const GAMES: &[&str] = &[
    "id", "date", "kind", "status", "rounds", "players", "winners",
    "totals", "target", "location", "note", "uuid", "title", "low_wins",
];

impl List {
    /// Writes the list, and returns how many rows it has.
    pub fn write(self, db: &Db, scope: &Scope, sink: &mut dyn Sink) -> Result<usize> {
        match self {
            Self::Stats => write_stats(db, scope, sink),
            Self::Games => write_games(db, &db.game_ids(&scope.selection())?, &scope.title(), sink),
            Self::Rounds => write_rounds(db, scope, sink),
        }
    }
}

fn write_stats(db: &Db, scope: &Scope, sink: &mut dyn Sink) -> Result<usize> {
    let results = db.results(&scope.selection())?;
    let season = scope.period.to_string();
    let heading = format!("Standings, {}", scope.title());
    let mut rows = 0;
    sink.begin("Statistics", &heading, STATS)?;
    for title in results.titles() {
        for row in results.standings(&title, scope.sort) {
            sink.row(&cells![
                &season,
                title.kind().word(),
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
                title.as_str(),
            ])?;
            rows += 1;
        }
    }
    sink.end()?;
    Ok(rows)
}

pub fn write_games(db: &Db, ids: &[GameId], title: &str, sink: &mut dyn Sink) -> Result<usize> {
    sink.begin("Games", &format!("Games, {title}"), GAMES)?;
    for &id in ids {
        write_game(&db.pad(id)?, sink)?;
    }
    sink.end()?;
    Ok(ids.len())
}

fn write_game(pad: &Pad, sink: &mut dyn Sink) -> Result<()> {
    let setup = pad.setup();
    let players = join(setup.seats.iter().map(|seat| &seat.name), "; ");
    let winners = join(pad.winners().map(|seat| &seat.name), "; ");
    let totals = pad
        .players()
        .map(|(seat, standing)| format!("{}: {}", seat.name, standing.total));
    sink.row(&cells![
        pad.id,
        setup.date,
        setup.kind().word(),
        pad.tally.status.word(),
        pad.game.scored_rounds().len(),
        &players,
        // With no winner this is empty text in JSON, and not null.
        Cell::Text(&winners),
        &join(totals, "; "),
        setup.target,
        setup.location.as_ref(),
        setup.note.as_ref(),
        &setup.uuid.to_string(),
        setup.title().as_str(),
        setup.low_wins(),
    ])
}

fn write_rounds(db: &Db, scope: &Scope, sink: &mut dyn Sink) -> Result<usize> {
    let mut guests = db.guests()?;
    guests.sort_by_key(|guest| guest.uuid);
    let heading = format!("Rounds, {}", scope.title());
    let mut rows = 0;
    sink.begin("Rounds", &heading, rounds::COLUMNS)?;
    db.each_pad(&scope.selection(), |pad| {
        rows += rounds::write(pad, &guests, sink)?;
        Ok(())
    })?;
    sink.end()?;
    Ok(rows)
}
