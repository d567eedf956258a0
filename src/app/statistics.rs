//! Questions about seasons: standings, statistics and the report.

use itertools::Itertools;

use std::collections::BTreeMap;

use super::queries::{kind_within, known_kind};
use super::{App, Scope};
use crate::calendar::Date;
use crate::error::{Result, refuse};
use crate::rules::league::{LeagueRules, RuleChanges};
use crate::rules::{GameId, Kind, KindOrTitle, LoadedGame, Name, Player, Season, Status, Title};
use crate::stats::{
    Analysis, Evening, Period, Placings, Results, Review, SeasonRow, Sort, StandingsTable,
    TitleEvening, TitleReview,
};
use crate::store::{Db, Selection};

const OPEN_GAMES_NAMED: usize = 3;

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
    /// One table for every title.
    pub is_overall: bool,
    /// One game is wanted whatever its date, unless a season is named too.
    pub game: Option<GameId>,
}

pub struct Standings {
    pub period: Period,
    /// One for each title that has been finished in the period.
    pub tables: Vec<StandingsTable>,
    /// The seasons of one title that the latest game of another has kept from being chosen.
    pub passed_over: Vec<Season>,
    /// The last few unfinished games, which do not count yet.
    pub latest_open: Vec<LoadedGame>,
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
    /// The standings, which are left out for two players.
    pub tables: Vec<StandingsTable>,
    /// Filled only for one player over all seasons.
    pub seasons: Vec<SeasonRow>,
    pub has_any_game: bool,
}

impl App {
    pub(super) fn scope(&self, db: &Db, filter: &Filter) -> Result<Scope> {
        let kind = known_kind(db, filter.kind.as_ref())?;
        // No season of one title holds other games at large, nor then every game.
        let every_title = filter.is_overall.then_some(&KindOrTitle::Kind(Kind::Other));
        let season = match filter.season.as_deref() {
            None if filter.game.is_some() => Some(Season::ALL),
            named => named,
        };
        let period = db.period(season, kind.as_ref().or(every_title), self.today())?;
        Ok(Scope {
            rules: period.rules().changed_by(&filter.rules)?,
            kind: kind_within(&period, kind)?,
            is_overall: filter.is_overall,
            is_over: period.is_over(self.today()),
            period,
            game: filter.game,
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
            let mut passed_over = Vec::new();
            if filter.season.is_none()
                && filter.kind.is_none()
                && scope.period.only_title().is_none()
            {
                for title in db
                    .seasons()?
                    .iter()
                    .filter_map(|season| season.kind.as_ref())
                    .unique()
                {
                    if let Period::Named(own) =
                        db.period(None, Some(&title.into()), self.today())?
                        && own.kind.is_some()
                    {
                        passed_over.push(own);
                    }
                }
            }
            Ok(Standings {
                period: scope.period,
                passed_over,
                tables,
                latest_open: db.latest_games(&open, OPEN_GAMES_NAMED)?,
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
            let analyses = analyse(db, &scope.selection(), &scope.rules, &subjects, |_| {})?;
            let mut tables = Vec::new();
            let mut seasons = Vec::new();
            if subjects.len() < 2 {
                let results = db.results(&scope.selection())?;
                tables.extend(
                    analyses
                        .iter()
                        .map(|analysis| scope.table(&results, &analysis.title)),
                );
                if let ([player], Period::All) = (&subjects[..], &scope.period) {
                    seasons = season_by_season(db, &results, filter, &player.name)?;
                }
            }
            Ok(Statistics {
                period: scope.period,
                subjects: subjects.into_iter().map(|player| player.name).collect(),
                analyses,
                tables,
                seasons,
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

/// Each season has its own rules, unless the `filter` overrides them.
fn season_by_season(
    db: &Db,
    results: &Results,
    filter: &Filter,
    player: &Name,
) -> Result<Vec<SeasonRow>> {
    let named = db.seasons()?;
    let titles = results.titles();
    let mut periods = Vec::new();
    for title in &titles {
        for period in Period::covering(&results.days_of(player, title), title, &named) {
            if !periods.contains(&period) {
                periods.push(period);
            }
        }
    }
    periods.sort_by_key(Period::days);
    let mut seasons = Vec::new();
    for period in periods {
        let rules = period.rules().changed_by(&filter.rules)?;
        let days = period.days();
        let is_in_season = |day: Date| days.is_none_or(|(first, last)| first <= day && day <= last);
        let is_held = |title: &&Title| period.only_title().is_none_or(|only| only == *title);
        for title in titles.iter().filter(is_held) {
            let mut table = results.table_of_days(title, &rules, is_in_season);
            let field = table.rows.iter().filter(|row| row.place.is_some()).count();
            table.rows.retain(|row| row.player == *player);
            if !table.rows.is_empty() {
                seasons.push(SeasonRow {
                    period: period.clone(),
                    table,
                    field,
                });
            }
        }
    }
    Ok(seasons)
}

/// One analysis for each title that counts among the `games` for all the `subjects`. Each
/// finished game is shown to `visit` on the way, which spares a second reading.
pub(super) fn analyse(
    db: &Db,
    games: &Selection,
    rules: &LeagueRules,
    subjects: &[Player],
    mut visit: impl FnMut(&LoadedGame),
) -> Result<Vec<Analysis>> {
    let names: Vec<Name> = subjects.iter().map(|player| player.name.clone()).collect();
    let people = db.people()?;
    let selection = Selection {
        players: subjects.iter().map(|player| player.uuid).collect(),
        status: Some(Status::Finished),
        ..games.clone()
    };
    let mut by_title: BTreeMap<Title, Analysis> = BTreeMap::new();
    db.each_game(&selection, |game| {
        visit(game);
        let begin = |title: &Title| Analysis::new(title.clone(), &names, rules.clone());
        by_title
            .entry(game.setup().title())
            .or_insert_with_key(begin)
            .add(game, |seat| people.is_guest(seat))
    })?;
    Ok(by_title
        .into_values()
        .filter(|analysis| analysis.group.games > 0)
        .collect())
}

/// What the report says about the games in `scope`.
pub(super) fn review(db: &Db, scope: &Scope) -> Result<Review> {
    let games = scope.selection();
    let results = db.results(&games)?;
    let mut placings = Vec::new();
    let guests = db.people()?.guests();
    let keep_result = |game: &LoadedGame| placings.extend(Placings::of(game, &guests));
    let analyses = analyse(db, &games, &scope.rules, &[], keep_result)?;

    let mut latest_evening = None;
    if let Some(date) = placings.last().map(|game| game.date) {
        let of_title =
            |analysis: &Analysis| TitleEvening::of(date, &scope.period, &results, analysis);
        let titles = Vec::from_iter(analyses.iter().filter_map(of_title));
        let played = db.latest_games(&games.on(date), usize::MAX)?;
        latest_evening = Some(Evening::new(
            date,
            &scope.period,
            &results,
            played,
            titles,
            &scope.rules,
        ));
    }
    let title_review = |analysis: Analysis| TitleReview {
        table: scope.table(&results, &analysis.title),
        dates: results
            .of_title(&analysis.title)
            .map(|game| game.date)
            .collect(),
        analysis,
    };
    Ok(Review {
        period: scope.period.clone(),
        is_over: scope.is_over,
        overall: if analyses.len() > 1 {
            scope.overall(&results)
        } else {
            None
        },
        titles: analyses.into_iter().map(title_review).collect(),
        latest_evening,
        results: placings,
    })
}
