//! Every figure of a game, derived from its record: scores, totals, places, who opens,
//! and whether it is over.

use std::cmp::Reverse;

use super::{Ending, Game, GameId, Opener, Round, Seat, SeatId, Setup};
use crate::words::keywords;

keywords!(Status, "a status" { Playing = "playing", Finished = "finished", Abandoned = "abandoned" });

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EndedBy {
    Target,
    RoundLimit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RoundScore {
    pub seat: SeatId,
    pub score: i64,
    pub total: i64,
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
        leaders
            .next()
            .filter(|_| leaders.next().is_none())
            .map(|line| line.seat)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Standing {
    pub total: i64,
    pub place: usize,
    pub rounds: usize,
    /// Whether the game goes on this player's record.
    pub counts: bool,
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

impl Tally {
    pub fn of(game: &Game) -> Self {
        let setup = &game.setup;
        let start = |seat: &Seat| Standing {
            total: seat.start_points,
            place: 1,
            rounds: 0,
            counts: false,
        };
        let mut standings: Vec<Standing> = setup.seats.iter().map(start).collect();
        let mut rounds = Vec::with_capacity(game.rounds.len());
        let mut due = setup.opener.map(Opener::known);
        for round in &game.rounds {
            let (opener, scores) = match round {
                Round::Blocks(round) => (round.opener(setup, due), round.scores()),
                Round::Superior(bout) => (bout.first.map(Opener::known), bout.scores(setup)),
            };
            due = match round {
                _ if !round.is_scored() => opener,
                Round::Blocks(round) => round.next_opener(setup, opener),
                Round::Superior(_) => None,
            };
            let add = |(seat, score): (SeatId, i64)| {
                let standing = standings.get_mut(setup.position(seat)?)?;
                standing.total += score;
                standing.rounds += 1;
                Some(RoundScore {
                    seat,
                    score,
                    total: standing.total,
                })
            };
            rounds.push(RoundTally {
                opener,
                scores: scores.into_iter().filter_map(add).collect(),
            });
        }

        let scored = &rounds[..game.scored_rounds().len()];
        let at_target = |round: &RoundTally| {
            let has_stayed =
                |line: &RoundScore| setup.seat(line.seat).is_some_and(|seat| !seat.left);
            setup.target.is_some_and(|target| {
                round
                    .scores
                    .iter()
                    .any(|line| line.total >= target.into() && has_stayed(line))
            })
        };
        let limit_reached = if scored.last().is_some_and(at_target) {
            Some(EndedBy::Target)
        } else {
            setup
                .round_limit
                .filter(|&limit| scored.len() >= limit as usize)
                .map(|_| EndedBy::RoundLimit)
        };
        let under_way = game.open_round().is_some();
        let status = match setup.ending {
            Some(Ending::Abandoned) => Status::Abandoned,
            Some(Ending::Finished) => Status::Finished,
            None if limit_reached.is_some() && !under_way => Status::Finished,
            None => Status::Playing,
        };
        let played_on_after = scored
            .iter()
            .position(at_target)
            .map(|index| index + 1)
            .filter(|&at| at < rounds.len());
        place(
            setup,
            &mut standings,
            status == Status::Finished && !scored.is_empty(),
        );
        let opener = if under_way {
            due
        } else {
            due.and_then(|due| setup.pass_opener(due, |seat| !seat.left))
        };
        Self {
            rounds,
            standings,
            status,
            limit_reached,
            played_on_after,
            opener,
        }
    }
}

/// Equal totals share a place, and those who left come after those still playing.
fn place(setup: &Setup, standings: &mut [Standing], game_counts: bool) {
    let ranks: Vec<_> = setup
        .seats
        .iter()
        .zip(&*standings)
        .map(|(seat, own)| (seat.left, Reverse(own.total)))
        .collect();
    for (standing, rank) in standings.iter_mut().zip(&ranks) {
        standing.place = 1 + ranks.iter().filter(|other| *other < rank).count();
        standing.counts = game_counts && (standing.rounds > 0 || standing.place == 1);
    }
}

/// A game with its figures, as it would stand on paper.
#[derive(Debug, Clone)]
pub struct Pad {
    pub id: GameId,
    pub game: Game,
    pub tally: Tally,
}

impl Pad {
    pub fn new(id: GameId, game: Game) -> Self {
        Self {
            id,
            tally: Tally::of(&game),
            game,
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.game.setup
    }

    pub fn is_playing(&self) -> bool {
        self.tally.status == Status::Playing
    }

    pub fn players(&self) -> impl Iterator<Item = (&Seat, &Standing)> {
        self.game.setup.seats.iter().zip(&self.tally.standings)
    }

    pub fn total(&self, seat: SeatId) -> i64 {
        self.players()
            .find(|(own, _)| own.id == seat)
            .map_or(0, |(_, standing)| standing.total)
    }

    /// In seat order. Empty unless the game counts.
    pub fn winners(&self) -> impl Iterator<Item = &Seat> {
        self.players()
            .filter(|(_, standing)| standing.counts && standing.place == 1)
            .map(|(seat, _)| seat)
    }

    /// Each round with its number and figures, the one under way included.
    pub fn rounds(&self) -> impl Iterator<Item = (usize, &Round, &RoundTally)> {
        self.game
            .rounds
            .iter()
            .zip(&self.tally.rounds)
            .enumerate()
            .map(|(index, (round, tally))| (index + 1, round, tally))
    }

    pub fn scored_rounds(&self) -> impl Iterator<Item = (usize, &Round, &RoundTally)> {
        self.rounds().take(self.game.scored_rounds().len())
    }
}
