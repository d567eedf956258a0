//! Named seasons.

use clap::{Args, Subcommand};
use serde_json::{Value, json};

use super::request::{Reply, Request, warn_if_missing};
use super::settings::Settings;
use crate::app::{Action, App, SeasonChange};
use crate::error::Result;
use crate::{rules, view};

/// Add, list or remove named seasons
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
    #[command(after_help = "Example:
  scorepad season add Winter --from 2026-12-01 --to 2027-02-28")]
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
            Verb::Add { name, from, to } => SeasonChange::Add(rules::Season {
                name: name.parse()?,
                from: from.parse()?,
                to: to.parse()?,
            }),
            Verb::Remove { season } => SeasonChange::Remove(season.clone()),
        };
        Ok(Request::Apply(Action::Season(change)))
    }
}

fn list(app: &App, settings: Settings) -> Result<Reply> {
    warn_if_missing(app);
    let seasons = app.seasons()?;
    let json = || Ok(seasons.iter().map(as_json).collect());
    Reply::new(settings, json, |page| {
        view::lists::seasons(page, &seasons);
        Ok(())
    })
}

fn as_json((season, games): &(rules::Season, usize)) -> Value {
    let mut json = json!(season);
    json["games"] = json!(games);
    json
}
