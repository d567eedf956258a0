//! Logging plain scores, in any kind of game.

use clap::Args;

use super::request::Request;
use super::values;
use crate::app::{Correction, Play, TypedScores, Who};
use crate::error::Result;
use crate::rules::scores::notation;

/// Log scores as the table gives them, in any game
///
/// Give everyone's at once or a player at a time. The round is scored when everyone has one.
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad score Ana 31 Ben 23
  scorepad score 31 -5    in seat order
  scorepad score Ben 23   one player
  scorepad score Ana moon    in Hearts
  scorepad score Ana 5+10+25 --rest 0")]
pub struct Score {
    /// NAME SCORE for each player, or just the scores. A score may be a sum
    #[arg(
        value_name = "ENTRY",
        required_unless_present = "rest",
        allow_negative_numbers = true
    )]
    scores: Vec<String>,
    /// The score of everyone else, which closes the round
    #[arg(long, value_name = "SCORE", allow_negative_numbers = true)]
    rest: Option<String>,
    /// Who dealt the round, or went first in the bout
    #[arg(long, visible_alias = "first", value_name = "NAME")]
    dealer: Option<Who>,
    /// Put a forgotten round in before this one
    #[arg(long, value_name = "N")]
    before: Option<String>,
}

impl Score {
    pub fn request(self) -> Result<Request> {
        let typed = TypedScores {
            words: self.scores,
            rest: values::optional(&self.rest, notation::number)?,
            opener: self.dealer,
        };
        Ok(match values::optional(&self.before, str::parse)? {
            Some(before) => Correction::InsertScores(before, typed).into(),
            None => Play::Scores(typed).into(),
        })
    }
}
