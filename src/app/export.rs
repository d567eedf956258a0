//! Lists, archives and the material for reports. Whatever reads every round does so from a
//! snapshot, so that no export keeps the table waiting.

use std::io::Write;

use super::statistics::review;
use super::{App, Filter, Scope};
use crate::error::Result;
use crate::exchange::archive;
use crate::rules::{GameId, LoadedGame};
use crate::sheets::export::{Sink, grid, rounds, write_games, write_tables};
use crate::stats::{Review, StandingsTable};
use crate::store::Db;

use crate::words::keywords;

keywords!(List, "a list" { Stats = "stats", Games = "games", Rounds = "rounds", Grid = "grid" });

pub struct Exported {
    pub scope: Scope,
    /// The rows of a list, or the games of an archive.
    pub items: usize,
}

/// What is written for people: about a season, or about one game.
pub struct Material<T> {
    pub scope: Scope,
    pub topic: Topic<T>,
}

pub enum Topic<T> {
    Season(T),
    Game(Box<LoadedGame>),
}

impl App {
    /// One game is wanted whatever its date, unless a season is named too.
    fn export_scope(&self, db: &Db, filter: &Filter, game: Option<GameId>) -> Result<Scope> {
        let mut scope = self.scope(db, filter)?;
        if let Some(id) = game {
            db.game(id)?;
            scope.game = game;
            if filter.season.is_none() {
                scope = Scope {
                    game,
                    ..self.scope(db, &filter.over_all_seasons())?
                };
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
            let (games, title) = (scope.selection(), scope.title());
            for list in lists {
                items += match list {
                    List::Stats => write_tables(&scope.period, &title, &scope.tables(db)?, sink)?,
                    List::Games => write_games(db, &db.game_ids(&games)?, &title, sink)?,
                    List::Rounds => rounds::write(db, &games, &title, sink)?,
                    List::Grid => grid::write(db, &games, &title, sink)?,
                };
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
            let scope = match filter.season {
                Some(_) => self.export_scope(db, filter, game)?,
                None => self.export_scope(db, &filter.over_all_seasons(), game)?,
            };
            let items = archive::write(db, &scope.selection(), out)?;
            Ok(Exported { scope, items })
        })
    }

    pub fn report(&self, filter: &Filter, game: Option<GameId>) -> Result<Material<Review>> {
        self.store
            .read_at_length(|db| self.material(db, filter, game, review))
    }

    /// The standings alone, or one game.
    pub fn summary(
        &self,
        filter: &Filter,
        game: Option<GameId>,
    ) -> Result<Material<Vec<StandingsTable>>> {
        self.store
            .read(|db| self.material(db, filter, game, |db, scope| scope.tables(db)))
    }

    fn material<T>(
        &self,
        db: &Db,
        filter: &Filter,
        game: Option<GameId>,
        season: impl FnOnce(&Db, &Scope) -> Result<T>,
    ) -> Result<Material<T>> {
        let scope = self.export_scope(db, filter, game)?;
        let topic = match game {
            Some(id) => Topic::Game(Box::new(db.game(id)?)),
            None => Topic::Season(season(db, &scope)?),
        };
        Ok(Material { scope, topic })
    }
}
