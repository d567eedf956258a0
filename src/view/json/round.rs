//! The keys that rounds of every kind share.

use serde_json::{Value, json};

use crate::rules::{LoadedGame, Opener, SeatId, Setup};

pub fn dealer(setup: &Setup, dealer: Option<Opener>) -> Value {
    json!({
        "dealer": dealer.map(|dealer| setup.name(dealer.seat)),
        "dealer_assumed": dealer.is_some_and(|dealer| dealer.assumed),
    })
}

/// The last keys of a player's entry in the round with this number.
pub fn progress(game: &LoadedGame, number: usize, seat: SeatId) -> Value {
    if let Some(scored) = game.tally.rounds[number - 1].score_of(seat) {
        return json!({"score": scored.score, "total": scored.total});
    }
    let in_hand = game.open_part(number, seat).and_then(|part| part.in_hand);
    match (game.cell(number, seat).given_score(), in_hand) {
        (Some(score), _) => json!({"score": score}),
        (None, Some(cards)) => json!({"in_hand": cards}),
        (None, None) => Value::Null,
    }
}
