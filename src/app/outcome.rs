//! What came of an action.

use std::path::PathBuf;

use crate::exchange::merge::Merged;
use crate::hint::Warnings;
use crate::rules::{GameId, LoadedGame, Player, Season};
use crate::sheets::read::Account;
use crate::store::Direction;

pub struct Outcome {
    /// A few words for the history, and for undo to quote.
    pub summary: String,
    pub warnings: Warnings,
    pub effect: Effect,
}

pub enum Effect {
    Started(LoadedGame),
    StartedTables(Vec<LoadedGame>),
    Played(Box<Changed>),
    Corrected {
        changed: Box<Changed>,
        /// The index of the one round that was put right or put in.
        round: Option<usize>,
    },
    Resumed(LoadedGame),
    Deleted(LoadedGame),
    /// A change was undone or redone.
    UndoneOrRedone {
        direction: Direction,
        /// The game that it belongs to, if only one.
        id: Option<GameId>,
        /// That game as it now stands, unless it is gone.
        game: Option<LoadedGame>,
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
    pub before: LoadedGame,
    pub after: LoadedGame,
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
    pub fn game(&self) -> Option<&LoadedGame> {
        match &self.effect {
            Effect::Started(game) | Effect::Resumed(game) => Some(game),
            Effect::Played(changed) | Effect::Corrected { changed, .. } => Some(&changed.after),
            Effect::UndoneOrRedone { game, .. } => game.as_ref(),
            _ => None,
        }
    }
}

pub struct Imported {
    pub merged: Merged,
    /// Some of the games that were added or updated.
    pub sample: Vec<LoadedGame>,
    pub account: Account,
    pub dry_run: bool,
}

/// What a change did to its copy of the game.
pub(super) struct Done {
    pub summary: String,
    pub warnings: Warnings,
    /// The index of the one round that a correction put right.
    pub round: Option<usize>,
}

impl Done {
    pub fn new(summary: impl Into<String>, warnings: Warnings) -> Self {
        Self {
            summary: summary.into(),
            warnings,
            round: None,
        }
    }

    pub fn plain(summary: impl Into<String>) -> Self {
        Self::new(summary, Warnings::new())
    }

    pub fn in_round(self, index: usize) -> Self {
        let round = Some(index);
        Self { round, ..self }
    }
}
