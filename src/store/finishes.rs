//! A game's result in one column, `games.finishes`. Standings read a row for each game, which
//! is quicker than a row for each seat.

use std::fmt;
use std::str::FromStr;

use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ToSql, ValueRef};

use super::Db;
use super::failure::damaged;
use super::values::{PlayerId, text_columns};
use crate::error::{Error, Result};
use crate::rules::{Setup, Tally};
use crate::words::join;

pub struct StoredFinish {
    pub player: PlayerId,
    pub place: u8,
    pub points: i64,
}

/// Those for whom the game counts, by seat id. It is stored as three numbers for each, with a
/// space between any two: the player, the place and the points.
pub struct Finishes(pub Vec<StoredFinish>);

text_columns!(from_str: Finishes);

impl Db {
    pub(super) fn finishes(&self, setup: &Setup, tally: &Tally) -> Result<Finishes> {
        let seats = setup.seats.iter().zip(&tally.standings);
        let mut counted: Vec<_> = seats.filter(|(_, standing)| standing.counts).collect();
        counted.sort_by_key(|(seat, _)| seat.id);
        let mut finishes = Vec::new();
        for (seat, standing) in counted {
            let player = self.player_id(seat.player)?;
            finishes.push(StoredFinish {
                player: player.ok_or_else(|| damaged("a seat has no player"))?,
                place: u8::try_from(standing.place).map_err(|_| unreadable())?,
                points: standing.total - seat.start_points,
            });
        }
        Ok(Finishes(finishes))
    }
}

impl fmt::Display for StoredFinish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.player.0, self.place, self.points)
    }
}

impl fmt::Display for Finishes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&join(&self.0, " "))
    }
}

impl FromStr for Finishes {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut words = text.split_ascii_whitespace();
        let mut finishes = Vec::new();
        while let Some(player) = words.next() {
            finishes.push(StoredFinish {
                player: PlayerId(number(Some(player))?),
                place: number(words.next())?,
                points: number(words.next())?,
            });
        }
        Ok(Self(finishes))
    }
}

fn number<N: FromStr>(word: Option<&str>) -> Result<N> {
    word.and_then(|word| word.parse().ok())
        .ok_or_else(unreadable)
}

fn unreadable() -> Error {
    damaged("games.finishes is not a list of results")
}
