//! The flags for a season's rules, which `season` stores and the tables take as overrides.

use clap::Args;

use super::values::{either, update};
use crate::error::Result;
use crate::rules::league::{Rank, RuleChanges};
use crate::rules::limits::{BEST_GAMES, MIN_GAMES};
use crate::words::Keyword;

const NONE: &str = "none";

#[derive(Args)]
pub struct RuleFlags {
    /// What places go by: wins, the share of opponents beaten, or league points
    #[arg(long, value_parser = ["wins", "beaten", "league", NONE], help_heading = "Places")]
    rank: Option<String>,
    /// League points for each place, as in 5,3,2,1, or none. Implies --rank league
    #[arg(
        long,
        value_name = "LIST",
        allow_hyphen_values = true,
        help_heading = "Places"
    )]
    place_points: Option<String>,
    /// Only a player's best N games give league points, or none
    #[arg(
        long,
        value_name = "N",
        allow_negative_numbers = true,
        help_heading = "Places"
    )]
    best: Option<String>,
    /// The games that it takes to have a place, or none
    #[arg(
        long,
        value_name = "N",
        allow_negative_numbers = true,
        help_heading = "Places"
    )]
    min_games: Option<String>,
    /// Spread the place points over each table, so that first and last get their ends
    #[arg(long, help_heading = "Places")]
    stretch: bool,
    /// Give the place points as they are listed
    #[arg(long, conflicts_with = "stretch", help_heading = "Places")]
    no_stretch: bool,
}

impl RuleFlags {
    /// The names of those that were given.
    pub fn given(&self) -> Vec<&'static str> {
        let flags = [
            ("--rank", &self.rank),
            ("--place-points", &self.place_points),
            ("--best", &self.best),
            ("--min-games", &self.min_games),
        ];
        let given = flags.into_iter().filter(|(_, value)| value.is_some());
        let stretch = (self.stretch || self.no_stretch).then_some("--stretch");
        given.map(|(flag, _)| flag).chain(stretch).collect()
    }

    pub fn changes(&self) -> Result<RuleChanges> {
        Ok(RuleChanges {
            stretch: either(self.stretch, self.no_stretch),
            rank: update(&self.rank, Rank::from_word)?,
            place_points: update(&self.place_points, str::parse)?,
            best: update(&self.best, |typed| BEST_GAMES.parse(typed))?,
            min_games: update(&self.min_games, |typed| MIN_GAMES.parse(typed))?,
        })
    }
}
