//! Bids and wins: three keys a player, where the deal is under 10.

use super::{ParsedLine, Prompt, runs, starting_from};
use crate::app::{Edit, Entries, Play};
use crate::error::{Result, refuse};
use crate::play::commands;
use crate::play::focus::Cell;
use crate::rules::blocks::notation::{self, Shorthand, is_figures};
use crate::rules::blocks::{Accuracy, actions};
use crate::rules::{LoadedGame, SeatId};

fn shorthand(game: &LoadedGame) -> Shorthand {
    Shorthand::Bids.for_deal(game.setup().deal)
}

/// Whether every figure of an entry is one digit.
fn is_short(game: &LoadedGame) -> bool {
    shorthand(game) != Shorthand::Off
}

pub fn ask_bid(game: &LoadedGame, seat: SeatId) -> Prompt {
    let question = format!("{}'s bid, cards, wins:", game.setup().name(seat));
    let guide = if is_short(game) {
        "453 is 4/5 with 3 wins. 45 and Enter is a bid alone."
    } else {
        "As in 4/5 3, or 4/5 for a bid alone, and Enter."
    };
    Prompt::new(question, guide)
}

pub fn ask_wins(game: &LoadedGame, seat: SeatId) -> Prompt {
    let name = game.setup().name(seat);
    let round = actions::current(&game.record);
    let Some(bid) = round.entry(seat).and_then(|entry| entry.bid) else {
        return ask_bid(game, seat);
    };
    let question = format!(
        "{name} bid {} on card {}: +{} if exact, +{} if one off. Wins?",
        bid.wins(),
        bid.cards(),
        Accuracy::Exact.score(bid.cards()),
        Accuracy::OneOff.score(bid.cards()),
    );
    let guide = if is_short(game) {
        ""
    } else {
        "Type the number, and Enter."
    };
    Prompt::new(question, guide)
}

fn digits(text: &str) -> usize {
    text.chars().filter(char::is_ascii_digit).count()
}

pub fn is_wins(game: &LoadedGame, line: &str) -> bool {
    is_short(game) && line.len() == 1 && digits(line) == 1
}

/// Three digits, however they are set apart, and perhaps a player's name before them.
pub fn is_whole_entry(game: &LoadedGame, line: &str) -> bool {
    if !is_short(game) || !line.ends_with(|last: char| last.is_ascii_digit()) {
        return false;
    }
    let is_three_digits = |run: &str| is_figures(run) && digits(run) == 3;
    match &runs(&commands::words(line), is_figures)[..] {
        [figures] => is_three_digits(figures),
        [name, figures] => is_three_digits(figures) && game.setup().find(name).is_ok(),
        _ => false,
    }
}

/// Puts the slash into one entry that has none, so that `4 5 3` is not three players' wins.
fn with_slash(game: &LoadedGame, run: String) -> String {
    if !is_figures(&run) {
        return run;
    }
    let numbers: Vec<&str> = if is_short(game) {
        run.matches(|c: char| c.is_ascii_digit()).collect()
    } else {
        let pieces = run.split(|c: char| !c.is_ascii_digit());
        pieces.filter(|piece| !piece.is_empty()).collect()
    };
    match numbers[..] {
        [bid, cards] => format!("{bid}/{cards}"),
        [bid, cards, won] => format!("{bid}/{cards} {won}"),
        _ => run,
    }
}

fn as_entries(game: &LoadedGame, words: &[String]) -> Vec<String> {
    let runs = runs(words, is_figures).into_iter();
    runs.map(|run| with_slash(game, run)).collect()
}

pub fn read_bids(game: &LoadedGame, seat: SeatId, words: &[String]) -> Result<ParsedLine> {
    let waiting = actions::current(&game.record).seats_lacking(|entry| entry.bid.is_none());
    read(
        game,
        &starting_from(seat, waiting),
        &as_entries(game, words),
    )
}

pub fn read_wins(game: &LoadedGame, seat: SeatId, words: &[String]) -> Result<ParsedLine> {
    let waiting = actions::current(&game.record).seats_lacking(|entry| entry.won.is_none());
    read(
        game,
        &starting_from(seat, waiting),
        &runs(words, is_figures),
    )
}

/// Entries without names are for the first of those `waiting`.
fn read(game: &LoadedGame, waiting: &[SeatId], words: &[String]) -> Result<ParsedLine> {
    let typed = notation::parse(words, shorthand(game))?;
    let order = &waiting[..typed.len().min(waiting.len())];
    let entries = notation::assign(&typed, game.setup(), order)?;
    if entries.is_empty() {
        refuse!(
            "that holds no entry",
            "Write BID/CARDS and the wins, as in 4/5 3."
        );
    }
    Ok(ParsedLine::of(Play::Results(Entries::Seated(entries))))
}

pub fn read_again(game: &LoadedGame, cell: Cell, words: &[String]) -> ParsedLine {
    let mut words = as_entries(game, words);
    if words.first().is_some_and(|first| is_figures(first)) {
        words.insert(0, game.setup().name(cell.seat).to_owned());
    }
    let edit = Edit {
        words,
        ..Edit::default()
    };
    ParsedLine::edit(cell, edit)
}
