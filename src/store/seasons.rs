//! Named seasons, and which season a command means.

use rusqlite::Row;
use uuid::Uuid;

use super::Db;
use super::rows::insert;
use super::values::UuidText;
use crate::calendar::Date;
use crate::error::Result;
use crate::rules::league::LeagueRules;
use crate::rules::{KindOrTitle, Season, Title};
use crate::stats::Period;

fn read_season(row: &Row<'_>) -> Result<Season> {
    let rules = LeagueRules {
        rank: row.get("rank")?,
        place_points: row.get("place_points")?,
        best: row.get("best")?,
        min_games: row.get("min_games")?,
        stretch: row.get("stretch")?,
    };
    Ok(Season {
        name: row.get("name")?,
        from: row.get("first_day")?,
        to: row.get("last_day")?,
        kind: row.get("kind")?,
        rules,
    })
}

impl Db {
    pub fn seasons(&self) -> Result<Vec<Season>> {
        self.all(
            "SELECT * FROM seasons ORDER BY first_day, last_day DESC, name",
            [],
            read_season,
        )
    }

    pub fn season(&self, uuid: Uuid) -> Result<Option<Season>> {
        self.first(
            "SELECT * FROM seasons WHERE uuid = ?",
            [UuidText(uuid)],
            read_season,
        )
    }

    /// Stores or removes a season, and returns what was stored before.
    pub(super) fn swap_season(
        &self,
        uuid: Uuid,
        season: Option<&Season>,
    ) -> Result<Option<Season>> {
        let before = self.season(uuid)?;
        self.run("DELETE FROM seasons WHERE uuid = ?", [UuidText(uuid)])?;
        if let Some(season) = season {
            season.validate()?;
            insert!(self, "seasons", {
                "uuid": UuidText(uuid),
                "name": season.name,
                "first_day": season.from,
                "last_day": season.to,
                "rank": season.rules.rank,
                "place_points": season.rules.place_points,
                "best": season.rules.best,
                "min_games": season.rules.min_games,
                "stretch": season.rules.stretch,
                "kind": season.kind,
            })?;
        }
        Ok(before)
    }

    /// The latest day with a game. One after `today` is taken only if there is no other.
    pub fn latest_evening(&self, today: Date) -> Result<Date> {
        let sql = "SELECT coalesce(
            (SELECT max(date) FROM games WHERE date <= ?), (SELECT max(date) FROM games))";
        Ok(self.value(sql, [today])?.unwrap_or(today))
    }

    /// The season that was `typed`, or else that of the latest finished game up to `today`. A
    /// season of one title is passed over unless it holds what is `wanted`, or else that game.
    pub fn period(
        &self,
        typed: Option<&str>,
        wanted: Option<&KindOrTitle>,
        today: Date,
    ) -> Result<Period> {
        let seasons = self.seasons()?;
        if let Some(typed) = typed {
            return Period::parse(typed, &seasons);
        }
        let sql = "SELECT date, coalesce(title, kind) FROM games WHERE date <= ? AND finishes <> ''
            ORDER BY date DESC, started_at DESC, uuid DESC LIMIT 1";
        let latest = self.first(sql, [today], |row| {
            Ok((row.get(0)?, row.get::<_, Title>(1)?))
        })?;
        let (date, title) = latest.unzip();
        let title = wanted.map_or(title, KindOrTitle::title);
        Ok(Period::holding(
            date.unwrap_or(today),
            title.as_ref(),
            &seasons,
        ))
    }
}
