//! A write in progress. Every record saved through it also leaves the step that takes it
//! back, so undo is one mechanism under all commands and no command has an inverse.

use derive_more::Deref;

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_ENABLE_FKEY;
use uuid::Uuid;

use super::Db;
use super::rows::insert;
use super::undo_step::{GameState, State, UndoStep};
use crate::calendar::Instant;
use crate::error::Result;
use crate::rules::ancestry::Revisions;
use crate::rules::{Game, GameId, Player, Season};

/// What a write does to a record's ancestry.
#[derive(Debug, Clone)]
pub enum Source {
    /// An edit made here, which adds a revision. So does taking it back.
    Local,
    /// A copy from elsewhere, which takes these revisions. Taking it back forgets them,
    /// or undoing an import would delete the other laptop's games at the next merge.
    Adopted(Revisions),
}

#[derive(Deref)]
pub struct Change {
    #[deref]
    db: Db,
    steps: Vec<UndoStep>,
    summary: String,
    game: Option<GameId>,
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
        self.summary = summary;
        self.game = game;
    }

    /// Runs `save_games` without SQLite looking up each entry's round and seat, which is
    /// much of the work of a large import. Every game is validated as it is saved, so those
    /// are there. Nothing that relies on a foreign key, such as a cascade, belongs in it.
    pub fn in_bulk<T>(&mut self, save_games: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        // The pragma for this does nothing inside a transaction.
        self.connection
            .set_db_config(SQLITE_DBCONFIG_ENABLE_FKEY, false)?;
        let outcome = save_games(self);
        self.connection
            .set_db_config(SQLITE_DBCONFIG_ENABLE_FKEY, true)?;
        outcome
    }

    /// Stores a new game under an id that no game has had, `wanted` if that is one.
    pub fn add_game(
        &mut self,
        game: &Game,
        wanted: Option<GameId>,
        source: Source,
    ) -> Result<GameId> {
        let next = self.next_game_id()?;
        let id = wanted.map_or(next, |wanted| wanted.max(next));
        self.save_game(id, None, Some(game), source)?;
        Ok(id)
    }

    /// Replaces `before`, which must be what is stored, by `after`.
    pub fn save_game(
        &mut self,
        id: GameId,
        before: Option<&Game>,
        after: Option<&Game>,
        source: Source,
    ) -> Result<()> {
        let Some(game) = after.or(before) else {
            return Ok(());
        };
        if before == after && matches!(source, Source::Local) {
            return Ok(());
        }
        let back = self.db.swap_game(id, before, after)?;
        self.log(game.setup.uuid, back, source)
    }

    pub fn save_player(&mut self, player: &Player, source: Source) -> Result<()> {
        let back = self.db.swap(player.uuid, State::Player(player.clone()))?;
        self.log(player.uuid, back, source)
    }

    /// Makes `alias` another name for `person`.
    pub fn merge_players(&mut self, alias: &mut Player, person: &mut Player) -> Result<()> {
        let before = person.clone();
        person.absorb(alias);
        if *person != before {
            self.save_player(person, Source::Local)?;
        }
        self.save_player(alias, Source::Local)
    }

    pub fn save_season(
        &mut self,
        uuid: Uuid,
        season: Option<&Season>,
        source: Source,
    ) -> Result<()> {
        let back = self.db.swap(uuid, State::Season(season.cloned()))?;
        self.log(uuid, back, source)
    }

    /// Learns that a game which is not here was deleted elsewhere.
    pub fn bury_game(&mut self, uuid: Uuid, revisions: Revisions) -> Result<()> {
        self.log(
            uuid,
            State::Game(GameState::Tombstone),
            Source::Adopted(revisions),
        )
    }

    fn log(&mut self, uuid: Uuid, state: State, source: Source) -> Result<()> {
        let adopted = match source {
            Source::Local => None,
            Source::Adopted(revisions) => Some(revisions),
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
            self.discard_stale_redos(self.game)?;
            self.add_to_history(now)?;
        }
        Ok(self.connection.execute_batch("COMMIT")?)
    }

    fn add_to_history(&self, now: Instant) -> Result<()> {
        insert!(self, "changes", {
            "made_at": now,
            "summary": self.summary,
            "game_id": self.game,
        })?;
        let change = self.connection.last_insert_rowid();
        for (step, position) in self.steps.iter().zip(1_i64..) {
            insert!(self, "change_steps", {
                "change_id": change,
                "position": position,
                "game_id": step.state.game_id(),
                "step": step.to_json()?,
            })?;
        }
        Ok(())
    }
}

impl Db {
    /// One more than any game here has ever had.
    pub(super) fn next_game_id(&self) -> Result<GameId> {
        let sql = "SELECT seq + 1 FROM sqlite_sequence WHERE name = 'games'";
        Ok(self.value(sql, [])?.unwrap_or(GameId(1)))
    }

    /// Keeps new games from taking any id below `next`.
    pub(super) fn reserve_ids_before(&self, next: GameId) -> Result<()> {
        let next = next.max(self.next_game_id()?);
        self.run("DELETE FROM sqlite_sequence WHERE name = 'games'", [])?;
        insert!(self, "sqlite_sequence", {"name": "games", "seq": next.0 - 1})
    }
}
