//! Which phone saved what, so that Undo is a phone's own and nobody's entry goes unseen.
//!
//! It lasts as long as the server. After a restart no entry is any phone's own, so each is asked
//! about before it is replaced.

use itertools::Itertools;

use std::collections::VecDeque;

use super::route::Phone;
use crate::rules::{Cell, Game, GameId, LoadedGame, SeatId};
use crate::store::Logged;

/// More than a club saves in an evening.
const MOST_SAVES: usize = 5000;

#[derive(Default)]
pub struct Ledger {
    /// Oldest first.
    saves: VecDeque<Save>,
    count: u64,
}

#[derive(Clone)]
pub struct Save {
    pub serial: u64,
    phone: Phone,
    pub change: Logged,
    /// Empty unless it was an entry.
    pub cells: Vec<CellChange>,
}

#[derive(Clone)]
pub struct CellChange {
    pub round: usize,
    pub seat: SeatId,
    pub before: Cell,
    pub after: Cell,
}

impl CellChange {
    /// How the round with this number differs.
    pub fn all(before: &Game, after: &Game, round: usize) -> Vec<Self> {
        let change = |seat: SeatId| Self {
            round,
            seat,
            before: before.cell(round, seat),
            after: after.cell(round, seat),
        };
        let changes = after.seats_with_cells(round).into_iter().map(change);
        changes
            .filter(|change| change.before != change.after)
            .collect()
    }

    fn is_of_same_cell(&self, other: &Self) -> bool {
        (self.round, self.seat) == (other.round, other.seat)
    }

    fn stands_in(&self, game: &Game) -> bool {
        game.cell(self.round, self.seat).includes(&self.after)
    }
}

impl Ledger {
    pub fn add(&mut self, phone: Phone, change: Logged, cells: Vec<CellChange>) {
        self.count += 1;
        if self.saves.len() == MOST_SAVES {
            self.saves.pop_front();
        }
        self.saves.push_back(Save {
            serial: self.count,
            phone,
            change,
            cells,
        });
    }

    pub fn remove(&mut self, serial: Option<u64>) {
        self.saves.retain(|save| Some(save.serial) != serial);
    }

    /// The latest first.
    fn saves_in(&self, game: GameId) -> impl Iterator<Item = &Save> {
        self.saves
            .iter()
            .rev()
            .filter(move |save| save.change.game == Some(game))
    }

    /// What the phone's Undo takes back: its latest save that still stands.
    pub fn last_of(&self, phone: Phone, game: &LoadedGame, history: &[Logged]) -> Option<&Save> {
        let stands = |save: &Save| {
            history.contains(&save.change)
                && save.cells.iter().all(|cell| cell.stands_in(&game.record))
        };
        self.saves_in(game.id)
            .find(|save| save.phone == phone && stands(save))
    }

    /// Whether `change` loses something that this phone did not enter.
    pub fn takes_from_others(&self, phone: Phone, game: GameId, change: &CellChange) -> bool {
        if change.after.includes(&change.before) {
            return false;
        }
        // Each save that added to the cell accounts for it, back to one that began it afresh.
        let mut held = change.before.clone();
        for save in self.saves_in(game) {
            let Some(earlier) = save.cells.iter().find(|it| it.is_of_same_cell(change)) else {
                continue;
            };
            if earlier.after != held || save.phone != phone {
                return true;
            } else if change.after.includes(&earlier.before) || !held.includes(&earlier.before) {
                return false;
            }
            held = earlier.before.clone();
        }
        true
    }

    /// The phone's entries that someone else has taken back or replaced.
    pub fn lost_by(&self, phone: Phone, game: &LoadedGame) -> Vec<CellChange> {
        let own = self.saves_in(game.id).filter(|save| save.phone == phone);
        let latest = own
            .flat_map(|save| &save.cells)
            .unique_by(|cell| (cell.round, cell.seat));
        latest
            .filter(|cell| !cell.stands_in(&game.record))
            .cloned()
            .collect()
    }

    /// The phone has been told of those.
    pub fn forget_lost(&mut self, phone: Phone, game: &LoadedGame) {
        let lost = self.lost_by(phone, game);
        for save in &mut self.saves {
            let is_lost = |cell: &CellChange| lost.iter().any(|it| it.is_of_same_cell(cell));
            if (save.phone, save.change.game) == (phone, Some(game.id))
                && save.cells.iter().any(is_lost)
            {
                save.cells.retain(|cell| !is_lost(cell));
                // What is left of it is no change to take back whole.
                save.change.undone = true;
            }
        }
    }
}
