//! Named seasons.

use clap::{ArgGroup, Args, Subcommand};
use serde_json::{Value, json};

use super::league::RuleFlags;
use super::request::{Reply, Request, warn_if_missing};
use super::settings::Settings;
use super::values::{optional, update};
use crate::app::{Action, App, SeasonChange, SeasonEdit};
use crate::error::Result;
use crate::rules::league::LeagueRules;
use crate::view::lists;
use crate::{rules, view};

/// `season set` needs at least one of these.
const CHANGES: [&str; 10] = [
    "name",
    "from",
    "to",
    "rank",
    "place_points",
    "best",
    "min_games",
    "kind",
    "stretch",
    "no_stretch",
];

/// Add, change, list or remove named seasons
#[derive(Args)]
#[command(after_help = "Example:
  scorepad season add Winter --from 2026-12-01 --to 2027-02-28")]
pub struct Season {
    #[command(subcommand)]
    verb: Verb,
}

#[derive(Subcommand)]
enum Verb {
    /// Name a range of days. Seasons may overlap
    #[command(after_help = "Examples:
  scorepad season add Winter --from 2026-12-01 --to 2027-02-28
  scorepad season add Cup --from 2027-03-01 --to 2027-05-31 --place-points 5,3,2,1 --best 10")]
    Add {
        /// Anything but a year or all
        #[arg(value_name = "TITLE")]
        name: String,
        /// Its first day
        #[arg(long, value_name = "DATE")]
        from: String,
        /// Its last day
        #[arg(long, value_name = "DATE")]
        to: String,
        /// The one title that it holds, or none for every game
        #[arg(long, value_name = "TITLE")]
        kind: Option<String>,
        #[command(flatten)]
        rules: RuleFlags,
    },
    /// Change a season's name, days or rules. `none` clears a rule
    #[command(after_help = "Examples:
  scorepad season set Winter --rank beaten --min-games 4
  scorepad season set Winter --name \"Winter 26\" --min-games none")]
    #[command(group = ArgGroup::new("change").required(true).multiple(true).args(CHANGES))]
    Set {
        /// Its name
        season: String,
        /// Its new name
        #[arg(long, value_name = "TITLE")]
        name: Option<String>,
        /// Its first day
        #[arg(long, value_name = "DATE")]
        from: Option<String>,
        /// Its last day
        #[arg(long, value_name = "DATE")]
        to: Option<String>,
        /// The one title that it holds, or none for every game
        #[arg(long, value_name = "TITLE")]
        kind: Option<String>,
        #[command(flatten)]
        rules: RuleFlags,
    },
    /// List the named seasons
    #[command(after_help = "Example:
  scorepad season list")]
    List,
    /// Remove a season. Its games stay
    #[command(after_help = "Example:
  scorepad season remove Winter")]
    Remove {
        /// Its name
        season: String,
    },
}

impl Season {
    pub fn request(&self, app: &App, settings: Settings) -> Result<Request> {
        let change = match &self.verb {
            Verb::List => return list(app, settings).map(Request::Print),
            Verb::Add {
                name,
                from,
                to,
                kind,
                rules,
            } => SeasonChange::Add(rules::Season {
                name: name.parse()?,
                from: from.parse()?,
                to: to.parse()?,
                kind: update(kind, str::parse)?.value(),
                rules: LeagueRules::default().changed_by(&rules.changes()?)?,
            }),
            Verb::Set {
                season,
                name,
                from,
                to,
                kind,
                rules,
            } => SeasonChange::Set(SeasonEdit {
                season: season.clone(),
                name: optional(name, str::parse)?,
                from: optional(from, str::parse)?,
                to: optional(to, str::parse)?,
                kind: update(kind, str::parse)?,
                rules: rules.changes()?,
            }),
            Verb::Remove { season } => SeasonChange::Remove(season.clone()),
        };
        Ok(Request::Apply(Action::Season(change)))
    }
}

fn list(app: &App, settings: Settings) -> Result<Reply> {
    warn_if_missing(app);
    let seasons = app.seasons()?;
    let json = seasons.iter().map(as_json).collect();
    Ok(Reply::of(settings, json, |page| {
        lists::seasons(page, &seasons)
    }))
}

fn as_json((season, games): &(rules::Season, usize)) -> Value {
    let mut json = view::json::season(season);
    json["games"] = json!(games);
    json
}
