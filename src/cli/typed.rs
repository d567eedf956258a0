//! Reads a command that was typed inside `play`, exactly as the shell would have.

use clap::FromArgMatches;

use super::request::Request;
use super::settings::Settings;
use super::{Cli, help};
use crate::app::App;
use crate::error::{Error, Result, refuse};
use crate::rules::GameId;

pub const AT_THE_PAD: [&str; 25] = [
    "undo",
    "redo",
    "history",
    "edit",
    "set",
    "join",
    "leave",
    "finish",
    "abandon",
    "reopen",
    "show",
    "standings",
    "stats",
    "rules",
    "round",
    "score",
    "bid",
    "win",
    "out",
    "challenge",
    "pile",
    "open",
    "turn",
    "games",
    "player",
];

/// What `words`, which start with one of [`AT_THE_PAD`], come to at the table of `game`.
pub fn request(app: &App, game: GameId, words: &[String]) -> Result<Request> {
    let arguments = std::iter::once("scorepad").chain(words.iter().map(String::as_str));
    let matches = help::command()
        .try_get_matches_from(arguments)
        .map_err(bad_usage)?;
    match Cli::from_arg_matches(&matches).map_err(bad_usage)? {
        Cli {
            db: None,
            game: None,
            json: false,
            command: Some(command),
        } => command.request(app, Settings::at_the_pad(game)),
        _ => refuse!(
            "the pad stays with its own game",
            "Leave out --db, --game and --json, or quit first."
        ),
    }
}

/// The first paragraph of clap's complaint, or all of the help that was asked for.
fn bad_usage(usage: clap::Error) -> Error {
    let text = usage.to_string();
    let first_paragraph = text.split("\n\n").next().unwrap_or_default();
    let cause = if usage.use_stderr() {
        first_paragraph
    } else {
        &text
    };
    Error::unreadable(
        cause.trim_start_matches("error: ").trim_end(),
        "Type ? for examples.",
    )
}
