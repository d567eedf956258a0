//! A grid gets a layout: which columns hold what, going by a header and the rows below it.
//!
//! Each layout is a few columns that the whole row shares, and groups of columns that hold one
//! entry each. They differ in what tells the groups of a row apart, and each has a small file
//! that knows its header. `audit` then accounts for the columns that are left.

mod across;
mod audit;
mod column;
mod contents;
mod header;
mod long;
mod own_grid;
mod pairs;
mod paper;
mod paper_figures;
mod player_columns;

use std::ops::Range;

use header::Header;
pub use pairs::place_in;

use super::fields::{Columns, Field, mentions};
use super::grid::Row;
use super::options::{Options, Scores};
use crate::error::Result;
use crate::hint::Warnings;
use crate::rules::superior::Suit;
use crate::words::keywords;

/// Headers are compared with one another, so a row of thousands would take minutes.
pub const MOST_HEADERS: usize = 256;

/// The place of a loser, however many played.
pub const LAST_PLACE: u32 = u32::MAX;

keywords!(Shape, "a layout" { Long = "long", Paper = "paper", Across = "across", Pairs = "pairs" });

/// What a group's header says that it is about.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Subject {
    /// The row says it all.
    #[default]
    Nothing,
    Player(String),
    Round(u32),
    Game(String),
    /// The date that heads this column.
    Date(usize),
    /// Whoever took this place, as under `Winner` or `2nd`.
    Place(u32),
}

/// The columns of one entry.
#[derive(Debug, Clone, Default)]
pub struct Group {
    pub subject: Subject,
    pub specialty: Option<Suit>,
    pub columns: Columns,
    /// Its column is empty at the top of the sheet, and may turn out to hold notes.
    pub is_tentative: bool,
    /// Further columns of names, of those who share its score.
    pub partners: Vec<usize>,
}

impl Group {
    fn new(subject: Subject, field: Field, column: usize) -> Self {
        let mut group = Self::default();
        group.columns.set(field, column);
        Self { subject, ..group }
    }

    /// Empty unless its header is a player's.
    pub fn name(&self) -> &str {
        match &self.subject {
            Subject::Player(name) => name,
            _ => "",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Holds {
    /// Bids or piles, which the rules score.
    Plays,
    /// Plain numbers, each group's in its `Score` column.
    Figures,
}

#[derive(Debug, Clone)]
pub struct Layout {
    pub shape: Shape,
    pub holds: Holds,
    /// The line of the header, and which of the rows that were searched it takes.
    pub line: u32,
    pub rows: Range<usize>,
    pub headers: Vec<String>,
    pub shared: Columns,
    pub groups: Vec<Group>,
    /// Its plain numbers are places, and not points.
    pub are_places: bool,
    /// Columns that name who took a place, beside the scores: each column, and the place.
    pub placings: Vec<(usize, u32)>,
    /// It is the grid that we write.
    pub is_our_grid: bool,
    /// What is left open about its columns.
    pub doubts: Warnings,
    /// The headers that are not read as players, though they could have been.
    pub left_out: Vec<String>,
    /// Columns that the user has told us to leave out.
    set_aside: Vec<usize>,
}

/// What a layout says of every game in its table.
#[derive(Debug, Clone, Copy, Default)]
pub struct Facts {
    /// What its headers say that its plain numbers are.
    pub scores: Option<Scores>,
    pub points_to_superior: bool,
    /// Its games have labels, so a second round 1 is a slip and not another game.
    pub labels_games: bool,
    pub numbers_rounds: bool,
    /// Its entries come a round at a time, and not a player at a time.
    pub has_whole_rounds: bool,
    /// We wrote it, and so left a player out of a round only if they were.
    pub is_our_export: bool,
}

type Reader = fn(&Header<'_>) -> Result<Option<Layout>>;

impl Layout {
    /// The layout under the first header among `rows`.
    pub fn find(rows: &[Row], options: &Options) -> Result<Option<Self>> {
        let could_head = |&index: &usize| (2..=MOST_HEADERS).contains(&rows[index].filled());
        for index in (0..rows.len()).filter(could_head) {
            let single = Header::at(rows, index, options);
            let stacked = Header::stacked(rows, index, options);
            let under_rounds = stacked.as_ref().filter(|_| could_head(&(index - 1)));
            // Bids and piles come before plain numbers, since a sheet of bids often has scores too.
            let attempts: [(_, Reader); _] = [
                (under_rounds, across::read_several),
                (Some(&single), own_grid::read),
                (Some(&single), long::read_plays),
                (Some(&single), pairs::read),
                (Some(&single), across::read),
                (Some(&single), paper::read),
                (Some(&single), long::read_figures),
                (Some(&single), pairs::read_places),
                (stacked.as_ref(), paper::read),
            ];
            for (header, read) in attempts {
                let Some(header) = header else { continue };
                if let Some(layout) = read(header)? {
                    return audit::run(header, layout).map(Some);
                }
            }
        }
        Ok(None)
    }

    /// One of plain numbers, until it is shown to hold plays.
    fn new(shape: Shape, header: &Header<'_>, shared: Columns, groups: Vec<Group>) -> Self {
        let set_aside = header.columns.iter().filter(|own| own.is_set_aside);
        Self {
            shape,
            holds: Holds::Figures,
            line: header.line,
            rows: header.rows.clone(),
            headers: header.columns.iter().map(|own| own.text.clone()).collect(),
            shared,
            groups,
            are_places: false,
            placings: Vec::new(),
            is_our_grid: false,
            doubts: Warnings::new(),
            left_out: Vec::new(),
            set_aside: set_aside.map(|own| own.index).collect(),
        }
    }

    pub fn header(&self, column: usize) -> &str {
        self.headers.get(column).map_or("", String::as_str)
    }

    /// Whether a row has every player's entry for one round or game.
    pub fn has_whole_rounds(&self) -> bool {
        matches!(self.shape, Shape::Paper | Shape::Pairs)
    }

    /// Names and plain numbers with no date, game or round: one game's result, or a season's.
    pub fn is_bare_list(&self) -> bool {
        let is_labelled = self.shape == Shape::Across || self.shared.has_any(&Field::LABELS);
        self.holds == Holds::Figures && !is_labelled
    }

    /// Each column that is read, and as what. In the long layout some come twice.
    pub fn columns(&self) -> impl Iterator<Item = (Field, usize)> {
        let own = self.groups.iter().flat_map(|group| group.columns.iter());
        self.shared.iter().chain(own)
    }

    /// Each group's column for `field`.
    pub fn columns_of(&self, field: Field) -> Vec<usize> {
        Vec::from_iter(self.groups.iter().filter_map(|own| own.columns.of(field)))
    }

    pub fn reads(&self, column: usize) -> bool {
        self.columns().any(|(_, read)| read == column)
            || self.placings.iter().any(|&(read, _)| read == column)
            || self.groups.iter().any(|own| own.partners.contains(&column))
    }

    /// Whether a column is neither read nor left out by the user.
    pub fn is_open(&self, column: usize) -> bool {
        !self.reads(column) && !self.set_aside.contains(&column)
    }

    pub fn facts(&self) -> Facts {
        let any = |test: fn(&Group) -> bool| self.groups.iter().any(test);
        let has_rounds = any(|own| matches!(own.subject, Subject::Round(_)));
        let has_games = any(|own| matches!(own.subject, Subject::Game(_)));
        let has_suits = any(|own| own.specialty.is_some() || own.columns.has(Field::Specialty));
        let round = self.shared.of(Field::Round).map(|at| self.header(at));
        let counts_bouts = round.is_some_and(|text| text.to_lowercase().contains("bout"));
        let numbers_rounds = has_rounds || round.is_some();
        Facts {
            scores: self.scores_by_headers(numbers_rounds),
            points_to_superior: has_suits || counts_bouts,
            labels_games: has_games || self.shared.has(Field::Game),
            numbers_rounds,
            has_whole_rounds: self.has_whole_rounds(),
            is_our_export: self.is_our_grid || self.shared.has(Field::DealerAssumed),
        }
    }

    fn scores_by_headers(&self, has_rounds: bool) -> Option<Scores> {
        if self.are_places {
            return Some(Scores::Places);
        } else if self.is_our_grid {
            return Some(Scores::Final);
        }
        let columns = &self.groups.first()?.columns;
        let header = self.header(columns.of(Field::Score)?);
        // Across the top, `Round 1` says nothing of what stands under it.
        let says_round = self.shape != Shape::Across && mentions(header, "round hand bout");
        let says_final = self.shape == Shape::Pairs || mentions(header, "final endstand");
        match self.holds {
            Holds::Plays => None,
            _ if mentions(header, "running cumulative runningtotal") => Some(Scores::Running),
            _ if has_rounds => (says_round || columns.has(Field::Total)).then_some(Scores::Round),
            _ => says_final.then_some(Scores::Final),
        }
    }
}
