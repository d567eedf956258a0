//! Where the arrows go: to any cell of the pad, or any challenge of the round under way.

use super::question::{Question, challenge_winners};
use crate::rules::{LoadedGame, SeatId, scores};

/// How many rounds Page Up and Page Down pass.
const LEAP: usize = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    /// An index. It may be that of the round that is about to start.
    pub round: usize,
    pub seat: SeatId,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Cell(Cell),
    /// By its number, from 1.
    Challenge(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
}

impl Cell {
    /// Whether it is in the round under way, and still empty.
    pub fn is_awaited(self, game: &LoadedGame) -> bool {
        game.is_playing()
            && self.round == game.record.scored_rounds().len()
            && scores::actions::waiting(&game.record).contains(&self.seat)
    }
}

/// How many rounds the pad has a row for.
pub fn rows(game: &LoadedGame) -> usize {
    if game.is_playing() {
        game.record.round_number()
    } else {
        game.record.rounds.len()
    }
}

/// The cells of those who play a round, as the pad's columns stand.
fn row(game: &LoadedGame, round: usize) -> Vec<Cell> {
    let mut seats = match game.record.rounds.get(round) {
        Some(played) => played.seats(),
        None if round < rows(game) => scores::actions::seats(&game.record),
        None => Vec::new(),
    };
    seats.sort_by_key(|&seat| game.setup().position(seat));
    seats.into_iter().map(|seat| Cell { round, seat }).collect()
}

pub fn last_cell(game: &LoadedGame) -> Option<Cell> {
    row(game, rows(game).checked_sub(1)?).pop()
}

/// Where `step` leads from the question `asked`. `None` is back to what the game awaits.
pub fn after(step: Step, asked: Question, game: &LoadedGame) -> Option<Focus> {
    if let Some(cell) = asked.cell(game) {
        return from_cell(step, cell, game).map(Focus::Cell);
    }
    let challenges = challenge_winners(game).len();
    match (step, asked) {
        (Step::Left, Question::Winner(number) | Question::Recount(number)) if number > 1 => {
            Some(Focus::Challenge(number - 1))
        }
        (Step::Right, Question::Recount(number)) if number < challenges => {
            Some(Focus::Challenge(number + 1))
        }
        (Step::Left | Step::Up | Step::PageUp, _) => last_cell(game).map(Focus::Cell),
        (Step::Right | Step::Down | Step::PageDown, _) => None,
    }
}

fn from_cell(step: Step, cell: Cell, game: &LoadedGame) -> Option<Cell> {
    let Cell { round, seat } = cell;
    let own_row = row(game, round);
    let at = own_row.iter().position(|own| *own == cell)?;
    let in_same_column = |round: usize| {
        let cells = row(game, round);
        let same = cells.iter().find(|other| other.seat == seat);
        same.or(cells.first()).copied()
    };
    let back = || match (at, round) {
        (0, 0) => Some(cell),
        (0, _) => row(game, round - 1).pop(),
        _ => Some(own_row[at - 1]),
    };
    let start_of_next_row = || row(game, round + 1).first().copied();
    match step {
        Step::Left => back(),
        Step::Right => own_row.get(at + 1).copied().or_else(start_of_next_row),
        // In the first round, all that there is to correct lies to the left.
        Step::Up if round == 0 && cell.is_awaited(game) => back(),
        Step::Up => in_same_column(round.saturating_sub(1)),
        Step::PageUp => in_same_column(round.saturating_sub(LEAP)),
        Step::Down => in_same_column(round + 1),
        Step::PageDown => in_same_column(round + LEAP),
    }
}
