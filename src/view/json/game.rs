//! The keys that a game of any kind has, and where each kind adds its own.

use serde::Serialize;
use uuid::Uuid;

use super::round::DealerJson;
use super::{dealt, superior};
use crate::calendar::{Date, Instant};
use crate::error::Result;
use crate::rules::{
    self, GameId, Kind, LoadedGame, Name, Round, RoundTally, Seat, Standing, Status, Text,
};

#[derive(Serialize)]
pub struct GameJson<'a> {
    id: GameId,
    uuid: Uuid,
    kind: Kind,
    date: Date,
    status: Status,
    target: Option<u32>,
    round_limit: Option<u32>,
    deal: Option<u8>,
    #[serde(flatten)]
    dealer: DealerJson<'a>,
    winners: Vec<&'a Name>,
    started_at: Instant,
    location: Option<&'a Text>,
    note: Option<&'a Text>,
    title: String,
    low_wins: bool,
    totals_only: bool,
    order: Vec<&'a str>,
    hand_totals: Option<&'a [i64]>,
    friendly: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    fit: Option<rules::blocks::Fit>,
    #[serde(flatten)]
    own_keys: Option<superior::GameKeys<'a>>,
    players: Vec<PlayerJson<'a>>,
    rounds: Vec<RoundJson<'a>>,
    open_round: Option<RoundJson<'a>>,
}

impl<'a> GameJson<'a> {
    pub fn of(game: &'a LoadedGame) -> Result<Self> {
        let setup = game.setup();
        let mut rounds = Vec::new();
        let mut open_round = None;
        for (number, round, tally) in game.rounds() {
            let json = RoundJson::of(game, number, round, tally)?;
            if round.is_scored() {
                rounds.push(json);
            } else {
                open_round = Some(json);
            }
        }
        let under_way = game.under_way();
        let own_keys = setup
            .rules
            .superior()
            .map(|it| superior::GameKeys::of(game, it));
        let players = game
            .players()
            .map(|(seat, standing)| PlayerJson::of(setup.kind(), seat, standing));
        Ok(Self {
            id: game.id,
            uuid: setup.uuid,
            kind: setup.kind(),
            date: setup.date,
            status: game.tally.status,
            target: setup.target,
            round_limit: setup.round_limit,
            deal: setup.cards_dealt(),
            dealer: DealerJson::of(setup, under_way.and_then(|round| round.dealer)),
            winners: game.winners().map(|seat| &seat.name).collect(),
            started_at: setup.started_at,
            location: setup.location.as_ref(),
            note: setup.note.as_ref(),
            title: setup.title().to_string(),
            low_wins: setup.low_wins(),
            totals_only: setup.has_totals(),
            order: setup
                .finishing_order()
                .iter()
                .map(|&seat| setup.name(seat))
                .collect(),
            hand_totals: setup.hand_totals().map(|totals| totals.each()),
            friendly: setup.friendly,
            fit: setup.rules.fit(),
            own_keys,
            players: players.collect(),
            rounds,
            open_round,
        })
    }
}

#[derive(Serialize)]
struct PlayerJson<'a> {
    name: &'a Name,
    total: i64,
    place: usize,
    start_points: i64,
    left: bool,
    side: Option<u8>,
    #[serde(flatten)]
    own_keys: Option<superior::PlayerKeys<'a>>,
}

impl<'a> PlayerJson<'a> {
    fn of(kind: Kind, seat: &'a Seat, standing: &Standing) -> Self {
        Self {
            name: &seat.name,
            total: standing.total,
            place: standing.place,
            start_points: seat.start_points,
            left: seat.left,
            side: seat.side,
            own_keys: kind
                .has_specialties()
                .then(|| superior::PlayerKeys::of(seat)),
        }
    }
}

#[derive(Serialize)]
struct RoundJson<'a> {
    number: usize,
    #[serde(flatten)]
    own_keys: RoundKeys<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum RoundKeys<'a> {
    Dealt(dealt::RoundKeys<'a>),
    Superior(superior::BoutKeys<'a>),
}

impl<'a> RoundJson<'a> {
    fn of(
        game: &'a LoadedGame,
        number: usize,
        round: &'a Round,
        tally: &RoundTally,
    ) -> Result<Self> {
        let own_keys = match round {
            Round::Dealt(round) => {
                RoundKeys::Dealt(dealt::RoundKeys::of(game, number, round, tally)?)
            }
            Round::Bout(bout) => {
                RoundKeys::Superior(superior::BoutKeys::of(game, number, bout, tally)?)
            }
        };
        Ok(Self { number, own_keys })
    }
}
