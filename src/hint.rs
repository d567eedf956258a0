//! The next step after a refusal or a warning, as a value. Most are a purpose and a command.
//! A step has a variant of its own only where the pad offers a key for it, or a phone a button.

use crate::question::Question;
use derive_more::From;

#[derive(Debug, Clone, PartialEq, Eq, From)]
pub enum Hint {
    /// A sentence that holds wherever it is read.
    #[from(String, &str)]
    Advice(String),
    /// A sentence about flags, which a phone has nowhere to type.
    Flag(String),
    #[from]
    Ask(Question),
    Command {
        /// With no full stop.
        purpose: String,
        /// Without the program's name.
        command: String,
    },

    /// A purpose and a command that reach beyond the game at hand, and so need the shell.
    AtShell(String, String),
    StartGame,
    // The rest are steps in the game at hand.
    ShowGame,
    Undo,
    RaiseTarget(u32),
    RaiseRoundLimit(u32),
    Reopen,
    /// Reopen a game whose win is shared.
    PlayOff,
    Rematch,
    /// Finish or abandon it.
    EndGame,
    Rejoin(String),
    /// Change this player's cell in the round under way.
    CorrectCell {
        player: String,
        /// What `edit` would take after the name.
        entry: String,
    },
    /// Say who opened the round under way: this player, or else whoever did.
    NameDealer(Option<String>),
    /// Say who went first in a bout.
    NameFirst,
    /// Log who won a challenge, without its cards.
    LogWin,
    /// Score the round from its log.
    ScoreRound,
    /// Score the round from the final counts of these players.
    GiveWins(Vec<String>),
    GiveSpecialty(String),
}

impl Hint {
    pub fn flag(advice: impl Into<String>) -> Self {
        Self::Flag(advice.into())
    }

    pub fn command(purpose: impl Into<String>, command: impl Into<String>) -> Self {
        Self::Command {
            purpose: purpose.into(),
            command: command.into(),
        }
    }
}

/// How much a warning matters. `answers` has what comes of each.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    /// It changes no result, or tells of the one fair reading.
    Remark,
    Unlikely,
    /// It contradicts the game's own terms, or would decide the game on a guess.
    Doubtful,
}

/// Something to tell the table, or to ask it, about a change that could be right.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Warning {
    pub text: String,
    pub hint: Option<Hint>,
    pub weight: Weight,
}

pub type Warnings = Vec<Warning>;

impl Warning {
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            hint: None,
            weight: Weight::Remark,
        }
    }

    pub fn unlikely(text: impl Into<String>) -> Self {
        Self {
            weight: Weight::Unlikely,
            ..Self::new(text)
        }
    }

    pub fn doubtful(text: impl Into<String>) -> Self {
        Self {
            weight: Weight::Doubtful,
            ..Self::new(text)
        }
    }

    pub fn with_hint(self, hint: Hint) -> Self {
        Self {
            hint: Some(hint),
            ..self
        }
    }
}
