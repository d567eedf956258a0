//! A round that has a dealer: of bids and wins, or of plain scores.

pub mod actions;
pub mod corrections;

use serde::{Deserialize, Serialize};

use super::blocks::Play;
use super::scores::Plain;
use super::{Entering, Entry, EntryField, Opener, RoundAt, Rule, SeatId, Setup, hints};
use crate::error::{Error, Result, refuse};
use crate::hint::{Hint, Warning, Warnings};
use crate::words::series;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealtRound {
    /// Set when the table names the opener or the referee relies on one. Otherwise the
    /// opener follows from the round before, and so follows corrections to it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opener: Option<Opener>,
    /// Clockwise, as people sat for this round.
    pub entries: Vec<Entry>,
    /// Its challenges, in a game that has them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub log: Vec<Play>,
    /// Who won the last of those.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last: Option<SeatId>,
}

/// The refusal of a round that would mix bids and plain scores.
pub fn all_or_none(cause: &str) -> Error {
    let cause = format!("{cause}, and a round is all bids or all scores");
    Error::refused(cause, "Give every player's entry the same way.")
}

impl DealtRound {
    pub fn new(seats: impl IntoIterator<Item = SeatId>) -> Self {
        let mut round = Self::default();
        round.entries.extend(seats.into_iter().map(Entry::blank));
        round
    }

    pub fn rule<'a>(&self, setup: &'a Setup) -> &'a dyn Rule {
        if self.has_scores() && setup.has_field(EntryField::Bid) {
            &Plain
        } else {
            setup.rule()
        }
    }

    pub fn at<'a>(&'a self, setup: &'a Setup, number: usize) -> RoundAt<'a> {
        RoundAt {
            setup,
            number,
            round: self,
        }
    }

    pub fn seats(&self) -> Vec<SeatId> {
        self.entries.iter().map(|entry| entry.seat).collect()
    }

    pub fn entry(&self, seat: SeatId) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.seat == seat)
    }

    pub fn index_of(&self, setup: &Setup, seat: SeatId) -> Result<usize> {
        let Some(index) = self.entries.iter().position(|entry| entry.seat == seat) else {
            let name = setup.name(seat);
            let advice = "A player who joins starts with the next round. If they did play this \
                one, score it without them and then correct it.";
            refuse!("{name} is not in this round", advice, Hint::ShowGame);
        };
        Ok(index)
    }

    pub fn entry_mut(&mut self, setup: &Setup, seat: SeatId) -> Result<&mut Entry> {
        let index = self.index_of(setup, seat)?;
        Ok(&mut self.entries[index])
    }

    pub fn is_scored(&self) -> bool {
        self.entries.iter().all(Entry::is_complete)
    }

    pub fn has_scores(&self) -> bool {
        self.entries.iter().any(|entry| entry.score.is_some())
    }

    pub fn has_bids(&self) -> bool {
        self.entries.iter().any(Entry::is_of_bid)
    }

    pub fn has_all_bids(&self) -> bool {
        self.entries.iter().all(|entry| entry.bid.is_some())
    }

    /// Whether wins are coming in as final counts, which ends the logging of challenges.
    pub fn has_final_wins(&self) -> bool {
        self.entries.iter().any(|entry| entry.won.is_some())
    }

    /// Everyone's wins together, once they are all in.
    pub fn wins(&self) -> Option<usize> {
        self.entries.iter().map(|it| it.won.map(usize::from)).sum()
    }

    /// Those whose entry is still `lacking` something.
    pub fn seats_lacking(&self, lacking: impl Fn(&Entry) -> bool) -> Vec<SeatId> {
        let entries = self.entries.iter().filter(|entry| lacking(entry));
        entries.map(|entry| entry.seat).collect()
    }

    /// [`Self::seats_lacking`], as names for a message.
    pub fn waiting_for(&self, setup: &Setup, lacking: impl Fn(&Entry) -> bool) -> String {
        let seats = self.seats_lacking(lacking).into_iter();
        series(seats.map(|seat| setup.name(seat)), "and")
    }

    /// The entries of everyone on the side of `seat`.
    pub fn side(&self, setup: &Setup, seat: SeatId) -> Vec<Entry> {
        let members = setup.members(seat);
        members.flat_map(|it| self.entry(it.id)).copied().collect()
    }

    /// A player's score, which is their side's, and the bags that it then has.
    pub fn score(&self, setup: &Setup, seat: SeatId, bags: u8) -> (i64, u8) {
        let rule = self.rule(setup);
        let of = |side: &[Entry]| {
            (
                rule.score(setup, side, bags),
                rule.bags_after(setup, side, bags),
            )
        };
        match self.entry(seat) {
            Some(&entry) if !setup.has_sides() => of(&[entry]),
            _ => of(&self.side(setup, seat)),
        }
    }

    /// What a bare number corrects: a bid, until the wins have begun to come in.
    pub fn correcting(&self) -> Entering {
        if self.has_final_wins() {
            Entering::Correction
        } else {
            Entering::Bids
        }
    }

    /// Who opened this round, given who was `due` to.
    pub fn opener(&self, setup: &Setup, due: Option<Opener>) -> Option<Opener> {
        let passed = || setup.pass_opener(due?, |seat| self.entry(seat.id).is_some());
        self.opener.or_else(passed)
    }

    /// The deal passes left. Where it goes to the last winner, that is only a guess.
    pub fn next_opener(&self, setup: &Setup, opener: Option<Opener>) -> Option<Opener> {
        let (left, assumed) = (
            opener.and_then(|it| setup.seat_after(it.seat)),
            setup.has_challenges(),
        );
        let guess = left.map(|seat| Opener { seat, assumed });
        self.last.map(Opener::known).or(guess)
    }

    /// Puts the entries in the order in which the table sits now.
    pub fn sort(&mut self, setup: &Setup) {
        self.entries.sort_by_key(|entry| setup.position(entry.seat));
    }

    /// Takes what `line` has. A plain score goes to everyone on the side.
    fn put(&mut self, setup: &Setup, line: &Entry) -> Result<()> {
        self.entry_mut(setup, line.seat)?.update(line);
        for member in line.score.iter().flat_map(|_| setup.members(line.seat)) {
            self.entry_mut(setup, member.id)?.update(line);
        }
        Ok(())
    }

    /// Puts `line` in place of all that its player has, and gives any partners its plain score.
    pub fn restore(&mut self, setup: &Setup, line: Entry) -> Result<()> {
        for member in setup.members(line.seat) {
            self.entry_mut(setup, member.id)?.score = line.score;
        }
        *self.entry_mut(setup, line.seat)? = line;
        self.last = None;
        self.note_last_winner(setup)
    }

    /// Forgets a player's entry. Logged challenges rest on the bids, so then only the wins go.
    pub fn clear(&mut self, setup: &Setup, seat: SeatId) -> Result<()> {
        for member in setup.members(seat) {
            self.entry_mut(setup, member.id)?.score = None;
        }
        let has_log = !self.log.is_empty();
        let entry = self.entry_mut(setup, seat)?;
        if !has_log {
            entry.bid = None;
        } else if entry.won.is_none() {
            let advice = "Type the right bid over it.";
            refuse!("the challenges have begun, so everyone needs a bid", advice);
        }
        entry.won = None;
        Ok(())
    }

    /// Takes someone out of a round that `opener` opened. The others' entries stand.
    pub fn withdraw(
        &mut self,
        setup: &Setup,
        seat: SeatId,
        opener: Option<Opener>,
    ) -> Result<Warnings> {
        let name = setup.name(seat);
        let dropped = match self.entry(seat) {
            None => return Ok(Warnings::new()),
            Some(Entry {
                score: Some(score), ..
            }) => Some(format!("score of {score}")),
            Some(entry) => entry.bid.map(|_| "part".to_owned()),
        };
        let dropped =
            dropped.map(|it| Warning::new(format!("{name}'s {it} in that round is dropped")));
        let mut due = self.opener;
        if setup.has_challenges() && !self.has_scores() && opener.is_some_and(|it| it.seat == seat)
        {
            // Nobody else really opened a round that has begun, so it counts for nobody.
            let was_played = !self.log.is_empty() || self.is_scored();
            due = opener.map(|it| Opener {
                seat,
                assumed: it.assumed || was_played,
            });
        }
        let uncounted = self.drop_plays_of(setup, seat)?;
        self.entries.retain(|entry| entry.seat != seat);
        self.opener =
            due.and_then(|it| setup.pass_opener(it, |other| self.entry(other.id).is_some()));
        Ok(dropped.into_iter().chain(uncounted).collect())
    }

    pub fn validate(&self, setup: &Setup, number: usize) -> Result<()> {
        if self.entries.len() < 2 {
            let advice = "Keep two entries.";
            refuse!(
                "a round needs at least two players",
                advice,
                hints::delete_round()
            );
        } else if self.has_scores() && self.has_bids() {
            return Err(all_or_none("its entries are of different sorts"));
        } else if let Some(opener) = self.opener.filter(|it| self.entry(it.seat).is_none()) {
            let name = setup.name(opener.seat);
            refuse!(
                "{name} is not in this round",
                "Name a dealer who played it."
            );
        }
        let has_log = !self.log.is_empty() || self.last.is_some();
        if has_log && (self.has_scores() || !setup.has_challenges()) {
            refuse!("this round has no challenges", "Leave out who won them.");
        }
        self.rule(setup).validate(self.at(setup, number))
    }
}
