//! Undo, redo and the history.

use clap::Args;
use serde_json::{Value, json};

use super::session::Session;
use crate::error::Result;
use crate::store::{Direction, Logged};
use crate::view;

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

pub fn travel(session: &Session, direction: Direction) -> Result<()> {
    let (logged, pad) = session.write(|change| {
        let logged = change.travel(direction, session.game)?;
        let pad = logged.game.map(|id| change.pad_if_any(id)).transpose()?;
        Ok((logged, pad.flatten()))
    })?;
    let (key, verb) = if direction == Direction::Undo {
        ("undone", "Took back")
    } else {
        ("redone", "Put back")
    };
    let (told, news) = (
        json!({key: logged.summary}),
        format!("{verb}: {}.", logged.summary),
    );
    match (pad, logged.game) {
        (Some(pad), _) => session.answer(
            || Ok(view::json::with(view::json::game(&pad)?, told)),
            |page| view::game::overview(page, &pad, &news, None),
        ),
        (None, Some(id)) => session.tell(told, format!("{news} Game {id} is gone.")),
        (None, None) => session.tell(told, news),
    }
}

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
    pub fn run(&self, session: &Session) -> Result<()> {
        let changes = session.read(|db| {
            let changes = db.history(session.game, self.limit)?;
            session
                .game
                .filter(|_| changes.is_empty())
                .map(|id| db.pad(id))
                .transpose()
                .map(|_| changes)
        })?;
        let entry = |change: &Logged| json!({"id": change.id, "time": change.made_at, "game": change.game, "summary": change.summary, "undone": change.undone});
        session.answer(
            || Ok(changes.iter().map(entry).collect::<Value>()),
            |page| {
                view::lists::history(page, &changes);
                Ok(())
            },
        )
    }
}
