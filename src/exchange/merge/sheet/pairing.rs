//! Pairs one day's games in a sheet with those on record. Each recorded game is paired at
//! most once, and the surest kinds of pair are made first.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};

use uuid::Uuid;

use super::Incoming;
use super::agreement::{adds_nothing, agrees};
use crate::error::Result;
use crate::exchange::{Depth, Outline, SheetGame};
use crate::rules::likeness::{Fingerprint, Index, Likeness, MOST_COMPARED, share_a_player};
use crate::rules::{Game, GameId, LoadedGame};
use crate::store::Db;

/// What a sheet's game is to the record.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pairing {
    New,
    AlreadyHere,
    /// It came from this very sheet, and its entries have been changed here since.
    CorrectedHere(GameId),
    NearMatch(GameId),
}

pub struct Pairings<'a> {
    day: &'a [Incoming],
    here: &'a [LoadedGame],
    /// The position of each game in `here`.
    by_uuid: HashMap<Uuid, usize>,
    /// One for each game of `day`.
    pairings: Vec<Pairing>,
    claimed: HashSet<GameId>,
}

impl<'a> Pairings<'a> {
    /// Finds the games that are on record as they are, or as they were once imported.
    pub fn of_same_games(db: &Db, day: &'a [Incoming], here: &'a [LoadedGame]) -> Result<Self> {
        let uuids = here.iter().map(|game| game.setup().uuid);
        let mut pairings = Self {
            day,
            here,
            by_uuid: uuids.zip(0..).collect(),
            pairings: vec![Pairing::New; day.len()],
            claimed: HashSet::new(),
        };
        if !here.is_empty() {
            pairings.pair_twins();
        }
        pairings.pair_corrected(db)?;
        pairings.pair_by_table(adds_nothing, |_| Pairing::AlreadyHere);
        Ok(pairings)
    }

    pub fn add_near_matches(&mut self) {
        self.pair_exported();
        self.pair_by_table(tells_more_or_less, Pairing::NearMatch);
        self.pair_lookalikes();
        self.pair_by_table(is_near_under_its_terms, Pairing::NearMatch);
    }

    pub fn finish(self) -> Vec<Pairing> {
        self.pairings
    }

    fn pair(&mut self, index: usize, id: GameId, pairing: Pairing) {
        self.pairings[index] = pairing;
        self.claimed.insert(id);
    }

    /// The positions in `day` of the games that have no pair yet.
    fn unpaired(&self) -> Vec<usize> {
        let all = 0..self.day.len();
        all.filter(|&index| self.pairings[index] == Pairing::New)
            .collect()
    }

    fn pair_twins(&mut self) {
        let mut unclaimed: HashMap<Fingerprint, BTreeSet<usize>> = HashMap::new();
        for (position, game) in self.here.iter().enumerate() {
            let twins = unclaimed.entry(Fingerprint::of(&game.record)).or_default();
            twins.insert(position);
        }
        for (index, incoming) in self.day.iter().enumerate() {
            let Some(twins) = unclaimed.get_mut(&Fingerprint::of(&incoming.sheet.game)) else {
                continue;
            };
            let Some(position) = self.agreeing_twin(incoming, twins) else {
                continue;
            };
            twins.remove(&position);
            self.pair(index, self.here[position].id, Pairing::AlreadyHere);
        }
    }

    /// The twin with the game's own UUID is the likeliest, and is tried first.
    fn agreeing_twin(&self, incoming: &Incoming, twins: &BTreeSet<usize>) -> Option<usize> {
        let uuid = incoming.sheet.uuid.unwrap_or(incoming.derived_uuid);
        let likeliest = self.by_uuid.get(&uuid).and_then(|own| twins.get(own));
        let others = twins.iter().take(MOST_COMPARED);
        let mut candidates = likeliest.into_iter().chain(others).copied();
        candidates.find(|&position| agrees(&self.here[position], &incoming.sheet))
    }

    fn pair_corrected(&mut self, db: &Db) -> Result<()> {
        for index in self.unpaired() {
            let incoming = &self.day[index];
            // Its date may be what was corrected, so it need not be among this day's games.
            let Some(id) = db.game_id(incoming.derived_uuid)? else {
                continue;
            };
            if self.claimed.contains(&id) {
                continue;
            }
            // With the same entries, it is the sheet that has something new to say.
            if Fingerprint::of(&db.game(id)?.record) != Fingerprint::of(&incoming.sheet.game) {
                self.pair(index, id, Pairing::CorrectedHere(id));
            }
        }
        Ok(())
    }

    /// Pairs games with recorded ones of the same players that pass a test.
    fn pair_by_table(
        &mut self,
        fits: fn(&LoadedGame, &SheetGame) -> bool,
        pairing: fn(GameId) -> Pairing,
    ) {
        let unpaired = self.unpaired();
        if unpaired.is_empty() || self.claimed.len() >= self.here.len() {
            return;
        }
        let mut tables: HashMap<BTreeSet<String>, Vec<&LoadedGame>> = HashMap::new();
        for game in self
            .here
            .iter()
            .filter(|game| !self.claimed.contains(&game.id))
        {
            tables.entry(table_of(&game.record)).or_default().push(game);
        }
        for index in unpaired {
            let sheet = &self.day[index].sheet;
            let Some(games) = tables.get_mut(&table_of(&sheet.game)) else {
                continue;
            };
            let mut nearby = games.iter().take(MOST_COMPARED);
            if let Some(position) = nearby.position(|game| fits(game, sheet)) {
                let id = games.remove(position).id;
                self.pair(index, id, pairing(id));
            }
        }
    }

    /// Our own export says which game it is, unless its rows were reused for another table.
    fn pair_exported(&mut self) {
        for index in self.unpaired() {
            let sheet = &self.day[index].sheet;
            let Some(&position) = sheet.uuid.and_then(|uuid| self.by_uuid.get(&uuid)) else {
                continue;
            };
            let game = &self.here[position];
            if !self.claimed.contains(&game.id) && share_a_player(&game.record, &sheet.game) {
                self.pair(index, game.id, Pairing::NearMatch(game.id));
            }
        }
    }

    /// The nearest pairs go first, so that a game which is only somewhat like a recorded one
    /// does not take it from its real correction.
    fn pair_lookalikes(&mut self) {
        let unpaired = self.unpaired();
        let here = self.here.iter();
        let unclaimed: Vec<&LoadedGame> = here
            .filter(|game| !self.claimed.contains(&game.id))
            .collect();
        if unpaired.is_empty() || unclaimed.is_empty() {
            return;
        }
        let likenesses = unclaimed.iter().map(|game| Likeness::of(&game.record));
        let mut recorded = Index::new(likenesses.collect());
        let day = self.day;
        let likeness = |index: usize| Likeness::of(&day[index].sheet.game);

        let mut nearest_first = Vec::new();
        for index in unpaired {
            if let Some(found) = recorded.nearest(&likeness(index)) {
                nearest_first.push((Reverse(found.nearness), index));
            }
        }
        nearest_first.sort_unstable();
        for (_, index) in nearest_first {
            if let Some(found) = recorded.nearest(&likeness(index)) {
                recorded.remove(found.position);
                let id = unclaimed[found.position].id;
                self.pair(index, id, Pairing::NearMatch(id));
            }
        }
    }
}

/// The keys of a game's names.
fn table_of(game: &Game) -> BTreeSet<String> {
    game.setup
        .seats
        .iter()
        .map(|seat| seat.name.key())
        .collect()
}

/// The same result, written down more or less fully.
fn tells_more_or_less(mine: &LoadedGame, sheet: &SheetGame) -> bool {
    Depth::of(&mine.record) != Depth::of(&sheet.game)
        && Outline::of(&mine.record) == Outline::of(&sheet.game)
}

/// A likeness that the entries hide as they stand: because the sheet leaves out the hands, or
/// because one version has no such entries and only half of the totals can be seen to agree.
fn is_near_under_its_terms(mine: &LoadedGame, sheet: &SheetGame) -> bool {
    if mine.setup().title() != sheet.game.setup.title() {
        return false;
    }
    let mut sheet = sheet.clone();
    sheet.keep_unstated_terms(&mine.record);
    if Depth::of(&mine.record) != Depth::of(&sheet.game) {
        return Outline::of(&mine.record).is_near(&Outline::of(&sheet.game));
    }
    let recorded = Index::new(vec![Likeness::of(&mine.record)]);
    recorded.nearest(&Likeness::of(&sheet.game)).is_some()
}
