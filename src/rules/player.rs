//! A person, apart from any one game.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::ancestry::Fields;
use super::{Name, Text, superior::Suit};

const NAMESPACE: Uuid = Uuid::from_u128(0x5c09_e9ad_0001_4b7e_9a55_3d1c_70f2_a801);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub uuid: Uuid,
    pub name: Name,
    pub wrestler: Option<Text>,
    pub specialty: Option<Suit>,
    /// A merged player stays as an alias, so their games need no rewriting.
    pub merged_into: Option<Uuid>,
    /// A guest plays like anyone, but has no row in the standings and wins no records.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub guest: bool,
}

impl Player {
    pub fn new(uuid: Uuid, name: Name) -> Self {
        Self {
            uuid,
            name,
            wrestler: None,
            specialty: None,
            merged_into: None,
            guest: false,
        }
    }

    /// Whether there is more to them than a name, which keeps them known with no game.
    pub fn has_details(&self) -> bool {
        self.wrestler.is_some() || self.specialty.is_some() || self.guest
    }

    /// The UUID of the `nth` player to be given `name`. It comes from the name, so two
    /// laptops that each add a person agree on who that is, even after a rename.
    pub fn uuid_for(name: &Name, nth: u32) -> Uuid {
        Uuid::new_v5(&NAMESPACE, format!("{}:{nth}", name.key()).as_bytes())
    }

    /// The order of the fields here is part of the stored format.
    pub fn changes_from(&self, old: &Self) -> Fields {
        Fields::new([
            self.name != old.name,
            self.wrestler != old.wrestler,
            self.specialty != old.specialty,
            self.merged_into != old.merged_into,
            self.guest != old.guest,
        ])
    }

    /// One record from two that were changed apart, the same whichever is `self`.
    /// `None` if both changed one field, to different values.
    pub fn combine(&self, changed: Fields, other: &Self, other_changed: Fields) -> Option<Self> {
        let [name, wrestler, specialty, merge, guest] = std::array::from_fn(|field| {
            match (changed.each()[field], other_changed.each()[field]) {
                (true, false) => ChangedBy::Us,
                (false, true) => ChangedBy::Them,
                _ => ChangedBy::BothOrNeither,
            }
        });
        Some(Self {
            uuid: self.uuid,
            name: later(&self.name, &other.name, name)
                .or_else(|| common_spelling(&self.name, &other.name))?,
            wrestler: later(&self.wrestler, &other.wrestler, wrestler)?,
            specialty: later(&self.specialty, &other.specialty, specialty)?,
            merged_into: later(&self.merged_into, &other.merged_into, merge)?,
            guest: later(&self.guest, &other.guest, guest)?,
        })
    }

    /// Takes over `alias` as the same person, along with any details that we lack.
    pub fn absorb(&mut self, alias: &mut Self) {
        self.wrestler = self.wrestler.take().or_else(|| alias.wrestler.clone());
        self.specialty = self.specialty.or(alias.specialty);
        alias.merged_into = Some(self.uuid);
    }
}

#[derive(Clone, Copy)]
enum ChangedBy {
    Us,
    Them,
    BothOrNeither,
}

/// The value of whichever side alone has changed it, or the one that both agree on.
fn later<T: Clone + PartialEq>(ours: &T, theirs: &T, changed_by: ChangedBy) -> Option<T> {
    match changed_by {
        ChangedBy::Us => Some(ours.clone()),
        ChangedBy::Them => Some(theirs.clone()),
        ChangedBy::BothOrNeither => (ours == theirs).then(|| ours.clone()),
    }
}

/// Of two spellings of one name, the one that both laptops will choose.
fn common_spelling(ours: &Name, theirs: &Name) -> Option<Name> {
    (ours.key() == theirs.key()).then(|| ours.min(theirs).clone())
}
