//! Looking after the database file.

use std::path::Path;

use super::{App, Effect, Outcome};
use crate::error::Result;
use crate::hint::Warnings;
use crate::store::{Checked, Db, displaced_journal};

impl App {
    pub(super) fn restore(&self, backup: &Path) -> Result<Outcome> {
        let kept = self.store.restore(backup)?;
        let summary = format!("{} restored", backup.display());
        let backup = backup.to_owned();
        Ok(Outcome::new(summary, Effect::Restored { backup, kept }))
    }

    pub fn back_up(&self, destination: &Path) -> Result<Warnings> {
        let journal = displaced_journal(destination);
        self.store.back_up(destination)?;
        Ok(Vec::from_iter(journal))
    }

    pub fn check(&self) -> Result<Checked> {
        self.store.require_existing()?;
        self.store.read_at_length(Db::check)
    }

    /// Refuses a file to write that is the database, by whatever name.
    pub fn require_other_file(&self, destination: &Path) -> Result<()> {
        self.store.require_other_file(destination)
    }
}
