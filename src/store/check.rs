//! Looks for faults. Each game is written afresh into a scratch database and compared
//! row by row, so every stored figure is covered without a second list of them.

use std::fmt::Display;

use rusqlite::types::Value;

use super::people::PEOPLE;
use super::rows::{columns, insert};
use super::values::PlayerId;
use super::{Db, Selection};
use crate::error::{Fault, Result};
use crate::rules::{GameId, Name};

#[derive(Debug, Default)]
pub struct Checked {
    pub games: usize,
    pub faults: Vec<String>,
}

/// What is wrong with one part of the record, if anything.
type Finding = Option<String>;

impl Checked {
    /// A part that cannot be read is a fault too, unless the disk is to blame.
    fn note(&mut self, part: impl Display, finding: Result<Finding>) -> Result<()> {
        match finding {
            Ok(None) => {}
            Ok(Some(fault)) => self.faults.push(format!("{part}: {fault}")),
            Err(error) if error.fault == Fault::Storage => return Err(error),
            Err(error) => self.faults.push(format!("{part}: {error}")),
        }
        Ok(())
    }
}

/// Each table that holds part of a game, and its column for the game's id.
const GAME_ROWS: [(&str, &str); 5] = [
    ("games", "id"),
    ("seats", "game_id"),
    ("rounds", "game_id"),
    ("entries", "game_id"),
    ("plays", "game_id"),
];

columns! {
    struct PlayerKey {
        id: PlayerId,
        uuid: String,
        name_key: String,
    }
}

impl Db {
    pub fn check(&self) -> Result<Checked> {
        let mut checked = Checked {
            games: 0,
            faults: self.broken_pages()?,
        };
        if !checked.faults.is_empty() {
            return Ok(checked);
        }
        checked.faults = self.broken_references()?;
        checked.note("players", self.check_players())?;
        checked.note("seasons", self.seasons().and(Ok(None)))?;

        let scratch = self.scratch_with_players()?;
        for id in self.game_ids(&Selection::default())? {
            scratch.run("BEGIN", [])?;
            checked.note(format_args!("game {id}"), self.check_game(id, &scratch))?;
            scratch.run("ROLLBACK", [])?;
            checked.games += 1;
        }
        Ok(checked)
    }

    fn broken_pages(&self) -> Result<Vec<String>> {
        // Checking an index jumps all over its table, which the usual 2 MB cannot hold.
        self.connection
            .execute_batch("PRAGMA cache_size = -32768")?;
        self.column(
            "SELECT * FROM pragma_integrity_check WHERE integrity_check <> 'ok'",
            [],
        )
    }

    pub(super) fn broken_references(&self) -> Result<Vec<String>> {
        let sql = r#"SELECT DISTINCT "table", parent FROM pragma_foreign_key_check"#;
        self.all(sql, [], |row| {
            let table: String = row.get("table")?;
            let parent: String = row.get("parent")?;
            Ok(format!(
                "a row of {table} refers to a missing row of {parent}"
            ))
        })
    }

    fn check_players(&self) -> Result<Finding> {
        let players = self.all_players()?;
        self.require_distinct_people(None)?;
        let wrong = |name: &Name| Some(format!("the stored key or merge of {name} is wrong"));

        let keys: Vec<PlayerKey> = self.select("FROM players ORDER BY uuid", [])?;
        for (player, stored) in players.iter().zip(keys) {
            if player.name.key() != stored.name_key {
                return Ok(wrong(&player.name));
            }
        }
        let wrongly_merged = format!(
            "{PEOPLE} SELECT name FROM players
             WHERE (merged_into IS NOT NULL OR person_id <> id)
             AND (id, person_id) NOT IN (SELECT id, person_id FROM people)"
        );
        Ok(self.value(&wrongly_merged, [])?.as_ref().and_then(wrong))
    }

    /// An empty database with just enough of each player for a seat to refer to.
    fn scratch_with_players(&self) -> Result<Self> {
        let scratch = Self::scratch()?;
        self.select_each("FROM players", [], |player: PlayerKey| {
            insert!(scratch, "players", {
                "id": player.id,
                "uuid": player.uuid,
                "name": "",
                "name_key": "",
                "person_id": player.id,
            })
        })?;
        Ok(scratch)
    }

    fn check_game(&self, id: GameId, scratch: &Self) -> Result<Finding> {
        scratch.put_game(id, None, self.record(id)?.as_ref())?;
        for (table, key) in GAME_ROWS {
            let sql = format!("SELECT * FROM {table} WHERE {key} = ?");
            let stored = self.cells(&sql, id)?;
            let right = scratch.cells(&sql, id)?;
            if stored.len() != right.len() {
                return Ok(Some(format!("rows of {table} are missing or left over")));
            }
            if let Some(at) = (0..stored.len()).find(|&at| stored[at] != right[at]) {
                let statement = self.connection.prepare_cached(&sql)?;
                let column = statement.column_name(at % statement.column_count())?;
                return Ok(Some(format!(
                    "{table}.{column} is {} where the rules give {}",
                    show(&stored[at]),
                    show(&right[at])
                )));
            }
        }
        Ok(None)
    }

    /// Every value that `sql` gives for a game, row after row.
    fn cells(&self, sql: &str, id: GameId) -> Result<Vec<Value>> {
        let mut cells = Vec::new();
        self.each(sql, [id], |row| {
            for column in 0..row.as_ref().column_count() {
                cells.push(row.get(column)?);
            }
            Ok(())
        })?;
        Ok(cells)
    }
}

fn show(value: &Value) -> String {
    match value {
        Value::Integer(number) => number.to_string(),
        Value::Text(text) => text.clone(),
        _ => "empty".to_owned(),
    }
}
