//! The keys of a round that has a dealer. One of plain scores has those of bids too, as null,
//! so that a script reads both alike.

use serde_json::{Value, json};

use super::{merged, round};
use crate::error::Result;
use crate::rules::blocks::{Event, Referee};
use crate::rules::{Bid, DealtRound, EntryField, LoadedGame, Seat, Setup};
use crate::words::Keyword;

pub fn keys(game: &LoadedGame, number: usize, round: &DealtRound) -> Result<Value> {
    let (setup, opener) = (game.setup(), game.tally.rounds[number - 1].opener);
    let (mut events, mut wins_before_any) = (Vec::new(), None);
    if setup.has_challenges() && !round.has_scores() {
        events = Referee::replay(setup, round, opener)?.events;
        wins_before_any = round.has_all_bids().then_some(0);
    }
    let entry = |seat: &Seat| {
        let cell = game.cell(number, seat.id);
        let mut own = json!({
            "player": seat.name,
            "bid": cell.bid().map(Bid::wins),
            "cards": cell.bid().and_then(Bid::cards),
            "won": cell.wins().or(wins_before_any),
        });
        if setup.form().has_nil {
            own["blind"] = json!(cell.bid().is_some_and(Bid::is_blind));
        }
        let progress = round::progress(game, number, seat.id);
        cell.has_entry().then(|| merged([own, progress]))
    };
    let mut own = json!({
        "last": round.last.map(|seat| setup.name(seat)),
        "entries": Value::from_iter(setup.seats.iter().filter_map(entry)),
        "plays": Value::from_iter(events.iter().map(|event| play(setup, event))),
    });
    if setup.has_field(EntryField::Bid) && !setup.has_field(EntryField::Cards) {
        own["cards"] = json!(setup.rule().cards_in(setup, number));
    }
    Ok(merged([round::dealer(setup, opener), own]))
}

fn play(setup: &Setup, event: &Event) -> Value {
    let Event::Challenge(challenge) = event else {
        return json!({"kind": "out", "player": setup.name(event.seat())});
    };
    let played = |&(seat, card)| json!({"player": setup.name(seat), "card": card});
    json!({
        "kind": challenge.style.map_or("win", Keyword::word),
        "dealer": challenge.dealer.map(|dealer| setup.name(dealer.seat)),
        "winner": setup.name(challenge.winner),
        "cards": Value::from_iter(challenge.cards.iter().map(played)),
    })
}
