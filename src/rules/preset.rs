//! The games that can be started by a word. Every way of starting one lists these.

use uuid::Uuid;

use super::{HouseRules, Kind, OtherTitle, Setting, Setup, blocks, other, reminders, superior};
use crate::calendar::Instant;
use crate::error::{Result, refuse};

#[derive(Debug)]
pub struct Preset {
    /// As in `new blocks`.
    pub word: &'static str,
    /// `None` where the table names the game.
    pub title: Option<&'static str>,
    pub kind: Kind,
    /// Commands, without `scorepad new WORD`.
    pub examples: &'static [&'static str],
    /// One screen of rules, 60 columns wide.
    pub reminder: fn() -> String,
}

pub const PRESETS: &[Preset] = &[
    Preset {
        word: "blocks",
        title: Some("Bidding Blocks"),
        kind: Kind::Blocks,
        examples: &[
            "Ana Ben Cy --dealer Ben --target 150",
            "Ana Ben Cy --totals 110 30 55",
        ],
        reminder: reminders::blocks,
    },
    Preset {
        word: "superior",
        title: Some("Superior!"),
        kind: Kind::Superior,
        examples: &["Ana:hearts Ben:clubs --first Ben", "Ana Ben --draw 9H 4C"],
        reminder: || reminders::SUPERIOR.to_owned(),
    },
    Preset {
        word: "other",
        title: None,
        kind: Kind::Other,
        examples: &[
            "Rummy Ana Ben Cy --target 500",
            "Whist Ana Ben Cy Dee --sides 2 --hand-total 13",
        ],
        reminder: || reminders::OTHER.to_owned(),
    },
];

impl Preset {
    /// The first, if there is none of that word.
    pub fn named(word: &str) -> &'static Self {
        let named = PRESETS.iter().find(|preset| preset.word == word);
        named.unwrap_or(&PRESETS[0])
    }

    pub fn of(setup: &Setup) -> &'static Self {
        Self::named(crate::words::Keyword::word(setup.kind()))
    }

    /// The usual ones. `title` is what the table calls the game.
    pub fn rules(&self, title: Option<OtherTitle>) -> Result<HouseRules> {
        Ok(match (self.kind, title) {
            (Kind::Blocks, _) => HouseRules::Blocks(blocks::Rules::new(None)),
            (Kind::Superior, _) => HouseRules::Superior(superior::Rules::new(None, false, false)),
            (Kind::Other, Some(title)) => HouseRules::Other(other::Rules::new(title)),
            (Kind::Other, None) => refuse!("the game has no title", "Type one, such as Rummy."),
        })
    }

    /// The house rules that it can have, each with its usual value.
    pub fn settings(&self) -> Vec<(&'static Setting, String)> {
        let (rules, now) = (self.rules("Any".parse().ok()), Instant::default());
        let usual = rules.map(|rules| Setup::new(Uuid::nil(), rules, now.local_date(), now));
        usual.map(|setup| setup.settings()).unwrap_or_default()
    }
}
