//! The keys of a round of plain scores. They are those of a Blocks round, with the details
//! null, so that a script reads both alike.

use serde::Serialize;

use super::game::{DealerJson, Progress};
use crate::rules::scores::Round;
use crate::rules::{Name, RoundTally, Seat, Setup};

#[derive(Serialize)]
pub struct RoundKeys<'a> {
    #[serde(flatten)]
    dealer: DealerJson<'a>,
    last: (),
    entries: Vec<EntryJson<'a>>,
    plays: [(); 0],
}

#[derive(Serialize)]
struct EntryJson<'a> {
    player: &'a Name,
    bid: (),
    cards: (),
    won: (),
    #[serde(flatten)]
    progress: Progress,
}

impl<'a> RoundKeys<'a> {
    pub fn of(setup: &'a Setup, round: &Round, tally: &RoundTally) -> Self {
        let entry = |seat: &'a Seat| {
            let score = round.entry(seat.id)?.score?;
            let progress = Progress::given(tally, seat.id, score);
            Some(EntryJson {
                player: &seat.name,
                bid: (),
                cards: (),
                won: (),
                progress,
            })
        };
        Self {
            dealer: DealerJson::of(setup, tally.opener),
            last: (),
            entries: setup.seats.iter().filter_map(entry).collect(),
            plays: [],
        }
    }
}
