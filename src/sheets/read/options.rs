//! What the user has said, to settle what a sheet leaves open.

use std::collections::HashSet;
use std::str::FromStr;

use super::cells;
use super::dates::DateOrder;
use super::fields::Field;
use crate::calendar::Date;
use crate::error::{Error, Result};
use crate::question::Question;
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

fn is_listed(text: &str, list: &[String]) -> bool {
    list.iter()
        .any(|listed| name::key(listed) == name::key(text))
}

impl Options {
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
        self.low_wins_in
            .contains(title)
            .then_some(true)
            .or(self.low_wins)
    }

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

/// Adds the answers that a sheet is of a game that scorepad has no rules for.
pub fn another_game(question: Question) -> Question {
    question
        .answer(
            &["--kind", "other", "--title", "NAME"],
            "it is another game",
        )
        .typed("Its title:")
        .answer(
            &["--low-wins", "--title", "NAME"],
            "it is another game, in which the lowest total wins",
        )
        .typed("Its title:")
}
