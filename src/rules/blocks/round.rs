//! The record of one Blocks round.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::USUAL_DEAL;
use super::{Bid, Card};
use crate::error::{Result, refuse};
use crate::hint::{Hint, Warning};
use crate::rules::{Opener, SeatId, Setup};
use crate::words::{count, keywords, series};

keywords!(Style, "a kind of challenge" { Together = "together", InTurn = "in-turn" });

/// One player's part in a round, as far as it is known.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub seat: SeatId,
    pub bid: Option<Bid>,
    /// The final count. Challenges won so far are in the round's log.
    pub won: Option<u8>,
}

impl Entry {
    pub fn result(&self) -> Option<(Bid, u8)> {
        self.bid.zip(self.won)
    }

    pub fn check(&self, deal: u8) -> Result<()> {
        if let Some(bid) = self.bid {
            bid.check(deal)?;
        }
        match self.won {
            Some(won) if won > deal => {
                refuse!(
                    "{won} wins is above the deal of {deal}",
                    "One player can win 0 to {deal} challenges."
                )
            }
            Some(_) if self.bid.is_none() => refuse!(
                "there are wins but no bid",
                "Give the bid too, as in 4/5 3."
            ),
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.bid, self.won) {
            (Some(bid), Some(won)) => write!(f, "{bid}={won}"),
            (Some(bid), None) => write!(f, "{bid}"),
            (None, Some(won)) => write!(f, "won {won}"),
            (None, None) => Ok(()),
        }
    }
}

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

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// Set when the table names the opener or the referee relies on one. Otherwise the
    /// opener follows from the round before, and so follows corrections to it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opener: Option<Opener>,
    /// Clockwise, as people sat for this round.
    pub entries: Vec<Entry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub log: Vec<Play>,
    /// Who won the last challenge.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last: Option<SeatId>,
}

impl Round {
    pub fn new(seats: impl IntoIterator<Item = SeatId>) -> Self {
        let entries = seats
            .into_iter()
            .map(|seat| Entry {
                seat,
                bid: None,
                won: None,
            })
            .collect();
        Self {
            opener: None,
            entries,
            log: Vec::new(),
            last: None,
        }
    }

    pub fn seats(&self) -> Vec<SeatId> {
        self.entries.iter().map(|entry| entry.seat).collect()
    }

    pub fn entry(&self, seat: SeatId) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.seat == seat)
    }

    pub fn is_scored(&self) -> bool {
        self.entries.iter().all(|entry| entry.result().is_some())
    }

    /// How many challenges were played, once the round is scored.
    pub fn challenges(&self) -> Option<usize> {
        self.entries
            .iter()
            .map(|entry| entry.won.map(usize::from))
            .sum()
    }

    /// A warning for a number of challenges that real play hardly ever gives: fewer than the
    /// players, or over three for each and four more. Both bounds scale with the deal.
    pub fn unlikely_count(&self, deal: u8) -> Option<Warning> {
        let challenges = self.challenges()?;
        let players = self.entries.len();
        let usual_deal = usize::from(USUAL_DEAL);
        let fewest = (players * usize::from(deal)).div_ceil(usual_deal);
        let most = (3 * players + 4) * usize::from(deal) / usual_deal;
        if (fewest..=most).contains(&challenges) {
            return None;
        }
        let challenges = count(challenges, "challenge");
        let text = format!(
            "that makes {challenges}, where {players} players usually have {fewest} to {most}"
        );
        Some(Warning::unlikely(text).with_hint(Hint::Undo))
    }

    pub fn has_all_bids(&self) -> bool {
        self.entries.iter().all(|entry| entry.bid.is_some())
    }

    /// Whether wins are coming in as final counts, which ends the logging of challenges.
    pub fn has_final_wins(&self) -> bool {
        self.entries.iter().any(|entry| entry.won.is_some())
    }

    pub fn is_refereed(&self) -> bool {
        self.log.iter().any(Play::is_refereed)
    }

    /// Empty until the round is scored.
    pub fn scores(&self) -> Vec<(SeatId, i64)> {
        let score = |entry: &Entry| {
            entry
                .result()
                .map(|(bid, won)| (entry.seat, bid.score(won)))
        };
        self.entries
            .iter()
            .map(score)
            .collect::<Option<_>>()
            .unwrap_or_default()
    }

    /// Who opened this round, given who was `due` to.
    pub fn opener(&self, setup: &Setup, due: Option<Opener>) -> Option<Opener> {
        self.opener
            .or_else(|| setup.pass_opener(due?, |seat| self.entry(seat.id).is_some()))
    }

    /// The winner of the last challenge, or else a guess at the seat after `opener`.
    pub fn next_opener(&self, setup: &Setup, opener: Option<Opener>) -> Option<Opener> {
        let guess = || {
            Some(Opener {
                seat: setup.seat_after(opener?.seat)?,
                assumed: true,
            })
        };
        self.last.map(Opener::known).or_else(guess)
    }

    /// Those whose entry is still `lacking` something.
    pub fn seats_lacking(&self, lacking: impl Fn(&Entry) -> bool) -> Vec<SeatId> {
        self.entries
            .iter()
            .filter(|entry| lacking(entry))
            .map(|entry| entry.seat)
            .collect()
    }

    /// [`Self::seats_lacking`], as names for a message.
    pub fn waiting_for(&self, setup: &Setup, lacking: impl Fn(&Entry) -> bool) -> String {
        series(
            self.seats_lacking(lacking)
                .into_iter()
                .map(|seat| setup.name(seat)),
            "and",
        )
    }

    pub fn index_of(&self, setup: &Setup, seat: SeatId) -> Result<usize> {
        let name = setup.name(seat);
        match self.entries.iter().position(|entry| entry.seat == seat) {
            Some(index) => Ok(index),
            None => refuse!(
                "{name} is not in this round",
                "A player who joins starts with the next round.",
                Hint::ShowGame
            ),
        }
    }

    /// Forgets a player's entry. Logged challenges rest on the bids, so then only the wins go.
    pub fn clear(&mut self, setup: &Setup, seat: SeatId) -> Result<()> {
        let index = self.index_of(setup, seat)?;
        let entry = &mut self.entries[index];
        if self.log.is_empty() {
            entry.bid = None;
        } else if entry.won.is_none() {
            refuse!(
                "the challenges have begun, so everyone needs a bid",
                "Type the right bid over it."
            );
        }
        entry.won = None;
        Ok(())
    }
}
