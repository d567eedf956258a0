//! What can be done and what can be asked, under every way in.
//!
//! A front end reads what was typed or tapped into an [`Action`]. [`App::apply`] carries it
//! out in one transaction and returns an [`Outcome`] for the front end to show. Nothing here
//! parses arguments, prints or reads the environment, so a test or a thread can drive it.

mod action;
mod correct;
mod export;
mod files;
mod finish;
mod games;
mod import;
mod in_game;
mod outcome;
mod players;
mod queries;
#[cfg(test)]
mod random_action_tests;
#[cfg(test)]
mod random_actions;
mod record_play;
mod scope;
mod seasons;
mod seen;
mod set;
mod statistics;
mod submission;
mod tables;
mod tonight;
mod undo;
#[cfg(test)]
mod undo_tests;
mod who;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub use crate::store::{FileState, Watch};
pub use action::*;
pub use export::*;
pub use import::*;
pub use outcome::{Changed, Effect, Imported, Outcome};
pub use queries::{GameFilter, GameList};
pub use seen::{SeenGame, SeenRound, Target};
pub use statistics::*;
pub use submission::{Entries, Submission};
pub use who::{Dealers, Who};

pub use scope::Scope;
pub use seasons::*;

use crate::answers::Answers;
use crate::calendar::{Clock, Date};
use crate::error::{Error, Result};
use crate::hint::Hint;
use crate::rules::{GameId, LoadedGame};
use crate::store::{Db, Store};

/// One database and one clock. It holds nothing open, so it is cheap to clone and to share.
#[derive(Clone)]
pub struct App {
    store: Store,
    clock: Clock,
}

impl App {
    /// `patience` is how long to wait for another process to finish with the database.
    pub fn new(database: PathBuf, patience: Duration, clock: Clock) -> Self {
        let store = Store::new(database, patience).with_clock(clock);
        Self { store, clock }
    }

    /// Carries out `action` whole, or else changes nothing: it is refused, or ends in a question
    /// that `answers` do not settle yet.
    pub fn apply(&self, action: &Action, answers: &Answers) -> Result<Outcome> {
        // A write that creates the database moves another's journal aside, and must say so.
        let journal = self.store.orphaned_journal();
        let mut outcome = self.dispatch(action, answers)?;
        // A dry run makes no database, and so moves no journal.
        if self.has_database() {
            outcome.warnings.extend(journal);
        }
        Ok(outcome)
    }

    fn dispatch(&self, action: &Action, answers: &Answers) -> Result<Outcome> {
        match action {
            Action::Start(new) => self
                .store
                .write(|write| self.start(write, new, &[], answers)),
            Action::StartTables(tables) => self.start_tables(tables, answers),
            Action::Rematch(uuid, target, opening) => self.rematch(*uuid, *target, opening),
            Action::InGame(target, change) => self.change_game(*target, change, answers),
            Action::Resume(id) => self.resume(*id),
            Action::Revisit(id) => Ok(Outcome::new("", Effect::Resumed(self.game(Some(*id))?))),
            Action::Delete(id) => self.delete(*id),
            Action::UndoOrRedo(direction, target) => self
                .store
                .write(|write| self.undo_or_redo(write, *direction, *target)),
            Action::BringBack(id) => self.bring_back(*id),
            Action::TakeBackEntry(target, round) => self.take_back_entry(*target, *round),
            Action::Player(change) => self.change_player(change, answers),
            Action::Season(change) => self.change_season(change, answers),
            Action::Import(import) => self.import(import),
            Action::Restore(backup) => self.restore(backup),
        }
    }

    pub fn database(&self) -> &Path {
        self.store.path()
    }

    pub fn has_database(&self) -> bool {
        self.store.exists()
    }

    /// Keep it for as long as anything in this process uses the database: see [`Watch`].
    pub fn watch(&self) -> Watch {
        Watch::new(self.store.clone())
    }

    pub fn today(&self) -> Date {
        self.clock.now().local_date()
    }

    /// The game with this id, or else the current one.
    fn find_game(&self, db: &Db, id: Option<GameId>) -> Result<LoadedGame> {
        if let Some(id) = id {
            return db.game(id);
        }
        match db.current_game()? {
            Some(current) => db.game(current),
            None => {
                let cause = format!("there is no game yet in {}", self.database().display());
                Err(Error::refused(cause, Hint::StartGame))
            }
        }
    }
}
