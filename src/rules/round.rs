//! A round of any kind of game. Each question here is passed on to that kind's own record.

use serde::{Deserialize, Serialize};

use super::{Kind, Opener, SeatId, Setup, blocks, superior};
use crate::error::{Result, refuse};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Round {
    Blocks(blocks::Round),
    Superior(superior::Bout),
}

impl Round {
    pub fn is_scored(&self) -> bool {
        match self {
            Self::Blocks(round) => round.is_scored(),
            Self::Superior(bout) => bout.is_scored(),
        }
    }

    /// Who plays it, as they sat at the time.
    pub fn seats(&self) -> Vec<SeatId> {
        match self {
            Self::Blocks(round) => round.seats(),
            Self::Superior(bout) => bout.sides.iter().map(|side| side.seat).collect(),
        }
    }

    /// Each player's score. Empty until the round is scored.
    pub(super) fn scores(&self, setup: &Setup) -> Vec<(SeatId, i64)> {
        match self {
            Self::Blocks(round) => round.scores(),
            Self::Superior(bout) => bout.scores(setup),
        }
    }

    /// Who opened it, given who was `due` to.
    pub(super) fn opener(&self, setup: &Setup, due: Option<Opener>) -> Option<Opener> {
        match self {
            Self::Blocks(round) => round.opener(setup, due),
            Self::Superior(bout) => bout.first.map(Opener::known),
        }
    }

    /// Who is due to open the round after this one, which `opener` opened.
    pub(super) fn next_opener(&self, setup: &Setup, opener: Option<Opener>) -> Option<Opener> {
        match self {
            Self::Blocks(round) => round.next_opener(setup, opener),
            Self::Superior(_) => None,
        }
    }

    /// A player's entry as it stands on the pad, once any of it is known.
    pub fn notation(&self, seat: SeatId) -> Option<String> {
        match self {
            Self::Blocks(round) => round
                .entry(seat)
                .filter(|entry| entry.bid.is_some())
                .map(ToString::to_string),
            Self::Superior(bout) => bout
                .side(seat)
                .filter(|side| side.pile.is_some())
                .map(ToString::to_string),
        }
    }

    pub fn validate(&self, setup: &Setup) -> Result<()> {
        let seats = self.seats();
        for (index, &seat) in seats.iter().enumerate() {
            setup.require_seat(seat)?;
            if seats[..index].contains(&seat) {
                let name = setup.name(seat);
                refuse!(
                    "{name} is in the round twice",
                    "Give each player one entry."
                );
            }
        }
        match (self, setup.kind()) {
            (Self::Blocks(round), Kind::Blocks) => round.validate(setup),
            (Self::Superior(bout), Kind::Superior) => bout.validate(setup),
            _ => refuse!(
                "a round belongs to another kind of game",
                "Keep each game to one kind."
            ),
        }
    }
}
