//! Walks the change log backward and forward.

use rusqlite::{Row, params};

use super::change::{State, UndoStep};
use super::failure::damaged;
use super::{Change, Db};
use crate::calendar::Instant;
use crate::error::{Result, refuse};
use crate::rules::GameId;
use crate::words::keywords;

keywords!(Direction, "a direction" { Undo = "undo", Redo = "redo" });

/// One entry of the change log.
#[derive(Debug, Clone)]
pub struct Logged {
    pub id: i64,
    pub made_at: Instant,
    pub summary: String,
    pub game: Option<GameId>,
    pub undone: bool,
}

const COLUMNS: &str = "SELECT c.id, c.made_at, c.summary, c.game_id, c.undone IS NOT NULL";
const TOUCHING_GAME: &str =
    "change_steps s JOIN changes c ON c.id = s.change_id WHERE s.game_id = ?1";

fn read_logged(row: &Row<'_>) -> Result<Logged> {
    Ok(Logged {
        id: row.get(0)?,
        made_at: row.get(1)?,
        summary: row.get(2)?,
        game: row.get(3)?,
        undone: row.get(4)?,
    })
}

impl Db {
    /// The latest `limit` changes, oldest first.
    pub fn history(&self, game: Option<GameId>, limit: u32) -> Result<Vec<Logged>> {
        let sql = match game {
            Some(_) => {
                format!(
                    "{COLUMNS} FROM {TOUCHING_GAME} GROUP BY s.change_id ORDER BY s.change_id DESC LIMIT ?2"
                )
            }
            None => format!("{COLUMNS} FROM changes c ORDER BY c.id DESC LIMIT ?2"),
        };
        let mut changes = self.all(&sql, params![game, limit], read_logged)?;
        changes.reverse();
        Ok(changes)
    }

    fn next_change(&self, direction: Direction, game: Option<GameId>) -> Result<Option<Logged>> {
        let from = if game.is_some() {
            TOUCHING_GAME
        } else {
            "changes c WHERE ?1 IS NULL"
        };
        let order = match (direction, game) {
            (Direction::Undo, Some(_)) => "IS NULL ORDER BY s.change_id",
            (Direction::Undo, None) => "IS NULL ORDER BY c.id",
            (Direction::Redo, _) => "IS NOT NULL ORDER BY c.undone",
        };
        self.first(
            &format!("{COLUMNS} FROM {from} AND c.undone {order} DESC LIMIT 1"),
            [game],
            read_logged,
        )
    }
}

impl Change {
    /// Undoes or redoes one change: the next of `game`, or else the next of all.
    pub fn travel(&mut self, direction: Direction, game: Option<GameId>) -> Result<Logged> {
        let Some(change) = self.next_change(direction, game)? else {
            let place = game.map_or(String::new(), |id| format!(" in game {id}"));
            refuse!(
                "there is nothing to {direction}{place}",
                "`scorepad history` lists the changes."
            );
        };
        let summary = &change.summary;
        match (game, change.game) {
            (Some(id), None) => refuse!(
                "game {id}'s next change to {direction} is \"{summary}\", which is not that game's alone",
                "Plain `scorepad {direction}` takes the whole of it. `scorepad edit` corrects one game.",
            ),
            (None, Some(id)) if self.current_game()? != Some(id) && self.is_playing(id)? => {
                refuse!(
                    "the next change to {direction}, \"{summary}\", belongs to game {id}, another open game",
                    "Say which game you mean: `scorepad {direction} --game {id}`.",
                )
            }
            _ => {}
        }

        let sql = "SELECT position FROM change_steps WHERE change_id = ? ORDER BY position";
        let mut positions: Vec<i64> = self.column(sql, [change.id])?;
        if direction == Direction::Undo {
            positions.reverse();
        }
        let mut people_changed = change.game.is_none();
        for position in positions {
            let key = [change.id, position];
            let json: Option<String> = self.value(
                "SELECT step FROM change_steps WHERE change_id = ? AND position = ?",
                key,
            )?;
            let UndoStep {
                uuid,
                state,
                revisions,
            } = serde_json::from_str(&json.unwrap_or_default()).map_err(damaged)?;
            people_changed |=
                matches!(&state, State::Game(_, Some(patch)) if patch.changes_setup());
            let state = self.swap(uuid, state)?;
            let back = UndoStep {
                uuid,
                revisions: self.swap_revisions(&state, uuid, revisions)?,
                state,
            };
            self.run(
                "UPDATE change_steps SET step = ? WHERE change_id = ? AND position = ?",
                params![back.to_json()?, key[0], key[1]],
            )?;
        }
        if people_changed {
            self.require_distinct_people(change.game)
                .map_err(|error| error.within(format_args!("cannot {direction} \"{summary}\"")))?;
        }
        let undone = match direction {
            Direction::Undo => {
                "(SELECT coalesce(max(undone), 0) + 1 FROM changes WHERE undone IS NOT NULL)"
            }
            Direction::Redo => "NULL",
        };
        self.run(
            &format!("UPDATE changes SET undone = {undone} WHERE id = ?"),
            [change.id],
        )?;
        Ok(change)
    }
}
