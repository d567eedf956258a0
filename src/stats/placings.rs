//! A game boiled down to its result, small enough to hold for every game of a season.

use crate::calendar::Date;
use crate::rules::{GameId, LoadedGame, Name, Seat, Standing, Title};

#[derive(Debug, Clone)]
pub struct Placings {
    pub game: GameId,
    pub date: Date,
    pub title: Title,
    /// The best first.
    pub players: Vec<Placed>,
}

#[derive(Debug, Clone)]
pub struct Placed {
    pub name: Name,
    pub place: usize,
    /// `None` in a game without points.
    pub total: Option<i64>,
    pub has_left: bool,
}

impl Placings {
    /// `None` unless the game counts.
    pub fn of(game: &LoadedGame) -> Option<Self> {
        game.winners().next()?;
        Some(Self {
            game: game.id,
            date: game.setup().date,
            title: game.setup().title(),
            players: Placed::everyone(game),
        })
    }
}

impl Placed {
    /// The best first.
    pub fn everyone(game: &LoadedGame) -> Vec<Self> {
        let placed = |(seat, standing): (&Seat, &Standing)| Self {
            name: seat.name.clone(),
            place: standing.place,
            total: game.has_points().then_some(standing.total),
            has_left: seat.left,
        };
        let mut players: Vec<Self> = game.players().map(placed).collect();
        players.sort_by_key(|player| player.place);
        players
    }
}
