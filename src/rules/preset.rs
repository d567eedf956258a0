//! The games that can be started by a word. Every way of starting one lists these.

use std::ops::RangeInclusive;
use std::str::FromStr;

use derive_more::Display;
use uuid::Uuid;

use super::hearts::{self, Hearts};
use super::other::{self, HandTotals};
use super::scores::Plain;
use super::tricks::oh_hell::{self, TrickPoints};
use super::tricks::{Hands, spades};
use super::{HouseRules, Kind, OtherTitle, Rule, Setting, Setup, blocks, reminders, superior};
use crate::calendar::Instant;
use crate::error::{Error, Result, refuse};
use crate::hint::Hint;
use crate::words::{Keyword, argument, quote, serde_as_text};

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
    // The rest are for games of the kind `other`.
    pub rule: &'static dyn Rule,
    /// `None` is as many as its kind takes.
    players: Option<RangeInclusive<usize>>,
    /// Partners sit opposite, unless the table says otherwise.
    pub has_partners: bool,
    pub target: Option<u32>,
    /// The usual ones for so many players.
    pub hands: Option<fn(usize) -> Hands>,
    /// The most that a side scores in a round.
    pub top_score: Option<i64>,
    /// Sets its usual house rules.
    usual: fn(&mut other::Rules),
}

const OTHER: Preset = Preset {
    word: "other",
    title: None,
    kind: Kind::Other,
    examples: &[
        "Rummy Ana Ben Cy --target 500",
        "Whist Ana Ben Cy Dee --sides 2 --hand-total 13",
    ],
    reminder: || reminders::OTHER.to_owned(),
    rule: &Plain,
    players: None,
    has_partners: false,
    target: None,
    hands: None,
    top_score: None,
    usual: |_| {},
};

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
        ..OTHER
    },
    Preset {
        word: "superior",
        title: Some("Superior!"),
        kind: Kind::Superior,
        examples: &["Ana:hearts Ben:clubs --first Ben", "Ana Ben --draw 9H 4C"],
        reminder: || reminders::SUPERIOR.to_owned(),
        ..OTHER
    },
    Preset {
        word: "oh-hell",
        title: Some("Oh Hell"),
        examples: &[
            "Ana Ben Cy Dee",
            "Ana Ben Cy --title Rikiki --hands 1-10 --per-trick 2",
        ],
        reminder: || reminders::OH_HELL.to_owned(),
        rule: &oh_hell::RULE,
        players: Some(3..=10),
        hands: Some(oh_hell::usual_hands),
        usual: |rules| {
            rules.own.hook = true;
            rules.own.points = Some(TrickPoints {
                bonus: 10,
                per_trick: 1,
                per_missed_trick: 1,
                penalty: 0,
            });
        },
        ..OTHER
    },
    Preset {
        word: "wizard",
        title: Some("Wizard"),
        examples: &["Ana Ben Cy Dee", "Ana Ben Cy --hook"],
        reminder: || reminders::WIZARD.to_owned(),
        rule: &oh_hell::RULE,
        players: Some(3..=6),
        hands: Some(oh_hell::wizard_hands),
        usual: |rules| {
            rules.own.points = Some(TrickPoints {
                bonus: 20,
                per_trick: 10,
                per_missed_trick: 0,
                penalty: 10,
            });
        },
        ..OTHER
    },
    Preset {
        word: "spades",
        title: Some("Spades"),
        examples: &["Ana Ben Cy Dee", "Ana Ben Cy Dee --target 300 --floor none"],
        reminder: || reminders::SPADES.to_owned(),
        rule: &spades::RULE,
        players: Some(4..=4),
        has_partners: true,
        target: Some(500),
        usual: |rules| rules.own.floor = Some(-200),
        ..OTHER
    },
    Preset {
        word: "hearts",
        title: Some("Hearts"),
        examples: &["Ana Ben Cy Dee", "Ana Ben Cy --target 50"],
        reminder: || reminders::HEARTS.to_owned(),
        rule: &Hearts,
        players: Some(3..=6),
        target: Some(100),
        usual: |rules| {
            rules.low_wins = true;
            rules.hand_totals = Some(HandTotals::only(hearts::HAND));
        },
        ..OTHER
    },
    Preset {
        word: "euchre",
        title: Some("Euchre"),
        examples: &[
            "Ana Ben Cy Dee",
            "Ana Ben Cy Dee --partners Ana Ben --partners Cy Dee",
        ],
        reminder: || reminders::EUCHRE.to_owned(),
        players: Some(4..=4),
        has_partners: true,
        target: Some(10),
        top_score: Some(4),
        usual: |rules| rules.own.one_scorer = true,
        ..OTHER
    },
    OTHER,
];

impl Preset {
    /// The first, if there is none of that word.
    pub fn named(word: &str) -> &'static Self {
        let named = PRESETS.iter().find(|preset| preset.word == word);
        named.unwrap_or(&PRESETS[0])
    }

    pub fn of(rules: &HouseRules) -> &'static Self {
        let started_as = rules.other().and_then(|rules| rules.own.game);
        Self::named(started_as.map_or(rules.kind().word(), |word| word.0))
    }

    /// The one with this word or title, or else the one for any game, with that as its title.
    pub fn meant_by(typed: &str) -> Result<(&'static Self, Option<OtherTitle>)> {
        let letters = |text: &str| text.to_lowercase().replace([' ', '!', '-'], "");
        let is_meant = |preset: &&Self| {
            let names = preset.title.map(|title| [title, preset.word].map(letters));
            names.is_some_and(|names| names.contains(&letters(typed)))
        };
        match PRESETS.iter().find(is_meant) {
            Some(preset) => Ok((preset, None)),
            None => Ok((&OTHER, Some(typed.parse()?))),
        }
    }

    /// The one that has this title as its own.
    pub fn titled(title: &OtherTitle) -> Option<&'static Self> {
        let has_title = |preset: &&Self| preset.own_title().as_ref() == Some(title);
        PRESETS.iter().find(has_title)
    }

    /// Whether a game of this title goes to the lowest total, even one of plain scores.
    pub fn goes_to_lowest(title: &OtherTitle) -> bool {
        let usual = Self::titled(title).and_then(Self::usual_setup);
        usual.is_some_and(|setup| setup.low_wins())
    }

    /// `None` for our own two, and where the table names the game.
    pub fn own_title(&self) -> Option<OtherTitle> {
        self.title?.parse().ok()
    }

    /// How many may start it.
    pub fn seats(&self) -> RangeInclusive<usize> {
        self.players.clone().unwrap_or(self.kind.seats())
    }

    pub fn require_seats(&self, players: usize) -> Result<()> {
        if let (Some(title), Some(seats)) = (self.title, &self.players)
            && !seats.contains(&players)
        {
            let (wanted, command) = (
                self.seats_in_words(),
                format!("new other {} NAME...", argument(title)),
            );
            refuse!(
                "{title} takes {wanted}, not {players}",
                Hint::command("To keep plain scores for any number", command)
            );
        }
        self.kind.require_seats(players)
    }

    pub fn seats_in_words(&self) -> String {
        match self.seats().into_inner() {
            (least, most) if least == most => format!("{most} players"),
            (least, most) => format!("{least} to {most} players"),
        }
    }

    /// The usual ones. `title` is what the table calls the game.
    pub fn rules(&self, title: Option<OtherTitle>) -> Result<HouseRules> {
        Ok(match (self.kind, title.or(self.own_title())) {
            (Kind::Blocks, _) => HouseRules::Blocks(blocks::Rules::new(None)),
            (Kind::Superior, _) => HouseRules::Superior(superior::Rules::new(None, false, false)),
            (Kind::Other, Some(title)) => {
                let mut rules = other::Rules::new(title);
                rules.own.game = self.title.and(Some(PresetWord(self.word)));
                (self.usual)(&mut rules);
                HouseRules::Other(rules)
            }
            (Kind::Other, None) => refuse!("the game has no title", "Type one, such as Rummy."),
        })
    }

    /// A game of it by the usual terms, with nobody seated.
    pub fn usual_setup(&self) -> Option<Setup> {
        let (rules, now) = (self.rules("Any".parse().ok()).ok()?, Instant::default());
        Some(Setup::new(Uuid::nil(), rules, now.local_date(), now))
    }

    /// The house rules that it can have, each with its usual value.
    pub fn settings(&self) -> Vec<(&'static Setting, String)> {
        self.usual_setup()
            .map(|setup| setup.settings())
            .unwrap_or_default()
    }
}

impl std::fmt::Debug for Preset {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.word)
    }
}

/// The word that a game of the kind `other` was started by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display)]
pub struct PresetWord(&'static str);

impl FromStr for PresetWord {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        let (preset, quoted) = (Preset::named(word), quote(word));
        match preset.own_title() {
            Some(_) => Ok(Self(preset.word)),
            None => refuse!(
                "{quoted} is no game that this scorepad knows",
                "Upgrade scorepad."
            ),
        }
    }
}

serde_as_text!(PresetWord);
