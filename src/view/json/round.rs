//! The keys that rounds of every kind share.

use serde::Serialize;

use crate::rules::{Cell, LoadedGame, Opener, Part, SeatId, Setup};

#[derive(Serialize)]
pub struct DealerJson<'a> {
    dealer: Option<&'a str>,
    dealer_assumed: bool,
}

impl<'a> DealerJson<'a> {
    pub fn of(setup: &'a Setup, dealer: Option<Opener>) -> Self {
        Self {
            dealer: dealer.map(|dealer| setup.name(dealer.seat)),
            dealer_assumed: dealer.is_some_and(|dealer| dealer.assumed),
        }
    }
}

/// The last keys of a player's entry in a round.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Progress {
    Scored {
        score: i64,
        total: i64,
    },
    /// A plain score in the round under way.
    Given {
        score: i64,
    },
    UnderWay {
        #[serde(skip_serializing_if = "Option::is_none")]
        in_hand: Option<usize>,
    },
}

impl Progress {
    pub fn of(game: &LoadedGame, number: usize, seat: SeatId) -> Self {
        if let Some(scored) = game.tally.rounds[number - 1].score_of(seat) {
            return Self::Scored {
                score: scored.score,
                total: scored.total,
            };
        }
        match game.open_part(number, seat) {
            Some(&Part {
                cell: Cell::Score(score),
                ..
            }) => Self::Given { score },
            part => Self::UnderWay {
                in_hand: part.and_then(|part| part.in_hand),
            },
        }
    }
}
