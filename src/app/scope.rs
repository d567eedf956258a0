//! Which games a list or a table covers.

use crate::error::Result;
use crate::rules::league::LeagueRules;
use crate::rules::{GameId, KindOrTitle, Title};
use crate::stats::{Period, Results, Sort, StandingsTable};
use crate::store::{Db, Selection};

#[derive(Debug, Clone)]
pub struct Scope {
    pub period: Period,
    pub kind: Option<KindOrTitle>,
    pub game: Option<GameId>,
    /// `None` is the order of the places.
    pub sort: Option<Sort>,
    pub rules: LeagueRules,
    /// One table for every title.
    pub is_overall: bool,
    /// Whether the season's last day has passed.
    pub is_over: bool,
}

impl Scope {
    pub fn selection(&self) -> Selection {
        Selection {
            days: self.period.days(),
            kind: self.kind.clone(),
            game: self.game,
            ..Selection::default()
        }
    }

    /// The standings of each title that has been finished.
    pub fn tables(&self, db: &Db) -> Result<Vec<StandingsTable>> {
        let results = db.results(&self.selection())?;
        if self.is_overall {
            return Ok(Vec::from_iter(self.overall(&results)));
        }
        let titles = results.titles();
        Ok(titles
            .iter()
            .map(|title| self.table(&results, title))
            .collect())
    }

    pub fn overall(&self, results: &Results) -> Option<StandingsTable> {
        Some(self.arranged(results.overall(&self.rules, |_| true)?))
    }

    pub fn table(&self, results: &Results, title: &Title) -> StandingsTable {
        self.arranged(results.table(title, &self.rules))
    }

    fn arranged(&self, mut table: StandingsTable) -> StandingsTable {
        match self.sort {
            Some(sort) => table.sort(sort),
            None if !self.is_over => table.place_those_short_of_games(),
            None => {}
        }
        table
    }

    pub fn title(&self) -> String {
        self.game
            .map_or_else(|| self.period.title(), |id| format!("game {id}"))
    }
}
