//! Bids and wins: three keys a player, where the deal is under 10.

use super::{Prompt, awaited_from, runs};
use crate::app::Entries;
use crate::error::{Result, refuse};
use crate::play::commands;
use crate::rules::blocks::notation::{self, Shorthand, is_numeric};
use crate::rules::{Accuracy, Cell, LoadedGame, SeatId};
use crate::view;

fn shorthand(game: &LoadedGame) -> Shorthand {
    Shorthand::Bids.for_deal(game.setup().deal)
}

/// Whether every figure of an entry is one digit.
pub fn is_short(game: &LoadedGame) -> bool {
    shorthand(game) != Shorthand::Off
}

pub fn ask_bid(game: &LoadedGame, seat: SeatId) -> Prompt {
    let question = format!("{}'s bid, card, final wins:", game.setup().name(seat));
    let guide = if is_short(game) {
        "453 is bid 4 on card 5, won 3. 45 and Enter is a bid alone."
    } else {
        "4 5 3 and Enter is bid 4 on card 5, won 3. 4 5 is a bid alone."
    };
    Prompt::new(question, guide)
}

pub fn ask_wins(game: &LoadedGame, seat: SeatId) -> Prompt {
    let name = game.setup().name(seat);
    let Some(bid) = game.cell(game.record.round_number(), seat).bid() else {
        return ask_bid(game, seat);
    };
    let question = format!("{name} {}. Final wins?", bid.in_words());
    let how = if is_short(game) {
        ""
    } else {
        " Type the number, and Enter."
    };
    let [if_exact, if_one_off] = [Accuracy::Exact, Accuracy::OneOff].map(|it| bid.score_if(it));
    Prompt::new(
        question,
        format!("+{if_exact} if exact, +{if_one_off} if one off.{how}"),
    )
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
    let is_three_digits = |run: &str| is_numeric(run) && digits(run) == 3;
    match &runs(&commands::words(line), is_numeric)[..] {
        [entries] => is_three_digits(entries),
        [name, entries] => is_three_digits(entries) && game.setup().find(name).is_ok(),
        _ => false,
    }
}

/// The numbers in a run of figures. Where each is one digit they need nothing between them.
pub fn numbers<'a>(game: &LoadedGame, run: &'a str) -> Vec<&'a str> {
    if is_short(game) {
        return run.matches(|c: char| c.is_ascii_digit()).collect();
    }
    let pieces = run.split(|c: char| !c.is_ascii_digit());
    pieces.filter(|piece| !piece.is_empty()).collect()
}

/// Puts the slash into one entry that has none, so that `4 5 3` is not three players' wins.
fn with_slash(game: &LoadedGame, run: String) -> String {
    match numbers(game, &run)[..] {
        _ if !is_numeric(&run) => run,
        [bid, cards] => format!("{bid}/{cards}"),
        [bid, cards, won] => format!("{bid}/{cards} {won}"),
        _ => run,
    }
}

fn as_entries(game: &LoadedGame, words: &[String]) -> Vec<String> {
    let runs = runs(words, is_numeric).into_iter();
    runs.map(|run| with_slash(game, run)).collect()
}

pub fn read_bids(game: &LoadedGame, seat: SeatId, words: &[String]) -> Result<Entries> {
    read(game, &awaited_from(game, seat), &as_entries(game, words))
}

pub fn read_wins(game: &LoadedGame, seat: SeatId, words: &[String]) -> Result<Entries> {
    read(game, &awaited_from(game, seat), &runs(words, is_numeric))
}

pub fn read_again(game: &LoadedGame, seat: SeatId, words: &[String]) -> Result<Entries> {
    read(game, &[seat], &as_entries(game, words))
}

/// What the `cell` will become. In a cell, `324` starts with the bid and not with a player.
pub fn correction_so_far(
    game: &LoadedGame,
    seat: SeatId,
    cell: &Cell,
    line: &str,
) -> Option<String> {
    let Entries::Bids(entries) = read_again(game, seat, &commands::words(line)).ok()? else {
        return None;
    };
    let entry = entries.first().filter(|entry| entry.seat == seat)?;
    let bid = entry.bid.or(cell.bid())?;
    let corrected = entry
        .won
        .or(cell.wins())
        .map_or(Cell::Bid(bid), |won| Cell::Won(bid, won));
    let (setup, words) = (game.setup(), view::game::entry_in_words(&corrected)?);
    let sum = setup.rule().arithmetic(setup, &[corrected.entry(seat)], 0);
    let sum = sum.map(|sum| format!(": {sum}")).unwrap_or_default();
    Some(format!("→ {} {words}{sum}", setup.name(seat)))
}

pub fn read_named(game: &LoadedGame, words: &[String]) -> Result<Entries> {
    read(game, &[], &as_entries(game, words))
}

/// Entries without names are for the first of those `waiting`.
fn read(game: &LoadedGame, waiting: &[SeatId], words: &[String]) -> Result<Entries> {
    let typed = notation::parse(words, shorthand(game))?;
    let order = &waiting[..typed.len().min(waiting.len())];
    let entries = notation::assign(&typed, game.setup(), order)?;
    if entries.is_empty() {
        refuse!(
            "that holds no entry",
            "Type the bid, its card and the wins, as in 4/5 3."
        );
    }
    Ok(Entries::Bids(entries))
}
