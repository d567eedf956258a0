//! Copies of the whole database, made with SQLite's backup API, which is safe while other
//! processes are writing. They wait only while the pages are read.

use std::fmt::Display;
use std::fs;
use std::path::Path;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, ErrorCode, ffi};

use super::{Db, journals};
use crate::error::{Error, Fault, Result};
use crate::files::Staged;

pub fn copy_pages(from: &Connection, to: &mut Connection) -> rusqlite::Result<()> {
    /// One step, under one lock, makes a consistent copy.
    const ALL_PAGES: i32 = -1;
    match Backup::new(from, to)?.step(ALL_PAGES)? {
        StepResult::Done => Ok(()),
        _ => Err(rusqlite::Error::SqliteFailure(
            ffi::Error::new(ffi::SQLITE_BUSY),
            None,
        )),
    }
}

/// Names `copy` in a failure to write it. Any other failure is the original's.
fn blame(error: rusqlite::Error, copy: impl Display) -> Error {
    let is_in_writing = error
        .sqlite_error()
        .is_some_and(|failure| match failure.code {
            ErrorCode::DiskFull | ErrorCode::CannotOpen => true,
            ErrorCode::SystemIoFailure => failure.extended_code.get() != ffi::SQLITE_IOERR_READ,
            _ => false,
        });
    let error = Error::from(error);
    if !is_in_writing {
        return error;
    }
    Error {
        fault: Fault::System,
        ..error.within(format_args!("cannot write {copy}"))
    }
}

/// A copy that is written, but does not have its name yet.
pub struct StagedCopy<'a> {
    file: Staged,
    destination: &'a Path,
}

impl StagedCopy<'_> {
    pub fn is_same_as(&self, other: &Path) -> bool {
        match (fs::read(self.file.path()), fs::read(other)) {
            (Ok(own), Ok(other)) => own == other,
            _ => false,
        }
    }

    pub fn finish(self) -> Result<()> {
        journals::set_aside(self.destination)?;
        self.file.finish()
    }
}

impl Db {
    /// A private copy. SQLite moves it to a temporary file once it outgrows the cache.
    pub(super) fn snapshot(&self) -> Result<Self> {
        let mut snapshot = Connection::open("")?;
        copy_pages(&self.connection, &mut snapshot)
            .map_err(|error| blame(error, "a working copy in the temporary folder"))?;
        Self::configure(snapshot)
    }

    /// The copy is as private as the file `original`.
    pub(super) fn stage_copy<'a>(
        &self,
        original: &Path,
        destination: &'a Path,
    ) -> Result<StagedCopy<'a>> {
        self.stage_in(Staged::copy_of(original, destination, None)?, destination)
    }

    pub(super) fn stage_in<'a>(
        &self,
        file: Staged,
        destination: &'a Path,
    ) -> Result<StagedCopy<'a>> {
        self.fill(file.path())
            .map_err(|error| blame(error, destination.display()))?;
        Ok(StagedCopy { file, destination })
    }

    fn fill(&self, empty_file: &Path) -> rusqlite::Result<()> {
        let mut copy = Connection::open(empty_file)?;
        // `Staged` drops a failed copy, and syncs a good one after our lock is released.
        copy.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")?;
        copy_pages(&self.connection, &mut copy)
    }
}
