//! Questions about seasons: standings, statistics and the report.

use std::collections::{BTreeMap, BTreeSet};

use super::App;
use super::queries::known_kind;
use crate::error::{Result, refuse};
use crate::rules::league::RuleChanges;
use crate::rules::{KindOrTitle, Name, Pad, Player, Status, Title};
use crate::sheets::export::Scope;
use crate::stats::{Analysis, Chapter, Period, Sort, Table};
use crate::store::{Db, Selection};

const OPEN_GAMES_NAMED: usize = 3;
const RECENT_GAMES_IN_REPORT: usize = 5;

/// Which games a table covers.
#[derive(Debug, Clone, Default)]
pub struct Filter {
    /// As typed. `None` is the season of the latest finished game.
    pub season: Option<String>,
    pub kind: Option<KindOrTitle>,
    /// `None` is the order of the places.
    pub sort: Option<Sort>,
    /// How the season's own rules are overridden.
    pub rules: RuleChanges,
}

pub struct Standings {
    pub period: Period,
    /// One for each title that has been finished in the period.
    pub tables: Vec<Table>,
    /// The last few unfinished games, which do not count yet.
    pub latest_open: Vec<Pad>,
    /// How many unfinished games there are in all.
    pub open: usize,
    pub has_any_game: bool,
}

pub struct Statistics {
    pub period: Period,
    /// Whom they are about: nobody in particular, one player, or two against each other.
    pub subjects: Vec<Name>,
    /// One for each title that the subjects have finished in the period.
    pub analyses: Vec<Analysis>,
    pub has_any_game: bool,
}

impl App {
    pub(super) fn scope(&self, db: &Db, filter: &Filter) -> Result<Scope> {
        let period = db.period(filter.season.as_deref(), self.today())?;
        Ok(Scope {
            rules: period.rules().changed_by(&filter.rules)?,
            period,
            kind: known_kind(db, filter.kind.as_ref())?,
            game: None,
            sort: filter.sort,
        })
    }

    pub fn standings(&self, filter: &Filter) -> Result<Standings> {
        self.store.read(|db| {
            let scope = self.scope(db, filter)?;
            let tables = scope.tables(db)?;
            // Tonight's game is worth a word even where the latest season is an earlier one.
            let days = if filter.season.is_some() {
                scope.period.days()
            } else {
                None
            };
            let open = Selection {
                status: Some(Status::Playing),
                kind: scope.kind.clone(),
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
            let analyses = analyse(db, &scope, &subjects)?;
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

pub(super) fn guest_names(db: &Db) -> Result<BTreeSet<Name>> {
    Ok(db.guests()?.into_iter().map(|guest| guest.name).collect())
}

fn finished(scope: &Scope) -> Selection {
    Selection {
        status: Some(Status::Finished),
        ..scope.selection()
    }
}

/// One analysis for each title that counts in `scope` for all the `subjects`.
fn analyse(db: &Db, scope: &Scope, subjects: &[Player]) -> Result<Vec<Analysis>> {
    let names: Vec<Name> = subjects.iter().map(|player| player.name.clone()).collect();
    let guests = guest_names(db)?;
    let players = subjects.iter().map(|player| player.uuid).collect();
    let selection = Selection {
        players,
        ..finished(scope)
    };
    let mut by_title: BTreeMap<Title, Analysis> = BTreeMap::new();
    db.each_pad(&selection, |pad| {
        let begin = |title: &Title| {
            Analysis::new(title.clone(), &names, guests.clone(), scope.rules.clone())
        };
        by_title
            .entry(pad.setup().title())
            .or_insert_with_key(begin)
            .add(pad)
    })?;
    Ok(by_title
        .into_values()
        .filter(|analysis| analysis.group.games > 0)
        .collect())
}

/// What the report says about each title that has been finished in `scope`.
pub(super) fn chapters(db: &Db, scope: &Scope) -> Result<Vec<Chapter>> {
    let results = db.results(&scope.selection())?;
    let mut chapters = Vec::new();
    for analysis in analyse(db, scope, &[])? {
        let title = &analysis.title;
        let own_games = Selection {
            kind: Some(title.into()),
            ..finished(scope)
        };
        chapters.push(Chapter {
            table: scope.table(&results, title),
            dates: results.of_title(title).map(|game| game.date).collect(),
            recent: db.latest_pads(&own_games, RECENT_GAMES_IN_REPORT)?,
            analysis,
        });
    }
    Ok(chapters)
}
