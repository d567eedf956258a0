//! Works out what an archive makes of each player's record, and then stores it.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io;

use uuid::Uuid;

use super::people::People;
use super::verdict::{Ancestries, Verdict};
use crate::error::Result;
use crate::exchange::archive::Versioned;
use crate::exchange::merge::conflicts::{Conflict, Conflicts, Label};
use crate::exchange::merge::difference::{Description, differences};
use crate::rules::Player;
use crate::rules::ancestry::{Later, Revisions};
use crate::store::{Change, Db, RecordKind, Source};

pub struct PlayerPlan {
    /// Everyone, as they will be.
    pub people: People,
    stored: HashMap<Uuid, Player>,
    /// The revisions of those whom the archive adds or changes.
    adopted: HashMap<Uuid, Revisions>,
}

impl PlayerPlan {
    pub fn new(
        db: &Db,
        entries: &[Versioned<Player>],
        known: &[Player],
        conflicts: &mut Conflicts<'_>,
    ) -> Result<Self> {
        let stored: HashMap<Uuid, Player> = db
            .all_players()?
            .into_iter()
            .map(|player| (player.uuid, player))
            .collect();
        let wording = Wording::new(&stored, entries, known);
        let mut players: BTreeMap<Uuid, Player> = stored.clone().into_iter().collect();
        let mut adopted = HashMap::new();
        for entry in entries {
            let Some(theirs) = &entry.record else {
                continue;
            };
            let uuid = entry.uuid;
            let Some(mine) = stored.get(&uuid) else {
                players.insert(uuid, theirs.clone());
                adopted.insert(uuid, entry.revisions.clone());
                continue;
            };
            let ancestries = Ancestries {
                mine: &db.revisions(RecordKind::Player, uuid)?,
                theirs: &entry.revisions,
            };
            if let Some(combined) = combine(mine, theirs, ancestries) {
                if combined != *mine || ancestries.both() != *ancestries.mine {
                    players.insert(uuid, combined);
                    adopted.insert(uuid, ancestries.both());
                }
                continue;
            }
            let settle =
                || conflicts.settle(wording.label(mine), || wording.conflict(mine, theirs));
            match ancestries.judge(Some(mine), Some(theirs), settle) {
                Verdict::Untouched => {}
                Verdict::Agreed(revisions) => {
                    db.learn_revisions(RecordKind::Player, uuid, &revisions)?;
                }
                Verdict::KeepMine(revisions) => {
                    adopted.insert(uuid, revisions);
                }
                Verdict::TakeTheirs(revisions) => {
                    players.insert(uuid, theirs.clone());
                    adopted.insert(uuid, revisions);
                }
            }
        }
        Ok(Self {
            people: People::new(players),
            stored,
            adopted,
        })
    }

    /// Returns how many of those who were here have changed.
    pub fn store(&self, change: &mut Change) -> Result<usize> {
        // Every row comes first, because an alias may come before the player it points to.
        for player in self.people.everyone() {
            if !self.stored.contains_key(&player.uuid) {
                change.insert_player(player)?;
            }
        }
        let mut changed = 0;
        for player in self.people.everyone() {
            let Some(revisions) = self.new_revisions(change, player)? else {
                continue;
            };
            match self.stored.get(&player.uuid) {
                None if revisions.is_empty() && is_just_a_name(player) => continue,
                Some(before) if before != player => changed += 1,
                _ => {}
            }
            change.save_player(player, Source::Adopted(revisions))?;
        }
        Ok(changed)
    }

    /// `None` for a player whom the import leaves alone.
    fn new_revisions(&self, db: &Db, player: &Player) -> Result<Option<Revisions>> {
        let adopted = self.adopted.get(&player.uuid).cloned();
        let Some(repaired) = self.people.repaired_fields(player) else {
            return Ok(adopted);
        };
        let revisions = match adopted {
            Some(revisions) => revisions,
            None => db.revisions(RecordKind::Player, player.uuid)?,
        };
        let outcome = serde_json::to_string(player).map_err(io::Error::from)?;
        Ok(Some(revisions.advanced_alike(&outcome, repaired)))
    }
}

fn is_just_a_name(player: &Player) -> bool {
    *player == Player::new(player.uuid, player.name.clone())
}

/// One record from two that were changed apart, in different details.
fn combine(mine: &Player, theirs: &Player, ancestries: Ancestries<'_>) -> Option<Player> {
    if mine == theirs || ancestries.later() != Later::Neither {
        return None;
    }
    let changed_here = ancestries.mine.changed_since(ancestries.theirs);
    let changed_there = ancestries.theirs.changed_since(ancestries.mine);
    mine.combine(changed_here, theirs, changed_there)
}

/// What it takes to put a conflict over a player into words.
struct Wording<'a> {
    /// Everyone in either record, by our name for them if we have one.
    players: HashMap<Uuid, &'a Player>,
    known: HashSet<Uuid>,
    /// How many players here have each name.
    bearers: HashMap<String, usize>,
}

impl<'a> Wording<'a> {
    fn new(
        stored: &'a HashMap<Uuid, Player>,
        entries: &'a [Versioned<Player>],
        known: &[Player],
    ) -> Self {
        let theirs = entries.iter().flat_map(|entry| &entry.record);
        let everyone = theirs.chain(stored.values());
        let mut bearers = HashMap::new();
        for player in stored.values() {
            *bearers.entry(player.name.key()).or_default() += 1;
        }
        Self {
            players: everyone.map(|player| (player.uuid, player)).collect(),
            known: known.iter().map(|player| player.uuid).collect(),
            bearers,
        }
    }

    fn label(&self, mine: &Player) -> Label {
        let is_only_bearer = self.bearers.get(&mine.name.key()) == Some(&1);
        if is_only_bearer || self.known.contains(&mine.uuid) {
            Label::name(&mine.name)
        } else {
            Label::namesake(&mine.name, mine.uuid)
        }
    }

    fn conflict(&self, mine: &Player, theirs: &Player) -> Conflict {
        Conflict {
            subject: format!("player {}", mine.name),
            differences: differences(Some(self.facts(mine)), Some(self.facts(theirs))),
        }
    }

    fn facts(&self, player: &Player) -> Description {
        let person = player.merged_into.and_then(|uuid| self.players.get(&uuid));
        Description::of_player(player, person.map(|person| &person.name))
    }
}
