//! Starts the full-screen pad.

use std::io::{self, IsTerminal};

use clap::Args;
use console::Term;

use super::output;
use super::request::Reply;
use super::settings::Settings;
use super::typed::Commands;
use crate::app::App;
use crate::error::{Result, refuse};
use crate::play::{self, Evening};
use crate::view::Page;

/// Keep score on a pad that stays on the screen. A bare `scorepad` does the same
#[derive(Args, Default)]
#[command(after_help = "Examples:
  scorepad play
  scorepad play --game 7")]
pub struct Play {}

impl Play {
    pub fn run(&self, app: &App, settings: Settings) -> Result<Reply> {
        if settings.json || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            refuse!(
                "the pad needs a terminal",
                "Use `scorepad new blocks Ana Ben Cy` and `scorepad round`, or `scorepad new \
                 superior` and `scorepad pile`. `scorepad --help` lists the rest."
            );
        }
        let evening = Evening {
            app,
            interpreter: &Commands,
            posters: &[],
        };
        let mut farewell = Page::new(output::width(&Term::stdout()), false);
        play::run(evening, settings.game(), &mut farewell)?;
        Ok(Reply::Page(farewell))
    }
}
