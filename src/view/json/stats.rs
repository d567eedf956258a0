//! The keys of the statistics of one title.

use serde_json::{Value, json};

use super::merged;
use crate::rules::{Kind, Name};
use crate::stats::{
    Achievement, Analysis, Award, Bidding, Bids, Bouts, Figures, PlayerStats, Record, Wrestling,
    ratio,
};

pub fn analysis(analysis: &Analysis) -> Value {
    let title = json!({"kind": analysis.title.kind(), "title": analysis.title.as_str()});
    let mut keys = merged([title, figures(analysis, &analysis.group)]);
    let ranked = analysis.ranked().into_iter();
    keys["players"] = ranked
        .map(|(name, own)| player(analysis, name, own))
        .collect();
    keys["awards"] = analysis.awards().iter().map(award).collect();
    keys
}

fn award(award: &Award) -> Value {
    let value = match award.achievement {
        Achievement::Share(figure) | Achievement::Average(figure) => json!(figure.value()),
        Achievement::Count(count) => json!(count),
        Achievement::Bid(bid) => json!({"bid": bid.wins, "cards": bid.cards()}),
    };
    json!({"award": award.honour, "players": award.winners, "value": value})
}

fn player(analysis: &Analysis, player: &Name, stats: &PlayerStats) -> Value {
    let partners = stats.partners.iter().map(
        |(partner, together)| json!({"partner": partner, "games": together.games, "wins": together.wins}),
    );
    let head_to_head = stats.opponents.iter().map(|(opponent, met)| {
        merged([
            json!({"opponent": opponent, "games": met.games()}),
            json!(met),
        ])
    });
    let own = json!({
        "player": player,
        "wins": stats.wins,
        "win_rate": ratio(stats.wins, stats.figures.games),
        "points": stats.points,
        "beaten": stats.beaten(),
        "league_points": stats.league_points(&analysis.rules),
        "streak": stats.streak.current,
        "longest_streak": stats.streak.longest,
        "toughest_opponent": stats.toughest_opponent(|_| true).map(|(name, _)| name),
        "head_to_head": Value::from_iter(head_to_head),
        "partners": Value::from_iter(partners),
    });
    merged([own, figures(analysis, &stats.figures)])
}

fn figures(analysis: &Analysis, figures: &Figures) -> Value {
    let records = figures.records.iter();
    let mut keys = json!({
        "games": figures.games,
        "games_with_points": figures.games_with_points,
        "games_with_rounds": figures.games_with_rounds,
        "games_with_details": figures.games_with_details,
        "rounds": figures.rounds,
        "evenings": figures.evenings,
        "records": Value::from_iter(records.map(|(feat, own)| (feat.to_string(), record(own)))),
    });
    match analysis.title.kind() {
        Kind::Superior => keys["wrestling"] = wrestling(&figures.wrestling),
        Kind::Other if analysis.group.bidding.all.bids == 0 => {}
        _ => keys["bidding"] = bidding(&figures.bidding),
    }
    keys
}

fn record(record: &Record) -> Value {
    json!({
        "value": record.value,
        "player": record.player,
        "holder": record.holder,
        "game": record.game,
        "date": record.date,
        "games": record.games,
    })
}

fn bidding(bidding: &Bidding) -> Value {
    let on_card = |(cards, &own): (&u8, &Bids)| merged([json!({"cards": cards}), bids(own)]);
    let habits = json!({
        "over": bidding.over,
        "under": bidding.under,
        "bias": bidding.bias(),
        "as_dealer": bids(bidding.as_dealer),
        "not_dealer": bids(bidding.not_dealer),
        "when_to_bid": Value::from_iter(bidding.when_to_bid.iter().map(on_card)),
    });
    merged([bids(bidding.all), habits])
}

fn bids(bids: Bids) -> Value {
    json!({
        "bids": bids.bids,
        "exact": bids.exact,
        "one_off": bids.one_off,
        "missed": bids.missed,
        "average": bids.average(),
    })
}

fn wrestling(wrestling: &Wrestling) -> Value {
    let by_suit = wrestling.by_suit.iter();
    let habits = json!({
        "average_pile": wrestling.average_pile(),
        "average_cards": wrestling.average_cards(),
        "specialty_aces": wrestling.specialty_aces,
        "by_suit": Value::from_iter(by_suit.map(|(suit, &own)| (suit.to_string(), bouts(own)))),
        "went_first": bouts(wrestling.went_first),
        "went_second": bouts(wrestling.went_second),
        "refereed": wrestling.refereed,
        "reversals_played": wrestling.reversals_played,
        "reversals_won": wrestling.reversals_won,
        "combos": wrestling.combos,
    });
    merged([bouts(wrestling.all), habits])
}

fn bouts(bouts: Bouts) -> Value {
    json!({"bouts": bouts.count(), "won": bouts.won, "drawn": bouts.drawn, "lost": bouts.lost})
}
