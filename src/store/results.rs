//! Final places and points, from stored figures, without reading any round.

use super::failure::damaged;
use super::find::IN_ORDER;
use super::finishes::{Finishes, StoredFinish};
use super::people::People;
use super::rows::columns;
use super::{Db, Selection};
use crate::calendar::Date;
use crate::error::Result;
use crate::rules::{GameId, Kind, OtherTitle, Title};
use crate::stats::{Finish, GameResult, Results};

/// More than any game can give. It keeps the sums over a damaged file from overflowing.
const MOST_POINTS: i64 = 1 << 40;
const SCAN_CACHE_PAGES: i64 = 32;
/// SQLite's own, which is in KiB where it is negative.
const USUAL_CACHE: i64 = -2000;

columns! {
    struct GameRow {
        id: GameId,
        kind: Kind,
        title: Option<OtherTitle>,
        low_wins: bool,
        date: Date,
        finishes: Finishes,
    }
}

impl GameRow {
    fn title(&self) -> Result<Title> {
        match (self.kind, &self.title) {
            (Kind::Blocks, _) => Ok(Title::Blocks),
            (Kind::Superior, _) => Ok(Title::Superior),
            (Kind::Other, Some(title)) => Ok(Title::Other(title.clone())),
            (Kind::Other, None) => Err(damaged("games.title is empty")),
        }
    }
}

fn finish(people: &People, stored: StoredFinish) -> Result<Finish> {
    let Some(player) = people.position_of(stored.player) else {
        return Err(damaged("a seat has no player"));
    };
    Ok(Finish {
        player: player as u32,
        place: stored.place,
        side: stored.side,
        points: stored.points.clamp(-MOST_POINTS, MOST_POINTS),
        is_flattered: stored.is_flattered,
    })
}

impl Db {
    pub fn results(&self, selection: &Selection) -> Result<Results> {
        let people = self.people()?;
        // Each page is read once, and a larger cache would only cost fresh memory.
        self.connection
            .pragma_update(None, "cache_size", SCAN_CACHE_PAGES)?;
        let mut games = Vec::new();
        let condition = selection.condition();
        let from = format!(
            "FROM games g WHERE {} AND g.finishes <> '' ORDER BY {IN_ORDER}",
            condition.sql
        );
        self.select_each(&from, condition.params(), |row: GameRow| {
            let title = row.title()?;
            let stored = row.finishes.0.into_iter();
            let finishes: Vec<_> = stored
                .map(|it| finish(&people, it))
                .collect::<Result<_>>()?;
            let has_scorer = finishes.iter().any(|finish| finish.points != 0);
            games.push(GameResult {
                title,
                low_wins: row.low_wins,
                has_points: has_scorer || self.has_points(row.id)?,
                date: row.date,
                finishes,
            });
            Ok(())
        })?;
        self.connection
            .pragma_update(None, "cache_size", USUAL_CACHE)?;
        Ok(Results::new(people.persons, games))
    }

    /// A game that is known by its order alone has none.
    fn has_points(&self, game: GameId) -> Result<bool> {
        let sql = "SELECT rounds > 0
                OR EXISTS (SELECT 1 FROM seats WHERE game_id = id AND given_total IS NOT NULL)
            FROM games WHERE id = ?";
        Ok(self.value(sql, [game])? == Some(true))
    }
}
