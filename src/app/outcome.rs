//! What came of an action.

use std::path::PathBuf;

use super::{Direction, Imported};
use crate::hint::Warnings;
use crate::rules::{GameId, Pad, Player, Season};

pub struct Outcome {
    /// A few words for the history, and for undo to quote.
    pub summary: String,
    pub warnings: Warnings,
    pub effect: Effect,
}

pub enum Effect {
    Started(Pad),
    Played(Box<Changed>),
    Corrected {
        changed: Box<Changed>,
        /// The index of the one round that was put right or put in.
        round: Option<usize>,
    },
    Resumed(Pad),
    Deleted(Pad),
    /// A change was undone or redone.
    Travelled {
        direction: Direction,
        /// The game that it belongs to, if only one.
        game: Option<GameId>,
        /// That game as it now stands, unless it is gone.
        pad: Option<Pad>,
    },
    Player(Player),
    SeasonSaved(Season),
    SeasonRemoved(Season),
    Imported(Box<Imported>),
    Restored {
        backup: PathBuf,
        /// Where the database that it replaced is kept.
        kept: Option<PathBuf>,
    },
}

pub struct Changed {
    pub before: Pad,
    pub after: Pad,
}

impl Outcome {
    pub(super) fn new(summary: impl Into<String>, effect: Effect) -> Self {
        Self {
            summary: summary.into(),
            warnings: Warnings::new(),
            effect,
        }
    }

    pub(super) fn with_warnings(self, warnings: Warnings) -> Self {
        Self { warnings, ..self }
    }

    /// The game that the action left to look at.
    pub fn pad(&self) -> Option<&Pad> {
        match &self.effect {
            Effect::Started(pad) | Effect::Resumed(pad) => Some(pad),
            Effect::Played(changed) | Effect::Corrected { changed, .. } => Some(&changed.after),
            Effect::Travelled { pad, .. } => pad.as_ref(),
            _ => None,
        }
    }
}
