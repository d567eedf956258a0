//! The list of rounds: a row for each player in each scored round. Every row also has its
//! game's terms, so that an import can make the same games of it.

use super::{Cell, Sink, cells};
use crate::error::Result;
use crate::rules::superior::{Bout, Side};
use crate::rules::{HouseRules, LoadedGame, Opener, Round, Seat, Setup, blocks, superior};
use crate::store::People;
use crate::words::{Keyword, join};

#[rustfmt::skip]
pub const COLUMNS: &[&str] = &[
    "game", "date", "kind", "round", "dealer", "player",
    "bid", "cards", "won", "specialty", "pile", "hand", "score", "total",
    "dealer_assumed", "seat", "start_points", "left",
    "status", "target", "round_limit", "deal", "fit", "scoring", "hand_penalty",
    "benched", "location", "note", "started_at", "uuid",
    "title", "low_wins", "order", "guest", "wrestler", "basic", "opening",
    "side", "hand_totals", "friendly",
];

/// What all the rows of one game share.
struct GameRows<'a> {
    game: &'a LoadedGame,
    people: &'a People,
    blocks: Option<blocks::Rules>,
    superior: Option<superior::Rules>,
    title: String,
    benched: String,
    order: String,
    started_at: String,
    uuid: String,
    hand_totals: String,
}

/// What one row says of its own. In a game with no rounds, that is at most a total.
#[derive(Default)]
struct Entry<'a> {
    number: Option<usize>,
    round: Option<&'a Round>,
    opener: Option<Opener>,
    score: Option<i64>,
    total: Option<i64>,
}

/// Returns how many rows the game has.
pub fn write(game: &LoadedGame, people: &People, sink: &mut dyn Sink) -> Result<usize> {
    let shared = GameRows::of(game, people);
    let seats = || (1..).zip(&game.setup().seats);
    if has_result_alone(game) {
        for (position, seat) in seats() {
            let entry = Entry {
                total: seat.total,
                ..Entry::default()
            };
            shared.write_row(position, seat, &entry, sink)?;
        }
        return Ok(game.setup().seats.len());
    }
    let mut rows = 0;
    for (number, round, tally) in game.scored_rounds() {
        for (position, seat) in seats() {
            let Some(figures) = tally.score_of(seat.id) else {
                continue;
            };
            let entry = Entry {
                number: Some(number),
                round: Some(round),
                opener: tally.opener,
                score: Some(figures.score),
                total: Some(figures.total),
            };
            shared.write_row(position, seat, &entry, sink)?;
            rows += 1;
        }
    }
    Ok(rows)
}

fn has_result_alone(game: &LoadedGame) -> bool {
    let setup = game.setup();
    game.record.scored_rounds().is_empty()
        && (setup.has_totals() || !setup.finishing_order().is_empty())
}

impl<'a> GameRows<'a> {
    fn of(game: &'a LoadedGame, people: &'a People) -> Self {
        let setup = game.setup();
        let (blocks, superior) = match setup.rules {
            HouseRules::Blocks(rules) => (Some(rules), None),
            HouseRules::Superior(rules) => (None, Some(rules)),
            HouseRules::Other(_) => (None, None),
        };
        Self {
            game,
            people,
            blocks,
            superior,
            title: setup.title().to_string(),
            benched: benched(game, people),
            order: join(
                setup.finishing_order().iter().map(|&seat| setup.name(seat)),
                "; ",
            ),
            started_at: setup.started_at.to_string(),
            uuid: setup.uuid.to_string(),
            hand_totals: join(
                setup.hand_totals().map_or(&[][..], |totals| totals.each()),
                "; ",
            ),
        }
    }

    fn write_row(
        &self,
        position: usize,
        seat: &Seat,
        entry: &Entry<'_>,
        sink: &mut dyn Sink,
    ) -> Result<()> {
        let setup: &Setup = self.game.setup();
        let (bid, won) = match entry.round {
            Some(Round::Blocks(round)) => round.entry(seat.id).and_then(|it| it.result()).unzip(),
            _ => (None, None),
        };
        let bout = match entry.round {
            Some(Round::Superior(bout)) => Some(bout),
            _ => None,
        };
        let side = bout.and_then(|bout| bout.side(seat.id));
        let pile = side.and_then(|side| Some(side.pile.as_ref()?.to_string()));
        let hand = side.and_then(|side| Some(side.hand.as_ref()?.to_string()));
        let opening = bout.and_then(|bout| opening_card(bout, seat));
        sink.row(&cells![
            self.game.id,
            setup.date,
            setup.kind().word(),
            entry.number,
            entry.opener.map(|opener| setup.name(opener.seat)),
            seat.name.as_str(),
            bid.map(|bid| bid.wins()),
            bid.map(|bid| bid.cards()),
            won,
            seat.specialty.map(Keyword::word),
            pile.as_ref(),
            hand.as_ref(),
            entry.score,
            entry.total,
            entry.opener.map(|opener| opener.assumed),
            position,
            seat.start_points,
            seat.left,
            self.game.tally.status.word(),
            setup.target,
            setup.round_limit,
            setup.cards_dealt(),
            self.blocks.map(|rules| rules.fit.word()),
            self.superior.map(|rules| rules.score.word()),
            self.superior.map(|rules| rules.hand_penalty),
            &self.benched,
            setup.location.as_ref(),
            setup.note.as_ref(),
            &self.started_at,
            &self.uuid,
            &self.title,
            setup.low_wins(),
            &self.order,
            self.people.is_guest(seat),
            seat.wrestler.as_ref(),
            self.superior.map(|rules| rules.basic),
            opening.as_ref(),
            seat.side,
            &self.hand_totals,
            setup.friendly,
        ])
    }
}

/// `9H`, or `9H drawn` where it came from the deck.
fn opening_card(bout: &Bout, seat: &Seat) -> Option<String> {
    let opening = bout.opening?;
    let index = bout
        .sides
        .iter()
        .position(|side: &Side| side.seat == seat.id)?;
    let origin = if opening.basic { " drawn" } else { "" };
    Some(format!("{}{origin}", opening.cards[index]))
}

/// Those with a seat but no row, as `NAME:SEAT:POINTS[:left][:guest]`.
fn benched(game: &LoadedGame, people: &People) -> String {
    if has_result_alone(game) {
        return String::new();
    }
    let mut told = Vec::new();
    for (position, (seat, standing)) in (1..).zip(game.players()) {
        if standing.rounds == 0 {
            let left = if seat.left { ":left" } else { "" };
            let guest = if people.is_guest(seat) { ":guest" } else { "" };
            let Seat {
                name, start_points, ..
            } = seat;
            told.push(format!("{name}:{position}:{start_points}{left}{guest}"));
        }
    }
    told.join("; ")
}
