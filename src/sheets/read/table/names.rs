//! The players met in an import. Each keeps the spelling that came first.

use std::collections::HashMap;

use crate::error::{Result, refuse};
use crate::rules::{Name, name};
use crate::sheets::read::cells;

#[derive(Default)]
pub struct Names {
    /// Most rows repeat a spelling, which is far cheaper to look up than to make a key of.
    by_spelling: HashMap<String, Name>,
    by_key: HashMap<String, Name>,
}

impl Names {
    pub fn read(&mut self, text: &str) -> Result<Name> {
        if let Some(name) = self.by_spelling.get(text) {
            return Ok(name.clone());
        }
        if cells::is_broken(text) {
            refuse!(
                "a formula that has no value stands for a player's name",
                "Type the name, or open the file in a spreadsheet program and save it."
            );
        }
        let name: Name = text.parse()?;
        // `Ana & Ben` and `Ben and Ana` are one.
        let mut members = Vec::from_iter(
            name::partners_in(name.as_str())
                .into_iter()
                .map(name::exact_key),
        );
        members.sort();
        let key = members.join(" & ");
        let first = self.by_key.entry(key).or_insert(name);
        self.by_spelling.insert(text.to_owned(), first.clone());
        Ok(first.clone())
    }

    pub fn has_met(&self, text: &str) -> bool {
        self.by_spelling.contains_key(text) || self.by_key.contains_key(&name::key(text))
    }

    pub fn spellings(&self) -> usize {
        self.by_spelling.len()
    }
}
