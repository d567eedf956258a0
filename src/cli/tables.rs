//! Seating a night's players.

use clap::Args;
use serde_json::json;

use super::output;
use super::request::Reply;
use super::settings::Settings;
use crate::app::{App, Filter};
use crate::error::Result;
use crate::rules::{Name, limits};
use crate::words::join;

/// Seat those present so that they meet whom they have met least
#[derive(Args)]
#[command(after_help = "Example:
  scorepad tables Ana Ben Cy Dee Eve Flo Gus Hal")]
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
    /// Whose meetings count: a named season, a year or all [default: that of the latest game]
    #[arg(long)]
    season: Option<String>,
}

impl Tables {
    pub fn reply(&self, app: &App, settings: Settings) -> Result<Reply> {
        let names: Vec<Name> = self
            .players
            .iter()
            .map(|name| name.parse())
            .collect::<Result<_>>()?;
        let filter = Filter {
            season: self.season.clone(),
            ..Filter::default()
        };
        let (tables, warnings) =
            app.tables(&filter, &names, limits::TABLE_SIZE.parse(&self.size)?)?;
        output::warn(&warnings);
        Reply::new(
            settings,
            || Ok(json!({"tables": tables})),
            |page| {
                for (number, names) in (1..).zip(&tables) {
                    page.say(format!("Table {number}: {}", join(names, ", ")));
                }
                Ok(())
            },
        )
    }
}
