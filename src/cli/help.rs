//! The short help, which a test keeps complete, and the man page, made from each command's help.

use std::io::Write;

use clap::{Args, Command, CommandFactory};
use clap_mangen::roff::{Roff, bold, roman};
use serde_json::json;

use super::Cli;
use super::request::Reply;
use super::settings::Settings;
use crate::error::Result;
use crate::words::join;

const OVERVIEW: &str = "\
Start here:
  play       Keep score on a pad that stays on the screen
  round      Score a round of bids and wins
  show       Show the score pad
  undo       Take back the latest change
  tonight    Tell the evening's results, ready for a chat
  standings  Show the season's table
  serve      Show the score on everyone's phone

Games:       new, bid, score, rematch, resume,
             finish, abandon, reopen
Blocks:      win, out, challenge
Superior!:   pile, open, turn
Corrections: edit, redo, history, set, join, leave, delete
Seasons:     games, stats, season, tables, player
Files:       export, import, backup, restore, check
Reference:   rules, completions, man, help";

const EXAMPLE: &str = "Example:
  scorepad new blocks Ana Ben Cy
  scorepad round Ana 4/5 3 Ben 2/8 2 Cy 1/4 2

`scorepad COMMAND --help` has examples of each.";

const ENVIRONMENT: [(&str, &str); 6] = [
    (
        "SCOREPAD_DB",
        "The database file, instead of scorepad/scorepad.db in the platform's data folder.",
    ),
    (
        "SCOREPAD_GAME",
        "The game that commands act on, instead of the current one.",
    ),
    (
        "SCOREPAD_WAIT",
        "How many seconds to wait for a locked database. The default is 10.",
    ),
    (
        "SCOREPAD_NOW",
        "A time to use instead of the clock, as in 2026-03-14T19:05:00Z.",
    ),
    (
        "COLUMNS",
        "The width to draw for, instead of the terminal's.",
    ),
    ("NO_COLOR", "Turns colour off."),
];

pub fn command() -> Command {
    let options = "Everywhere:
  --db PATH  Another database file
  --game ID  Another game than the current one
  --json     Print one JSON value
  --anyway   Save a doubtful entry as it was typed";
    Cli::command().after_help(EXAMPLE).help_template(format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{OVERVIEW}\n\n{options}{{after-help}}"
    ))
}

/// Print the man page
#[derive(Args)]
#[command(after_help = "Example:
  scorepad man > scorepad.1")]
pub struct Man {}

pub fn man(settings: Settings) -> Result<Reply> {
    let page = man_page()?;
    if settings.json {
        return Ok(Reply::Json(json!({"man": String::from_utf8_lossy(&page)})));
    }
    Ok(Reply::Raw(page))
}

/// One page with every command on it, so that installing it is one file.
fn man_page() -> Result<Vec<u8>> {
    let mut root = command().disable_help_subcommand(true);
    root.build();
    let mut page = Vec::new();
    let top = clap_mangen::Man::new(root.clone());
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    top.render_options_section(&mut page)?;
    let mut roff = Roff::new();
    roff.control("SH", ["COMMANDS"]);
    page.write_all(roff.render().as_bytes())?;
    describe(&root, &mut page)?;
    let mut roff = Roff::new();
    roff.control("SH", ["ENVIRONMENT"]);
    for (name, meaning) in ENVIRONMENT {
        roff.control("TP", [])
            .text([bold(name)])
            .text([roman(meaning)]);
    }
    roff.control("SH", ["EXIT STATUS"]).text([roman(
        "0 when done, 1 when refused (nothing has changed), and 2 for bad usage.",
    )]);
    page.write_all(roff.render().as_bytes())?;
    Ok(page)
}

/// Each command's own sections, as parts of the one on commands.
fn describe(command: &Command, page: &mut Vec<u8>) -> Result<()> {
    if command.has_subcommands() {
        return command
            .get_subcommands()
            .try_for_each(|it| describe(it, page));
    }
    let own = command.clone().mut_args(|flag| {
        let is_shared = flag.is_global_set() || flag.get_id() == "help";
        flag.hide(is_shared)
    });
    let (man, mut sections) = (clap_mangen::Man::new(own), Vec::new());
    man.render_description_section(&mut sections)?;
    man.render_options_section(&mut sections)?;
    let usage = command.clone().render_usage().to_string();
    let heading = Roff::new()
        .control("SS", [usage.trim_start_matches("Usage: ")])
        .render();
    let sections = String::from_utf8_lossy(&sections);
    let body = sections.lines().filter(|line| !line.starts_with(".SH"));
    let examples = command.get_after_help().map(ToString::to_string);
    let mut roff = Roff::new();
    roff.control("PP", []).control("nf", []);
    roff.text([roman(examples.unwrap_or_default())])
        .control("fi", []);
    Ok(write!(
        page,
        "{heading}{}\n{}",
        join(body, "\n"),
        roff.render()
    )?)
}
