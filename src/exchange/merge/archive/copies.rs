//! Judges two laptops' copies of one game.

use uuid::Uuid;

use super::fullness::fuller_copy;
use super::verdict::{Ancestries, Verdict};
use crate::exchange::merge::Prefer;
use crate::exchange::merge::conflicts::{Conflict, Conflicts, Label};
use crate::exchange::merge::difference::{Facts, differences};
use crate::rules::ancestry::{Later, Origin, Revisions};
use crate::rules::{Game, GameId, Name, Setup};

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
        if ancestries.both().origin() != Origin::Sheet {
            return None;
        }
        match fuller_copy(mine, theirs)? {
            Prefer::Mine => Some(Verdict::Untouched),
            Prefer::Theirs => Some(Verdict::TakeTheirs(Revisions::OF_SHEET)),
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
        let mine = self.mine.as_ref().map(Facts::of_game);
        let theirs = self.theirs.as_ref().map(Facts::of_game);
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
