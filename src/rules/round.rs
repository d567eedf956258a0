//! A round of any game. Each question here is passed on to its own record.

use serde::{Deserialize, Serialize, Serializer};

use super::superior::Bout;
use super::{Cell, DealtRound, Entry, Kind, Opener, SeatId, Setup, Warnings, hints};
use crate::error::{Result, refuse};

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
pub enum Round {
    #[serde(rename = "blocks", alias = "tricks", alias = "scores")]
    Dealt(DealtRound),
    #[serde(rename = "superior")]
    Bout(Bout),
}

/// An archive labels a round by what it holds.
impl Serialize for Round {
    fn serialize<S: Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        match self {
            Self::Dealt(it) => {
                let label = match it.entries.iter().find_map(|entry| entry.bid) {
                    Some(bid) if bid.cards().is_some() => "blocks",
                    Some(_) => "tricks",
                    None => "scores",
                };
                to.serialize_newtype_variant("", 0, label, it)
            }
            Self::Bout(it) => to.serialize_newtype_variant("", 1, "superior", it),
        }
    }
}

impl Round {
    /// The scored round that has these cells, clockwise.
    pub fn of(setup: &Setup, cells: &[(SeatId, &Cell)], opener: Option<Opener>) -> Result<Self> {
        if setup.kind() != Kind::Superior {
            let entries = cells.iter().map(|&(seat, cell)| cell.entry(seat)).collect();
            return Ok(Self::Dealt(DealtRound {
                opener,
                entries,
                ..DealtRound::default()
            }));
        }
        let mut bout = Bout::new(setup)?;
        bout.first = opener.map(|opener| opener.seat);
        for &(seat, cell) in cells {
            bout.side_mut(seat).restore(cell);
        }
        if !bout.is_scored() {
            let advice = "Write none for an empty pile.";
            refuse!("a bout needs two piles or scores", advice);
        }
        Ok(Self::Bout(bout))
    }

    pub fn dealt(&self) -> Option<&DealtRound> {
        match self {
            Self::Dealt(round) => Some(round),
            Self::Bout(_) => None,
        }
    }

    pub fn bout(&self) -> Option<&Bout> {
        match self {
            Self::Dealt(_) => None,
            Self::Bout(bout) => Some(bout),
        }
    }

    pub fn has_bids(&self) -> bool {
        self.dealt().is_some_and(DealtRound::has_bids)
    }

    /// How many challenges or turns it has logged.
    pub fn plays(&self) -> usize {
        match self {
            Self::Dealt(round) => round.log.len(),
            Self::Bout(bout) => bout.turns.len(),
        }
    }

    pub fn is_scored(&self) -> bool {
        match self {
            Self::Dealt(round) => round.is_scored(),
            Self::Bout(bout) => bout.is_scored(),
        }
    }

    /// Who plays it, as they sat at the time.
    pub fn seats(&self) -> Vec<SeatId> {
        match self {
            Self::Dealt(round) => round.seats(),
            Self::Bout(bout) => bout.seats().to_vec(),
        }
    }

    /// A player's score in a scored round, and the bags that their side then has.
    pub fn score(&self, setup: &Setup, seat: SeatId, bags: u8) -> (i64, u8) {
        match self {
            Self::Dealt(round) => round.score(setup, seat, bags),
            Self::Bout(bout) => (bout.side(seat).map_or(0, |side| side.score(setup)), bags),
        }
    }

    /// Who opened it, given who was `due` to.
    pub(super) fn opener(&self, setup: &Setup, due: Option<Opener>) -> Option<Opener> {
        match self {
            Self::Dealt(round) => round.opener(setup, due),
            Self::Bout(bout) => bout.first.map(Opener::known),
        }
    }

    /// What is on record for a player. It is empty for one who is not in the round.
    pub fn cell(&self, seat: SeatId) -> Cell {
        let cell = match self {
            Self::Dealt(round) => round.entry(seat).map(Entry::cell),
            Self::Bout(bout) => bout.side(seat).and_then(|side| {
                let hand = side.hand.clone();
                let pile = side.pile.clone().map(|cards| Cell::Pile { cards, hand });
                side.given.map(Cell::Score).or(pile)
            }),
        };
        cell.unwrap_or_default()
    }

    /// A player's score, where it was given as such in place of a bid or a pile.
    pub fn given_score(&self, seat: SeatId) -> Option<i64> {
        match self {
            Self::Dealt(round) => round.entry(seat)?.score,
            Self::Bout(bout) => bout.side(seat)?.given,
        }
    }

    /// Whether it holds nothing but who opens it, and how.
    pub fn is_blank(&self) -> bool {
        self.plays() == 0 && !self.seats().iter().any(|&it| self.cell(it).has_entry())
    }

    /// Takes someone out of a round that `opener` opened.
    pub(super) fn withdraw(
        &mut self,
        setup: &Setup,
        seat: SeatId,
        opener: Option<Opener>,
    ) -> Result<Warnings> {
        let Self::Dealt(round) = self else {
            let hint = hints::delete_round();
            refuse!("a bout needs both its players", "Correct the pile.", hint);
        };
        round.withdraw(setup, seat, opener)
    }

    pub fn doubts(&self, setup: &Setup, number: usize) -> Warnings {
        match self {
            Self::Dealt(round) => round.rule(setup).doubts(round.at(setup, number)),
            Self::Bout(bout) => bout.doubts(setup),
        }
    }

    pub fn validate(&self, setup: &Setup, number: usize) -> Result<()> {
        let seats = self.seats();
        for (index, &seat) in seats.iter().enumerate() {
            setup.require_seat(seat)?;
            if seats[..index].contains(&seat) {
                let (name, advice) = (setup.name(seat), "Give each player one entry.");
                refuse!("{name} is in the round twice", advice);
            }
        }
        let advice = "Keep each game to one kind.";
        match (self, setup.kind()) {
            (Self::Bout(bout), Kind::Superior) => bout.validate(setup),
            (Self::Dealt(round), Kind::Blocks | Kind::Other) => round.validate(setup, number),
            _ => refuse!("a round belongs to another kind of game", advice),
        }
    }
}
