//! Named seasons.

use super::{App, Effect, Outcome};
use crate::error::{Result, refuse};
use crate::hint::Hint;
use crate::rules::{Season, Status, name};
use crate::store::{Change, Db, Lineage, Selection};
use crate::words::quote;

#[derive(Debug, Clone)]
pub enum SeasonChange {
    Add(Season),
    Remove(String),
}

impl App {
    pub(super) fn change_season(&self, change: &SeasonChange) -> Result<Outcome> {
        self.store.write(|write| {
            let outcome = match change {
                SeasonChange::Add(season) => add(write, season)?,
                SeasonChange::Remove(typed) => remove(write, typed)?,
            };
            write.describe(outcome.summary.clone(), None);
            Ok(outcome)
        })
    }

    /// Each named season, with its number of finished games.
    pub fn seasons(&self) -> Result<Vec<(Season, usize)>> {
        self.store.read(|db| {
            let mut seasons = Vec::new();
            for season in db.seasons()? {
                let finished = Selection {
                    days: Some((season.from, season.to)),
                    status: Some(Status::Finished),
                    ..Selection::default()
                };
                seasons.push((season, db.game_ids(&finished)?.len()));
            }
            Ok(seasons)
        })
    }
}

fn add(write: &mut Change, season: &Season) -> Result<Outcome> {
    if let Some(Season { name, .. }) = write.season(season.uuid())? {
        refuse!(
            "there is already a season {name}",
            "Choose another name, or remove that season first."
        );
    }
    write.save_season(season.uuid(), Some(season), Lineage::Local)?;
    let summary = format!(
        "season {} added, {} to {}",
        season.name, season.from, season.to
    );
    Ok(Outcome::new(summary, Effect::SeasonSaved(season.clone())))
}

fn remove(write: &mut Change, typed: &str) -> Result<Outcome> {
    let season = named(write, typed)?;
    write.save_season(season.uuid(), None, Lineage::Local)?;
    let summary = format!("season {} removed", season.name);
    Ok(Outcome::new(summary, Effect::SeasonRemoved(season)))
}

fn named(db: &Db, typed: &str) -> Result<Season> {
    let wanted = name::key(typed);
    let found = db
        .seasons()?
        .into_iter()
        .find(|season| season.name.key() == wanted);
    let Some(season) = found else {
        let typed = quote(typed);
        refuse!("there is no named season {typed}", Hint::ListSeasons);
    };
    Ok(season)
}
