//! The keys of the statistics of one kind of game.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use crate::calendar::Date;
use crate::rules::superior::Suit;
use crate::rules::{GameId, Kind, Name};
use crate::stats::{
    Achievement, Analysis, Award, Bidding, Bids, Bouts, Feat, Figures, Honour, PlayerStats, Record,
    Wrestling, ratio,
};

#[derive(Serialize)]
pub struct AnalysisJson<'a> {
    kind: Kind,
    title: &'a str,
    #[serde(flatten)]
    group: FiguresJson<'a>,
    players: Vec<PlayerJson<'a>>,
    awards: Vec<AwardJson>,
}

#[derive(Serialize)]
struct AwardJson {
    award: Honour,
    players: Vec<Name>,
    value: Value,
}

impl AwardJson {
    fn of(award: Award) -> Self {
        let value = match award.achievement {
            Achievement::Share(figure) | Achievement::Average(figure) => json!(figure.value()),
            Achievement::Count(count) => json!(count),
            Achievement::Bid(bid) => json!({"bid": bid.wins, "cards": bid.cards()}),
        };
        Self {
            award: award.honour,
            players: award.winners,
            value,
        }
    }
}

impl<'a> AnalysisJson<'a> {
    pub fn of(analysis: &'a Analysis) -> Self {
        let kind = analysis.title.kind();
        let players = analysis
            .ranked()
            .into_iter()
            .map(|(name, stats)| PlayerJson::of(analysis, name, stats));
        Self {
            kind,
            title: analysis.title.as_str(),
            group: FiguresJson::of(kind, &analysis.group),
            players: players.collect(),
            awards: analysis.awards().into_iter().map(AwardJson::of).collect(),
        }
    }
}

#[derive(Serialize)]
struct PlayerJson<'a> {
    player: &'a Name,
    wins: i64,
    win_rate: Option<f64>,
    points: i64,
    beaten: f64,
    league_points: Option<f64>,
    streak: i64,
    longest_streak: i64,
    toughest_opponent: Option<&'a Name>,
    head_to_head: Vec<MeetingsJson<'a>>,
    partners: Vec<Value>,
    #[serde(flatten)]
    figures: FiguresJson<'a>,
}

#[derive(Serialize)]
struct MeetingsJson<'a> {
    opponent: &'a Name,
    games: i64,
    ahead: i64,
    level: i64,
    behind: i64,
}

impl<'a> PlayerJson<'a> {
    fn of(analysis: &Analysis, player: &'a Name, stats: &'a PlayerStats) -> Self {
        let partners = stats.partners.iter().map(|(partner, together)| json!({"partner": partner, "games": together.games, "wins": together.wins}));
        let head_to_head = stats.opponents.iter().map(|(opponent, met)| MeetingsJson {
            opponent,
            games: met.games(),
            ahead: met.ahead,
            level: met.level,
            behind: met.behind,
        });
        Self {
            player,
            wins: stats.wins,
            win_rate: ratio(stats.wins, stats.figures.games),
            points: stats.points,
            beaten: stats.beaten(),
            league_points: stats.league_points(&analysis.rules),
            streak: stats.streak.current,
            longest_streak: stats.streak.longest,
            toughest_opponent: stats.toughest_opponent(|_| true).map(|(name, _)| name),
            head_to_head: head_to_head.collect(),
            partners: partners.collect(),
            figures: FiguresJson::of(analysis.title.kind(), &stats.figures),
        }
    }
}

#[derive(Serialize)]
struct FiguresJson<'a> {
    games: i64,
    games_with_points: i64,
    games_with_rounds: i64,
    games_with_details: i64,
    rounds: i64,
    evenings: i64,
    records: BTreeMap<Feat, RecordJson<'a>>,
    #[serde(flatten)]
    habits: Option<Habits>,
}

/// The one key that depends on the kind of game.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Habits {
    Bidding(BiddingJson),
    Wrestling(WrestlingJson),
}

impl<'a> FiguresJson<'a> {
    fn of(kind: Kind, figures: &'a Figures) -> Self {
        let records = figures
            .records
            .iter()
            .map(|(&feat, record)| (feat, RecordJson::of(record)));
        Self {
            games: figures.games,
            games_with_points: figures.games_with_points,
            games_with_rounds: figures.games_with_rounds,
            games_with_details: figures.games_with_details,
            rounds: figures.rounds,
            evenings: figures.evenings,
            records: records.collect(),
            habits: match kind {
                Kind::Blocks => Some(Habits::Bidding(BiddingJson::of(&figures.bidding))),
                Kind::Superior => Some(Habits::Wrestling(WrestlingJson::of(&figures.wrestling))),
                Kind::Other => None,
            },
        }
    }
}

#[derive(Serialize)]
struct RecordJson<'a> {
    value: i64,
    player: &'a Name,
    game: GameId,
    date: Date,
    games: i64,
}

impl<'a> RecordJson<'a> {
    fn of(record: &'a Record) -> Self {
        Self {
            value: record.value,
            player: &record.player,
            game: record.game,
            date: record.date,
            games: record.games,
        }
    }
}

#[derive(Serialize)]
struct BiddingJson {
    #[serde(flatten)]
    all: BidsJson,
    over: i64,
    under: i64,
    bias: Option<f64>,
    as_dealer: BidsJson,
    not_dealer: BidsJson,
    when_to_bid: Vec<BidsByCards>,
}

#[derive(Serialize)]
struct BidsByCards {
    cards: u8,
    #[serde(flatten)]
    bids: BidsJson,
}

impl BiddingJson {
    fn of(bidding: &Bidding) -> Self {
        let when_to_bid = bidding
            .when_to_bid
            .iter()
            .map(|(&cards, &bids)| BidsByCards {
                cards,
                bids: BidsJson::of(bids),
            });
        Self {
            all: BidsJson::of(bidding.all),
            over: bidding.over,
            under: bidding.under,
            bias: bidding.bias(),
            as_dealer: BidsJson::of(bidding.as_dealer),
            not_dealer: BidsJson::of(bidding.not_dealer),
            when_to_bid: when_to_bid.collect(),
        }
    }
}

#[derive(Serialize)]
struct BidsJson {
    bids: i64,
    exact: i64,
    one_off: i64,
    missed: i64,
    average: Option<f64>,
}

impl BidsJson {
    fn of(bids: Bids) -> Self {
        Self {
            bids: bids.bids,
            exact: bids.exact,
            one_off: bids.one_off,
            missed: bids.missed,
            average: bids.average(),
        }
    }
}

#[derive(Serialize)]
struct WrestlingJson {
    #[serde(flatten)]
    all: BoutsJson,
    average_pile: Option<f64>,
    average_cards: Option<f64>,
    specialty_aces: i64,
    by_suit: BTreeMap<Suit, BoutsJson>,
    went_first: BoutsJson,
    went_second: BoutsJson,
    refereed: i64,
    reversals_played: i64,
    reversals_won: i64,
    combos: i64,
}

impl WrestlingJson {
    fn of(wrestling: &Wrestling) -> Self {
        let by_suit = wrestling
            .by_suit
            .iter()
            .map(|(&suit, &bouts)| (suit, BoutsJson::of(bouts)));
        Self {
            all: BoutsJson::of(wrestling.all),
            average_pile: wrestling.average_pile(),
            average_cards: wrestling.average_cards(),
            specialty_aces: wrestling.specialty_aces,
            by_suit: by_suit.collect(),
            went_first: BoutsJson::of(wrestling.went_first),
            went_second: BoutsJson::of(wrestling.went_second),
            refereed: wrestling.refereed,
            reversals_played: wrestling.reversals_played,
            reversals_won: wrestling.reversals_won,
            combos: wrestling.combos,
        }
    }
}

#[derive(Serialize)]
struct BoutsJson {
    bouts: i64,
    won: i64,
    drawn: i64,
    lost: i64,
}

impl BoutsJson {
    fn of(bouts: Bouts) -> Self {
        Self {
            bouts: bouts.count(),
            won: bouts.won,
            drawn: bouts.drawn,
            lost: bouts.lost,
        }
    }
}
