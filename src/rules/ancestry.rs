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

impl Revisions {
    /// A new revision. It has 53 bits, which any JSON reader keeps exact.
    pub fn draw() -> i64 {
        (Uuid::new_v4().as_u64_pair().1 & ((1 << 53) - 1)) as i64
    }

    pub fn later(&self, theirs: &Self) -> Later {
        match (self.0.is_superset(&theirs.0), theirs.0.is_superset(&self.0)) {
            (true, false) => Later::Mine,
            (false, true) => Later::Theirs,
            _ => Later::Neither,
        }
    }

    pub fn union(&self, other: &Self) -> Self {
        Self(&self.0 | &other.0)
    }

    /// These and one more, which puts a copy ahead of both that it came from.
    pub fn advanced(mut self) -> Self {
        self.0.insert(Self::draw());
        self
    }
}
