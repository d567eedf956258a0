//! Plain scores: a number and Enter for each player.

use super::{Prompt, awaited_from, runs};
use crate::app::Entries;
use crate::error::{Result, refuse};
use crate::play::commands;
use crate::play::question::Address;
use crate::rules::scores::{Given, actions, notation};
use crate::rules::{LoadedGame, SeatId};

/// Alone, or at the end of a line, it gives everyone else nothing. Between numbers it multiplies.
pub const REST: char = '*';

pub fn ask(game: &LoadedGame, seat: SeatId, line: &str) -> Prompt {
    let setup = game.setup();
    let mut guide = format!("A number or a sum, and Enter. {REST} gives the rest 0.");
    if let Some((sweep, _)) = setup.form().sweep {
        guide += &format!(" Or type {sweep}.");
    } else if setup.has_one_scorer() {
        guide = "One score and Enter is the whole round. 0 passes it to the next side.".to_owned();
    }
    if let Some(remainder) = game.under_way().and_then(|round| round.remainder) {
        guide = format!("Enter alone gives {remainder}, which makes up the hand.");
    } else if setup.target.is_none() && setup.round_limit.is_none() {
        guide += " Type finish to end the game.";
    }
    Prompt {
        echo: sum_so_far(line),
        ..Prompt::new(format!("{}'s score:", setup.side_name(seat)), guide)
    }
}

/// `= 25`, once a sum is being typed.
pub fn sum_so_far(line: &str) -> String {
    match notation::number(line.trim_end_matches(['+', '-', ' ', 'x'])) {
        Ok(sum) if notation::is_sum(line) => format!("= {sum}"),
        _ => String::new(),
    }
}

/// Numbers without names are for those who are waiting, from `seat` on.
pub fn read(game: &LoadedGame, seat: SeatId, words: &[String]) -> Result<Entries> {
    let waiting = awaited_from(game, seat);
    let line = words.join(" ");
    let closing = line.strip_suffix(REST);
    let words = closing.map_or(words.to_vec(), commands::words);
    let is_name = |word: &str| game.setup().find(word).is_ok();
    let words = notation::close_up(words.iter().map(String::as_str), is_name);
    let order = &waiting[..words.len().min(waiting.len())];
    let mut given = notation::read(&runs(&words, notation::is_number), game.setup(), order)?;
    if closing.is_some() {
        if given.is_empty() && !game.under_way().is_some_and(|round| round.has_entries()) {
            refuse!("nobody has a score yet", "Type one first.");
        }
        given = actions::with_rest(game.setup(), given, waiting, 0);
    }
    Ok(Entries::Scores(given))
}

/// The whole round, where the line says that someone took every point: the player whom it names, or
/// else the one whose `cell` is asked for.
pub fn sweep(game: &LoadedGame, cell: Address, words: &[String]) -> Option<Result<Entries>> {
    let (setup, (last, name)) = (game.setup(), words.split_last()?);
    setup
        .form()
        .sweep
        .filter(|(sweep, _)| last.eq_ignore_ascii_case(sweep))?;
    let name = if name.is_empty() {
        setup.name(cell.seat).to_owned()
    } else {
        name.join(" ")
    };
    let order = game.record.seats_with_cells(cell.round);
    Some(notation::read(&[name, last.clone()], setup, &order).map(Entries::Scores))
}

pub fn for_one(seat: SeatId, text: &str) -> Result<Entries> {
    let score = notation::number(text)?;
    Ok(Entries::Scores(vec![Given { seat, score }]))
}
