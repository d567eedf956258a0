//! Where the arrows go: to any cell of the pad, or any challenge of the round under way.

use super::question::{Address, Focus, Question};
use crate::rules::LoadedGame;

/// How many rounds Page Up and Page Down pass.
const LEAP: usize = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
}

/// The number of the last round that the pad has a row for.
pub fn last_row(game: &LoadedGame) -> usize {
    game.under_way()
        .map_or(game.record.rounds.len(), |round| round.number)
}

/// The cells of those who play a round, as the pad's columns stand.
fn row(game: &LoadedGame, round: usize) -> Vec<Address> {
    if !(1..=last_row(game)).contains(&round) {
        return Vec::new();
    }
    let mut seats = game.record.seats_with_cells(round);
    seats.sort_by_key(|&seat| (game.setup().side_index(seat), game.setup().position(seat)));
    seats
        .into_iter()
        .map(|seat| Address { round, seat })
        .collect()
}

/// The last cell that has an entry.
pub fn last_entry(game: &LoadedGame) -> Option<Address> {
    let last = last_row(game);
    let cells = [row(game, last.saturating_sub(1)), row(game, last)].concat();
    cells.into_iter().rfind(|cell| !cell.is_blank(game))
}

/// Where `step` leads from the question `asked`. `None` is back to what the game awaits.
pub fn after(step: Step, asked: Question, game: &LoadedGame) -> Option<Focus> {
    if let Some(cell) = asked.cell(game) {
        return from_cell(step, cell, game).map(Focus::Cell);
    }
    let challenges = game.under_way().map_or(0, |round| round.winners.len());
    match (step, asked) {
        (Step::Left, Question::Winner(number) | Question::Recount(number)) if number > 1 => {
            Some(Focus::Challenge(number - 1))
        }
        (Step::Right, Question::Recount(number)) if number < challenges => {
            Some(Focus::Challenge(number + 1))
        }
        (Step::Right, Question::CalledBid(_)) => {
            row(game, last_row(game)).first().copied().map(Focus::Cell)
        }
        (Step::Left | Step::Up | Step::PageUp, _) => last_entry(game).map(Focus::Cell),
        (Step::Right | Step::Down | Step::PageDown, _) => None,
    }
}

fn from_cell(step: Step, cell: Address, game: &LoadedGame) -> Option<Address> {
    let Address { round, seat } = cell;
    let own_row = row(game, round);
    let at = own_row.iter().position(|own| *own == cell)?;
    let in_same_column = |round: usize| {
        let cells = row(game, round.max(1));
        let same = cells.iter().find(|other| other.seat == seat);
        same.or(cells.first()).copied()
    };
    let back = || match (at, round) {
        (0, 1) => Some(cell),
        (0, _) => row(game, round - 1).pop(),
        _ => Some(own_row[at - 1]),
    };
    let start_of_next_row = || row(game, round + 1).first().copied();
    match step {
        Step::Left => back(),
        Step::Right => own_row.get(at + 1).copied().or_else(start_of_next_row),
        // In the first round, all that there is to correct lies to the left.
        Step::Up if round == 1 && cell.is_blank(game) => back(),
        Step::Up => in_same_column(round - 1),
        Step::PageUp => in_same_column(round.saturating_sub(LEAP)),
        Step::Down => in_same_column(round + 1),
        Step::PageDown => in_same_column(round + LEAP),
    }
}
