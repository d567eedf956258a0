//! What a command comes to once its words are read, and carrying that out.

use console::Term;
use derive_more::From;
use serde_json::Value;

use super::output;
use super::settings::Settings;
use crate::answers::Answers;
use crate::app::{Action, App, Correction, Effect, GameChange, Outcome, Play};
use crate::error::{Error, Fault, Result};
use crate::hint::Warning;
use crate::play::menu;
use crate::view::{self, Page};

#[derive(From)]
pub enum Request {
    #[from]
    Apply(Action),
    /// To the game at hand.
    #[from(Play, Correction)]
    Change(GameChange),
    /// The same, with nothing recorded.
    DryRun(GameChange),
    /// The answer to a question.
    #[from]
    Print(Reply),
}

pub enum Reply {
    Page(Page),
    Json(Value),
    /// Text that is laid out already, such as a script.
    Raw(Vec<u8>),
}

impl Request {
    pub fn play(play: Play, is_dry_run: bool) -> Self {
        if is_dry_run {
            Self::DryRun(play.into())
        } else {
            play.into()
        }
    }

    pub fn carry_out(self, app: &App, settings: Settings, anyway: bool) -> Result<()> {
        match self {
            Self::Apply(action) => {
                let outcome = if anyway {
                    app.apply(&action, &Answers::Anyway)?
                } else if settings.can_ask() {
                    apply_and_ask(app, &action)?
                } else {
                    app.apply(&action, &Answers::Script)?
                };
                // An import's progress line goes with it.
                drop(action);
                report_saved(&outcome, settings)
            }
            Self::Change(change) => Self::Apply(Action::InGame(settings.target(), change))
                .carry_out(app, settings, anyway),
            Self::DryRun(change) => {
                report(&app.dry_run(settings.target(), &change)?, settings)?;
                output::remark("That was a dry run: nothing is recorded.");
                Ok(())
            }
            Self::Print(reply) => reply.print(),
        }
    }
}

/// A question that is left unanswered is a refusal, since nothing is saved.
fn apply_and_ask(app: &App, action: &Action) -> Result<Outcome> {
    let outcome = menu::settle(&mut Answers::person(), |answers| app.apply(action, answers));
    outcome.map_err(|error| match error.fault {
        Fault::Cancelled | Fault::HungUp => Error::refused("nothing was saved", "Enter it again."),
        _ => error,
    })
}

impl Reply {
    /// The JSON or the page, whichever was asked for.
    pub fn new(
        settings: Settings,
        json: impl FnOnce() -> Result<Value>,
        draw: impl FnOnce(&mut Page) -> Result<()>,
    ) -> Result<Self> {
        if settings.json {
            return json().map(Self::Json);
        }
        let mut page = blank_page(settings);
        draw(&mut page).map(|()| Self::Page(page))
    }

    /// As [`Self::new`], for JSON that is at hand and a page that cannot fail.
    pub fn of(settings: Settings, json: Value, draw: impl FnOnce(&mut Page)) -> Self {
        if settings.json {
            Self::Json(json)
        } else {
            Self::page(settings, draw)
        }
    }

    pub fn page(settings: Settings, draw: impl FnOnce(&mut Page)) -> Self {
        let mut page = blank_page(settings);
        draw(&mut page);
        Self::Page(page)
    }

    /// The JSON, or else one sentence.
    pub fn sentence(settings: Settings, json: Value, text: &str) -> Self {
        Self::of(settings, json, |page| page.say(text))
    }

    pub fn print(self) -> Result<()> {
        match self {
            Self::Page(page) => output::print(page.into_text()),
            Self::Json(json) => output::print(format!("{json:#}\n")),
            Self::Raw(bytes) => output::print(bytes),
        }
    }
}

fn blank_page(settings: Settings) -> Page {
    Page::new(output::width(&Term::stdout()), settings.guided)
}

/// Points out a path with no database, which may be mistyped.
pub fn warn_if_missing(app: &App) {
    if !app.has_database() {
        let path = app.database().display();
        output::warn(&[Warning::new(format!("there is no database at {path} yet"))]);
    }
}

/// Says that a flag which was given does nothing here. Scripts that pass it keep working.
pub fn warn_of_idle_flag(flag: &str, place: &str) {
    output::warn(&[Warning::new(format!("{flag} has no effect {place}"))]);
}

/// Exit 1 promises that nothing has changed, so a failure to report a change only warns.
fn report_saved(outcome: &Outcome, settings: Settings) -> Result<()> {
    match report(outcome, settings) {
        Err(error) if error.fault != Fault::HungUp => {
            output::warn(&[Warning::new(format!("that is saved, but: {error}"))]);
            Ok(())
        }
        reported => reported,
    }
}

fn report(outcome: &Outcome, settings: Settings) -> Result<()> {
    output::warn(&outcome.warnings);
    if let Effect::Started(game) | Effect::Resumed(game) = &outcome.effect {
        output::warn(settings.pinned_elsewhere(game.id).as_slice());
    }
    let json = || view::outcome::json(outcome);
    Reply::new(settings, json, |page| view::outcome::draw(page, outcome))?.print()
}
