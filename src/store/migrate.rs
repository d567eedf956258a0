//! Recognises our files and brings them to the latest format.

use std::fs;
use std::path::PathBuf;

use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::failure::damaged;
use super::{Db, Store, journals};
use crate::error::{Error, Fault, Result};
use crate::files::Staged;
use crate::hint::Hint;

/// "SCPD", in the file's header.
const APPLICATION_ID: i64 = 0x5343_5044;

/// Format version N is the first N of these. A released one is never edited.
///
/// They run with foreign keys off, so one may rebuild a table, but no delete cascades.
pub const MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/0001_scorepad.sql"),
    include_str!("../../migrations/0002_any_game.sql"),
    include_str!("../../migrations/0003_sides.sql"),
    include_str!("../../migrations/0004_fair_play.sql"),
];
pub const LATEST: usize = MIGRATIONS.len();
/// The version of a file with nothing in it yet.
pub const BLANK: usize = 0;

/// The file's format version. A foreign or newer file is refused.
pub fn version(db: &Db) -> Result<usize> {
    let number = |sql: &str| db.value::<i64>(sql, []).map(Option::unwrap_or_default);
    // One transaction, or a file being created meanwhile could look foreign.
    db.connection.execute_batch("SAVEPOINT version")?;
    let application = number("PRAGMA application_id")?;
    let version = number("PRAGMA user_version")?;
    let is_unmarked = application == 0 && version == 0;
    let is_blank = is_unmarked && number("SELECT count(*) FROM sqlite_schema")? == 0;
    db.connection.execute_batch("RELEASE version")?;

    if is_blank {
        return Ok(BLANK);
    }
    match (application, usize::try_from(version)) {
        (APPLICATION_ID, Ok(version @ 1..=LATEST)) => Ok(version),
        (APPLICATION_ID, Ok(1..)) => Err(Error::new(
            Fault::Storage,
            format!(
                "the database was written by a newer scorepad \
                 (format {version}; this one reads up to {LATEST})"
            ),
            "It was left as it is. Upgrade scorepad.",
        )),
        _ => Err(Error::new(
            Fault::Storage,
            "this is not a scorepad database: it belongs to another program",
            Hint::flag("It was left as it is. Check the path given by --db or SCOREPAD_DB."),
        )),
    }
}

/// Applies the `migrations` that `db` lacks, all or none. If it is the database of a `store`,
/// the old format is first copied aside.
pub fn upgrade(db: &Db, migrations: &[&str], store: Option<&Store>) -> Result<()> {
    // With foreign keys on, rebuilding a table deletes the rows that refer to it. SQLite
    // ignores this switch inside a transaction.
    db.connection.pragma_update(None, "foreign_keys", false)?;
    let outcome = upgrade_under_lock(db, migrations, store);
    db.connection.pragma_update(None, "foreign_keys", true)?;
    outcome
}

fn upgrade_under_lock(db: &Db, migrations: &[&str], store: Option<&Store>) -> Result<()> {
    let transaction = Transaction::new_unchecked(&db.connection, TransactionBehavior::Immediate)?;
    // Another process may have done the work while we waited.
    let from = version(db)?;
    if from >= migrations.len() {
        return Ok(());
    }
    let old_format = match store {
        Some(store) if from != BLANK => copy_aside(store, from)?,
        _ => None,
    };
    let outcome = apply(db, migrations, from).and_then(|()| Ok(transaction.commit()?));
    if let (Err(_), Some(copy)) = (&outcome, old_format) {
        // The database is as it was, and each further try would leave another copy.
        let _ = fs::remove_file(copy);
    }
    outcome
}

/// Returns the copy's name, unless a run that was killed has made that copy already.
fn copy_aside(store: &Store, format: usize) -> Result<Option<PathBuf>> {
    let label = format!("format-{format}");
    let name = journals::spare_name(&store.path, &label);
    let file = Staged::copy_of(&store.path, &name, store.path.file_name())?;
    // SQLite will not copy from the connection that holds the write lock.
    let copy = store.connect()?.stage_in(file, &name)?;
    let mut earlier = journals::labelled_names(&store.path, &label).take_while(|it| *it != name);
    if earlier.any(|earlier| copy.is_same_as(&earlier)) {
        return Ok(None);
    }
    copy.finish()?;
    Ok(Some(name))
}

fn apply(db: &Db, migrations: &[&str], from: usize) -> Result<()> {
    let connection = &db.connection;
    for migration in &migrations[from..] {
        connection.execute_batch(migration)?;
    }
    db.place_again()?;
    if let Some(fault) = db.broken_references()?.first() {
        return Err(damaged(fault));
    }
    connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    connection.pragma_update(None, "user_version", migrations.len() as i64)?;
    Ok(())
}

impl Db {
    /// An empty database in memory.
    pub(super) fn scratch() -> Result<Self> {
        let db = Self::configure(Connection::open_in_memory()?)?;
        upgrade(&db, MIGRATIONS, None)?;
        Ok(db)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    /// A database whose history has one change of one step.
    struct Fixture {
        folder: tempfile::TempDir,
        store: Store,
        db: Db,
    }

    impl Fixture {
        fn new() -> Self {
            let folder = tempfile::tempdir().unwrap();
            let store = Store::new(folder.path().join("pad.db"), Duration::ZERO);
            let db = store.create().unwrap();
            let rows = "INSERT INTO changes (id, made_at, summary) VALUES (1, '', 'Winter');
                INSERT INTO change_steps (change_id, position, step) VALUES (1, 1, 'step')";
            db.connection.execute_batch(rows).unwrap();
            Self { folder, store, db }
        }

        fn migrate(&self, sql: &str) -> Result<()> {
            upgrade(&self.db, &[MIGRATIONS, &[sql]].concat(), Some(&self.store))
        }

        fn texts(&self, sql: &str) -> Vec<String> {
            self.db.column(sql, []).unwrap()
        }

        fn old_format(&self, suffix: &str) -> PathBuf {
            self.folder
                .path()
                .join(format!("pad.db.format-{LATEST}{suffix}"))
        }
    }

    const ADD_COLUMN: &str = "ALTER TABLE changes ADD COLUMN prize TEXT DEFAULT 'cake'";

    #[test]
    fn a_later_migration_keeps_the_data_and_a_copy_of_the_old_format() {
        let fixture = Fixture::new();
        fixture.migrate(ADD_COLUMN).unwrap();
        assert_eq!(
            fixture.texts("SELECT summary || prize FROM changes"),
            ["Wintercake"]
        );

        let copy = Store::new(fixture.old_format(""), Duration::ZERO);
        let summaries = copy.read(|db| db.column::<String>("SELECT summary FROM changes", []));
        assert_eq!(summaries.unwrap(), ["Winter"]);
    }

    #[test]
    fn rebuilding_a_table_keeps_the_rows_that_refer_to_it() {
        let fixture = Fixture::new();
        let rebuild = "CREATE TABLE rebuilt (id INTEGER PRIMARY KEY, summary TEXT) STRICT;
            INSERT INTO rebuilt SELECT id, summary FROM changes;
            DROP TABLE changes;
            ALTER TABLE rebuilt RENAME TO changes";
        fixture.migrate(rebuild).unwrap();
        assert_eq!(fixture.texts("SELECT step FROM change_steps"), ["step"]);

        // Foreign keys are on again afterwards.
        fixture.db.run("DELETE FROM changes", []).unwrap();
        assert!(fixture.texts("SELECT step FROM change_steps").is_empty());
    }

    #[test]
    fn a_migration_that_fails_or_breaks_a_reference_changes_nothing() {
        for migration in ["DELETE FROM change_steps; NONSENSE", "DELETE FROM changes"] {
            let fixture = Fixture::new();
            assert!(fixture.migrate(migration).is_err(), "{migration}");
            assert_eq!(fixture.texts("SELECT summary FROM changes"), ["Winter"]);
            assert_eq!(fixture.texts("SELECT step FROM change_steps"), ["step"]);
            assert_eq!(version(&fixture.db).unwrap(), LATEST);
            assert!(!fixture.old_format("").exists());
        }
    }

    #[cfg(unix)]
    #[test]
    fn the_copy_of_the_old_format_is_private_and_clear_of_stale_journals() {
        use std::os::unix::fs::PermissionsExt;

        let fixture = Fixture::new();
        fs::set_permissions(fixture.store.path(), fs::Permissions::from_mode(0o600)).unwrap();
        fs::write(fixture.old_format("-journal"), "stale").unwrap();
        fixture.migrate(ADD_COLUMN).unwrap();

        let copy = fixture.old_format("-2").metadata().unwrap();
        assert_eq!(copy.permissions().mode() & 0o777, 0o600);
        assert_eq!(fs::read(fixture.old_format("-journal")).unwrap(), b"stale");
    }
}
