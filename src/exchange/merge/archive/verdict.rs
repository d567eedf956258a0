//! Decides between two copies of a record by their ancestry.

use crate::exchange::merge::Prefer;
use crate::rules::ancestry::{Later, Revisions};

/// What becomes of a record, and the revisions that it then has.
pub enum Verdict {
    /// The copies say the same, so ours has seen all that either has.
    Agreed(Revisions),
    /// Ours is the later, or their conflict is still open.
    Untouched,
    /// Ours has won a conflict, and moves ahead of both.
    KeepMine(Revisions),
    TakeTheirs(Revisions),
}

/// The revisions of the two copies.
#[derive(Clone, Copy)]
pub struct Ancestries<'a> {
    pub mine: &'a Revisions,
    pub theirs: &'a Revisions,
}

impl Ancestries<'_> {
    pub fn both(self) -> Revisions {
        self.mine.union(self.theirs)
    }

    pub fn later(self) -> Later {
        self.mine.later(self.theirs)
    }

    /// A copy that is `None` was deleted, or here perhaps never seen. `settle` is asked only
    /// about a conflict.
    pub fn judge<T: PartialEq>(
        self,
        mine: Option<&T>,
        theirs: Option<&T>,
        settle: impl FnOnce() -> Option<Prefer>,
    ) -> Verdict {
        let is_news = mine.is_none() && self.mine.is_empty();
        if is_news {
            return Verdict::TakeTheirs(self.both());
        }
        if mine == theirs {
            return Verdict::Agreed(self.both());
        }
        match self.later() {
            Later::Mine => Verdict::Untouched,
            Later::Theirs => Verdict::TakeTheirs(self.both()),
            Later::Neither => match settle() {
                Some(Prefer::Mine) => Verdict::KeepMine(self.both().advanced()),
                Some(Prefer::Theirs) => Verdict::TakeTheirs(self.both().advanced()),
                None => Verdict::Untouched,
            },
        }
    }
}
