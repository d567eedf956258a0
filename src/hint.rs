//! The next step after a refusal or a warning, as a value. The command line words it as a
//! command, the pad as keys and a page as a button, so the layers below them name none.

use crate::game_id::GameId;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Hint {
    /// A sentence that holds wherever it is read.
    Advice(String),
    StartGame,
    ListGames,
    ListPlayers,
    ListSeasons,
    ListChanges,
    /// What was asked fits this game, and not the current one.
    UseGame(GameId),
    /// More than one open game could be meant.
    SayWhichGame,
    /// Finish or abandon a game other than the current one.
    EndOtherGame(GameId),
    DeleteGame(GameId),
    Undo,
    Redo,
    UndoInGame(GameId),
    RedoInGame(GameId),
    MergePlayers {
        from: String,
        into: String,
    },
    RenamePlayer(String),
    /// Give this player's seat in that game to someone else.
    ReplacePlayer {
        game: GameId,
        player: String,
    },
    RestoreBackup,
}

impl From<String> for Hint {
    fn from(advice: String) -> Self {
        Self::Advice(advice)
    }
}

impl From<&str> for Hint {
    fn from(advice: &str) -> Self {
        Self::Advice(advice.to_owned())
    }
}

/// Something worth telling the table that does not stop the change.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Warning {
    pub text: String,
    pub hint: Option<Hint>,
}

pub type Warnings = Vec<Warning>;

impl Warning {
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            hint: None,
        }
    }

    pub fn with_hint(self, hint: Hint) -> Self {
        Self {
            hint: Some(hint),
            ..self
        }
    }
}
