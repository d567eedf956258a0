//! Serving pages for phones.

use clap::Args;

use super::request::Reply;
use super::settings::Settings;
use crate::app::App;
use crate::error::{Result, refuse};

/// Show the score on everyone's phone, over the local network
#[derive(Args)]
#[command(after_help = "Example:
  scorepad serve")]
pub struct Serve {}

impl Serve {
    pub fn run(&self, _app: &App, _settings: Settings) -> Result<Reply> {
        refuse!(
            "this build does not serve pages yet",
            "Use `scorepad show`."
        )
    }
}
