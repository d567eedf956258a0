//! Carries out a phone's form. Whatever would take another's entry away is asked about first.

use super::fields::Fields;
use super::ledger::{CellChange, Ledger};
use super::route::Phone;
use super::steps::{self, Step};
use crate::app::{
    Action, App, Direction, Entries, GameChange, Outcome, SeenRound, Submission, Target,
};
use crate::error::{Error, Fault, Result};
use crate::hint::{Warning, Warnings};
use crate::rules::LoadedGame;
use crate::view;
use crate::words::{Keyword, quote, series};

/// How far back a phone's own last change is looked for.
pub const CHANGES_READ: u32 = 100;

pub struct Saving<'a> {
    pub app: &'a App,
    pub ledger: &'a mut Ledger,
    pub phone: Phone,
    pub fields: &'a Fields,
}

impl Saving<'_> {
    pub fn carry_out(self) -> Result<Outcome> {
        let (mut action, mut doubts) = (steps::read(self.app, self.fields)?, Warnings::new());
        let is_undo = self.fields.text("step") == Some(Step::Undo.word());
        let taken_back = self.fields.get("save");
        if is_undo {
            action = self.undo(action, taken_back, &mut doubts)?;
        }
        let mut cells = Vec::new();
        if let Action::InGame(target, GameChange::Enter(submission)) = &mut action {
            cells = self.weigh(*target, submission, &mut doubts)?;
        }
        if self.fields.has("hasty") {
            doubts.push(Warning::unlikely("the screen changed just as you tapped"));
        }
        let answers = self.fields.answers();
        match is_undo {
            true => answers.settle_by("Undo it anyway?", "undo it", doubts)?,
            false => answers.settle(doubts)?,
        };
        let outcome = self.app.apply(&action, &answers)?;
        // An undo out of turn is an entry like any other.
        if is_undo && cells.is_empty() {
            self.ledger.remove(taken_back);
        } else if let Some(game) = outcome.game()
            // It is saved, so a failure here must not make it look refused.
            && let Ok(mut history) = self.app.history(Some(game.id), CHANGES_READ)
            && let Some(change) = history.extract_if(.., |it| !it.undone).last()
            && change.summary == outcome.summary
        {
            self.ledger.add(self.phone, change, cells);
        }
        Ok(outcome)
    }

    /// Takes back the phone's own save with this `serial`, or else `latest`, the game's latest change.
    fn undo(&self, latest: Action, serial: Option<u64>, doubts: &mut Warnings) -> Result<Action> {
        let game = self.app.game(self.fields.get("game"))?;
        let history = self.app.history(Some(game.id), CHANGES_READ)?;
        let newest = history.iter().rfind(|change| !change.undone);
        let own = self.ledger.last_of(self.phone, &game, &history);
        let Some(own) = own.filter(|own| Some(own.serial) == serial) else {
            if serial.is_some() {
                return Err(Error::new(
                    Fault::Stale,
                    "it has been taken back already",
                    "Look at the game as it is now.",
                ));
            }
            let summary = newest.map(|change| quote(&change.summary));
            doubts.extend(summary.map(|it| {
                Warning::unlikely(format!("that takes back {it}, which was entered elsewhere"))
            }));
            return Ok(latest);
        };
        match own.cells.first() {
            Some(CellChange { round, .. }) if newest != Some(&own.change) => {
                let cells = own
                    .cells
                    .iter()
                    .map(|cell| (cell.seat, cell.before.clone()));
                let submission = Submission {
                    saw: SeenRound::of(&game.record, *round),
                    entries: Entries::Restored(cells.collect()),
                    may_correct: true,
                };
                Ok(Action::InGame(Target::as_seen(&game), submission.into()))
            }
            _ if newest == Some(&own.change) => {
                Ok(Action::UndoOrRedo(Direction::Undo, Target::as_seen(&game)))
            }
            _ => Err(Error::new(
                Fault::Stale,
                "others have entered since",
                "Look at the game as it is now.",
            )),
        }
    }

    /// What the `submission` would change. If that is another's entry, it becomes a correction of
    /// the cells as they are now, however late it comes, and a doubt.
    fn weigh(
        &self,
        target: Target,
        submission: &mut Submission,
        doubts: &mut Warnings,
    ) -> Result<Vec<CellChange>> {
        let (game, number) = (self.app.game(target.id())?, submission.saw.number);
        let saw = SeenRound::of(&game.record, number);
        let as_correction = Submission {
            saw,
            ..submission.clone()
        };
        // Its own refusal will say why.
        let Ok(tried) = self.app.dry_run(target, &as_correction.clone().into()) else {
            return Ok(Vec::new());
        };
        let after = tried.game().unwrap_or(&game);
        let cells = CellChange::all(&game.record, &after.record, number);
        let takes = |cell: &&CellChange| self.ledger.takes_from_others(self.phone, game.id, cell);
        let taken = Vec::from_iter(
            cells
                .iter()
                .filter(takes)
                .map(|cell| replacing(&game, cell)),
        );
        if !taken.is_empty() {
            let round = format!("{} {number}", game.record.kind().round_noun());
            let late = match as_correction.saw.is_scored && !submission.saw.is_scored {
                true => format!("{round} is over, so "),
                false => String::new(),
            };
            let taken = series(taken, "and");
            doubts.push(Warning::unlikely(format!(
                "{late}that changes {taken} in {round}, which was entered elsewhere"
            )));
            *submission = as_correction;
        }
        Ok(cells)
    }
}

/// `Ben's 0 to 12`
fn replacing(game: &LoadedGame, cell: &CellChange) -> String {
    let name = game.record.owner(cell.round, cell.seat);
    let [before, after] = [&cell.before, &cell.after].map(view::game::cell_as_written);
    format!("{name}'s {before} to {after}")
}
