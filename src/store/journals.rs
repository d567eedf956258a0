//! The files that SQLite keeps beside a database, and names that are clear of them.
//!
//! SQLite pairs a journal with a database by name alone. It plays a stale one into whatever
//! file takes that name, and deletes one that it finds beside no database. Yet a database that
//! was moved away after a crash needs its journal. So before a name is given to another
//! database, the journals that bear it are renamed, and none is ever deleted.

use std::fs;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::files::{follow_links, open_folder_of};
use crate::hint::Warning;

const SUFFIXES: [&str; 3] = ["-journal", "-wal", "-shm"];

/// Labels the name that journals go to when their database has gone.
const ORPHAN: &str = "orphan";

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The names that the journals of `database` would have. They lie where a link to it leads.
pub fn names(database: &Path) -> [PathBuf; 3] {
    let target = follow_links(database).unwrap_or_else(|_| database.to_owned());
    SUFFIXES.map(|suffix| with_suffix(&target, suffix))
}

fn any_beside(database: &Path) -> bool {
    names(database).iter().any(|journal| journal.exists())
}

/// `pad.db.LABEL`, `pad.db.LABEL-2` and so on.
pub fn labelled_names(database: &Path, label: &str) -> impl Iterator<Item = PathBuf> {
    (1_u64..).map(move |number| match number {
        1 => with_suffix(database, &format!(".{label}")),
        _ => with_suffix(database, &format!(".{label}-{number}")),
    })
}

/// A name beside `database` that neither a file nor a journal has yet.
pub fn spare_name(database: &Path, label: &str) -> PathBuf {
    let is_spare = |name: &PathBuf| name.symlink_metadata().is_err() && !any_beside(name);
    labelled_names(database, label)
        .find(is_spare)
        .unwrap_or_default()
}

/// Makes the journals of the database `from` those of the database `to`.
pub fn hand_over(from: &Path, to: &Path) -> Result<()> {
    for (old, new) in names(from).iter().zip(names(to)) {
        if old.exists() {
            fs::rename(old, new).map_err(|error| Error::file("move", old, &error))?;
        }
    }
    Ok(())
}

/// Clears the way for another database to be called `database`.
pub fn set_aside(database: &Path) -> Result<()> {
    hand_over(database, &spare_name(database, ORPHAN))
}

/// Sets aside the journals that SQLite would delete on opening `database`.
pub fn rescue_orphans(database: &Path) -> Result<()> {
    if !has_orphans(database) {
        return Ok(());
    }
    // Of several processes that get here at once, the later ones must not take the live
    // journal of the database that the first has made by then.
    let folder = follow_links(database)
        .ok()
        .and_then(|path| open_folder_of(&path));
    if let Some(folder) = &folder {
        // Not every file system can lock a folder.
        let _ = folder.lock();
    }
    if has_orphans(database) {
        set_aside(database)?;
    }
    Ok(())
}

fn has_orphans(database: &Path) -> bool {
    /// The journal of a database that is being created holds no page, so it is no longer.
    const PAGE_BYTES: u64 = 4096;
    let size = |path: &Path| path.metadata().ok().map(|file| file.len());
    // The journals are looked at first, because a live one comes after its database.
    let Some(longest) = names(database).iter().filter_map(|path| size(path)).max() else {
        return false;
    };
    match size(database) {
        None => true,
        Some(0) => longest > PAGE_BYTES,
        Some(_) => false,
    }
}

/// What to tell someone once a new file has taken the name `database`, if that is going to
/// move a journal. Ask beforehand.
pub fn displaced_journal(database: &Path) -> Option<Warning> {
    let (_, suffix) = names(database)
        .into_iter()
        .zip(SUFFIXES)
        .find(|(journal, _)| journal.exists())?;
    let new_name = spare_name(database, ORPHAN);
    let text = format!(
        "an earlier {} left a journal, which is kept as {}",
        database.display(),
        with_suffix(&new_name, suffix).display()
    );
    let advice = format!(
        "If you still have that database, call it {} before you open it.",
        new_name.display()
    );
    Some(Warning::new(text).with_hint(advice.into()))
}
