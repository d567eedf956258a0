//! Games and statistics as JSON. Each struct's fields are the keys, in order, and they are a
//! contract: add a key, but never change one.

mod dealt;
mod game;
mod round;
mod stats;
mod superior;

use serde_json::{Value, json};

use crate::error::Result;
use crate::rules::{LoadedGame, Season, Title};
use crate::stats::Analysis;

pub fn game(game: &LoadedGame) -> Result<Value> {
    Ok(json!(game::GameJson::of(game)?))
}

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

pub fn analysis(analysis: &Analysis) -> Value {
    json!(stats::AnalysisJson::of(analysis))
}
