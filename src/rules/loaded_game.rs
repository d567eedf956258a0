//! A game together with its id and its figures, which is what everything that shows one needs.

use super::{Game, GameId, Round, RoundTally, Seat, SeatId, Setup, Standing, Status, Tally};

/// A game on record, with every figure that follows from it.
#[derive(Debug, Clone)]
pub struct LoadedGame {
    pub id: GameId,
    pub record: Game,
    pub tally: Tally,
}

impl LoadedGame {
    pub fn new(id: GameId, record: Game) -> Self {
        Self {
            id,
            tally: Tally::of(&record),
            record,
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.record.setup
    }

    pub fn is_playing(&self) -> bool {
        self.tally.status == Status::Playing
    }

    /// Whether there are points to speak of: a game may be known by its order alone.
    pub fn has_points(&self) -> bool {
        self.setup().has_totals() || !self.record.scored_rounds().is_empty()
    }

    /// Whether the table keeps track of who deals as the game goes on. Where it does not,
    /// every Dealer is assumed, and saying so each round is noise.
    pub fn names_dealers(&self) -> bool {
        self.record.rounds.iter().any(|round| match round {
            Round::Blocks(round) => round.opener.is_some() || round.last.is_some(),
            Round::Scores(round) => round.opener.is_some(),
            Round::Superior(bout) => bout.first.is_some(),
        })
    }

    pub fn players(&self) -> impl Iterator<Item = (&Seat, &Standing)> {
        self.record.setup.seats.iter().zip(&self.tally.standings)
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
        self.record
            .rounds
            .iter()
            .zip(&self.tally.rounds)
            .enumerate()
            .map(|(index, (round, tally))| (index + 1, round, tally))
    }

    pub fn scored_rounds(&self) -> impl Iterator<Item = (usize, &Round, &RoundTally)> {
        self.rounds().take(self.record.scored_rounds().len())
    }
}
