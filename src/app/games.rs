//! Games as wholes: starting, repeating, resuming and deleting them.

use std::io;

use uuid::Uuid;

use super::players::enrol;
use super::{App, Effect, FirstOpener, NewGame, Outcome, Target, Who, who};
use crate::answers::Answers;
use crate::error::{Error, Fault, Result};
use crate::hint::{Hint, Warning, Warnings};
use crate::rules::scores::notation::read_totals;
use crate::rules::{Entrant, Game, GameId, LoadedGame, Name, Preset, SeatId, Setup, Sides};
use crate::store::{Change, Db, RecordKind, Source};
use crate::words::{count, join};

/// The word that leaves who opens to chance.
const BY_LOT: &str = "random";

impl App {
    pub(super) fn start_tables(&self, tables: &[NewGame], answers: &Answers) -> Result<Outcome> {
        let present = tables.iter().flat_map(|table| &table.players);
        let present = Vec::from_iter(present.map(|each| each.name.clone()));
        self.store.write(|write| {
            let (mut games, mut warnings) = (Vec::new(), Warnings::new());
            for table in tables {
                let table = NewGame {
                    sides: usual_sides(write, table)?,
                    ..table.clone()
                };
                let started = self.start(write, &table, &present, answers)?;
                games.extend(started.game().cloned());
                warnings.extend(started.warnings);
            }
            let summary = format!("new games at {}", count(games.len(), "table"));
            write.describe(summary.clone(), None);
            warnings.dedup_by(|one, other| one.text == other.text);
            Ok(Outcome::new(summary, Effect::StartedTables(games)).with_warnings(warnings))
        })
    }

    /// No name is taken for a slip for one of those who play `elsewhere`.
    pub(super) fn start(
        &self,
        write: &mut Change,
        new: &NewGame,
        elsewhere: &[Name],
        answers: &Answers,
    ) -> Result<Outcome> {
        new.preset.require_seats(new.players.len())?;
        require_unused(write, new.uuid)?;
        let mut warnings = Warnings::new();
        let typed = Vec::from_iter(new.players.iter().map(|each| each.name.clone()));
        let mut names = Vec::new();
        let mut entrants = Vec::new();
        for each in &new.players {
            let at_table = [&typed[..], &names, elsewhere].concat();
            let mut player = enrol(write, &each.name, &at_table, answers, &mut warnings)?;
            // Sides, totals and the dealer are named as was typed, even where that was a slip.
            names.push(std::mem::replace(&mut player.name, each.name.clone()));
            entrants.push(Entrant {
                player,
                specialty: each.specialty,
            });
        }
        let setup = self.agree(write, new, answers, &mut warnings)?;
        let mut game = Game::start(setup, &entrants)?;
        let opposite = new.preset.has_partners.then_some(Sides::Alternating(2));
        if let Some(sides) = new.sides.as_ref().or(opposite.as_ref()) {
            game.set_sides(&who::sides(sides, &game.setup)?)?;
        }
        match &new.opening {
            FirstOpener::Drawn(cards) => game.draw_for_specialties(*cards, &entrants)?,
            opening => game.choose_opener(opener(opening, &game.setup)?),
        }
        if let Some(totals) = &new.totals {
            game.give_totals(&read_totals(totals, &game.setup)?)?;
        }
        for (seat, name) in game.setup.seats.iter_mut().zip(names) {
            seat.name = name;
        }
        add_as_current(write, game, answers.settle(warnings)?)
    }

    /// The terms that a new game would have.
    pub fn terms_of(&self, new: &NewGame) -> Result<Setup> {
        self.store
            .read(|db| self.agree(db, new, &Answers::Anyway, &mut Warnings::new()))
    }

    fn agree(
        &self,
        db: &Db,
        new: &NewGame,
        answers: &Answers,
        warnings: &mut Warnings,
    ) -> Result<Setup> {
        let title = match (&new.title, new.preset.own_title()) {
            (Some(typed), _) => Some(typed.meant(&db.other_titles()?, answers, warnings)?),
            (None, Some(own)) => db.known_title(&own)?,
            (None, None) => None,
        };
        let rules = new.preset.rules(title)?;
        // Our own two start from their usual terms.
        let last = if rules.other().is_some() {
            db.last_started_like(&rules)?
        } else {
            None
        };
        let (now, earlier) = (self.clock.now(), last.as_ref().map(LoadedGame::setup));
        let mut setup = Setup::agreed(now, rules, earlier, &new.terms, new.players.len())?;
        setup.uuid = new.uuid;
        // Games of one title share their standings, however they were started.
        let latest = db
            .last_of_title(&setup.title())?
            .map(|id| db.game(id))
            .transpose()?;
        warnings.extend(latest.and_then(|last| won_the_other_way(&last, &setup)));
        if let Some(Preset { word, .. }) = setup.unused_preset() {
            let hint = Hint::command(
                "To score it by its own rules",
                format!("new {word} NAME..."),
            );
            warnings.push(Warning::new("this game takes plain scores").with_hint(hint));
        }
        Ok(setup)
    }

    pub(super) fn rematch(
        &self,
        uuid: Uuid,
        target: Target,
        opening: &FirstOpener,
    ) -> Result<Outcome> {
        self.store.write(|write| {
            require_unused(write, uuid)?;
            let old = self.find_game(write, target.id())?;
            target.require_same_game(&old)?;
            let mut warnings = Warnings::new();
            if old.is_playing() {
                let warning = Warning::new(format!("game {} is still open", old.id));
                warnings.push(warning.with_hint(Hint::command(
                    "To end it, finish or abandon it",
                    format!("finish --game {}", old.id),
                )));
            }
            let mut counted = None;
            if old.setup().friendly {
                counted = write.last_started_like(&old.setup().rules)?;
            }
            let terms = counted.as_ref().unwrap_or(&old).setup();
            let mut game = old.record.rematch(uuid, self.clock.now(), terms);
            game.setup.opener = opener(opening, &game.setup)?.or(game.setup.opener);
            if game.kind().has_specialties() {
                take_up_usual_wrestlers(write, &mut game)?;
            }
            add_as_current(write, game, warnings)
        })
    }

    pub(super) fn resume(&self, id: GameId) -> Result<Outcome> {
        self.store.write(|write| {
            let game = write.game(id)?;
            write.select_game(id)?;
            Ok(Outcome::new(
                format!("game {id} resumed"),
                Effect::Resumed(game),
            ))
        })
    }

    pub(super) fn delete(&self, id: GameId) -> Result<Outcome> {
        self.store.write(|write| {
            let game = write.game(id)?;
            let summary = format!("game {id} deleted");
            write.describe(summary.clone(), Some(id));
            write.save_game(id, Some(&game.record), None, Source::Local)?;
            Ok(Outcome::new(summary, Effect::Deleted(game)))
        })
    }
}

/// A draw cannot name partners, so a title that was last played in sides has as many again.
fn usual_sides(db: &Db, table: &NewGame) -> Result<Option<Sides<Who>>> {
    let Some(title) = table.title.clone() else {
        return Ok(None);
    };
    let last = db
        .last_of_title(&title.into())?
        .map(|id| db.game(id))
        .transpose()?;
    let in_sides = last.filter(|game| game.setup().has_sides());
    Ok(in_sides.map(|game| Sides::Alternating(game.sides().count())))
}

/// A game's revisions outlast it, so one that has been undone or deleted counts too.
fn require_unused(db: &Db, uuid: Uuid) -> Result<()> {
    if db.revisions(RecordKind::Game, uuid)?.0.is_empty() {
        return Ok(());
    }
    Err(Error::new(
        Fault::Stale,
        "that game has been started already",
        "There is no need to start it again.",
    ))
}

/// The seat that `opening` names, or draws lots for.
fn opener(opening: &FirstOpener, setup: &Setup) -> Result<Option<SeatId>> {
    match opening {
        FirstOpener::By(Who::Named(typed))
            if typed.eq_ignore_ascii_case(BY_LOT) && setup.seat_named(typed).is_none() =>
        {
            opener(&FirstOpener::ByLot, setup)
        }
        FirstOpener::By(who) => who.seat(setup).map(Some),
        FirstOpener::ByLot => {
            let lot = getrandom::u32().map_err(|error| io::Error::other(error.to_string()))?;
            Ok(Some(setup.seats[lot as usize % setup.seats.len()].id))
        }
        FirstOpener::Usual | FirstOpener::Drawn(_) => Ok(None),
    }
}

fn won_the_other_way(last: &LoadedGame, new: &Setup) -> Option<Warning> {
    let (id, title, low_won) = (last.id, new.title(), last.setup().low_wins());
    let was = if low_won { "lowest" } else { "highest" };
    let text = format!("game {id} of {title} goes to the {was} total, and this one the other way");
    let doubt = Warning::unlikely(text).with_hint("Correct whichever is wrong.".into());
    (low_won != new.low_wins()).then_some(doubt)
}

/// A player may have taken a wrestler since the last game began.
fn take_up_usual_wrestlers(write: &Change, game: &mut Game) -> Result<()> {
    for seat in &mut game.setup.seats {
        let player = write.player_named(seat.name.as_str())?;
        if let Some(usual) = player.and_then(|player| player.wrestler) {
            seat.wrestler = Some(usual);
        }
    }
    Ok(())
}

fn add_as_current(write: &mut Change, mut game: Game, mut warnings: Warnings) -> Result<Outcome> {
    game.setup.started_at = write.free_start(game.setup.date, game.setup.started_at)?;
    let id = write.add_game(&game, None, Source::Local)?;
    write.select_game(id)?;
    let names = join(game.setup.seats.iter().map(|seat| &seat.name), ", ");
    let summary = format!("new {} game: {names}", game.setup.title().short());
    write.describe(summary.clone(), Some(id));
    warnings.extend(game.setup.warnings());
    Ok(Outcome::new(summary, Effect::Started(LoadedGame::new(id, game))).with_warnings(warnings))
}
