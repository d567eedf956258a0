//! The record of a game: what was agreed and what happened, with no derived figure.
//! Archives and the undo history hold it as JSON, so its fields, at any depth, are a format.

use serde::{Deserialize, Serialize};

use super::{Cell, DealtRound, EntryField, Kind, Round, SeatId, Setup, limits, superior};
use crate::error::{Result, refuse};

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
        match self.rounds.split_last() {
            Some((last, earlier)) if !last.is_scored() => earlier,
            _ => &self.rounds,
        }
    }

    /// The number of the round under way, or else of the next.
    pub fn round_number(&self) -> usize {
        self.scored_rounds().len() + 1
    }

    /// The round with this number, unless it has yet to begin.
    pub fn round(&self, number: usize) -> Option<&Round> {
        self.rounds.get(number.checked_sub(1)?)
    }

    /// What is on record for a player in the round with this number.
    pub fn cell(&self, number: usize, seat: SeatId) -> Cell {
        self.round(number)
            .map_or(Cell::Empty, |round| round.cell(seat))
    }

    /// Who plays the round under way, or else the next.
    pub fn seats_now(&self) -> Vec<SeatId> {
        match self.open_round() {
            Some(round) => round.seats(),
            None => self.setup.playing().map(|seat| seat.id).collect(),
        }
    }

    /// Whether partners have a cell each in the round with this number: they bid apart, but share
    /// a plain score.
    fn has_own_cells(&self, number: usize) -> bool {
        let round = self.round(number).and_then(Round::dealt);
        self.setup.has_field(EntryField::Bid) && !round.is_some_and(DealtRound::has_scores)
    }

    /// Those who have a cell in the round with this number, which may be about to start.
    pub fn seats_with_cells(&self, number: usize) -> Vec<SeatId> {
        let seats = self
            .round(number)
            .map_or_else(|| self.seats_now(), Round::seats);
        if self.has_own_cells(number) {
            seats
        } else {
            self.setup.one_a_side(seats)
        }
    }

    /// Whose a cell is: a player's, or their side's.
    pub fn owner(&self, number: usize, seat: SeatId) -> String {
        match self.has_own_cells(number) {
            true => self.setup.name(seat).to_owned(),
            false => self.setup.side_name(seat),
        }
    }

    /// A round that nobody has an entry in yet.
    pub fn blank_round(&self, seats: Vec<SeatId>) -> Result<Round> {
        Ok(match self.kind() {
            Kind::Superior => Round::Bout(superior::Bout::new(&self.setup)?),
            Kind::Blocks | Kind::Other => Round::Dealt(DealtRound::new(seats)),
        })
    }

    /// How many rounds are the same in `other`: at the start, and then at the end.
    pub fn shared_rounds(&self, other: &Self) -> (usize, usize) {
        let is_same = |(own, other): &(&Round, &Round)| own == other;
        let start = self
            .rounds
            .iter()
            .zip(&other.rounds)
            .take_while(is_same)
            .count();
        let from_the_end = self.rounds[start..]
            .iter()
            .rev()
            .zip(other.rounds[start..].iter().rev());
        (start, from_the_end.take_while(is_same).count())
    }

    /// Puts `round` in place of the one under way, or else after the last.
    pub(super) fn put_latest(&mut self, round: Round) {
        self.rounds.truncate(self.scored_rounds().len());
        self.rounds.push(round);
    }

    /// Checks everything that could make the record impossible.
    pub fn validate(&self) -> Result<()> {
        self.validate_from(0)
    }

    /// As [`Self::validate`], trusting the rounds before index `first`.
    pub fn validate_from(&self, first: usize) -> Result<()> {
        self.setup.validate()?;
        limits::ROUNDS.check(self.rounds.len().max(1) as i64)?;
        self.validate_stated_result()?;
        let noun = self.kind().round_noun();
        for (index, round) in self.rounds.iter().enumerate().skip(first) {
            let number = index + 1;
            if !round.is_scored() && number < self.rounds.len() {
                refuse!(
                    "{noun} {number} is unfinished, yet others follow it",
                    "Complete it or take it out."
                );
            }
            let checked = round.validate(&self.setup, number);
            checked.map_err(|error| error.within(format_args!("{noun} {number}")))?;
        }
        Ok(())
    }
}
