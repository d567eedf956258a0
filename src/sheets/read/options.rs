//! What the user has said, to settle what a sheet leaves open.

use std::collections::BTreeMap;

use derive_more::Deref;

use super::{DateOrder, Field, Role};
use crate::calendar::Date;
use crate::rules::superior::Suit;
use crate::rules::{Kind, Name, OtherTitle, name, other};
use crate::words::keywords;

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

/// Some names, by their keys, so that letter case and spacing make no difference.
#[derive(Debug, Clone, Default, Deref)]
pub struct Names(BTreeMap<String, String>);

impl Names {
    pub fn of(texts: impl IntoIterator<Item = impl ToString>) -> Self {
        let texts = texts.into_iter().map(|text| text.to_string());
        Self(texts.map(|text| (name::key(&text), text)).collect())
    }

    pub fn has(&self, text: &str) -> bool {
        !self.is_empty() && self.0.contains_key(&name::key(text))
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
    pub tabs: Names,
    /// Each role, with the header of the column that has it.
    pub columns: Vec<(Role, String)>,
    /// The headers of columns to leave out, and the words of such rows.
    pub ignored: Names,
    pub ignore_rest: bool,
    pub ignored_lines: Names,
    /// The headers of lists that are no standings.
    pub kept_lines: Names,
    pub trust_formulas: bool,
    /// Headers and labels that are players' names.
    pub players: Names,
    /// What stands for someone who did not play.
    pub absent: Names,
    pub no_total_row: bool,
    /// Names that are joined are a side.
    pub partners: bool,
    /// The record is evidence too: who has played, and how each title was played last.
    pub known_players: Names,
    pub known_titles: BTreeMap<OtherTitle, other::Rules>,
}

impl Options {
    /// The role that the user last gave the column of this name.
    pub fn role_of(&self, name: &str) -> Option<&Role> {
        let is_it = |(_, header): &&(Role, String)| name::key(header) == name::key(name);
        self.columns.iter().rfind(is_it).map(|(role, _)| role)
    }

    /// The field that a header names, by the user's word or else by its own.
    pub fn field_in(&self, text: &str) -> Option<Field> {
        self.role_of(text).map(|it| it.field).or(Field::named(text))
    }
}
