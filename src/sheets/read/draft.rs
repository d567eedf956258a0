//! A game as a sheet's rows have given it so far, and how drafts are dated and joined.

use std::collections::HashMap;
use std::rc::Rc;

use super::Options;
use super::dates::{DateOrder, Readings};
use super::fields::Field;
use super::problems::{Problems, in_cell};
use crate::calendar::Date;
use crate::error::{Error, Result, refuse};
use crate::hint::Warning;
use crate::rules::blocks::{self, Bid};
use crate::rules::superior::{Cards, Suit};
use crate::rules::{Kind, Name, Text, Warnings, limits};

/// A full table for as many rounds as a game may have.
const MOST_ENTRIES: usize = *blocks::PLAYERS.end() * limits::ROUNDS.most as usize;

#[derive(Debug)]
pub enum Played {
    Blocks(Bid, u8),
    /// The pile and the hand.
    Superior(Box<(Cards, Option<Cards>)>),
}

impl Played {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Blocks(..) => Kind::Blocks,
            Self::Superior(_) => Kind::Superior,
        }
    }
}

/// One player's part in one round.
#[derive(Debug)]
pub struct Written {
    pub line: u32,
    pub round: u32,
    pub player: Name,
    pub played: Played,
    pub dealer: Option<Rc<str>>,
    pub dealer_assumed: bool,
    /// The sheet's own figures, which are only ever compared with ours.
    pub score: Option<f32>,
    pub total: Option<f32>,
}

#[derive(Debug, Clone)]
pub struct Entrant {
    pub name: Name,
    pub specialty: Option<Suit>,
    pub position: Option<u8>,
    pub start_points: Option<i64>,
    pub wrestler: Option<Text>,
    pub left: bool,
}

/// A cell kept to be read later, with what an error about it must say.
#[derive(Debug, Clone)]
pub struct Noted {
    pub line: u32,
    pub column: usize,
    pub header: String,
    pub text: String,
}

impl Noted {
    pub fn fault(&self, error: Error) -> (u32, Error) {
        (
            self.line,
            in_cell(error, self.column, &self.header, &self.text),
        )
    }
}

#[derive(Debug, Clone)]
pub struct Dated {
    pub readings: Readings,
    /// In milliseconds.
    pub time_of_day: u32,
    pub cell: Noted,
}

/// What tells one game's rows from another's.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Key {
    pub label: String,
    pub date: Option<Readings>,
    /// How often the paper layout has started again from round 1.
    pub restarts: u32,
}

#[derive(Debug, Default)]
pub struct Draft {
    pub key: Key,
    pub line: u32,
    /// The latest date met when it began: its own, or else one from the rows above.
    pub date: Option<Dated>,
    pub entries: Vec<Written>,
    pub entrants: Vec<Entrant>,
    /// The cells that speak of the whole game.
    pub details: Vec<(Field, Noted)>,
    /// The figures of a `Total` row, with its line.
    pub totals: Vec<(u32, Name, f32)>,
    /// It has a bad row, so its other faults would only be echoes of that.
    pub is_broken: bool,
}

impl Draft {
    pub fn detail(&self, field: Field) -> Option<&Noted> {
        self.details
            .iter()
            .find(|(own, _)| *own == field)
            .map(|(_, noted)| noted)
    }

    pub fn note_entrant(&mut self, entrant: Entrant) -> Result<()> {
        if self.entrants.len() > usize::from(u8::MAX) || self.entries.len() >= MOST_ENTRIES {
            refuse!(
                "that is more players or rounds than one game can have",
                "Give each game its own number in a game column."
            );
        }
        match self
            .entrants
            .iter_mut()
            .find(|own| own.name == entrant.name)
        {
            None => self.entrants.push(entrant),
            Some(own) => {
                if let Some((was, now)) = own
                    .specialty
                    .zip(entrant.specialty)
                    .filter(|(was, now)| was != now)
                {
                    let name = &own.name;
                    refuse!(
                        "{name}'s specialty is {now} here and {was} earlier",
                        "A specialty lasts the whole game."
                    );
                }
                own.specialty = own.specialty.or(entrant.specialty);
                own.start_points = if own.start_points.unwrap_or(0) == 0 {
                    entrant.start_points.or(own.start_points)
                } else {
                    own.start_points
                };
            }
        }
        Ok(())
    }

    fn rounds(&self) -> (u32, u32) {
        let rounds = || self.entries.iter().map(|entry| entry.round);
        (rounds().min().unwrap_or(0), rounds().max().unwrap_or(0))
    }

    /// Whether these are later rounds of `earlier`, as when a game runs past midnight.
    fn continues(&self, date: Date, (earlier_date, earlier): &(Date, Self)) -> bool {
        let follows = || {
            let (first, last) = (self.rounds().0, earlier.rounds().1);
            first > 1 && (last..=last.saturating_add(1)).contains(&first)
        };
        date == *earlier_date
            || ((!self.key.label.is_empty() || date.previous() == Some(*earlier_date)) && follows())
    }

    fn absorb(&mut self, later: Self) -> Result<()> {
        self.entries.extend(later.entries);
        self.details.extend(later.details);
        self.totals.extend(later.totals);
        self.is_broken |= later.is_broken;
        later
            .entrants
            .into_iter()
            .try_for_each(|entrant| self.note_entrant(entrant))
    }
}

/// Gives each draft its date, and joins those that are one game. They come back by date.
pub fn date_and_join(
    drafts: Vec<Draft>,
    options: &Options,
    problems: &mut Problems,
    warnings: &mut Warnings,
) -> Vec<(Date, Draft)> {
    let shown: Option<DateOrder> = drafts
        .iter()
        .find_map(|draft| draft.date.as_ref()?.readings.evidence());
    // A game's date may stand on just one of its rows.
    let mut by_label: HashMap<String, Option<Readings>> = HashMap::new();
    for key in drafts
        .iter()
        .map(|draft| &draft.key)
        .filter(|key| key.date.is_some() && !key.label.is_empty())
    {
        by_label
            .entry(key.label.clone())
            .and_modify(|date| *date = date.filter(|_| *date == key.date))
            .or_insert(key.date);
    }
    let mut dated = Vec::new();
    for draft in drafts {
        let undated = || {
            Error::refused(
                "the game has no date",
                "Give it with --date, as in --date 2026-03-14, or add a date column.",
            )
        };
        let own = draft.key.date.or_else(|| *by_label.get(&draft.key.label)?);
        let resolve = |readings: Readings| readings.resolve(options.date_order, shown);
        let date = match (own, options.date, &draft.date) {
            (Some(readings), ..) => resolve(readings),
            (None, Some(told), _) => Ok(told),
            (None, None, Some(above)) => resolve(above.readings).inspect(|date| {
                warnings.push(Warning::new(format!(
                    "line {}: the game has no date of its own, and takes {date} from the rows above",
                    draft.line
                )));
            }),
            (None, None, None) => Err(undated()),
        };
        match (date, &draft.date) {
            (Ok(date), _) => dated.push((date, draft)),
            (Err(error), Some(Dated { cell, .. })) => problems.add(cell.line, cell.fault(error).1),
            (Err(error), None) => problems.add(draft.line, error),
        }
    }
    dated.sort_by_key(|(date, _)| *date);
    let mut games: Vec<(Date, Draft)> = Vec::new();
    let mut latest: HashMap<(String, u32), usize> = HashMap::new();
    for (date, draft) in dated {
        let (label, line) = ((draft.key.label.clone(), draft.key.restarts), draft.line);
        match latest
            .get(&label)
            .map(|&index| &mut games[index])
            .filter(|earlier| draft.continues(date, earlier))
        {
            Some((_, earlier)) => earlier
                .absorb(draft)
                .unwrap_or_else(|error| problems.add(line, error)),
            None => {
                latest.insert(label, games.len());
                games.push((date, draft));
            }
        }
    }
    games
}
