//! The one list of house rules. The flags, the pad and the phones each draw it.

use super::tricks::Hands;
use super::tricks::oh_hell::TrickPoints;
use super::{Caps, EntryField, HouseRules, Setup, Update, blocks, limits, other, superior};
use crate::error::{Result, refuse};
use crate::words::Keyword;

#[derive(Debug)]
pub struct Setting {
    /// Its flag, unless it is a switch, and its field in a form.
    pub name: &'static str,
    pub label: &'static str,
    pub value: Value,
    /// It can be agreed only before play.
    pub is_fixed: bool,
    /// `None` in a game that has no such rule.
    get: fn(&Setup) -> Option<String>,
    set: fn(&mut Setup, &str) -> Result<()>,
}

/// A word, and what it means.
pub type Alternative = (&'static str, &'static str);

#[derive(Debug)]
pub enum Value {
    /// What help calls it.
    Typed(&'static str),
    OneOf(&'static [Alternative]),
    /// The flags for `false` and for `true`.
    Switch([Alternative; 2]),
}

pub const LOW_WINS: &str = "low-wins";

macro_rules! trick_points {
    ($field:ident, $name:literal, $label:literal) => {
        Setting {
            name: $name,
            label: $label,
            value: Value::Typed("N"),
            is_fixed: false,
            get: |setup| Some(points(setup)?.$field.to_string()),
            set: |setup, text| {
                let points = own(setup)?.points.get_or_insert_default();
                points.$field = limits::TRICK_POINTS.parse(text)?;
                Ok(())
            },
        }
    };
}

pub const SETTINGS: &[Setting] = &[
    Setting {
        name: "deal",
        label: "How many cards each player is dealt",
        value: Value::Typed("N"),
        is_fixed: false,
        get: |setup| Some(setup.cards_dealt()?.to_string()),
        set: |setup, text| {
            if setup.cards_dealt().is_none() {
                let (title, advice) = (setup.title(), "Leave out the deal.");
                refuse!("scorepad does not follow the cards of {title}", advice);
            }
            setup.deal = limits::DEAL.parse(text)?;
            Ok(())
        },
    },
    Setting {
        name: "fit",
        label: "Which types fit on which",
        value: Value::OneOf(&[("ladder", "As a ladder"), ("printed", "As printed")]),
        is_fixed: false,
        get: |setup| Some(blocks::Rules::of(setup).ok()?.fit.to_string()),
        set: |setup, text| {
            let mut rules = blocks::Rules::of(setup)?;
            rules.fit = Keyword::from_word(text)?;
            setup.rules = HouseRules::Blocks(rules);
            Ok(())
        },
    },
    Setting {
        name: "score",
        label: "What a pile is worth",
        value: Value::OneOf(&[("points", "Its points"), ("cards", "One a card")]),
        is_fixed: true,
        get: |setup| Some(setup.rules.superior()?.score.to_string()),
        set: |setup, text| {
            let mut rules = superior::Rules::of(setup)?;
            rules.score = Keyword::from_word(text)?;
            setup.rules = HouseRules::Superior(rules);
            Ok(())
        },
    },
    Setting {
        name: "hand-penalty",
        label: "Cards left in hand",
        value: Value::Switch([
            ("no-hand-penalty", "Cost nothing"),
            ("hand-penalty", "Count against"),
        ]),
        is_fixed: true,
        get: |setup| Some(setup.rules.superior()?.hand_penalty.to_string()),
        set: |setup, text| {
            let mut rules = superior::Rules::of(setup)?;
            rules.hand_penalty = text != "false";
            setup.rules = HouseRules::Superior(rules);
            Ok(())
        },
    },
    Setting {
        name: LOW_WINS,
        label: "Which total wins",
        value: Value::Switch([("high-wins", "Highest"), (LOW_WINS, "Lowest")]),
        is_fixed: false,
        get: |setup| Some(of_plain_scores(setup)?.low_wins.to_string()),
        set: |setup, text| {
            setup
                .other_rules_mut()
                .map(|it| it.low_wins = text != "false")
        },
    },
    Setting {
        name: "hand-total",
        label: "What a round may add up to, as in 26,78, or none",
        value: Value::Typed("LIST"),
        is_fixed: false,
        get: |setup| Some(or_none(of_plain_scores(setup)?.hand_totals.as_ref())),
        set: |setup, text| {
            setup.other_rules_mut()?.hand_totals = Update::read(Some(text), str::parse)?.value();
            Ok(())
        },
    },
    Setting {
        name: "one-scorer",
        label: "Who scores in a round",
        value: Value::Switch([("all-score", "Anyone"), ("one-scorer", "One side alone")]),
        is_fixed: false,
        get: |setup| Some(of_plain_scores(setup)?.own.one_scorer.to_string()),
        set: |setup, text| own(setup).map(|own| own.one_scorer = text != "false"),
    },
    Setting {
        name: "hands",
        label: "The cards of each round, as in 7-1-7, 1-10 or 3,3,5",
        value: Value::Typed("CARDS"),
        is_fixed: false,
        get: |setup| {
            points(setup).map(|_| or_none(setup.own_rules().and_then(|own| own.hands.as_ref())))
        },
        set: |setup, text| {
            let hands: Hands = text.parse()?;
            let (target, rounds) = (Update::Keep, Update::Set(hands.rounds()));
            Caps { target, rounds }.apply(setup);
            own(setup).map(|own| (own.hands, own.hands_chosen) = (Some(hands), true))
        },
    },
    trick_points!(bonus, "bonus", "Points for an exact bid"),
    trick_points!(
        per_trick,
        "per-trick",
        "Points for each trick of an exact bid"
    ),
    trick_points!(
        per_missed_trick,
        "per-missed-trick",
        "Points for each trick of a missed bid"
    ),
    trick_points!(penalty, "penalty", "Points lost for each trick off"),
    Setting {
        name: "hook",
        label: "The dealer's bid",
        value: Value::Switch([
            ("any-bids", "Is free"),
            ("hook", "May not make the bids add up"),
        ]),
        is_fixed: false,
        get: |setup| points(setup).and(Some(setup.own_rules()?.hook.to_string())),
        set: |setup, text| own(setup).map(|own| own.hook = text != "false"),
    },
    Setting {
        name: "floor",
        label: "The losing total that ends the game, or none",
        value: Value::Typed("N"),
        is_fixed: false,
        get: |setup| setup.form().has_bags.then(|| or_none(setup.floor())),
        set: |setup, text| {
            own(setup)?.floor = Update::read(Some(text), |text| limits::FLOOR.parse(text))?.value();
            Ok(())
        },
    },
];

fn of_plain_scores(setup: &Setup) -> Option<&other::Rules> {
    setup
        .has_field(EntryField::Score)
        .then_some(setup.rules.other()?)
}

fn own(setup: &mut Setup) -> Result<&mut other::OwnRules> {
    Ok(&mut setup.other_rules_mut()?.own)
}

fn points(setup: &Setup) -> Option<TrickPoints> {
    setup.own_rules()?.points
}

fn or_none(value: Option<impl ToString>) -> String {
    value.map_or("none".to_owned(), |it| it.to_string())
}

impl Setting {
    pub fn apply(&self, setup: &mut Setup, text: &str) -> Result<()> {
        let is_known = (self.get)(setup).is_some();
        // Where a rule belongs to another kind of game, its own refusal says more.
        (self.set)(setup, text)?;
        if !is_known {
            let (title, rule) = (setup.title(), self.describe(text));
            refuse!(
                "this game of {title} has no such house rule as {rule}",
                "Leave it out."
            );
        }
        Ok(())
    }

    /// Each value that can be chosen, with what it means. Empty for one that is typed.
    pub fn alternatives(&self) -> Vec<Alternative> {
        match self.value {
            Value::Typed(_) => Vec::new(),
            Value::OneOf(words) => words.to_vec(),
            Value::Switch([no, yes]) => vec![("false", no.1), ("true", yes.1)],
        }
    }

    /// `hand total 26,78`, or `low wins`.
    pub fn describe(&self, text: &str) -> String {
        match self.value {
            Value::Switch(flags) => flags[usize::from(text != "false")].0.replace('-', " "),
            _ => format!("{} {text}", self.name.replace('-', " ")),
        }
    }
}

impl Setup {
    /// The house rules that it can have, each with its value.
    pub fn settings(&self) -> Vec<(&'static Setting, String)> {
        let with_value = |setting: &'static Setting| Some((setting, (setting.get)(self)?));
        SETTINGS.iter().filter_map(with_value).collect()
    }
}
