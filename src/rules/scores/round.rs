//! The record of a round of plain scores.

use serde::{Deserialize, Serialize};

use super::Given;
use crate::error::{Result, refuse};
use crate::hint::{Warning, Warnings};
use crate::rules::{Kind, Opener, SeatId, Setup, hints, limits};
use crate::words::series;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub seat: SeatId,
    /// `None` until it is given.
    pub score: Option<i64>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// Set when the table names the dealer. Otherwise that follows from the round before.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opener: Option<Opener>,
    /// Clockwise, as people sat for this round.
    pub entries: Vec<Entry>,
}

impl Round {
    pub fn new(seats: impl IntoIterator<Item = SeatId>) -> Self {
        let entries = seats.into_iter().map(|seat| Entry { seat, score: None });
        Self {
            opener: None,
            entries: entries.collect(),
        }
    }

    pub fn seats(&self) -> Vec<SeatId> {
        self.entries.iter().map(|entry| entry.seat).collect()
    }

    pub fn entry(&self, seat: SeatId) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.seat == seat)
    }

    pub fn is_scored(&self) -> bool {
        self.entries.iter().all(|entry| entry.score.is_some())
    }

    /// Empty until the round is scored.
    pub fn scores(&self) -> Vec<(SeatId, i64)> {
        let given = |entry: &Entry| Some((entry.seat, entry.score?));
        let scores: Option<Vec<_>> = self.entries.iter().map(given).collect();
        scores.unwrap_or_default()
    }

    /// Who dealt this round, given who was `due` to.
    pub fn opener(&self, setup: &Setup, due: Option<Opener>) -> Option<Opener> {
        self.opener
            .or_else(|| setup.pass_opener(due?, |seat| self.entry(seat.id).is_some()))
    }

    /// The deal passes left. In Blocks it really goes to the last winner, so that is a guess.
    pub fn next_opener(setup: &Setup, opener: Option<Opener>) -> Option<Opener> {
        let seat = setup.seat_after(opener?.seat)?;
        Some(Opener {
            seat,
            assumed: setup.kind() == Kind::Blocks,
        })
    }

    pub(super) fn entry_mut(&mut self, setup: &Setup, seat: SeatId) -> Result<&mut Entry> {
        let Some(entry) = self.entries.iter_mut().find(|entry| entry.seat == seat) else {
            let name = setup.name(seat);
            refuse!(
                "{name} is not in this round",
                "A player who joins starts with the next round."
            );
        };
        Ok(entry)
    }

    /// Gives a score to everyone on the side of `seat`.
    pub(in crate::rules) fn give(
        &mut self,
        setup: &Setup,
        seat: SeatId,
        score: Option<i64>,
    ) -> Result<()> {
        for member in setup.members(seat) {
            self.entry_mut(setup, member.id)?.score = score;
        }
        Ok(())
    }

    /// Of the scores so far, with each side counted once.
    pub fn sum(&self, setup: &Setup) -> i64 {
        setup
            .sides()
            .filter_map(|side| self.entry(side.id)?.score)
            .sum()
    }

    /// A sum that is no hand's total, and each Blocks score that no bid could give.
    pub fn doubts(&self, setup: &Setup) -> Warnings {
        let given = |entry: &Entry| {
            Some(Given {
                seat: entry.seat,
                score: entry.score?,
            })
        };
        let unlikely = self
            .entries
            .iter()
            .filter_map(|entry| given(entry)?.unlikely(setup));
        self.wrong_sum(setup).into_iter().chain(unlikely).collect()
    }

    /// A doubt if it is scored, and adds up to none of the hand's totals.
    pub fn wrong_sum(&self, setup: &Setup) -> Option<Warning> {
        let totals = setup.hand_totals().filter(|_| self.is_scored())?.each();
        let sum = self.sum(setup);
        let expected = series(totals, "or");
        (!totals.contains(&sum))
            .then(|| Warning::doubtful(format!("the scores add up to {sum}, and not {expected}")))
    }

    pub fn withdraw(&mut self, setup: &Setup, seat: SeatId) -> Warnings {
        let mut warnings = Warnings::new();
        if let Some(score) = self.entry(seat).and_then(|entry| entry.score) {
            let name = setup.name(seat);
            warnings.push(Warning::new(format!(
                "{name}'s score of {score} in that round is dropped"
            )));
        }
        self.entries.retain(|entry| entry.seat != seat);
        if let Some(named) = self.opener {
            self.opener = setup.pass_opener(named, |other| self.entry(other.id).is_some());
        }
        warnings
    }

    pub fn validate(&self, setup: &Setup) -> Result<()> {
        if self.entries.len() < 2 {
            refuse!("a round needs at least two players", hints::delete_round());
        }
        for score in self.entries.iter().filter_map(|entry| entry.score) {
            limits::SCORE.check(score)?;
        }
        setup.require_shared("scores", |seat| {
            self.entry(seat.id).map(|entry| entry.score)
        })?;
        if let Some(opener) = self.opener
            && self.entry(opener.seat).is_none()
        {
            let name = setup.name(opener.seat);
            refuse!(
                "{name} is not in this round",
                "Name a dealer who played it."
            );
        }
        Ok(())
    }
}
