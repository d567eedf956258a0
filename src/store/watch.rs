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
/// Another program may put the database in WAL mode, in which that counter can stand still.
/// The index beside it then counts commits, here.
const WAL_COUNTER_OFFSET: u64 = 8;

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
    database: HeldFile,
    wal_index: HeldFile,
}

/// On Unix, closing any handle on a file drops every lock that the process has on it, SQLite's
/// too. So this one stays open for as long as the path leads to its file.
#[derive(Default)]
struct HeldFile(Mutex<Option<File>>);

impl HeldFile {
    fn read(&self, path: &Path, offset: u64) -> io::Result<[u8; 4]> {
        let mut held = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut opened = None;
        let file = match &mut *held {
            Some(file) if is_still_at(file, path)? => file,
            other if cfg!(unix) => other.insert(File::open(path)?),
            _ => opened.insert(File::open(path)?),
        };
        let mut bytes = [0; 4];
        file.seek(SeekFrom::Start(offset))?;
        file.read_exact(&mut bytes)?;
        Ok(bytes)
    }
}

impl Watch {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            database: HeldFile::default(),
            wal_index: HeldFile::default(),
        }
    }

    /// The state at this instant, which may be that of a commit still under way.
    pub fn current_state(&self) -> FileState {
        self.read_header().unwrap_or_default()
    }

    fn read_header(&self) -> io::Result<FileState> {
        // SQLite keeps the index beside the file that a link leads to.
        let path = self.store.path().canonicalize()?;
        let commits = u32::from_be_bytes(self.database.read(&path, COUNTER_OFFSET)?);
        let mut index = path.clone().into_os_string();
        index.push("-shm");
        let in_wal = self.wal_index.read(index.as_ref(), WAL_COUNTER_OFFSET);
        Ok(FileState {
            commits: commits.wrapping_add(in_wal.map_or(0, u32::from_ne_bytes)),
            modified: path.metadata()?.modified().ok(),
        })
    }

    /// The state once any commit under way is over. It is a read, if the briefest.
    pub fn settled(&self) -> Result<FileState> {
        self.store.read(|db| {
            // A transaction takes its lock with its first query.
            db.current_game()?;
            Ok(self.current_state())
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
