//! Joining and leaving a game that is under way.

use clap::Args;

use super::new::enrol;
use super::session::{Done, Session};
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
    after: Option<String>,
    /// Points to start with, which count in this game only
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    points: Option<String>,
}

impl Join {
    pub fn run(&self, session: &Session) -> Result<()> {
        let points = self
            .points
            .as_deref()
            .map(|text| limits::START_POINTS.parse(text))
            .transpose()?;
        session.correct(|db, game| {
            let mut warnings = Vec::new();
            let (player, after) = (
                enrol(db, &self.player.parse()?, &mut warnings)?,
                game.setup.find_optional(self.after.as_deref())?,
            );
            warnings.extend(game.join(&player, after, points)?);
            Ok(Done::warning(
                format!("{} joins from round {}", player.name, game.rounds.len() + 1),
                warnings,
            ))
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
    player: String,
}

impl Leave {
    pub fn run(&self, session: &Session) -> Result<()> {
        session.correct(|_, game| {
            let seat = game.setup.find(&self.player)?;
            Ok(Done::warning(
                format!("{} leaves", game.setup.name(seat)),
                game.leave(seat)?,
            ))
        })
    }
}
