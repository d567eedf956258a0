//! Entering the round under way: bids, wins or plain scores.

use super::{DealtRound, all_or_none};
use crate::error::{Result, refuse};
use crate::hint::{Hint, Warning, Warnings};
use crate::rules::{
    Entry, EntryField, Form, Game, Kind, Opener, Round, SeatId, Setup, hints, scores,
};

/// Who opened a round and who won its last challenge, where the table says.
#[derive(Debug, Clone, Copy, Default)]
pub struct Dealers {
    pub opener: Option<SeatId>,
    pub last: Option<SeatId>,
}

/// The round under way, or the blank one that would start now.
pub fn current(game: &Game) -> DealtRound {
    let open = game.open_round().and_then(Round::dealt);
    open.map_or_else(|| DealtRound::new(game.seats_now()), Clone::clone)
}

/// Refuses a game that has no bids.
pub fn require_bids(setup: &Setup) -> Result<()> {
    match setup.has_field(EntryField::Bid) {
        true => Ok(()),
        false => setup.refuse_as_other_than(Kind::Blocks),
    }
}

pub fn update<T>(
    game: &mut Game,
    change: impl FnOnce(&Setup, &mut DealtRound) -> Result<T>,
) -> Result<T> {
    game.require_playing()?;
    let mut round = current(game);
    let outcome = change(&game.setup, &mut round)?;
    round.validate(&game.setup, game.round_number())?;
    game.put_latest(Round::Dealt(round));
    Ok(outcome)
}

pub fn bid(game: &mut Game, lines: &[Entry]) -> Result<()> {
    update(game, |setup, round| {
        let [notation, sample] = setup.form().bid;
        for line in lines {
            let name = setup.name(line.seat);
            if line.bid.is_none() || line.won.is_some() {
                refuse!(
                    "{name}'s bid must be {notation} and no more",
                    "Write it as in Ana {sample}. Wins come when the round is scored."
                );
            } else if let Some(made) = round.entry(line.seat).and_then(|entry| entry.bid) {
                let hint = hints::correct_cell(name, notation);
                refuse!("{name} has already bid {made}, and a bid is final", hint);
            }
        }
        round.fill(setup, lines)
    })
}

/// Takes some players' entries, and scores the round if they were the last.
pub fn enter(game: &mut Game, lines: &[Entry], opener: Option<SeatId>) -> Result<()> {
    update(game, |setup, round| {
        round.opener = opener.map(Opener::known).or(round.opener);
        round.fill(setup, lines)?;
        round.note_last_winner(setup)
    })
}

/// Scores the round from `lines`, or from its log if there are none.
pub fn score(game: &mut Game, lines: &[Entry], dealers: Dealers) -> Result<Warnings> {
    let number = game.round_number();
    update(game, |setup, round| {
        if round.has_scores() {
            return round.replace_scores(setup, number, lines, dealers);
        } else if let Some(opener) = dealers.opener {
            if round.is_refereed() && round.opener.is_some_and(|pinned| pinned.seat != opener) {
                let name = setup.name(opener);
                let hint = Hint::NameDealer(Some(name.to_owned()));
                refuse!(
                    "the cards logged were read from another Dealer than {name}",
                    hint
                );
            }
            round.opener = Some(Opener::known(opener));
        }
        let mut warnings = Warnings::new();
        if lines.is_empty() && setup.has_challenges() {
            warnings = round.take_logged_wins(setup)?;
        }
        round.fill(setup, lines)?;
        round.require_complete(setup)?;
        round.last = dealers.last;
        round.note_last_winner(setup)?;
        Ok(warnings)
    })
}

/// Names who opened the round under way. Cards already typed are read again from them.
pub fn name_opener(game: &mut Game, opener: SeatId) -> Result<Warnings> {
    update(game, |setup, round| {
        let was = round.opener.replace(Opener::known(opener));
        let has_moved = was.is_some_and(|was| was.seat != opener) && round.is_refereed();
        let name = setup.name(opener);
        let text =
            format!("the cards typed so far are now read from {name}, so the wins have moved");
        Ok(Vec::from_iter(has_moved.then(|| Warning::new(text))))
    })
}

impl DealtRound {
    /// Adds `lines` to what the round already holds, which they may repeat but not contradict.
    pub(super) fn fill(&mut self, setup: &Setup, lines: &[Entry]) -> Result<()> {
        for line in lines {
            if line.is_of_bid() {
                self.require_no_scores()?;
            } else if self.has_bids() {
                let refusal = all_or_none("this round already has bids");
                return Err(refusal.or_hint(hints::start_round_again()));
            }
            let (entry, name) = (*self.entry_mut(setup, line.seat)?, setup.name(line.seat));
            if let Some((made, given)) = entry.bid.zip(line.bid).filter(|it| it.0 != it.1) {
                let hint = hints::correct_cell(name, given);
                refuse!(
                    "{name} has already bid {made}, so {given} is a second bid",
                    hint
                );
            } else if let Some((logged, given)) = entry.won.zip(line.won).filter(|it| it.0 != it.1)
            {
                let hint = hints::correct_cell(name, given);
                refuse!(
                    "{name}'s wins are already logged as {logged}, not {given}",
                    hint
                );
            } else if let Some(score) = line.score {
                scores::require_first_score(setup, line.seat, score, entry.score)?;
            }
            self.put(setup, line)?;
        }
        Ok(())
    }

    pub fn require_no_scores(&self) -> Result<()> {
        if self.has_scores() {
            let refusal = all_or_none("this round already has plain scores");
            return Err(refusal.or_hint(hints::start_round_again()));
        }
        Ok(())
    }

    pub(super) fn require_complete(&self, setup: &Setup) -> Result<()> {
        let Form {
            how,
            won: [wins, _],
            ..
        } = setup.form();
        let hint = format!("{how} Missing is never zero.");
        let no_bid = self.waiting_for(setup, |entry| entry.bid.is_none());
        let no_wins = self.waiting_for(setup, |entry| entry.won.is_none());
        if !no_bid.is_empty() {
            refuse!("the round has no bid from {no_bid}", hint);
        } else if !no_wins.is_empty() {
            refuse!("the round has no {wins} for {no_wins}", hint);
        }
        Ok(())
    }

    /// Puts everyone's bids and wins in place of the plain scores of round `number`.
    pub(super) fn replace_scores(
        &mut self,
        setup: &Setup,
        number: usize,
        lines: &[Entry],
        dealers: Dealers,
    ) -> Result<Warnings> {
        let given = std::mem::replace(self, Self::new(self.seats()));
        self.fill(setup, lines)?;
        if !self.is_scored() {
            let command = format!("edit {number} NAME --score N");
            let refusal = all_or_none(&format!("round {number} has plain scores"));
            return Err(refusal.or_hint(Hint::command("To change just a score", command)));
        }
        self.opener = dealers.opener.map(Opener::known).or(given.opener);
        self.last = dealers.last;
        self.validate(setup, number)?;
        let replaced = |seat: SeatId| {
            let (score, _) = self.score(setup, seat, 0);
            scores::replaced(setup, seat, given.entry(seat)?.score, score)
        };
        // With partners, the score also depends on the rounds before.
        let seats = if setup.has_sides() {
            Vec::new()
        } else {
            self.seats()
        };
        Ok(seats.into_iter().filter_map(replaced).collect())
    }
}
