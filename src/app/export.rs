//! Lists, archives and the material for reports. Whatever reads every round does so from a
//! snapshot, so that no export keeps the table waiting.

use std::io::Write;

use super::statistics::chapters;
use super::{App, Filter};
use crate::error::Result;
use crate::exchange::archive;
use crate::rules::{GameId, Pad};
use crate::sheets::export::{List, Scope, Sink};
use crate::stats::{Chapter, Period};
use crate::store::Db;

pub struct Exported {
    pub scope: Scope,
    /// The rows of a list, or the games of an archive.
    pub items: usize,
}

pub enum Report {
    Season(Vec<Chapter>),
    Game(Pad),
}

impl App {
    /// One game is wanted whatever its date, unless a season is named too.
    fn export_scope(&self, db: &Db, filter: &Filter, game: Option<GameId>) -> Result<Scope> {
        let mut scope = self.scope(db, filter)?;
        if let Some(id) = game {
            db.pad(id)?;
            scope.game = game;
            scope.rules = scope.rules.for_one_evening();
            if filter.season.is_none() {
                scope.period = Period::All;
                scope.rules = scope.period.rules().changed_by(&filter.rules)?;
            }
        }
        Ok(scope)
    }

    pub fn export_lists(
        &self,
        lists: &[List],
        filter: &Filter,
        game: Option<GameId>,
        sink: &mut dyn Sink,
    ) -> Result<Exported> {
        let write = |db: &Db| {
            let scope = self.export_scope(db, filter, game)?;
            let mut items = 0;
            for list in lists {
                items += list.write(db, &scope, sink)?;
            }
            Ok(Exported { scope, items })
        };
        let is_brief = lists == [List::Stats] || game.is_some();
        if is_brief {
            self.store.read(write)
        } else {
            self.store.read_at_length(write)
        }
    }

    /// An archive covers every season unless one is named.
    pub fn export_archive(
        &self,
        filter: &Filter,
        game: Option<GameId>,
        out: &mut dyn Write,
    ) -> Result<Exported> {
        self.store.read_at_length(|db| {
            let mut scope = self.export_scope(db, filter, game)?;
            if filter.season.is_none() {
                scope.period = Period::All;
            }
            let items = archive::write(db, &scope.selection(), out)?;
            Ok(Exported { scope, items })
        })
    }

    pub fn report(&self, filter: &Filter, game: Option<GameId>) -> Result<(Scope, Report)> {
        self.store.read_at_length(|db| {
            let scope = self.export_scope(db, filter, game)?;
            let report = match game {
                Some(id) => Report::Game(db.pad(id)?),
                None => Report::Season(chapters(db, &scope)?),
            };
            Ok((scope, report))
        })
    }
}
