//! Serving pages for phones.

use std::io::{self, IsTerminal};
use std::net::IpAddr;

use clap::Args;
use console::style;
use serde_json::json;

use super::output;
use super::request::{Reply, warn_if_missing};
use super::settings::Settings;
use crate::app::App;
use crate::error::Result;
use crate::serve::{self, Options, PhoneLink, Serving};

/// Show the score on everyone's phone, over the local network
#[derive(Args)]
#[command(after_help = "Examples:
  scorepad serve
  scorepad serve --bind 192.168.1.20 --port 8080
  scorepad serve --new-links

It is unencrypted HTTP, for a network that you trust.")]
pub struct Serve {
    #[command(flatten)]
    flags: ServeFlags,
}

/// `play` takes these too.
#[derive(Args, Default)]
pub struct ServeFlags {
    /// Listen on this address [default: the likeliest of this computer's]
    #[arg(long, value_name = "ADDRESS")]
    bind: Option<IpAddr>,
    /// Another port than 7267. 0 takes a free port
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Make new links, which shuts out everyone who has the old ones
    #[arg(long)]
    new_links: bool,
}

impl ServeFlags {
    pub fn options(&self) -> Options {
        Options {
            bind: self.bind,
            port: self.port.unwrap_or(serve::USUAL_PORT),
            new_links: self.new_links,
            game: None,
        }
    }
}

impl Serve {
    /// Serves until it is interrupted.
    pub fn run(&self, app: &App, settings: Settings) -> Result<Reply> {
        let options = Options {
            game: settings.game(),
            ..self.flags.options()
        };
        let serving = serve::start(app, options)?;
        warn_if_missing(app);
        output::warn(&serving.warnings);
        if settings.json {
            let links = json!({"watch": serving.watch.link, "keep": serving.keep.link});
            output::print(format!("{links}\n"))?;
        } else {
            output::print(invitation(&serving))?;
        }
        serving.wait()?;
        Ok(Reply::Raw(Vec::new()))
    }
}

/// The watch link comes last, so that it is the one left on a screen that everyone scans.
fn invitation(serving: &Serving) -> String {
    let keep = link_with_code(&serving.keep);
    let watch = link_with_code(&serving.watch);
    format!("{keep}\n{watch}Phones must be on this computer's Wi-Fi. Ctrl-C stops serving.\n")
}

fn link_with_code(shown: &PhoneLink) -> String {
    let PhoneLink { caption, link } = shown;
    let mut text = format!("{}\n{link}\n", style(format!("{caption}:")).bold());
    for line in shown.qr_code() {
        // These two of the 256 colours are black and white under every theme.
        let line = style(line).color256(16).on_color256(231);
        // They are no decoration, so NO_COLOR leaves them: a dark theme would invert the code.
        text += &format!("{}\n", line.force_styling(io::stdout().is_terminal()));
    }
    text
}
