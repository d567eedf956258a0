//! Runs a command's words in this process, against a real database file, for the tests that stand
//! beside the rules, the statistics and the sheet reader.

use std::time::Duration;

use clap::FromArgMatches;

use super::request::{Reply, Request};
use super::settings::Settings;
use super::{Cli, help, output, values};
use crate::answers::Answers;
use crate::app::{Action, App};
use crate::calendar::Clock;
use crate::error::{Fault, Result};
use crate::view::{self, Page};

#[allow(dead_code)]
#[path = "../../tests/cli/laptop.rs"]
mod laptop;
#[allow(dead_code)]
#[path = "../../tests/cli/sheet_samples.rs"]
pub mod sheet_samples;

pub use laptop::*;

/// Takes what `export` would print.
const PRINTED: &str = "printed";

impl Laptop {
    pub fn run(&self, line: &str) -> Ran {
        let words = self.words_of(line);
        let words = values::with_sums_as_values(words.iter().map(Into::into));
        let cli = help::command().try_get_matches_from(&words);
        let mut err = Page::default();
        let (code, out) = match cli.and_then(|matches| Cli::from_arg_matches(&matches)) {
            Err(usage) => {
                err.say(usage.to_string());
                (2, String::new())
            }
            Ok(cli) => match self.carry_out(cli, &mut err) {
                Ok(out) => (0, out),
                Err(error) => {
                    output::draw_error(&mut err, &error);
                    (1 + i32::from(error.fault == Fault::Usage), String::new())
                }
            },
        };
        let out = match code == 0 && words.last() == Some(&self.path(PRINTED).into()) {
            true => self.read(PRINTED).replace('\u{feff}', ""),
            false => out,
        };
        let err = err.plain_text().trim_start().to_owned();
        Ran { code, out, err }
    }

    /// The process has one folder and one terminal for all its tests, so neither may be used.
    fn words_of(&self, line: &str) -> Vec<String> {
        let mut words = shlex::split(&format!("scorepad {line}")).unwrap();
        let has = |wanted: &str| line.split(' ').any(|word| word == wanted);
        if has("import") {
            words.push("--yes".to_owned());
        } else if has("export") && !has("-o") {
            if has("--json") {
                words.extend(["--format", "json"].map(str::to_owned));
            }
            words.extend(["--force", "-o", PRINTED].map(str::to_owned));
        }
        for at in 1..words.len() {
            if words[at - 1] == "-o" || self.path(&words[at]).is_file() {
                words[at] = self.path(&words[at]).display().to_string();
            }
        }
        words
    }

    fn carry_out(&self, cli: Cli, err: &mut Page) -> Result<String> {
        let app = App::new(self.db(), Duration::ZERO, Clock::Fixed(NOW.parse()?));
        let settings = Settings {
            json: cli.json,
            game_flag: cli.game,
            pinned_game: None,
            guided: false,
        };
        let answers = if cli.anyway {
            Answers::Anyway
        } else {
            Answers::Script
        };
        let outcome = match cli.command.unwrap().request(&app, settings)? {
            Request::Apply(action) => app.apply(&action, &answers)?,
            Request::Change(change) => {
                app.apply(&Action::InGame(settings.target(), change), &answers)?
            }
            Request::DryRun(change) => app.dry_run(settings.target(), &change)?,
            Request::Print(reply) => return Ok(text_of(reply)),
        };
        output::draw_warnings(err, &outcome.warnings);
        let json = || view::outcome::json(&outcome);
        Reply::new(settings, json, |page| view::outcome::draw(page, &outcome)).map(text_of)
    }
}

fn text_of(reply: Reply) -> String {
    match reply {
        Reply::Page(page) => page.plain_text(),
        Reply::Json(json) => json.to_string(),
        Reply::Raw(bytes) => String::from_utf8(bytes).unwrap(),
    }
}
