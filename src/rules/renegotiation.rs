//! Changing the deal or the house rules of a game that has begun. Logged cards are read by
//! those terms, so a change can end the round under way, or contradict what was played.

use super::{Game, Round, Setup, Warnings, blocks, superior};
use crate::error::Result;
use crate::hint::Warning;

impl Game {
    /// Applies `change`, and scores the round under way if that leaves it played out.
    /// Refuses terms by which some round could not have been played.
    pub fn change_terms(
        &mut self,
        change: impl FnOnce(&mut Setup) -> Result<()>,
    ) -> Result<Warnings> {
        let before = self.setup.clone();
        change(&mut self.setup)?;
        let setup = &self.setup;
        if setup.deal == before.deal && setup.rules == before.rules {
            return Ok(Vec::new());
        }
        setup.validate()?;
        let noun = setup.kind().round_noun();
        let mut warnings = Vec::new();
        for (number, round) in (1..).zip(&mut self.rounds) {
            let label = format!("{noun} {number}");
            let advice = format!("Keep the terms that {label} was played by, or correct it first.");
            let effects = round
                .adapt(&before, setup)
                .map_err(|error| error.within(&label).with_hint(advice))?;
            for effect in effects {
                warnings.push(effect.in_words(&label));
            }
        }
        Ok(warnings)
    }
}

/// What new terms did to a round.
pub(super) enum Effect {
    ReadDifferently,
    HandDropped,
    PlayedOut,
}

impl Effect {
    fn in_words(&self, round: &str) -> Warning {
        match self {
            Self::ReadDifferently => Warning::doubtful(format!(
                "the cards of {round} go to other players by the new terms"
            )),
            Self::HandDropped => Warning::new(format!(
                "{round} goes on by the new terms, so the hand given for it is dropped"
            )),
            Self::PlayedOut => Warning::new(format!(
                "{round} is played out by the new terms, and has been scored"
            )),
        }
    }
}

impl Round {
    /// Brings a round that was played by the terms `before` into line with `setup`.
    fn adapt(&mut self, before: &Setup, setup: &Setup) -> Result<Vec<Effect>> {
        let was_scored = self.is_scored();
        let mut effects = Vec::new();
        effects.extend(match self {
            Self::Blocks(round) => blocks::corrections::adapt(before, setup, round)?,
            Self::Superior(bout) => superior::corrections::adapt(setup, bout)?,
            Self::Scores(_) => None,
        });
        self.validate(setup)?;
        if self.is_scored() && !was_scored {
            effects.push(Effect::PlayedOut);
        }
        Ok(effects)
    }
}
