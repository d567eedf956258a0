//! The keys of a round of Bidding Blocks.

use serde::Serialize;

use super::game::{DealerJson, Progress};
use crate::error::Result;
use crate::rules::blocks::{self, Card, Event, Referee, Round};
use crate::rules::{LoadedGame, Name, Opener, RoundTally, Seat, Setup};
use crate::words::Keyword;

/// Who deals the next challenge, while the game goes on.
pub fn dealing_now(game: &LoadedGame) -> Result<Option<Opener>> {
    if !game.is_playing() {
        return Ok(None);
    }
    let round = blocks::actions::current(&game.record);
    let referee = Referee::replay(game.setup(), &round, game.tally.opener)?;
    Ok(referee.dealer)
}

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
    bid: u8,
    cards: u8,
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
    pub fn of(setup: &'a Setup, round: &Round, tally: &RoundTally) -> Result<Self> {
        let referee = Referee::replay(setup, round, tally.opener)?;
        let entry = |seat: &'a Seat| {
            let entry = round.entry(seat.id)?;
            let bid = entry.bid?;
            let wins_so_far = round.has_all_bids().then(|| referee.wins(seat.id));
            let in_hand = referee.in_hand(seat.id).map(usize::from);
            Some(EntryJson {
                player: &seat.name,
                bid: bid.wins(),
                cards: bid.cards(),
                won: entry.won.or(wins_so_far),
                progress: Progress::of(tally, seat.id, in_hand),
            })
        };
        let plays = referee
            .events
            .iter()
            .map(|event| PlayJson::of(setup, event));
        Ok(Self {
            dealer: DealerJson::of(setup, tally.opener),
            last: round.last.map(|seat| setup.name(seat)),
            entries: setup.seats.iter().filter_map(entry).collect(),
            plays: plays.collect(),
        })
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
