//! A write in progress. Every record saved through it also leaves the step that takes it
//! back, so undo is one mechanism under all commands and no command has an inverse.

use std::ops::Deref;

use rusqlite::params;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::failure::damaged;
use super::patch::Patch;
use super::{Db, RecordKind};
use crate::calendar::Instant;
use crate::error::Result;
use crate::rules::ancestry::Revisions;
use crate::rules::{Game, GameId, Player, Season};

/// What a write does to a record's ancestry.
#[derive(Debug, Clone)]
pub enum Lineage {
    /// An edit made here, which adds a revision. So does taking it back.
    Local,
    /// A copy from elsewhere, which takes these revisions. Taking it back forgets them,
    /// or undoing an import would delete the other laptop's games at the next merge.
    Adopted(Revisions),
}

/// A state to give one record. `None` is a record that does not exist.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum State {
    Game(GameId, Option<Box<Patch>>),
    Player(Player),
    Season(Option<Season>),
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct UndoStep {
    pub uuid: Uuid,
    pub state: State,
    /// The revisions to put back, for a record that was adopted.
    pub revisions: Option<Revisions>,
}

pub struct Change {
    db: Db,
    steps: Vec<UndoStep>,
    summary: String,
    game: Option<GameId>,
}

impl Deref for Change {
    type Target = Db;

    fn deref(&self) -> &Db {
        &self.db
    }
}

impl Change {
    pub(super) fn begin(db: Db) -> Result<Self> {
        // The write lock is taken first, because SQLite will not wait for it on behalf of a
        // transaction that has already read.
        db.connection.execute_batch("BEGIN IMMEDIATE")?;
        Ok(Self {
            db,
            steps: Vec::new(),
            summary: String::new(),
            game: None,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// Says what this change is, and which game it belongs to if only one.
    pub fn describe(&mut self, summary: String, game: Option<GameId>) {
        (self.summary, self.game) = (summary, game);
    }

    /// Stores a new game under an id that no game has had, `wanted` if that is one.
    pub fn add_game(
        &mut self,
        game: &Game,
        wanted: Option<GameId>,
        lineage: Lineage,
    ) -> Result<GameId> {
        let id = GameId((self.last_game_id()? + 1).max(wanted.map_or(0, |id| id.0)));
        self.save_game(id, None, Some(game), lineage)?;
        Ok(id)
    }

    /// Replaces `before`, which must be what is stored, by `after`.
    pub fn save_game(
        &mut self,
        id: GameId,
        before: Option<&Game>,
        after: Option<&Game>,
        lineage: Lineage,
    ) -> Result<()> {
        match after.or(before) {
            Some(game) if before != after || matches!(lineage, Lineage::Adopted(_)) => {
                let back = self.db.swap_game(id, before, after)?;
                self.log(game.setup.uuid, back, lineage)
            }
            _ => Ok(()),
        }
    }

    pub fn save_player(&mut self, player: &Player, lineage: Lineage) -> Result<()> {
        let back = self.db.swap(player.uuid, State::Player(player.clone()))?;
        self.log(player.uuid, back, lineage)
    }

    /// Makes `alias` another name for `person`.
    pub fn merge_players(&mut self, alias: &mut Player, person: &mut Player) -> Result<()> {
        let before = person.clone();
        person.absorb(alias);
        if *person != before {
            self.save_player(person, Lineage::Local)?;
        }
        self.save_player(alias, Lineage::Local)
    }

    pub fn save_season(
        &mut self,
        uuid: Uuid,
        season: Option<&Season>,
        lineage: Lineage,
    ) -> Result<()> {
        let back = self.db.swap(uuid, State::Season(season.cloned()))?;
        self.log(uuid, back, lineage)
    }

    /// Learns that a game which is not here was deleted elsewhere.
    pub fn bury_game(&mut self, uuid: Uuid, revisions: Revisions) -> Result<()> {
        self.log(
            uuid,
            State::Game(GameId(0), None),
            Lineage::Adopted(revisions),
        )
    }

    fn log(&mut self, uuid: Uuid, state: State, lineage: Lineage) -> Result<()> {
        let adopted = match lineage {
            Lineage::Local => None,
            Lineage::Adopted(revisions) => Some(revisions),
        };
        let revisions = self.db.swap_revisions(&state, uuid, adopted)?;
        self.steps.push(UndoStep {
            uuid,
            state,
            revisions,
        });
        Ok(())
    }

    pub(super) fn commit(self, now: Instant) -> Result<()> {
        if !self.is_empty() {
            self.discard_stale_redos()?;
            self.run(
                "INSERT INTO changes (made_at, summary, game_id) VALUES (?, ?, ?)",
                params![now, self.summary, self.game],
            )?;
            let change = self.connection.last_insert_rowid();
            for (step, position) in self.steps.iter().zip(1_i64..) {
                let game = if let State::Game(id, _) = step.state {
                    Some(id)
                } else {
                    None
                };
                self.run(
                    "INSERT INTO change_steps VALUES (?, ?, ?, ?)",
                    params![change, position, game, step.to_json()?],
                )?;
            }
        }
        Ok(self.connection.execute_batch("COMMIT")?)
    }

    /// A new change ends the chance to redo, except at other tables, which it cannot affect.
    fn discard_stale_redos(&self) -> Result<()> {
        let undone: Vec<(i64, Option<GameId>)> = self.all(
            "SELECT id, game_id FROM changes WHERE undone IS NOT NULL",
            [],
            |row| Ok((row.get(0)?, row.get(1)?)),
        )?;
        let all_separate = self.game.is_some() && undone.iter().all(|(_, game)| game.is_some());
        for (change, game) in undone {
            if !all_separate
                || game == self.game
                || self
                    .value::<GameId>("SELECT id FROM games WHERE id = ?", [game])?
                    .is_none()
            {
                self.run("DELETE FROM changes WHERE id = ?", [change])?;
            }
        }
        Ok(())
    }
}

impl State {
    pub fn record(&self) -> RecordKind {
        match self {
            Self::Game(..) => RecordKind::Game,
            Self::Player(_) => RecordKind::Player,
            Self::Season(_) => RecordKind::Season,
        }
    }
}

impl UndoStep {
    pub fn to_json(&self) -> Result<String> {
        serde_json::to_string(self).map_err(damaged)
    }
}

impl Db {
    pub(super) fn last_game_id(&self) -> Result<i64> {
        Ok(self
            .value("SELECT seq FROM sqlite_sequence WHERE name = 'games'", [])?
            .unwrap_or(0))
    }

    /// Gives a record `state`, and returns the state it had.
    pub(super) fn swap(&self, uuid: Uuid, state: State) -> Result<State> {
        match state {
            State::Game(id, patch) => {
                let before = self.game(id)?;
                let after = patch
                    .map(|patch| patch.apply(before.as_ref()))
                    .transpose()?;
                self.swap_game(id, before.as_ref(), after.as_ref())
            }
            State::Player(player) => self.swap_player(&player).map(State::Player),
            State::Season(season) => self.swap_season(uuid, season.as_ref()).map(State::Season),
        }
    }

    fn swap_game(&self, id: GameId, before: Option<&Game>, after: Option<&Game>) -> Result<State> {
        self.put_game(id, before, after)?;
        Ok(State::Game(
            id,
            before.map(|before| Box::new(Patch::between(after, before))),
        ))
    }
}
