//! Seating a night's players.

use clap::Args;
use serde_json::json;

use super::request::{Reply, Request};
use super::settings::Settings;
use super::{output, values};
use crate::app::{Action, App, Filter, NewGame, NewPlayer};
use crate::error::Result;
use crate::rules::{Name, Preset, limits};
use crate::words::join;

/// Seat those present so that they meet whom they have met least
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad tables Ana Ben Cy Dee Eve Flo Gus Hal
  scorepad tables Ana Ben Cy Dee Eve Flo Gus --start oh-hell")]
pub struct Tables {
    /// Everyone who is present
    #[arg(value_name = "NAME", required = true)]
    players: Vec<String>,
    /// The most at a table
    #[arg(
        long,
        value_name = "N",
        default_value = "4",
        allow_negative_numbers = true
    )]
    size: String,
    /// Start a game at each table: blocks, oh-hell or any other title
    #[arg(long, value_name = "GAME")]
    start: Option<String>,
    /// Whose meetings count: a named season, a year or all [default: that of the latest game]
    #[arg(long)]
    season: Option<String>,
}

impl Tables {
    pub fn request(&self, app: &App, settings: Settings) -> Result<Request> {
        let names: Vec<Name> = self
            .players
            .iter()
            .map(|name| name.parse())
            .collect::<Result<_>>()?;
        let filter = Filter {
            season: self.season.clone(),
            ..Filter::default()
        };
        let size: usize = limits::TABLE_SIZE.parse(&self.size)?;
        let game = values::optional(&self.start, Preset::meant_by)?;
        let seats = game.as_ref().map_or(2..=size, |(preset, _)| preset.seats());
        let sizes = *seats.start()..=size.min(*seats.end());
        let (tables, warnings) = app.tables(&filter, &names, sizes)?;
        if let Some((preset, title)) = game {
            let game = |names: Vec<Name>| NewGame {
                title: title.clone(),
                ..NewGame::new(preset, names.into_iter().map(NewPlayer::from).collect())
            };
            return Ok(Action::StartTables(tables.into_iter().map(game).collect()).into());
        }
        output::warn(&warnings);
        let reply = Reply::of(settings, json!({"tables": tables}), |page| {
            for (number, names) in (1..).zip(&tables) {
                page.say(format!("Table {number}: {}", join(names, ", ")));
            }
        });
        Ok(reply.into())
    }
}
