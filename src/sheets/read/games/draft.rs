//! A game as the stream has given it so far.

use std::rc::Rc;

use crate::error::{Error, Result, refuse};
use crate::rules::{Kind, Name, limits};
use crate::sheets::read::dates::Readings;
use crate::sheets::read::fields::Field;
use crate::sheets::read::problems::AtLine;
use crate::sheets::read::stream::{Dated, Day, Entrant, Entry, KeptCell, Played};

/// More seats than this cannot even be numbered.
const MOST_PLAYERS: usize = u8::MAX as usize;
/// Twelve players for as many rounds as a game may have.
const MOST_ENTRIES: usize = 12 * limits::ROUNDS.most as usize;

/// What the sheet calls a game. Games of one night may share it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Label {
    /// The index of its grid, since each tab and file numbers its own games.
    pub source: usize,
    pub game: Rc<str>,
    pub table: Rc<str>,
    pub kind: Option<Kind>,
    pub title: Option<Rc<str>>,
}

/// What tells one game's entries from another's.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Key {
    pub label: Label,
    /// From a date column.
    pub date: Option<Readings>,
    pub title_date: Option<Readings>,
}

/// The dates that stood above a game when it began.
#[derive(Debug, Clone, Default)]
pub struct DatesAbove {
    /// The last in a date column: the game's own, or an earlier game's.
    pub in_column: Option<Rc<Dated>>,
    pub in_titles: Rc<[Dated]>,
    /// In a title nearer than those.
    pub without_year: Option<Rc<Day>>,
}

/// An entry, in its round.
#[derive(Debug)]
pub struct Placed {
    pub round: u32,
    pub entry: Entry,
}

#[derive(Debug, Clone)]
pub struct Seated {
    pub name: Name,
    pub entrant: Entrant,
    pub last_round: u32,
    pub is_in_first_round: bool,
}

/// A total that the sheet gives, which is only ever compared with ours.
#[derive(Debug)]
pub struct StatedTotal {
    pub line: u32,
    pub player: Name,
    pub total: f32,
    pub after_round: u32,
}

#[derive(Debug, Default)]
pub struct Draft {
    pub key: Key,
    /// The index of the table in which it began, and the line.
    pub table: usize,
    pub line: u32,
    pub dates: DatesAbove,
    pub entries: Vec<Placed>,
    pub players: Vec<Seated>,
    /// The cells that speak of the whole game.
    pub details: Vec<(Field, KeptCell)>,
    pub totals: Vec<StatedTotal>,
    /// What is wrong with it, unless more cards were dealt than is usual.
    pub above_usual_deal: Vec<AtLine>,
    /// The sheet numbers its rounds.
    pub is_numbered: bool,
    /// Its entries came a round at a time, and not a player at a time.
    pub has_whole_rounds: bool,
    /// It has the key of an earlier game, and was told from it by starting again.
    pub is_restart: bool,
    /// It has a bad row, so its other faults would only be echoes of that.
    pub is_broken: bool,
    pub has_bad_date: bool,
}

impl Draft {
    pub fn detail(&self, field: Field) -> Option<&KeptCell> {
        let found = self.details.iter().find(|(own, _)| *own == field);
        found.map(|(_, cell)| cell)
    }

    pub fn player(&self, name: &Name) -> Option<&Seated> {
        self.players.iter().find(|own| own.name == *name)
    }

    pub fn first_round(&self) -> u32 {
        self.entries.iter().map(|own| own.round).min().unwrap_or(0)
    }

    pub fn last_round(&self) -> u32 {
        self.players
            .iter()
            .map(|own| own.last_round)
            .max()
            .unwrap_or(0)
    }

    pub fn has_figures(&self) -> bool {
        let mut played = self.entries.iter().map(|own| &own.entry.played);
        played.any(|played| matches!(played, Played::Figure(_)))
    }

    pub fn add(&mut self, placed: Placed, entrant: Entrant) -> Result<()> {
        if self.entries.len() >= MOST_ENTRIES {
            return Err(too_large());
        }
        let seated = self.seat(&placed.entry.player, entrant)?;
        seated.last_round = seated.last_round.max(placed.round);
        seated.is_in_first_round |= placed.round == 1;
        self.entries.push(placed);
        Ok(())
    }

    fn seat(&mut self, name: &Name, entrant: Entrant) -> Result<&mut Seated> {
        let Some(index) = self.players.iter().position(|own| own.name == *name) else {
            let index = self.players.len();
            if index >= MOST_PLAYERS {
                return Err(too_large());
            }
            self.players.push(Seated {
                name: name.clone(),
                entrant,
                last_round: 0,
                is_in_first_round: false,
            });
            return Ok(&mut self.players[index]);
        };
        let known = &mut self.players[index].entrant;
        if let (Some(was), Some(now)) = (known.specialty, entrant.specialty)
            && was != now
        {
            refuse!(
                "{name}'s specialty is {now} here and {was} earlier",
                "A specialty lasts the whole game."
            );
        }
        known.specialty = known.specialty.or(entrant.specialty);
        if known.start_points.unwrap_or(0) == 0 {
            known.start_points = entrant.start_points.or(known.start_points);
        }
        Ok(&mut self.players[index])
    }

    /// Takes in `later` as more of this game.
    pub fn absorb(&mut self, later: Self) -> Result<()> {
        self.entries.extend(later.entries);
        self.details.extend(later.details);
        self.totals.extend(later.totals);
        self.above_usual_deal.extend(later.above_usual_deal);
        self.is_broken |= later.is_broken;
        for player in later.players {
            let seated = self.seat(&player.name, player.entrant)?;
            seated.last_round = seated.last_round.max(player.last_round);
        }
        Ok(())
    }

    /// A game like this one, of these entries alone.
    pub fn with_entries(&self, entries: Vec<Placed>) -> Self {
        let players = entries
            .iter()
            .filter_map(|it| self.player(&it.entry.player));
        Self {
            key: self.key.clone(),
            table: self.table,
            line: entries.first().map_or(self.line, |first| first.entry.line),
            dates: self.dates.clone(),
            players: players.cloned().collect(),
            details: self.details.clone(),
            entries,
            ..Self::default()
        }
    }
}

fn too_large() -> Error {
    Error::refused(
        "that is more players or rounds than one game can have",
        "Give each game its own number in a game column.",
    )
}
