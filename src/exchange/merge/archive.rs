//! Merges an archive, record by record, by ancestry.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap, HashSet};

use uuid::Uuid;

use super::difference::{Comparable, differences};
use super::{Conflict, Merged, Prefer, players, require_settled};
use crate::calendar::Date;
use crate::error::Result;
use crate::exchange::archive::{Archive, Versioned};
use crate::hint::Warning;
use crate::rules::ancestry::{Later, Revisions};
use crate::rules::likeness::{Fingerprint, Likeness};
use crate::rules::{Game, GameId, Name, Season, Tally, Warnings};
use crate::store::{Change, Db, Lineage, RecordKind, Selection};

pub struct Merger<'a> {
    pub change: &'a mut Change,
    pub merged: Merged,
    prefer: Option<Prefer>,
    conflicts: Vec<Conflict>,
}

/// Whose content a record gets, and with which revisions.
pub type Verdict = Option<(Prefer, Revisions)>;

/// `progress` is told how many games are done.
pub fn merge_archive(
    change: &mut Change,
    archive: &Archive,
    prefer: Option<Prefer>,
    progress: impl Fn(usize),
) -> Result<Merged> {
    let (known_before, names_before): (HashSet<Uuid>, HashSet<String>) = change
        .known_players()?
        .iter()
        .map(|player| (player.uuid, player.name.key()))
        .unzip();
    let mut merger = Merger {
        change,
        merged: Merged::default(),
        prefer,
        conflicts: Vec::new(),
    };
    let names = players::merge(&mut merger, &archive.players)?;
    archive
        .seasons
        .iter()
        .try_for_each(|season| merger.merge_season(season))?;
    let mut only_here = merger.games_only_here(archive)?;
    for (done, theirs) in archive.games.iter().enumerate() {
        progress(done);
        merger.merge_game(theirs, &names, &mut only_here)?;
    }
    let Merger {
        change,
        mut merged,
        conflicts,
        ..
    } = merger;
    require_settled(
        &conflicts,
        "conflict",
        "Add --prefer mine to keep what is here, or --prefer theirs to take the archive's.",
    )?;
    merged
        .warnings
        .extend(players::separate_tablemates(change)?);
    players::unite_namesakes(change)?;
    change.require_distinct_people(None)?;
    merged.warnings.extend(lookalikes(
        change,
        &merged.added,
        only_here.into_values().collect(),
    )?);
    let new = change
        .known_players()?
        .into_iter()
        .filter(|player| !known_before.contains(&player.uuid));
    merged.new_players = new
        .map(|player| player.name)
        .filter(|name| !names_before.contains(&name.key()))
        .collect();
    Ok(merged)
}

impl Merger<'_> {
    /// Decides between two versions of a record. `None` leaves it as it is.
    pub fn judge<T: Comparable + PartialEq>(
        &mut self,
        (record, subject): (RecordKind, String),
        mine: Option<&T>,
        theirs: &Versioned<T>,
    ) -> Result<Verdict> {
        let own = self.change.revisions(record, theirs.uuid)?;
        let both = own.union(&theirs.revisions);
        let is_news = mine.is_none() && own.0.is_empty();
        if mine == theirs.record.as_ref() && !is_news {
            return self
                .change
                .learn_revisions(record, theirs.uuid, &both)
                .map(|()| None);
        }
        Ok(match (own.later(&theirs.revisions), self.prefer) {
            _ if is_news => Some((Prefer::Theirs, both)),
            (Later::Theirs, _) => Some((Prefer::Theirs, both)),
            (Later::Mine, _) => None,
            (Later::Neither, Some(side)) => Some((side, both.advanced())),
            (Later::Neither, None) => {
                self.conflicts.push(Conflict {
                    subject,
                    differences: differences(mine, theirs.record.as_ref()),
                });
                None
            }
        })
    }

    fn merge_season(&mut self, theirs: &Versioned<Season>) -> Result<()> {
        let (mine, mut theirs) = (self.change.season(theirs.uuid)?, theirs.clone());
        let Some(name) = mine
            .as_ref()
            .or(theirs.record.as_ref())
            .map(|season| season.name.clone())
        else {
            return self
                .change
                .learn_revisions(RecordKind::Season, theirs.uuid, &theirs.revisions);
        };
        // One UUID means one name, so only its letter case can differ, which is no conflict.
        theirs
            .record
            .iter_mut()
            .for_each(|season| season.name = name.clone());
        if let Some((side, revisions)) = self.judge(
            (RecordKind::Season, format!("season {name}")),
            mine.as_ref(),
            &theirs,
        )? {
            self.merged.changed_seasons += usize::from(side == Prefer::Theirs);
            let season = if side == Prefer::Mine {
                mine
            } else {
                theirs.record
            };
            self.change
                .save_season(theirs.uuid, season.as_ref(), Lineage::Adopted(revisions))?;
        }
        Ok(())
    }

    /// The games that the archive does not mention, by what was played in them.
    fn games_only_here(&self, archive: &Archive) -> Result<HashMap<Fingerprint, GameId>> {
        let mut shared = HashSet::new();
        for theirs in &archive.games {
            shared.extend(self.change.game_id(theirs.uuid)?);
        }
        let mut found = HashMap::new();
        for id in self
            .change
            .game_ids(&Selection::default())?
            .into_iter()
            .filter(|id| !shared.contains(id))
        {
            let game = self
                .change
                .game(id)?
                .filter(|game| !game.scored_rounds().is_empty());
            found.extend(game.map(|game| (Fingerprint::of(&game), id)));
        }
        Ok(found)
    }

    fn merge_game(
        &mut self,
        theirs: &Versioned<Game>,
        names: &HashMap<Uuid, Name>,
        only_here: &mut HashMap<Fingerprint, GameId>,
    ) -> Result<()> {
        let (uuid, id) = (theirs.uuid, self.change.game_id(theirs.uuid)?);
        let mine = id.map(|id| self.change.game(id)).transpose()?.flatten();
        let mut theirs = theirs.clone();
        theirs
            .record
            .iter_mut()
            .for_each(|game| use_our_names(game, names, mine.as_ref()));
        let date = mine
            .as_ref()
            .or(theirs.record.as_ref())
            .map(|game| game.setup.date.to_string())
            .unwrap_or_default();
        let subject = id.map_or(format!("a game of {date}"), |id| {
            format!("game {id} of {date}")
        });
        let verdict = match self.choose_between_sheets(mine.as_ref(), &theirs)? {
            Some(side) => (side == Prefer::Theirs).then(|| (side, Revisions::default())),
            None => self.judge((RecordKind::Game, subject.clone()), mine.as_ref(), &theirs)?,
        };
        let Some((side, revisions)) = verdict else {
            self.merged.unchanged += usize::from(theirs.record.is_some());
            return Ok(());
        };
        let game = if side == Prefer::Mine {
            mine.as_ref()
        } else {
            theirs.record.as_ref()
        };
        let saved = match (id, game) {
            (None, None) => self.change.bury_game(uuid, revisions),
            (None, Some(game)) => self.add_game(
                game,
                theirs.id.map(|id| GameId(id.into())),
                revisions,
                only_here,
            ),
            (Some(id), game) => {
                match (side, game) {
                    (Prefer::Mine, _) => self.merged.unchanged += 1,
                    (Prefer::Theirs, Some(_)) => self.merged.updated.push(id),
                    (Prefer::Theirs, None) => self.merged.deleted.push(id),
                }
                self.change
                    .save_game(id, mine.as_ref(), game, Lineage::Adopted(revisions))
            }
        };
        saved.map_err(|error| error.within(subject))
    }

    /// `None` unless the two are differing copies of a sheet's game that nobody has edited.
    fn choose_between_sheets(
        &self,
        mine: Option<&Game>,
        theirs: &Versioned<Game>,
    ) -> Result<Option<Prefer>> {
        match (mine, &theirs.record) {
            (Some(mine), Some(other)) if theirs.revisions.0.is_empty() && mine != other => {
                let is_unedited = self
                    .change
                    .revisions(RecordKind::Game, theirs.uuid)?
                    .0
                    .is_empty();
                Ok(is_unedited.then(|| fuller_sheet(mine, other)).flatten())
            }
            _ => Ok(None),
        }
    }

    /// A game with no revision came from a sheet, and gives way to its twin under another
    /// UUID. Both laptops pick the same one to keep.
    fn add_game(
        &mut self,
        game: &Game,
        wanted: Option<GameId>,
        revisions: Revisions,
        only_here: &mut HashMap<Fingerprint, GameId>,
    ) -> Result<()> {
        let fingerprint = (!only_here.is_empty()).then(|| Fingerprint::of(game));
        if let Some(Entry::Occupied(twin)) =
            fingerprint.map(|fingerprint| only_here.entry(fingerprint))
        {
            let mine = self.change.pad(*twin.get())?.game;
            let mine_is_sheet = self
                .change
                .revisions(RecordKind::Game, mine.setup.uuid)?
                .0
                .is_empty();
            if revisions.0.is_empty() && (!mine_is_sheet || game.setup.uuid > mine.setup.uuid) {
                twin.remove();
                self.merged.unchanged += 1;
                return self.change.bury_game(game.setup.uuid, revisions.advanced());
            }
            if mine_is_sheet {
                let twin = twin.remove();
                self.merged.deleted.push(twin);
                self.change.save_game(
                    twin,
                    Some(&mine),
                    None,
                    Lineage::Adopted(Revisions::default().advanced()),
                )?;
            }
        }
        let id = self
            .change
            .add_game(game, wanted, Lineage::Adopted(revisions))?;
        self.merged.added.push(id);
        Ok(())
    }
}

/// A seat's name follows its player, so it is no difference between two versions of a game.
fn use_our_names(game: &mut Game, names: &HashMap<Uuid, Name>, mine: Option<&Game>) {
    let mut seats = game.setup.seats.clone();
    for seat in &mut seats {
        seat.name = names.get(&seat.player).unwrap_or(&seat.name).clone();
        if let Some(own) = mine
            .and_then(|mine| mine.setup.seat(seat.id))
            .filter(|own| own.name.key() == seat.name.key())
        {
            (seat.player, seat.name) = (own.player, own.name.clone());
        }
    }
    // Two seats that would share a name are sorted out once every game is in.
    if seats
        .iter()
        .map(|seat| seat.name.key())
        .collect::<HashSet<_>>()
        .len()
        == seats.len()
    {
        game.setup.seats = seats;
    }
}

/// Which of two copies of one game, each read from a sheet and never edited, both laptops
/// keep: the one that says more. `None` if their totals differ.
fn fuller_sheet(mine: &Game, theirs: &Game) -> Option<Prefer> {
    let totals = |game: &Game| -> BTreeSet<(String, i64)> {
        game.setup
            .seats
            .iter()
            .zip(Tally::of(game).standings)
            .map(|(seat, standing)| (seat.name.key(), standing.total))
            .collect()
    };
    let [own, other] = [mine, theirs].map(|game| {
        serde_json::to_string(game)
            .map(|json| (json.len(), json))
            .ok()
    });
    (totals(mine) == totals(theirs)).then_some(if own >= other {
        Prefer::Mine
    } else {
        Prefer::Theirs
    })
}

/// Warns of each game just `added` that looks like one which was `only_here`.
fn lookalikes(db: &Db, added: &[GameId], only_here: Vec<GameId>) -> Result<Warnings> {
    let mut by_date: HashMap<Date, Vec<(GameId, Likeness)>> = HashMap::new();
    for id in only_here.into_iter().filter(|_| !added.is_empty()) {
        db.game(id)?.into_iter().for_each(|game| {
            by_date
                .entry(game.setup.date)
                .or_default()
                .push((id, Likeness::of(&game)))
        });
    }
    let mut warnings = Vec::new();
    for &id in added.iter().filter(|_| !by_date.is_empty()) {
        let game = db.pad(id)?.game;
        let Some((rivals, likeness)) = by_date
            .get(&game.setup.date)
            .map(|rivals| (rivals, Likeness::of(&game)))
        else {
            continue;
        };
        if let Some(own) = rivals
            .iter()
            .filter(|(_, own)| own.near_match(&likeness).is_some())
            .map(|&(own, _)| own)
            .min()
        {
            warnings
                .push(Warning::new(format!("game {id} looks like game {own}. If they are one game, `scorepad delete` one of them")));
        }
    }
    Ok(warnings)
}
