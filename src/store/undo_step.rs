//! What the undo history holds for one record. It is stored as JSON, and the steps that any
//! release wrote must still be read.

use serde::{Deserialize, Serialize, Serializer};
use uuid::Uuid;

use super::failure::damaged;
use super::patch::Patch;
use super::{Db, RecordKind};
use crate::error::Result;
use crate::rules::ancestry::Revisions;
use crate::rules::{Game, GameId, Player, Season};

#[derive(Debug, Serialize, Deserialize)]
pub struct UndoStep {
    pub uuid: Uuid,
    pub state: State,
    /// The revisions to put back, for a record that was adopted.
    pub revisions: Option<Revisions>,
}

impl UndoStep {
    pub fn from_json(json: &str) -> Result<Self> {
        serde_json::from_str(json).map_err(damaged)
    }

    pub fn to_json(&self) -> Result<String> {
        serde_json::to_string(self).map_err(damaged)
    }
}

/// A state to give one record.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    Game(GameState),
    Player(Player),
    /// `None` is a season that does not exist.
    Season(Option<Season>),
}

impl State {
    pub fn record(&self) -> RecordKind {
        match self {
            Self::Game(_) => RecordKind::Game,
            Self::Player(_) => RecordKind::Player,
            Self::Season(_) => RecordKind::Season,
        }
    }

    pub fn game_id(&self) -> Option<GameId> {
        match self {
            Self::Game(GameState::Absent(id) | GameState::Patched(id, _)) => Some(*id),
            _ => None,
        }
    }

    /// Whether taking this state could change who sits in a game.
    pub fn changes_setup(&self) -> bool {
        matches!(self, Self::Game(GameState::Patched(_, patch)) if patch.changes_setup())
    }
}

#[derive(Debug, Deserialize)]
#[serde(from = "(i64, Option<Box<Patch>>)")]
pub enum GameState {
    /// Known only as deleted elsewhere, so it has revisions but no id.
    Tombstone,
    Absent(GameId),
    Patched(GameId, Box<Patch>),
}

/// A game's state is stored as `[id, patch]`, and a tombstone with this id, which no game has.
const TOMBSTONE_ID: i64 = 0;

impl From<(i64, Option<Box<Patch>>)> for GameState {
    fn from(stored: (i64, Option<Box<Patch>>)) -> Self {
        match stored {
            (TOMBSTONE_ID, _) => Self::Tombstone,
            (id, None) => Self::Absent(GameId(id)),
            (id, Some(patch)) => Self::Patched(GameId(id), patch),
        }
    }
}

impl Serialize for GameState {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let stored = match self {
            Self::Tombstone => (TOMBSTONE_ID, None),
            Self::Absent(id) => (id.0, None),
            Self::Patched(id, patch) => (id.0, Some(patch)),
        };
        stored.serialize(serializer)
    }
}

impl Db {
    /// Gives a record `state`, and returns the state that it had.
    pub(super) fn swap(&self, uuid: Uuid, state: State) -> Result<State> {
        match state {
            State::Game(GameState::Tombstone) => Ok(state),
            State::Game(GameState::Absent(id)) => {
                self.swap_game(id, self.record(id)?.as_ref(), None)
            }
            State::Game(GameState::Patched(id, patch)) => {
                let before = self.record(id)?;
                let after = patch.apply(before.as_ref())?;
                self.swap_game(id, before.as_ref(), Some(&after))
            }
            State::Player(player) => self.swap_player(&player).map(State::Player),
            State::Season(season) => self.swap_season(uuid, season.as_ref()).map(State::Season),
        }
    }

    /// Replaces `before` by `after`, and returns the state that brings `before` back.
    pub(super) fn swap_game(
        &self,
        id: GameId,
        before: Option<&Game>,
        after: Option<&Game>,
    ) -> Result<State> {
        self.put_game(id, before, after)?;
        let back = match before {
            Some(before) => GameState::Patched(id, Box::new(Patch::between(after, before))),
            None => GameState::Absent(id),
        };
        Ok(State::Game(back))
    }
}
