//! Starts the full-screen pad.

use clap::Args;
use console::Term;

use super::output;
use super::request::Reply;
use super::serve::ServeFlags;
use super::settings::Settings;
use super::typed::Commands;
use crate::app::App;
use crate::error::{Result, refuse};
use crate::play::{self, Session};
use crate::view::Page;

/// Keep score on a pad that stays on the screen. A bare `scorepad` does the same
#[derive(Args, Default)]
#[command(after_help = "Examples:
  scorepad play
  scorepad play --game 7
  scorepad play --serve")]
pub struct Play {
    /// Serve the phones from the start. Otherwise @ on the pad offers to
    #[arg(long)]
    serve: bool,
    #[command(flatten)]
    serving: ServeFlags,
}

impl Play {
    pub fn run(&self, app: &App, settings: Settings) -> Result<Reply> {
        if !settings.can_ask() {
            refuse!(
                "the pad needs a terminal that can draw a full screen",
                "Use `scorepad new blocks Ana Ben Cy` and `scorepad round`, or `scorepad new \
                 superior` and `scorepad pile`. `scorepad --help` lists the rest."
            );
        }
        let session = Session::new(app, &Commands, self.serving.options());
        if self.serve {
            output::warn(&session.serve()?.warnings);
        }
        let mut farewell = Page::new(output::width(&Term::stdout()), false);
        play::run(&session, settings.game(), &mut farewell)?;
        Ok(Reply::Page(farewell))
    }
}
