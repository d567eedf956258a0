//! Correcting one round.

use clap::{ArgGroup, Args};

use super::blocks::DealerFlags;
use super::values;
use crate::app::{self, Correction, Who};
use crate::error::{Result, refuse};
use crate::rules::scores;
use crate::rules::superior::Cards;

/// Correct or delete a round
///
/// Only what you name changes. Logged challenges or turns that the correction contradicts
/// are dropped, with a warning.
#[derive(Args)]
#[command(
    group(ArgGroup::new("change").required(true).multiple(true).args([
        "entries", "dealer", "last", "first", "delete", "score", "challenge",
    ])),
    override_usage = "scorepad edit [OPTIONS] <ROUND> [ENTRY]...",
    after_help = "Examples:
  scorepad edit 2 Ben 2/8 3
  scorepad edit open Ben 2/7    a bid in the round under way
  scorepad edit 2 Ben 3=3       a bid and its tricks
  scorepad edit 2 Ben AC 9 4    a pile in Superior!
  scorepad edit 2 Ben --score 25
  scorepad edit open --challenge 3 Cy
  scorepad edit last --delete"
)]
pub struct Edit {
    /// Its number, or last, or open for the one under way
    round: String,
    /// A name, then the bid, the wins or both; or a name and a pile
    #[arg(value_name = "ENTRY", allow_negative_numbers = true)]
    entries: Vec<String>,
    #[command(flatten)]
    dealers: DealerFlags,
    /// Who started the bout
    #[arg(long, value_name = "NAME")]
    first: Option<Who>,
    /// The cards left in the named player's hand, or none
    #[arg(long, value_name = "CARD", num_args = 1.., requires = "entries")]
    hand: Vec<String>,
    /// The named player's score, as given
    #[arg(
        long,
        value_name = "N",
        allow_negative_numbers = true,
        requires = "entries",
        conflicts_with = "hand"
    )]
    score: Option<String>,
    /// Give this logged challenge to the named player, or with --delete take it out
    #[arg(long, value_name = "N")]
    #[arg(conflicts_with_all = ["dealer", "last", "first", "hand", "score"])]
    challenge: Option<usize>,
    /// Remove the round and renumber those after it, or after a name only that entry
    #[arg(long, conflicts_with_all = ["dealer", "last", "first", "hand", "score"])]
    delete: bool,
}

impl Edit {
    pub fn correction(&self) -> Result<Correction> {
        let round = self.round.parse()?;
        Ok(if let Some(number) = self.challenge {
            Correction::Challenge {
                round,
                number,
                winner: self.challenge_winner()?,
            }
        } else if !self.delete {
            Correction::Edit(round, self.changes()?)
        } else if self.entries.is_empty() {
            Correction::DeleteRound(round)
        } else {
            Correction::DeleteEntry(round, Who::Named(self.entries.join(" ")))
        })
    }

    fn challenge_winner(&self) -> Result<Option<Who>> {
        match (self.entries.is_empty(), self.delete) {
            (true, true) => Ok(None),
            (false, false) => Ok(Some(Who::Named(self.entries.join(" ")))),
            _ => refuse!(
                "a challenge either goes to someone or is deleted",
                "Name who won it, as in --challenge 3 Cy, or add --delete alone."
            ),
        }
    }

    fn changes(&self) -> Result<app::Edit> {
        Ok(app::Edit {
            words: self.entries.clone(),
            score: values::optional(&self.score, scores::notation::number)?,
            hand: Cards::from_words(&self.hand)?,
            dealers: self.dealers.dealers(),
            first: self.first.clone(),
        })
    }
}
