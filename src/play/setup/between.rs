//! Between games: the menu of what comes next.

use uuid::Uuid;

use super::{ask_limit, ask_opener};
use crate::answers::Answers;
use crate::app::{Action, Correction, Direction, Outcome, Target};
use crate::error::{Error, Fault, Result};
use crate::play::menu;
use crate::play::overlay::Overlay;
use crate::play::pad::Pad;
use crate::play::question::Focus;
use crate::play::{arrows, messages};
use crate::rules::{Caps, Seat};
use crate::view;

pub enum Next {
    /// It has been started.
    Rematch(Box<Outcome>),
    AnotherGame,
    BackToThePad,
}

type Choice = fn(&mut Pad<'_>) -> Result<Next>;

const CHOICES: [(&str, Choice); 7] = [
    ("Rematch", rematch),
    ("Another game", |_| Ok(Next::AnotherGame)),
    ("Undo the last entry", undo),
    ("Correct a round", correct),
    ("Play on", play_on),
    ("Tonight's results", tonight),
    ("Quit", |_| Err(Error::hung_up())),
];

/// Esc goes back to the pad, which also explains any refusal.
pub fn after_the_game(pad: &mut Pad<'_>) -> Result<Next> {
    let mut result = messages::blank();
    view::game::heading(&mut result, &pad.game);
    view::game::state(&mut result, &pad.game);
    menu::show(&result);
    let mut choices = CHOICES.to_vec();
    if pad.game.record.can_be_played_off(&pad.game.tally) {
        choices.insert(0, ("Play the tie off", |pad| reopen(pad, Caps::default())));
    }
    let labels = Vec::from_iter(choices.iter().map(|(label, _)| label));
    let chosen = menu::choose("What now?", &labels, None);
    match chosen.and_then(|index| choices[index].1(pad)) {
        Err(error) if error.fault == Fault::Cancelled => Ok(Next::BackToThePad),
        Err(error) if error.fault != Fault::HungUp => {
            pad.look_for_changes();
            pad.explain(&error);
            Ok(Next::BackToThePad)
        }
        next => next,
    }
}

fn rematch(pad: &mut Pad<'_>) -> Result<Next> {
    let record = &pad.game.record;
    let names = Vec::from_iter(record.setup.playing().map(|seat| seat.name.clone()));
    let is_due = |seat: &Seat| Some(seat.id) == record.rematch_opener();
    let due = record.setup.playing().position(is_due).unwrap_or(0);
    let opening = ask_opener(record.kind(), &names, due, false)?.unwrap_or_default();
    let rematch = Action::Rematch(Uuid::new_v4(), Target::Game(pad.game.id), opening);
    let started = pad.session.app.apply(&rematch, &Answers::person())?;
    Ok(Next::Rematch(Box::new(started)))
}

fn undo(pad: &mut Pad<'_>) -> Result<Next> {
    pad.apply(Action::UndoOrRedo(Direction::Undo, pad.target()))?;
    Ok(Next::BackToThePad)
}

fn correct(pad: &mut Pad<'_>) -> Result<Next> {
    pad.messages = messages::blank();
    pad.focus = arrows::last_entry(&pad.game).map(Focus::Cell);
    Ok(Next::BackToThePad)
}

fn play_on(pad: &mut Pad<'_>) -> Result<Next> {
    let caps = match pad.game.tally.limit_reached {
        Some(_) => ask_limit()?,
        None => Caps::default(),
    };
    reopen(pad, caps)
}

fn reopen(pad: &mut Pad<'_>, caps: Caps) -> Result<Next> {
    pad.apply(Action::InGame(
        pad.target(),
        Correction::Reopen(caps).into(),
    ))?;
    Ok(Next::BackToThePad)
}

fn tonight(pad: &mut Pad<'_>) -> Result<Next> {
    let evening = pad.session.app.tonight(Some(pad.game.setup().date))?;
    let mut page = messages::blank();
    view::tonight::draw(&mut page, &evening);
    pad.overlay = Some(Overlay::page("Tonight", page));
    Ok(Next::BackToThePad)
}
