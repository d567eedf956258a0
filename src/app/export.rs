//! Lists, archives and the material for reports. Whatever reads every round does so from a
//! snapshot, so that no export keeps the table waiting.

use std::io::Write;

use super::statistics::review;
use super::{App, Filter, Scope};
use crate::error::Result;
use crate::exchange::archive;
use crate::sheets::export::{Sink, grid, rounds, write_games, write_tables};
use crate::stats::{Review, StandingsTable};
use crate::store::Db;

use crate::words::keywords;

keywords!(List, "a list" { Stats = "stats", Games = "games", Rounds = "rounds", Grid = "grid" });

impl App {
    /// Refuses a game that is not on record, which would otherwise export as nothing.
    pub fn export_scope(&self, filter: &Filter) -> Result<Scope> {
        self.store.read(|db| {
            let scope = self.scope(db, filter)?;
            if let Some(id) = filter.game {
                db.game(id)?;
            }
            Ok(scope)
        })
    }

    /// Returns how many rows the lists have.
    pub fn export_lists(
        &self,
        lists: &[List],
        scope: &Scope,
        sink: &mut dyn Sink,
    ) -> Result<usize> {
        let (games, title) = (scope.selection(), scope.title());
        let write = |db: &Db| {
            let write_list = |list: &List| match list {
                List::Stats => write_tables(&scope.period, &title, &scope.tables(db)?, sink),
                List::Games => write_games(db, &db.game_ids(&games)?, &title, sink),
                List::Rounds => rounds::write(db, &games, &title, sink),
                List::Grid => grid::write(db, &games, &title, sink),
            };
            lists.iter().map(write_list).sum()
        };
        let is_brief = lists == [List::Stats] || scope.game.is_some();
        if is_brief {
            self.store.read(write)
        } else {
            self.store.read_at_length(write)
        }
    }

    /// Returns how many games it has.
    pub fn export_archive(&self, scope: &Scope, out: &mut dyn Write) -> Result<usize> {
        self.store
            .read_at_length(|db| archive::write(db, &scope.selection(), out))
    }

    pub fn review(&self, scope: &Scope) -> Result<Review> {
        self.store.read_at_length(|db| review(db, scope))
    }

    pub fn tables_of(&self, scope: &Scope) -> Result<Vec<StandingsTable>> {
        self.store.read(|db| scope.tables(db))
    }
}
