//! A game boiled down to its result, small enough to hold for every game of a season.

use crate::calendar::Date;
use crate::rules::{GameId, LoadedGame, Seat, Standing, Text, Title};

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
    pub fn of(game: &LoadedGame) -> Option<Self> {
        game.winners().next()?;
        Some(Self {
            game: game.id,
            date: game.setup().date,
            title: game.setup().title(),
            is_friendly: game.setup().friendly,
            note: game.setup().note.clone(),
            players: Placed::everyone(game),
        })
    }
}

impl Placed {
    /// The best first.
    pub fn everyone(game: &LoadedGame) -> Vec<Self> {
        let placed = |(seat, standing): (&Seat, &Standing)| Self {
            name: game.setup().side_name(seat.id),
            place: standing.place,
            total: game.record.has_points().then_some(standing.total),
            has_left: seat.left,
        };
        let mut players: Vec<Self> = game.sides().map(placed).collect();
        players.sort_by_key(|player| player.place);
        players
    }
}
