//! scorepad: a scorekeeper for people who play with real cards.
//!
//! Imports point one way: from `cli`, through `play` and `serve`, to `view`, `app`, `sheets`,
//! `exchange`, `store`, `stats` and `rules`. `docs/architecture.md` has the tour.

mod answers;
mod app;
mod calendar;
mod cli;
mod error;
mod exchange;
mod files;
mod game_id;
mod hint;
mod input;
mod play;
mod question;
mod rules;
mod serve;
mod sheets;
mod stats;
mod store;
mod view;
mod words;

use std::process::ExitCode;

use error::Fault;

#[cfg(test)]
use cli::support::{self, sheet_samples};

/// What clap exits with too.
const BAD_USAGE: u8 = 2;

fn main() -> ExitCode {
    let Err(error) = cli::run() else {
        return ExitCode::SUCCESS;
    };
    if error.fault == Fault::HungUp {
        return ExitCode::SUCCESS;
    }
    cli::report(&error);
    cli::keep_window_open();
    match error.fault {
        Fault::Usage => ExitCode::from(BAD_USAGE),
        _ => ExitCode::FAILURE,
    }
}
