//! What a sheet says of each result: its winner, each player's place, or their totals. That
//! settles a tie, or gives the order of a game with no points. Against the scores it is a doubt.

use std::cmp::Reverse;

use super::Context;
use super::places::places;
use crate::error::{Error, Result};
use crate::question::question;
use crate::rules::{Game, SeatId, Setup, Tally, Title};
use crate::sheets::read::gather::Draft;
use crate::sheets::read::{Decider, Field};
use crate::words::{join, quote};

/// One side: its place by the sheet's word, where lower is better, and its merit by the scores.
struct Claim {
    seat: SeatId,
    place: i64,
    merit: i64,
}

impl Context<'_> {
    pub(super) fn follow_verdicts(
        &mut self,
        game: &mut Game,
        tally: &Tally,
        draft: &Draft<'_>,
    ) -> Result<()> {
        let has_points = game.has_points();
        let decider = self.options.winner_by.filter(|_| has_points);
        if draft.plan().is_ours || decider == Some(Decider::Scores) {
            return Ok(());
        }
        // The later of these says more. With no rounds, a total would be the season's.
        let fields = [Field::Total, Field::Winner, Field::Place].into_iter();
        for field in fields.skip(usize::from(game.rounds.is_empty())) {
            let setup = &mut game.setup;
            let claims = claims(setup, tally, places(setup, draft, field)?);
            let Some(first) = claims.first() else {
                continue;
            };
            let beats = |it: &Claim, own: &Claim| it.place > own.place && it.merit > own.merit;
            let is_beaten = |own: &Claim| claims.iter().any(|it| beats(it, own));
            // Of totals, which are easily added up wrongly, only the winner matters.
            let is_against =
                is_beaten(first) || (field != Field::Total && claims.iter().any(is_beaten));
            match (is_against, decider) {
                _ if !has_points => self.give_places(setup, &claims, draft),
                (false, _) if field == Field::Total => {}
                (false, _) => setup.order = tie_breaks(&claims),
                (true, Some(_)) if !unshared(&claims).is_empty() => setup.order = unshared(&claims),
                (true, _) => return Err(disagreement(setup, draft, field, &claims)),
            }
        }
        Ok(())
    }

    fn give_places(&mut self, setup: &mut Setup, claims: &[Claim], draft: &Draft<'_>) {
        // Those whom an order leaves out share the last place.
        setup.order = unshared(claims);
        let rest = &claims[setup.order.len()..];
        if setup.order.is_empty() || rest.iter().any(|own| own.place != rest[0].place) {
            setup.order.clear();
            for claim in claims {
                let beaten = claims.iter().filter(|other| other.place > claim.place);
                let total = setup.merit(beaten.count() as i64);
                setup.update_side(claim.seat, |seat| seat.total = Some(total));
            }
            let text = "a place is shared, so each player is given a point for everyone they beat";
            self.findings.warn(&draft.start.place(), text);
        }
    }
}

/// In the sheet's order.
fn claims(setup: &Setup, tally: &Tally, places: Vec<(SeatId, i64)>) -> Vec<Claim> {
    let claim = |(seat, place): (SeatId, i64)| {
        let merit = setup.merit(tally.standings[setup.position(seat)?].total);
        Some(Claim { seat, place, merit })
    };
    let mut claims = Vec::from_iter(places.into_iter().filter_map(claim));
    claims.sort_by_key(|claim| (claim.place, Reverse(claim.merit)));
    claims
}

fn disagreement(setup: &Setup, draft: &Draft<'_>, field: Field, claims: &[Claim]) -> Error {
    let is_total = field == Field::Total;
    let column = draft.start.column(field).filter(|_| !is_total);
    let name = column.map(|at| draft.plan().columns[at].name.as_str());
    let word = name.map_or(format!("the sheet's {field}"), quote);
    let [flag, value] = name.map_or(["--winner-by", "scores"], |name| ["--ignore", name]);
    let mut question = question! {
        "Do the scores decide, or does {word}?",
        [flag, value] => "the scores decide",
        ["--winner-by", "sheet"] => "{word} decides",
    };
    if let (Title::Other(title), false) = (setup.title(), is_total) {
        let lowest = ["--low-wins-in", &title.to_string()];
        question = match setup.low_wins() {
            true => question.answer(&["--high-wins"], "the highest total wins"),
            false => question.answer(&lowest, "the lowest total wins"),
        };
    }
    let listed = |figure: fn(&Claim) -> i64| {
        let side = |it: &Claim| format!("{} {}", setup.name(it.seat), setup.merit(figure(it)));
        join(claims.iter().map(side), ", ")
    };
    let said = match field {
        Field::Total => format!("is {}", listed(|claim| -claim.place)),
        _ => format!("puts {} first", setup.name(claims[0].seat)),
    };
    let scores = listed(|claim| claim.merit);
    let cause = format!("{word} {said}, and goes against the scores: {scores}");
    Error::refused(cause, question)
}

/// The first places, as far as one that is shared, which an order cannot hold.
fn unshared(claims: &[Claim]) -> Vec<SeatId> {
    let places = claims.chunk_by(|one, next| one.place == next.place);
    let alone = places.take_while(|place| place.len() == 1);
    alone.map(|place| place[0].seat).collect()
}

/// As many of the first places as it takes to settle ties.
fn tie_breaks(claims: &[Claim]) -> Vec<SeatId> {
    let is_tie = |[one, next]: &[Claim; 2]| one.merit == next.merit;
    let is_clear = |pair: &&[Claim; 2]| pair[0].place != pair[1].place || !is_tie(pair);
    let clear = Vec::from_iter(claims.array_windows().take_while(is_clear));
    let needed = clear.into_iter().rposition(is_tie).map_or(0, |at| at + 1);
    claims[..needed].iter().map(|claim| claim.seat).collect()
}
