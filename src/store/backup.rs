//! Takes a backup, and puts one back without losing what it replaces.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::copy::copy_pages;
use super::failure::damaged;
use super::{Db, Store, journals, migrate};
use crate::error::{Error, Fault, Result, refuse};
use crate::files::{Staged, follow_links};
use crate::hint::Hint;

/// Whether two paths lead to one file, or would if it existed.
fn is_same_place(one: &Path, other: &Path) -> bool {
    let place = |path: &Path| {
        let path = follow_links(path).ok()?;
        let folder = path.parent()?.canonicalize().ok()?;
        Some(folder.join(path.file_name()?))
    };
    same_file::is_same_file(one, other).unwrap_or(false)
        || place(one).is_some_and(|one| Some(one) == place(other))
}

fn is_journal_of(database: &Path, path: &Path) -> bool {
    journals::names(database)
        .iter()
        .any(|journal| is_same_place(journal, path))
}

impl Store {
    /// Refuses a path that leads to the database or its journal, by whatever name.
    pub fn require_other_file(&self, path: &Path) -> Result<()> {
        if is_same_place(&self.path, path) || is_journal_of(&self.path, path) {
            let path = path.display();
            refuse!("{path} is the database itself", "Name another file.");
        }
        Ok(())
    }

    pub fn require_existing(&self) -> Result<()> {
        if self.exists() {
            return Ok(());
        }
        let cause = format!("there is no database at {}", self.path.display());
        Err(Error::refused(cause, "Check the path.").or_hint(Hint::StartGame))
    }

    pub fn back_up(&self, destination: &Path) -> Result<()> {
        self.require_existing()?;
        if is_journal_of(destination, &self.path) {
            let destination = destination.display();
            refuse!(
                "SQLite would take the database for the journal of {destination}",
                "Name another file."
            );
        }
        let copy = self.read(|db| db.stage_copy(&self.path, destination))?;
        copy.finish()
    }

    /// Replaces the database by a checked copy of `source`. Returns where the old one is kept.
    pub fn restore(&self, source: &Path) -> Result<Option<PathBuf>> {
        self.require_other_file(source)?;
        let incoming = Self::new(source.to_owned(), self.patience).checked_snapshot()?;
        if !self.exists() {
            self.create_folder()?;
            incoming.stage_copy(source, &self.path)?.finish()?;
            return Ok(None);
        }
        let kept = journals::spare_name(&self.path, "before-restore");
        match self.naming_the_file(|| self.overwrite(&incoming, &kept)) {
            Err(error) if error.fault == Fault::Damaged => self.swap_files(&incoming, &kept)?,
            outcome => outcome?,
        }
        Ok(Some(kept))
    }

    /// A private copy of this backup in the latest format, which has passed every check.
    fn checked_snapshot(&self) -> Result<Db> {
        if !self.exists() {
            let path = self.path.display();
            refuse!(
                "there is no database at {path}",
                "Check the path of the backup."
            );
        }
        let checked = self.naming_the_file(|| {
            let backup = self.connect()?;
            if migrate::version(&backup)? == migrate::BLANK {
                return Err(damaged("it is empty"));
            }
            let snapshot = backup.snapshot()?;
            migrate::upgrade(&snapshot, migrate::MIGRATIONS, None)?;
            match snapshot.check()?.faults.first() {
                Some(fault) => Err(damaged(fault)),
                None => Ok(snapshot),
            }
        });
        checked.map_err(|error| match error.fault {
            Fault::Damaged => error.with_hint("Nothing was restored. Try another backup."),
            _ => error,
        })
    }

    /// Writes through SQLite, so that other processes see the old database or the new one.
    fn overwrite(&self, incoming: &Db, kept: &Path) -> Result<()> {
        let mut live = self.connect()?;
        live.connection.execute_batch("BEGIN EXCLUSIVE")?;
        if migrate::version(&live)? != migrate::BLANK {
            // Ids are never reused, not even those of games that the backup does not have.
            incoming.reserve_ids_before(live.next_game_id()?)?;
        }
        // The lock outlasts the transaction, so no round can slip in between the two copies.
        live.connection
            .execute_batch("PRAGMA locking_mode = EXCLUSIVE; COMMIT")?;
        live.stage_copy(&self.path, kept)?.finish()?;
        // In WAL mode, which another program may have set, SQLite takes no pages of another size.
        let replaced = live
            .connection
            .pragma_update(None, "journal_mode", "DELETE");
        if let Err(error) =
            replaced.and_then(|()| copy_pages(&incoming.connection, &mut live.connection))
        {
            // SQLite rolls the database back, so the copy would only be litter.
            let _ = fs::remove_file(kept);
            return Err(error.into());
        }
        Ok(())
    }

    /// For a database so damaged that SQLite cannot write into it.
    fn swap_files(&self, incoming: &Db, kept: &Path) -> Result<()> {
        let replacement = incoming.stage_copy(&self.path, &self.path)?;
        let mut old_bytes =
            File::open(&self.path).map_err(|error| Error::file("read", &self.path, &error))?;
        let mut old_copy = Staged::copy_of(&self.path, kept, None)?;
        io::copy(&mut old_bytes, old_copy.file())
            .map_err(|error| Error::file("write", kept, &error))?;
        drop(old_bytes);
        old_copy.finish()?;
        journals::hand_over(&self.path, kept)?;
        replacement.finish()
    }
}
