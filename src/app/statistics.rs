//! Questions about seasons: standings, statistics and the report.

use super::App;
use crate::error::{Result, refuse};
use crate::rules::{Kind, Name, Pad, Player, Status};
use crate::sheets::export::Scope;
use crate::stats::{Analysis, Chapter, Period, Sort, StandingsRow};
use crate::store::{Db, Selection};

const OPEN_GAMES_NAMED: usize = 3;
const RECENT_GAMES_IN_REPORT: usize = 5;

/// Which games a table covers.
#[derive(Debug, Clone, Default)]
pub struct Filter {
    /// As typed. `None` is the season of the latest finished game.
    pub season: Option<String>,
    pub kind: Option<Kind>,
    pub sort: Option<Sort>,
}

pub struct Standings {
    pub period: Period,
    /// One for each kind of game that has been finished in the period.
    pub tables: Vec<StandingsTable>,
    /// The last few unfinished games, which do not count yet.
    pub latest_open: Vec<Pad>,
    /// How many unfinished games there are in all.
    pub open: usize,
    pub has_any_game: bool,
}

pub struct StandingsTable {
    pub kind: Kind,
    pub games: usize,
    pub rows: Vec<StandingsRow>,
}

pub struct Statistics {
    pub period: Period,
    /// Whom they are about: nobody in particular, one player, or two against each other.
    pub subjects: Vec<Name>,
    /// One for each kind of game that the subjects have finished in the period.
    pub analyses: Vec<Analysis>,
    pub has_any_game: bool,
}

impl App {
    pub(super) fn scope(&self, db: &Db, filter: &Filter) -> Result<Scope> {
        Ok(Scope {
            period: db.period(filter.season.as_deref(), self.today())?,
            kind: filter.kind,
            game: None,
            sort: filter.sort.unwrap_or(Sort::Wins),
        })
    }

    pub fn standings(&self, filter: &Filter) -> Result<Standings> {
        self.store.read(|db| {
            let scope = self.scope(db, filter)?;
            let results = db.results(&scope.selection())?;
            let mut tables = Vec::new();
            for kind in scope.kinds() {
                let games = results.of_kind(kind).count();
                if games > 0 {
                    let rows = results.standings(kind, scope.sort);
                    tables.push(StandingsTable { kind, games, rows });
                }
            }
            // Tonight's game is worth a word even where the latest season is an earlier one.
            let days = if filter.season.is_some() {
                scope.period.days()
            } else {
                None
            };
            let open = Selection {
                status: Some(Status::Playing),
                kind: scope.kind,
                days,
                ..Selection::default()
            };
            Ok(Standings {
                period: scope.period,
                tables,
                latest_open: db.latest_pads(&open, OPEN_GAMES_NAMED)?,
                open: db.game_ids(&open)?.len(),
                has_any_game: db.current_game()?.is_some(),
            })
        })
    }

    /// The statistics of everyone, or of the games that all the `named` players were in.
    pub fn statistics(&self, filter: &Filter, named: &[String]) -> Result<Statistics> {
        let gather = |db: &Db| {
            let subjects = find_subjects(db, named)?;
            let scope = self.scope(db, filter)?;
            let mut analyses = Vec::new();
            for kind in scope.kinds() {
                let analysis = analyse(db, &scope, kind, &subjects)?;
                if analysis.group.games > 0 {
                    analyses.push(analysis);
                }
            }
            Ok(Statistics {
                period: scope.period,
                subjects: subjects.into_iter().map(|player| player.name).collect(),
                analyses,
                has_any_game: db.current_game()?.is_some(),
            })
        };
        // One player's games are read in about the time that a snapshot would take.
        if named.is_empty() {
            self.store.read_at_length(gather)
        } else {
            self.store.read(gather)
        }
    }
}

fn find_subjects(db: &Db, named: &[String]) -> Result<Vec<Player>> {
    let mut subjects = Vec::new();
    for typed in named {
        let player = db.find_player(typed)?;
        if subjects.contains(&player) {
            let name = player.name;
            refuse!(
                "{name} is on both sides of the comparison",
                "Name two different players."
            );
        }
        subjects.push(player);
    }
    Ok(subjects)
}

fn finished(scope: &Scope, kind: Kind) -> Selection {
    Selection {
        kind: Some(kind),
        status: Some(Status::Finished),
        ..scope.selection()
    }
}

fn analyse(db: &Db, scope: &Scope, kind: Kind, subjects: &[Player]) -> Result<Analysis> {
    let names: Vec<Name> = subjects.iter().map(|player| player.name.clone()).collect();
    let players = subjects.iter().map(|player| player.uuid).collect();
    let selection = Selection {
        players,
        ..finished(scope, kind)
    };
    let mut analysis = Analysis::new(kind, &names);
    db.each_pad(&selection, |pad| analysis.add(pad))?;
    Ok(analysis)
}

/// What the report says about each kind of game that has been finished in `scope`.
pub(super) fn chapters(db: &Db, scope: &Scope) -> Result<Vec<Chapter>> {
    let results = db.results(&scope.selection())?;
    let mut chapters = Vec::new();
    for kind in scope.kinds() {
        let dates: Vec<_> = results.of_kind(kind).map(|game| game.date).collect();
        if dates.is_empty() {
            continue;
        }
        chapters.push(Chapter {
            standings: results.standings(kind, scope.sort),
            dates,
            analysis: analyse(db, scope, kind, &[])?,
            recent: db.latest_pads(&finished(scope, kind), RECENT_GAMES_IN_REPORT)?,
        });
    }
    Ok(chapters)
}
