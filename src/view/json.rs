//! Games and statistics as JSON. The keys are a contract: add, but never change one.

use serde_json::{Map, Value, json};

use crate::error::Result;
use crate::rules::blocks::{self, Event, Referee};
use crate::rules::superior::{self, Bout, Ring};
use crate::rules::{HouseRules, Pad, Round, RoundTally, Seat, SeatId, Setup};
use crate::rules::{Kind, Name};
use crate::stats::{Analysis, Bidding, Bids, Bouts, Figures, PlayerStats, Wrestling, ratio};

/// The keys of `more` added to those of `object`.
pub fn with(mut object: Value, more: Value) -> Value {
    if let (Some(object), Value::Object(more)) = (object.as_object_mut(), more) {
        object.extend(more);
    }
    object
}

pub fn game(pad: &Pad) -> Result<Value> {
    let setup = pad.setup();
    let name = |seat: Option<SeatId>| seat.map(|seat| setup.name(seat));
    let mut rounds: Vec<Value> = pad
        .rounds()
        .map(|(number, each, tally)| round(setup, number, each, tally))
        .collect::<Result<_>>()?;
    let open_round = pad.game.open_round().and_then(|_| rounds.pop());
    let (dealer, house_rules) = match setup.rules {
        HouseRules::Blocks(rules) => (
            Referee::replay(
                setup,
                &blocks::actions::current(&pad.game),
                pad.tally.opener,
            )?
            .dealer,
            json!(rules),
        ),
        HouseRules::Superior(rules) => {
            let to_bid = Ring::replay(setup, &superior::actions::current(&pad.game)?)?
                .to_bid()
                .filter(|_| pad.is_playing());
            (None, with(json!(rules), json!({"turn": name(to_bid)})))
        }
    };
    let dealer = dealer.filter(|_| pad.is_playing());
    let players = pad.players().map(|(seat, standing)| {
        let player = json!({"name": seat.name, "total": standing.total, "place": standing.place, "start_points": seat.start_points, "left": seat.left});
        with(player, if setup.kind() == Kind::Superior { json!({"specialty": seat.specialty, "wrestler": seat.wrestler}) } else { Value::Null })
    });
    let head = json!({
        "id": pad.id, "uuid": setup.uuid, "kind": setup.kind(), "date": setup.date, "status": pad.tally.status,
        "target": setup.target, "round_limit": setup.round_limit, "deal": setup.deal,
        "dealer": name(dealer.map(|dealer| dealer.seat)), "dealer_assumed": dealer.is_some_and(|dealer| dealer.assumed),
        "winners": pad.winners().map(|seat| &seat.name).collect::<Vec<_>>(),
        "started_at": setup.started_at, "location": setup.location, "note": setup.note,
    });
    Ok(with(
        with(head, house_rules),
        json!({"players": players.collect::<Vec<_>>(), "rounds": rounds, "open_round": open_round}),
    ))
}

fn round(setup: &Setup, number: usize, round: &Round, tally: &RoundTally) -> Result<Value> {
    let own_keys = match round {
        Round::Blocks(round) => blocks_round(setup, round, tally)?,
        Round::Superior(each) => bout(setup, each, tally)?,
    };
    Ok(with(json!({"number": number}), own_keys))
}

/// In seat order. `own` gives a player's keys, and the cards in their hand if known.
fn entries(
    setup: &Setup,
    tally: &RoundTally,
    own: impl Fn(SeatId) -> Option<(Value, Option<usize>)>,
) -> Vec<Value> {
    let entry = |seat: &Seat| {
        let (keys, in_hand) = own(seat.id)?;
        let figures = match (tally.score_of(seat.id), in_hand) {
            (Some(line), _) => json!({"score": line.score, "total": line.total}),
            (None, Some(cards)) => json!({"in_hand": cards}),
            (None, None) => Value::Null,
        };
        Some(with(with(json!({"player": seat.name}), keys), figures))
    };
    setup.seats.iter().filter_map(entry).collect()
}

fn blocks_round(setup: &Setup, round: &blocks::Round, tally: &RoundTally) -> Result<Value> {
    let table = Referee::replay(setup, round, tally.opener)?;
    let own = |seat: SeatId| {
        let entry = round.entry(seat)?;
        let (bid, won) = (
            entry.bid?,
            entry.won.or(round.has_all_bids().then(|| table.wins(seat))),
        );
        Some((
            json!({"bid": bid.wins(), "cards": bid.cards(), "won": won}),
            table.in_hand(seat).map(usize::from),
        ))
    };
    let play = |event: &Event| match event {
        Event::Out(seat) => json!({"kind": "out", "player": setup.name(*seat)}),
        Event::Challenge(challenge) => json!({
            "kind": challenge.style.map_or(json!("win"), |style| json!(style)),
            "dealer": challenge.dealer.map(|dealer| setup.name(dealer.seat)),
            "winner": setup.name(challenge.winner),
            "cards": challenge.cards.iter().map(|&(seat, card)| json!({"player": setup.name(seat), "card": card})).collect::<Vec<_>>(),
        }),
    };
    Ok(json!({
        "dealer": tally.opener.map(|opener| setup.name(opener.seat)),
        "dealer_assumed": tally.opener.is_some_and(|opener| opener.assumed),
        "last": round.last.map(|seat| setup.name(seat)),
        "entries": entries(setup, tally, own),
        "plays": table.events.iter().map(play).collect::<Vec<_>>(),
    }))
}

fn bout(setup: &Setup, bout: &Bout, tally: &RoundTally) -> Result<Value> {
    let ring = Ring::replay(setup, bout)?;
    let own = |seat: SeatId| {
        let side = bout.side(seat)?;
        let pile = side
            .pile
            .clone()
            .or_else(|| bout.is_refereed().then(|| ring.pile(seat)))?;
        Some((
            json!({"pile": pile.0, "hand": side.hand_cards()}),
            bout.is_refereed().then(|| ring.in_hand(seat)),
        ))
    };
    let turns = bout
        .turns
        .iter()
        .zip(&ring.turns)
        .map(|(turn, report)| json!({"player": setup.name(report.bidder), "bids": turn.bids, "move": turn.call}));
    let opening = bout.opening.map(|opening| {
        let card = |seat: &Seat| {
            bout.seats()
                .iter()
                .position(|&own| own == seat.id)
                .map(|side| opening.cards[side])
        };
        setup.seats.iter().filter_map(card).collect::<Vec<_>>()
    });
    let under_way = bout.is_refereed() && !bout.is_scored();
    let keys = json!({
        "first": bout.first.map(|seat| setup.name(seat)),
        "winner": tally.winner().map(|seat| setup.name(seat)),
        "entries": entries(setup, tally, own),
        "opening": opening,
        "turns": turns.collect::<Vec<_>>(),
    });
    Ok(with(
        keys,
        if under_way {
            json!({"in_deck": ring.in_deck(), "out_of_play": ring.out_of_play()})
        } else {
            Value::Null
        },
    ))
}

pub fn analysis(analysis: &Analysis) -> Value {
    let players = analysis
        .ranked()
        .into_iter()
        .map(|(name, stats)| player(analysis.kind, name, stats));
    with(
        with(
            json!({"kind": analysis.kind}),
            figures(analysis.kind, &analysis.group),
        ),
        json!({"players": players.collect::<Vec<_>>()}),
    )
}

fn player(kind: Kind, name: &Name, stats: &PlayerStats) -> Value {
    let opponents = stats.opponents.iter().map(|(opponent, met)| {
        json!({"opponent": opponent, "games": met.games(), "ahead": met.ahead, "level": met.level, "behind": met.behind})
    });
    let own = json!({
        "player": name, "wins": stats.wins, "win_rate": ratio(stats.wins, stats.figures.games), "points": stats.points,
        "streak": stats.streak.current, "longest_streak": stats.streak.longest,
        "toughest_opponent": stats.toughest_opponent().map(|(name, _)| name), "head_to_head": opponents.collect::<Vec<_>>(),
    });
    with(own, figures(kind, &stats.figures))
}

fn figures(kind: Kind, figures: &Figures) -> Value {
    let records = figures.records.iter().map(|(feat, record)| {
        (
            feat.to_string(),
            json!({"value": record.value, "player": record.player, "game": record.game, "date": record.date}),
        )
    });
    let common = json!({"games": figures.games, "rounds": figures.rounds, "records": records.collect::<Map<_, _>>()});
    match kind {
        Kind::Blocks => with(common, json!({"bidding": bidding(&figures.bidding)})),
        Kind::Superior => with(common, json!({"wrestling": wrestling(&figures.wrestling)})),
    }
}

fn bidding(bidding: &Bidding) -> Value {
    let bids = |bids: &Bids| json!({"bids": bids.bids, "exact": bids.exact, "one_off": bids.one_off, "missed": bids.missed, "average": bids.average()});
    let when_to_bid = bidding
        .when_to_bid
        .iter()
        .map(|(cards, made)| with(json!({"cards": cards}), bids(made)));
    let more = json!({
        "over": bidding.over, "under": bidding.under, "bias": bidding.bias(),
        "as_dealer": bids(&bidding.as_dealer), "not_dealer": bids(&bidding.not_dealer), "when_to_bid": when_to_bid.collect::<Vec<_>>(),
    });
    with(bids(&bidding.all), more)
}

fn wrestling(wrestling: &Wrestling) -> Value {
    let bouts = |bouts: &Bouts| json!({"bouts": bouts.count(), "won": bouts.won, "drawn": bouts.drawn, "lost": bouts.lost});
    let more = json!({
        "average_pile": wrestling.average_pile(), "average_cards": wrestling.average_cards(), "specialty_aces": wrestling.specialty_aces,
        "by_suit": wrestling.by_suit.iter().map(|(suit, results)| (suit.to_string(), bouts(results))).collect::<Map<_, _>>(),
        "went_first": bouts(&wrestling.went_first), "went_second": bouts(&wrestling.went_second),
        "refereed": wrestling.refereed, "reversals_played": wrestling.reversals_played, "reversals_won": wrestling.reversals_won, "combos": wrestling.combos,
    });
    with(bouts(&wrestling.all), more)
}
