//! Ending, reopening, switching to and deleting a game.

use clap::Args;

use super::set::CapFlags;
use super::values;
use crate::app::{self, Correction, Who};
use crate::error::Result;
use crate::rules::GameId;
use crate::rules::scores::notation;

/// Call the game finished, with the totals as they stand
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad finish
  scorepad finish --order Ben Ana    settles a tie")]
pub struct Finish {
    /// Who takes the first places. The rest follow by total
    #[arg(long, value_name = "NAME", num_args = 1..)]
    order: Vec<Who>,
    /// Score the round under way first, with this for everyone who has no score in it
    #[arg(long, value_name = "SCORE", allow_negative_numbers = true)]
    rest: Option<String>,
}

impl Finish {
    pub fn correction(self) -> Result<Correction> {
        Ok(Correction::Finish(app::Finish {
            order: self.order,
            rest: values::optional(&self.rest, notation::number)?,
        }))
    }
}

/// Give the game up. It stays on record, but out of the standings
#[derive(Args)]
#[command(after_help = "Example:
  scorepad abandon")]
pub struct Abandon {}

/// Play on in a game that was finished or abandoned, or play off a shared win
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad reopen
  scorepad reopen --target 150")]
pub struct Reopen {
    #[command(flatten)]
    pub caps: CapFlags,
}

/// Make another game the current one
#[derive(Args)]
#[command(after_help = "Example:
  scorepad resume 7")]
pub struct Resume {
    /// The game, as `scorepad games` lists it
    pub id: GameId,
}

/// Delete a game. `undo` brings it back
#[derive(Args)]
#[command(after_help = "Example:
  scorepad delete 7")]
pub struct Delete {
    /// The game, as `scorepad games` lists it
    pub id: GameId,
}
