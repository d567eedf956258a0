//! All SQL. One command is one transaction on a connection of its own, so no lock is
//! ever held across a prompt, and a confirmed change is on disk before it is reported.

mod backup;
mod change;
mod check;
mod copy;
mod db;
mod failure;
mod find;
mod finishes;
mod journals;
mod load;
mod migrate;
mod patch;
mod people;
mod players;
mod results;
mod revisions;
mod roster;
mod rows;
mod save;
mod seasons;
mod undo;
mod undo_step;
mod values;
mod watch;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

pub use change::{Change, Source};
pub use check::Checked;
pub use db::Db;
pub use failure::restore_backup;
pub use find::Selection;
pub use journals::displaced_journal;
pub use people::People;
pub use roster::Appearances;
pub use undo::{Direction, Logged};
pub use values::RecordKind;
pub use watch::*;

use crate::calendar::Clock;
use crate::error::{Error, Fault, Result};
use crate::hint::Warning;

/// Where the database is. Making one touches nothing, and it holds no connection, so threads
/// can share it.
#[derive(Clone)]
pub struct Store {
    path: PathBuf,
    /// How long to wait for another process to finish with the file.
    patience: Duration,
    /// Dates each change in the history.
    clock: Clock,
}

impl Store {
    pub fn new(path: PathBuf, patience: Duration) -> Self {
        Self {
            path,
            patience,
            clock: Clock::System,
        }
    }

    pub fn with_clock(self, clock: Clock) -> Self {
        Self { clock, ..self }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn exists(&self) -> bool {
        self.path.exists()
    }

    /// What to tell someone once a change has made a new database here, if that is going to
    /// move an earlier one's journal. Ask beforehand.
    pub fn orphaned_journal(&self) -> Option<Warning> {
        if self.exists() {
            return None;
        }
        displaced_journal(&self.path)
    }

    /// Runs `query` on one consistent view. A missing file reads as empty, and stays missing.
    ///
    /// Writers wait until it is done.
    pub fn read<T>(&self, query: impl FnOnce(&Db) -> Result<T>) -> Result<T> {
        self.naming_the_file(|| {
            let db = self.open_to_read()?;
            db.connection.execute_batch("BEGIN")?;
            query(&db)
        })
    }

    /// As [`Self::read`], for a query that may take long. It runs on a private copy, so a
    /// writer waits only while that copy is made.
    pub fn read_at_length<T>(&self, query: impl FnOnce(&Db) -> Result<T>) -> Result<T> {
        self.naming_the_file(|| {
            let snapshot = self.snapshot()?;
            snapshot.connection.execute_batch("BEGIN")?;
            query(&snapshot)
        })
    }

    /// Runs `edit` as one transaction and one undo step.
    ///
    /// Where there is no file yet, `edit` first runs on an empty database in memory, so
    /// that a refused command leaves no file behind.
    pub fn write<T>(&self, mut edit: impl FnMut(&mut Change) -> Result<T>) -> Result<T> {
        self.naming_the_file(|| {
            if let Some(db) = self.open_existing()? {
                return self.commit(db, edit);
            }
            let mut trial = Change::begin(Db::scratch()?)?;
            let outcome = edit(&mut trial)?;
            if trial.is_empty() {
                return Ok(outcome);
            }
            self.commit(self.create()?, edit)
        })
    }

    /// As [`Self::write`] with no trial run, for work that is long and already checked.
    pub fn write_once<T>(&self, edit: impl FnOnce(&mut Change) -> Result<T>) -> Result<T> {
        self.naming_the_file(|| {
            let db = match self.open_existing()? {
                Some(db) => db,
                None => self.create()?,
            };
            self.commit(db, edit)
        })
    }

    /// Runs `edit` in full on a private copy, and keeps none of it.
    pub fn dry_run<T>(&self, edit: impl FnOnce(&mut Change) -> Result<T>) -> Result<T> {
        self.naming_the_file(|| {
            let mut change = Change::begin(self.snapshot()?)?;
            edit(&mut change)
        })
    }

    fn snapshot(&self) -> Result<Db> {
        self.open_to_read()?.snapshot()
    }

    /// A file of an older format that cannot be upgraded, being read-only or on a full disk,
    /// is read through an upgraded copy.
    fn open_to_read(&self) -> Result<Db> {
        match self.open_existing() {
            Ok(Some(db)) => Ok(db),
            Ok(None) => Db::scratch(),
            Err(error) if error.fault == Fault::Damaged => Err(error),
            Err(error) => self.upgraded_copy().or(Err(error)),
        }
    }

    fn upgraded_copy(&self) -> Result<Db> {
        // A file that is locked has been waited for already.
        let impatient = Self {
            patience: Duration::ZERO,
            ..self.clone()
        };
        let copy = impatient.connect()?.snapshot()?;
        migrate::upgrade(&copy, migrate::MIGRATIONS, None)?;
        Ok(copy)
    }

    fn commit<T>(&self, db: Db, edit: impl FnOnce(&mut Change) -> Result<T>) -> Result<T> {
        let mut change = Change::begin(db)?;
        let outcome = edit(&mut change)?;
        change.commit(self.clock.now())?;
        Ok(outcome)
    }

    fn naming_the_file<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        work().map_err(|error| match error.fault {
            Fault::Damaged | Fault::Storage => error.within(self.path.display()),
            _ => error,
        })
    }

    /// `None` if there is no file, or nothing in it yet.
    fn open_existing(&self) -> Result<Option<Db>> {
        if !self.exists() {
            return Ok(None);
        }
        let db = self.connect()?;
        match migrate::version(&db)? {
            migrate::BLANK => return Ok(None),
            migrate::LATEST => {}
            _ => migrate::upgrade(&db, migrate::MIGRATIONS, Some(self))?,
        }
        Ok(Some(db))
    }

    fn create_folder(&self) -> Result<()> {
        let Some(folder) = self.path.parent() else {
            return Ok(());
        };
        fs::create_dir_all(folder).map_err(|error| Error::file("create", folder, &error))
    }

    fn create(&self) -> Result<Db> {
        self.create_folder()?;
        let db = self.connect_with(OpenFlags::SQLITE_OPEN_CREATE)?;
        migrate::upgrade(&db, migrate::MIGRATIONS, Some(self))?;
        Ok(db)
    }

    fn connect(&self) -> Result<Db> {
        self.connect_with(OpenFlags::empty())
    }

    fn connect_with(&self, extra: OpenFlags) -> Result<Db> {
        journals::rescue_orphans(&self.path)?;
        // Even a reader opens for writing, to roll back what a crash left half done. A file
        // marked read-only is respected for every user, administrators too.
        let read_only = fs::metadata(&self.path).is_ok_and(|file| file.permissions().readonly());
        let access = if read_only {
            OpenFlags::SQLITE_OPEN_READ_ONLY
        } else {
            OpenFlags::SQLITE_OPEN_READ_WRITE | extra
        };
        // An absolute path cannot be mistaken for `:memory:` or a `file:` URI.
        let path = std::path::absolute(&self.path)
            .map_err(|error| Error::file("open", &self.path, &error))?;
        let connection =
            Connection::open_with_flags(path, access | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
        connection.busy_timeout(self.patience)?;
        Db::configure(connection)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_read_lets_a_writer_in_and_does_not_see_its_change() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::new(folder.path().join("pad.db"), Duration::ZERO);
        let add_selection = || {
            store
                .create()?
                .run("INSERT INTO selections VALUES (NULL, 1)", [])
        };
        let selections = |db: &Db| db.value::<i64>("SELECT count(*) FROM selections", []);
        add_selection().unwrap();

        let seen = store.read_at_length(|db| {
            selections(db)?;
            add_selection()?;
            selections(db)
        });
        assert_eq!(seen.unwrap(), Some(1));
        assert_eq!(store.read(selections).unwrap(), Some(2));
    }
}
