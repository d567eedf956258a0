//! The seam between a game and the rest of the program. A round is some fields for each seat,
//! and a [`Rule`] says which they are, and what they score.

use super::{DealtRound, Entry, HouseRules, Preset, SeatId, Setup, Warnings, superior};
use crate::error::Result;

/// The set is closed, so that no game changes the SQL, the CSV or the JSON.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EntryField {
    Bid,
    Cards,
    Won,
    Pile,
    Score,
}

/// What a game's entries are made of, and the words for them.
pub struct Form {
    /// In the order of entry.
    pub fields: &'static [EntryField],
    /// How to read a cell of the pad.
    pub legend: &'static str,
    /// The widest entry that is usual.
    pub sample: &'static str,
    /// Whoever opens a round.
    pub opener: &'static str,
    /// How to enter a round at the shell.
    pub first_step: &'static str,
    /// How a bid is written, and an example.
    pub bid: [&'static str; 2],
    /// How to write a whole entry.
    pub how: &'static str,
    /// What a player's count is called, and one of the things that it counts.
    pub won: [&'static str; 2],
    /// Otherwise entries are asked for in seat order.
    pub starts_left_of_dealer: bool,
    /// A bid of 0 is nil, and may be blind.
    pub has_nil: bool,
    pub has_bags: bool,
    /// The word for taking every point, and what everyone else then scores.
    pub sweep: Option<(&'static str, i64)>,
}

impl Form {
    pub const PLAIN: Self = Self {
        fields: &[EntryField::Score],
        legend: "Score, total",
        sample: "",
        opener: "dealer",
        first_step: "`scorepad score`, with the round's scores.",
        bid: ["", ""],
        how: "",
        won: ["", ""],
        starts_left_of_dealer: false,
        has_nil: false,
        has_bags: false,
        sweep: None,
    };
}

/// What is being entered, which tells what a run of bare digits stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Entering {
    Bids,
    /// Whole entries, or the wins of bids that are in.
    Results,
    Correction,
}

/// A round in its place in a game.
#[derive(Clone, Copy)]
pub struct RoundAt<'a> {
    pub setup: &'a Setup,
    pub number: usize,
    pub round: &'a DealtRound,
}

pub trait Rule {
    fn form(&self) -> &'static Form;

    /// The most that a player can bid or win in the round with this number.
    fn cards_in(&self, setup: &Setup, _number: usize) -> u8 {
        setup.deal
    }

    /// Reads entries and ties them to seats: by name, or else one for each seat of `order`.
    fn read(
        &self,
        words: &[String],
        entering: Entering,
        setup: &Setup,
        order: &[SeatId],
    ) -> Result<Vec<Entry>>;

    /// Refuses what cannot have happened.
    fn validate(&self, at: RoundAt<'_>) -> Result<()>;

    /// What could have happened, but goes against the game's terms or is unlikely.
    fn doubts(&self, at: RoundAt<'_>) -> Warnings;

    /// What one side scores by the complete entries of its members, and the bags that it has from
    /// earlier rounds.
    fn score(&self, _setup: &Setup, side: &[Entry], _bags: u8) -> i64 {
        side.first().and_then(|entry| entry.score).unwrap_or(0)
    }

    fn bags_after(&self, _setup: &Setup, _side: &[Entry], bags: u8) -> u8 {
        bags
    }

    /// How that score comes about, unless it was simply given.
    fn arithmetic(&self, _setup: &Setup, _side: &[Entry], _bags: u8) -> Option<String> {
        None
    }

    /// What else the table should know of a round, in a few words each.
    fn notes(&self, _at: RoundAt<'_>, _dealer: Option<SeatId>) -> Vec<String> {
        Vec::new()
    }

    /// What the entries so far add up to, where the table can check them by it.
    fn check_sum(&self, _at: RoundAt<'_>) -> Option<String> {
        None
    }

    /// What the one entry that is still awaited must be, for the round to add up.
    fn remainder(&self, _at: RoundAt<'_>) -> Option<i64> {
        None
    }
}

impl Setup {
    /// The rule of its dealt rounds. Any of those may hold plain scores instead.
    pub fn rule(&self) -> &dyn Rule {
        match &self.rules {
            HouseRules::Blocks(rules) => rules,
            rules => Preset::of(rules).rule,
        }
    }

    pub fn form(&self) -> &'static Form {
        match self.rules {
            HouseRules::Superior(_) => &superior::FORM,
            _ => self.rule().form(),
        }
    }

    pub fn read_entries(
        &self,
        words: &[String],
        entering: Entering,
        order: &[SeatId],
    ) -> Result<Vec<Entry>> {
        self.rule().read(words, entering, self, order)
    }

    pub fn has_field(&self, field: EntryField) -> bool {
        self.form().fields.contains(&field)
    }

    /// Whether a round is won a challenge at a time, and the Dealer moves with each.
    pub fn has_challenges(&self) -> bool {
        matches!(self.rules, HouseRules::Blocks(_))
    }
}
