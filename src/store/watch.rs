//! Notices that the database has changed, without taking a lock on it.
//!
//! SQLite counts its commits in the file's header, so looking costs one small read and keeps
//! no command waiting, however often it is done.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

use super::Store;
use crate::error::Result;

/// Where the header keeps its "file change counter".
const COUNTER_OFFSET: u64 = 24;

/// Stands for one state of the database file. The default is that of no file.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct FileState {
    commits: u32,
    /// Tells apart two files that have had as many commits, such as a restored backup.
    modified: Option<SystemTime>,
}

impl FileState {
    /// How many changes led here from `earlier`. Another file in its place is one change.
    pub fn changes_since(self, earlier: Self) -> u32 {
        /// More commits than this between two looks are those of another file.
        const MOST_AT_ONCE: u32 = 100;
        if self == earlier {
            return 0;
        }
        match self.commits.checked_sub(earlier.commits) {
            Some(commits @ 1..=MOST_AT_ONCE) if earlier != Self::default() => commits,
            _ => 1,
        }
    }
}

pub struct Watch {
    store: Store,
    /// On Unix, closing any handle on a file drops every lock that the process has on it,
    /// SQLite's too. So this one stays open for as long as the path leads to its file.
    file: Mutex<Option<File>>,
}

impl Watch {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            file: Mutex::new(None),
        }
    }

    /// The mark at this instant, which may be that of a commit still under way.
    pub fn current_state(&self) -> FileState {
        self.read_header().unwrap_or_default()
    }

    /// The mark once any commit under way is over. It is a read, if the briefest.
    pub fn settled(&self) -> Result<FileState> {
        self.store.read(|db| {
            // A transaction takes its lock with its first query.
            db.current_game()?;
            Ok(self.current_state())
        })
    }

    fn read_header(&self) -> io::Result<FileState> {
        let path = self.store.path();
        let mut held = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let file = match &mut *held {
            Some(file) if is_still_at(file, path)? => file,
            other => other.insert(File::open(path)?),
        };
        let mut counter = [0; 4];
        file.seek(SeekFrom::Start(COUNTER_OFFSET))?;
        file.read_exact(&mut counter)?;
        Ok(FileState {
            commits: u32::from_be_bytes(counter),
            modified: file.metadata()?.modified().ok(),
        })
    }
}

#[cfg(unix)]
fn is_still_at(file: &File, path: &Path) -> io::Result<bool> {
    use std::os::unix::fs::MetadataExt;
    let held = file.metadata()?;
    let named = path.metadata()?;
    Ok(held.dev() == named.dev() && held.ino() == named.ino())
}

/// Elsewhere it does no harm to open the file afresh each time.
#[cfg(not(unix))]
fn is_still_at(_file: &File, _path: &Path) -> io::Result<bool> {
    Ok(false)
}
