//! Bids as the table calls them while challenges are counted: who, bid and card, in any order.

use super::{Prompt, blocks, challenge, numbered};
use crate::app::Entries;
use crate::error::{Result, refuse};
use crate::rules::blocks::notation::is_numeric;
use crate::rules::{Bid, Entry, LoadedGame, SeatId};

const HOW: &str = "Type who, bid and card: 423 is player 4 bidding 2 on card 3.";

pub fn ask(game: &LoadedGame, chosen: Option<SeatId>, line: &str) -> Prompt {
    if let Some(seat) = chosen {
        let question = format!("{}'s bid and card:", game.setup().name(seat));
        return Prompt::new(question, "23 and Enter is a bid of 2 on card 3.");
    }
    let guide = if !blocks::is_short(game) {
        "4 2 10 and Enter is player 4 bidding 2 on card 10."
    } else if game.setup().seats.len() >= 10 {
        "423 is player 4 bidding 2 on card 3. After a number that starts with 1, press Enter."
    } else {
        "423 is player 4 bidding 2 on card 3. Bids may come in any order."
    };
    let echo = so_far(game, line).map(|(seat, figures)| {
        let name = game.setup().name(seat);
        let figure = |at: usize| figures.get(at).map_or("_".to_owned(), u8::to_string);
        format!("{name} bids {} on card {}", figure(0), figure(1))
    });
    Prompt {
        echo: echo.unwrap_or_default(),
        ..Prompt::new("Next bid (who, bid, card):", guide)
    }
}

/// The numbers on a line of figures. Where each is one digit they need nothing between them,
/// and at a large table the first two of four digits are the player.
fn numbers(game: &LoadedGame, line: &str) -> Option<Vec<u8>> {
    let numbers = blocks::numbers(game, line)
        .into_iter()
        .map(|it| it.parse::<u8>().ok());
    let numbers: Vec<u8> = numbers.collect::<Option<_>>()?;
    match numbers[..] {
        [1, units @ 0..=9, wins, cards] if game.setup().seats.len() >= 10 => {
            Some(vec![10 + units, wins, cards])
        }
        _ => Some(numbers),
    }
}

/// Whose bid is being typed, and as much of it as there is.
pub fn so_far(game: &LoadedGame, line: &str) -> Option<(SeatId, Vec<u8>)> {
    let numbers = numbers(game, line).filter(|it| is_numeric(line) && it.len() <= 3)?;
    let (&who, figures) = numbers.split_first()?;
    Some((numbered(game, who.into()).ok()?, figures.to_vec()))
}

/// Three digits, unless the first could be the start of another player's number.
pub fn is_whole(game: &LoadedGame, line: &str) -> bool {
    let first = line.get(..1).unwrap_or_default();
    is_numeric(line)
        && blocks::is_whole_entry(game, line)
        && challenge::is_only_number_so_begun(first, game.setup().seats.len())
}

pub fn read(game: &LoadedGame, chosen: Option<SeatId>, words: &[String]) -> Result<Entries> {
    let line = words.join(" ");
    let figures = match (numbers(game, &line).as_deref(), chosen) {
        _ if !is_numeric(&line) => blocks::read_named(game, words)?,
        // A slash marks a bid, so `4/5 3` is no player's number.
        (Some(&[who, wins, cards]), _)
            if !line.split(' ').next().is_some_and(|it| it.contains('/')) =>
        {
            let (seat, bid) = (numbered(game, who.into())?, Bid::new(wins, cards)?);
            Entries::Bids(vec![Entry::of_bid(seat, Some(bid), None)])
        }
        (_, Some(seat)) => blocks::read_again(game, seat, words)?,
        _ => refuse!(
            "while challenges are counted, a bid starts with its player",
            HOW
        ),
    };
    require_no_wins(&figures)?;
    Ok(figures)
}

/// Only Tab goes from counting to final wins.
pub fn require_no_wins(figures: &Entries) -> Result<()> {
    if matches!(figures, Entries::Bids(entries) if entries.iter().any(|it| it.won.is_some())) {
        refuse!(
            "challenges are being counted, so that takes only a bid and its card",
            "Leave out the wins, or press Tab to give final wins."
        );
    }
    Ok(())
}
