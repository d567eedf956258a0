//! Ending, reopening, switching to and deleting a game.

use clap::Args;

use super::request::Request;
use super::set::CapFlags;
use super::settings::Settings;
use super::values;
use crate::app::{self, Action, Correction};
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
    order: Vec<String>,
    /// Score the round under way first, with this for everyone who has no score in it
    #[arg(long, value_name = "SCORE", allow_negative_numbers = true)]
    rest: Option<String>,
}

impl Finish {
    pub fn request(&self, settings: Settings) -> Result<Request> {
        let finish = app::Finish {
            order: values::players(&self.order),
            rest: values::optional(&self.rest, notation::number)?,
        };
        Ok(Request::in_game(settings, Correction::Finish(finish)))
    }
}

/// Give the game up. It stays on record, but out of the standings
#[derive(Args)]
#[command(after_help = "Example:
  scorepad abandon")]
pub struct Abandon {}

impl Abandon {
    pub fn request(&self, settings: Settings) -> Request {
        Request::in_game(settings, Correction::Abandon)
    }
}

/// Play on in a game that was finished or abandoned, or play off a shared win
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad reopen
  scorepad reopen --target 150")]
pub struct Reopen {
    #[command(flatten)]
    caps: CapFlags,
}

impl Reopen {
    pub fn request(&self, settings: Settings) -> Result<Request> {
        Ok(Request::in_game(
            settings,
            Correction::Reopen(self.caps.caps()?),
        ))
    }
}

/// Make another game the current one
#[derive(Args)]
#[command(after_help = "Example:
  scorepad resume 7")]
pub struct Resume {
    /// The game, as `scorepad games` lists it
    id: GameId,
}

impl Resume {
    pub fn request(&self) -> Request {
        Request::Apply(Action::Resume(self.id))
    }
}

/// Delete a game. `undo` brings it back
#[derive(Args)]
#[command(after_help = "Example:
  scorepad delete 7")]
pub struct Delete {
    /// The game, as `scorepad games` lists it
    id: GameId,
}

impl Delete {
    pub fn request(&self) -> Request {
        Request::Apply(Action::Delete(self.id))
    }
}
