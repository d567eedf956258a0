//! Who sits where, on a night with several tables.

use std::ops::RangeInclusive;

use super::{App, Filter};
use crate::error::{Result, refuse};
use crate::hint::{Warning, Warnings};
use crate::rules::{Name, Player, name};
use crate::stats::seating;

const MOST_PRESENT: usize = 400;

impl App {
    /// The names at each table, and a warning for each newcomer who could be a slip.
    pub fn tables(
        &self,
        filter: &Filter,
        named: &[Name],
        sizes: RangeInclusive<usize>,
    ) -> Result<(Vec<Vec<Name>>, Warnings)> {
        if !(2..=MOST_PRESENT).contains(&named.len()) {
            refuse!(
                "tables are drawn for 2 to {MOST_PRESENT} players",
                "Name everyone who is present."
            );
        }
        let (known, results) = self.store.read(|db| {
            Ok((
                db.known_players()?,
                db.results(&self.scope(db, filter)?.selection())?,
            ))
        })?;
        let mut present: Vec<Name> = Vec::new();
        let mut warnings = Warnings::new();
        for typed in named {
            let player = name::find(typed.as_str(), &known, |player| player.name.key());
            let name = player.map_or(typed, |player| &player.name);
            if present.iter().any(|other| other.key() == name.key()) {
                refuse!("{name} is named twice", "Name each player once.");
            }
            let is_close =
                |other: &&Player| player.is_none() && other.name.is_close_to(name.as_str());
            if let Some(close) = known.iter().find(is_close) {
                warnings.push(Warning::new(format!(
                    "{name} is a new player, and close to {}",
                    close.name
                )));
            }
            present.push(name.clone());
        }
        let tables = seating::draw_tables(&results, &present, sizes);
        let names = |table: Vec<usize>| table.into_iter().map(|one| present[one].clone()).collect();
        Ok((tables.into_iter().map(names).collect(), warnings))
    }
}
