//! Copies of the whole database, taken and put back with SQLite's backup API, which is
//! safe while other processes are writing.

use std::path::{Path, PathBuf};
use std::{fs, io};

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags, ffi};

use super::{Db, Store, migrate};
use crate::error::{Error, Fault, Result, refuse};
use crate::files::Staged;

fn copy(from: &Connection, to: &mut Connection) -> Result<()> {
    // All pages in one step, under one lock, make a consistent copy.
    match Backup::new(from, to)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_BUSY), None).into()),
    }
}

impl Db {
    /// A private copy. SQLite keeps it in a temporary file once it outgrows the cache.
    pub(super) fn snapshot(&self) -> Result<Self> {
        let mut connection = Connection::open("")?;
        copy(&self.connection, &mut connection)?;
        Self::configure(connection)
    }

    fn stage_copy(&self, destination: &Path) -> Result<Staged> {
        let staged = Staged::beside(destination)?;
        copy(&self.connection, &mut Connection::open(staged.path())?)?;
        Ok(staged)
    }

    pub(super) fn copy_to(&self, destination: &Path) -> Result<()> {
        self.stage_copy(destination)?.finish()
    }
}

impl Store {
    /// A name beside the database that no file has yet.
    pub(super) fn spare_path(&self, label: &str) -> PathBuf {
        let named = |suffix: String| self.with_suffix(&format!(".{label}{suffix}"));
        let numbered = (2..u32::MAX).map(|number| named(format!("-{number}")));
        std::iter::once(named(String::new()))
            .chain(numbered)
            .find(|path| !path.exists())
            .unwrap_or_default()
    }

    fn with_suffix(&self, suffix: &str) -> PathBuf {
        let mut name = self.path.clone().into_os_string();
        name.push(suffix);
        name.into()
    }

    /// Refuses a destination that is the database or its journal, by whatever name.
    pub fn require_other_file(&self, destination: &Path) -> Result<()> {
        let resolved = |path: &Path| {
            let path = std::path::absolute(path).ok()?;
            Some(
                fs::canonicalize(path.parent()?)
                    .ok()?
                    .join(path.file_name()?),
            )
        };
        let is_ours = ["", "-journal"]
            .iter()
            .map(|suffix| self.with_suffix(suffix))
            .any(|own| {
                same_file::is_same_file(&own, destination).unwrap_or(false)
                    || resolved(&own).is_some_and(|own| Some(own) == resolved(destination))
            });
        if is_ours {
            let destination = destination.display();
            refuse!("{destination} is the database itself", "Name another file.");
        }
        Ok(())
    }

    pub fn require_existing(&self) -> Result<()> {
        if !self.exists() {
            let path = self.path.display();
            refuse!(
                "there is no database at {path}",
                "Check the path, or start a game with `scorepad play`."
            );
        }
        Ok(())
    }

    pub fn back_up(&self, destination: &Path) -> Result<()> {
        self.require_existing()?;
        self.read(|db| db.copy_to(destination))
    }

    /// Replaces the database by a checked copy of `source`. Returns where the old one is kept.
    pub fn restore(&self, source: &Path) -> Result<Option<PathBuf>> {
        self.require_other_file(source)?;
        let (staged, incoming) = self.checked_copy(source)?;
        if !self.exists() {
            drop(incoming);
            return staged.finish().map(|()| None);
        }
        let kept = self.spare_path("before-restore");
        match self.naming_the_file(|| self.overwrite(&incoming, &kept)) {
            // SQLite cannot write into a file that it cannot read, so the files are swapped.
            Err(error) if error.fault == Fault::Damaged => {
                drop(incoming);
                let mut copy = Staged::beside(&kept)?;
                io::copy(&mut fs::File::open(&self.path)?, copy.file())?;
                copy.finish()?;
                staged.finish()?;
            }
            outcome => outcome?,
        }
        Ok(Some(kept))
    }

    /// A copy of `source` in the latest format, which has passed every check.
    fn checked_copy(&self, source: &Path) -> Result<(Staged, Db)> {
        let backup = Self::new(source.to_owned(), self.patience);
        backup.require_existing()?;
        self.create_folder()?;
        let checked = backup.naming_the_file(|| {
            let original = backup.connect(OpenFlags::empty())?;
            if migrate::version(&original)? == 0 {
                return Err(super::failure::damaged("it is empty"));
            }
            let staged = original.stage_copy(&self.path)?;
            let incoming = Db::configure(Connection::open(staged.path())?)?;
            migrate::upgrade(&incoming, migrate::MIGRATIONS, None)?;
            match incoming.check()?.faults.first() {
                Some(fault) => Err(super::failure::damaged(fault)),
                None => Ok((staged, incoming)),
            }
        });
        checked.map_err(|error: Error| match error.fault {
            Fault::Damaged => error.with_hint("Nothing was restored. Try another backup."),
            _ => error,
        })
    }

    fn overwrite(&self, incoming: &Db, kept: &Path) -> Result<()> {
        let mut live = self.connect(OpenFlags::empty())?;
        // The lock outlasts the transaction, so no round can slip in between the two copies.
        live.connection.execute_batch("BEGIN EXCLUSIVE")?;
        let is_blank = migrate::version(&live)? == 0;
        let last_id = if is_blank { 0 } else { live.last_game_id()? };
        live.connection
            .execute_batch("PRAGMA locking_mode = EXCLUSIVE; COMMIT")?;
        // Ids are never reused, not even those of games that the backup does not have.
        let last_id = last_id.max(incoming.last_game_id()?);
        incoming.run("DELETE FROM sqlite_sequence WHERE name = 'games'", [])?;
        incoming.run("INSERT INTO sqlite_sequence VALUES ('games', ?)", [last_id])?;
        live.copy_to(kept)?;
        copy(&incoming.connection, &mut live.connection)
    }
}
