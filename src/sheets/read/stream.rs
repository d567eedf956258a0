//! The one stream that every layout gives: entries, and marks that say where they belong.
//! Nothing that reads it knows how the sheet was laid out.

use std::rc::Rc;

use super::dates::{DayAndMonth, Written};
use super::fields::Field;
use super::options::Scores;
use super::problems::{AtLine, in_cell};
use crate::error::Error;
use crate::rules::blocks::Bid;
use crate::rules::superior::{Card, Cards, Suit};
use crate::rules::{Kind, Name, Text};

/// What holds for all the items of one table.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct TableFacts {
    /// What its headers say that its plain numbers are.
    pub scores: Option<Scores>,
    /// The kind of game that its headers point to.
    pub kind: Option<Kind>,
    /// Its games have labels, so a second round 1 is a slip and not another game.
    pub labels_games: bool,
    /// We wrote it, and so left a player out of a round only if they were.
    pub is_our_export: bool,
}

pub trait Stream {
    /// `line` is the one that the item comes from.
    fn take(&mut self, line: u32, item: Item<'_>);
}

pub enum Item<'a> {
    /// The entries that follow are of the game with this label.
    Game(&'a str),
    /// They were played at the table with this label.
    Table(&'a str),
    Kind(Kind),
    Title(&'a str),
    /// They were played on the date in this cell.
    Date(Cell<'a>),
    /// Unless they have a date of their own, it is the one in a title. Two are a doubt.
    TitleDates(Vec<Dated>),
    /// A title names their day, but not its year.
    TitleDay(Day),
    /// They are of another game, though nothing else may tell it from the last.
    NextGame,
    /// They are one whole round: the one with this number, or else the next.
    WholeRound(Option<u32>),
    Entry(Entry, Entrant),
    /// A term of the game that the last entry was of.
    Detail(Field, Cell<'a>),
    /// What the sheet makes a player's total so far.
    Total(Name, f32),
    /// The last entry stands only if more cards were dealt than is usual.
    AboveUsualDeal(Error),
    /// Something in this line cannot be read.
    Fault(Error),
}

/// One player's part in one round, or their result in one game.
#[derive(Debug)]
pub struct Entry {
    pub line: u32,
    pub column: u16,
    /// `None` where the sheet gives none.
    pub round: Option<u32>,
    pub player: Name,
    pub played: Played,
    pub dealer: Option<Rc<Dealer>>,
    pub opening: Option<Opening>,
    pub remarks: Option<Box<Remarks>>,
    /// The sheet's own figures beside the entry, which are only ever compared with ours.
    pub score: Option<f32>,
    pub total: Option<f32>,
}

impl Entry {
    pub fn place(&self) -> Option<u32> {
        self.remarks.as_ref()?.place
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
    Bid {
        bid: Bid,
        won: u8,
    },
    Pile(Box<Pile>),
    Score(i64),
    /// The player's result in a game with no rounds.
    Total(i64),
    /// A seat in a game that has nothing but a finishing order.
    Nothing,
    /// A score, a running total or a final total. Only the whole table can tell which.
    Figure(i64),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pile {
    pub cards: Cards,
    pub hand: Option<Cards>,
}

/// The card with which a player opened a bout.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Opening {
    pub card: Card,
    pub is_drawn: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Dealer {
    /// A name, or a yes or no about the entry's own player.
    pub text: String,
    pub is_assumed: bool,
}

/// What a row says of a player that holds for the whole game.
#[derive(Debug, Clone, Default)]
pub struct Entrant {
    pub specialty: Option<Suit>,
    pub wrestler: Option<Text>,
    pub position: Option<u8>,
    pub start_points: Option<i64>,
    pub has_left: bool,
    pub is_guest: bool,
}

/// A cell with its address.
#[derive(Debug, Clone, Copy)]
pub struct Cell<'a> {
    pub line: u32,
    pub column: usize,
    pub header: &'a str,
    pub text: &'a str,
}

impl Cell<'_> {
    pub fn blame(self, error: Error) -> Error {
        in_cell(error, self.column, self.header, self.text)
    }

    pub fn keep(self) -> KeptCell {
        KeptCell::new(self.line, self.column, self.header, self.text)
    }
}

/// A cell kept to be read later, with what an error about it must say.
#[derive(Debug, Clone)]
pub struct KeptCell {
    pub line: u32,
    column: usize,
    header: Box<str>,
    pub text: Box<str>,
}

impl KeptCell {
    pub fn new(line: u32, column: usize, header: &str, text: &str) -> Self {
        Self {
            line,
            column,
            header: header.into(),
            text: text.into(),
        }
    }

    pub fn blame(&self, error: Error) -> AtLine {
        AtLine {
            line: self.line,
            error: in_cell(error, self.column, &self.header, &self.text),
        }
    }
}

/// A date with no year.
#[derive(Debug, Clone)]
pub struct Day {
    pub written: DayAndMonth,
    pub cell: KeptCell,
}

#[derive(Debug, Clone)]
pub struct Dated {
    pub written: Written,
    pub cell: KeptCell,
}
