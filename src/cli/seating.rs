//! Joining and leaving a game that is under way.

use clap::Args;

use super::values;
use crate::app::{Correction, Who};
use crate::error::Result;
use crate::rules::limits;

/// Seat a latecomer, or someone who had left, from the next round
#[derive(Args)]
#[command(after_help = "Example:
  scorepad join Dee --after Ben --points 20")]
pub struct Join {
    /// Their whole name
    #[arg(value_name = "NAME")]
    player: String,
    /// Who sits before them [default: the last seat]
    #[arg(long, value_name = "NAME")]
    after: Option<Who>,
    /// Points to start with, or to add on coming back [default: 0, or where the lowest wins,
    /// level with the worst total]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    points: Option<String>,
}

impl Join {
    pub fn correction(self) -> Result<Correction> {
        Ok(Correction::Join {
            name: self.player.parse()?,
            after: self.after,
            points: values::optional(&self.points, |text| limits::START_POINTS.parse(text))?,
        })
    }
}

/// Let a player leave, keeping their points
#[derive(Args)]
#[command(after_help = "Example:
  scorepad leave Cy")]
pub struct Leave {
    /// Who leaves
    #[arg(value_name = "NAME")]
    pub player: Who,
}
