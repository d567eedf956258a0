//! A named range of days, both ends included, and how it gives its places.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::league::LeagueRules;
use super::{Name, Title};
use crate::calendar::Date;
use crate::error::{Result, refuse};

const NAMESPACE: Uuid = Uuid::from_u128(0x5c09_e9ad_0002_4b7e_9a55_3d1c_70f2_a802);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Season {
    pub name: Name,
    pub from: Date,
    pub to: Date,
    /// The one title that it holds, unless it holds every game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<Title>,
    #[serde(flatten)]
    pub rules: LeagueRules,
}

impl Season {
    /// The word that selects every game.
    pub const ALL: &str = "all";

    /// A season is its name, so one added on two laptops is one season.
    pub fn uuid(&self) -> Uuid {
        Uuid::new_v5(&NAMESPACE, self.name.key().as_bytes())
    }

    /// With no `title`, whether it holds every game of that day.
    pub fn holds(&self, date: Date, title: Option<&Title>) -> bool {
        (self.from..=self.to).contains(&date)
            && (self.kind.is_none() || self.kind.as_ref() == title)
    }

    pub fn validate(&self) -> Result<()> {
        let Self {
            name,
            from,
            to,
            rules,
            ..
        } = self;
        if name.key() == Self::ALL {
            refuse!(
                "a season cannot be called \"{name}\": that word means every game",
                "Choose another name."
            );
        }
        if from > to {
            refuse!(
                "{name} would end on {to}, before it starts on {from}",
                "Swap the two dates."
            );
        }
        rules.validate()
    }
}
