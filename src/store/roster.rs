//! The known players, with how much each has played.

use std::collections::HashMap;

use super::Db;
use super::rows::columns;
use super::values::UuidText;
use crate::calendar::Date;
use crate::error::Result;
use crate::rules::Player;

/// A known player, and how much they have played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Appearances {
    pub player: Player,
    /// How many games they have a seat in, under any of their names.
    pub games: i64,
    pub last_played: Option<Date>,
}

columns! {
    struct Seats {
        person: UuidText = "person.uuid",
        games: i64 = "sum(games)",
        last_played: Date = "max(last_played)",
    }
}

impl Db {
    /// The known players, in name order.
    pub fn roster(&self) -> Result<Vec<Appearances>> {
        // Games are the outer loop, or they would be read once for each player.
        let rows: Vec<Seats> = self.select(
            "FROM (SELECT player_id, count(*) AS games, max(date) AS last_played
                   FROM games CROSS JOIN seats ON games.id = game_id GROUP BY player_id)
             CROSS JOIN players sitter ON sitter.id = player_id
             CROSS JOIN players person ON person.id = sitter.person_id
             GROUP BY person.id",
            [],
        )?;
        let by_person: HashMap<_, _> = rows.iter().map(|row| (row.person.0, row)).collect();
        let appearances = |player: Player| {
            let seats = by_person.get(&player.uuid);
            Appearances {
                games: seats.map_or(0, |seats| seats.games),
                last_played: seats.map(|seats| seats.last_played),
                player,
            }
        };
        Ok(self.known_players()?.into_iter().map(appearances).collect())
    }
}
