//! The record of a game: what was agreed and what happened, with no derived figure.
//! Archives and the undo history hold these types as JSON, so their fields are a format.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::limits::Cap;
use super::{Kind, Name, Player, Text, Warnings, blocks, limits, name, superior};
use crate::calendar::{Date, Instant};
use crate::error::{Error, Result, refuse};
use crate::hint::Warning;
use crate::words::{count, keywords};

keywords!(
    /// How the table called a game off. Reaching the target is derived, not recorded.
    Ending, "an ending" { Finished = "finished", Abandoned = "abandoned" }
);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HouseRules {
    Blocks(blocks::Rules),
    Superior(superior::Rules),
}

/// Names a seat for the whole game, wherever it moves and whoever takes it over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SeatId(pub u8);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub id: SeatId,
    pub player: Uuid,
    pub name: Name,
    pub start_points: i64,
    pub left: bool,
    pub specialty: Option<superior::Suit>,
    pub wrestler: Option<Text>,
}

impl Seat {
    pub fn new(id: SeatId, player: &Player, kind: Kind) -> Self {
        let wrestles = kind == Kind::Superior;
        Self {
            id,
            player: player.uuid,
            name: player.name.clone(),
            start_points: 0,
            left: false,
            specialty: player.specialty.filter(|_| wrestles),
            wrestler: player.wrestler.clone().filter(|_| wrestles),
        }
    }
}

/// Who opens a round: the first Dealer in Blocks, the first bidder in Superior.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opener {
    pub seat: SeatId,
    pub assumed: bool,
}

impl Opener {
    pub fn known(seat: SeatId) -> Self {
        Self {
            seat,
            assumed: false,
        }
    }
}

/// Everything about a game but its rounds.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub uuid: Uuid,
    pub date: Date,
    pub started_at: Instant,
    pub rules: HouseRules,
    pub deal: u8,
    pub target: Option<u32>,
    pub round_limit: Option<u32>,
    /// Who opens the first round.
    pub opener: Option<SeatId>,
    pub ending: Option<Ending>,
    pub note: Option<Text>,
    pub location: Option<Text>,
    /// Clockwise.
    pub seats: Vec<Seat>,
}

impl Setup {
    /// A game by the usual rules, with nobody seated yet.
    pub fn new(uuid: Uuid, rules: HouseRules, date: Date, started_at: Instant) -> Self {
        let (kind, single_round) = match rules {
            HouseRules::Blocks(_) => (Kind::Blocks, false),
            HouseRules::Superior(rules) => {
                (Kind::Superior, rules.score == superior::Scoring::Cards)
            }
        };
        Self {
            uuid,
            date,
            started_at,
            rules,
            deal: kind.usual_deal(),
            target: if single_round {
                None
            } else {
                kind.usual_target()
            },
            round_limit: single_round.then_some(1),
            opener: None,
            ending: None,
            note: None,
            location: None,
            seats: Vec::new(),
        }
    }

    /// Takes the limits that the table named. Naming either one replaces both defaults, but
    /// lifting the round limit alone leaves the usual target.
    pub fn agree_caps(&mut self, target: Option<Cap>, round_limit: Option<Cap>) {
        match (target, round_limit) {
            (None, None) => {}
            (None, Some(Cap::None)) => self.round_limit = None,
            _ => {
                self.target = target.and_then(Cap::value);
                self.round_limit = round_limit.and_then(Cap::value);
            }
        }
    }

    /// [`Self::agree_caps`], for limits that are not yet a [`Cap`].
    pub fn agree_limits(&mut self, target: Option<Option<u32>>, round_limit: Option<Option<u32>>) {
        self.agree_caps(target.map(Cap::from), round_limit.map(Cap::from));
    }

    pub fn kind(&self) -> Kind {
        match self.rules {
            HouseRules::Blocks(_) => Kind::Blocks,
            HouseRules::Superior(_) => Kind::Superior,
        }
    }

    pub fn seat(&self, id: SeatId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.id == id)
    }

    pub fn position(&self, id: SeatId) -> Option<usize> {
        self.seats.iter().position(|seat| seat.id == id)
    }

    pub fn name(&self, id: SeatId) -> &str {
        self.seat(id)
            .map_or("an unknown seat", |seat| seat.name.as_str())
    }

    /// The seat that a typed name, or a unique prefix of one, means.
    pub fn find(&self, typed: &str) -> Result<SeatId> {
        name::pick(typed, &self.seats, |seat| &seat.name, "in this game").map(|seat| seat.id)
    }

    pub fn find_optional(&self, typed: Option<&str>) -> Result<Option<SeatId>> {
        typed.map(|typed| self.find(typed)).transpose()
    }

    /// Those who have not left, clockwise.
    pub fn playing(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| !seat.left)
    }

    /// What is unusual about the table without being wrong.
    pub fn warnings(&self) -> Warnings {
        let players = self.playing().count();
        match blocks::decks_needed(players, self.deal) {
            decks @ 2.. if self.kind() == Kind::Blocks => {
                vec![Warning::new(format!(
                    "{players} players with {} each need {decks} decks",
                    count(self.deal, "card")
                ))]
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn validate(&self) -> Result<()> {
        limits::DEAL.check(self.deal.into())?;
        self.target
            .map_or(Ok(()), |target| limits::TARGET.check(target.into()))?;
        self.round_limit
            .map_or(Ok(()), |limit| limits::ROUNDS.check(limit.into()))?;
        self.kind().require_seats(self.playing().count())?;
        if !self.kind().has_open_seats() {
            self.kind().require_seats(self.seats.len())?;
        }
        let (mut ids, mut keys) = (HashSet::new(), HashSet::new());
        for Seat {
            id,
            name,
            start_points,
            ..
        } in &self.seats
        {
            if !ids.insert(id) || !keys.insert(name.key()) {
                refuse!("{name} has two seats", "Name each player once.");
            }
            limits::START_POINTS.check(*start_points)?;
        }
        self.opener
            .map_or(Ok(()), |opener| self.require_seat(opener))
    }

    fn require_seat(&self, id: SeatId) -> Result<()> {
        let missing = || {
            Error::refused(
                format!("there is no seat {}", id.0),
                "Use a seat that the game has.",
            )
        };
        self.seat(id).map(drop).ok_or_else(missing)
    }
}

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
                "a round belongs to the other game",
                "Keep each game to one kind."
            ),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub setup: Setup,
    /// In playing order. Only the last can be under way.
    pub rounds: Vec<Round>,
}

impl Game {
    pub fn kind(&self) -> Kind {
        self.setup.kind()
    }

    pub fn open_round(&self) -> Option<&Round> {
        self.rounds.last().filter(|round| !round.is_scored())
    }

    pub fn scored_rounds(&self) -> &[Round] {
        &self.rounds[..self.rounds.len() - usize::from(self.open_round().is_some())]
    }

    /// The number of the round under way, or else of the next.
    pub fn round_number(&self) -> usize {
        self.scored_rounds().len() + 1
    }

    /// Checks everything that could make the record impossible.
    pub fn validate(&self) -> Result<()> {
        self.validate_from(0)
    }

    /// As [`Self::validate`], trusting the rounds before index `first`.
    pub fn validate_from(&self, first: usize) -> Result<()> {
        self.setup.validate()?;
        limits::ROUNDS.check(self.rounds.len().max(1) as i64)?;
        let noun = self.kind().round_noun();
        for (index, round) in self.rounds.iter().enumerate().skip(first) {
            let number = index + 1;
            if !round.is_scored() && number < self.rounds.len() {
                refuse!(
                    "{noun} {number} is unfinished, yet others follow it",
                    "Complete it or take it out."
                );
            }
            round
                .validate(&self.setup)
                .map_err(|error| error.within(format_args!("{noun} {number}")))?;
        }
        Ok(())
    }
}
