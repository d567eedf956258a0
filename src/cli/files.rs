//! Looking after the database file.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::output;
use super::session::Session;
use crate::error::{Error, Result};
use crate::files::require_free;
use crate::hint::Hint;
use crate::store::{Checked, Db, displaced_journal};
use crate::words::count;

/// Copy the database, safely even while a game is being logged
#[derive(Args)]
#[command(after_help = "Example:
  scorepad backup scores-2026.db")]
pub struct Backup {
    /// Where to write the copy
    file: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Backup {
    pub fn run(&self, session: &Session) -> Result<()> {
        session.store.require_other_file(&self.file)?;
        require_free(&self.file, self.force)?;
        let journal = displaced_journal(&self.file);
        session.store.back_up(&self.file)?;
        output::warn(journal.as_slice());
        let file = self.file.display().to_string();
        let database = session.store.path().display().to_string();
        session.tell(
            json!({"database": database, "backup": file}),
            format!("Copied {database} to {file}."),
        )
    }
}

/// Put a backup in place of the database, which is kept beside it
#[derive(Args)]
#[command(after_help = "Example:
  scorepad restore scores-2026.db")]
pub struct Restore {
    /// The backup. It is checked first
    file: PathBuf,
}

impl Restore {
    pub fn run(&self, session: &Session) -> Result<()> {
        // The journal of a database that is still there stays with it.
        let journal = if session.store.exists() {
            None
        } else {
            displaced_journal(session.store.path())
        };
        let kept = session.store.restore(&self.file)?;
        session.note_written();
        output::warn(journal.as_slice());

        let file = self.file.display().to_string();
        let kept = kept.map(|kept| kept.display().to_string());
        let news = match &kept {
            Some(kept) => format!("Restored {file}. What it replaced is kept as {kept}."),
            None => format!("Restored {file}."),
        };
        session.tell(json!({"restored": file, "kept": kept}), news)
    }
}

/// Check the file, and recompute every stored figure
#[derive(Args)]
#[command(after_help = "Example:
  scorepad check")]
pub struct Check {}

pub fn check(session: &Session) -> Result<()> {
    const FAULTS_LISTED: usize = 20;
    session.store.require_existing()?;
    let Checked { games, faults } = session.store.read_at_length(Db::check)?;
    let path = session.store.path().display().to_string();
    let json = json!({"ok": faults.is_empty(), "database": path, "games": games, "faults": faults});
    if faults.is_empty() {
        return session.tell(
            json,
            format!("{path} is sound: {} checked.", count(games, "game")),
        );
    }
    if session.json {
        // The exit code must say that there are faults, even to a reader that has gone.
        let _ = output::print(format!("{json:#}\n"));
    }
    let listed: String = faults
        .iter()
        .take(FAULTS_LISTED)
        .map(|fault| format!("\n  {fault}"))
        .collect();
    let cause = format!(
        "{path} is damaged: {}{listed}",
        count(faults.len(), "fault")
    );
    let recompute = "If only figures are wrong, importing `scorepad export archive` \
                     into a new database recomputes them.";
    Err(Error::refused(cause, Hint::RestoreBackup).or_hint(recompute))
}
