//! A game together with its id and its figures, which is what everything that shows one needs.

use super::Part;
use super::{
    Cell, Game, GameId, OpenRound, Round, RoundTally, Seat, SeatId, Setup, Standing, Status, Tally,
};

/// A game on record, with every figure that follows from it.
#[derive(Debug, Clone)]
pub struct LoadedGame {
    pub id: GameId,
    pub record: Game,
    pub tally: Tally,
    /// A game that is over has one only if it ended in mid-round.
    open_round: Option<OpenRound>,
}

impl LoadedGame {
    pub fn new(id: GameId, record: Game) -> Self {
        let tally = Tally::of(&record);
        let mut open_round = None;
        if tally.status == Status::Playing || record.open_round().is_some() {
            // Only a damaged log cannot be replayed, and `check` is what reports that.
            open_round = OpenRound::of(&record, &tally).ok();
        }
        Self {
            id,
            record,
            tally,
            open_round,
        }
    }

    /// The round that is being played, or is about to be. `None` once the game is over.
    pub fn under_way(&self) -> Option<&OpenRound> {
        self.is_playing().then_some(self.open_round.as_ref()?)
    }

    /// A player's part in the round with this number, unless that is scored.
    pub fn open_part(&self, number: usize, seat: SeatId) -> Option<&Part> {
        let round = self.open_round.as_ref();
        round.filter(|round| round.number == number)?.part(seat)
    }

    /// What a player has in the round with this number.
    pub fn cell(&self, number: usize, seat: SeatId) -> Cell {
        match self.open_part(number, seat) {
            Some(part) => part.cell.clone(),
            None => self.record.cell(number, seat),
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.record.setup
    }

    pub fn is_playing(&self) -> bool {
        self.tally.status == Status::Playing
    }

    /// Whether the table keeps track of who deals as the game goes on. Where it does not,
    /// every Dealer is assumed, and saying so each round is noise.
    pub fn names_dealers(&self) -> bool {
        self.record.rounds.iter().any(|round| match round {
            Round::Dealt(round) => round.opener.is_some() || round.last.is_some(),
            Round::Bout(bout) => bout.first.is_some(),
        })
    }

    pub fn players(&self) -> impl Iterator<Item = (&Seat, &Standing)> {
        self.record.setup.seats.iter().zip(&self.tally.standings)
    }

    /// The first player of each side, which is everyone where there are no partners.
    pub fn sides(&self) -> impl Iterator<Item = (&Seat, &Standing)> {
        self.players()
            .filter(|(seat, _)| self.setup().is_first_of_side(seat))
    }

    pub fn total(&self, seat: SeatId) -> i64 {
        self.players()
            .find(|(own, _)| own.id == seat)
            .map_or(0, |(_, standing)| standing.total)
    }

    /// In seat order. Empty unless the game has a result.
    pub fn winners(&self) -> impl Iterator<Item = &Seat> {
        let winners = self.tally.winners(self.setup()).into_iter();
        winners.filter_map(|seat| self.setup().seat(seat))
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
