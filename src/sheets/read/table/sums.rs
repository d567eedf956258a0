//! Adds up each column of entries, so that a row which is called a total can be seen to be one.

use super::view::View;
use crate::sheets::read::Field;
use crate::sheets::read::layout::Shape;

const LABELS: [Field; 2] = [Field::Date, Field::Game];

#[derive(Default)]
pub struct Sums {
    /// For each group, over the whole table.
    all: Vec<Sum>,
    /// The same, since the last date, game or row of totals.
    latest: Vec<Sum>,
    labels: [String; 2],
    rows: usize,
}

#[derive(Clone, Copy, Default)]
struct Sum {
    total: f64,
    count: f64,
    last: f64,
}

fn figures(shared: View<'_>) -> impl Iterator<Item = Option<f64>> {
    let figure = |own: View<'_>| own.figure(Field::Score).map(f64::from);
    shared.groups().map(figure)
}

impl Sums {
    pub fn add(&mut self, shared: View<'_>) {
        for (was, field) in self.labels.iter_mut().zip(LABELS) {
            if shared.is_filled(field) && was != shared.text(field) {
                shared.text(field).clone_into(was);
                self.latest.clear();
            }
        }
        for sums in [&mut self.all, &mut self.latest] {
            sums.resize(shared.layout.groups.len(), Sum::default());
            for (sum, figure) in sums.iter_mut().zip(figures(shared)) {
                let Some(figure) = figure else { continue };
                sum.total += figure;
                sum.count += 1.0;
                sum.last = figure;
            }
        }
        self.rows += 1;
    }

    pub fn start_afresh(&mut self) {
        self.latest.clear();
    }

    /// Whether each figure in the row is the sum or mean of those above, or their running total.
    pub fn bear_out(&self, shared: View<'_>) -> bool {
        let may_repeat = shared.layout.shape == Shape::Paper;
        let fits = |(sum, figure): (&Sum, Option<f64>)| {
            let is_mean = |figure: f64| (figure - sum.total / sum.count).abs() <= 0.5;
            figure.is_none_or(|it| it == sum.total || is_mean(it) || (may_repeat && it == sum.last))
        };
        let fit = |sums: &[Sum]| !sums.is_empty() && sums.iter().zip(figures(shared)).all(fits);
        fit(&self.all) || fit(&self.latest)
    }

    /// Each column's sum with its figure in the row, if that has no date or number, as a game would.
    fn beside_unlabelled(&self, shared: View<'_>) -> Vec<(f64, f64)> {
        let may_be_sums = shared.layout.shape == Shape::Paper && !shared.options.no_total_row;
        if !may_be_sums || self.rows < 2 || shared.any_filled(&LABELS) {
            return Vec::new();
        }
        let sums = self.all.iter().map(|sum| sum.total);
        Vec::from_iter(sums.zip(figures(shared).map(Option::unwrap_or_default)))
    }

    /// Under a row for each game, the season's sums often stand with no label.
    pub fn are_unlabelled_in(&self, shared: View<'_>) -> bool {
        let pairs = self.beside_unlabelled(shared);
        let is_telling = shared.columns.has_any(&LABELS) && pairs.iter().any(|own| own.0 != 0.0);
        is_telling && pairs.iter().all(|(sum, figure)| sum == figure)
    }

    /// Whether a row with no label is the sums but for a slip in adding up.
    pub fn are_nearly_in(&self, shared: View<'_>) -> bool {
        const SLIP: f64 = 0.05;
        if shared.is_filled(Field::Round) {
            return false;
        }
        let pairs = self.beside_unlabelled(shared);
        let is_near = |(sum, figure): &(f64, f64)| (figure / sum - 1.0).abs() <= SLIP;
        pairs.iter().all(is_near) && pairs.iter().any(|(sum, figure)| sum != figure)
    }
}
