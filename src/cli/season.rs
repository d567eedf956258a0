//! Named seasons.

use clap::{Args, Subcommand};
use serde_json::{Value, json};

use super::session::Session;
use crate::error::{Result, refuse};
use crate::rules::{self, Status, name};
use crate::store::{Lineage, Selection};
use crate::view;
use crate::words::quote;

/// Add, list or remove named seasons
#[derive(Args)]
#[command(after_help = "Example:
  scorepad season add Winter --from 2026-12-01 --to 2027-02-28")]
pub struct Season {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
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
    pub fn run(&self, session: &Session) -> Result<()> {
        match &self.action {
            Action::Add { name, from, to } => add(
                session,
                &rules::Season {
                    name: name.parse()?,
                    from: from.parse()?,
                    to: to.parse()?,
                },
            ),
            Action::List => list(session),
            Action::Remove { season } => remove(session, season),
        }
    }
}

fn add(session: &Session, season: &rules::Season) -> Result<()> {
    let summary = format!(
        "season {} added, {} to {}",
        season.name, season.from, season.to
    );
    session.write(|change| {
        if let Some(rules::Season { name, .. }) = change.season(season.uuid())? {
            refuse!(
                "there is already a season {name}",
                "Choose another name, or remove it first with `scorepad season remove`."
            );
        }
        change.describe(summary.clone(), None);
        change.save_season(season.uuid(), Some(season), Lineage::Local)
    })?;
    session.tell(json!(season), format!("Done: {summary}."))
}

fn remove(session: &Session, typed: &str) -> Result<()> {
    let season = session.write(|change| {
        let Some(season) = change
            .seasons()?
            .into_iter()
            .find(|season| season.name.key() == name::key(typed))
        else {
            let typed = quote(typed);
            refuse!(
                "there is no named season {typed}",
                "`scorepad season list` shows them."
            );
        };
        change.describe(format!("season {} removed", season.name), None);
        change
            .save_season(season.uuid(), None, Lineage::Local)
            .map(|()| season)
    })?;
    session.tell(
        json!(season),
        format!("Done: season {} removed. Its games stay.", season.name),
    )
}

fn list(session: &Session) -> Result<()> {
    let seasons: Vec<(rules::Season, usize)> = session.read(|db| {
        let with_games = |season: rules::Season| {
            let finished = Selection {
                days: Some((season.from, season.to)),
                status: Some(Status::Finished),
                ..Selection::default()
            };
            Ok((season, db.game_ids(&finished)?.len()))
        };
        db.seasons()?.into_iter().map(with_games).collect()
    })?;
    let json = || {
        Ok(seasons
            .iter()
            .map(|(season, games)| view::json::with(json!(season), json!({"games": games})))
            .collect::<Value>())
    };
    session.answer(json, |page| {
        view::lists::seasons(page, &seasons);
        Ok(())
    })
}
