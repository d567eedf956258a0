//! Games and statistics as JSON. Each struct's fields are the keys, in order, and they are a
//! contract: add a key, but never change one.

mod blocks;
mod game;
mod scores;
mod stats;
mod superior;

use serde_json::{Value, json};

use crate::error::Result;
use crate::rules::Pad;
use crate::stats::Analysis;

pub fn game(pad: &Pad) -> Result<Value> {
    Ok(json!(game::GameJson::of(pad)?))
}

pub fn analysis(analysis: &Analysis) -> Value {
    json!(stats::AnalysisJson::of(analysis))
}
