//! People, apart from any one game.

use super::{App, Effect, Outcome, PlayerChange, Profile};
use crate::answers::{Answers, Offer};
use crate::error::{Error, Result, refuse};
use crate::hint::{Hint, Warning, Warnings};
use crate::rules::{Name, Player, Setup, Update, hints, name};
use crate::store::{Change, Db, Source};
use crate::words::series;

impl App {
    pub(super) fn change_player(
        &self,
        change: &PlayerChange,
        answers: &Answers,
    ) -> Result<Outcome> {
        self.store.write(|write| {
            let outcome = match change {
                PlayerChange::Rename { old, new } => rename(write, old, new)?,
                PlayerChange::Merge { from, into } => merge(write, from, into)?,
                PlayerChange::Set(profile) => set_profile(write, profile, answers)?,
            };
            write.describe(outcome.summary.clone(), None);
            Ok(outcome)
        })
    }
}

pub fn playing(setup: &Setup) -> Vec<Name> {
    setup.playing().map(|seat| seat.name.clone()).collect()
}

/// The player whom `name` means. A new one could be a slip, but not for anyone `at_table`.
pub fn enrol(
    db: &Db,
    name: &Name,
    at_table: &[Name],
    answers: &Answers,
    warnings: &mut Warnings,
) -> Result<Player> {
    if let Some(known) = db.player_named(name.as_str())? {
        return Ok(known);
    }
    let known = db.known_players()?;
    let parts = name::partners_in(name.as_str());
    let is_known = |part: &&str| name::find(part, &known, |known| known.name.key()).is_some();
    let could_be_meant = |player: &&Player| {
        player.name.is_close_to(name.as_str())
            && name::find(player.name.as_str(), at_table, Name::key).is_none()
    };
    if parts.len() > 1 && parts.iter().all(is_known) {
        let partners = series(parts, "and");
        let text = format!("{name} is a new player, so {partners} get nothing from this game");
        let hint =
            Hint::flag("For partners, undo, name each player, and add --sides 2 or --partners.");
        warnings.push(Warning::unlikely(text).with_hint(hint));
    } else if let Some(close) = known.iter().find(could_be_meant) {
        let offer = Offer::of_known(close.name.as_str(), name.as_str());
        if answers.takes(offer, name.resemblance_to(&close.name), warnings)? {
            return Ok(close.clone());
        }
    }
    db.enrol(name)
}

fn rename(write: &mut Change, old: &str, new: &Name) -> Result<Outcome> {
    let mut player = write.require_player(old)?;
    if let Some(namesake) = write.player_named(new.as_str())?
        && namesake.uuid != player.uuid
    {
        let cause = format!("there is already a player called {}", namesake.name);
        let merge = hints::merge_players(player.name.as_str(), namesake.name.as_str());
        return Err(Error::refused(cause, merge));
    }
    let summary = format!("{} renamed to {new}", player.name);
    player.name = new.clone();
    write.save_player(&player, Source::Local)?;
    Ok(Outcome::new(summary, Effect::Player(player)))
}

fn merge(write: &mut Change, from: &str, into: &str) -> Result<Outcome> {
    let mut alias = write.require_player(from)?;
    let mut person = write.require_player(into)?;
    if alias == person {
        let name = &person.name;
        refuse!(
            "both names mean {name}",
            "Name two different players. To change a spelling, rename the player."
        );
    }
    write.merge_players(&mut alias, &mut person)?;
    write.require_distinct_people(None)?;
    let summary = format!("{} merged into {}", alias.name, person.name);
    Ok(Outcome::new(summary, Effect::Player(person)))
}

fn set_profile(write: &mut Change, profile: &Profile, answers: &Answers) -> Result<Outcome> {
    let mut warnings = Warnings::new();
    // Before the first game, an unknown name can be no slip for a known one.
    let may_be_new = profile.is_new || write.current_game()?.is_none();
    let mut player = if may_be_new {
        enrol(write, &profile.name.parse()?, &[], answers, &mut warnings)?
    } else {
        let known = write.require_player(&profile.name);
        known.map_err(|error| {
            error.or_hint(Hint::flag("For someone who has not played yet, add --new."))
        })?
    };
    profile.wrestler.apply(&mut player.wrestler);
    profile.specialty.apply(&mut player.specialty);
    player.guest = profile.guest.unwrap_or(player.guest);
    write.save_player(&player, Source::Local)?;

    let mut told = Vec::from_iter(profile.wrestler.describe("wrestler"));
    match profile.specialty {
        Update::Keep => {}
        Update::Set(suit) => told.push(format!("specialty {suit}")),
        Update::Clear => told.push("no usual specialty".to_owned()),
    }
    let mut facts = Vec::new();
    if let Some(guest) = profile.guest {
        facts.push(if guest { "is a guest" } else { "is a member" }.to_owned());
    }
    if !told.is_empty() {
        facts.push(format!("has {}", told.join(" and ")));
    }
    let summary = format!("{} {}", player.name, facts.join(" and "));
    Ok(Outcome::new(summary, Effect::Player(player)).with_warnings(answers.settle(warnings)?))
}
