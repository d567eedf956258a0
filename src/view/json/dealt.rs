//! The keys of a round that has a dealer: of Bidding Blocks, or of plain scores. The latter has
//! the same keys with the details null, so that a script reads both alike.

use serde::Serialize;

use super::round::{DealerJson, Progress};
use crate::error::Result;
use crate::rules::blocks::{Card, Event, Referee};
use crate::rules::{Bid, DealtRound, LoadedGame, Name, RoundTally, Setup};
use crate::words::Keyword;

#[derive(Serialize)]
pub struct RoundKeys<'a> {
    #[serde(flatten)]
    dealer: DealerJson<'a>,
    last: Option<&'a str>,
    entries: Vec<EntryJson<'a>>,
    plays: Vec<PlayJson<'a>>,
}

#[derive(Serialize)]
struct EntryJson<'a> {
    player: &'a Name,
    bid: Option<u8>,
    cards: Option<u8>,
    won: Option<u8>,
    #[serde(flatten)]
    progress: Progress,
}

#[derive(Serialize)]
#[serde(untagged)]
enum PlayJson<'a> {
    Out {
        kind: &'static str,
        player: &'a str,
    },
    Challenge {
        kind: &'static str,
        dealer: Option<&'a str>,
        winner: &'a str,
        cards: Vec<PlayedCard<'a>>,
    },
}

#[derive(Serialize)]
struct PlayedCard<'a> {
    player: &'a str,
    card: Card,
}

impl<'a> RoundKeys<'a> {
    pub fn of(
        game: &'a LoadedGame,
        number: usize,
        round: &DealtRound,
        tally: &RoundTally,
    ) -> Result<Self> {
        let setup = game.setup();
        let mut keys = Self {
            dealer: DealerJson::of(setup, tally.opener),
            last: None,
            entries: Vec::new(),
            plays: Vec::new(),
        };
        let mut wins_before_any = None;
        if setup.has_challenges() && !round.has_scores() {
            let events = Referee::replay(setup, round, tally.opener)?.events;
            keys.plays = events.iter().map(|it| PlayJson::of(setup, it)).collect();
            keys.last = round.last.map(|seat| setup.name(seat));
            wins_before_any = round.has_all_bids().then_some(0);
        }
        for seat in &setup.seats {
            let cell = game.cell(number, seat.id);
            if cell.has_entry() {
                keys.entries.push(EntryJson {
                    player: &seat.name,
                    bid: cell.bid().map(Bid::wins),
                    cards: cell.bid().and_then(Bid::cards),
                    won: cell.wins().or(wins_before_any),
                    progress: Progress::of(game, number, seat.id),
                });
            }
        }
        Ok(keys)
    }
}

impl<'a> PlayJson<'a> {
    fn of(setup: &'a Setup, event: &Event) -> Self {
        match event {
            Event::Out(seat) => Self::Out {
                kind: "out",
                player: setup.name(*seat),
            },
            Event::Challenge(challenge) => {
                let cards = challenge.cards.iter().map(|&(seat, card)| PlayedCard {
                    player: setup.name(seat),
                    card,
                });
                Self::Challenge {
                    kind: challenge.style.map_or("win", Keyword::word),
                    dealer: challenge.dealer.map(|dealer| setup.name(dealer.seat)),
                    winner: setup.name(challenge.winner),
                    cards: cards.collect(),
                }
            }
        }
    }
}
