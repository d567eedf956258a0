//! What the user has said, to settle what a sheet leaves open.

use std::collections::HashSet;
use std::str::FromStr;

use super::fields::{CHOSEN, Field, Named, named_by};
use super::{DateOrder, cells};
use crate::calendar::Date;
use crate::error::{Error, Result};
use crate::rules::superior::Suit;
use crate::rules::{Kind, Name, OtherTitle, name, other};
use crate::words::{Keyword, keywords, quote, series};

keywords!(
    /// What the plain numbers of a sheet with no bids or piles stand for.
    Scores, "a kind of scores" { Round = "round", Running = "running", Final = "final", Places = "places" }
);

impl Scores {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Round => "round scores",
            Self::Running => "running totals",
            Self::Final => "final totals",
            Self::Places => "places",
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
    pub low_wins: Option<bool>,
    pub low_wins_in: Vec<OtherTitle>,
    /// Of dates that have none.
    pub year: Option<i32>,
    pub scores: Option<Scores>,
    pub deal: Option<u8>,
    pub specialties: Vec<(Name, Suit)>,
    pub sat_out: bool,
    /// The tabs to read, or none for every visible one.
    pub tabs: Vec<String>,
    pub columns: Vec<ColumnChoice>,
    /// The headers of columns to leave out.
    pub ignored: Vec<String>,
    /// Headers and labels that are players' names.
    pub players: Vec<String>,
    /// What stands for someone who did not play.
    pub absent: Vec<String>,
    pub no_total_row: bool,
    /// Names that are joined are a side.
    pub partners: bool,
    pub known: Known,
}

/// What the record says, which is evidence too.
#[derive(Debug, Clone, Default)]
pub struct Known {
    /// The keys of their names.
    pub players: HashSet<String>,
    /// How each title was played last.
    pub titles: Vec<other::Rules>,
}

pub fn is_listed(text: &str, list: &[String]) -> bool {
    list.iter().any(|own| name::key(own) == name::key(text))
}

impl Options {
    /// The field that a header names, by the user's word or else by its own.
    pub fn meaning(&self, text: &str) -> Option<Named> {
        if self.ignores(text) || self.names_as_player(text) {
            return None;
        }
        let is_it = |choice: &&ColumnChoice| name::key(&choice.header) == name::key(text);
        let chosen = self.columns.iter().find(is_it);
        chosen.map_or_else(|| named_by(text), |own| Some((own.field, CHOSEN)))
    }

    pub fn field_in(&self, text: &str) -> Option<Field> {
        self.meaning(text).map(|(field, _)| field)
    }

    pub fn ignores(&self, header: &str) -> bool {
        is_listed(header, &self.ignored)
    }

    pub fn names_as_player(&self, text: &str) -> bool {
        is_listed(text, &self.players)
    }

    pub fn knows_player(&self, text: &str) -> bool {
        self.known.players.contains(&name::key(text))
    }

    pub fn marks_absence(&self, text: &str) -> bool {
        let is_it = |mark: &String| {
            mark.eq_ignore_ascii_case(text)
                || cells::number(mark).is_some_and(|number| cells::number(text) == Some(number))
        };
        self.absent.iter().any(is_it)
    }

    /// Which total wins at `title`, if a flag says.
    pub fn low_wins_at(&self, title: &OtherTitle) -> Option<bool> {
        let is_named = self.low_wins_in.contains(title);
        is_named.then_some(true).or(self.low_wins)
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
        if let Some((field, header)) = text.split_once('=')
            && let Ok(field) = Field::from_word(field.trim())
            && !header.trim().is_empty()
        {
            let header = header.trim().to_owned();
            return Ok(Self { field, header });
        }
        let fields = series(Field::EVERYDAY, "or");
        Err(Error::unreadable(
            format!("{} is not FIELD=HEADER", quote(text)),
            format!("Write it as in --column date=Night. The field may be {fields}."),
        ))
    }
}
