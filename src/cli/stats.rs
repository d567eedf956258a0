//! Standings and statistics.

use clap::Args;
use serde_json::{Value, json};

use super::league::RuleFlags;
use super::output;
use super::request::{Reply, warn_if_missing, warn_of_idle_flag};
use super::settings::Settings;
use super::values::keyword;
use crate::app::{App, Filter, Statistics};
use crate::error::Result;
use crate::rules::KindOrTitle;
use crate::sheets::export::write_tables;
use crate::stats::{SeasonRow, Sort, StandingsTable};
use crate::view::rows::{Json, standings_as_json};
use crate::view::stats::Depth;
use crate::view::{self};

#[derive(Args)]
pub struct FilterFlags {
    /// A named season, a year or all [default: that of the latest game]
    #[arg(long)]
    season: Option<String>,
    /// Only blocks, superior, other, or the games of one title
    #[arg(long)]
    kind: Option<KindOrTitle>,
    /// The order of the standings. It changes no place [default: by place]
    #[arg(long, value_parser = keyword::<Sort>())]
    sort: Option<Sort>,
    #[command(flatten)]
    rules: RuleFlags,
}

impl FilterFlags {
    /// The flags that were given and that only standings heed.
    pub fn flags_for_standings(&self) -> Vec<&'static str> {
        let mut flags = self.rules.given();
        if self.sort.is_some() {
            flags.push("--sort");
        }
        flags
    }

    pub fn filter(&self) -> Result<Filter> {
        Ok(Filter {
            season: self.season.clone(),
            kind: self.kind.clone(),
            sort: self.sort,
            rules: self.rules.changes()?,
            ..Filter::default()
        })
    }
}

/// Show the season's table for each game
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad standings
  scorepad standings --season all --sort rating
  scorepad standings --rank beaten --min-games 10")]
pub struct Standings {
    /// One table for every title, by the season's rules or else by opponents beaten
    #[arg(long)]
    overall: bool,
    #[command(flatten)]
    filter: FilterFlags,
}

impl Standings {
    pub fn reply(&self, app: &App, settings: Settings) -> Result<Reply> {
        warn_if_missing(app);
        let mut filter = self.filter.filter()?;
        filter.is_overall = self.overall;
        let standings = app.standings(&filter)?;
        warn_of_mixed_titles(&standings.tables);
        if settings.json {
            let mut json = Vec::new();
            write_tables(
                &standings.period,
                "",
                &standings.tables,
                &mut Json::new(&mut json),
            )?;
            return Ok(Reply::Raw(json));
        }
        Ok(Reply::page(settings, |page| {
            view::stats::standings(page, &standings)
        }))
    }
}

/// Show records and habits, for everyone or one player
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad stats
  scorepad stats --detail
  scorepad stats Ana --season all
  scorepad stats Ana --vs Ben")]
pub struct Stats {
    /// One player [default: everyone]
    #[arg(value_name = "NAME")]
    player: Option<String>,
    /// Only the games that they played with this player
    #[arg(long, value_name = "NAME", requires = "player")]
    vs: Option<String>,
    /// Every table, and not just the highlights
    #[arg(long)]
    detail: bool,
    #[command(flatten)]
    filter: FilterFlags,
}

impl Stats {
    pub fn reply(&self, app: &App, settings: Settings) -> Result<Reply> {
        warn_if_missing(app);
        let filter = self.filter.filter()?;
        if filter.sort.is_some() {
            warn_of_idle_flag("--sort", "on stats; it orders the standings");
        }
        let named: Vec<String> = self.player.iter().chain(&self.vs).cloned().collect();
        let statistics = app.statistics(&filter, &named)?;
        warn_of_mixed_titles(&statistics.tables);
        if settings.json {
            return as_json(&statistics).map(Reply::Json);
        }
        let depth = if self.detail {
            Depth::Detail
        } else {
            Depth::Brief
        };
        Ok(Reply::page(settings, |page| {
            view::stats::statistics(page, &statistics, depth)
        }))
    }
}

fn warn_of_mixed_titles(tables: &[StandingsTable]) {
    let warnings = tables.iter().filter_map(view::stats::won_both_ways);
    output::warn(&Vec::from_iter(warnings));
}

fn as_json(statistics: &Statistics) -> Result<Value> {
    let kinds: Value = statistics
        .analyses
        .iter()
        .map(view::json::analysis)
        .collect();
    let rows = |season: &SeasonRow| standings_as_json(&season.period, &season.table);
    let seasons = statistics
        .seasons
        .iter()
        .map(rows)
        .collect::<Result<Vec<_>>>()?;
    Ok(json!({
        "season": statistics.period.to_string(),
        "player": statistics.subjects.first(),
        "vs": statistics.subjects.get(1),
        "kinds": kinds,
        "seasons": seasons.concat(),
    }))
}
