//! The frame around every change to one game: find it, let the rules change a copy, and
//! store the copy only if they agree.

use super::seen::require_unchanged;
use super::{App, Changed, Effect, GameChange, Outcome, Target, correct, record_play};
use crate::error::{Error, Fault, Result};
use crate::hint::{Hint, Warning, Warnings};
use crate::rules::{Game, GameId, LoadedGame, Round, Status};
use crate::store::{Db, Lineage, Selection};
use crate::words::{join, series};

/// How many other open games are tried for a change that the current one refuses.
const OTHER_TABLES_TRIED: usize = 10;

/// What a change did to its copy of the game.
pub(super) struct Done {
    pub summary: String,
    pub warnings: Warnings,
    /// The index of the one round that a correction put right.
    pub round: Option<usize>,
}

impl Done {
    pub fn new(summary: impl Into<String>, warnings: Warnings) -> Self {
        Self {
            summary: summary.into(),
            warnings,
            round: None,
        }
    }
}

impl App {
    pub(super) fn change_game(&self, target: Target, change: &GameChange) -> Result<Outcome> {
        self.store.write(|write| {
            let (changed, done) = self.attempt(write, target, change)?;
            let Changed { before, after } = &changed;
            write.describe(done.summary.clone(), Some(before.id));
            write.save_game(
                before.id,
                Some(&before.record),
                Some(&after.record),
                Lineage::Local,
            )?;
            Ok(outcome(change, changed, done))
        })
    }

    /// What `change` would come to, with nothing recorded.
    pub fn rehearse(&self, target: Target, change: &GameChange) -> Result<Outcome> {
        let (changed, done) = self.store.read(|db| self.attempt(db, target, change))?;
        Ok(outcome(change, changed, done))
    }

    fn attempt(&self, db: &Db, target: Target, change: &GameChange) -> Result<(Changed, Done)> {
        require_unchanged(db, target)?;
        let before = self.find_game(db, target.id())?;
        if target == Target::Current && change.names_nobody() {
            self.require_one_table(db, &before)?;
        }
        let mut game = before.record.clone();
        match carry_out(db, &mut game, change) {
            Ok(mut done) => {
                let index = done.round.unwrap_or(before.record.scored_rounds().len());
                done.warnings
                    .extend(unlikely_count(&before.record, &game, index));
                let after = LoadedGame::new(before.id, game);
                Ok((Changed { before, after }, done))
            }
            Err(mut error) => {
                if let Some(other) = table_that_fits(db, &before, change, &error)? {
                    error.hints.insert(0, Hint::UseGame(other));
                }
                error.game = Some(before.id);
                Err(error)
            }
        }
    }

    fn require_one_table(&self, db: &Db, current: &LoadedGame) -> Result<()> {
        let open = db.open_games(current.record.kind(), self.today())?;
        if open.len() < 2 {
            return Ok(());
        }
        let mut tables = Vec::new();
        for id in open {
            let game = db.game(id)?;
            let names = join(game.setup().playing().map(|seat| &seat.name), ", ");
            tables.push(format!("{id} ({names})"));
        }
        let games = series(tables, "and");
        let cause = format!(
            "games {games} are open today, and an entry without names could be for any of them"
        );
        Err(Error::refused(
            cause,
            Hint::flag("Add --game ID, set SCOREPAD_GAME, or finish or abandon the others."),
        ))
    }
}

fn carry_out(db: &Db, game: &mut Game, change: &GameChange) -> Result<Done> {
    match change {
        GameChange::Play(play) => record_play::record(game, play),
        GameChange::Correct(correction) => correct::correct(db, game, correction),
    }
}

/// A warning if the round at `index` has just come to an unlikely number of challenges.
fn unlikely_count(before: &Game, after: &Game, index: usize) -> Option<Warning> {
    let Round::Blocks(round) = after.rounds.get(index)? else {
        return None;
    };
    let is_inserted = after.rounds.len() > before.rounds.len();
    if let Some(Round::Blocks(was)) = before.rounds.get(index)
        && was.challenges() == round.challenges()
        && !is_inserted
    {
        return None;
    }
    round.unlikely_count(after.setup.deal)
}

fn outcome(change: &GameChange, changed: Changed, done: Done) -> Outcome {
    let changed = Box::new(changed);
    let effect = match change {
        GameChange::Play(_) => Effect::Played(changed),
        GameChange::Correct(_) => Effect::Corrected {
            changed,
            round: done.round,
        },
    };
    Outcome::new(done.summary, effect).with_warnings(done.warnings)
}

/// Where `refusal` may only mean that the wrong game is current, the game that would fit.
fn table_that_fits(
    db: &Db,
    current: &LoadedGame,
    change: &GameChange,
    refusal: &Error,
) -> Result<Option<GameId>> {
    if change.names_nobody() {
        return Ok(None);
    }
    let is_unknown_name = refusal.fault == Fault::UnknownName;
    let open = Selection {
        status: Some(Status::Playing),
        ..Selection::default()
    };
    for mut other in db
        .latest_games(&open, OTHER_TABLES_TRIED)?
        .into_iter()
        .rev()
    {
        if other.id == current.id {
            continue;
        }
        let is_same_kind = other.record.kind() == current.record.kind();
        let fits = match carry_out(db, &mut other.record, change) {
            Ok(_) => is_unknown_name || !is_same_kind || !current.is_playing(),
            // It has the players at least, whatever else is wrong.
            Err(error) => is_unknown_name && is_same_kind && error.fault != Fault::UnknownName,
        };
        if fits {
            return Ok(Some(other.id));
        }
    }
    Ok(None)
}
