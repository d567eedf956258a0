//! Recognises our files and brings them to the latest format.

use super::{Db, Store};
use crate::error::{Error, Fault, Result};

/// "SCPD", in the file's header.
const APPLICATION_ID: i64 = 0x5343_5044;

/// Format version N is the first N of these. A released one is never edited.
pub const MIGRATIONS: &[&str] = &[include_str!("../../migrations/0001_scorepad.sql")];
pub const LATEST: usize = MIGRATIONS.len();

/// The file's format version, 0 if it is blank. A foreign or newer file is refused.
pub fn version(db: &Db) -> Result<usize> {
    // One transaction, or a file being created meanwhile could look foreign.
    db.connection.execute_batch("SAVEPOINT version")?;
    let number = |sql: &str| db.value::<i64>(sql, []).map(Option::unwrap_or_default);
    let (application, version) = (
        number("PRAGMA application_id")?,
        number("PRAGMA user_version")?,
    );
    let is_blank =
        application == 0 && version == 0 && number("SELECT count(*) FROM sqlite_schema")? == 0;
    db.connection.execute_batch("RELEASE version")?;
    match usize::try_from(version) {
        _ if is_blank => Ok(0),
        Ok(version @ 1..=LATEST) if application == APPLICATION_ID => Ok(version),
        Ok(1..) if application == APPLICATION_ID => Err(Error::new(
            Fault::Storage,
            format!(
                "the database was written by a newer scorepad (format {version}; this one reads up to {LATEST})"
            ),
            "It was left as it is. Upgrade scorepad.",
        )),
        _ => Err(Error::new(
            Fault::Storage,
            "this is not a scorepad database: it belongs to another program",
            "It was left as it is. Check the path given by --db or SCOREPAD_DB.",
        )),
    }
}

/// Applies the `migrations` that the file lacks, all or none, after copying it aside.
pub fn upgrade(db: &Db, migrations: &[&str], file: Option<&Store>) -> Result<()> {
    db.connection.execute_batch("BEGIN IMMEDIATE")?;
    // Read under the lock: another process may have done the work while we waited.
    let from = version(db)?;
    if from < migrations.len() {
        if let Some(store) = file.filter(|_| from > 0) {
            store
                .connect(rusqlite::OpenFlags::empty())?
                .copy_to(&store.spare_path(&format!("format-{from}")))?;
        }
        migrations[from..]
            .iter()
            .try_for_each(|sql| db.connection.execute_batch(sql))?;
        db.connection
            .pragma_update(None, "application_id", APPLICATION_ID)?;
        db.connection
            .pragma_update(None, "user_version", migrations.len() as i64)?;
    }
    Ok(db.connection.execute_batch("COMMIT")?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn store_with_a_season(folder: &tempfile::TempDir) -> (Store, Db) {
        let store = Store::new(folder.path().join("pad.db"), Default::default());
        let db = store.create().unwrap();
        db.run(
            "INSERT INTO seasons VALUES ('u', 'Winter', '2026-01-01', '2026-02-01')",
            [],
        )
        .unwrap();
        (store, db)
    }

    #[test]
    fn a_later_migration_keeps_the_data_and_a_copy_of_the_old_format() {
        let folder = tempfile::tempdir().unwrap();
        let (store, db) = store_with_a_season(&folder);
        let later = [
            MIGRATIONS,
            &["ALTER TABLE seasons ADD COLUMN prize TEXT DEFAULT 'cake'"],
        ]
        .concat();
        upgrade(&db, &later, Some(&store)).unwrap();

        assert_eq!(
            db.column::<String>("SELECT name || prize FROM seasons", [])
                .unwrap(),
            ["Wintercake"]
        );
        let copy = Store::new(
            folder.path().join(format!("pad.db.format-{LATEST}")),
            Default::default(),
        );
        assert_eq!(
            copy.read(|db| db.column::<String>("SELECT name FROM seasons", []))
                .unwrap(),
            ["Winter"]
        );
    }

    #[test]
    fn a_migration_that_fails_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let (store, db) = store_with_a_season(&folder);
        assert!(
            upgrade(
                &db,
                &[MIGRATIONS, &["DELETE FROM seasons; NONSENSE"]].concat(),
                Some(&store)
            )
            .is_err()
        );
        drop(db);
        assert_eq!(
            store
                .read(|db| db.column::<String>("SELECT name FROM seasons", []))
                .unwrap(),
            ["Winter"]
        );
    }
}
