//! scorepad: a scorekeeper for Bidding Blocks and Superior!
//!
//! Imports point one way: `cli`, `view`, `app`, `sheets`, `exchange`, `store`, `stats`, `rules`,
//! then the small modules that they all share. `docs/architecture.md` has the tour.

mod app;
mod calendar;
mod cli;
mod error;
mod exchange;
mod files;
mod game_id;
mod hint;
mod input;
mod rules;
mod sheets;
mod stats;
mod store;
mod view;
mod words;

use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::run() {
        Err(error) if error.fault != error::Fault::HungUp => {
            cli::report(&error);
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
