//! Each record's ancestry, for merging.

use rusqlite::named_params;
use uuid::Uuid;

use super::Db;
use super::undo_step::State;
use super::values::{RecordKind, UuidText};
use crate::error::Result;
use crate::rules::ancestry::{Fields, Revisions};

impl Db {
    pub fn revisions(&self, record: RecordKind, uuid: Uuid) -> Result<Revisions> {
        let found = self.column(
            "SELECT revision FROM revisions WHERE record = :record AND uuid = :uuid",
            named_params! {":record": record, ":uuid": UuidText(uuid)},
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
        for revision in &revisions.0 {
            self.run(
                "INSERT OR IGNORE INTO revisions (record, uuid, revision)
                 VALUES (:record, :uuid, :revision)",
                named_params! {":record": record, ":uuid": UuidText(uuid), ":revision": revision},
            )?;
        }
        Ok(())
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
            let revision = Revisions::default().advanced_in(self.fields_changed(former)?);
            self.learn_revisions(record, uuid, &revision)?;
            return Ok(None);
        };
        let old = self.revisions(record, uuid)?;
        if !old.0.is_empty() {
            self.run(
                "DELETE FROM revisions WHERE record = :record AND uuid = :uuid",
                named_params! {":record": record, ":uuid": UuidText(uuid)},
            )?;
        }
        self.learn_revisions(record, uuid, &adopted)?;
        Ok(Some(old))
    }

    /// Only a player's revisions tell one field from another.
    fn fields_changed(&self, former: &State) -> Result<Fields> {
        let State::Player(old) = former else {
            return Ok(Fields::ALL);
        };
        let now = self.player(old.uuid)?;
        Ok(now.map_or(Fields::ALL, |now| now.changes_from(old)))
    }

    /// The records of this kind that once existed and were deleted.
    pub fn tombstones(&self, record: RecordKind) -> Result<Vec<Uuid>> {
        let sql = format!(
            "SELECT DISTINCT uuid FROM revisions
             WHERE record = ? AND uuid NOT IN (SELECT uuid FROM {record}s) ORDER BY uuid"
        );
        let uuids: Vec<UuidText> = self.column(&sql, [record])?;
        Ok(uuids.into_iter().map(|uuid| uuid.0).collect())
    }
}
