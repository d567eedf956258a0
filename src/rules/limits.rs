//! The bounds on every number that a table can set.

use super::Update;
use crate::error::{Error, Result};
use crate::words::quote;

pub struct Limit {
    what: &'static str,
    least: i64,
    pub most: i64,
}

pub const DEAL: Limit = Limit::new("the deal", 1, 20);
pub const TARGET: Limit = Limit::new("the target", 1, 1_000_000);
pub const ROUNDS: Limit = Limit::new("the number of rounds", 1, 100_000);
pub const START_POINTS: Limit = Limit::new("starting points", -1_000_000, 1_000_000);

pub const SCORE: Limit = Limit::new("a score", -1_000_000, 1_000_000);

pub const HAND_TOTAL: Limit = Limit::new("a hand's total", SCORE.least, SCORE.most);

pub const TRICK_POINTS: Limit = Limit::new("the points for a bid or a trick", 0, 10_000);
pub const FLOOR: Limit = Limit::new("the floor", SCORE.least, -1);
pub const TABLE_SIZE: Limit = Limit::new("the size of a table", 2, 20);

pub const PLACE_POINTS: Limit = Limit::new("the points for a place", -10_000, 10_000);
pub const BEST_GAMES: Limit = Limit::new("the number of best games", 1, 1_000_000);
pub const MIN_GAMES: Limit = Limit::new("the least number of games", 1, 1_000_000);

impl Limit {
    const fn new(what: &'static str, least: i64, most: i64) -> Self {
        Self { what, least, most }
    }

    pub fn check(&self, value: i64) -> Result<()> {
        if (self.least..=self.most).contains(&value) {
            Ok(())
        } else {
            Err(self.refusal(&value.to_string()))
        }
    }

    pub fn parse<N: TryFrom<i64>>(&self, text: &str) -> Result<N> {
        let value = text
            .trim()
            .replace('−', "-")
            .parse()
            .map_err(|_| self.refusal(&quote(text)))?;
        self.check(value)?;
        N::try_from(value).map_err(|_| self.refusal(text))
    }

    /// What ends a game: a number, or `none`.
    pub fn cap(&self, text: &str) -> Result<Update<u32>> {
        Update::read(Some(text), |number| self.parse(number))
    }

    /// `value`, or the most allowed if that is less.
    pub(super) fn at_most(&self, value: i64) -> u32 {
        u32::try_from(value.min(self.most)).unwrap_or_default()
    }

    fn refusal(&self, given: &str) -> Error {
        let Self { what, least, most } = self;
        Error::refused(
            format!("{what} cannot be {given}"),
            format!("Give a whole number from {least} to {most}."),
        )
    }
}
