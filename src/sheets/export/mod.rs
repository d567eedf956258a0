//! One table model behind every format. Rows stream from the database to a [`Sink`], so
//! an export of any size needs little memory.

pub mod grid;
mod lists;
pub mod rounds;

pub use lists::{is_derived_sheet, write_games, write_tables};

use crate::calendar::Date;
use crate::error::Result;
use crate::rules::{GameId, Text};

/// A value with its type, so that each format can keep text as text and numbers as numbers.
#[derive(Debug, Clone, Copy, serde::Serialize)]
#[serde(untagged)]
pub enum Datum<'a> {
    Empty,
    Whole(i64),
    Fraction(f64),
    Flag(bool),
    Date(Date),
    Text(&'a str),
}

pub trait Sink {
    /// `name` is one word, and `title` says in full what the table covers.
    fn begin(&mut self, name: &str, title: &str, columns: &[&str]) -> Result<()>;
    fn row(&mut self, cells: &[Datum<'_>]) -> Result<()>;
    fn end(&mut self) -> Result<()> {
        Ok(())
    }
}

/// Builds a row from values of any type that a cell can hold.
macro_rules! cells {
    ($($value:expr),+ $(,)?) => { [$(Datum::from($value)),+] };
}
use cells;

macro_rules! cells_from {
    ($($source:ty => $convert:expr),+ $(,)?) => {$(
        impl<'a> From<$source> for Datum<'a> {
            fn from(value: $source) -> Self {
                $convert(value)
            }
        }
    )+};
}

cells_from! {
    i64 => Datum::Whole,
    GameId => |id: GameId| Datum::Whole(id.0),
    u8 => |number: u8| Datum::Whole(number.into()),
    u32 => |number: u32| Datum::Whole(number.into()),
    usize => |number: usize| Datum::Whole(number as i64),
    f64 => Datum::Fraction,
    bool => Datum::Flag,
    Date => Datum::Date,
    &'a str => |text: &'a str| if text.is_empty() { Datum::Empty } else { Datum::Text(text) },
    &'a String => |text: &'a String| Datum::from(text.as_str()),
    &'a Text => |text: &'a Text| Datum::from(text.as_str()),
}

impl<'a, T: Into<Datum<'a>>> From<Option<T>> for Datum<'a> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}
