//! Bids and tricks, in games where each is one number: a key each, where the hand allows.

use super::challenge::is_only_number_so_begun;
use super::{Prompt, awaited_from};
use crate::app::Entries;
use crate::error::Result;
use crate::play::question::Address;
use crate::rules::tricks::notation::{is_entry, pieces};
use crate::rules::{Entering, LoadedGame, SeatId};

fn cards(game: &LoadedGame) -> u8 {
    game.setup()
        .rule()
        .cards_in(game.setup(), game.record.round_number())
}

pub fn ask(game: &LoadedGame, seat: SeatId) -> Prompt {
    let name = game.setup().name(seat);
    let mut guide = match cards(game) {
        ..10 => "Press the number.".to_owned(),
        _ => "Press the number. A 1 needs Enter.".to_owned(),
    };
    let Some(bid) = game.cell(game.record.round_number(), seat).bid() else {
        if game.setup().form().has_nil {
            guide += " 0 is nil, or type blind.";
        }
        return Prompt::new(format!("{name}'s bid:"), guide);
    };
    if let Some(remainder) = game.under_way().and_then(|round| round.remainder) {
        guide = format!("Enter alone gives the {remainder} left.");
    }
    Prompt::new(format!("{name} {}. Tricks?", bid.in_words()), guide)
}

pub fn is_key(game: &LoadedGame, line: &str) -> bool {
    // A 1 may also be ended by a space, as in a row of bids.
    let is_ended = line
        .strip_suffix(' ')
        .is_some_and(|number| number.parse::<u8>().is_ok());
    is_ended || is_only_number_so_begun(line, cards(game).into())
}

/// Numbers without names are for those who are waiting, from `seat` on.
pub fn read(game: &LoadedGame, seat: SeatId, words: &[String]) -> Result<Entries> {
    let waiting = awaited_from(game, seat);
    let unnamed = pieces(words, game.setup())
        .iter()
        .filter(|word| is_entry(word))
        .count();
    let order = &waiting[..unnamed.max(1).min(waiting.len())];
    let has_bid = game.cell(game.record.round_number(), seat).has_entry();
    read_as(game, has_bid, order, words)
}

/// A bare number corrects whichever was entered last.
pub fn read_again(game: &LoadedGame, cell: Address, words: &[String]) -> Result<Entries> {
    let has_tricks = game.cell(cell.round, cell.seat).wins().is_some();
    read_as(game, has_tricks, &[cell.seat], words)
}

fn read_as(
    game: &LoadedGame,
    are_tricks: bool,
    order: &[SeatId],
    words: &[String],
) -> Result<Entries> {
    let entering = if are_tricks {
        Entering::Results
    } else {
        Entering::Bids
    };
    game.setup()
        .read_entries(words, entering, order)
        .map(Entries::Bids)
}
