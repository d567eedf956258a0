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
    /// The name is no slip, but someone who has not played yet.
    SayPlayerIsNew,

    // The rest are steps in the game at hand.
    ShowGame,
    /// Show each challenge or turn logged.
    ShowPlays,
    /// Go to a game of another kind.
    SwitchGame,
    RaiseTarget(u32),
    RaiseRoundLimit(u32),
    Reopen,
    Rematch,
    /// Finish or abandon it.
    EndGame,
    Rejoin(String),
    /// Give a seat to someone else.
    CorrectPlayer,
    DeleteRound,
    GiveBid(String),
    /// Change this player's entry in the round under way.
    CorrectEntry {
        player: String,
        /// What it should be, where that is known.
        entry: Option<String>,
    },
    /// Say who opened the round under way: this player, or else whoever did.
    NameDealer(Option<String>),
    /// Say that this player, or else whoever it is, has no cards left.
    MarkOut(Option<String>),
    /// Log who won a challenge, without its cards.
    LogWin,
    /// Score the round from its log.
    ScoreRound,
    /// Score the round from the final counts of these players.
    GiveWins(Vec<String>),
    LogOpening,
    /// Say who went first in a bout, along with its first turn.
    NameFirst,
    /// Make this player the one who went first in the bout under way.
    CorrectFirst(String),
    GivePile(String),
    /// Give the cards left in this player's hand, where the turns logged give their pile.
    GiveHand(String),
    /// For this player, or else for whoever holds cards at the end.
    GivePileAndHand(Option<String>),
    CorrectPile(String),
    GiveSpecialty(String),

    /// Start a game of the kind with this word.
    StartKind(&'static str),
    /// This game takes plain scores.
    GiveScores,
    /// Change a score in the round under way.
    CorrectScore {
        player: String,
        score: i64,
    },
    /// Change one of the plain scores of a round.
    ChangeScore {
        round: usize,
    },
    /// Delete the round under way, to start it again.
    DropOpenRound,
    /// Forget the totals that were given, to enter rounds instead.
    DropTotals,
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
