//! Merges an archive's seasons.

use std::collections::HashSet;

use super::verdict::{Ancestries, Verdict};
use crate::error::Result;
use crate::exchange::archive::Versioned;
use crate::exchange::merge::conflicts::{Conflict, Conflicts, Label};
use crate::exchange::merge::difference::{Description, differences};
use crate::rules::Season;
use crate::rules::ancestry::Later;
use crate::store::{Change, RecordKind, Source};

/// Returns how many have changed here.
pub fn merge(
    change: &mut Change,
    seasons: &[Versioned<Season>],
    conflicts: &mut Conflicts<'_>,
) -> Result<usize> {
    let players = change.all_players()?;
    let player_names: HashSet<String> = players.iter().map(|player| player.name.key()).collect();
    let mut changed = 0;
    for entry in seasons {
        let uuid = entry.uuid;
        let mine = change.season(uuid)?;
        let Some(either) = mine.as_ref().or(entry.record.as_ref()) else {
            change.learn_revisions(RecordKind::Season, uuid, &entry.revisions)?;
            continue;
        };
        // One UUID means one name, so only its letter case can differ. That is no conflict,
        // and the spelling changes only where theirs is plainly the later.
        let name = &either.name;
        let ancestries = Ancestries {
            mine: &change.revisions(RecordKind::Season, uuid)?,
            theirs: &entry.revisions,
        };
        let mut theirs = entry.record.clone();
        if let Some(theirs) = &mut theirs
            && !matches!(ancestries.later(), Later::Theirs)
        {
            theirs.name = name.clone();
        }
        let label = if player_names.contains(&name.key()) {
            Label::season(name)
        } else {
            Label::name(name)
        };
        let describe = || Conflict {
            subject: format!("season {name}"),
            differences: differences(
                mine.as_ref().map(Description::of_season),
                theirs.as_ref().map(Description::of_season),
            ),
        };
        let settle = || conflicts.settle(label, describe);
        match ancestries.judge(mine.as_ref(), theirs.as_ref(), settle) {
            Verdict::Untouched => {}
            Verdict::Agreed(revisions) => {
                change.learn_revisions(RecordKind::Season, uuid, &revisions)?;
            }
            Verdict::KeepMine(revisions) => {
                change.save_season(uuid, mine.as_ref(), Source::Adopted(revisions))?;
            }
            Verdict::TakeTheirs(revisions) => {
                change.save_season(uuid, theirs.as_ref(), Source::Adopted(revisions))?;
                changed += 1;
            }
        }
    }
    Ok(changed)
}
