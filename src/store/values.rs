//! How our types go into and come out of columns. Text is read back through the same
//! parsers as typed input, so a hand-edited file cannot smuggle in a bad value.

use std::str::FromStr;

use derive_more::Display;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ToSql, ValueRef};
use uuid::Uuid;

use crate::calendar::{Date, Instant};
use crate::rules::blocks::Fit;
use crate::rules::league::{PlacePoints, Rank};
use crate::rules::other::HandTotals;
use crate::rules::superior::{Cards, Scoring, Suit};
use crate::rules::{Ending, GameId, Kind, Name, OtherTitle, SeatId, Status, Text, Title};
use crate::words::{Keyword, keywords};

keywords!(RecordKind, "a kind of record" { Game = "game", Player = "player", Season = "season" });

macro_rules! text_columns {
    ($read:ident: $($name:ty),+) => {$(
        impl ToSql for $name {
            fn to_sql(&self, to: Assign) -> rusqlite::Result<()> {
                to.assign_transient_text(self.to_string())
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                Self::$read(value.as_str()?).map_err(FromSqlError::other)
            }
        }
    )+};
}

text_columns!(from_str: Date, Instant, Text, Cards, UuidText, OtherTitle, PlacePoints);
text_columns!(stored: Name);
text_columns!(from_word: Kind, Status, Ending, Fit, Scoring, Suit, RecordKind, Rank);

/// A UUID as hyphenated text, which people can read in the `sqlite3` shell.
#[derive(Display, derive_more::FromStr)]
pub struct UuidText(pub Uuid);

/// A player's row. It means nothing outside this database, and so never leaves the store.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub(super) i64);

macro_rules! integer_columns {
    ($($name:ty),+) => {$(
        impl ToSql for $name {
            fn to_sql(&self, to: Assign) -> rusqlite::Result<()> {
                self.0.to_sql(to)
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                FromSql::column_result(value).map(Self)
            }
        }
    )+};
}

pub(super) use text_columns;

integer_columns!(GameId, PlayerId, SeatId);

text_columns!(from_str: HandTotals, Title);
