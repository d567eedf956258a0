//! A round's log of challenges, and keeping it in step with the round's entries.

use serde::{Deserialize, Serialize};

use super::{Card, Referee};
use crate::error::{Result, refuse};
use crate::hint::{Hint, Warning, Warnings};
use crate::rules::{DealtRound, SeatId, Setup};
use crate::words::{count, keywords};

keywords!(Style, "a kind of challenge" { Together = "together", InTurn = "in-turn" });

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Play {
    /// A challenge whose cards were not typed.
    Win(SeatId),
    Out(SeatId),
    /// Cards as typed, from the Dealer on. Whose they were comes from replaying the round.
    Challenge {
        style: Style,
        cards: Vec<Card>,
    },
}

impl Play {
    pub fn is_refereed(&self) -> bool {
        matches!(self, Self::Challenge { .. })
    }
}

impl DealtRound {
    pub fn is_refereed(&self) -> bool {
        self.log.iter().any(Play::is_refereed)
    }

    pub(super) fn replay<'a>(&self, setup: &'a Setup) -> Result<Referee<'a>> {
        Referee::replay(setup, self, self.opener)
    }

    pub(super) fn give_missing_wins(&self, setup: &Setup) -> Hint {
        let seats = self.seats_lacking(|entry| entry.won.is_none()).into_iter();
        Hint::GiveWins(seats.map(|seat| setup.name(seat).to_owned()).collect())
    }

    pub(in crate::rules) fn take_logged_wins(&mut self, setup: &Setup) -> Result<Warnings> {
        let table = self.replay(setup)?;
        if table.last_winner().is_none() {
            if self.has_all_bids() && !self.has_final_wins() {
                let hint = self.give_missing_wins(setup);
                refuse!("no challenge has been logged", hint, Hint::LogWin);
            }
            return Ok(Warnings::new());
        }
        let holding = self.waiting_for(setup, |entry| table.counted_hand(entry.seat) > Some(0));
        let logged = Vec::from_iter(self.entries.iter().map(|entry| table.wins(entry.seat)));
        for (entry, wins) in self.entries.iter_mut().zip(logged) {
            entry.won.get_or_insert(wins);
        }
        let early = format!("the round is scored with cards still in hand for {holding}");
        Ok(Vec::from_iter(
            (!holding.is_empty()).then(|| Warning::unlikely(early)),
        ))
    }

    /// The log names the last winner only if it holds every challenge.
    pub(in crate::rules) fn note_last_winner(&mut self, setup: &Setup) -> Result<()> {
        if self.last.is_none() && !self.log.is_empty() {
            let table = self.replay(setup)?;
            self.last = table
                .accounts_for(self)
                .then(|| table.last_winner())
                .flatten();
        }
        Ok(())
    }

    /// Scores a refereed round once every hand is empty.
    pub(super) fn settle(&mut self, setup: &Setup) -> Result<()> {
        if self.replay(setup)?.is_played_out() {
            self.take_logged_wins(setup)?;
            self.note_last_winner(setup)?;
        }
        Ok(())
    }

    /// Keeps the others' wins, without their cards.
    pub(in crate::rules) fn drop_plays_of(
        &mut self,
        setup: &Setup,
        seat: SeatId,
    ) -> Result<Option<Warning>> {
        let text = "the round's wins so far are kept, but the referee has lost count of its cards";
        let uncounted = self
            .is_refereed()
            .then(|| Warning::new(text).with_hint(Hint::LogWin));
        if !self.log.is_empty() {
            let mut events = self.replay(setup)?.events;
            events.retain(|event| event.seat() != seat);
            self.log = events.iter().map(|event| event.as_plain_play()).collect();
        }
        self.last.take_if(|last| *last == seat);
        Ok(uncounted)
    }

    /// Drops what a correction of round `number` contradicts. `last` is who is now said to have
    /// won its last challenge.
    pub(in crate::rules) fn follow_correction(
        &mut self,
        setup: &Setup,
        number: usize,
        before: &Self,
        last: Option<SeatId>,
    ) -> Result<Warnings> {
        let mut warnings = Warnings::new();
        let last_entry = self.last.and_then(|last| self.entry(last));
        if last.is_some() {
            self.last = last;
        } else if last_entry.is_some_and(|entry| entry.won == Some(0)) {
            self.last = None;
            warnings.push(Warning::new(
                "who won the last challenge is no longer known",
            ));
        }
        if !self.log.is_empty() && !self.keeps_log_of(setup, before)? {
            self.log.clear();
            warnings.push(Warning::new(if self.is_scored() {
                format!("round {number} now keeps everyone's wins, but not who won which challenge")
            } else {
                format!("that differs from round {number}'s count, so give everyone's final wins")
            }));
        }
        self.note_last_winner(setup)?;
        Ok(warnings)
    }

    /// Whether its log means what it did `before`, and fits its results.
    fn keeps_log_of(&self, setup: &Setup, before: &Self) -> Result<bool> {
        let (was, Ok(now)) = (before.replay(setup)?, self.replay(setup)) else {
            return Ok(false);
        };
        let is_as_complete = now.accounts_for(self) || !was.accounts_for(before);
        Ok(now.reads_as(&was) && is_as_complete && self.agrees_with_log(setup).is_ok())
    }

    /// Reads its cards again by new terms, and returns whether they go to other players. The deal
    /// decides when a hand runs out, and so whose card was whose.
    pub(in crate::rules) fn reread(&mut self, before: &Setup, setup: &Setup) -> Result<bool> {
        if !self.is_refereed() {
            return Ok(false);
        }
        let is_same = self.replay(before)?.reads_as(&self.replay(setup)?);
        if !self.is_scored() {
            self.settle(setup)?;
        }
        Ok(!is_same)
    }

    /// A log may stop early, so final counts can exceed it, but never fall below it.
    pub(super) fn agrees_with_log(&self, setup: &Setup) -> Result<()> {
        let table = self.replay(setup)?;
        let hint = "Give what was logged, unless the log is wrong.";
        for entry in &self.entries {
            let Some(won) = entry.won else { continue };
            let logged = table.wins(entry.seat);
            let (name, wins) = (setup.name(entry.seat), count(logged, "win"));
            let cause = match table.counted_hand(entry.seat) {
                _ if won < logged => format!("{name} already has {wins} logged"),
                Some(held) if won - logged > held => {
                    format!("{name} has {wins} logged and {} left", count(held, "card"))
                }
                _ => continue,
            };
            refuse!("{cause}, so cannot end with {won}", hint, Hint::Undo);
        }
        if let (Some(told), Some(logged)) = (self.last, table.last_winner())
            && told != logged
            && table.accounts_for(self)
        {
            let [told, logged] = [told, logged].map(|seat| setup.name(seat));
            let cause = format!("the last challenge logged went to {logged}, not {told}");
            refuse!("{cause}", hint, Hint::Undo);
        }
        Ok(())
    }
}
