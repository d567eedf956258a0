//! Merges an archive's players. Every choice made here without asking depends only on
//! the two records, so both laptops make the same one.

use std::collections::{BTreeMap, HashMap};

use uuid::Uuid;

use super::Prefer;
use super::archive::Merger;
use crate::error::Result;
use crate::exchange::archive::Versioned;
use crate::hint::Warning;
use crate::rules::ancestry::Later;
use crate::rules::{Name, Player, Warnings};
use crate::store::{Change, Lineage, RecordKind};
use crate::words::series;

/// Returns the name that each player, or alias, now goes by.
pub fn merge(
    merger: &mut Merger<'_>,
    players: &[Versioned<Player>],
) -> Result<HashMap<Uuid, Name>> {
    let living = || {
        players
            .iter()
            .filter_map(|entry| Some((entry, entry.record.as_ref()?)))
    };
    let before: HashMap<Uuid, Player> = merger
        .change
        .all_players()?
        .into_iter()
        .map(|player| (player.uuid, player))
        .collect();
    // Every row comes first, because an alias may come before the player it points to.
    for (_, player) in living().filter(|(entry, _)| !before.contains_key(&entry.uuid)) {
        merger.change.insert_player(player)?;
    }
    for (theirs, player) in living() {
        let Some(mine) = before.get(&theirs.uuid) else {
            if !theirs.revisions.0.is_empty()
                || *player != Player::new(player.uuid, player.name.clone())
            {
                merger
                    .change
                    .save_player(player, Lineage::Adopted(theirs.revisions.clone()))?;
            }
            continue;
        };
        let own = merger.change.revisions(RecordKind::Player, theirs.uuid)?;
        let changed_apart = mine != player && own.later(&theirs.revisions) == Later::Neither;
        let combine = || {
            mine.combine(
                own.changed_since(&theirs.revisions),
                player,
                theirs.revisions.changed_since(&own),
            )
        };
        let (outcome, revisions) = match changed_apart.then(combine).flatten() {
            Some(combined) => (combined, own.union(&theirs.revisions)),
            None => match merger.judge(
                (RecordKind::Player, format!("player {}", mine.name)),
                Some(mine),
                theirs,
            )? {
                Some((Prefer::Mine, revisions)) => (mine.clone(), revisions),
                Some((Prefer::Theirs, revisions)) => (player.clone(), revisions),
                None => continue,
            },
        };
        if outcome != *mine || revisions != own {
            merger.merged.changed_players += usize::from(outcome != *mine);
            merger
                .change
                .save_player(&outcome, Lineage::Adopted(revisions))?;
        }
    }
    resolve_aliases(merger.change)
}

/// Two laptops may merge the same two players in opposite directions. The lowest UUID
/// of such a circle becomes the person.
fn resolve_aliases(change: &mut Change) -> Result<HashMap<Uuid, Name>> {
    let mut players: BTreeMap<Uuid, Player> = change
        .all_players()?
        .into_iter()
        .map(|player| (player.uuid, player))
        .collect();
    let chain = |players: &BTreeMap<Uuid, Player>, from: Uuid| -> Vec<Uuid> {
        std::iter::successors(Some(from), |uuid| players.get(uuid)?.merged_into)
            .take(players.len() + 1)
            .collect()
    };
    for uuid in players.keys().copied().collect::<Vec<_>>() {
        let is_circle = chain(&players, uuid)[1..].contains(&uuid);
        if let Some(player) = players.get_mut(&uuid).filter(|_| is_circle) {
            player.merged_into = None;
            change.save_player(player, Lineage::Local)?;
        }
    }
    let name_of = |uuid: Uuid| {
        Some((
            uuid,
            players.get(chain(&players, uuid).last()?)?.name.clone(),
        ))
    };
    Ok(players.keys().copied().filter_map(name_of).collect())
}

/// Makes one person of those who came to have the same name on different laptops.
pub fn unite_namesakes(change: &mut Change) -> Result<()> {
    for namesakes in change
        .known_players()?
        .chunk_by_mut(|a, b| a.name.key() == b.name.key())
    {
        let [person, aliases @ ..] = namesakes else {
            continue;
        };
        for alias in aliases {
            change.merge_players(alias, person)?;
        }
    }
    Ok(())
}

/// Takes back each merge of two players whom the other laptop has seen at one table.
pub fn separate_tablemates(change: &mut Change) -> Result<Warnings> {
    let mut warnings = Vec::new();
    while let Some((game, players)) = change.double_seat(None)? {
        let names = series(players.iter().map(|player| &player.name), "and");
        let Some(alias) = players
            .into_iter()
            .find(|player| player.merged_into.is_some())
        else {
            break;
        };
        change.save_player(
            &Player {
                merged_into: None,
                ..alias
            },
            Lineage::Local,
        )?;
        warnings.push(Warning::new(format!(
            "{names} had been merged, but both played in game {game}, so they are two players again"
        )));
    }
    Ok(warnings)
}
