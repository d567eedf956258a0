//! What the user has said, to settle what a sheet leaves open.

use std::str::FromStr;

use super::dates::DateOrder;
use super::fields::Field;
use crate::calendar::Date;
use crate::error::{Error, Result};
use crate::rules::superior::Suit;
use crate::rules::{Kind, Name, OtherTitle};
use crate::words::{Keyword, keywords, quote, series};

keywords!(
    /// What the plain numbers of a sheet with no bids or piles stand for.
    Scores, "a kind of scores" { Round = "round", Running = "running", Final = "final" }
);

impl Scores {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Round => "round scores",
            Self::Running => "running totals",
            Self::Final => "final totals",
        }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Options {
    pub date: Option<Date>,
    pub date_order: Option<DateOrder>,
    pub kind: Option<Kind>,
    /// Of a game of the kind `other`.
    pub title: Option<OtherTitle>,
    pub low_wins: bool,
    pub scores: Option<Scores>,
    pub deal: Option<u8>,
    pub specialties: Vec<(Name, Suit)>,
    pub sat_out: bool,
    /// The tabs to read, or none for every visible one.
    pub tabs: Vec<String>,
    pub columns: Vec<ColumnChoice>,
    /// The headers of columns to leave out.
    pub ignored: Vec<String>,
}

impl Options {
    pub fn is_other_game(&self) -> bool {
        self.kind == Some(Kind::Other)
    }
}

/// `cards=Cards seen`: the column with that header holds this field.
#[derive(Debug, Clone)]
pub struct ColumnChoice {
    pub field: Field,
    pub header: String,
}

impl FromStr for ColumnChoice {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let unreadable = || {
            let fields = series(Field::EVERYDAY, "or");
            Error::unreadable(
                format!("{} is not FIELD=HEADER", quote(text)),
                format!("Write it as in --column date=Night. The field may be {fields}."),
            )
        };
        let (field, header) = text.split_once('=').ok_or_else(unreadable)?;
        let field = Field::from_word(field.trim()).map_err(|_| unreadable())?;
        let header = header.trim().to_owned();
        if header.is_empty() {
            return Err(unreadable());
        }
        Ok(Self { field, header })
    }
}
