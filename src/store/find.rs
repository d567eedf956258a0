//! Finds games: the current one, the open ones, and those of a season.

use std::collections::BTreeMap;

use rusqlite::{ToSql, params};
use uuid::Uuid;

use super::Db;
use super::failure::damaged;
use super::values::UuidText;
use crate::calendar::{Date, Instant};
use crate::error::Result;
use crate::rules::{GameId, Kind, Name, Pad, Status};
use crate::stats::{Finish, GameResult, Results};

/// Some games. What is `None` or empty does not narrow the choice.
#[derive(Debug, Clone, Default)]
pub struct Selection {
    pub days: Option<(Date, Date)>,
    pub kind: Option<Kind>,
    pub status: Option<Status>,
    /// Everyone here has a seat in the game.
    pub players: Vec<Uuid>,
    pub game: Option<GameId>,
}

/// The order of play. It is the same on every laptop, and so are the ratings.
const IN_ORDER: &str = "g.date, g.started_at, g.uuid";

impl Selection {
    /// A condition on games `g`, and its parameters.
    fn condition(&self) -> (String, Vec<Box<dyn ToSql>>) {
        let (mut sql, mut values) = ("true".to_owned(), Vec::<Box<dyn ToSql>>::new());
        let mut require = |clause: &str, value: Box<dyn ToSql>| {
            sql.extend([" AND ", clause]);
            values.push(value);
        };
        if let Some((from, to)) = self.days {
            require("g.date >= ?", Box::new(from));
            require("g.date <= ?", Box::new(to));
        }
        self.kind
            .into_iter()
            .for_each(|kind| require("g.kind = ?", Box::new(kind)));
        self.status
            .into_iter()
            .for_each(|status| require("g.status = ?", Box::new(status)));
        self.game
            .into_iter()
            .for_each(|game| require("g.id = ?", Box::new(game)));
        for &player in &self.players {
            let seated =
                "g.id IN (SELECT s.game_id FROM players p JOIN players a ON a.person_id = p.id
                                   JOIN seats s ON s.player_id = a.id WHERE p.uuid = ?)";
            require(seated, Box::new(UuidText(player)));
        }
        (sql, values)
    }
}

impl Db {
    /// The game last started or resumed, or else the latest on record.
    pub fn current_game(&self) -> Result<Option<GameId>> {
        match self.value(
            "SELECT g.id FROM selections s CROSS JOIN games g ON g.id = s.game_id ORDER BY s.id DESC LIMIT 1",
            [],
        )? {
            Some(id) => Ok(Some(id)),
            None => self.value("SELECT id FROM games ORDER BY date DESC, started_at DESC, uuid DESC LIMIT 1", []),
        }
    }

    pub fn select_game(&self, id: GameId) -> Result<()> {
        self.run("INSERT INTO selections (game_id) VALUES (?)", [id])
            .map(drop)
    }

    /// The first moment from `wanted` on at which no game of that date started. Games are
    /// then in the order in which they were begun, even under a clock that stands still.
    pub fn free_start(&self, date: Date, mut wanted: Instant) -> Result<Instant> {
        let sql = "SELECT id FROM games WHERE date = ? AND started_at = ?";
        while self.value::<GameId>(sql, params![date, wanted])?.is_some() {
            wanted = wanted.next_millisecond();
        }
        Ok(wanted)
    }

    pub fn is_playing(&self, id: GameId) -> Result<bool> {
        Ok(self.value("SELECT status FROM games WHERE id = ?", [id])? == Some(Status::Playing))
    }

    pub fn game_id(&self, uuid: Uuid) -> Result<Option<GameId>> {
        self.value("SELECT id FROM games WHERE uuid = ?", [UuidText(uuid)])
    }

    /// The unfinished games of one kind and day, oldest first.
    pub fn open_games(&self, kind: Kind, date: Date) -> Result<Vec<GameId>> {
        self.column(
            "SELECT id FROM games WHERE status = 'playing' AND date = ? AND kind = ? ORDER BY id",
            params![date, kind],
        )
    }

    pub fn game_ids(&self, selection: &Selection) -> Result<Vec<GameId>> {
        let (condition, values) = selection.condition();
        self.column(
            &format!("SELECT g.id FROM games g WHERE {condition} ORDER BY {IN_ORDER}"),
            rusqlite::params_from_iter(values),
        )
    }

    /// Visits the games in playing order, holding one at a time.
    pub fn each_pad(
        &self,
        selection: &Selection,
        mut visit: impl FnMut(&Pad) -> Result<()>,
    ) -> Result<()> {
        self.game_ids(selection)?
            .into_iter()
            .try_for_each(|id| visit(&self.pad(id)?))
    }

    /// The latest `limit` games, oldest first.
    pub fn latest_pads(&self, selection: &Selection, limit: usize) -> Result<Vec<Pad>> {
        let ids = self.game_ids(selection)?;
        ids[ids.len().saturating_sub(limit)..]
            .iter()
            .map(|&id| self.pad(id))
            .collect()
    }

    /// Final places and points, from stored figures, without reading any round.
    pub fn results(&self, selection: &Selection) -> Result<Results> {
        let mut results = Results::default();
        let mut people: BTreeMap<i64, usize> = BTreeMap::new();
        let sql =
            "SELECT a.id, p.name FROM players a JOIN players p ON p.id = a.person_id ORDER BY p.id";
        self.each(sql, [], |row| {
            let name: Name = row.get(1)?;
            if results.names.last() != Some(&name) {
                results.names.push(name);
            }
            people.insert(row.get(0)?, results.names.len() - 1);
            Ok(())
        })?;

        // Two scans in stored order, zipped here, are quicker than a join.
        let (condition, values) = selection.condition();
        let sql = format!(
            "SELECT g.id, g.kind, g.date FROM games g WHERE {condition} ORDER BY {IN_ORDER}"
        );
        let mut by_id: Vec<(GameId, usize)> = Vec::new();
        self.each(&sql, rusqlite::params_from_iter(values), |row| {
            by_id.push((row.get(0)?, results.games.len()));
            results.games.push(GameResult {
                kind: row.get(1)?,
                date: row.get(2)?,
                finishes: Vec::new(),
            });
            Ok(())
        })?;
        by_id.sort_unstable();
        let ends = [by_id.first(), by_id.last()].map(|game| game.map(|&(id, _)| id));
        let mut games = by_id.into_iter().peekable();
        let sql = "SELECT game_id, player_id, place, total - start_points FROM seats
                   WHERE game_id BETWEEN ? AND ? AND counts ORDER BY game_id";
        self.each(sql, ends, |row| {
            let id: GameId = row.get(0)?;
            while games.next_if(|&(earlier, _)| earlier < id).is_some() {}
            if let Some(&(_, index)) = games.peek().filter(|&&(selected, _)| selected == id) {
                let player = *people
                    .get(&row.get(1)?)
                    .ok_or_else(|| damaged("a seat has no player"))?;
                let (place, points) = (row.get::<_, u8>(2)?.into(), row.get::<_, i32>(3)?.into());
                results.games[index].finishes.push(Finish {
                    player,
                    place,
                    points,
                });
            }
            Ok(())
        })?;
        results.games.retain(|game| !game.finishes.is_empty());
        Ok(results)
    }
}
