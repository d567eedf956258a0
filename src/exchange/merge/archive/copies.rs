//! Judges two laptops' copies of one game.

use uuid::Uuid;

use super::verdict::{Ancestries, Verdict};
use crate::exchange::merge::conflicts::{Conflict, Conflicts, Label};
use crate::exchange::merge::difference::{Description, differences};
use crate::rules::ancestry::{Later, Origin, Revisions};
use crate::rules::likeness::Summary;
use crate::rules::{Game, GameId, Name, Round, Setup};

/// Both have their seats named as they will be after the merge.
pub struct Copies {
    pub uuid: Uuid,
    /// The id of `mine`.
    pub id: Option<GameId>,
    pub mine: Option<Game>,
    pub theirs: Option<Game>,
}

impl Copies {
    pub fn judge(&self, ancestries: Ancestries<'_>, conflicts: &mut Conflicts<'_>) -> Verdict {
        if let Some(verdict) = self.judge_by_content(ancestries) {
            return verdict;
        }
        let label = match self.id {
            Some(id) => Label::game(id),
            None => Label::deleted_game(self.uuid),
        };
        let settle = || conflicts.settle(label, || self.conflict());
        ancestries.judge(self.mine.as_ref(), self.theirs.as_ref(), settle)
    }

    /// Where neither copy is the later, what they say may still leave nothing to ask.
    fn judge_by_content(&self, ancestries: Ancestries<'_>) -> Option<Verdict> {
        let mine = self.mine.as_ref()?;
        let theirs = self.theirs.as_ref()?;
        if ancestries.later() != Later::Neither {
            return None;
        }
        if mine.rounds == theirs.rounds && by_name_alone(mine) == by_name_alone(theirs) {
            return Some(Verdict::Agreed(ancestries.both()));
        }
        // Each laptop read it from a sheet, and the sheets may have had different columns.
        let is_from_sheets = ancestries.both().origin() == Origin::Sheet;
        if !is_from_sheets || Summary::of(mine).result() != Summary::of(theirs).result() {
            None
        } else if worth_keeping(mine) >= worth_keeping(theirs) {
            Some(Verdict::Untouched)
        } else {
            Some(Verdict::TakeTheirs(Revisions::OF_SHEET))
        }
    }

    fn conflict(&self) -> Conflict {
        let mut subject = match self.id {
            Some(id) => format!("game {id}"),
            None => "a game".to_owned(),
        };
        if let Some(game) = self.mine.as_ref().or(self.theirs.as_ref()) {
            subject += &format!(" of {}", game.setup.date);
        }
        let mine = self.mine.as_ref().map(Description::of_game);
        let theirs = self.theirs.as_ref().map(Description::of_game);
        Conflict {
            subject,
            differences: differences(mine, theirs),
        }
    }
}

/// The setup without what tells namesakes apart, since they are about to be one person.
fn by_name_alone(game: &Game) -> Setup {
    let mut setup = game.setup.clone();
    for seat in &mut setup.seats {
        seat.player = Uuid::nil();
        if let Ok(folded) = Name::stored(&seat.name.key()) {
            seat.name = folded;
        }
    }
    setup
}

/// Ranks a copy by how many things it tells that a sheet may leave out. Its JSON breaks a tie,
/// in the same way on every laptop and in every release.
fn worth_keeping(game: &Game) -> (usize, usize, String) {
    let setup = &game.setup;
    let mut told = vec![
        setup.note.is_some(),
        setup.location.is_some(),
        setup.opener.is_some(),
    ];
    for seat in &setup.seats {
        told.extend([seat.specialty.is_some(), seat.wrestler.is_some()]);
    }
    for round in &game.rounds {
        match round {
            Round::Dealt(round) => told.extend([round.opener.is_some(), round.last.is_some()]),
            Round::Bout(bout) => {
                told.extend([bout.first.is_some(), bout.opening.is_some()]);
                told.extend(bout.named_cards().map(|card| card.suit.is_some()));
            }
        }
    }
    let details = told.into_iter().filter(|&is_told| is_told).count();
    let json = serde_json::to_string(game).unwrap_or_default();
    (details, json.len(), json)
}
