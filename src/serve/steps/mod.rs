//! Reads a form into an action.
//!
//! Every form about a game carries what it was drawn from, and every form that
//! starts one carries the new game's UUID. So `app` refuses whichever arrives a second time.

mod entry;
mod new_game;

use super::fields::Fields;
use crate::app::{
    Action, App, Correction, Direction, Finish, FirstOpener, GameChange, GameSettings, Play,
    Target, Who,
};
use crate::error::{Result, refuse};
use crate::rules::limits;
use crate::rules::{Caps, Name, SETTINGS, SeatId, Setting};
use crate::words::{Keyword, keywords};

pub use entry::score_field;

keywords!(Step, "a step" {
    Start = "start",
    Rematch = "rematch",
    Bid = "bid",
    Pile = "pile",
    Scores = "scores",
    Rest = "rest",
 Terms = "terms",
    BringBack = "bring-back",
    Undo = "undo",
    Redo = "redo",
    Finish = "finish",
    Abandon = "abandon",
    Reopen = "reopen",
    Dealer = "dealer",
    Specialty = "specialty",
    Join = "join",
    Leave = "leave",
    Dismiss = "dismiss",
});

pub fn read(app: &App, fields: &Fields) -> Result<Action> {
    let step = Step::from_word(fields.text("step").unwrap_or_default())?;
    let target = || fields.json("seen").map(Target::AsSeen);
    let change: GameChange = match step {
        Step::Start => return new_game::read(app, fields).map(Action::Start),
        Step::Rematch => {
            return Ok(Action::Rematch(
                fields.require("uuid")?,
                target()?,
                FirstOpener::Usual,
            ));
        }
        Step::Undo => return Ok(Action::UndoOrRedo(Direction::Undo, target()?)),
        Step::Redo => return Ok(Action::UndoOrRedo(Direction::Redo, target()?)),
        Step::BringBack => return Ok(Action::BringBack(fields.require("undone")?)),
        Step::Dismiss => refuse!("there is nothing to dismiss", "Load the page again."),
        Step::Terms => terms(fields).into(),
        Step::Bid => entry::read(fields, entry::bid)?.into(),
        Step::Pile => entry::read(fields, entry::pile)?.into(),
        Step::Scores | Step::Rest => entry::read(fields, entry::scores)?.into(),
        Step::Finish => Correction::Finish(Finish::default()).into(),
        Step::Abandon => Correction::Abandon.into(),
        Step::Reopen => Correction::Reopen(caps(fields)?).into(),
        Step::Dealer => Play::Opener(Who::Seat(player(fields)?)).into(),
        Step::Specialty => specialty(fields)?.into(),
        Step::Join => join(fields)?.into(),
        Step::Leave => Correction::Leave(Who::Seat(player(fields)?)).into(),
    };
    Ok(Action::InGame(target()?, change))
}

fn player(fields: &Fields) -> Result<SeatId> {
    fields.require("player").map(SeatId)
}

fn caps(fields: &Fields) -> Result<Caps> {
    Caps::read(fields.text("target"), fields.text("rounds"))
}

fn specialty(fields: &Fields) -> Result<Correction> {
    let settings = GameSettings {
        specialties: vec![(Who::Seat(player(fields)?), fields.require("suit")?)],
        ..GameSettings::default()
    };
    Ok(Correction::Set(Box::new(settings)))
}

fn join(fields: &Fields) -> Result<Correction> {
    let name: Name = fields.text("name").unwrap_or_default().parse()?;
    Ok(Correction::Join {
        name,
        after: None,
        points: fields.signed("points", |text| limits::START_POINTS.parse(text))?,
    })
}

fn terms(fields: &Fields) -> Correction {
    let mut changes = GameSettings::default();
    changes.terms.friendly = fields.get("friendly");
    changes.terms.settings = settings(fields);
    Correction::Set(Box::new(changes))
}

/// The house rules that were filled in.
fn settings(fields: &Fields) -> Vec<(&'static Setting, String)> {
    let given = |it: &'static Setting| Some((it, fields.text(it.name)?.to_owned()));
    SETTINGS.iter().filter_map(given).collect()
}
