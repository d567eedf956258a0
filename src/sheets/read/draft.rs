//! A game as its rows have given it so far. Nothing here knows how the sheet was laid out.

use std::rc::Rc;
use std::str::FromStr;

use super::dates::Written;
use super::findings::{Cell, Line, Located, Problem, at};
use super::layout::{Facts, Shape};
use super::titles::{Dated, Titles};
use super::{Field, Scores};
use crate::calendar::Date;
use crate::error::{Error, Result, refuse};
use crate::rules::blocks::Bid;
use crate::rules::superior::{Card, Cards, Suit};
use crate::rules::{Kind, Name, Text, limits};

/// More seats than this cannot even be numbered.
const MOST_PLAYERS: usize = u8::MAX as usize;
/// Twelve players for as many rounds as a game may have.
const MOST_ENTRIES: usize = 12 * limits::ROUNDS.most as usize;

/// One player's part in one round, or their result in one game.
#[derive(Debug)]
pub struct Entry {
    pub line: u32,
    pub column: u16,
    pub round: u32,
    pub player: Name,
    pub played: Played,
    /// A name, or a yes or no about the entry's own player.
    pub dealer: Option<Rc<str>>,
    pub is_dealer_assumed: bool,
    /// The card with which they opened a bout, and whether it was drawn.
    pub opening: Option<(Card, bool)>,
    pub remarks: Option<Box<Remarks>>,
    /// The sheet's own figures beside the entry, which are only ever compared with ours.
    pub score: Option<f32>,
    pub total: Option<f32>,
    /// The player's total in a row of totals that follows, with its line.
    pub total_below: Option<(f32, u32)>,
}

impl Entry {
    pub fn refusal(&self, cause: impl Into<String>, advice: &str) -> Problem {
        at(self.line, Error::refused(cause, advice))
    }

    pub fn figure(&self) -> Option<i64> {
        match self.played {
            Played::Figure(figure) => Some(figure),
            _ => None,
        }
    }
}

/// What the sheet says of a player's result, besides their points.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Remarks {
    pub place: Option<u32>,
    /// The winners' names, or a yes or no about the entry's own player.
    pub winner: Option<String>,
    /// Those with the same one are partners.
    pub side: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Played {
    /// With the wins.
    Bid(Bid, u8),
    /// With the hand, if that is given.
    Pile(Box<(Cards, Option<Cards>)>),
    Score(i64),
    /// The player's result in a game with no rounds.
    Total(i64),
    /// A seat in a game that has nothing but a finishing order.
    Nothing,
    /// A score, a running total or a final total. Only the whole table can tell which.
    Figure(i64),
}

/// What the rows say of a player that holds for the whole game.
#[derive(Debug, Clone, Default)]
pub struct Entrant {
    pub specialty: Option<Suit>,
    pub wrestler: Option<Text>,
    pub position: Option<u8>,
    pub start_points: Option<i64>,
    pub has_left: bool,
    pub is_guest: bool,
    pub last_round: u32,
    pub is_in_first_round: bool,
}

/// What the sheet calls a game. Games of one night may share it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Label {
    /// The index of its grid, since each tab and file numbers its own games.
    pub source: usize,
    /// That of its table, unless it has numbered rounds, which may go on in any other.
    pub sort: Option<(Shape, Option<Scores>)>,
    pub game: Rc<str>,
    pub table: Rc<str>,
    pub kind: Option<Kind>,
    pub title: Option<Rc<str>>,
}

/// What tells one game's entries from another's.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Key {
    pub label: Label,
    /// From a date column.
    pub date: Option<Written>,
    pub title_date: Option<Written>,
}

/// Where a game begins, and what stood above it.
#[derive(Debug, Clone, Default)]
pub struct Start {
    pub key: Key,
    pub facts: Facts,
    /// The last in a date column: the game's own, or an earlier game's.
    pub date_above: Option<Rc<Dated>>,
    pub titles: Rc<Titles>,
    /// It is another game, though it may have the key of an earlier one.
    pub is_restart: bool,
}

#[derive(Debug, Default)]
pub struct Draft {
    pub line: Line,
    pub start: Start,
    /// Once it has been settled.
    pub date: Option<Date>,
    pub entries: Vec<Entry>,
    pub players: Vec<(Name, Entrant)>,
    /// The cells that speak of the whole game.
    pub details: Vec<(Field, Cell)>,

    /// What is wrong with it, unless more cards were dealt than the sheet says.
    pub above_deal: Vec<Problem>,
    /// It has a bad row, so its other faults would only be echoes of that.
    pub is_broken: bool,
    pub has_bad_date: bool,
}

impl Draft {
    pub fn at(&self, number: u32) -> Line {
        let table = self.line.table;
        Line { table, number }
    }

    pub fn cell(&self, field: Field) -> Option<&Cell> {
        let found = self.details.iter().find(|(own, _)| *own == field);
        found.map(|(_, cell)| cell)
    }

    pub fn detail<T>(&self, field: Field, read: impl Fn(&str) -> Result<T>) -> Located<Option<T>> {
        let read = |cell: &Cell| read(&cell.text).map_err(|error| cell.blame(error));
        self.cell(field).map(read).transpose()
    }

    /// A detail that only our export gives, and that can be done without.
    pub fn parsed<T: FromStr>(&self, field: Field) -> Option<T> {
        self.cell(field)?.text.parse().ok()
    }

    /// The nearest date above it.
    pub fn dated(&self) -> Option<&Rc<Dated>> {
        let in_title = self.start.titles.dates.first();
        self.start.date_above.as_ref().or(in_title)
    }

    pub fn player(&self, name: &Name) -> Option<&Entrant> {
        let found = self.players.iter().find(|(own, _)| own == name);
        found.map(|(_, entrant)| entrant)
    }

    pub fn entries_of(&self, name: &Name) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |own| own.player == *name)
    }

    pub fn rounds(&self) -> impl Iterator<Item = &[Entry]> {
        self.entries.chunk_by(|one, next| one.round == next.round)
    }

    pub fn first_round(&self) -> u32 {
        self.entries.iter().map(|own| own.round).min().unwrap_or(0)
    }

    pub fn last_round(&self) -> u32 {
        let each = self.players.iter().map(|(_, own)| own.last_round);
        each.max().unwrap_or(0)
    }

    pub fn seat(&mut self, name: &Name, entrant: Entrant) -> Result<()> {
        let index = self.players.iter().position(|(own, _)| own == name);
        let is_full = index.is_none() && self.players.len() >= MOST_PLAYERS;
        if is_full || self.entries.len() >= MOST_ENTRIES {
            refuse!(
                "that is more players or rounds than one game can have",
                "Give each game its own number in a game column."
            );
        }
        let Some((_, known)) = index.map(|index| &mut self.players[index]) else {
            self.players.push((name.clone(), entrant));
            return Ok(());
        };
        if let (Some(was), Some(now)) = (known.specialty, entrant.specialty)
            && was != now
        {
            refuse!(
                "{name}'s specialty is {now} here and {was} earlier",
                "A specialty lasts the whole game."
            );
        }
        known.specialty = known.specialty.or(entrant.specialty);
        if known.start_points.unwrap_or(0) == 0 {
            known.start_points = entrant.start_points.or(known.start_points);
        }
        known.last_round = known.last_round.max(entrant.last_round);
        known.is_in_first_round |= entrant.is_in_first_round;
        Ok(())
    }

    /// Takes in `later` as more of this game.
    pub fn absorb(&mut self, later: Self) -> Result<()> {
        self.is_broken |= later.is_broken;
        for (name, entrant) in later.players {
            self.seat(&name, entrant)?;
        }
        self.entries.extend(later.entries);
        self.details.extend(later.details);

        self.above_deal.extend(later.above_deal);
        Ok(())
    }

    /// A game like this one, of these entries alone.
    pub fn with_entries(&self, entries: Vec<Entry>) -> Self {
        let player = |own: &Entry| Some((own.player.clone(), self.player(&own.player)?.clone()));
        Self {
            line: entries.first().map_or(self.line, |own| self.at(own.line)),
            start: self.start.clone(),
            date: self.date,
            players: entries.iter().filter_map(player).collect(),
            details: self.details.clone(),
            entries,
            ..Self::default()
        }
    }
}
