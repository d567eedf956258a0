//! A round of any kind of game. Each question here is passed on to that kind's own record.

use serde::{Deserialize, Serialize};

use super::{Cell, Kind, Opener, SeatId, Setup, Warnings, blocks, scores, superior};
use crate::error::{Result, refuse};
use crate::rules::hints;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Round {
    Blocks(blocks::Round),
    Superior(superior::Bout),
    /// In another game, or a Blocks round whose bids are not known.
    Scores(scores::Round),
}

impl Round {
    /// The scored round that has these cells, clockwise.
    pub fn of(setup: &Setup, cells: &[(SeatId, &Cell)], opener: Option<Opener>) -> Result<Self> {
        let with_bid = |&(seat, cell): &(SeatId, &Cell)| {
            Some(blocks::Entry {
                seat,
                bid: Some(cell.bid()?),
                won: cell.wins(),
            })
        };
        let with_score = |&(seat, cell): &(SeatId, &Cell)| {
            Some(scores::Entry {
                seat,
                score: Some(cell.given_score()?),
            })
        };
        if setup.kind() == Kind::Superior {
            let mut bout = superior::Bout::new(setup)?;
            bout.first = opener.map(|opener| opener.seat);
            for &(seat, cell) in cells {
                let side = bout.side_mut(seat);
                side.given = cell.given_score();
                if let Cell::Pile { cards, hand } = cell.clone() {
                    (side.pile, side.hand) = (Some(cards), hand);
                }
            }
            if !bout.is_scored() {
                refuse!(
                    "a bout needs two piles or scores",
                    "Write none for an empty pile."
                );
            }
            Ok(Self::Superior(bout))
        } else if let Some(entries) = cells.iter().map(with_bid).collect() {
            Ok(Self::Blocks(blocks::Round {
                opener,
                entries,
                ..blocks::Round::new([])
            }))
        } else if let Some(entries) = cells.iter().map(with_score).collect() {
            Ok(Self::Scores(scores::Round { opener, entries }))
        } else {
            Err(scores::actions::all_or_none(
                "its entries are of different sorts",
            ))
        }
    }

    pub fn is_scored(&self) -> bool {
        match self {
            Self::Blocks(round) => round.is_scored(),
            Self::Superior(bout) => bout.is_scored(),
            Self::Scores(round) => round.is_scored(),
        }
    }

    /// Who plays it, as they sat at the time.
    pub fn seats(&self) -> Vec<SeatId> {
        match self {
            Self::Blocks(round) => round.seats(),
            Self::Superior(bout) => bout.sides.iter().map(|side| side.seat).collect(),
            Self::Scores(round) => round.seats(),
        }
    }

    /// Each player's score. Empty until the round is scored.
    pub(super) fn scores(&self, setup: &Setup) -> Vec<(SeatId, i64)> {
        match self {
            Self::Blocks(round) => round.scores(),
            Self::Superior(bout) => bout.scores(setup),
            Self::Scores(round) => round.scores(),
        }
    }

    /// Who opened it, given who was `due` to.
    pub(super) fn opener(&self, setup: &Setup, due: Option<Opener>) -> Option<Opener> {
        match self {
            Self::Blocks(round) => round.opener(setup, due),
            Self::Superior(bout) => bout.first.map(Opener::known),
            Self::Scores(round) => round.opener(setup, due),
        }
    }

    /// Who is due to open the round after this one, which `opener` opened.
    pub(super) fn next_opener(&self, setup: &Setup, opener: Option<Opener>) -> Option<Opener> {
        match self {
            Self::Blocks(round) => round.next_opener(setup, opener),
            Self::Superior(_) => None,
            Self::Scores(_) => scores::Round::next_opener(setup, opener),
        }
    }

    /// What is on record for a player. It is empty for one who is not in the round.
    pub fn cell(&self, seat: SeatId) -> Cell {
        let cell = match self {
            Self::Blocks(round) => round.entry(seat).and_then(|entry| {
                let bid = entry.bid?;
                Some(entry.won.map_or(Cell::Bid(bid), |won| Cell::Won(bid, won)))
            }),
            Self::Superior(bout) => bout.side(seat).and_then(|side| {
                let cards = side.pile.clone()?;
                let hand = side.hand.clone();
                Some(Cell::Pile { cards, hand })
            }),
            Self::Scores(_) => None,
        };
        let given = self.given_score(seat).map(Cell::Score);
        given.or(cell).unwrap_or_default()
    }

    /// A player's score, where it was given as such in place of a bid or a pile.
    pub fn given_score(&self, seat: SeatId) -> Option<i64> {
        match self {
            Self::Blocks(_) => None,
            Self::Superior(bout) => bout.side(seat)?.given,
            Self::Scores(round) => round.entry(seat)?.score,
        }
    }

    /// Whether it holds nothing but who opens it, and how.
    pub fn is_blank(&self) -> bool {
        let has_turns = matches!(self, Self::Superior(bout) if !bout.turns.is_empty());
        !has_turns
            && !self
                .seats()
                .into_iter()
                .any(|seat| self.cell(seat).has_entry())
    }

    /// Takes someone out of a round that `opener` opened.
    pub(super) fn withdraw(
        &mut self,
        setup: &Setup,
        seat: SeatId,
        opener: Option<Opener>,
    ) -> Result<Warnings> {
        match self {
            Self::Blocks(round) => round.withdraw(setup, seat, opener),
            Self::Scores(round) => Ok(round.withdraw(setup, seat)),
            Self::Superior(_) => refuse!(
                "a bout needs both its players",
                "Correct the pile.",
                hints::delete_round()
            ),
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
            (Self::Scores(round), Kind::Blocks | Kind::Other) => round.validate(setup),
            _ => refuse!(
                "a round belongs to another kind of game",
                "Keep each game to one kind."
            ),
        }
    }
}
