//! The bounds on every number that a table can set.

use crate::error::{Error, Result};
use crate::words::quote;

pub struct Limit {
    what: &'static str,
    least: i64,
    pub most: i64,
}

pub const DEAL: Limit = Limit {
    what: "the deal",
    least: 1,
    most: 20,
};
pub const TARGET: Limit = Limit {
    what: "the target",
    least: 1,
    most: 1_000_000,
};
pub const ROUNDS: Limit = Limit {
    what: "the number of rounds",
    least: 1,
    most: 100_000,
};
pub const START_POINTS: Limit = Limit {
    what: "starting points",
    least: -1_000_000,
    most: 1_000_000,
};

impl Limit {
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
            .parse()
            .map_err(|_| self.refusal(&quote(text)))?;
        self.check(value)?;
        N::try_from(value).map_err(|_| self.refusal(text))
    }

    /// As [`Self::parse`], where `none` lifts the limit.
    pub fn parse_or_none<N: TryFrom<i64>>(&self, text: &str) -> Result<Option<N>> {
        if text.eq_ignore_ascii_case("none") {
            Ok(None)
        } else {
            self.parse(text).map(Some)
        }
    }

    fn refusal(&self, given: &str) -> Error {
        let Self { what, least, most } = self;
        Error::refused(
            format!("{what} cannot be {given}"),
            format!("Give a whole number from {least} to {most}."),
        )
    }
}
