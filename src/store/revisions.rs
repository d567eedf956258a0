//! Each record's ancestry, for merging.

use rusqlite::params;
use uuid::Uuid;

use super::Db;
use super::change::State;
use super::values::UuidText;
use crate::error::Result;
use crate::rules::ancestry::{Fields, Revisions};
use crate::words::keywords;

keywords!(RecordKind, "a kind of record" { Game = "game", Player = "player", Season = "season" });

impl Db {
    pub fn revisions(&self, record: RecordKind, uuid: Uuid) -> Result<Revisions> {
        let found = self.column(
            "SELECT revision FROM revisions WHERE record = ? AND uuid = ?",
            params![record, UuidText(uuid)],
        )?;
        Ok(Revisions(found.into_iter().collect()))
    }

    /// Adds revisions outside the undo history. That is only sound where they describe
    /// the content that the record already has.
    pub fn learn_revisions(
        &self,
        record: RecordKind,
        uuid: Uuid,
        revisions: &Revisions,
    ) -> Result<()> {
        let insert = |revision: &i64| {
            self.run(
                "INSERT OR IGNORE INTO revisions VALUES (?, ?, ?)",
                params![record, UuidText(uuid), revision],
            )
        };
        revisions
            .0
            .iter()
            .try_for_each(|revision| insert(revision).map(drop))
    }

    /// Replaces the record's revisions by `adopted` and returns the old ones, or else adds
    /// one for the change from its `former` state.
    pub(super) fn swap_revisions(
        &self,
        former: &State,
        uuid: Uuid,
        adopted: Option<Revisions>,
    ) -> Result<Option<Revisions>> {
        let record = former.record();
        let Some(adopted) = adopted else {
            let fields = match former {
                State::Player(old) => self
                    .player(uuid)?
                    .map_or(Fields::ALL, |now| now.changes_from(old)),
                _ => Fields::ALL,
            };
            return self
                .learn_revisions(record, uuid, &Revisions::default().advanced_in(fields))
                .map(|()| None);
        };
        let old = self.revisions(record, uuid)?;
        if !old.0.is_empty() {
            self.run(
                "DELETE FROM revisions WHERE record = ? AND uuid = ?",
                params![record, UuidText(uuid)],
            )?;
        }
        self.learn_revisions(record, uuid, &adopted)?;
        Ok(Some(old))
    }

    /// The records of this kind that once existed and were deleted.
    pub fn tombstones(&self, record: RecordKind) -> Result<Vec<Uuid>> {
        let sql = format!(
            "SELECT DISTINCT uuid FROM revisions WHERE record = ? AND uuid NOT IN (SELECT uuid FROM {record}s) ORDER BY uuid"
        );
        Ok(self
            .column::<UuidText>(&sql, [record])?
            .into_iter()
            .map(|uuid| uuid.0)
            .collect())
    }
}
