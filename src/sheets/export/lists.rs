//! The columns of each list. They are a contract: add at the end, and never change one.

use super::{Cell, Sink};
use crate::error::Result;
use crate::rules::{GameId, HouseRules, KindOrTitle, Pad, Round, Seat};
use crate::stats::{Period, Sort};
use crate::store::{Db, Selection};
use crate::words::{Keyword, join, keywords};

keywords!(List, "a list" { Stats = "stats", Games = "games", Rounds = "rounds" });

/// What a table covers.
#[derive(Debug, Clone)]
pub struct Scope {
    pub period: Period,
    pub kind: Option<KindOrTitle>,
    pub game: Option<GameId>,
    pub sort: Sort,
}

impl Scope {
    pub fn selection(&self) -> Selection {
        Selection {
            days: self.period.days(),
            kind: self.kind.clone(),
            game: self.game,
            ..Selection::default()
        }
    }

    pub fn title(&self) -> String {
        self.game
            .map_or_else(|| self.period.title(), |id| format!("game {id}"))
    }
}

/// Builds a row from values of any type that a cell can hold.
macro_rules! cells {
    ($($value:expr),+ $(,)?) => { [$(Cell::from($value)),+] };
}

#[rustfmt::skip]
const STATS: &[&str] = &[
    "season", "kind", "place", "player", "games", "wins", "win_rate", "points",
    "average", "form", "streak", "longest_streak", "rating", "uncertainty", "provisional",
];
#[rustfmt::skip]
const GAMES: &[&str] = &[
    "id", "date", "kind", "status", "rounds", "players", "winners",
    "totals", "target", "location", "note", "uuid",
];
#[rustfmt::skip]
const ROUNDS: &[&str] = &[
    "game", "date", "kind", "round", "dealer", "player", "bid", "cards", "won", "specialty", "pile", "hand", "score", "total",
    "dealer_assumed", "seat", "start_points", "left",
    "status", "target", "round_limit", "deal", "fit", "scoring", "hand_penalty", "benched", "location", "note", "started_at", "uuid",
    "wrestler", "basic",
];

impl List {
    /// Writes the list, and returns how many rows it has.
    pub fn write(self, db: &Db, scope: &Scope, sink: &mut dyn Sink) -> Result<usize> {
        let title = scope.title();
        match self {
            Self::Stats => write_stats(db, scope, sink),
            Self::Games => write_games(db, &db.game_ids(&scope.selection())?, &title, sink),
            Self::Rounds => {
                let mut rows = 0;
                sink.begin("Rounds", &format!("Rounds, {title}"), ROUNDS)?;
                db.each_pad(&scope.selection(), |pad| {
                    write_rounds(pad, sink).map(|written| rows += written)
                })?;
                sink.end().map(|()| rows)
            }
        }
    }
}

fn write_stats(db: &Db, scope: &Scope, sink: &mut dyn Sink) -> Result<usize> {
    let (results, season) = (db.results(&scope.selection())?, scope.period.to_string());
    let mut rows = 0;
    sink.begin(
        "Statistics",
        &format!("Standings, {}", scope.title()),
        STATS,
    )?;
    for title in results.titles() {
        let kind = title.kind();
        for row in results.standings(&title, scope.sort) {
            rows += 1;
            #[rustfmt::skip]
            sink.row(&cells![
                &season, kind.word(), row.place, row.player.as_str(), row.games, row.wins, row.win_rate(), row.points,
                row.average(), &row.form(), row.streak.current, row.streak.longest,
                row.rating.rating, row.rating.uncertainty, row.is_provisional(),
            ])?;
        }
    }
    sink.end().map(|()| rows)
}

pub fn write_games(db: &Db, ids: &[GameId], title: &str, sink: &mut dyn Sink) -> Result<usize> {
    sink.begin("Games", &format!("Games, {title}"), GAMES)?;
    for &id in ids {
        let pad = db.pad(id)?;
        let setup = pad.setup();
        let players = join(setup.seats.iter().map(|seat| &seat.name), "; ");
        let winners = join(pad.winners().map(|seat| &seat.name), "; ");
        let totals = join(
            pad.players()
                .map(|(seat, standing)| format!("{}: {}", seat.name, standing.total)),
            "; ",
        );
        #[rustfmt::skip]
        sink.row(&cells![
            pad.id, setup.date, setup.kind().word(), pad.tally.status.word(), pad.game.scored_rounds().len(),
            &players, Cell::Text(&winners),
            &totals, setup.target, setup.location.as_ref(), setup.note.as_ref(), &setup.uuid.to_string(),
        ])?;
    }
    sink.end().map(|()| ids.len())
}

/// Those with a seat but no scored round, and so no row, as `NAME:SEAT:POINTS[:left]`.
fn benched(pad: &Pad) -> String {
    let describe = |(
        position,
        Seat {
            name,
            start_points,
            left,
            ..
        },
    ): (usize, &Seat)| {
        format!(
            "{name}:{position}:{start_points}{}",
            if *left { ":left" } else { "" }
        )
    };
    let idle = (1..)
        .zip(pad.players())
        .filter(|(_, (_, standing))| standing.rounds == 0);
    join(
        idle.map(|(position, (seat, _))| describe((position, seat))),
        "; ",
    )
}

fn write_rounds(pad: &Pad, sink: &mut dyn Sink) -> Result<usize> {
    let setup = pad.setup();
    let (fit, scoring, hand_penalty) = match setup.rules {
        HouseRules::Blocks(rules) => (Some(rules.fit.word()), None, None),
        HouseRules::Superior(rules) => (None, Some(rules.score.word()), Some(rules.hand_penalty)),
        HouseRules::Other(_) => (None, None, None),
    };
    let basic = match setup.rules {
        HouseRules::Superior(rules) => Some(rules.basic),
        HouseRules::Blocks(_) | HouseRules::Other(_) => None,
    };
    let (benched, started_at, uuid) = (
        benched(pad),
        setup.started_at.to_string(),
        setup.uuid.to_string(),
    );
    let mut rows = 0;
    for (number, round, tally) in pad.scored_rounds() {
        let (dealer, assumed) = tally
            .opener
            .map(|opener| (setup.name(opener.seat), opener.assumed))
            .unzip();
        for (position, seat) in (1_i64..).zip(&setup.seats) {
            let Some(line) = tally.score_of(seat.id) else {
                continue;
            };
            let (entry, side) = match round {
                Round::Blocks(round) => {
                    (round.entry(seat.id).and_then(|entry| entry.result()), None)
                }
                Round::Superior(bout) => (None, bout.side(seat.id)),
                Round::Scores(_) => (None, None),
            };
            let (bid, won) = entry.unzip();
            let pile = side
                .and_then(|side| side.pile.as_ref())
                .map(ToString::to_string);
            let hand = side
                .and_then(|side| side.hand.as_ref())
                .map(ToString::to_string);
            rows += 1;
            #[rustfmt::skip]
            sink.row(&cells![
                pad.id, setup.date, setup.kind().word(), number, dealer, seat.name.as_str(),
                bid.map(|bid| bid.wins()), bid.map(|bid| bid.cards()), won,
                seat.specialty.map(Keyword::word), pile.as_ref(), hand.as_ref(), line.score, line.total,
                assumed, position, seat.start_points, seat.left,
                pad.tally.status.word(), setup.target, setup.round_limit, setup.deal, fit, scoring, hand_penalty,
                &benched, setup.location.as_ref(), setup.note.as_ref(), &started_at, &uuid,
                seat.wrestler.as_ref(), basic,
            ])?;
        }
    }
    Ok(rows)
}
