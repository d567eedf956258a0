//! Says which of the things that can be wrong with a database file is wrong.

use std::fmt::Display;

use rusqlite::ErrorCode;

use crate::error::{Error, Fault};
use crate::hint::Hint;

pub fn damaged(detail: impl Display) -> Error {
    Error::new(
        Fault::Damaged,
        format!("the database is damaged ({detail})"),
        restore_backup(),
    )
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        let storage = |cause: &str, hint: &str| Self::new(Fault::Storage, cause, hint);
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => storage(
                "the database is locked by another program",
                "Nothing was changed. Close that program, or wait, and try again.",
            ),
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => storage(
                "the database is read-only",
                "Nothing was changed. Make the file and its folder writable, \
                 or use a copy with --db.",
            ),
            Some(ErrorCode::DiskFull) => storage(
                "the disk is full",
                "Nothing was changed. Free some space and try again.",
            ),
            Some(ErrorCode::SystemIoFailure) => storage(
                "the disk refused a read or write: it is full, over quota or failing",
                "Nothing was changed. Free some space, or check the disk, and try again.",
            ),
            Some(ErrorCode::CannotOpen) => storage(
                "the database cannot be opened",
                "Check that the path names a file, and that you may write to it and its folder.",
            ),
            Some(ErrorCode::NotADatabase) => Self::new(
                Fault::Damaged,
                "this is not a scorepad database, or its first bytes are damaged",
                Hint::flag("It was left as it is. Check the path given by --db or SCOREPAD_DB."),
            )
            .or_hint(restore_backup()),
            _ => damaged(error),
        }
    }
}

pub fn restore_backup() -> Hint {
    Hint::command(
        "Bring back a backup, which keeps this file beside it",
        "restore FILE",
    )
}
