//! Between games: the final pad, left in the scrollback, and the menu of what comes next.

use super::{ask_opener, ask_target, forgive, print, prompt};
use crate::app::{Action, Correction, Direction, Outcome, Target};
use crate::error::{Error, Result};
use crate::play::news;
use crate::play::sitting::Sitting;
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

pub fn after_the_game(sitting: &mut Sitting<'_>) -> Result<Next> {
    print_final_pad(sitting)?;
    loop {
        let next = match prompt::choose("What now?", &CHOICES, None)? {
            0 => rematch(sitting),
            1 => Ok(Next::AnotherGame),
            2 => undo(sitting),
            3 => correct(sitting),
            4 => play_on(sitting),
            5 => {
                forgive(print_tonight(sitting))?;
                continue;
            }
            _ => Err(Error::hung_up()),
        };
        if let Some(next) = forgive(next)? {
            return Ok(next);
        }
        // The game may have been changed elsewhere while the menu waited.
        if sitting.follow()? {
            return Ok(Next::BackToThePad);
        }
    }
}

fn print_final_pad(sitting: &Sitting<'_>) -> Result<()> {
    let pad = sitting.pad();
    let mut page = news::blank();
    page.say("");
    for block in sitting.news.blocks() {
        page.push(block.clone());
    }
    for sum in news::arithmetic(pad) {
        page.aside(format!("{} {}", sum.name, sum.reason));
    }
    view::game::show(&mut page, pad, false, false)?;
    page.gap();
    print(&page)
}

fn print_tonight(sitting: &Sitting<'_>) -> Result<()> {
    let date = sitting.pad().setup().date;
    let evening = sitting.evening.app.tonight(Some(date))?;
    let mut page = news::blank();
    view::tonight::draw(&mut page, &evening);
    page.gap();
    print(&page)
}

fn rematch(sitting: &Sitting<'_>) -> Result<Next> {
    let pad = sitting.pad();
    let names: Vec<Name> = pad
        .setup()
        .playing()
        .map(|seat| seat.name.clone())
        .collect();
    let opening = ask_opener(pad.game.kind(), &names)?;
    let rematch = Action::Rematch(Target::Game(pad.id), opening);
    let started = sitting.evening.app.apply(&rematch)?;
    Ok(Next::Rematch(Box::new(started)))
}

fn undo(sitting: &mut Sitting<'_>) -> Result<Next> {
    sitting.apply(&Action::Travel(Direction::Undo, sitting.seen.target()))?;
    Ok(Next::BackToThePad)
}

fn correct(sitting: &mut Sitting<'_>) -> Result<Next> {
    sitting.reload()?;
    sitting.review();
    Ok(Next::BackToThePad)
}

fn play_on(sitting: &mut Sitting<'_>) -> Result<Next> {
    let mut caps = Caps::default();
    if sitting.pad().tally.limit_reached.is_some() {
        caps.target = Some(ask_target("New target, or none")?);
        caps.rounds = Some(Cap::None);
    }
    let reopen = Correction::Reopen(caps).into();
    sitting.apply(&Action::InGame(sitting.seen.target(), reopen))?;
    Ok(Next::BackToThePad)
}
