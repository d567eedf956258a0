//! Keeps an entry from landing in a game that has changed since it was shown.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::str::FromStr;

use super::{App, Target};
use crate::error::{Error, Fault, Result};
use crate::rules::{GameId, LoadedGame};
use crate::store::{Db, RecordKind};

/// Stands for one state of one game. Any change gives another, and so does its undo.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Version(u64);

/// A game as a front end shows it.
#[derive(Debug, Clone)]
pub struct Seen {
    pub game: LoadedGame,
    pub version: Version,
}

impl Seen {
    /// The game, for an action that must be refused if the game has moved on.
    pub fn target(&self) -> Target {
        Target::AsSeen(self.game.id, self.version)
    }
}

impl Version {
    fn of(db: &Db, game: &LoadedGame) -> Result<Self> {
        let mut hasher = DefaultHasher::new();
        db.revisions(RecordKind::Game, game.setup().uuid)?
            .0
            .hash(&mut hasher);
        // A restored backup or a renamed player changes a game without a revision.
        serde_json::to_string(&game.record)
            .unwrap_or_default()
            .hash(&mut hasher);
        Ok(Self(hasher.finish()))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Version {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text.parse().map(Self).map_err(|_| stale())
    }
}

fn stale() -> Error {
    Error::new(
        Fault::Stale,
        "the game has changed since that was shown",
        "Look at it as it is now, and enter what is still missing.",
    )
}

/// Refuses a `target` that was seen in another state than it has now.
pub fn require_unchanged(db: &Db, target: Target) -> Result<()> {
    let Target::AsSeen(id, version) = target else {
        return Ok(());
    };
    match db.game_if_any(id)? {
        Some(game) if Version::of(db, &game)? == version => Ok(()),
        _ => Err(stale()),
    }
}

impl App {
    /// The game with this id, or else the current one. `None` if there is no such game.
    pub fn see(&self, id: Option<GameId>) -> Result<Option<Seen>> {
        self.store.read(|db| {
            let Some(id) = id.or(db.current_game()?) else {
                return Ok(None);
            };
            let Some(game) = db.game_if_any(id)? else {
                return Ok(None);
            };
            let version = Version::of(db, &game)?;
            Ok(Some(Seen { game, version }))
        })
    }
}
