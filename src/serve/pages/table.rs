//! Which table a phone is at. It stays with its game until that is over, and then follows
//! those players to their next, whatever happens at other tables.

use uuid::Uuid;

use crate::app::App;
use crate::error::Result;
use crate::rules::{LoadedGame, Status};
use crate::serve::links::Role;
use crate::serve::route::{Route, Screen};
use crate::serve::watching::game_for;

/// As many as a large club plays at once.
const MOST_TABLES: usize = 24;

pub struct Table {
    /// Names the game, so that fetching it again never leads to another table.
    pub route: Route,
    /// `None` only where there is no game at all.
    pub game: Option<LoadedGame>,
    /// The game that these players have gone on to, for a phone that is looking back.
    pub next: Option<LoadedGame>,
}

impl Table {
    pub fn find(app: &App, role: Role, mut route: Route) -> Result<Self> {
        let mut game = game_for(app, role, route.game)?;
        // It may have been deleted or undone since.
        for fallback in [route.was, None] {
            if game.is_none() {
                game = game_for(app, role, fallback)?;
                route = Route {
                    follows: false,
                    was: None,
                    round: None,
                    seat: None,
                    ..route
                };
            }
        }
        let mut next = match &game {
            Some(game) if !game.is_playing() => next_game(app, game, route.me)?,
            _ => None,
        };
        if let Some(id) = next.as_ref().map(|next| next.id) {
            next = game_for(app, role, Some(id))?;
        }
        // A round that is being read or corrected is not taken away.
        if route.follows && route.screen != Screen::Round && next.is_some() {
            route = Route {
                was: game.map(|game| game.id),
                seat: None,
                ..route
            };
            game = next.take();
        }
        route.game = game.as_ref().map(|game| game.id);
        route.follows |= next.is_none();
        Ok(Self { route, game, next })
    }
}

/// The latest game since `over` that has the chosen player, or else at least half of its players.
fn next_game(app: &App, over: &LoadedGame, me: Option<Uuid>) -> Result<Option<LoadedGame>> {
    let mut players = Vec::from_iter(over.setup().playing().map(|seat| seat.player));
    if let Some(me) = me.filter(|me| players.contains(me)) {
        players = vec![me];
    }
    let shared = |game: &LoadedGame| {
        let seats = game.setup().playing();
        seats.filter(|seat| players.contains(&seat.player)).count()
    };
    let latest = app.latest_games(None, MOST_TABLES)?;
    let is_next = |game: &LoadedGame| {
        game.id > over.id
            && game.setup().date >= over.setup().date
            && shared(game) * 2 >= players.len()
    };
    let later = latest.into_iter().filter(is_next);
    Ok(later.max_by_key(|game| (game.is_playing(), shared(game), game.id)))
}

/// The other games under way, from the day before `shown` on: an evening can pass midnight.
pub fn others(app: &App, shown: &LoadedGame) -> Result<Vec<LoadedGame>> {
    let mut open = app.latest_games(Some(Status::Playing), MOST_TABLES)?;
    let since = shown.setup().date.min(app.today()).previous();
    open.retain(|game| game.id != shown.id && Some(game.setup().date) >= since);
    Ok(open)
}
