//! What the user has said, to settle what a sheet leaves open.

use std::collections::HashSet;
use std::str::FromStr;

use super::{DateOrder, Field, Role, cells};
use crate::calendar::Date;
use crate::error::{Error, Result};
use crate::rules::superior::Suit;
use crate::rules::{Kind, Name, OtherTitle, name, other};
use crate::words::{keywords, quote, series};

keywords!(
    /// What decides a game where a sheet's winner, places or totals go against its scores.
    Decider, "what decides" { Scores = "scores", Sheet = "sheet" }
);

keywords!(
    /// What the plain numbers of a sheet with no bids or piles stand for.
    Scores, "a kind of scores" { Round = "round", Running = "running", Final = "final", Places = "places" }
);

impl Scores {
    /// Whether each is a player's result in a whole game.
    pub fn are_results(self) -> bool {
        matches!(self, Self::Final | Self::Places)
    }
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
    /// The months before this one are of the year after that.
    pub first_month: Option<u32>,
    pub scores: Option<Scores>,
    pub winner_by: Option<Decider>,
    pub level_latecomers: bool,
    /// What goes against a game's terms is to be read as it stands.
    pub anyway: bool,
    pub deal: Option<u8>,
    pub specialties: Vec<(Name, Suit)>,
    pub sat_out: bool,
    /// The tabs to read, or none for every visible one.
    pub tabs: Vec<String>,
    pub columns: Vec<ColumnChoice>,
    /// The headers of columns to leave out.
    pub ignored: Vec<String>,
    pub ignore_rest: bool,
    pub ignored_lines: Vec<String>,
    /// The headers of lists that are no standings.
    pub kept_lines: Vec<String>,
    pub trust_formulas: bool,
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
    /// The role that the user last gave the column of this name.
    pub fn role_of(&self, name: &str) -> Option<&Role> {
        let is_it = |choice: &&ColumnChoice| name::key(&choice.header) == name::key(name);
        self.columns.iter().rfind(is_it).map(|choice| &choice.role)
    }

    /// The field that a header names, by the user's word or else by its own.
    pub fn field_in(&self, text: &str) -> Option<Field> {
        self.role_of(text)
            .map(|role| role.field)
            .or(Field::named(text))
    }

    pub fn ignores_line(&self, address: &str) -> bool {
        is_listed(address, &self.ignored_lines)
    }

    pub fn keeps_line(&self, address: &str) -> bool {
        is_listed(address, &self.kept_lines)
    }

    /// By a flag, or by the record.
    pub fn is_player(&self, text: &str) -> bool {
        self.names_as_player(text) || self.knows_player(text)
    }

    pub fn last_rules(&self, title: &OtherTitle) -> Option<&other::Rules> {
        self.known.titles.iter().find(|last| last.title == *title)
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
}

/// `cards=Cards seen`: the column with that header has this role.
#[derive(Debug, Clone)]
pub struct ColumnChoice {
    pub role: Role,
    pub header: String,
}

impl FromStr for ColumnChoice {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some((role, header)) = text.split_once('=')
            && let Ok(role) = role.parse()
            && !header.trim().is_empty()
        {
            let header = header.trim().to_owned();
            return Ok(Self { role, header });
        }
        let fields = series(Field::EVERYDAY, "or");
        Err(Error::unreadable(
            format!("{} is not FIELD=HEADER", quote(text)),
            format!("Write it as in --column date=Night. The field may be {fields}."),
        ))
    }
}
