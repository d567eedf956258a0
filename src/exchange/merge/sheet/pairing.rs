//! Pairs one day's games in a sheet with those on record. Each recorded game is paired at
//! most once, and the surest kinds of pair are made first.

use std::collections::BTreeMap;

use uuid::Uuid;

use super::agreement::agrees;
use crate::error::Result;
use crate::exchange::SheetGame;
use crate::rules::likeness::{Likeness, Summary, compare, pair_nearest};
use crate::rules::{Fingerprint, GameId, LoadedGame};
use crate::store::Db;

/// A sheet's game, with the UUID that any laptop would give it.
pub struct Incoming {
    pub sheet: SheetGame,
    pub derived_uuid: Uuid,
}

/// What a sheet's game is to the record.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pairing {
    New,
    AlreadyHere,
    /// It came from this very sheet, and its entries have been changed here since.
    CorrectedHere(GameId),
    NearMatch(GameId),
}

struct Recorded<'a> {
    game: &'a LoadedGame,
    summary: Summary,
}

impl Recorded<'_> {
    /// The sheet is read under the recorded terms, where those would give it other figures.
    fn likeness(&self, sheet: &SheetGame, summary: &Summary) -> Likeness {
        let shares_players = self.summary.shared_players(summary) > 0;
        if !shares_players || sheet.scores_as(self.game.setup()) {
            return compare(&self.summary, summary);
        }
        let game = sheet.under_terms_of(&self.game.record);
        compare(&self.summary, summary).max(compare(&self.summary, &Summary::of(&game)))
    }

    /// Whether the sheet says nothing new. It may have less of the game, such as its totals.
    fn has_all_of(&self, sheet: &SheetGame, summary: &Summary) -> bool {
        let likeness = self.likeness(sheet, summary);
        matches!(likeness, Likeness::Same | Likeness::MoreDetailed) && agrees(self.game, sheet)
    }
}

/// One pairing for each game of `day`.
pub fn pair(db: &Db, day: &[Incoming], here: &[LoadedGame]) -> Result<Vec<Pairing>> {
    let mut pairs = Pairs {
        day,
        pairings: vec![Pairing::New; day.len()],
        unclaimed: BTreeMap::new(),
        summaries: Vec::new(),
    };
    if here.is_empty() {
        pairs.pair_corrected(db, &[])?;
        return Ok(pairs.pairings);
    }
    for game in here {
        let summary = Summary::of(&game.record);
        pairs.unclaimed.insert(game.id, Recorded { game, summary });
    }
    pairs.summaries = Vec::from_iter(day.iter().map(|each| Summary::of(&each.sheet.game)));
    pairs.pair_by_uuid(db, |recorded, sheet, summary| {
        recorded
            .has_all_of(sheet, summary)
            .then_some(Pairing::AlreadyHere)
    })?;
    pairs.pair_known(|recorded, summary| recorded.fingerprint == summary.fingerprint);
    pairs.pair_corrected(db, here)?;
    pairs.pair_known(|_, _| true);
    // Our own export says which game it is, unless its rows were reused for another table.
    pairs.pair_by_uuid(db, |recorded, sheet, summary| {
        let is_export = sheet.uuid.is_some() && recorded.summary.shared_players(summary) > 0;
        is_export.then_some(Pairing::NearMatch(recorded.game.id))
    })?;
    pairs.pair_near_matches();
    Ok(pairs.pairings)
}

struct Pairs<'a> {
    day: &'a [Incoming],
    /// These two have one for each game of `day`.
    summaries: Vec<Summary>,
    pairings: Vec<Pairing>,
    unclaimed: BTreeMap<GameId, Recorded<'a>>,
}

impl Pairs<'_> {
    fn pair(&mut self, index: usize, id: GameId, pairing: Pairing) {
        self.pairings[index] = pairing;
        self.unclaimed.remove(&id);
    }

    /// The positions in `day` of the games that have no pair yet.
    fn unpaired(&self) -> Vec<usize> {
        let all = 0..self.day.len();
        Vec::from_iter(all.filter(|&index| self.pairings[index] == Pairing::New))
    }

    /// Asks `judge` about the recorded game that has each game's own UUID.
    fn pair_by_uuid(
        &mut self,
        db: &Db,
        judge: impl Fn(&Recorded<'_>, &SheetGame, &Summary) -> Option<Pairing>,
    ) -> Result<()> {
        for index in self.unpaired() {
            let Incoming {
                sheet,
                derived_uuid,
            } = &self.day[index];
            let id = db.game_id(sheet.uuid.unwrap_or(*derived_uuid))?;
            if let Some(recorded) = id.and_then(|id| self.unclaimed.get(&id))
                && let Some(pairing) = judge(recorded, sheet, &self.summaries[index])
            {
                self.pair(index, recorded.game.id, pairing);
            }
        }
        Ok(())
    }

    /// Finds the games that say nothing new, among those that pass a test.
    fn pair_known(&mut self, is_candidate: impl Fn(&Summary, &Summary) -> bool) {
        for index in self.unpaired() {
            let (sheet, summary) = (&self.day[index].sheet, &self.summaries[index]);
            let found = self.unclaimed.values().find(|recorded| {
                is_candidate(&recorded.summary, summary) && recorded.has_all_of(sheet, summary)
            });
            if let Some(recorded) = found {
                self.pair(index, recorded.game.id, Pairing::AlreadyHere);
            }
        }
    }

    fn pair_corrected(&mut self, db: &Db, here: &[LoadedGame]) -> Result<()> {
        for index in self.unpaired() {
            let incoming = &self.day[index];
            // Its date may be what was corrected, so it need not be among this day's games.
            let Some(id) = db.game_id(incoming.derived_uuid)? else {
                continue;
            };
            let is_claimed = !self.unclaimed.contains_key(&id) && here.iter().any(|it| it.id == id);
            // With the same entries, it is the sheet that has something new to say.
            let recorded = Fingerprint::of(&db.game(id)?.record);
            if !is_claimed && recorded != Fingerprint::of(&incoming.sheet.game) {
                self.pair(index, id, Pairing::CorrectedHere(id));
            }
        }
        Ok(())
    }

    fn pair_near_matches(&mut self) {
        let likeness = |index: usize, id: GameId| {
            self.unclaimed[&id].likeness(&self.day[index].sheet, &self.summaries[index])
        };
        for (index, id) in pair_nearest(self.unpaired(), self.unclaimed.keys().copied(), likeness) {
            self.pair(index, id, Pairing::NearMatch(id));
        }
    }
}
