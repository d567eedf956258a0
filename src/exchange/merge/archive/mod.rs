//! Merges an archive, record by record, by ancestry.
//!
//! What becomes of the players and games is worked out before either is stored, because each
//! depends on the other: two people can share a name only until they share a table. Every
//! choice made without asking depends only on the records, so both laptops make the same one.

mod copies;
mod games;
mod lookalikes;
mod people;
mod players;
mod seasons;
mod verdict;

use std::collections::HashSet;

use uuid::Uuid;

use super::Merged;
use super::conflicts::{Choices, Conflicts};
use crate::error::Result;
use crate::exchange::archive::Archive;
use crate::rules::{Name, Player};
use crate::store::Change;
use games::GamePlan;
use players::PlayerPlan;

const SETTLE_ALL: &str =
    "Add --prefer mine to keep what is here, or --prefer theirs to take the archive's.";

/// `progress` is told how many games are stored.
pub fn merge_archive(
    change: &mut Change,
    archive: &Archive,
    choices: &Choices,
    progress: impl Fn(usize),
) -> Result<Merged> {
    let known_before = change.known_players()?;
    let mut conflicts = Conflicts::new(choices)?;
    let mut merged = Merged::default();

    let mut players = PlayerPlan::new(change, &archive.players, &known_before, &mut conflicts)?;
    merged.changed_seasons = seasons::merge(change, &archive.seasons, &mut conflicts)?;
    let games = GamePlan::new(change, &archive.games, &players.people, &mut conflicts)?;
    conflicts.require_settled("conflict", SETTLE_ALL)?;
    let repairs = players.people.tell_apart(&games.tables())?;

    // In this order, every game is sound at each step, and so also at each step of an undo.
    games.remove_outgoing(change, &players.people, &mut merged)?;
    merged.changed_players = players.store(change)?;
    games.store(change, &players.people, &mut merged, progress)?;
    change.require_distinct_people(None)?;

    for repair in repairs {
        merged.warnings.push(repair.warning(change)?);
    }
    merged.new_players = newcomers(&known_before, change.known_players()?);
    Ok(merged)
}

/// Those who were known neither by this name nor by another.
fn newcomers(before: &[Player], after: Vec<Player>) -> Vec<Name> {
    let uuids: HashSet<Uuid> = before.iter().map(|player| player.uuid).collect();
    let names: HashSet<String> = before.iter().map(|player| player.name.key()).collect();
    after
        .into_iter()
        .filter(|player| !uuids.contains(&player.uuid) && !names.contains(&player.name.key()))
        .map(|player| player.name)
        .collect()
}
