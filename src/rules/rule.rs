//! The seam between a game and the rest of the program. A round is some fields for each seat,
//! and a [`Rule`] says which they are, and what they score.

use super::scores::Plain;
use super::{DealtRound, Entry, HouseRules, SeatId, Setup, Warnings, superior};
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
    /// The command that enters a round, and what follows it in a sentence.
    pub first_step: [&'static str; 2],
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

    /// What one side scores by the complete entries of its members.
    fn score(&self, side: &[Entry]) -> i64;

    /// How that score comes about, unless it was simply given.
    fn arithmetic(&self, _side: &[Entry]) -> Option<String> {
        None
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
            HouseRules::Superior(_) | HouseRules::Other(_) => &Plain,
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
