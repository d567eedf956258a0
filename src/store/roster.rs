//! The known players, with how much each has played.

use std::collections::HashMap;

use uuid::Uuid;

use super::Db;
use super::rows::{Columns, columns};
use super::values::{PlayerId, UuidText};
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
    /// The seats of one player, who may be an alias of `person`.
    struct SeatCount {
        player_id: PlayerId,
        person: UuidText = "person.uuid",
        games: i64,
    }
}

columns! {
    struct DatedSeat {
        player_id: PlayerId,
        date: Date,
    }
}

impl Db {
    /// The known players, in name order.
    pub fn roster(&self) -> Result<Vec<Appearances>> {
        let counts: Vec<SeatCount> = self.select(
            "FROM (SELECT player_id, count(*) AS games FROM seats GROUP BY player_id)
             CROSS JOIN players sitter ON sitter.id = player_id
             CROSS JOIN players person ON person.id = sitter.person_id",
            [],
        )?;
        let last_days = self.last_days(counts.len())?;
        let mut by_person: HashMap<Uuid, Vec<SeatCount>> = HashMap::new();
        for count in counts {
            by_person.entry(count.person.0).or_default().push(count);
        }

        let mut roster = Vec::new();
        for player in self.known_players()? {
            let counts = by_person.remove(&player.uuid).unwrap_or_default();
            let days = counts
                .iter()
                .filter_map(|count| last_days.get(&count.player_id));
            roster.push(Appearances {
                player,
                games: counts.iter().map(|count| count.games).sum(),
                last_played: days.max().copied(),
            });
        }
        Ok(roster)
    }

    /// Goes back from the latest game until it has met each of the `seated` players.
    fn last_days(&self, seated: usize) -> Result<HashMap<PlayerId, Date>> {
        let sql = DatedSeat::select(
            "FROM games CROSS JOIN seats ON seats.game_id = games.id ORDER BY date DESC",
        );
        let mut statement = self.connection.prepare(&sql)?;
        let mut last_days = HashMap::new();
        for seat in statement.query_and_then([], DatedSeat::read)? {
            let seat = seat?;
            last_days.entry(seat.player_id).or_insert(seat.date);
            if last_days.len() == seated {
                break;
            }
        }
        Ok(last_days)
    }
}
