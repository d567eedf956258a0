//! What makes a Blocks round impossible, and the changes to one that need its log replayed.

use super::{Referee, Round};
use crate::error::{Result, refuse};
use crate::hint::{Hint, Warning, Warnings};
use crate::rules::{Opener, SeatId, Setup, hints};
use crate::words::count;

impl Round {
    /// Takes someone out of a round that `opener` opened. The others' wins stand.
    pub fn withdraw(
        &mut self,
        setup: &Setup,
        seat: SeatId,
        opener: Option<Opener>,
    ) -> Result<Warnings> {
        let Some(entry) = self.entry(seat).copied() else {
            return Ok(Vec::new());
        };
        let name = setup.name(seat);
        let mut warnings = Vec::new();
        if entry.bid.is_some() {
            warnings.push(Warning::new(format!(
                "{name}'s part in that round is dropped"
            )));
        }
        if self.is_refereed() {
            let uncounted =
                "the round's wins so far are kept, but the referee has lost count of its cards";
            warnings.push(Warning::new(uncounted).with_hint(Hint::LogWin));
        }
        let was_played = !self.log.is_empty() || self.is_scored();
        let events = Referee::replay(setup, self, self.opener)?.events;
        self.log = events
            .iter()
            .filter(|event| event.seat() != seat)
            .map(|event| event.as_plain_play())
            .collect();
        self.entries.retain(|entry| entry.seat != seat);
        self.last = self.last.filter(|&last| last != seat);
        if let Some(gone) = opener.filter(|opener| opener.seat == seat) {
            // Nobody else really opened a round that has begun, so it counts for nobody.
            let due = Opener {
                assumed: gone.assumed || was_played,
                ..gone
            };
            self.opener = setup.pass_opener(due, |other| self.entry(other.id).is_some());
        }
        Ok(warnings)
    }

    pub fn doubts(&self, setup: &Setup) -> Warnings {
        let count = self.unlikely_count(setup.deal);
        count
            .into_iter()
            .chain(self.assumed_dealer(setup))
            .collect()
    }

    /// Cards are read from the Dealer on, so a wrong guess at who that is moves the wins.
    fn assumed_dealer(&self, setup: &Setup) -> Option<Warning> {
        let opener = self.opener.filter(|opener| opener.assumed)?;
        let referee = Referee::replay(setup, self, self.opener).ok()?;
        let mut by_cards = referee.challenges().filter(|each| each.style.is_some());
        if !by_cards.any(|each| each.dealer.is_some_and(|dealer| dealer.assumed)) {
            return None;
        }
        let name = setup.name(opener.seat);
        let text = format!(
            "{name} is only assumed to have opened this round, and the cards are read from there"
        );
        Some(Warning::doubtful(text).with_hint(Hint::NameDealer(None)))
    }

    pub fn validate(&self, setup: &Setup) -> Result<()> {
        if self.entries.len() < 2 {
            refuse!(
                "a round needs at least two players",
                "Keep two entries.",
                hints::delete_round()
            );
        }
        for entry in &self.entries {
            entry
                .check(setup.deal)
                .map_err(|error| error.within(setup.name(entry.seat)))?;
        }
        if self.entries.iter().all(|entry| entry.won == Some(0)) {
            refuse!(
                "nobody won any challenge",
                "Someone wins at least one. Count the piles again."
            );
        }
        if let Some(opener) = self.opener {
            self.index_of(setup, opener.seat)?;
        }
        if let Some(last) = self.last {
            let name = setup.name(last);
            let entry = self.entries[self.index_of(setup, last)?];
            if entry.won.unwrap_or(0) == 0 {
                refuse!(
                    "{name} has no wins, so cannot have won the last challenge",
                    "Name someone who won one."
                );
            }
        }
        self.agrees_with_log(setup)
    }

    /// A log may stop early, so final counts can exceed it, but never fall below it.
    pub fn agrees_with_log(&self, setup: &Setup) -> Result<()> {
        if self.log.is_empty() {
            return Ok(());
        }
        let table = Referee::replay(setup, self, self.opener)?;
        let hint = "Give what was logged, unless the log is wrong.";
        for entry in &self.entries {
            let Some(won) = entry.won else { continue };
            let name = setup.name(entry.seat);
            let logged = table.wins(entry.seat);
            let wins = count(logged, "win");
            if won < logged {
                refuse!(
                    "{name} already has {wins} logged, so cannot end with {won}",
                    hint,
                    Hint::Undo
                );
            }
            if let Some(held) = table.counted_hand(entry.seat)
                && won - logged > held
            {
                let held = count(held, "card");
                refuse!(
                    "{name} has {wins} logged and {held} left, so cannot end with {won}",
                    hint,
                    Hint::Undo
                );
            }
        }
        if let (Some(told), Some(logged)) = (self.last, table.last_winner())
            && told != logged
            && table.accounts_for(self)
        {
            let told = setup.name(told);
            let logged = setup.name(logged);
            refuse!(
                "the last challenge logged went to {logged}, not {told}",
                hint,
                Hint::Undo
            );
        }
        Ok(())
    }
}
