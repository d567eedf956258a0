//! Every figure of a game, derived from its record: scores, totals, places, who opens,
//! and whether it is over.

use std::cmp::Reverse;

use super::{Ending, Game, Opener, Round, Seat, SeatId, Setup};
use crate::words::keywords;

keywords!(Status, "a status" {
    Playing = "playing",
    Finished = "finished",
    Abandoned = "abandoned",
});

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EndedBy {
    Target,
    Floor,
    RoundLimit,
    PlayOff,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RoundScore {
    pub seat: SeatId,
    pub score: i64,
    pub total: i64,
    /// Those that the side brought to this round.
    pub bags_before: u8,
}

#[derive(Debug, Clone)]
pub struct RoundTally {
    pub opener: Option<Opener>,
    /// Empty while the round is under way.
    pub scores: Vec<RoundScore>,
}

impl RoundTally {
    pub fn score_of(&self, seat: SeatId) -> Option<RoundScore> {
        self.scores.iter().find(|line| line.seat == seat).copied()
    }

    /// Who opened this round, unless that is unknown or only assumed.
    pub fn known_opener(&self) -> Option<SeatId> {
        self.opener
            .filter(|opener| !opener.assumed)
            .map(|opener| opener.seat)
    }

    /// Who alone scored most in this round.
    pub fn winner(&self) -> Option<SeatId> {
        let best = self.scores.iter().map(|line| line.score).max()?;
        let mut leaders = self.scores.iter().filter(|line| line.score == best);
        match (leaders.next(), leaders.next()) {
            (Some(only), None) => Some(only.seat),
            _ => None,
        }
    }

    /// Whether it left someone who is still playing at or above the target.
    fn reaches_target(&self, setup: &Setup) -> bool {
        let Some(target) = setup.target else {
            return false;
        };
        let has_stayed = |seat| setup.seat(seat).is_some_and(|seat| !seat.left);
        self.scores
            .iter()
            .any(|line| line.total >= target.into() && has_stayed(line.seat))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Standing {
    pub total: i64,
    pub place: usize,
    pub rounds: usize,
    /// The tricks over its bids that a side carries, in a game where those come to cost.
    pub bags: u8,
    /// Whether they have a result, which goes on their record unless the game is a friendly.
    pub counts: bool,
    /// What a finished game adds to their season. Starting points are left out, unless they stand
    /// in for rounds that were missed where the lowest total wins.
    pub points: i64,
    /// The lowest total wins, and nothing stands in for a round that they missed. So their
    /// points cannot be compared with anyone's.
    pub is_flattered: bool,
}

#[derive(Debug, Clone)]
pub struct Tally {
    /// One for each of the game's rounds.
    pub rounds: Vec<RoundTally>,
    /// One for each seat, in seat order.
    pub standings: Vec<Standing>,
    pub status: Status,
    /// The limit that the scored rounds have reached, whatever the table has said.
    pub limit_reached: Option<EndedBy>,
    /// The round that reached the target, where the table played on after it.
    pub played_on_after: Option<usize>,
    /// Who opens the round under way, or else the next one.
    pub opener: Option<Opener>,
}

impl Standing {
    fn at_start(seat: &Seat) -> Self {
        Self {
            total: seat.total.unwrap_or(seat.start_points),
            place: 1,
            rounds: 0,
            bags: 0,
            counts: false,
            points: 0,
            is_flattered: false,
        }
    }
}

impl Tally {
    pub fn of(game: &Game) -> Self {
        let setup = &game.setup;
        let mut standings: Vec<Standing> = setup.seats.iter().map(Standing::at_start).collect();
        let mut rounds = Vec::with_capacity(game.rounds.len());
        let mut due = setup.opener.map(Opener::known);
        for round in &game.rounds {
            let opener = round.opener(setup, due);
            due = if round.is_scored() {
                round.dealt().and_then(|it| it.next_opener(setup, opener))
            } else {
                opener
            };
            let scores = add_scores(setup, &mut standings, round);
            rounds.push(RoundTally { opener, scores });
        }
        if game.open_round().is_none() {
            due = due.and_then(|due| setup.pass_opener(due, |seat| !seat.left));
        }

        let scored = &rounds[..game.scored_rounds().len()];
        place(setup, &mut standings);
        let limit_reached = limit_reached(setup, scored, &standings);
        let status = status(game, limit_reached);
        let first_at_target = scored.iter().position(|round| round.reaches_target(setup));
        let played_on_after = first_at_target
            .map(|index| index + 1)
            .filter(|&number| number < rounds.len() && setup.play_off_after.is_none());
        if status == Status::Finished {
            mark_who_counts(game, &mut standings);
            give_season_points(game, &mut standings);
        }
        Self {
            rounds,
            standings,
            status,
            limit_reached,
            played_on_after,
            opener: due,
        }
    }

    pub fn is_shared_win(&self, setup: &Setup) -> bool {
        setup.one_a_side(self.winners(setup)).len() > 1
    }

    /// In seat order. Empty unless the game has a result.
    pub fn winners(&self, setup: &Setup) -> Vec<SeatId> {
        let players = setup.seats.iter().zip(&self.standings);
        let first = players.filter(|(_, standing)| standing.counts && standing.place == 1);
        first.map(|(seat, _)| seat.id).collect()
    }
}

/// Adds one round to the standings, and returns each score with the total that it made.
fn add_scores(setup: &Setup, standings: &mut [Standing], round: &Round) -> Vec<RoundScore> {
    let seats = if round.is_scored() {
        round.seats()
    } else {
        Vec::new()
    };
    let mut lines = Vec::with_capacity(seats.len());
    for seat in seats {
        let Some(position) = setup.position(seat) else {
            continue;
        };
        let standing = &mut standings[position];
        let (score, bags) = round.score(setup, seat, standing.bags);
        let bags_before = std::mem::replace(&mut standing.bags, bags);
        standing.total += score;
        standing.rounds += 1;
        lines.push(RoundScore {
            seat,
            score,
            total: standing.total,
            bags_before,
        });
    }
    lines
}

fn limit_reached(setup: &Setup, scored: &[RoundTally], standings: &[Standing]) -> Option<EndedBy> {
    if let Some(before) = setup.play_off_after {
        if leading_sides(setup, standings) > 1 {
            return None;
        } else if scored.len() > before as usize {
            return Some(EndedBy::PlayOff);
        }
    }
    if scored.last().is_some_and(|last| last.reaches_target(setup)) {
        Some(EndedBy::Target)
    } else if let (Some(floor), Some(last)) = (setup.floor(), scored.last())
        && last.scores.iter().any(|line| line.total <= floor.into())
    {
        Some(EndedBy::Floor)
    } else if setup
        .round_limit
        .is_some_and(|limit| scored.len() >= limit as usize)
    {
        Some(EndedBy::RoundLimit)
    } else {
        None
    }
}

fn leading_sides(setup: &Setup, standings: &[Standing]) -> usize {
    let players = setup.seats.iter().zip(standings);
    players
        .filter(|(seat, own)| own.place == 1 && setup.is_first_of_side(seat))
        .count()
}

fn status(game: &Game, limit_reached: Option<EndedBy>) -> Status {
    match game.setup.ending {
        Some(Ending::Abandoned) => Status::Abandoned,
        Some(Ending::Finished) => Status::Finished,
        None if game.setup.has_totals() => Status::Finished,
        None if limit_reached.is_some() && game.open_round().is_none() => Status::Finished,
        None => Status::Playing,
    }
}

/// Those in the order that the table gave come first. Last come those who left, and then any who
/// played no round. Between them places go by total, and equal totals share one. Places count sides.
fn place(setup: &Setup, standings: &mut [Standing]) {
    let rank = |(seat, own): (&Seat, &Standing)| {
        let named = setup.place_in_order(seat.id).unwrap_or(usize::MAX);
        (
            named,
            own.rounds == 0,
            seat.left,
            Reverse(setup.merit(own.total)),
        )
    };
    let sides = setup
        .seats
        .iter()
        .zip(&*standings)
        .filter(|(seat, _)| setup.is_first_of_side(seat));
    let ranks: Vec<_> = sides.map(rank).collect();
    for (seat, standing) in setup.seats.iter().zip(standings) {
        let own = rank((seat, standing));
        standing.place = 1 + ranks.iter().filter(|&&other| other < own).count();
    }
}

fn give_season_points(game: &Game, standings: &mut [Standing]) {
    let rounds = game.scored_rounds().len();
    for (seat, standing) in game.setup.seats.iter().zip(standings) {
        let has_gift = game.setup.low_wins() && standing.rounds < rounds;
        let left_out = if has_gift { 0 } else { seat.start_points };
        standing.points = standing.total - left_out;
        standing.is_flattered = has_gift && !seat.has_made_up();
    }
}

/// A finished game counts once it has a round, totals or an order. Someone who played no
/// round of those that were played has it on their record only if they were named.
fn mark_who_counts(game: &Game, standings: &mut [Standing]) {
    let setup = &game.setup;
    let has_rounds = !game.scored_rounds().is_empty();
    for (seat, standing) in setup.seats.iter().zip(standings) {
        let is_named = setup.place_in_order(seat.id).is_some();
        standing.counts = if has_rounds {
            standing.rounds > 0 || is_named
        } else {
            game.has_anything_to_count() && (is_named || !seat.left)
        };
    }
}
