//! Adds up each column of entries, so that a row which is called a total can be seen to be one.

use super::view::View;
use crate::sheets::read::fields::Field;
use crate::sheets::read::layout::{Holds, Shape};

#[derive(Default)]
pub struct Sums {
    /// For each group, over the whole table.
    all: Vec<Column>,
    /// The same, since the last date, game or row of totals.
    latest: Vec<Column>,
    place: [String; 2],
    rows: usize,
}

#[derive(Clone, Copy, Default)]
struct Column {
    sum: f64,
    count: f64,
    last: f64,
}

impl Column {
    fn add(&mut self, figure: f64) {
        *self = Self {
            sum: self.sum + figure,
            count: self.count + 1.0,
            last: figure,
        };
    }

    /// Whether `figure` is its sum or its mean.
    fn comes_to(&self, figure: f64) -> bool {
        figure == self.sum || (figure - self.sum / self.count).abs() <= 0.5
    }
}

impl Sums {
    pub fn add(&mut self, shared: View<'_>) {
        if shared.layout.holds != Holds::Figures {
            return;
        }
        for (was, field) in self.place.iter_mut().zip([Field::Date, Field::Game]) {
            if shared.is_filled(field) && was != shared.text(field) {
                shared.text(field).clone_into(was);
                self.latest.clear();
            }
        }
        for columns in [&mut self.all, &mut self.latest] {
            columns.resize(shared.layout.groups.len(), Column::default());
            for (column, figure) in columns.iter_mut().zip(figures(shared)) {
                figure.into_iter().for_each(|figure| column.add(figure));
            }
        }
        self.rows += 1;
    }

    pub fn start_afresh(&mut self) {
        self.latest.clear();
    }

    /// Whether each figure in the row sums up those above it, or repeats a running total.
    pub fn bear_out(&self, shared: View<'_>) -> bool {
        let may_repeat = shared.layout.shape == Shape::Paper;
        let fit = |columns: &[Column]| {
            let fits = |(column, figure): (&Column, Option<f64>)| {
                figure.is_none_or(|figure| {
                    column.comes_to(figure) || (may_repeat && figure == column.last)
                })
            };
            !columns.is_empty() && columns.iter().zip(figures(shared)).all(fits)
        };
        fit(&self.all) || fit(&self.latest)
    }

    /// Under a row for each game, the season's sums often stand with no label. That row has no
    /// date or number, as a game would.
    pub fn are_unlabelled_in(&self, shared: View<'_>) -> bool {
        let labels = [Field::Date, Field::Game];
        let sums = || self.all.iter().map(|column| column.sum);
        shared.layout.shape == Shape::Paper
            && self.rows >= 2
            && labels.iter().any(|&field| shared.has(field))
            && !labels.iter().any(|&field| shared.is_filled(field))
            && sums().any(|sum| sum != 0.0)
            && figures(shared).map(Option::unwrap_or_default).eq(sums())
    }

    /// Whether a row with no label is the sums but for a slip in adding up.
    pub fn are_nearly_in(&self, shared: View<'_>) -> bool {
        const SLIP: f64 = 0.05;
        let labels = [Field::Date, Field::Game, Field::Round];
        let errors = || {
            let pairs = self.all.iter().zip(figures(shared));
            pairs.map(|(column, figure)| (figure.unwrap_or_default() / column.sum - 1.0).abs())
        };
        shared.layout.shape == Shape::Paper
            && self.rows >= 2
            && !labels.iter().any(|&field| shared.is_filled(field))
            && errors().all(|error| error <= SLIP)
            && errors().any(|error| error > 0.0)
    }
}

pub fn figures(shared: View<'_>) -> impl Iterator<Item = Option<f64>> {
    shared
        .groups()
        .map(|own| own.figure(Field::Score).map(f64::from))
}
