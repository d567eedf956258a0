//! Between games: the final pad, left in the scrollback, and the menu of what comes next.

use super::{ask_opener, ask_target, forgive, print, prompt};
use crate::app::{Action, Correction, Direction, Outcome, Target};
use crate::error::{Error, Result};
use crate::play::messages;
use crate::play::pad::Pad;
use crate::rules::limits::Cap;
use crate::rules::{Caps, Name};
use crate::view;

pub enum Next {
    /// It has been started.
    Rematch(Box<Outcome>),
    AnotherGame,
    BackToThePad,
}

const CHOICES: [&str; 7] = [
    "Rematch",
    "Another game",
    "Undo the last entry",
    "Correct a round",
    "Play on",
    "Tonight's results",
    "Quit",
];

pub fn after_the_game(pad: &mut Pad<'_>) -> Result<Next> {
    print_final_pad(pad)?;
    loop {
        let next = match prompt::choose("What now?", &CHOICES, None)? {
            0 => rematch(pad),
            1 => Ok(Next::AnotherGame),
            2 => undo(pad),
            3 => correct(pad),
            4 => play_on(pad),
            5 => {
                forgive(print_tonight(pad))?;
                continue;
            }
            _ => Err(Error::hung_up()),
        };
        if let Some(next) = forgive(next)? {
            return Ok(next);
        }
        // The game may have been changed elsewhere while the menu waited.
        if pad.follow()? {
            return Ok(Next::BackToThePad);
        }
    }
}

fn print_final_pad(pad: &Pad<'_>) -> Result<()> {
    let game = pad.game();
    let mut page = messages::blank();
    page.say("");
    for block in pad.messages.blocks() {
        page.push(block.clone());
    }
    for sum in messages::arithmetic(game) {
        page.note(format!("{} {}", sum.name, sum.reason));
    }
    view::game::show(&mut page, game, false, false)?;
    page.gap();
    print(&page)
}

fn print_tonight(pad: &Pad<'_>) -> Result<()> {
    let date = pad.game().setup().date;
    let evening = pad.session.app.tonight(Some(date))?;
    let mut page = messages::blank();
    view::tonight::draw(&mut page, &evening);
    page.gap();
    print(&page)
}

fn rematch(pad: &Pad<'_>) -> Result<Next> {
    let game = pad.game();
    let names: Vec<Name> = game
        .setup()
        .playing()
        .map(|seat| seat.name.clone())
        .collect();
    let opening = ask_opener(game.record.kind(), &names)?;
    let rematch = Action::Rematch(Target::Game(game.id), opening);
    let started = pad.session.app.apply(&rematch)?;
    Ok(Next::Rematch(Box::new(started)))
}

fn undo(pad: &mut Pad<'_>) -> Result<Next> {
    pad.apply(&Action::UndoOrRedo(Direction::Undo, pad.seen.target()))?;
    Ok(Next::BackToThePad)
}

fn correct(pad: &mut Pad<'_>) -> Result<Next> {
    pad.reload()?;
    pad.review();
    Ok(Next::BackToThePad)
}

fn play_on(pad: &mut Pad<'_>) -> Result<Next> {
    let mut caps = Caps::default();
    if pad.game().tally.limit_reached.is_some() {
        caps.target = Some(ask_target("New target, or none")?);
        caps.rounds = Some(Cap::None);
    }
    let reopen = Correction::Reopen(caps).into();
    pad.apply(&Action::InGame(pad.seen.target(), reopen))?;
    Ok(Next::BackToThePad)
}
