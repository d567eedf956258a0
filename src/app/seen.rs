//! Keeps a change from landing on something that has changed since its sender saw it. This is
//! the only place that decides what is stale.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use crate::error::{Error, Fault, Result};
use crate::rules::{Cell, Game, GameId, LoadedGame, Round, SeatId, hints};

/// The game that an action is meant for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Current,
    Game(GameId),
    /// That game, unless what the action rests on has changed since it was shown.
    AsSeen(SeenGame),
}

impl Target {
    pub fn as_seen(game: &LoadedGame) -> Self {
        Self::AsSeen(SeenGame::of(game))
    }

    pub fn id(self) -> Option<GameId> {
        match self {
            Self::Current => None,
            Self::Game(id) | Self::AsSeen(SeenGame { id, .. }) => Some(id),
        }
    }

    pub(super) fn require_same_game(self, now: &LoadedGame) -> Result<()> {
        match self {
            Self::AsSeen(seen) if seen.whole != digest(&now.record) => Err(changed("the game")),
            _ => Ok(()),
        }
    }

    pub(super) fn require_same_open_round(self, now: &LoadedGame) -> Result<()> {
        match self {
            Self::AsSeen(seen) if seen.open_round != open_round_digest(&now.record) => {
                Err(changed(&format!("the {}", now.record.kind().round_noun())))
            }
            _ => Ok(()),
        }
    }
}

/// Stands for a game as it was shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeenGame {
    id: GameId,
    whole: u64,
    open_round: u64,
}

impl SeenGame {
    pub fn of(game: &LoadedGame) -> Self {
        Self {
            id: game.id,
            whole: digest(&game.record),
            open_round: open_round_digest(&game.record),
        }
    }
}

fn open_round_digest(game: &Game) -> u64 {
    digest(&(game.round_number(), game.seats_now(), game.open_round()))
}

fn digest(value: &impl Serialize) -> u64 {
    let mut hasher = DefaultHasher::new();
    let json = serde_json::to_string(value).unwrap_or_default();
    json.hash(&mut hasher);
    hasher.finish()
}

/// A round's cells as they were shown.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeenRound {
    pub number: usize,
    pub is_scored: bool,
    pub cells: Vec<(SeatId, Cell)>,
}

impl SeenRound {
    /// The round with this number, which may be about to start.
    pub fn of(game: &Game, number: usize) -> Self {
        let round = game.round(number);
        let seats = game.seats_with_cells(number);
        let with_cell = |seat: SeatId| (seat, game.cell(number, seat));
        Self {
            number,
            is_scored: round.is_some_and(Round::is_scored),
            cells: seats.into_iter().map(with_cell).collect(),
        }
    }

    pub fn cell(&self, seat: SeatId) -> &Cell {
        let found = self.cells.iter().find(|(own, _)| *own == seat);
        found.map_or(&Cell::Empty, |(_, cell)| cell)
    }

    /// Refuses if a cell of one of these `seats` has changed, or the round is no longer the one
    /// that was seen. In the round under way, what others have entered makes no difference.
    pub(super) fn require_unchanged(&self, game: &Game, seats: &[SeatId]) -> Result<()> {
        let round = format!("{} {}", game.kind().round_noun(), self.number);
        for &seat in seats {
            let now = game.cell(self.number, seat);
            if now != *self.cell(seat) {
                return Err(cell_changed(game, seat, &now, &round));
            }
        }
        // Rounds have no ids. Once another is put in or taken out, only its cells tell a round.
        let is_same_round = if self.is_scored {
            *self == Self::of(game, self.number)
        } else {
            self.number == game.round_number()
        };
        if is_same_round {
            Ok(())
        } else {
            Err(changed(&round))
        }
    }
}

fn cell_changed(game: &Game, seat: SeatId, now: &Cell, round: &str) -> Error {
    let name = game.setup.name(seat);
    let score = now.score(&game.setup, seat).map(|score| score.to_string());
    let Some(entry) = now.notation().or(score) else {
        let cause = format!("{name}'s entry in {round} has been taken back");
        return Error::new(Fault::Stale, cause, "Enter it again if it is right.");
    };
    let cause = format!("{name} already has {entry} in {round}");
    Error::new(Fault::Stale, cause, hints::correct_cell(name, "ENTRY"))
}

fn changed(what: &str) -> Error {
    Error::new(
        Fault::Stale,
        format!("{what} has changed since that was shown"),
        "Look at it as it is now, and enter only what is still missing.",
    )
}
