//! Named seasons.

use super::{App, Effect, Outcome};
use crate::calendar::Date;
use crate::error::{Result, refuse};
use crate::hint::Hint;
use crate::rules::league::{LeagueRules, RuleChanges};
use crate::rules::{Name, Season, Status, name};
use crate::store::{Change, Db, Lineage, Selection};
use crate::words::quote;

#[derive(Debug, Clone)]
pub enum SeasonChange {
    Add(Season),
    Set(SeasonEdit),
    Remove(String),
}

/// What is `None` stays as it is.
#[derive(Debug, Clone)]
pub struct SeasonEdit {
    /// Its present name, as typed.
    pub season: String,
    pub name: Option<Name>,
    pub from: Option<Date>,
    pub to: Option<Date>,
    pub rules: RuleChanges,
}

impl App {
    pub(super) fn change_season(&self, change: &SeasonChange) -> Result<Outcome> {
        self.store.write(|write| {
            let outcome = match change {
                SeasonChange::Add(season) => add(write, season)?,
                SeasonChange::Set(edit) => set(write, edit)?,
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
    require_free_name(write, season)?;
    write.save_season(season.uuid(), Some(season), Lineage::Local)?;
    let summary = format!("season {} added, {}", season.name, terms(season));
    Ok(Outcome::new(summary, Effect::SeasonSaved(season.clone())))
}

fn set(write: &mut Change, edit: &SeasonEdit) -> Result<Outcome> {
    let old = named(write, &edit.season)?;
    let new = Season {
        name: edit.name.as_ref().unwrap_or(&old.name).clone(),
        from: edit.from.unwrap_or(old.from),
        to: edit.to.unwrap_or(old.to),
        rules: old.rules.changed_by(&edit.rules)?,
    };
    // A season is its name, so under a new one it is another record.
    if new.uuid() != old.uuid() {
        require_free_name(write, &new)?;
        write.save_season(old.uuid(), None, Lineage::Local)?;
    }
    if new != old {
        write.save_season(new.uuid(), Some(&new), Lineage::Local)?;
    }
    let summary = if new.name == old.name {
        format!("season {} is {}", new.name, terms(&new))
    } else {
        format!("season {} is now {}, {}", old.name, new.name, terms(&new))
    };
    Ok(Outcome::new(summary, Effect::SeasonSaved(new)))
}

fn require_free_name(db: &Db, season: &Season) -> Result<()> {
    if let Some(Season { name, .. }) = db.season(season.uuid())? {
        refuse!(
            "there is already a season {name}",
            "Choose another name, or remove that season first."
        );
    }
    Ok(())
}

/// Its days, and its rules if it has any.
fn terms(season: &Season) -> String {
    let days = format!("{} to {}", season.from, season.to);
    if season.rules == LeagueRules::default() {
        days
    } else {
        format!("{days}, {}", season.rules)
    }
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
        refuse!(
            "there is no named season {typed}",
            Hint::command("List the seasons", "season list")
        );
    };
    Ok(season)
}
