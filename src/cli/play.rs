//! Starts the full-screen pad.

use std::io::{self, IsTerminal};

use clap::{ArgGroup, Args};
use console::Term;

use super::output;
use super::request::Reply;
use super::serve::{KEEP, ServeFlags, WATCH};
use super::settings::Settings;
use super::typed::Commands;
use crate::app::App;
use crate::error::{Result, refuse};
use crate::play::{self, PhoneLink, Session};
use crate::serve;
use crate::view::Page;

/// Keep score on a pad that stays on the screen. A bare `scorepad` does the same
#[derive(Args, Default)]
#[command(
    group(ArgGroup::new("serving").multiple(true).requires("serve").args([
        "bind", "port", "new_links",
    ])),
    after_help = "Examples:
  scorepad play
  scorepad play --game 7
  scorepad play --serve"
)]
pub struct Play {
    /// Also show the score on everyone's phone, as `serve` does. A key shows the codes
    #[arg(long)]
    serve: bool,
    #[command(flatten)]
    serving: ServeFlags,
}

impl Play {
    pub fn run(&self, app: &App, settings: Settings) -> Result<Reply> {
        if settings.json || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            refuse!(
                "the pad needs a terminal",
                "Use `scorepad new blocks Ana Ben Cy` and `scorepad round`, or `scorepad new \
                 superior` and `scorepad pile`. `scorepad --help` lists the rest."
            );
        }
        let links = if self.serve {
            self.start_serving(app)?
        } else {
            Vec::new()
        };
        let session = Session {
            app,
            interpreter: &Commands,
            links: &links,
        };
        let mut farewell = Page::new(output::width(&Term::stdout()), false);
        play::run(session, settings.game(), &mut farewell)?;
        Ok(Reply::Page(farewell))
    }

    /// Serves until the pad is left. The phones follow the current game, as the pad does.
    fn start_serving(&self, app: &App) -> Result<Vec<PhoneLink>> {
        let serving = serve::start(app, self.serving.options())?;
        output::warn(&serving.warnings);
        Ok(vec![
            link_with_code(WATCH, serving.watch),
            link_with_code(KEEP, serving.keep),
        ])
    }
}

fn link_with_code(caption: &str, link: String) -> PhoneLink {
    PhoneLink {
        caption: caption.to_owned(),
        code: serve::qr_code(&link),
        link,
    }
}
