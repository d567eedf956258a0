//! A game boiled down to its result, small enough to hold for every game of a season.

use crate::calendar::Date;
use crate::rules::{GameId, Name, Pad, Seat, Standing, Title};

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
    pub fn of(pad: &Pad) -> Option<Self> {
        pad.winners().next()?;
        Some(Self {
            game: pad.id,
            date: pad.setup().date,
            title: pad.setup().title(),
            players: Placed::everyone(pad),
        })
    }
}

impl Placed {
    /// The best first.
    pub fn everyone(pad: &Pad) -> Vec<Self> {
        let placed = |(seat, standing): (&Seat, &Standing)| Self {
            name: seat.name.clone(),
            place: standing.place,
            total: pad.has_points().then_some(standing.total),
            has_left: seat.left,
        };
        let mut players: Vec<Self> = pad.players().map(placed).collect();
        players.sort_by_key(|player| player.place);
        players
    }
}
