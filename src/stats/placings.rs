//! A game boiled down to its result, small enough to hold for every game of a season.

use std::fmt;

use crate::calendar::Date;
use crate::rules::{GameId, LoadedGame, Name, Seat, Standing, Text, Title};
use crate::words::join;

#[derive(Debug, Clone)]
pub struct Placings {
    pub game: GameId,
    pub date: Date,
    pub title: Title,
    pub is_friendly: bool,
    pub note: Option<Text>,
    /// The best first.
    pub players: Vec<Placed>,
}

#[derive(Debug, Clone)]
pub struct Placed {
    /// A player's, or a side's.
    pub name: String,
    pub place: usize,
    /// `None` in a game without points.
    pub total: Option<i64>,
    pub has_left: bool,
}

impl Placings {
    /// `None` unless the game has a result.
    pub fn of(game: &LoadedGame, guests: &[Name]) -> Option<Self> {
        game.winners().next()?;
        Some(Self {
            game: game.id,
            date: game.setup().date,
            title: game.setup().title(),
            is_friendly: game.setup().friendly,
            note: game.setup().note.clone(),
            players: Placed::everyone(game, guests),
        })
    }
}

impl Placed {
    /// The best first. Any of these `guests` is marked.
    pub fn everyone(game: &LoadedGame, guests: &[Name]) -> Vec<Self> {
        let marked = |seat: &Seat| match guests.contains(&seat.name) {
            true => format!("{} (guest)", seat.name),
            false => seat.name.to_string(),
        };
        let placed = |(seat, standing): (&Seat, &Standing)| Self {
            name: join(game.setup().members(seat.id).map(marked), " & "),
            place: standing.place,
            total: game.record.has_points().then_some(standing.total),
            has_left: seat.left,
        };
        let mut players: Vec<Self> = game.sides().map(placed).collect();
        players.sort_by_key(|player| player.place);
        players
    }
}

/// `Ana 60`
impl fmt::Display for Placed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total = self.total.map(|total| format!(" {total}"));
        let left = if self.has_left { " (left)" } else { "" };
        write!(f, "{}{}{left}", self.name, total.unwrap_or_default())
    }
}
