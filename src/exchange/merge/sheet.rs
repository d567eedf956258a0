//! Adds a sheet's games, a day at a time, after looking for each among that day's.

use std::collections::{HashMap, HashSet};

use uuid::Uuid;

use super::difference::differences;
use super::{Conflict, Merged, Prefer, require_settled};
use crate::error::Result;
use crate::exchange::SheetGame;
use crate::hint::Warning;
use crate::rules::likeness::{Fingerprint, Likeness};
use crate::rules::{Game, Kind, Name, Pad, Player, Seat, SeatId, Setup, Tally, name};
use crate::store::{Change, Lineage, RecordKind, Selection};

const SETTLE: &str = "If the sheet is a correction, add --prefer theirs. --prefer mine keeps what is here, and --as-new adds the sheet's games beside it.";

struct Importer<'a> {
    change: &'a mut Change,
    prefer: Option<Prefer>,
    as_new: bool,
    known: Vec<Player>,
    enrolled: HashMap<Name, Player>,
    conflicts: Vec<Conflict>,
    merged: Merged,
}

/// A sheet's game, with the UUID that any laptop would give it.
struct Incoming {
    sheet: SheetGame,
    uuid: Uuid,
}

/// `games` must be in date order. `progress` is told how many are done.
pub fn merge_sheet(
    change: &mut Change,
    games: Vec<SheetGame>,
    prefer: Option<Prefer>,
    as_new: bool,
    progress: impl Fn(usize),
) -> Result<Merged> {
    let known = change.known_players()?;
    let mut importer = Importer {
        change,
        prefer,
        as_new,
        known,
        enrolled: HashMap::new(),
        conflicts: Vec::new(),
        merged: Merged::default(),
    };
    let (mut games, mut done) = (games.into_iter().peekable(), 0);
    while let Some(date) = games.peek().map(|sheet| sheet.game.setup.date) {
        let mut repeats: HashMap<Fingerprint, u32> = HashMap::new();
        let identify = |sheet: SheetGame| {
            let fingerprint = Fingerprint::of(&sheet.game);
            let nth = *repeats
                .entry(fingerprint)
                .and_modify(|nth| *nth += 1)
                .or_default();
            Incoming {
                sheet,
                uuid: fingerprint.uuid(nth),
            }
        };
        let day: Vec<Incoming> =
            std::iter::from_fn(|| games.next_if(|sheet| sheet.game.setup.date == date))
                .map(identify)
                .collect();
        done += day.len();
        let here = importer.change.latest_pads(
            &Selection {
                days: Some((date, date)),
                ..Selection::default()
            },
            usize::MAX,
        )?;
        importer.merge_day(day, &here)?;
        progress(done);
    }
    require_settled(&importer.conflicts, "near match", SETTLE)?;
    Ok(importer.merged)
}

impl Importer<'_> {
    fn merge_day(&mut self, day: Vec<Incoming>, here: &[Pad]) -> Result<()> {
        let mut by_fingerprint: HashMap<Fingerprint, Vec<&Pad>> = HashMap::new();
        here.iter().for_each(|pad| {
            by_fingerprint
                .entry(Fingerprint::of(&pad.game))
                .or_default()
                .push(pad)
        });
        self.learn_new_names(&day, here);
        // Exact matches claim their games first, so that none is taken for a near match.
        let (mut claimed, mut unmatched) = (HashSet::new(), Vec::new());
        for mut incoming in day {
            self.use_known_names(&mut incoming.sheet.game);
            let twins = (!here.is_empty())
                .then(|| by_fingerprint.get(&Fingerprint::of(&incoming.sheet.game)))
                .flatten();
            let twins = twins.map_or(&[][..], Vec::as_slice);
            if let Some(same) = twins
                .iter()
                .find(|pad| !claimed.contains(&pad.id) && agrees(pad, &incoming.sheet))
            {
                claimed.insert(same.id);
                self.merged.unchanged += 1;
                continue;
            }
            // It may have come from this very sheet, and been corrected here since.
            match self
                .change
                .game_id(incoming.uuid)?
                .filter(|&id| twins.iter().all(|pad| pad.id != id) && claimed.insert(id))
            {
                Some(id) if self.prefer == Some(Prefer::Theirs) => {
                    self.settle(&self.change.pad(id)?, incoming.sheet)?
                }
                Some(id) => {
                    let line = incoming.sheet.line;
                    self.merged.unchanged += 1;
                    self.merged.warnings.push(Warning::new(format!("line {line}: this is game {id}, which has been corrected here since. --prefer theirs takes the sheet's version")));
                }
                None => unmatched.push(incoming),
            }
        }
        let unclaimed = here
            .iter()
            .filter(|pad| !claimed.contains(&pad.id) && !self.as_new && !unmatched.is_empty());
        let mut candidates: Vec<(&Pad, Likeness)> = unclaimed
            .map(|pad| (pad, Likeness::of(&pad.game)))
            .collect();
        for incoming in unmatched {
            match nearest(&incoming.sheet, &candidates) {
                Some(index) => self.settle(candidates.swap_remove(index).0, incoming.sheet)?,
                None => self.add(incoming)?,
            }
        }
        Ok(())
    }

    /// A sheet may still use a name that has been changed or merged here. That is only
    /// certain where the player first called so sat in a game of the same day.
    fn learn_new_names(&mut self, day: &[Incoming], here: &[Pad]) {
        let seated: HashMap<Uuid, &Name> = here
            .iter()
            .flat_map(|pad| &pad.setup().seats)
            .map(|seat| (seat.player, &seat.name))
            .collect();
        for old in day
            .iter()
            .filter(|_| !here.is_empty())
            .flat_map(|incoming| &incoming.sheet.game.setup.seats)
            .map(|seat| &seat.name)
        {
            let known_as = |name: &Name| {
                self.known
                    .iter()
                    .find(|player| player.name.key() == name.key())
            };
            if let Some(now) = seated
                .get(&Player::uuid_for(old, 0))
                .filter(|_| known_as(old).is_none())
                .and_then(|name| known_as(name))
            {
                self.enrolled
                    .entry(old.clone())
                    .or_insert_with(|| now.clone());
            }
        }
    }

    fn use_known_names(&self, game: &mut Game) {
        for seat in &mut game.setup.seats {
            if let Some(player) = self.enrolled.get(&seat.name) {
                (seat.player, seat.name) = (player.uuid, player.name.clone());
            }
        }
    }

    fn settle(&mut self, mine: &Pad, mut sheet: SheetGame) -> Result<()> {
        match self.prefer {
            None => self.conflicts.push(Conflict {
                subject: format!(
                    "the game at line {} looks like game {} of {}",
                    sheet.line,
                    mine.id,
                    mine.setup().date
                ),
                differences: differences(Some(&mine.game), Some(&sheet.game)),
            }),
            Some(Prefer::Mine) => self.merged.unchanged += 1,
            Some(Prefer::Theirs) => {
                self.seat_people(&mut sheet.game)?;
                let (new, old) = (&mut sheet.game.setup, mine.setup());
                (new.uuid, new.started_at) = (old.uuid, old.started_at);
                sheet.keep_unstated_terms(&mine.game);
                keep_logs(mine, &mut sheet.game);
                self.change.save_game(
                    mine.id,
                    Some(&mine.game),
                    Some(&sheet.game),
                    Lineage::Local,
                )?;
                self.merged.updated.push(mine.id);
            }
        }
        Ok(())
    }

    fn add(
        &mut self,
        Incoming {
            mut sheet,
            uuid: derived,
        }: Incoming,
    ) -> Result<()> {
        self.seat_people(&mut sheet.game)?;
        let mut uuid = sheet.uuid.unwrap_or(derived);
        if let Some(id) = self.change.game_id(uuid)? {
            let line = sheet.line;
            self.merged.warnings.push(Warning::new(format!(
                "line {line}: this game began as game {id}, and is added beside it"
            )));
            uuid = if self.change.game_id(derived)?.is_none() {
                derived
            } else {
                Uuid::new_v4()
            };
        }
        sheet.game.setup.uuid = uuid;
        // With no revision, the same sheet on two laptops is the same record, and any edit
        // is later than it. Only a game that was deleted here needs one, to outdo that.
        let buried = self.change.revisions(RecordKind::Game, uuid)?;
        let revisions = if buried.0.is_empty() {
            buried
        } else {
            buried.advanced()
        };
        let id = self
            .change
            .add_game(&sheet.game, None, Lineage::Adopted(revisions))?;
        self.merged.added.push(id);
        Ok(())
    }

    fn seat_people(&mut self, game: &mut Game) -> Result<()> {
        for Seat { name, .. } in game.setup.seats.iter().filter(|seat| seat.player.is_nil()) {
            if !self.enrolled.contains_key(name) {
                let player = self.change.enrol(name)?;
                if !self.known.contains(&player) {
                    self.merged.warnings.extend(player.resemblance(&self.known));
                    self.merged.new_players.push(player.name.clone());
                }
                self.enrolled.insert(name.clone(), player);
            }
        }
        self.use_known_names(game);
        Ok(())
    }
}

/// A sheet has no room for challenges and turns, so rounds that it leaves as they are keep theirs.
fn keep_logs(mine: &Pad, new: &mut Game) {
    let table = |setup: &Setup| {
        setup
            .seats
            .iter()
            .map(|seat| (seat.id, seat.name.clone(), seat.specialty))
            .collect::<Vec<_>>()
    };
    let mut kept = new.clone();
    for ((round, figures), (_, own, own_figures)) in kept
        .rounds
        .iter_mut()
        .zip(Tally::of(new).rounds)
        .zip(mine.scored_rounds())
    {
        let same_entries = own.seats() == round.seats()
            && own
                .seats()
                .iter()
                .all(|&seat| own.notation(seat) == round.notation(seat));
        if same_entries
            && figures
                .opener
                .is_none_or(|opener| Some(opener) == own_figures.opener)
        {
            round.clone_from(own);
        }
    }
    if table(mine.setup()) == table(&new.setup) && kept.validate().is_ok() {
        *new = kept;
    }
}

/// Whether a game with the same entries also fits all else that the sheet says of it.
fn agrees(
    mine: &Pad,
    SheetGame {
        game: theirs,
        has_status,
        ..
    }: &SheetGame,
) -> bool {
    let tally = Tally::of(theirs);
    let starts_alike = |seat: &Seat| {
        seat.start_points == 0
            || mine
                .setup()
                .seat_named(seat.name.as_str())
                .is_some_and(|own| own.start_points == seat.start_points)
    };
    if (*has_status && tally.status != mine.tally.status)
        || !theirs.setup.seats.iter().all(starts_alike)
    {
        return false;
    }
    let key = |game: &Game, seat: SeatId| name::key(game.setup.name(seat));
    let is_bout = theirs.kind() == Kind::Superior;
    mine.tally
        .rounds
        .iter()
        .zip(tally.rounds)
        .all(|(own, other)| {
            let same_player = |a: SeatId, b: SeatId| key(&mine.game, a) == key(theirs, b);
            // Only a pile's score depends on more than the entry.
            let same_scores = !is_bout
                || own.scores.iter().all(|a| {
                    other
                        .scores
                        .iter()
                        .any(|b| a.score == b.score && same_player(a.seat, b.seat))
                });
            same_scores
                && own
                    .known_opener()
                    .zip(other.known_opener())
                    .is_none_or(|(a, b)| same_player(a, b))
        })
}

fn nearest(sheet: &SheetGame, candidates: &[(&Pad, Likeness)]) -> Option<usize> {
    let likeness = candidates.first().map(|_| Likeness::of(&sheet.game))?;
    let closeness = |(pad, own): &(&Pad, Likeness)| match sheet.uuid == Some(pad.setup().uuid) {
        true => Some(usize::MAX),
        false => own.near_match(&likeness),
    };
    candidates
        .iter()
        .enumerate()
        .filter_map(|(index, candidate)| Some((closeness(candidate)?, index)))
        .max()
        .map(|(_, index)| index)
}
