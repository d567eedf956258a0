//! Changing the deal or the house rules of a game that has begun. Logged cards are read by
//! those terms, so a change can end the round under way, or contradict what was played.

use super::{Game, Round, Setup, Warnings, superior};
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
            let effects = round.adapt(&before, setup, number);
            warnings.extend(effects.map_err(|error| error.within(&label).with_hint(advice))?);
        }
        Ok(warnings)
    }
}

impl Round {
    /// Brings a round that was played by the terms `before` into line with `setup`.
    fn adapt(&mut self, before: &Setup, setup: &Setup, number: usize) -> Result<Warnings> {
        let (was_scored, mut effects) = (self.is_scored(), Warnings::new());
        let round = format!("{} {number}", setup.kind().round_noun());
        let (is_read_differently, is_hand_dropped) = match self {
            Self::Dealt(round) => (round.reread(before, setup)?, false),
            Self::Bout(bout) => (false, superior::corrections::adapt(setup, bout)?),
        };
        self.validate(setup, number)?;
        if is_read_differently {
            let text = format!("the cards of {round} go to other players by the new terms");
            effects.push(Warning::doubtful(text));
        } else if is_hand_dropped {
            let text =
                format!("{round} goes on by the new terms, so the hand given for it is dropped");
            effects.push(Warning::new(text));
        }
        if self.is_scored() && !was_scored {
            let text = format!("{round} is played out by the new terms, and has been scored");
            effects.push(Warning::new(text));
        }
        Ok(effects)
    }
}
