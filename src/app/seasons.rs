//! Named seasons.

use super::{App, Effect, Outcome};
use crate::answers::Answers;
use crate::calendar::Date;
use crate::error::{Result, refuse};
use crate::hint::{Hint, Warnings};
use crate::rules::league::{LeagueRules, RuleChanges};
use crate::rules::{Name, Season, Status, Title, Update, name};
use crate::store::{Change, Db, Selection, Source};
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
    pub kind: Update<Title>,
    pub rules: RuleChanges,
}

impl App {
    pub(super) fn change_season(
        &self,
        change: &SeasonChange,
        answers: &Answers,
    ) -> Result<Outcome> {
        self.store.write(|write| {
            let outcome = match change {
                SeasonChange::Add(season) => add(write, season)?,
                SeasonChange::Set(edit) => set(write, edit)?,
                SeasonChange::Remove(typed) => remove(write, typed)?,
            };
            write.describe(outcome.summary.clone(), None);
            let mut warnings = Warnings::new();
            if let Effect::SeasonSaved(Season {
                kind: Some(Title::Other(title)),
                ..
            }) = &outcome.effect
                && write.last_of_title(&Title::Other(title.clone()))?.is_none()
            {
                warnings.extend(title.resemblance(&write.other_titles()?));
            }
            Ok(outcome.with_warnings(answers.settle(warnings)?))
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
                    kind: season.kind.as_ref().map(Into::into),
                    ..Selection::default()
                };
                seasons.push((season, db.game_ids(&finished)?.len()));
            }
            Ok(seasons)
        })
    }
}

fn add(write: &mut Change, season: &Season) -> Result<Outcome> {
    let season = &Season {
        kind: as_on_record(write, season.kind.clone())?,
        ..season.clone()
    };
    require_free_name(write, season)?;
    write.save_season(season.uuid(), Some(season), Source::Local)?;
    let summary = format!("season {} added, {}", season.name, terms(season));
    Ok(Outcome::new(summary, Effect::SeasonSaved(season.clone())))
}

fn set(write: &mut Change, edit: &SeasonEdit) -> Result<Outcome> {
    let old = named(write, &edit.season)?;
    let mut kind = old.kind.clone();
    edit.kind.apply(&mut kind);
    let new = Season {
        kind: as_on_record(write, kind)?,
        name: edit.name.as_ref().unwrap_or(&old.name).clone(),
        from: edit.from.unwrap_or(old.from),
        to: edit.to.unwrap_or(old.to),
        rules: old.rules.changed_by(&edit.rules)?,
    };
    // A season is its name, so under a new one it is another record.
    if new.uuid() != old.uuid() {
        require_free_name(write, &new)?;
        write.save_season(old.uuid(), None, Source::Local)?;
    }
    if new != old {
        write.save_season(new.uuid(), Some(&new), Source::Local)?;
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
    let mut days = format!("{} to {}", season.from, season.to);
    days.extend(season.kind.iter().map(|title| format!(", of {title} only")));
    if season.rules == LeagueRules::default() {
        days
    } else {
        format!("{days}, {}", season.rules)
    }
}

fn remove(write: &mut Change, typed: &str) -> Result<Outcome> {
    let season = named(write, typed)?;
    write.save_season(season.uuid(), None, Source::Local)?;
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

fn as_on_record(db: &Db, title: Option<Title>) -> Result<Option<Title>> {
    Ok(match &title {
        Some(Title::Other(typed)) => db.known_title(typed)?.map(Title::Other).or(title),
        _ => title,
    })
}
