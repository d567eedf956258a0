//! Players as a front end names them. A typed name stays as it was typed, because whom it
//! means is only known inside the transaction.

use derive_more::From;

use crate::error::Result;
use crate::rules::{SeatId, Setup, Sides, dealt};

/// A player at the table.
#[derive(Debug, Clone, PartialEq, Eq, From)]
pub enum Who {
    /// A name, or any unique start of one.
    #[from(String, &String)]
    Named(String),
    Seat(SeatId),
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

/// Who opened a round and who won its last challenge, where the table says.
#[derive(Debug, Clone, Default)]
pub struct Dealers {
    pub opener: Option<Who>,
    pub last: Option<Who>,
}

impl Dealers {
    pub(super) fn seats(&self, setup: &Setup) -> Result<dealt::actions::Dealers> {
        Ok(dealt::actions::Dealers {
            opener: seat_if_named(self.opener.as_ref(), setup)?,
            last: seat_if_named(self.last.as_ref(), setup)?,
        })
    }
}

pub(super) fn sides(named: &Sides<Who>, setup: &Setup) -> Result<Sides<SeatId>> {
    Ok(match named {
        Sides::Alternating(count) => Sides::Alternating(*count),
        Sides::Partners(groups) => Sides::Partners(
            groups
                .iter()
                .map(|group| seats(group, setup))
                .collect::<Result<_>>()?,
        ),
    })
}
