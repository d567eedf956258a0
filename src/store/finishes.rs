//! A game's result in one column, `games.finishes`. Standings read a row for each game, which
//! is quicker than a row for each seat.

use std::fmt;
use std::str::FromStr;

use derive_more::Display;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ToSql, ValueRef};

use super::failure::damaged;
use super::values::{PlayerId, text_columns};
use crate::error::{Error, Result};
use crate::rules::{Setup, Tally};
use crate::words::join;

pub struct StoredFinish {
    pub player: PlayerId,
    pub place: u8,
    pub points: i64,
    pub is_flattered: bool,
    pub side: Option<u8>,
}

/// Those for whom the game counts, by seat id. It is stored as three numbers for each, with a
/// space between any two: the player, the place and the points. In a game with sides, the
/// place is followed by a slash and the side. Points that a missed round flatters end in `?`.
#[derive(Display)]
#[display("{}", join(_0, " "))]
pub struct Finishes(pub Vec<StoredFinish>);

text_columns!(from_str: Finishes);

impl Finishes {
    /// `players` has one for each seat. Empty for a game that counts for nobody.
    pub(super) fn of(setup: &Setup, tally: &Tally, players: &[PlayerId]) -> Result<Self> {
        let seats = itertools::izip!(&setup.seats, &tally.standings, players);
        let mut counted: Vec<_> = seats
            .filter(|(_, standing, _)| standing.counts && !setup.friendly)
            .collect();
        counted.sort_by_key(|(seat, ..)| seat.id);
        let mut finishes = Vec::new();
        for (seat, standing, &player) in counted {
            finishes.push(StoredFinish {
                player,
                place: u8::try_from(standing.place).map_err(|_| unreadable())?,
                points: standing.points,
                is_flattered: standing.is_flattered,
                side: seat.side,
            });
        }
        Ok(Finishes(finishes))
    }
}

impl fmt::Display for StoredFinish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = self.side.map(|side| format!("/{side}")).unwrap_or_default();
        let mark = if self.is_flattered { "?" } else { "" };
        write!(
            f,
            "{} {}{side} {}{mark}",
            self.player.0, self.place, self.points
        )
    }
}

impl FromStr for Finishes {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut words = text.split_ascii_whitespace();
        let mut finishes = Vec::new();
        while let Some(player) = words.next() {
            let finish = StoredFinish::read(player, words.next(), words.next());
            finishes.push(finish.ok_or_else(unreadable)?);
        }
        Ok(Self(finishes))
    }
}

impl StoredFinish {
    fn read(player: &str, place: Option<&str>, points: Option<&str>) -> Option<Self> {
        let (place, side) = match place?.parse() {
            Ok(place) => (place, None),
            Err(_) => {
                let (place, side) = place?.split_once('/')?;
                (place.parse().ok()?, Some(side.parse().ok()?))
            }
        };
        let flattered = points?.strip_suffix('?');
        Some(Self {
            player: PlayerId(player.parse().ok()?),
            place,
            side,
            points: flattered.or(points)?.parse().ok()?,
            is_flattered: flattered.is_some(),
        })
    }
}

fn unreadable() -> Error {
    damaged("games.finishes is not a list of results")
}
