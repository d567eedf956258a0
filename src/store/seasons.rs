//! Named seasons, and which season a command means.

use rusqlite::Row;
use uuid::Uuid;

use super::Db;
use super::rows::insert;
use super::values::UuidText;
use crate::calendar::Date;
use crate::error::Result;
use crate::rules::Season;
use crate::rules::league::LeagueRules;
use crate::stats::Period;

fn read_season(row: &Row<'_>) -> Result<Season> {
    let rules = LeagueRules {
        rank: row.get("rank")?,
        place_points: row.get("place_points")?,
        best: row.get("best")?,
        min_games: row.get("min_games")?,
    };
    Ok(Season {
        name: row.get("name")?,
        from: row.get("first_day")?,
        to: row.get("last_day")?,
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

    /// The season that was `typed`, or else that of the latest finished game up to `today`.
    pub fn period(&self, typed: Option<&str>, today: Date) -> Result<Period> {
        let seasons = self.seasons()?;
        if let Some(typed) = typed {
            return Period::parse(typed, &seasons);
        }
        let sql = "SELECT date FROM games g WHERE date <= ?
            AND EXISTS (SELECT 1 FROM seats WHERE game_id = g.id AND counts)
            ORDER BY date DESC LIMIT 1";
        let last_played = self.value(sql, [today])?;
        Ok(Period::holding(last_played.unwrap_or(today), &seasons))
    }
}
