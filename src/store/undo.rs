//! Walks the change log backward and forward.
//!
//! `changes.undone` is NULL while a change stands, and else its rank in the order of undoing.
//! The rank is above zero until a new change is made.

use rusqlite::{named_params, params_from_iter};

use super::rows::{Columns, columns};
use super::undo_step::UndoStep;
use super::{Change, Db};
use crate::calendar::Instant;
use crate::error::{Result, refuse};
use crate::hint::Hint;
use crate::rules::GameId;
use crate::words::keywords;

keywords!(Direction, "a direction" { Undo = "undo", Redo = "redo" });

/// One entry of the change log.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Logged {
    pub id: i64,
    pub made_at: Instant,
    pub summary: String,
    pub game: Option<GameId>,
    pub undone: bool,
}

columns! {
    struct ChangeRow {
        id: i64,
        made_at: Instant,
        summary: String,
        game: Option<GameId> = "c.game_id",
        undone: Option<i64>,
    }
}

impl ChangeRow {
    /// Whether it was undone, and no change has been made since.
    fn is_just_undone(&self) -> bool {
        self.undone.is_some_and(|rank| rank > 0)
    }

    fn into_logged(self) -> Logged {
        Logged {
            id: self.id,
            made_at: self.made_at,
            summary: self.summary,
            game: self.game,
            undone: self.undone.is_some(),
        }
    }
}

/// The SQL for the changes `c` that touch one game, which is its parameter, or for them all.
struct Scope {
    /// Ends in a condition.
    from: &'static str,
    /// The change's id, from the table whose index has it in order.
    id: &'static str,
}

impl Scope {
    fn of(game: Option<GameId>) -> Self {
        match game {
            Some(_) => Self {
                from: "FROM change_steps s JOIN changes c ON c.id = s.change_id \
                       WHERE s.game_id = ?",
                id: "s.change_id",
            },
            None => Self {
                from: "FROM changes c WHERE true",
                id: "c.id",
            },
        }
    }
}

impl Db {
    /// The latest `limit` changes, oldest first.
    pub fn history(&self, game: Option<GameId>, limit: u32) -> Result<Vec<Logged>> {
        let Scope { from, id } = Scope::of(game);
        let latest = format!("{from} GROUP BY {id} ORDER BY {id} DESC LIMIT {limit}");
        let rows = self.select(&latest, params_from_iter(game))?;
        Ok(rows.into_iter().rev().map(ChangeRow::into_logged).collect())
    }

    /// When this game alone was last changed here. An import says nothing of when it was played.
    pub fn last_changed(&self, game: GameId) -> Result<Option<Instant>> {
        let Scope { from, id } = Scope::of(Some(game));
        let own = "c.game_id NOT NULL AND undone IS NULL";
        self.value(
            &format!("SELECT made_at {from} AND {own} ORDER BY {id} DESC LIMIT 1"),
            [game],
        )
    }

    fn next_change(&self, direction: Direction, game: Option<GameId>) -> Result<Option<ChangeRow>> {
        let Scope { from, id } = Scope::of(game);
        let next = match direction {
            Direction::Undo => format!("{from} AND undone IS NULL ORDER BY {id} DESC LIMIT 1"),
            Direction::Redo => {
                format!("{from} AND undone IS NOT NULL ORDER BY undone DESC LIMIT 1")
            }
        };
        self.first(
            &ChangeRow::select(&next),
            params_from_iter(game),
            ChangeRow::read,
        )
    }

    /// The rank of the change that was last undone, or zero if there has been a change since.
    fn top_rank(&self) -> Result<i64> {
        let sql = "SELECT max(undone) FROM changes WHERE undone > 0";
        Ok(self.value(sql, [])?.unwrap_or_default())
    }

    /// A new change ends the chance to redo, except at other tables, which it cannot affect.
    /// `game` is the one that it belongs to, if only one.
    pub(super) fn discard_stale_redos(&self, game: Option<GameId>) -> Result<()> {
        let undone: Vec<ChangeRow> = self.select("FROM changes c WHERE undone IS NOT NULL", [])?;
        if undone.is_empty() {
            return Ok(());
        }
        let spans_tables = game.is_none() || undone.iter().any(|change| change.game.is_none());
        if spans_tables || undone.iter().all(|change| change.game == game) {
            return self.run("DELETE FROM changes WHERE undone IS NOT NULL", []);
        }
        self.run(
            "DELETE FROM changes WHERE undone IS NOT NULL
             AND (game_id = ? OR game_id NOT IN (SELECT id FROM games))",
            [game],
        )?;
        // What is left keeps its order, but is no longer just undone.
        self.run(
            "UPDATE changes SET undone = undone - ? WHERE undone IS NOT NULL",
            [self.top_rank()?],
        )
    }
}

impl Change {
    /// Undoes or redoes one change: the next of `game`, or else the next of all.
    pub fn undo_or_redo(&mut self, direction: Direction, game: Option<GameId>) -> Result<Logged> {
        let Some(change) = self.next_change(direction, game)? else {
            let place = game.map_or(String::new(), |id| format!(" in game {id}"));
            refuse!(
                "there is nothing to {direction}{place}",
                Hint::command("List the changes", "history")
            );
        };
        self.require_meant(&change, direction, game)?;
        self.swap_steps(&change, direction)?;
        let rank = match direction {
            Direction::Undo => Some(self.top_rank()? + 1),
            Direction::Redo => None,
        };
        self.run(
            "UPDATE changes SET undone = :rank WHERE id = :change",
            named_params! {":rank": rank, ":change": change.id},
        )?;
        Ok(change.into_logged())
    }

    /// Refuses a change that reaches beyond the game that was `named`, or with none named,
    /// one that may be another table's.
    fn require_meant(
        &self,
        change: &ChangeRow,
        direction: Direction,
        named: Option<GameId>,
    ) -> Result<()> {
        let summary = &change.summary;
        match (named, change.game) {
            (Some(id), None) => refuse!(
                "game {id}'s next change to {direction} is \"{summary}\", \
                 which is not that game's alone",
                Hint::AtShell(
                    format!("To {direction} the whole of it"),
                    direction.to_string()
                )
            ),
            // A redo straight after an undo can only mean that change.
            (None, Some(id)) if !change.is_just_undone() && self.is_other_table(id)? => refuse!(
                "the next change to {direction}, \"{summary}\", \
                 belongs to game {id}, another open game",
                Hint::command(
                    "Say which game you mean",
                    format!("{direction} --game {id}")
                )
            ),
            _ => Ok(()),
        }
    }

    fn is_other_table(&self, id: GameId) -> Result<bool> {
        Ok(self.current_game()? != Some(id) && self.is_playing(id)?)
    }

    /// Gives each record the state in its step, and leaves in the step the state that it had.
    fn swap_steps(&self, change: &ChangeRow, direction: Direction) -> Result<()> {
        let sql = "SELECT position FROM change_steps WHERE change_id = ? ORDER BY position";
        let mut positions: Vec<i64> = self.column(sql, [change.id])?;
        if direction == Direction::Undo {
            positions.reverse();
        }
        let mut people_changed = change.game.is_none();
        for position in positions {
            let step = self.step(change.id, position)?;
            people_changed |= step.state.changes_setup();
            let state = self.swap(step.uuid, step.state)?;
            let revisions = self.swap_revisions(&state, step.uuid, step.revisions)?;
            let back = UndoStep {
                uuid: step.uuid,
                state,
                revisions,
            };
            self.replace_step(change.id, position, &back)?;
        }
        if people_changed {
            let attempt = format!("cannot {direction} \"{}\"", change.summary);
            self.require_distinct_people(change.game)
                .map_err(|error| error.within(attempt))?;
        }
        Ok(())
    }

    fn step(&self, change: i64, position: i64) -> Result<UndoStep> {
        let json: Option<String> = self.value(
            "SELECT step FROM change_steps WHERE change_id = :change AND position = :position",
            named_params! {":change": change, ":position": position},
        )?;
        UndoStep::from_json(&json.unwrap_or_default())
    }

    fn replace_step(&self, change: i64, position: i64, step: &UndoStep) -> Result<()> {
        self.run(
            "UPDATE change_steps SET step = :step
             WHERE change_id = :change AND position = :position",
            named_params! {":step": step.to_json()?, ":change": change, ":position": position},
        )
    }
}
