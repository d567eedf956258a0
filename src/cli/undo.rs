//! Undo, redo and the history.

use clap::Args;
use serde_json::{Value, json};

use super::request::{Reply, warn_if_missing};
use super::settings::Settings;
use crate::app::App;
use crate::error::Result;
use crate::store::Logged;
use crate::view::lists;

/// Take back the latest change
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad undo
  scorepad undo --game 7    leaves other games alone")]
pub struct Undo {}

/// Put back what `undo` took
#[derive(Args)]
#[command(after_help = "Example:
  scorepad redo")]
pub struct Redo {}

/// List the latest changes
#[derive(Args)]
#[command(after_help = "Example:
  scorepad history --game 7 --limit 50")]
pub struct History {
    /// How many to list
    #[arg(long, short = 'n', value_name = "N", default_value_t = 20)]
    limit: u32,
}

impl History {
    pub fn reply(&self, app: &App, settings: Settings) -> Result<Reply> {
        warn_if_missing(app);
        let changes = app.history(settings.game(), self.limit)?;
        let json = changes.iter().map(as_json).collect();
        Ok(Reply::of(settings, json, |page| {
            lists::history(page, &changes)
        }))
    }
}

fn as_json(change: &Logged) -> Value {
    json!({
        "id": change.id,
        "time": change.made_at,
        "game": change.game,
        "summary": change.summary,
        "undone": change.undone,
    })
}
