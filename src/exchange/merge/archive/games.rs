//! Works out what an archive makes of each game, and then stores it.

use std::collections::{BTreeMap, HashMap, HashSet};

use uuid::Uuid;

use super::copies::Copies;
use super::lookalikes;
use super::people::{People, Tables};
use super::verdict::{Ancestries, Verdict};
use crate::calendar::Date;
use crate::error::Result;
use crate::exchange::archive::{PackedGame, Versioned};
use crate::exchange::merge::Merged;
use crate::exchange::merge::conflicts::{Conflicts, Label, Otherwise, Prefer};
use crate::rules::ancestry::{Origin, Revisions};
use crate::rules::{Fingerprint, Game, GameId};
use crate::store::{Change, Db, RecordKind, Selection, Source};

#[derive(Default)]
pub struct GamePlan<'a> {
    steps: Vec<Step<'a>>,
    /// Who has a seat in each game that is here now.
    own_tables: HashMap<GameId, Seating>,
    /// The games with a result that the archive does not mention, by what was played in them.
    only_here: HashMap<Fingerprint, Vec<OwnGame>>,
    unchanged: usize,
}

struct Seating {
    game: Uuid,
    players: Vec<Uuid>,
}

#[derive(Clone, Copy)]
struct OwnGame {
    id: GameId,
    date: Date,
    uuid: Uuid,
}

/// A write to one game, which leaves it with these revisions.
struct Step<'a> {
    uuid: Uuid,
    action: Action<'a>,
    revisions: Revisions,
}

#[derive(Clone, Copy)]
enum Action<'a> {
    Add {
        game: &'a PackedGame,
        wanted: Option<GameId>,
    },
    Replace(GameId, &'a PackedGame),
    Keep(GameId),
    Delete(GameId),
    /// Notes that a game which is not here is deleted.
    Bury,
}

impl<'a> GamePlan<'a> {
    pub fn new(
        db: &Db,
        entries: &'a [Versioned<PackedGame>],
        people: &People,
        conflicts: &mut Conflicts<'_>,
    ) -> Result<Self> {
        let mut plan = Self::default();
        plan.find_games_only_here(db, entries, people)?;
        for entry in entries {
            plan.consider(db, entry, people, conflicts)?;
        }
        plan.meet_lookalikes(db, people, conflicts)?;
        Ok(plan)
    }

    /// Who will have a seat in each game.
    pub fn tables(&self) -> Tables<'_> {
        let mut tables = BTreeMap::new();
        for table in self.own_tables.values() {
            tables.insert(table.game, table.players.as_slice());
        }
        for step in &self.steps {
            match step.action {
                Action::Add { game, .. } | Action::Replace(_, game) => {
                    tables.insert(step.uuid, game.players.as_slice());
                }
                Action::Delete(_) => {
                    tables.remove(&step.uuid);
                }
                Action::Keep(_) | Action::Bury => {}
            }
        }
        tables
    }

    /// Deletes games while their players still have the old names. A game that is about to
    /// be replaced goes too, if the new names would clash at its old table.
    pub fn remove_outgoing(
        &self,
        change: &mut Change,
        people: &People,
        merged: &mut Merged,
    ) -> Result<()> {
        let would_clash = |id| people.clash_at(&self.own_tables[&id].players).is_some();
        for step in &self.steps {
            let id = match step.action {
                Action::Delete(id) => {
                    merged.deleted.push(id);
                    id
                }
                Action::Replace(id, _) if would_clash(id) => id,
                _ => continue,
            };
            let mine = change.record(id)?;
            let source = Source::Adopted(step.revisions.clone());
            change.save_game(id, mine.as_ref(), None, source)?;
        }
        Ok(())
    }

    /// Takes the remaining steps.
    pub fn store(
        self,
        change: &mut Change,
        people: &People,
        merged: &mut Merged,
        progress: impl Fn(usize),
    ) -> Result<()> {
        merged.unchanged = self.unchanged;
        for (done, step) in self.steps.into_iter().enumerate() {
            progress(done);
            step.store(change, people, merged)?;
        }
        Ok(())
    }

    fn find_games_only_here(
        &mut self,
        db: &Db,
        entries: &[Versioned<PackedGame>],
        people: &People,
    ) -> Result<()> {
        let mut mentioned = HashSet::new();
        for entry in entries {
            mentioned.extend(db.game_id(entry.uuid)?);
        }
        for id in db.game_ids(&Selection::default())? {
            if mentioned.contains(&id) {
                continue;
            }
            let game = self.load(db, id, people)?;
            if game.has_anything_to_count() {
                let own = OwnGame {
                    id,
                    date: game.setup.date,
                    uuid: game.setup.uuid,
                };
                self.only_here
                    .entry(Fingerprint::of(&game))
                    .or_default()
                    .push(own);
            }
        }
        Ok(())
    }

    /// Reads one of our games under its players' new names, and notes its table.
    fn load(&mut self, db: &Db, id: GameId, people: &People) -> Result<Game> {
        let mut game = db.game(id)?.record;
        people.name_seats(&mut game);
        let table = Seating {
            game: game.setup.uuid,
            players: game.setup.seats.iter().map(|seat| seat.player).collect(),
        };
        self.own_tables.insert(id, table);
        Ok(game)
    }

    fn consider(
        &mut self,
        db: &Db,
        entry: &'a Versioned<PackedGame>,
        people: &People,
        conflicts: &mut Conflicts<'_>,
    ) -> Result<()> {
        let uuid = entry.uuid;
        let id = db.game_id(uuid)?;
        let mine = id.map(|id| self.load(db, id, people)).transpose()?;
        let theirs = entry.record.as_ref().map(|game| unpack(game, people));
        let copies = Copies {
            id,
            uuid,
            mine,
            theirs: theirs.transpose()?,
        };
        let ancestries = Ancestries {
            mine: &db.revisions(RecordKind::Game, uuid)?,
            theirs: &entry.revisions,
        };
        match copies.judge(ancestries, conflicts) {
            Verdict::Untouched => {}
            Verdict::Agreed(revisions) => db.learn_revisions(RecordKind::Game, uuid, &revisions)?,
            Verdict::KeepMine(revisions) => {
                self.push(uuid, id.map_or(Action::Bury, Action::Keep), revisions);
            }
            Verdict::TakeTheirs(revisions) => {
                return self.take_theirs(db, entry, &copies, revisions);
            }
        }
        if entry.record.is_some() {
            self.unchanged += 1;
        }
        Ok(())
    }

    fn take_theirs(
        &mut self,
        db: &Db,
        entry: &'a Versioned<PackedGame>,
        copies: &Copies,
        revisions: Revisions,
    ) -> Result<()> {
        if let (None, Some(theirs)) = (copies.id, &copies.theirs) {
            let survivor = self.meet_twin(db, theirs, revisions.origin())?;
            if survivor == Survivor::Mine {
                self.unchanged += 1;
                self.push(entry.uuid, Action::Bury, revisions.advanced());
                return Ok(());
            }
        }
        let action = match (copies.id, &entry.record) {
            (Some(id), Some(game)) => Action::Replace(id, game),
            (Some(id), None) => Action::Delete(id),
            (None, Some(game)) => Action::Add {
                game,
                wanted: entry.id.map(|id| GameId(id.into())),
            },
            (None, None) => Action::Bury,
        };
        self.push(entry.uuid, action, revisions);
        Ok(())
    }

    /// A sheet's game gives way to its twin under another UUID. If ours does, it is deleted.
    fn meet_twin(&mut self, db: &Db, theirs: &Game, origin: Origin) -> Result<Survivor> {
        if self.only_here.is_empty() {
            return Ok(Survivor::Theirs);
        }
        let twins = self.only_here.entry(Fingerprint::of(theirs)).or_default();
        let Some(&twin) = twins.last() else {
            return Ok(Survivor::Theirs);
        };
        let own_origin = db.revisions(RecordKind::Game, twin.uuid)?.origin();
        let survivor = match (own_origin, origin) {
            (Origin::Scorekeeper, Origin::Scorekeeper) => return Ok(Survivor::Both),
            (Origin::Scorekeeper, Origin::Sheet) => Survivor::Mine,
            (Origin::Sheet, Origin::Sheet) if twin.uuid < theirs.setup.uuid => Survivor::Mine,
            (Origin::Sheet, _) => Survivor::Theirs,
        };
        twins.pop();
        if survivor == Survivor::Theirs {
            let revisions = Revisions::OF_SHEET.advanced();
            self.push(twin.uuid, Action::Delete(twin.id), revisions);
        }
        Ok(survivor)
    }

    /// Settles each game that would be added beside one which it looks like. Whichever of the two
    /// gives way is deleted, so the other laptop follows the answer and nobody is asked again.
    fn meet_lookalikes(
        &mut self,
        db: &Db,
        people: &People,
        conflicts: &mut Conflicts<'_>,
    ) -> Result<()> {
        let mut own_by_date: HashMap<Date, Vec<OwnGame>> = HashMap::new();
        for &own in self.only_here.values().flatten() {
            own_by_date.entry(own.date).or_default().push(own);
        }
        let mut added_by_date: BTreeMap<Date, Vec<(usize, &PackedGame)>> = BTreeMap::new();
        for (at, step) in self.steps.iter().enumerate() {
            if let Action::Add { game, .. } = step.action
                && own_by_date.contains_key(&game.date)
            {
                added_by_date.entry(game.date).or_default().push((at, game));
            }
        }
        for (date, added) in added_by_date {
            let mut here = own_by_date.remove(&date).unwrap_or_default();
            here.sort_by_key(|own| own.id);
            let mine = here.iter().map(|own| self.load(db, own.id, people));
            let mine: Vec<Game> = mine.collect::<Result<_>>()?;
            let theirs = added.iter().map(|(_, game)| unpack(game, people));
            let theirs: Vec<Game> = theirs.collect::<Result<_>>()?;
            for (new, own) in lookalikes::pairs(&theirs, &mine) {
                let OwnGame { id, uuid, .. } = here[own];
                let describe = || lookalikes::describe(id, &mine[own], &theirs[new]);
                match conflicts.settle_near_match(Label::game(id), describe) {
                    Otherwise::Prefer(Prefer::Mine) => self.turn_away(added[new].0),
                    Otherwise::Prefer(Prefer::Theirs) => {
                        let revisions = db.revisions(RecordKind::Game, uuid)?;
                        self.push(uuid, Action::Delete(id), revisions.advanced());
                    }
                    Otherwise::KeepBoth | Otherwise::Refuse => {}
                }
            }
        }
        Ok(())
    }

    /// Buries the game that the step at this index would add.
    fn turn_away(&mut self, at: usize) {
        let step = &mut self.steps[at];
        step.action = Action::Bury;
        step.revisions = step.revisions.clone().advanced();
        self.unchanged += 1;
    }

    fn push(&mut self, uuid: Uuid, action: Action<'a>, revisions: Revisions) {
        self.steps.push(Step {
            uuid,
            action,
            revisions,
        });
    }
}

/// Which stays of a game that the archive adds, and any twin of it here.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Survivor {
    Mine,
    Theirs,
    Both,
}

impl Step<'_> {
    fn store(self, change: &mut Change, people: &People, merged: &mut Merged) -> Result<()> {
        match self.action {
            Action::Add { game, wanted } => {
                let theirs = unpack(game, people)?;
                let id = change.add_game(&theirs, wanted, Source::Adopted(self.revisions))?;
                merged.added.push(id);
            }
            Action::Replace(id, game) => {
                let mine = change.record(id)?;
                let theirs = unpack(game, people)?;
                let source = Source::Adopted(self.revisions);
                change.save_game(id, mine.as_ref(), Some(&theirs), source)?;
                merged.updated.push(id);
            }
            Action::Keep(id) => {
                let mine = change.record(id)?;
                let source = Source::Adopted(self.revisions);
                change.save_game(id, mine.as_ref(), mine.as_ref(), source)?;
            }
            Action::Bury => change.bury_game(self.uuid, self.revisions)?,
            // It went with the outgoing games.
            Action::Delete(_) => {}
        }
        Ok(())
    }
}

fn unpack(packed: &PackedGame, people: &People) -> Result<Game> {
    let mut game = packed.unpack()?;
    people.name_seats(&mut game);
    Ok(game)
}
