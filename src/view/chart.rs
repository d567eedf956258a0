//! What a chart shows, apart from how it is drawn.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::rules::{LoadedGame, Seat};
use crate::stats::Bids;

#[derive(Debug, Clone)]
pub enum Chart {
    Race(Race),
    /// How bids fared, by the number of cards held.
    WhenToBid(BTreeMap<u8, Bids>),
}

/// Each player's way to the target.
#[derive(Debug, Clone)]
pub struct Race {
    pub round_title: &'static str,
    pub rounds: usize,
    pub target: Option<f64>,
    /// Their totals at the start, and after each scored round.
    pub runners: Vec<Series>,
}

/// One line of a chart.
#[derive(Debug, Clone)]
pub struct Series {
    pub name: String,
    pub points: Vec<Point>,
}

#[derive(Debug, Clone, Copy)]
pub struct Point {
    /// Which round or game.
    pub at: usize,
    pub value: f64,
}

impl Series {
    pub fn values(&self) -> Vec<f64> {
        self.points.iter().map(|point| point.value).collect()
    }
}

impl Race {
    pub fn of(game: &LoadedGame) -> Self {
        let setup = game.setup();
        let runner = |seat: &Seat| Series {
            name: setup.side_name(seat.id),
            points: running_totals(game, seat),
        };
        Self {
            round_title: setup.kind().round_title(),
            rounds: game.record.scored_rounds().len(),
            target: setup.target.map(f64::from),
            runners: setup.sides().map(runner).collect(),
        }
    }

    /// Of every total, and the target.
    pub fn span(&self) -> Span {
        let totals = self.runners.iter().flat_map(Series::values);
        Span::of(totals.chain(self.target))
    }
}

fn running_totals(game: &LoadedGame, seat: &Seat) -> Vec<Point> {
    let mut value = seat.start_points as f64;
    let mut totals = vec![Point { at: 0, value }];
    for (at, _, tally) in game.scored_rounds() {
        if let Some(score) = tally.score_of(seat.id) {
            value = score.total as f64;
        }
        totals.push(Point { at, value });
    }
    totals
}

/// The least and the greatest of some values. Both are zero if there are none.
#[derive(Debug, Clone, Copy, Default)]
pub struct Span {
    pub low: f64,
    pub high: f64,
}

impl Span {
    pub fn of(values: impl Iterator<Item = f64>) -> Self {
        let (low, high) = values.minmax().into_option().unwrap_or_default();
        Self { low, high }
    }

    /// How far along `value` is, from 0 at the low end to 1 at the high.
    pub fn share(self, value: f64) -> f64 {
        if self.high > self.low {
            (value - self.low) / (self.high - self.low)
        } else {
            0.0
        }
    }
}

/// At most `most` of `values`, evenly spaced, with the first and the last among them.
pub fn thin<T: Copy>(values: &[T], most: usize) -> Vec<T> {
    let kept = values.len().min(most);
    (0..kept)
        .map(|index| values[index * (values.len() - 1) / (kept - 1).max(1)])
        .collect()
}

/// A chart small enough for a cell of a table, in at most `width` characters.
pub fn sparkline(values: &[f64], scale: Span, width: usize) -> String {
    const LEVELS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    const TOP: usize = LEVELS.len() - 1;
    let level = |value: f64| (scale.share(value) * TOP as f64).round() as usize;
    thin(values, width)
        .into_iter()
        .map(|value| LEVELS[level(value).min(TOP)])
        .collect()
}
