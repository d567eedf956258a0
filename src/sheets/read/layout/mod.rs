//! A grid gets a layout: which columns hold what, going by a header and the rows below it.
//!
//! Each layout is a few columns that the whole row shares, and groups of columns that hold one
//! entry each. They differ in what tells the groups of a row apart, and each has a small file
//! that knows its header.

mod across;
mod audit;
mod contents;
mod evidence;
mod header;
mod long;
mod not_players;
mod own_grid;
mod pairs;
mod paper;
mod player_columns;

use std::ops::Range;

use header::Header;

use super::fields::{Columns, Field};
use super::grid::Row;
use super::options::{Options, Scores};
use super::stream::TableFacts;
use crate::error::Result;
use crate::hint::Warnings;
use crate::rules::Kind;
use crate::rules::superior::Suit;
use crate::words::keywords;

pub use audit::is_player;
pub use header::meaning;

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
}

/// The columns of one entry.
#[derive(Debug, Clone, Default)]
pub struct Group {
    pub subject: Subject,
    pub specialty: Option<Suit>,
    pub columns: Columns,
    /// Its column is empty at the top of the sheet, and may turn out to hold notes.
    pub is_tentative: bool,
    /// The place that its header gives, as `Winner` and `2nd` do.
    pub place: Option<u32>,
    /// Further columns of names, of those who share its score.
    pub partners: Vec<usize>,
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
    /// The line of the header.
    pub line: u32,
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
    pub set_aside: Vec<usize>,
}

/// A layout, and which of the rows searched its header takes.
pub struct Found {
    pub layout: Layout,
    pub header: Range<usize>,
}

impl Layout {
    /// The layout under the first header among `rows`.
    pub fn find(rows: &[Row], options: &Options) -> Result<Option<Found>> {
        let is_narrow = |row: &Row| row.filled() <= MOST_HEADERS;
        for (index, row) in rows.iter().enumerate() {
            if !is_narrow(row) || row.filled() < 2 {
                continue;
            }
            let below = &rows[index + 1..];
            let above = rows[..index].last().filter(|above| is_narrow(above));
            let in_two_rows = above.and_then(|above| Header::stacked(above, row, below, options));
            let in_one_row = Header::of(row, below, options);
            if let Some(header) = &in_two_rows
                && above.is_some_and(|above| above.filled() > 1)
                && let Some(mut layout) = across::read(header)?
                && layout.groups.len() > 1
            {
                audit::run(header, &mut layout)?;
                let header = index - 1..index + 1;
                return Ok(Some(Found { layout, header }));
            }
            if let Some(layout) = Self::under(&in_one_row)? {
                let header = index..index + 1;
                return Ok(Some(Found { layout, header }));
            }
            if let Some(header) = &in_two_rows
                && let Some(mut layout) = paper::read(header)?
            {
                audit::run(header, &mut layout)?;
                let header = index - 1..index + 1;
                return Ok(Some(Found { layout, header }));
            }
        }
        Ok(None)
    }

    /// Bids and piles come before plain numbers, since a sheet of bids often has its scores too.
    fn under(header: &Header<'_>) -> Result<Option<Self>> {
        type Reader = fn(&Header<'_>) -> Result<Option<Layout>>;
        const READERS: [Reader; 7] = [
            own_grid::read,
            long::read_plays,
            pairs::read,
            across::read,
            paper::read,
            long::read_figures,
            pairs::read_places,
        ];
        for read in READERS {
            let Some(mut layout) = read(header)? else {
                continue;
            };
            if !layout.is_our_export() {
                audit::run(header, &mut layout)?;
            }
            return Ok(Some(layout));
        }
        Ok(None)
    }

    fn new(shape: Shape, holds: Holds, header: &Header<'_>, parts: Parts) -> Self {
        let set_aside = header.columns().filter(|&at| header.is_set_aside(at));
        Self {
            shape,
            holds,
            line: header.line,
            headers: header.texts.clone(),
            shared: parts.shared,
            groups: parts.groups,
            are_places: false,
            placings: Vec::new(),
            is_our_grid: false,
            doubts: Warnings::new(),
            left_out: Vec::new(),
            set_aside: set_aside.collect(),
        }
    }

    pub fn header(&self, column: usize) -> &str {
        self.headers.get(column).map_or("", String::as_str)
    }

    /// Whether a row has every player's entry for one round or game.
    pub fn has_whole_rounds(&self) -> bool {
        matches!(self.shape, Shape::Paper | Shape::Pairs)
    }

    pub fn is_our_export(&self) -> bool {
        self.is_our_grid || self.shared.has(Field::DealerAssumed)
    }

    pub fn numbers_rounds(&self) -> bool {
        let is_round = |group: &Group| matches!(group.subject, Subject::Round(_));
        self.shared.has(Field::Round) || self.groups.iter().any(is_round)
    }

    /// Names and plain numbers with no date, game or round: one game's result, or a season's.
    pub fn is_bare_list(&self) -> bool {
        let places = [Field::Date, Field::Game, Field::Table, Field::Round];
        self.holds == Holds::Figures
            && self.shape != Shape::Across
            && !places.iter().any(|&field| self.shared.has(field))
    }

    /// Each column that is read, and as what. In the long layout some come twice.
    pub fn columns(&self) -> impl Iterator<Item = (Field, usize)> {
        let own = self.groups.iter().flat_map(|group| group.columns.iter());
        self.shared.iter().chain(own)
    }

    pub fn reads(&self, column: usize) -> bool {
        self.columns().any(|(_, read)| read == column)
            || self.placings.iter().any(|&(read, _)| read == column)
            || self
                .groups
                .iter()
                .any(|group| group.partners.contains(&column))
    }

    /// The headers of the columns that are not read.
    pub fn ignored(&self) -> impl Iterator<Item = &str> {
        let headers = self.headers.iter().enumerate();
        headers
            .filter(|(column, header)| !header.is_empty() && !self.reads(*column))
            .map(|(_, header)| header.as_str())
    }

    pub fn facts(&self) -> TableFacts {
        let is_game = |group: &Group| matches!(group.subject, Subject::Game(_));
        TableFacts {
            scores: contents::scores_by_headers(self),
            kind: self.points_to_superior().then_some(Kind::Superior),
            labels_games: self.shared.has(Field::Game) || self.groups.iter().any(is_game),
            is_our_export: self.is_our_export(),
        }
    }

    fn points_to_superior(&self) -> bool {
        let has_specialty =
            |group: &Group| group.specialty.is_some() || group.columns.has(Field::Specialty);
        counts_bouts(&self.headers, &self.shared) || self.groups.iter().any(has_specialty)
    }

    /// Whether each row is a game of its own.
    pub fn has_a_game_a_row(&self, options: &Options) -> bool {
        let scores = options.scores.or(self.facts().scores);
        self.is_our_grid
            || (self.shape == Shape::Pairs
                && matches!(scores, Some(Scores::Final | Scores::Places)))
    }
}

/// What a header gives, before it is known what the columns hold.
#[derive(Clone)]
struct Parts {
    shared: Columns,
    groups: Vec<Group>,
}

fn counts_bouts(headers: &[String], shared: &Columns) -> bool {
    let round = shared.of(Field::Round);
    round.is_some_and(|column| headers[column].to_lowercase().contains("bout"))
}
