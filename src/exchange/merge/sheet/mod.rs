//! Adds a sheet's games, a day at a time, after looking for each among that day's.

mod agreement;
mod pairing;
mod players;
mod titles;

use std::collections::{BTreeMap, HashMap};

use uuid::Uuid;

use super::Merged;
use super::conflicts::{Choices, Conflict, Conflicts, Label, Otherwise, Prefer};
use super::difference::{Description, differences};
use crate::calendar::Date;
use crate::error::Result;
use crate::exchange::SheetGame;
use crate::hint::{Warning, Warnings};
use crate::rules::ancestry::Revisions;
use crate::rules::likeness::Summary;
use crate::rules::{Fingerprint, Game, GameId, LoadedGame};
use crate::store::{Change, RecordKind, Selection, Source};
use pairing::{Incoming, Pairing};
use players::SheetPlayers;
use titles::SheetTitles;

const SETTLE_ALL: &str = "If the sheet is a correction, add --prefer theirs. --prefer mine \
                          keeps what is here, and --as-new adds the sheet's games beside it.";

const CHANGE_TERMS: &str = "Correct the sheet, or first change that game's terms with `set`.";

struct Importer<'a> {
    change: &'a mut Change,
    choices: &'a Choices,
    conflicts: Conflicts<'a>,
    players: SheetPlayers,
    titles: SheetTitles,
    merged: Merged,
}

/// `progress` is told how many games are done.
pub fn merge_sheet(
    change: &mut Change,
    games: Vec<SheetGame>,
    choices: &Choices,
    progress: impl Fn(usize),
) -> Result<Merged> {
    let mut importer = Importer {
        players: SheetPlayers::new(change)?,
        titles: SheetTitles::default(),
        conflicts: Conflicts::new(choices)?,
        merged: Merged::default(),
        choices,
        change,
    };
    let mut done = 0;
    for (date, day) in by_date(games) {
        done += day.len();
        importer.merge_day(date, identify(day))?;
        progress(done);
    }
    importer
        .conflicts
        .require_settled("near match", SETTLE_ALL)?;
    Ok(importer.merged)
}

fn by_date(games: Vec<SheetGame>) -> BTreeMap<Date, Vec<SheetGame>> {
    let mut days: BTreeMap<Date, Vec<SheetGame>> = BTreeMap::new();
    for sheet in games {
        // Many days have one game, for which a list's usual spare room would add up.
        let day = days.entry(sheet.game.setup.date);
        day.or_insert_with(|| Vec::with_capacity(1)).push(sheet);
    }
    days
}

fn identify(day: Vec<SheetGame>) -> Vec<Incoming> {
    let mut seen: HashMap<Fingerprint, u32> = HashMap::new();
    let identify_one = |sheet: SheetGame| {
        let fingerprint = Fingerprint::of(&sheet.game);
        let earlier_twins = seen.entry(fingerprint).or_default();
        let derived_uuid = fingerprint.uuid(*earlier_twins);
        *earlier_twins += 1;
        Incoming {
            sheet,
            derived_uuid,
        }
    };
    day.into_iter().map(identify_one).collect()
}

impl Importer<'_> {
    fn merge_day(&mut self, date: Date, mut day: Vec<Incoming>) -> Result<()> {
        let that_day = Selection::default().on(date);
        let here = self.change.latest_games(&that_day, usize::MAX)?;
        self.players.follow_renames(&mut day, &here);

        let pairings = pairing::pair(self.change, &day, &here)?;
        drop(here);

        for (incoming, pairing) in day.into_iter().zip(pairings) {
            match pairing {
                Pairing::New => self.add(incoming)?,
                Pairing::AlreadyHere => self.merged.unchanged += 1,
                Pairing::CorrectedHere(id) => self.meet_correction(id, incoming.sheet)?,
                Pairing::NearMatch(id) => self.meet_near_match(id, incoming)?,
            }
        }
        Ok(())
    }

    /// Game `id` came from this very sheet, so the correction stands unless it is overruled.
    fn meet_correction(&mut self, id: GameId, sheet: SheetGame) -> Result<()> {
        let mine = self.change.game(id)?;
        // With all its players replaced, it may now be another table's game.
        let is_same_table = Summary::of(&mine.record).shared_players(&Summary::of(&sheet.game)) > 0;
        let prefers_theirs = self.choices.otherwise == Otherwise::Prefer(Prefer::Theirs);
        match self.conflicts.take_pick(&Label::game(id)) {
            Some(side) => self.settle(side, &mine, sheet),
            None if prefers_theirs && is_same_table => self.replace(&mine, sheet),
            None => {
                let place = &sheet.place;
                let mut flags = format!("--theirs {id}");
                if is_same_table {
                    flags += " or --prefer theirs";
                }
                let warning = Warning::new(format!(
                    "{place}: this is game {id}, which has been corrected here since"
                ));
                let advice = format!("{flags} takes the sheet's version.");
                self.merged.warnings.push(warning.with_hint(advice.into()));
                self.merged.unchanged += 1;
                Ok(())
            }
        }
    }

    fn meet_near_match(&mut self, id: GameId, incoming: Incoming) -> Result<()> {
        let mine = self.change.game(id)?;
        let describe = || near_match(&mine, &incoming.sheet);
        match self.conflicts.settle_near_match(Label::game(id), describe) {
            Otherwise::Prefer(side) => self.settle(side, &mine, incoming.sheet),
            Otherwise::KeepBoth => self.add(incoming),
            Otherwise::Refuse => Ok(()),
        }
    }

    fn settle(&mut self, side: Prefer, mine: &LoadedGame, sheet: SheetGame) -> Result<()> {
        match side {
            Prefer::Mine => self.merged.unchanged += 1,
            Prefer::Theirs => self.replace(mine, sheet)?,
        }
        Ok(())
    }

    fn replace(&mut self, mine: &LoadedGame, mut sheet: SheetGame) -> Result<()> {
        self.players
            .seat(self.change, &mut sheet, &mut self.merged)?;
        let (corrected, remarks) = corrected(mine, &sheet);
        self.merged.warnings.extend(remarks);
        corrected.validate().map_err(|error| {
            let place = format!("{}, under the terms of game {}", sheet.place, mine.id);
            error.within(place).with_hint(CHANGE_TERMS)
        })?;
        self.change
            .save_game(mine.id, Some(&mine.record), Some(&corrected), Source::Local)?;
        self.merged.updated.push(mine.id);
        Ok(())
    }

    fn add(&mut self, incoming: Incoming) -> Result<()> {
        let uuid = self.free_uuid(&incoming)?;
        let mut sheet = incoming.sheet;
        sheet.game.setup.uuid = uuid;
        self.titles
            .follow(self.change, &mut sheet, &mut self.merged.warnings)?;
        self.players
            .seat(self.change, &mut sheet, &mut self.merged)?;
        let deletion = self.change.revisions(RecordKind::Game, uuid)?;
        // A game that was deleted here must be later than that deletion.
        let revisions = if deletion.is_empty() {
            Revisions::OF_SHEET
        } else {
            deletion.advanced()
        };
        let id = self
            .change
            .add_game(&sheet.game, None, Source::Adopted(revisions))?;
        self.merged.added.push(id);
        Ok(())
    }

    /// The game's own UUID, or else another with a warning.
    fn free_uuid(&mut self, incoming: &Incoming) -> Result<Uuid> {
        let own = incoming.sheet.uuid.unwrap_or(incoming.derived_uuid);
        let Some(id) = self.change.game_id(own)? else {
            return Ok(own);
        };
        let place = &incoming.sheet.place;
        self.merged.warnings.push(Warning::new(format!(
            "{place}: this game began as game {id}, and is added beside it"
        )));
        match self.change.game_id(incoming.derived_uuid)? {
            None => Ok(incoming.derived_uuid),
            Some(_) => Ok(Uuid::new_v4()),
        }
    }
}

/// The game on record as the sheet would leave it, and what follows from that by the rulings.
fn corrected(mine: &LoadedGame, sheet: &SheetGame) -> (Game, Warnings) {
    let mut game = agreement::with_logs_of(mine, sheet.under_terms_of(&mine.record));
    let remarks = game.follow_rulings(&mine.record);
    (game, remarks)
}

/// Shows only what taking the sheet's version would change.
fn near_match(mine: &LoadedGame, sheet: &SheetGame) -> Conflict {
    let (theirs, _) = corrected(mine, sheet);
    Conflict {
        subject: format!(
            "the game at {} looks like game {} of {}",
            sheet.place,
            mine.id,
            mine.setup().date
        ),
        differences: differences(
            Some(Description::of_game(&mine.record)),
            Some(Description::of_game(&theirs)),
        ),
    }
}
