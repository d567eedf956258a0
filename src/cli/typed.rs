//! Reads a command that was typed inside `play`, exactly as the shell would have.

use clap::FromArgMatches;

use super::request::{Reply, Request};
use super::settings::Settings;
use super::{Cli, help, values};
use crate::answers::{ANYWAY, Answers};
use crate::app::App;
use crate::error::{Error, Result, refuse};
use crate::play::{Interpreter, Meaning};
use crate::rules::GameId;
use crate::view::Page;

const AT_THE_PAD: [&str; 26] = [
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
    "tonight",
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

/// Lends the pad the command line's own parser.
pub struct Commands;

impl Interpreter for Commands {
    fn knows(&self, command: &str) -> bool {
        AT_THE_PAD.contains(&command)
    }

    fn interpret(&self, app: &App, game: GameId, words: &[String]) -> Result<Meaning> {
        let is_meant = words.iter().any(|word| word == ANYWAY);
        let answers = if is_meant {
            Answers::Anyway
        } else {
            Answers::person()
        };
        Ok(match request(app, game, words)? {
            Request::Apply(action) => Meaning::Action(Box::new(action), answers),
            Request::Change(change) => Meaning::Change(change, answers),
            Request::DryRun(change) => Meaning::DryRun(change),
            Request::Print(reply) => Meaning::Page(as_page(reply)),
        })
    }
}

fn as_page(reply: Reply) -> Page {
    match reply {
        Reply::Page(page) => page,
        Reply::Json(json) => page_of(&format!("{json:#}")),
        Reply::Raw(bytes) => page_of(&String::from_utf8_lossy(&bytes)),
    }
}

fn page_of(text: &str) -> Page {
    let mut page = Page::new(None, true);
    page.say(text);
    page
}

/// What `words`, which start with one of [`AT_THE_PAD`], come to at the table of `game`.
fn request(app: &App, game: GameId, words: &[String]) -> Result<Request> {
    let arguments = std::iter::once("scorepad").chain(words.iter().map(String::as_str));
    let matches = match help::command()
        .try_get_matches_from(values::with_sums_as_values(arguments.map(Into::into)))
    {
        Ok(matches) => matches,
        Err(usage) if usage.use_stderr() => return Err(bad_usage(usage)),
        Err(help) => {
            let help = help.to_string().replace("scorepad ", "");
            return Ok(Request::Print(Reply::Page(page_of(&help))));
        }
    };
    match Cli::from_arg_matches(&matches).map_err(bad_usage)? {
        Cli {
            db: None,
            game: None,
            json: false,
            anyway: _,
            command: Some(command),
        } => command.request(app, Settings::at_the_pad(game)),
        _ => refuse!(
            "the pad stays with its own game",
            "Leave out --db, --game and --json, or quit first."
        ),
    }
}

/// The first paragraph of clap's complaint.
fn bad_usage(usage: clap::Error) -> Error {
    let text = usage.to_string();
    let first_paragraph = text.split("\n\n").next().unwrap_or_default();
    Error::unreadable(
        first_paragraph.trim_start_matches("error: ").trim_end(),
        "Add --help for examples.",
    )
}
