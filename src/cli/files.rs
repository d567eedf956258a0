//! Looking after the database file.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::output;
use super::request::Reply;
use super::settings::Settings;
use crate::app::App;
use crate::error::{Error, Result};
use crate::files::require_free;
use crate::store::{Checked, restore_backup};
use crate::words::count;

const FAULTS_LISTED: usize = 20;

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
    pub fn reply(&self, app: &App, settings: Settings) -> Result<Reply> {
        app.require_other_file(&self.file)?;
        require_free(&self.file, self.force)?;
        output::warn(&app.back_up(&self.file)?);
        let file = self.file.display().to_string();
        let database = app.database().display().to_string();
        let json = json!({"database": database, "backup": file});
        let done = format!("Copied {database} to {file}.");
        Ok(Reply::sentence(settings, json, &done))
    }
}

/// Put a backup in place of the database, which is kept beside it
#[derive(Args)]
#[command(after_help = "Example:
  scorepad restore scores-2026.db")]
pub struct Restore {
    /// The backup. It is checked first
    pub file: PathBuf,
}

/// Check the file, and recompute every stored figure
#[derive(Args)]
#[command(after_help = "Example:
  scorepad check")]
pub struct Check {}

pub fn check(app: &App, settings: Settings) -> Result<Reply> {
    let Checked { games, faults } = app.check()?;
    let path = app.database().display().to_string();
    let json = json!({"ok": faults.is_empty(), "database": path, "games": games, "faults": faults});
    if faults.is_empty() {
        let verdict = format!("{path} is sound: {} checked.", count(games, "game"));
        return Ok(Reply::sentence(settings, json, &verdict));
    }
    if settings.json {
        // The exit code must say that there are faults, even to a reader that has gone.
        let _ = Reply::Json(json).print();
    }
    let mut cause = format!("{path} is damaged: {}", count(faults.len(), "fault"));
    for fault in faults.iter().take(FAULTS_LISTED) {
        cause += &format!("\n  {fault}");
    }
    let recompute = "If only figures are wrong, importing `scorepad export archive` \
                     into a new database recomputes them.";
    Err(Error::refused(cause, restore_backup()).or_hint(recompute))
}
