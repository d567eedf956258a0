//! Reads a form into a change, and hands that to `app`.
//!
//! Every form about a game carries the version that it was drawn for, and every form that
//! starts one carries the new game's UUID. So `app` refuses whichever arrives a second time.

mod entry;
mod new_game;

use super::fields::Fields;
use crate::app::{
    Action, App, Correction, Direction, GameChange, GameSettings, Opening, Outcome, Play, Seen,
    Version, Who,
};
use crate::error::{Error, Fault, Result};
use crate::rules::limits::{self, Cap};
use crate::rules::{Caps, Ending, Name, SeatId};
use crate::words::{Keyword, keywords};

pub use entry::{minus_field, score_field};

keywords!(Step, "a step" {
    Start = "start",
    Rematch = "rematch",
    Blocks = "blocks",
    Pile = "pile",
    Scores = "scores",
    Undo = "undo",
    Redo = "redo",
    Finish = "finish",
    Abandon = "abandon",
    Reopen = "reopen",
    Dealer = "dealer",
    Specialty = "specialty",
    Join = "join",
    Leave = "leave",
});

pub fn take(app: &App, fields: &Fields) -> Result<Outcome> {
    let step = Step::from_word(fields.text("step").unwrap_or_default())?;
    let seen = || as_drawn(app, fields);
    let undo_or_redo = |direction| app.apply(&Action::UndoOrRedo(direction, seen()?.target()));
    let change = |read: &dyn Fn(&Seen) -> Result<GameChange>| {
        let seen = seen()?;
        app.apply(&Action::InGame(seen.target(), read(&seen)?))
    };
    let correct = |correction: Correction| change(&|_| Ok(correction.clone().into()));
    match step {
        Step::Start => app.start_once(fields.require("uuid")?, &new_game::read(app, fields)?),
        Step::Rematch => {
            app.rematch_once(fields.require("uuid")?, seen()?.target(), &Opening::Usual)
        }
        Step::Blocks => change(&|seen| entry::blocks(&seen.game, fields)),
        Step::Pile => change(&|seen| entry::pile(&seen.game, fields)),
        Step::Scores => change(&|seen| entry::scores(&seen.game, fields)),
        Step::Undo => undo_or_redo(Direction::Undo),
        Step::Redo => undo_or_redo(Direction::Redo),
        Step::Finish => correct(Correction::End(Ending::Finished)),
        Step::Abandon => correct(Correction::End(Ending::Abandoned)),
        Step::Reopen => correct(Correction::Reopen(caps(fields)?)),
        Step::Dealer => change(&|_| Ok(Play::Opener(Who::Seat(player(fields)?)).into())),
        Step::Specialty => correct(specialty(fields)?),
        Step::Join => correct(join(fields)?),
        Step::Leave => correct(Correction::Leave(Who::Seat(player(fields)?))),
    }
}

/// The game that the form was drawn for, which is what its fields must be read by.
fn as_drawn(app: &App, fields: &Fields) -> Result<Seen> {
    let version: Version = fields.require("version")?;
    match app.see(Some(fields.require("game")?))? {
        Some(seen) if seen.version == version => Ok(seen),
        _ => Err(Error::new(
            Fault::Stale,
            "the game had changed, perhaps by an earlier tap of yours",
            "This is how it stands now. Enter only what is still missing.",
        )),
    }
}

fn player(fields: &Fields) -> Result<SeatId> {
    fields.require("player").map(SeatId)
}

fn caps(fields: &Fields) -> Result<Caps> {
    Ok(Caps {
        target: fields.read("target", |text| Cap::parse(&limits::TARGET, text))?,
        rounds: fields.read("rounds", |text| Cap::parse(&limits::ROUNDS, text))?,
    })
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
        points: fields.read("points", |text| limits::START_POINTS.parse(text))?,
    })
}
