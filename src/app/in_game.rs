//! The frame around every change to one game: find it, let the rules change a copy, and
//! store the copy only if they agree.

use super::outcome::Done;
use super::{
    App, Changed, Correction, Effect, GameChange, GameSettings, Outcome, Target, correct,
    record_play,
};
use crate::answers::{Answers, Offer};
use crate::error::{Error, Fault, Result};
use crate::hint::{Hint, Warning};
use crate::question::Question;
use crate::rules::setting::LOW_WINS;
use crate::rules::{EVENING_MINUTES, Ending, Game, LoadedGame, Status, Update, hints};
use crate::store::{Db, Source};
use crate::words::{count, join, series};

impl App {
    pub(super) fn change_game(
        &self,
        target: Target,
        change: &GameChange,
        answers: &Answers,
    ) -> Result<Outcome> {
        self.store.write(|write| {
            let (changed, mut done) = self.attempt(write, target, change, answers)?;
            let others = self.turn_title(write, &changed, answers, &mut done)?;
            write.describe(
                done.summary.clone(),
                others.is_empty().then_some(changed.before.id),
            );
            for Changed { before, after } in others.iter().chain([&changed]) {
                write.save_game(
                    before.id,
                    Some(&before.record),
                    Some(&after.record),
                    Source::Local,
                )?;
            }
            Ok(outcome(change, changed, done))
        })
    }

    /// Where a game has been turned to go to the other total, offers to turn the title's other games
    /// too. Returns those, if the offer is taken.
    fn turn_title(
        &self,
        db: &Db,
        Changed { before, after }: &Changed,
        answers: &Answers,
        done: &mut Done,
    ) -> Result<Vec<Changed>> {
        let (title, low_wins) = (after.setup().title(), after.setup().low_wins());
        if before.setup().low_wins() == low_wins || after.setup().friendly {
            return Ok(Vec::new());
        }
        let mut others = db.games_won_by(&title, !low_wins)?;
        others.retain(|&id| id != after.id);
        let (was, now) = if low_wins {
            ("highest", "lowest")
        } else {
            ("lowest", "highest")
        };
        let games = count(others.len(), "other game");
        let doubt = Warning::unlikely(format!("{games} of {title} went to the {was} total"));
        let offer = Offer {
            question: Question::new(format!("Give those to the {now} total too?"))
                .answer(&[], "change who won them"),
            as_typed: "only this game changes".to_owned(),
        };
        if others.is_empty() || !answers.takes(offer, doubt, &mut done.warnings)? {
            return Ok(Vec::new());
        }
        done.summary += &format!(", and in {games}");
        let mut settings = GameSettings::default();
        settings.terms.agree(LOW_WINS, low_wins);
        let change = Correction::Set(Box::new(settings)).into();
        let turn = |id| {
            Ok(self
                .attempt(db, Target::Game(id), &change, &Answers::Anyway)?
                .0)
        };
        others.into_iter().map(turn).collect()
    }

    /// What `change` would come to, with nothing recorded.
    pub fn dry_run(&self, target: Target, change: &GameChange) -> Result<Outcome> {
        let (changed, done) = self
            .store
            .read(|db| self.attempt(db, target, change, &Answers::Anyway))?;
        Ok(outcome(change, changed, done))
    }

    fn attempt(
        &self,
        db: &Db,
        target: Target,
        change: &GameChange,
        answers: &Answers,
    ) -> Result<(Changed, Done)> {
        let before = self.find_game(db, target.id())?;
        require_fresh(target, change, &before)?;
        if target == Target::Current && change.names_nobody() {
            self.require_one_table(db, &before)?;
        }
        let mut game = before.record.clone();
        let settled = carry_out(db, &mut game, change, answers).and_then(|mut done| {
            done.warnings.extend(game.follow_rulings(&before.record));
            done.warnings.extend(game.new_doubts(&before.record));
            done.warnings = answers.settle(done.warnings)?;
            Ok(done)
        });
        match settled {
            Ok(done) => {
                // Said outright, it stays finished through any further correction too.
                if game != before.record && self.has_gone_home(db, &before, change)? {
                    game.setup.ending.get_or_insert(Ending::Finished);
                }
                let after = LoadedGame::new(before.id, game);
                Ok((Changed { before, after }, done))
            }
            Err(mut error) => {
                // A front end that shows its game has not picked the wrong one.
                let is_shown =
                    matches!(target, Target::AsSeen(_)) || matches!(change, GameChange::Enter(_));
                if !is_shown && error.fault == Fault::UnknownName {
                    let open = db.open_games(before.record.kind(), self.today())?;
                    if open.iter().any(|&other| other != before.id) {
                        error.hints.push(hints::switch_game());
                    }
                }
                error.game = Some(before.id);
                Err(error)
            }
        }
    }

    /// Whether `game` ended so long ago that a correction cannot mean playing on.
    fn has_gone_home(&self, db: &Db, game: &LoadedGame, change: &GameChange) -> Result<bool> {
        let is_reopened = match change {
            GameChange::Correct(Correction::Set(settings)) => settings.totals == Update::Clear,
            change => matches!(change, GameChange::Correct(Correction::Reopen(_))),
        };
        if game.tally.status != Status::Finished || is_reopened {
            return Ok(false);
        }
        let last_change = db.last_changed(game.id)?.unwrap_or(game.setup().started_at);
        Ok(self.clock.now().minutes_since(last_change) > EVENING_MINUTES)
    }

    fn require_one_table(&self, db: &Db, current: &LoadedGame) -> Result<()> {
        let mut open = db.open_games(current.record.kind(), self.today())?;
        // Totals end a game at once, so the next table's would go over them.
        if current.setup().has_totals() && current.setup().date == self.today() {
            open.push(current.id);
        }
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
            "games {games} are today's, and an entry without names could be for any of them"
        );
        Err(Error::refused(
            cause,
            Hint::flag("Add --game ID, set SCOREPAD_GAME, or finish or abandon the others."),
        ))
    }
}

/// A change is stale only if what it rests on has changed.
fn require_fresh(target: Target, change: &GameChange, now: &LoadedGame) -> Result<()> {
    match change {
        GameChange::Enter(entry) => entry
            .saw
            .require_unchanged(&now.record, &entry.entries.seats()),
        GameChange::Play(_) => target.require_same_open_round(now),
        // These mean the same whatever has been played.
        GameChange::Correct(
            Correction::Set(_) | Correction::Join { .. } | Correction::Leave(_),
        ) => Ok(()),
        GameChange::Correct(_) => target.require_same_game(now),
    }
}

fn carry_out(db: &Db, game: &mut Game, change: &GameChange, answers: &Answers) -> Result<Done> {
    match change {
        GameChange::Enter(entry) if entry.is_correction() => correct::replace(game, entry),
        GameChange::Enter(entry) => record_play::record_entry(game, &entry.entries),
        GameChange::Play(play) => record_play::record(game, play),
        GameChange::Correct(correction) => correct::correct(db, game, correction, answers),
    }
}

fn outcome(change: &GameChange, changed: Changed, done: Done) -> Outcome {
    let changed = Box::new(changed);
    let effect = match change {
        GameChange::Enter(entry) if !entry.is_correction() => Effect::Played(changed),
        GameChange::Play(_) => Effect::Played(changed),
        GameChange::Enter(_) | GameChange::Correct(_) => Effect::Corrected {
            changed,
            round: done.round,
        },
    };
    Outcome::new(done.summary, effect).with_warnings(done.warnings)
}
