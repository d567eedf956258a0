//! Games and statistics as JSON. The keys are a contract: add one, but never change one.

mod dealt;
mod game;
mod round;
mod stats;
mod superior;

use serde_json::{Value, json};

use crate::rules::{Season, Title};

pub use game::game;
pub use stats::analysis;

pub fn season(season: &Season) -> Value {
    json!({
        "name": season.name,
        "from": season.from,
        "to": season.to,
        "rank": season.rules.ranks_by(),
        "place_points": season.rules.place_points,
        "best": season.rules.best,
        "min_games": season.rules.min_games,
        "kind": season.kind.as_ref().map(Title::short),
        "stretch": season.rules.stretch,
    })
}

/// One object with the keys of all the `parts`, in order. A null has none.
fn merged(parts: impl IntoIterator<Item = Value>) -> Value {
    let keys = parts.into_iter().flat_map(|part| match part {
        Value::Object(keys) => keys,
        _ => serde_json::Map::new(),
    });
    keys.collect()
}
