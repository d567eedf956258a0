//! Players and entries as a front end hands them over. Names stay as they were typed, because
//! whom a name means is only known inside the transaction.

use crate::error::Result;
use crate::rules::blocks::notation::{self, Shorthand};
use crate::rules::blocks::{self, Entry};
use crate::rules::scores::{self, Given};
use crate::rules::{SeatId, Setup};

/// A player at the table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Who {
    /// A name, or any unique start of one.
    Named(String),
    Seat(SeatId),
}

impl From<&String> for Who {
    fn from(typed: &String) -> Self {
        Self::Named(typed.clone())
    }
}

impl Who {
    pub(super) fn seat(&self, setup: &Setup) -> Result<SeatId> {
        match self {
            Self::Named(typed) => setup.find(typed),
            Self::Seat(id) => setup.require_seat(*id).and(Ok(*id)),
        }
    }
}

pub(super) fn seat_if_named(who: Option<&Who>, setup: &Setup) -> Result<Option<SeatId>> {
    who.map(|who| who.seat(setup)).transpose()
}

pub(super) fn seats(players: &[Who], setup: &Setup) -> Result<Vec<SeatId>> {
    players.iter().map(|who| who.seat(setup)).collect()
}

/// Bids and wins for some players.
#[derive(Debug, Clone)]
pub enum Entries {
    /// Words such as `Ana 4/5 3` or `453`, whose meaning depends on the deal and the seats.
    Typed(Vec<String>),
    Seated(Vec<Entry>),
}

impl Entries {
    /// Entries with no names are for the seats of `order`.
    pub(super) fn read(
        &self,
        shorthand: Shorthand,
        setup: &Setup,
        order: &[SeatId],
    ) -> Result<Vec<Entry>> {
        match self {
            Self::Typed(words) => notation::read(words, shorthand, setup, order),
            Self::Seated(entries) => Ok(entries.clone()),
        }
    }

    pub(super) fn name_nobody(&self) -> bool {
        match self {
            Self::Typed(words) => words.iter().all(|word| notation::is_figures(word)),
            Self::Seated(_) => false,
        }
    }
}

/// Plain scores or totals for some players.
#[derive(Debug, Clone)]
pub enum Scores {
    /// Words such as `Ana 31 Ben 23`, or `31 23` in seat order.
    Typed(Vec<String>),
    Given(Vec<(Who, i64)>),
}

impl Scores {
    /// Numbers with no names are for the seats of `order`.
    pub(super) fn read(&self, setup: &Setup, order: &[SeatId]) -> Result<Vec<Given>> {
        let tie_to_seat = |(who, score): &(Who, i64)| {
            Ok(Given {
                seat: who.seat(setup)?,
                score: *score,
            })
        };
        match self {
            Self::Typed(words) => scores::notation::read(words, setup, order),
            Self::Given(given) => given.iter().map(tie_to_seat).collect(),
        }
    }

    /// As [`Self::read`], for every seat at the table.
    pub(super) fn read_totals(&self, setup: &Setup) -> Result<Vec<Given>> {
        let everyone: Vec<SeatId> = setup.seats.iter().map(|seat| seat.id).collect();
        self.read(setup, &everyone)
    }

    pub(super) fn name_nobody(&self) -> bool {
        match self {
            Self::Typed(words) => words.iter().all(|word| scores::notation::is_number(word)),
            Self::Given(_) => false,
        }
    }
}

/// Who opened a Blocks round and who won its last challenge, where the table says.
#[derive(Debug, Clone, Default)]
pub struct Dealers {
    pub opener: Option<Who>,
    pub last: Option<Who>,
}

impl Dealers {
    pub(super) fn seats(&self, setup: &Setup) -> Result<blocks::actions::Dealers> {
        Ok(blocks::actions::Dealers {
            opener: seat_if_named(self.opener.as_ref(), setup)?,
            last: seat_if_named(self.last.as_ref(), setup)?,
        })
    }
}
