//! Looks for faults. Each game is written afresh into a scratch database and compared
//! row by row, so every stored figure is covered without a second list of them.

use rusqlite::types::Value;

use super::players::PEOPLE;
use super::{Db, Selection};
use crate::error::{Fault, Result};
use crate::rules::{GameId, Name};

#[derive(Debug, Default)]
pub struct Checked {
    pub games: usize,
    pub faults: Vec<String>,
}

const GAME_ROWS: [(&str, &str); 5] = [
    ("games", "id"),
    ("seats", "game_id"),
    ("rounds", "game_id"),
    ("entries", "game_id"),
    ("plays", "game_id"),
];

impl Db {
    pub fn check(&self) -> Result<Checked> {
        // Checking an index jumps all over its table, which the usual 2 MB cannot hold.
        self.connection
            .execute_batch("PRAGMA cache_size = -32768")?;
        let mut faults: Vec<String> = self.column(
            "SELECT * FROM pragma_integrity_check WHERE integrity_check <> 'ok'",
            [],
        )?;
        if !faults.is_empty() {
            return Ok(Checked { games: 0, faults });
        }
        let sql = "SELECT DISTINCT 'a row of ' || \"table\" || ' refers to a missing row of ' || parent FROM pragma_foreign_key_check";
        faults.extend(self.column(sql, [])?);
        let mut note = |place: String, outcome: Result<Option<String>>| {
            match outcome {
                Err(error) if error.fault == Fault::Storage => return Err(error),
                Err(error) => faults.push(format!("{place}: {error}")),
                Ok(fault) => faults.extend(fault.map(|fault| format!("{place}: {fault}"))),
            }
            Ok(())
        };
        note("players".to_owned(), self.check_players())?;
        note("seasons".to_owned(), self.seasons().map(|_| None))?;

        let scratch = Self::scratch()?;
        for (id, uuid) in self.all("SELECT id, uuid FROM players", [], |row| {
            Ok((row.get::<_, i64>(0)?, row.get::<_, String>(1)?))
        })? {
            scratch.run(
                "INSERT INTO players (id, uuid, name, name_key, person_id) VALUES (?1, ?2, '', '', ?1)",
                rusqlite::params![id, uuid],
            )?;
        }
        let ids = self.game_ids(&Selection::default())?;
        for &id in &ids {
            scratch.run("BEGIN", [])?;
            note(format!("game {id}"), self.check_game(id, &scratch))?;
            scratch.run("ROLLBACK", [])?;
        }
        Ok(Checked {
            games: ids.len(),
            faults,
        })
    }

    fn check_players(&self) -> Result<Option<String>> {
        self.all_players()?;
        self.require_distinct_people(None)?;
        let sql = format!(
            "{PEOPLE} SELECT p.name, p.name_key, p.person_id IS people.person_id FROM players p LEFT JOIN people USING (uuid)"
        );
        let rows = self.all(&sql, [], |row| {
            Ok((
                row.get::<_, Name>(0)?,
                row.get::<_, String>(1)?,
                row.get::<_, bool>(2)?,
            ))
        })?;
        let wrong = rows
            .iter()
            .find(|(name, key, same_person)| name.key() != *key || !same_person);
        Ok(wrong.map(|(name, ..)| format!("the stored key or merge of {name} is wrong")))
    }

    fn check_game(&self, id: GameId, scratch: &Self) -> Result<Option<String>> {
        scratch.put_game(id, None, self.game(id)?.as_ref())?;
        for (table, key) in GAME_ROWS {
            let sql = format!("SELECT * FROM {table} WHERE {key} = ?");
            let (stored, right) = (self.cells(&sql, id)?, scratch.cells(&sql, id)?);
            if stored.len() != right.len() {
                return Ok(Some(format!("rows of {table} are missing or left over")));
            }
            if let Some(at) = stored
                .iter()
                .zip(&right)
                .position(|(stored, right)| stored != right)
            {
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

    fn cells(&self, sql: &str, id: GameId) -> Result<Vec<Value>> {
        let mut cells = Vec::new();
        self.each(sql, [id], |row| {
            (0..row.as_ref().column_count())
                .try_for_each(|at| Ok(row.get(at).map(|cell| cells.push(cell))?))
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
