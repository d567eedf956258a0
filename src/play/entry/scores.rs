//! Plain scores: a number and Enter for each player.

use super::{ParsedLine, Prompt, runs, starting_from};
use crate::app::{Edit, Play, Scores, Who};
use crate::error::Result;
use crate::play::focus::Cell;
use crate::rules::scores::{actions, notation};
use crate::rules::{LoadedGame, SeatId};

pub fn ask(game: &LoadedGame, seat: SeatId) -> Prompt {
    let question = format!("{}'s score:", game.setup().name(seat));
    let setup = game.setup();
    if setup.target.is_some() || setup.round_limit.is_some() {
        Prompt::new(question, "A number, and Enter.")
    } else {
        Prompt::new(
            question,
            "A number, and Enter. Type finish to end the game.",
        )
    }
}

/// Numbers without names are for those who are waiting, from `seat` on.
pub fn read(game: &LoadedGame, seat: SeatId, words: &[String]) -> Result<ParsedLine> {
    let waiting = starting_from(seat, actions::waiting(&game.record));
    let order = &waiting[..words.len().min(waiting.len())];
    let given = notation::read(&runs(words, notation::is_number), game.setup(), order)?;
    let given = given.iter().map(|each| (Who::Seat(each.seat), each.score));
    Ok(give(given.collect()))
}

pub fn give(scores: Vec<(Who, i64)>) -> ParsedLine {
    ParsedLine::of(Play::Scores {
        scores: Scores::Given(scores),
        opener: None,
    })
}

pub fn read_again(cell: Cell, text: &str) -> Result<ParsedLine> {
    let score = notation::number(text)?;
    let edit = Edit {
        scores: Some(Scores::Given(vec![(Who::Seat(cell.seat), score)])),
        ..Edit::default()
    };
    Ok(ParsedLine::edit(cell, edit))
}
