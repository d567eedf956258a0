//! The keys that a game of any kind has, and where each kind adds its own.

use serde_json::{Value, json};

use super::{dealt, merged, round, superior};
use crate::error::Result;
use crate::rules::{LoadedGame, Round, Seat, Setup, Standing};

pub fn game(game: &LoadedGame) -> Result<Value> {
    let setup = game.setup();
    let limits = json!({
        "id": game.id,
        "uuid": setup.uuid,
        "kind": setup.kind(),
        "date": setup.date,
        "status": game.tally.status,
        "target": setup.target,
        "round_limit": setup.round_limit,
        "deal": setup.cards_dealt(),
    });
    let dealer = round::dealer(setup, game.under_way().and_then(|round| round.dealer));
    let details = json!({
        "winners": Vec::from_iter(game.winners().map(|seat| &seat.name)),
        "started_at": setup.started_at,
        "location": setup.location,
        "note": setup.note,
        "title": setup.title().as_str(),
        "low_wins": setup.low_wins(),
        "totals_only": setup.has_totals(),
        "order": Vec::from_iter(setup.finishing_order().iter().map(|&seat| setup.name(seat))),
        "hand_totals": setup.hand_totals().map(|totals| totals.each()),
        "friendly": setup.friendly,
        "house_rules": setup.own_rules(),
    });
    let house_rules = match setup.rules.superior() {
        Some(rules) => superior::game_keys(game, rules),
        None => json!(setup.rules.fit().map(|fit| json!({"fit": fit}))),
    };
    let mut keys = merged([limits, dealer, details, house_rules]);
    let players = game.players();
    keys["players"] = players
        .map(|(seat, own)| player(setup, seat, own))
        .collect();
    let mut rounds = Vec::new();
    for (number, round, _) in game.rounds() {
        let own = match round {
            Round::Dealt(round) => dealt::keys(game, number, round)?,
            Round::Bout(bout) => superior::keys(game, number, bout)?,
        };
        rounds.push(merged([json!({"number": number}), own]));
    }
    let open_round = game.record.open_round().and_then(|_| rounds.pop());
    keys["rounds"] = rounds.into();
    keys["open_round"] = open_round.into();
    Ok(keys)
}

fn player(setup: &Setup, seat: &Seat, standing: &Standing) -> Value {
    let mut keys = json!({
        "name": seat.name,
        "total": standing.total,
        "place": standing.place,
        "start_points": seat.start_points,
        "left": seat.left,
        "side": seat.side,
    });
    if setup.form().has_bags {
        keys["bags"] = json!(standing.bags);
    }
    if setup.kind().has_specialties() {
        keys["specialty"] = json!(seat.specialty);
        keys["wrestler"] = json!(seat.wrestler);
    }
    keys
}
