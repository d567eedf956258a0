//! Bars and sparklines for the terminal.

use console::measure_text_width;

use super::Page;
use super::grid::{Grid, number, row, text};
use crate::rules::{Pad, Seat};

pub fn bar(value: f64, full: f64, width: usize) -> String {
    "█".repeat(if full > 0.0 {
        (value / full * width as f64)
            .round()
            .clamp(0.0, width as f64) as usize
    } else {
        0
    })
}

pub fn span(values: impl Iterator<Item = f64>) -> (f64, f64) {
    values.fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), value| {
        (low.min(value), high.max(value))
    })
}

/// At most `most` of `values`, evenly spaced, with the first and the last among them.
pub fn thin<T: Copy>(values: &[T], most: usize) -> Vec<T> {
    let kept = values.len().min(most);
    (0..kept)
        .map(|index| values[index * (values.len() - 1) / (kept - 1).max(1)])
        .collect()
}

pub fn sparkline(values: &[f64], (low, high): (f64, f64), width: usize) -> String {
    const LEVELS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let level = |value: f64| {
        if high > low {
            ((value - low) / (high - low) * 7.0).round() as usize
        } else {
            0
        }
    };
    thin(values, width)
        .into_iter()
        .map(|value| LEVELS[level(value).min(7)])
        .collect()
}

/// A player's total at the start and after each scored round.
pub fn running_totals(pad: &Pad, seat: &Seat) -> Vec<f64> {
    let after_each = pad
        .scored_rounds()
        .scan(seat.start_points, |total, (_, _, tally)| {
            *total = tally.score_of(seat.id).map_or(*total, |line| line.total);
            Some(*total)
        });
    std::iter::once(seat.start_points)
        .chain(after_each)
        .map(|total| total as f64)
        .collect()
}

/// Each player's way to the target, with the shading changing at each round that scored.
pub fn race(page: &mut Page, pad: &Pad) {
    const SPARK_WIDTH: usize = 10;
    let (seats, target) = (&pad.setup().seats, pad.setup().target.map(f64::from));
    let runs: Vec<Vec<f64>> = seats.iter().map(|seat| running_totals(pad, seat)).collect();
    let scale = span(runs.iter().flatten().copied().chain(target));
    let names = seats
        .iter()
        .map(|seat| measure_text_width(seat.name.as_str()))
        .max()
        .unwrap_or(0)
        .max("Player".len());
    let width = page
        .width()
        .saturating_sub(names + SPARK_WIDTH + 14)
        .clamp(10, 50);
    let cells = |points: f64| (points / scale.1.max(1.0) * width as f64).round().max(0.0) as usize;
    let track = |run: &[f64]| {
        let mut ends: Vec<usize> = run.iter().map(|&total| cells(total)).collect();
        ends.dedup();
        let shade = |cell: usize| match ends
            .iter()
            .position(|&end| end > cell)
            .filter(|_| Some(&cell) < ends.last())
        {
            Some(step) => ['▒', '█'][step % 2],
            None => '·',
        };
        let mut track: Vec<char> = (0..width).map(shade).collect();
        target
            .into_iter()
            .for_each(|target| track.insert(cells(target).min(width), '│'));
        String::from_iter(track)
    };
    let rows = seats.iter().zip(&runs).map(|(seat, run)| {
        row![
            seat.name,
            track(run),
            pad.total(seat.id),
            sparkline(run, scale, SPARK_WIDTH)
        ]
    });
    let title = target.map_or("Race".to_owned(), |target| format!("Race to {target}"));
    page.grid(&Grid::new(
        [
            text("Player"),
            text(title),
            number("Total"),
            text("By round").optional(),
        ],
        rows,
    ));
}
