//! The keys that Superior! adds to a game and its players, and those of a bout.

use serde_json::{Value, json};

use super::{merged, round};
use crate::error::Result;
use crate::rules::superior::{Bout, Card, Referee, Rules};
use crate::rules::{Cell, LoadedGame, Seat, Setup};

pub fn game_keys(game: &LoadedGame, rules: Rules) -> Value {
    let bidder = game.under_way().and_then(|bout| bout.bidder);
    let turn = bidder.map(|seat| game.setup().name(seat));
    merged([json!(rules), json!({"turn": turn})])
}

pub fn keys(game: &LoadedGame, number: usize, bout: &Bout) -> Result<Value> {
    let setup = game.setup();
    let referee = Referee::replay(setup, bout)?;
    let entry = |seat: &Seat| {
        let hand = bout.side(seat.id)?.hand_cards();
        let (pile, hand) = match game.cell(number, seat.id) {
            Cell::Pile { cards, .. } | Cell::PileSoFar(cards) => (Some(cards.0), Some(hand)),
            Cell::Score(_) => (None, None),
            _ => return None,
        };
        let own = json!({"player": seat.name, "pile": pile, "hand": hand});
        Some(merged([own, round::progress(game, number, seat.id)]))
    };
    let turns = bout.turns.iter().zip(&referee.turns).map(|(turn, report)| {
        json!({"player": setup.name(report.bidder), "bids": turn.bids, "move": turn.call})
    });
    let mut keys = json!({
        "first": bout.first.map(|seat| setup.name(seat)),
        "winner": game.tally.rounds[number - 1].winner().map(|seat| setup.name(seat)),
        "entries": Value::from_iter(setup.seats.iter().filter_map(entry)),
        "opening": opening_in_seat_order(setup, bout),
        "turns": Value::from_iter(turns),
    });
    if bout.is_refereed() && !bout.is_scored() {
        keys["in_deck"] = json!(referee.in_deck());
        keys["out_of_play"] = json!(referee.out_of_play());
    }
    Ok(keys)
}

/// The players may have changed seats since the bout.
fn opening_in_seat_order(setup: &Setup, bout: &Bout) -> Option<Vec<Card>> {
    let opening = bout.opening?;
    let card = |seat: &Seat| {
        let side = bout.sides.iter().position(|side| side.seat == seat.id)?;
        Some(opening.cards[side])
    };
    Some(setup.seats.iter().filter_map(card).collect())
}
