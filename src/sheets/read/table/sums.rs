//! Under a table with a row for each game, the season's sums often stand with no label. Only
//! adding up the columns tells that row from one more game.

use super::view::View;
use crate::sheets::read::cells;
use crate::sheets::read::fields::Field;
use crate::sheets::read::layout::{Holds, Shape};

/// The sum of each player's column so far.
#[derive(Default)]
pub struct Sums {
    by_group: Vec<i64>,
    rows: usize,
}

impl Sums {
    pub fn add(&mut self, shared: View<'_>) {
        if shared.layout.shape != Shape::Paper || shared.layout.holds != Holds::Figures {
            return;
        }
        self.by_group.resize(shared.layout.groups.len(), 0);
        for (sum, figure) in self.by_group.iter_mut().zip(figures(shared)) {
            *sum = sum.saturating_add(figure);
        }
        self.rows += 1;
    }

    /// Whether the row holds these sums, and lacks the date or number that a game would have.
    pub fn are_in(&self, shared: View<'_>) -> bool {
        let labels = [Field::Date, Field::Game];
        self.rows >= 2
            && labels.iter().any(|&field| shared.has(field))
            && !labels.iter().any(|&field| shared.is_filled(field))
            && self.by_group.iter().any(|&sum| sum != 0)
            && figures(shared).eq(self.by_group.iter().copied())
    }
}

fn figures(shared: View<'_>) -> impl Iterator<Item = i64> {
    let groups = shared.groups();
    groups.map(|own| cells::number(own.text(Field::Score)).unwrap_or(0))
}
