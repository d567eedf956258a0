//! What each column of a table holds. `propose` guesses it once, flags overrule the guess, and
//! the rest of the reader only follows it.
//!
//! Every layout is a few columns that the whole row shares, and some for each entry in the row.
//! They differ only in what tells those entries apart, which is the [`Subject`].

use std::{fmt, str::FromStr};

use enum_map::EnumMap;

use super::Scores;
use super::fields::{Field, mentions};
use crate::error::{Error, Result};
use crate::words::{Keyword, keywords};

/// The place of a loser, however many played.
pub const LAST_PLACE: u32 = 99;

keywords!(Shape, "a layout" { Long = "long", Paper = "paper", Across = "across", Pairs = "pairs" });

/// Whom or what a column is about.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Subject {
    #[default]
    Row,
    Player(String),
    Round(u32),
    /// Its number, or its date.
    Game(String),
    /// One of several names in the row, each with its own entry.
    Pair(u32),
    /// Whoever took this place, as under `Winner` or `2nd`.
    Place(u32),
}

impl Subject {
    pub fn role(&self, field: Field) -> Role {
        let of = self.clone();
        Role { of, field }
    }

    pub fn player(&self) -> Option<&str> {
        match self {
            Self::Player(name) => Some(name),
            _ => None,
        }
    }
}

impl Field {
    /// As a column that the whole row shares.
    pub fn shared(self) -> Role {
        Subject::Row.role(self)
    }
}

/// Written as in `date`, `won of Ana` or `score of round 3`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Role {
    pub of: Subject,
    pub field: Field,
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let field = self.field;
        match &self.of {
            Subject::Row => write!(f, "{field}"),
            Subject::Player(name) => write!(f, "{field} of {name}"),
            Subject::Round(number) => write!(f, "{field} of round {number}"),
            Subject::Game(label) => write!(f, "{field} of game {label}"),
            Subject::Pair(number) => write!(f, "{field} of pair {number}"),
            Subject::Place(number) => write!(f, "{field} of place {number}"),
        }
    }
}

impl FromStr for Role {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (field, of) = text.split_once(" of ").unwrap_or((text, ""));
        let (word, label) = of.split_once(' ').unwrap_or_default();
        let subject = match (word, label.parse()) {
            ("game", _) => Subject::Game(label.to_owned()),
            ("round", Ok(number)) => Subject::Round(number),
            ("pair", Ok(number)) => Subject::Pair(number),
            ("place", Ok(number)) => Subject::Place(number),
            _ if of.is_empty() => Subject::Row,
            _ => Subject::Player(of.to_owned()),
        };
        Ok(subject.role(Field::from_word(field.trim())?))
    }
}

#[derive(Debug, Clone, Default)]
pub struct Column {
    pub header: String,
    /// What flags call it: its header, or `#3` where that is missing or repeated.
    pub name: String,
    /// The field that its header names.
    pub word: Option<Field>,
    /// The first of those below the header.
    pub cells: Vec<String>,
    /// With none it is left out.
    pub role: Option<Role>,
    /// A flag or the record has said what it is.
    pub is_settled: bool,
    /// Why that role is only a guess, with the question that settles it.
    pub doubt: Option<Error>,
}

impl Column {
    /// The flag and value that give it `role`.
    pub fn flag(&self, role: Option<&Role>) -> [String; 2] {
        let name = self.name.clone();
        match role {
            None => ["--ignore".into(), name],
            Some(role) if role.of.player() == Some(&name) => ["--player".into(), name],
            Some(role) => ["--column".into(), format!("{role}={name}")],
        }
    }
}

/// The columns of one subject, by what they hold.
#[derive(Debug, Clone, Default)]
pub struct Part {
    pub of: Subject,
    pub columns: EnumMap<Field, Option<u16>>,
    /// All its columns of names. Several are partners.
    pub names: Vec<usize>,
}

impl Part {
    fn has(&self, field: Field) -> bool {
        self.columns[field].is_some()
    }
}

#[derive(Debug, Clone, Default)]
pub struct Plan {
    pub columns: Vec<Column>,
    /// How many rows its header takes.
    pub height: usize,
    /// We wrote it, and so it needs no checks.
    pub is_ours: bool,
    /// The rest follows from the columns' roles.
    pub shared: Part,
    /// One for each of a row's entries.
    pub parts: Vec<Part>,
    /// Columns that name who took a place, beside the entries.
    pub placings: Vec<Part>,
    /// The fields of which an entry is made.
    pub entry: &'static [Field],
    /// What its headers say that its plain numbers are.
    pub scores: Option<Scores>,
}

impl Plan {
    pub fn new(columns: Vec<Column>, height: usize, is_ours: bool) -> Self {
        let mut parts = vec![Part::default()];
        for (index, column) in columns.iter().enumerate() {
            let Some(role) = &column.role else { continue };
            let part = match parts.iter().position(|part| part.of == role.of) {
                Some(known) => &mut parts[known],
                None => parts.push_mut(Part::default()),
            };
            part.of = role.of.clone();
            part.columns[role.field] = Some(index as u16);
            let is_name = role.field == Field::Player;
            part.names.extend(is_name.then_some(index));
        }
        let has = |field: Field| columns.iter().any(|own| own.holds(field));
        let shared = parts.remove(0);
        let entry: &[Field] = match shared.names[..] {
            _ if has(Field::Bid) => &[Field::Bid, Field::Pile, Field::Cards, Field::Won],
            _ if has(Field::Pile) => &[Field::Pile],
            _ if has(Field::Score) => &[Field::Score],
            [] => &[Field::Player],
            _ => &[Field::Place],
        };
        let has_entry = |part: &Part| entry.iter().any(|&it| part.has(it));
        let (mut parts, placings): (Vec<Part>, _) = parts.into_iter().partition(has_entry);
        if parts.is_empty() {
            parts.push(shared.clone());
        }
        let mut plan = Self {
            columns,
            height,
            is_ours,
            shared,
            parts,
            placings,
            entry,
            scores: None,
        };
        plan.scores = plan.scores_by_headers();
        plan
    }

    pub fn shape(&self) -> Shape {
        match self.parts[0].of {
            Subject::Row => Shape::Long,
            Subject::Player(_) => Shape::Paper,
            Subject::Round(_) | Subject::Game(_) => Shape::Across,
            Subject::Pair(_) | Subject::Place(_) => Shape::Pairs,
        }
    }

    /// The columns that hold `field`, of any subject.
    pub fn holding(&self, field: Field) -> impl Iterator<Item = &Column> {
        self.columns.iter().filter(move |own| own.holds(field))
    }

    pub fn has(&self, field: Field) -> bool {
        self.shared.has(field) || self.parts.iter().any(|it| it.has(field))
    }

    /// Whether it has players, and something that they did.
    pub fn is_table(&self) -> bool {
        let has_entry = |&field: &Field| self.holding(field).any(|own| !own.is_empty());
        let has_several = self.has_whole_rounds() && self.parts.len() > 1;
        let has_players = has_several || !self.shared.names.is_empty();
        self.is_ours || (has_players && self.entry.iter().any(has_entry))
    }

    /// Whether its entries are bids or piles, which the rules score.
    pub fn has_plays(&self) -> bool {
        matches!(self.entry[0], Field::Bid | Field::Pile)
    }

    pub fn has_only_names(&self) -> bool {
        self.entry == [Field::Player]
    }

    /// Whether a row has every player's entry for one round or game.
    pub fn has_whole_rounds(&self) -> bool {
        matches!(self.shape(), Shape::Paper | Shape::Pairs)
    }

    pub fn numbers_rounds(&self) -> bool {
        self.shared.has(Field::Round) || matches!(self.parts[0].of, Subject::Round(_))
    }

    pub fn labels_games(&self) -> bool {
        self.shared.has(Field::Game) || matches!(self.parts[0].of, Subject::Game(_))
    }

    fn scores_by_headers(&self) -> Option<Scores> {
        let at = self.parts[0].columns[Field::Score].map(usize::from);
        let says = |words: &str| at.is_some_and(|at| mentions(&self.columns[at].header, words));
        // Across the top, `Round 1` says nothing of what stands under it.
        let says_round = self.shape() != Shape::Across && says("round hand bout");
        let has_totals = self.parts[0].has(Field::Total);
        let is_final = self.is_ours || self.shape() == Shape::Pairs || says("final endstand");
        match at {
            _ if self.has_plays() => None,
            None => Some(Scores::Places),
            _ if !self.is_ours && says("running cumulative runningtotal") => Some(Scores::Running),
            _ if self.numbers_rounds() => (says_round || has_totals).then_some(Scores::Round),
            _ => is_final.then_some(Scores::Final),
        }
    }
}
