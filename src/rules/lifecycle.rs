//! Ending, reopening and repeating a game, and finding or removing its rounds.

use std::str::FromStr;

use uuid::Uuid;

use super::{EndedBy, Ending, Game, Kind, Seat, Setup, Status, Tally, Warnings};
use crate::calendar::Instant;
use crate::error::{Error, Result, refuse};
use crate::hint::Warning;
use crate::words::{count, quote};

/// A rematch this soon after a game's start belongs to the same evening.
const EVENING_MINUTES: i64 = 6 * 60;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RoundRef {
    Number(usize),
    Open,
    Last,
}

impl FromStr for RoundRef {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.to_ascii_lowercase().as_str() {
            "open" => Ok(Self::Open),
            "last" => Ok(Self::Last),
            number => number.parse().map(Self::Number).map_err(|_| {
                Error::unreadable(
                    format!("{} is not a round", quote(text)),
                    "Give its number first, or `open` or `last`, as in `scorepad edit 2 Ben 2/8 3`.",
                )
            }),
        }
    }
}

impl Game {
    pub fn round_index(&self, which: RoundRef) -> Result<usize> {
        let (noun, scored) = (self.kind().round_noun(), self.scored_rounds().len());
        let hint = format!(
            "This game has {} scored; `scorepad show` lists them.",
            count(scored, noun)
        );
        match which {
            RoundRef::Number(number) if (1..=self.rounds.len()).contains(&number) => Ok(number - 1),
            RoundRef::Number(number) => refuse!("there is no {noun} {number}", hint),
            RoundRef::Open if self.open_round().is_some() => Ok(scored),
            RoundRef::Open => refuse!("no {noun} is under way", hint),
            RoundRef::Last if scored > 0 => Ok(scored - 1),
            RoundRef::Last => refuse!("no {noun} has been scored", hint),
        }
    }

    /// Refuses new play in a game that is over.
    pub fn require_playing(&self) -> Result<()> {
        let tally = Tally::of(self);
        let status = tally.status;
        match (status, self.setup.ending) {
            (Status::Playing, _) => Ok(()),
            (_, Some(_)) => {
                refuse!(
                    "this game is {status}",
                    "`scorepad reopen` plays on, and `scorepad rematch` starts another."
                )
            }
            (_, None) => {
                let play_on = self.play_on_flag(tally.limit_reached);
                refuse!(
                    "this game is {status}",
                    "`scorepad rematch` starts another, and `scorepad set {play_on}` plays on."
                )
            }
        }
    }

    fn play_on_flag(&self, reached: Option<EndedBy>) -> String {
        match reached {
            Some(EndedBy::RoundLimit) => format!("--rounds {}", self.round_number()),
            _ => {
                let best = Tally::of(self)
                    .standings
                    .iter()
                    .map(|standing| standing.total)
                    .max()
                    .unwrap_or(0);
                format!("--target {}", (best / 50 + 1) * 50)
            }
        }
    }

    pub fn end(&mut self, ending: Ending) -> Result<Warnings> {
        match (Tally::of(self).status, ending) {
            (Status::Finished, Ending::Finished) | (Status::Abandoned, Ending::Abandoned) => {
                refuse!(
                    "this game is already {ending}",
                    "`scorepad rematch` or `scorepad new` starts another."
                )
            }
            _ => self.setup.ending = Some(ending),
        }
        let noun = self.kind().round_noun();
        let unscored = self
            .open_round()
            .map(|_| format!("the {noun} under way is kept, but not scored"));
        Ok(unscored.map(Warning::new).into_iter().collect())
    }

    pub fn reopen(&mut self) -> Result<()> {
        let was = self.setup.ending.take();
        let tally = Tally::of(self);
        // Taking back `abandon` is worth doing even where the game then stands as finished.
        if tally.status != Status::Playing && was != Some(Ending::Abandoned) {
            let limit = if tally.limit_reached == Some(EndedBy::Target) {
                "target"
            } else {
                "round limit"
            };
            let play_on = self.play_on_flag(tally.limit_reached);
            refuse!(
                "this game has reached its {limit}",
                "Raise it to play on: `scorepad reopen {play_on}`."
            );
        }
        Ok(())
    }

    /// The same table and house rules again. In Blocks, whoever was due to deal opens.
    pub fn rematch(&self, uuid: Uuid, now: Instant) -> Self {
        let old = &self.setup;
        let same_evening = (0..EVENING_MINUTES).contains(&now.minutes_since(old.started_at));
        let seats: Vec<Seat> = old
            .playing()
            .map(|seat| Seat {
                start_points: 0,
                ..seat.clone()
            })
            .collect();
        let due = Tally::of(self)
            .opener
            .map(|opener| opener.seat)
            .filter(|&due| seats.iter().any(|seat| seat.id == due));
        let setup = Setup {
            uuid,
            date: if same_evening {
                old.date
            } else {
                now.local_date()
            },
            started_at: now,
            opener: due
                .or(seats.first().map(|seat| seat.id))
                .filter(|_| self.kind() == Kind::Blocks),
            ending: None,
            note: None,
            location: old.location.clone().filter(|_| same_evening),
            seats,
            ..old.clone()
        };
        Self {
            setup,
            rounds: Vec::new(),
        }
    }
}
