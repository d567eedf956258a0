//! One evening's results.

use clap::Args;
use serde_json::{Value, json};

use super::request::{Reply, warn_if_missing};
use super::settings::Settings;
use super::values::optional;
use crate::app::App;
use crate::error::Result;
use crate::stats::Evening;
use crate::view;
use crate::view::rows::standings_as_json;

/// Tell how an evening went, in lines to paste into a chat
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad tonight
  scorepad tonight 2026-03-14")]
pub struct Tonight {
    /// The evening [default: the latest with a game]
    #[arg(value_name = "DATE")]
    date: Option<String>,
}

impl Tonight {
    pub fn reply(&self, app: &App, settings: Settings) -> Result<Reply> {
        let date = optional(&self.date, str::parse)?;
        warn_if_missing(app);
        let evening = app.tonight(date)?;
        if settings.json {
            return as_json(&evening).map(Reply::Json);
        }
        Ok(Reply::page(settings, |page| {
            match (date, &evening.games[..]) {
                (None, []) => view::lists::how_to_start(page),
                _ => view::tonight::draw(page, &evening),
            }
        }))
    }
}

fn as_json(evening: &Evening) -> Result<Value> {
    let games = evening.games.iter().map(view::json::game);
    let mut standings = Vec::new();
    let mut moves = Vec::new();
    let mut records = Vec::new();
    for played in &evening.titles {
        let title = played.table.title.as_str();
        standings.extend(standings_as_json(&played.period, &played.table)?);
        for each in &played.moves {
            moves.push(
                json!({"player": each.player, "title": title, "from": each.from, "to": each.to}),
            );
        }
        for each in &played.records {
            records.push(json!({
                "record": each.feat,
                "title": title,
                "player": each.new.player, "holder": each.new.holder,
                "value": each.new.value,
                "game": each.new.game,
                "previous": each.previous,
            }));
        }
    }
    Ok(json!({
        "date": evening.date,
        "season": evening.period.to_string(),
        "games": games.collect::<Result<Value>>()?,
        "standings": standings,
        "overall": evening.overall.as_ref().map(|table| standings_as_json(&evening.period, table)).transpose()?,
        "moves": moves,
        "records": records,
    }))
}
