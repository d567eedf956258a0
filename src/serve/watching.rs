//! What the watch link may see of a game. Anyone in the room has that link.

use crate::app::App;
use crate::error::Result;
use crate::rules::{GameId, LoadedGame};

use super::links::Role;

/// The game with this id, or else the one that the role opens on. A watcher sees open games and
/// those of the latest evening, and no note or location of another day.
pub fn game_for(app: &App, role: Role, id: Option<GameId>) -> Result<Option<LoadedGame>> {
    let mut game = app.game_if_any(id)?;
    let (Role::Watch, Some(found)) = (role, &mut game) else {
        return Ok(game);
    };
    let evening = app.latest_evening()?;
    match (found.setup().date == evening, found.is_playing(), id) {
        (true, ..) => {}
        (_, true, _) => (found.record.setup.note, found.record.setup.location) = (None, None),
        (.., Some(_)) => return Ok(None),
        (.., None) => return app.last_game_on(evening),
    }
    Ok(game)
}
