//! The keys that Superior! adds to a game and its players, and those of a bout.

use serde::Serialize;

use super::round::Progress;
use crate::error::Result;
use crate::rules::superior::{Bout, Card, Referee, Rules, Suit};
use crate::rules::{Cell, LoadedGame, Name, RoundTally, Seat, Setup, Text};

#[derive(Serialize)]
pub struct GameKeys<'a> {
    #[serde(flatten)]
    rules: Rules,
    /// Who bids next.
    turn: Option<&'a str>,
}

impl<'a> GameKeys<'a> {
    pub fn of(game: &'a LoadedGame, rules: Rules) -> Self {
        let bidder = game.under_way().and_then(|bout| bout.bidder);
        let turn = bidder.map(|seat| game.setup().name(seat));
        Self { rules, turn }
    }
}

#[derive(Serialize)]
pub struct PlayerKeys<'a> {
    specialty: Option<Suit>,
    wrestler: Option<&'a Text>,
}

impl<'a> PlayerKeys<'a> {
    pub fn of(seat: &'a Seat) -> Self {
        Self {
            specialty: seat.specialty,
            wrestler: seat.wrestler.as_ref(),
        }
    }
}

#[derive(Serialize)]
pub struct BoutKeys<'a> {
    first: Option<&'a str>,
    winner: Option<&'a str>,
    entries: Vec<EntryJson<'a>>,
    opening: Option<Vec<Card>>,
    turns: Vec<TurnJson<'a>>,
    #[serde(flatten)]
    deck: Option<DeckJson>,
}

#[derive(Serialize)]
struct EntryJson<'a> {
    player: &'a Name,
    /// `None` where a score was given in place of the cards.
    pile: Option<Vec<Card>>,
    hand: Option<&'a [Card]>,
    #[serde(flatten)]
    progress: Progress,
}

#[derive(Serialize)]
struct TurnJson<'a> {
    player: &'a str,
    bids: String,
    #[serde(rename = "move")]
    call: Option<&'a Text>,
}

/// Known while a refereed bout is under way.
#[derive(Serialize)]
struct DeckJson {
    in_deck: usize,
    out_of_play: usize,
}

impl<'a> BoutKeys<'a> {
    pub fn of(
        game: &'a LoadedGame,
        number: usize,
        bout: &'a Bout,
        tally: &RoundTally,
    ) -> Result<Self> {
        let setup = game.setup();
        let referee = Referee::replay(setup, bout)?;
        let entry = |seat: &'a Seat| {
            let hand = bout.side(seat.id)?.hand_cards();
            let (pile, hand) = match game.cell(number, seat.id) {
                Cell::Pile { cards, .. } | Cell::PileSoFar(cards) => (Some(cards.0), Some(hand)),
                Cell::Score(_) => (None, None),
                _ => return None,
            };
            Some(EntryJson {
                player: &seat.name,
                pile,
                hand,
                progress: Progress::of(game, number, seat.id),
            })
        };
        let turns = bout
            .turns
            .iter()
            .zip(&referee.turns)
            .map(|(turn, report)| TurnJson {
                player: setup.name(report.bidder),
                bids: turn.bids.to_string(),
                call: turn.call.as_ref(),
            });
        let is_being_refereed = bout.is_refereed() && !bout.is_scored();
        Ok(Self {
            first: bout.first.map(|seat| setup.name(seat)),
            winner: tally.winner().map(|seat| setup.name(seat)),
            entries: setup.seats.iter().filter_map(entry).collect(),
            opening: opening_in_seat_order(setup, bout),
            turns: turns.collect(),
            deck: is_being_refereed.then(|| DeckJson {
                in_deck: referee.in_deck(),
                out_of_play: referee.out_of_play(),
            }),
        })
    }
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
