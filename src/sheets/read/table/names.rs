//! The players met in an import. Each keeps the spelling that came first.

use std::collections::{HashMap, HashSet};

use crate::error::{Result, refuse};
use crate::rules::{Name, name};
use crate::sheets::read::{Options, cells};

#[derive(Default)]
pub struct Names {
    /// Most rows repeat a spelling, which is far cheaper to look up than to make a key of.
    pub by_spelling: HashMap<String, Name>,
    by_key: HashMap<String, Name>,
    /// Headers and labels that were not read as players, though they could have been.
    pub left_out: HashSet<String>,
    /// The keys of the labels that `--ignore` names, of rows that are no entries.
    pub ignored_labels: HashSet<String>,
}

impl Names {
    pub fn read(&mut self, text: &str) -> Result<Name> {
        if let Some(name) = self.by_spelling.get(text) {
            return Ok(name.clone());
        } else if cells::is_broken(text) {
            refuse!(
                "a formula that has no value stands for a player's name",
                "Type the name, or open the file in a spreadsheet program and save it."
            );
        }
        let name: Name = text.parse()?;
        // `Ana & Ben` and `Ben and Ana` are one.
        let members = name::partners_in(name.as_str());
        let mut keys = Vec::from_iter(members.into_iter().map(name::exact_key));
        keys.sort();
        let first = self.by_key.entry(keys.join(" & ")).or_insert(name);
        self.by_spelling.insert(text.to_owned(), first.clone());
        Ok(first.clone())
    }

    pub fn met(&self, text: &str) -> Option<&Name> {
        let spelt_alike = self.by_spelling.get(text);
        spelt_alike.or_else(|| self.by_key.get(&name::key(text)))
    }

    /// From the record, or from the files so far.
    pub fn knows(&self, text: &str, options: &Options) -> bool {
        self.met(text).is_some() || options.knows_player(text)
    }

    /// The keys of those who were left out in one place, and play in another.
    pub fn overlooked(&self, options: &Options) -> Vec<String> {
        let is_news = |text: &&String| self.met(text).is_some() && !options.knows_player(text);
        let players = self.left_out.iter().filter(is_news);
        players.map(|text| name::key(text)).collect()
    }
}
