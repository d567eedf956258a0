//! All SQL. One command is one transaction on a connection of its own, so no lock is
//! ever held across a prompt, and a confirmed change is on disk before it is reported.

mod backup;
mod change;
mod check;
mod failure;
mod find;
mod load;
mod migrate;
mod patch;
mod players;
mod revisions;
mod save;
mod seasons;
mod undo;
mod values;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, Params, Row};

pub use change::{Change, Lineage};
pub use check::Checked;
pub use find::Selection;
pub use players::Appearances;
pub use revisions::RecordKind;
pub use undo::{Direction, Logged};

use crate::calendar::Clock;
use crate::error::{Error, Fault, Result};

/// Where the database is. Making one touches nothing.
#[derive(Clone)]
pub struct Store {
    path: PathBuf,
    /// How long to wait for another process to finish with the file.
    patience: Duration,
    /// Dates each change in the history.
    clock: Clock,
}

/// An open database, inside a transaction.
pub struct Db {
    connection: Connection,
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

    /// Runs `query` on one consistent view. A missing file reads as empty, and stays missing.
    pub fn read<T>(&self, query: impl FnOnce(&Db) -> Result<T>) -> Result<T> {
        self.naming_the_file(|| {
            let db = self.open_existing()?.map_or_else(Db::scratch, Ok)?;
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
            let db = match self.open_existing()? {
                Some(db) => db,
                None => {
                    let mut trial = Change::begin(Db::scratch()?)?;
                    let outcome = edit(&mut trial)?;
                    if trial.is_empty() {
                        return Ok(outcome);
                    }
                    self.create()?
                }
            };
            self.commit(db, edit)
        })
    }

    /// As [`Self::write`] with no trial run, for work that is long and already checked.
    pub fn write_once<T>(&self, edit: impl FnOnce(&mut Change) -> Result<T>) -> Result<T> {
        self.naming_the_file(|| {
            self.commit(
                self.open_existing()?.map_or_else(|| self.create(), Ok)?,
                edit,
            )
        })
    }

    /// Runs `edit` in full on a private copy, and keeps none of it.
    pub fn rehearse<T>(&self, edit: impl FnOnce(&mut Change) -> Result<T>) -> Result<T> {
        self.naming_the_file(|| {
            let mut change = Change::begin(self.snapshot()?)?;
            edit(&mut change)
        })
    }

    fn snapshot(&self) -> Result<Db> {
        match self.open_existing()? {
            Some(db) => db.snapshot(),
            None => Db::scratch(),
        }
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
        let db = self.connect(OpenFlags::empty())?;
        match migrate::version(&db)? {
            0 => return Ok(None),
            migrate::LATEST => {}
            _ => migrate::upgrade(&db, migrate::MIGRATIONS, Some(self))?,
        }
        Ok(Some(db))
    }

    fn create_folder(&self) -> Result<()> {
        let create = |folder: &Path| {
            fs::create_dir_all(folder).map_err(|error| Error::file("create", folder, &error))
        };
        self.path.parent().map_or(Ok(()), create)
    }

    fn create(&self) -> Result<Db> {
        self.create_folder()?;
        let db = self.connect(OpenFlags::SQLITE_OPEN_CREATE)?;
        migrate::upgrade(&db, migrate::MIGRATIONS, Some(self))?;
        Ok(db)
    }

    fn connect(&self, extra: OpenFlags) -> Result<Db> {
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

impl Db {
    fn configure(connection: Connection) -> Result<Self> {
        connection.set_prepared_statement_cache_capacity(64);
        // With the default rollback journal, one file is the whole record when at rest.
        connection.execute_batch(
            "PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON",
        )?;
        Ok(Self { connection })
    }

    fn scratch() -> Result<Self> {
        let db = Self::configure(Connection::open_in_memory()?)?;
        migrate::upgrade(&db, migrate::MIGRATIONS, None)?;
        Ok(db)
    }

    fn run(&self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.connection.prepare_cached(sql)?.execute(params)?)
    }

    fn each(
        &self,
        sql: &str,
        params: impl Params,
        mut visit: impl FnMut(&Row<'_>) -> Result<()>,
    ) -> Result<()> {
        let mut statement = self.connection.prepare_cached(sql)?;
        let mut rows = statement.query(params)?;
        while let Some(row) = rows.next()? {
            visit(row)?;
        }
        Ok(())
    }

    fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl Fn(&Row<'_>) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut found = Vec::new();
        self.each(sql, params, |row| read(row).map(|value| found.push(value)))?;
        Ok(found)
    }

    fn first<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl Fn(&Row<'_>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.connection
            .prepare_cached(sql)?
            .query(params)?
            .next()?
            .map(read)
            .transpose()
    }

    fn column<T: rusqlite::types::FromSql>(
        &self,
        sql: &str,
        params: impl Params,
    ) -> Result<Vec<T>> {
        self.all(sql, params, |row| Ok(row.get(0)?))
    }

    fn value<T: rusqlite::types::FromSql>(
        &self,
        sql: &str,
        params: impl Params,
    ) -> Result<Option<T>> {
        Ok(self
            .first(sql, params, |row| Ok(row.get::<_, Option<T>>(0)?))?
            .flatten())
    }
}
