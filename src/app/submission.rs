//! An entry as the pad and the phones hand it over: figures for cells that it names, with what
//! its sender saw in them.

use super::seen::SeenRound;
use crate::rules::scores::Given;
use crate::rules::superior::Pile;
use crate::rules::{self, Cell, SeatId, Setup};
use crate::words::{join, series};

#[derive(Debug, Clone)]
pub struct Submission {
    pub saw: SeenRound,
    pub entries: Entries,
    /// Without this, figures that go against what a cell holds are taken for a slip.
    pub may_correct: bool,
}

/// What goes into some cells of one round.
#[derive(Debug, Clone)]
pub enum Entries {
    Bids(Vec<rules::Entry>),
    Pile(Pile),
    Scores(Vec<Given>),
    /// What some cells held before an entry that is taken back out of turn.
    Restored(Vec<(SeatId, Cell)>),
    /// Empties these players' cells. A score that went to the wrong one goes to another `instead`.
    Cleared {
        seats: Vec<SeatId>,
        instead: Vec<Given>,
    },
}

impl Submission {
    /// Whether it replaces something, and does not just add to the round under way.
    pub(super) fn is_correction(&self) -> bool {
        let has_entry = |seat: &SeatId| self.saw.cell(*seat).has_entry();
        let replaces_bid = |entry: &rules::Entry| match *self.saw.cell(entry.seat) {
            Cell::Bid(made) => entry.bid.is_some_and(|bid| bid != made),
            ref cell => cell.has_entry(),
        };
        let replaces = match &self.entries {
            Entries::Bids(entries) => entries.iter().any(replaces_bid),
            entries => entries.seats().iter().any(has_entry),
        };
        self.saw.is_scored || (self.may_correct && replaces)
    }
}

impl Entries {
    pub fn nothing(seat: SeatId) -> Self {
        Self::Cleared {
            seats: vec![seat],
            instead: Vec::new(),
        }
    }

    pub fn seats(&self) -> Vec<SeatId> {
        match self {
            Self::Bids(entries) => entries.iter().map(|entry| entry.seat).collect(),
            Self::Pile(Pile { seat, .. }) => vec![*seat],
            Self::Restored(cells) => cells.iter().map(|(seat, _)| *seat).collect(),
            Self::Cleared { seats, instead } => seats
                .iter()
                .copied()
                .chain(instead.iter().map(|given| given.seat))
                .collect(),
            Self::Scores(scores) => scores.iter().map(|given| given.seat).collect(),
        }
    }

    /// `Ana 4/5=3, Ben 2/8=2`, or `Ana AH 7C, hand 4D`, or `Ana 31, Ben 23`.
    pub fn describe(&self, setup: &Setup) -> String {
        let of = |seat: SeatId, entries: String| format!("{} {entries}", setup.side_name(seat));
        match self {
            Self::Bids(entries) => join(
                entries
                    .iter()
                    .map(|it| format!("{} {it}", setup.name(it.seat))),
                ", ",
            ),
            Self::Scores(scores) => join(
                scores.iter().map(|it| of(it.seat, it.score.to_string())),
                ", ",
            ),
            Self::Restored(cells) => {
                let names = cells
                    .iter()
                    .map(|(seat, _)| format!("{}'s", setup.name(*seat)));
                format!("{} entry taken back", series(names, "and"))
            }
            Self::Cleared { seats, instead } => {
                let cleared = seats.iter().map(|&seat| of(seat, "cleared".to_owned()));
                let given = instead.iter().map(|it| of(it.seat, it.score.to_string()));
                join(cleared.chain(given), ", ")
            }
            Self::Pile(Pile { seat, cards, hand }) => {
                let mut words = setup.name(*seat).to_owned();
                words.extend(cards.iter().map(|cards| format!(" {cards}")));
                words.extend(hand.iter().map(|hand| format!(", hand {hand}")));
                words
            }
        }
    }
}
