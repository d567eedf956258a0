//! Which of two copies of a record is the later one.
//!
//! Every write adds a random revision to the record's set, so a copy that has seen all
//! that the other has seen holds a superset. No clocks are compared.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revisions(pub BTreeSet<i64>);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Later {
    Mine,
    Theirs,
    Neither,
}

/// Where a game's content comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// A score sheet, with no edit since.
    Sheet,
    /// Someone who entered or corrected it.
    Scorekeeper,
}

/// Which of a player's five fields a revision changed, so that edits to different ones
/// can be combined. Games and seasons change as a whole.
#[derive(Debug, Clone, Copy)]
pub struct Fields(i64);

impl Fields {
    pub const ALL: Self = Self(0b1111);
    /// A revision has room for four fields. One that names none of them changed the fifth.
    const FIFTH: i64 = 0b10000;

    const BITS: [i64; 5] = [0b1000, 0b100, 0b10, 0b1, Self::FIFTH];

    pub fn new(changed: [bool; 5]) -> Self {
        let bits = Self::BITS
            .into_iter()
            .zip(changed)
            .filter(|&(_, changed)| changed);
        Self(bits.map(|(bit, _)| bit).sum())
    }

    pub fn each(self) -> [bool; 5] {
        Self::BITS.map(|bit| self.0 & bit != 0)
    }
}

impl Revisions {
    /// A sheet's game starts with no revision. So the same sheet on two laptops is the same
    /// record, and any edit is later than it.
    pub const OF_SHEET: Self = Self(BTreeSet::new());

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The origin of a game that has these revisions.
    pub fn origin(&self) -> Origin {
        if *self == Self::OF_SHEET {
            Origin::Sheet
        } else {
            Origin::Scorekeeper
        }
    }

    pub fn later(&self, theirs: &Self) -> Later {
        if self == theirs {
            Later::Neither
        } else if self.0.is_superset(&theirs.0) {
            Later::Mine
        } else if theirs.0.is_superset(&self.0) {
            Later::Theirs
        } else {
            Later::Neither
        }
    }

    pub fn union(&self, other: &Self) -> Self {
        Self(&self.0 | &other.0)
    }

    /// These and one more, which puts a copy ahead of both that it came from.
    pub fn advanced(self) -> Self {
        self.advanced_in(Fields::ALL)
    }

    pub fn advanced_in(self, fields: Fields) -> Self {
        self.with_revision(Uuid::new_v4(), fields)
    }

    /// For a change that two laptops may each make unasked. The same `outcome` after the same
    /// revisions is the same revision, so a later edit on one laptop is later than both.
    pub fn advanced_alike(self, outcome: &str, fields: Fields) -> Self {
        let mut story: Vec<u8> = self.0.iter().flat_map(|one| one.to_be_bytes()).collect();
        story.extend(outcome.as_bytes());
        self.with_revision(Uuid::new_v5(&Uuid::nil(), &story), fields)
    }

    /// A revision has 53 bits, which any JSON reader keeps exact. The lowest are `fields`.
    fn with_revision(mut self, source: Uuid, fields: Fields) -> Self {
        let (_, low_half) = source.as_u64_pair();
        let bits = (low_half & ((1 << 53) - 1)) as i64;
        let unmarked = bits & !Fields::ALL.0;
        self.0.insert(unmarked | (fields.0 & Fields::ALL.0));
        if fields.0 & Fields::FIFTH != 0 {
            self.0.insert(unmarked);
        }
        self
    }

    /// The fields changed by revisions that `other` has not seen.
    pub fn changed_since(&self, other: &Self) -> Fields {
        let unseen = self.0.difference(&other.0);
        let fields_of = |revision: &i64| match revision & Fields::ALL.0 {
            0 => Fields::FIFTH,
            named => named,
        };
        Fields(unseen.map(fields_of).fold(0, |all, bits| all | bits))
    }
}
