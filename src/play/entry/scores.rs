//! Plain scores: a number and Enter for each player.

use super::{Prompt, awaited_from, runs};
use crate::app::Figures;
use crate::error::Result;
use crate::rules::scores::{Given, notation};
use crate::rules::{LoadedGame, SeatId};

pub fn ask(game: &LoadedGame, seat: SeatId) -> Prompt {
    let setup = game.setup();
    let mut guide = "A number, and Enter.".to_owned();
    if setup.target.is_none() && setup.round_limit.is_none() {
        guide += " Type finish to end the game.";
    }
    Prompt::new(format!("{}'s score:", setup.name(seat)), guide)
}

/// Numbers without names are for those who are waiting, from `seat` on.
pub fn read(game: &LoadedGame, seat: SeatId, words: &[String]) -> Result<Figures> {
    let waiting = awaited_from(game, seat);
    let order = &waiting[..words.len().min(waiting.len())];
    notation::read(&runs(words, notation::is_number), game.setup(), order).map(Figures::Scores)
}

pub fn for_one(seat: SeatId, text: &str) -> Result<Figures> {
    let score = notation::number(text)?;
    Ok(Figures::Scores(vec![Given { seat, score }]))
}
