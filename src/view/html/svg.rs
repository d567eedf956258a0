//! The parts of an inline chart: axes, lines and labels. Each line has its own dashes and
//! its name at its end, so that none depends on colour.

use maud::{Markup, html};

use crate::view::chart::{Point, Series, Span, thin};
use crate::view::names::cut_apart;
use crate::words::join;

const DASHES: [&str; 7] = [
    "none",
    "7 3",
    "2 3",
    "9 3 2 3",
    "4 4",
    "12 4",
    "9 2 2 2 2 2",
];
/// As many as the style sheet has.
const COLOURS: usize = 6;
const LABEL_HEIGHT: f64 = 11.0;
const LONGEST_LABEL: usize = 10;
/// Enough for any chart to look whole, and a bound on the size of the file.
const MOST_POINTS: usize = 150;

/// The line at this position among those of its chart.
fn colour_class(position: usize) -> String {
    format!("series-{}", position % COLOURS)
}

/// A labelled place on the horizontal axis.
pub struct Tick {
    pub at: usize,
    pub label: String,
}

/// A vertical axis that starts and ends on round numbers.
pub struct Axis {
    title: &'static str,
    span: Span,
    step: f64,
}

impl Axis {
    pub fn covering(title: &'static str, values: Span) -> Self {
        const MOST_STEPS: f64 = 6.0;
        let least_step = ((values.high - values.low) / MOST_STEPS).max(1.0);
        let magnitude = 10_f64.powf(least_step.log10().floor());
        let step = [1.0, 2.0, 5.0]
            .into_iter()
            .map(|factor| factor * magnitude)
            .find(|&step| step >= least_step)
            .unwrap_or(10.0 * magnitude);
        // Adding zero turns -0.0 into 0.0.
        let low = (values.low / step).floor() * step + 0.0;
        let high = ((values.high / step).ceil() * step).max(low + step);
        Self {
            title,
            span: Span { low, high },
            step,
        }
    }

    pub fn ticks(&self) -> Vec<f64> {
        (0..)
            .map(|index| self.span.low + f64::from(index) * self.step)
            .take_while(|&tick| tick <= self.span.high)
            .collect()
    }

    /// The room that its numbers need.
    pub fn margin(&self) -> f64 {
        let digits = |value: f64| value.to_string().len();
        let most_digits = digits(self.span.low).max(digits(self.span.high));
        16.0 + 6.0 * most_digits as f64
    }
}

/// Where the plot sits in the picture, and what its edges stand for.
pub struct Frame<'a> {
    pub left: f64,
    pub right: f64,
    pub top: f64,
    pub bottom: f64,
    pub last_x: usize,
    pub axis: &'a Axis,
}

pub fn tenths(value: f64) -> String {
    format!("{value:.1}")
}

impl Frame<'_> {
    pub fn x(&self, at: usize) -> f64 {
        self.left + (self.right - self.left) * at as f64 / self.last_x.max(1) as f64
    }

    pub fn y(&self, value: f64) -> f64 {
        self.bottom - (self.bottom - self.top) * self.axis.span.share(value)
    }

    /// Both axes, with a number and a faint line at each of `ticks`.
    pub fn axes(&self, ticks: &[f64]) -> Markup {
        let corner = format!("M{} {}V{}H{}", self.left, self.top, self.bottom, self.right);
        html! {
            @for &tick in ticks {
                @let y = self.y(tick);
                line.grid x1=(self.left) x2=(self.right) y1=(tenths(y)) y2=(tenths(y)) {}
                text x=(self.left - 4.0) y=(tenths(y + 3.5)) text-anchor="end" { (tick) }
            }
            path.axis d=(corner) {}
        }
    }

    pub fn y_title(&self) -> Markup {
        html! { text x="2" y="10" { (self.axis.title) } }
    }

    pub fn x_labels(&self, title: &str, ticks: &[Tick]) -> Markup {
        let middle = (self.left + self.right) / 2.0;
        html! {
            text x=(middle) y=(self.bottom + 29.0) text-anchor="middle" { (title) }
            @for tick in ticks {
                @let x = tenths(self.x(tick.at));
                path.axis d={ "M" (x) " " (self.bottom) "v3" } {}
                text x=(x) y=(self.bottom + 14.0) text-anchor="middle" { (tick.label) }
            }
        }
    }

    pub fn target(&self, target: f64) -> Markup {
        let y = self.y(target);
        html! {
            path.target d={ "M" (self.left) " " (tenths(y)) "H" (self.right) } {}
            text x=(self.left + 4.0) y=(tenths(y - 3.0)) { "target " (target) }
        }
    }

    pub fn line(&self, position: usize, series: &Series) -> Markup {
        let points = thin(&series.points, MOST_POINTS)
            .into_iter()
            .map(|point| format!("{:.1},{:.1}", self.x(point.at), self.y(point.value)));
        let dashes = DASHES[position % DASHES.len()];
        html! {
            g class=(colour_class(position)) {
                polyline points=(join(points, " ")) stroke-dasharray=(dashes) {}
                @if let Some(end) = series.points.last() {
                    circle cx=(tenths(self.x(end.at))) cy=(tenths(self.y(end.value))) r="2.5" {}
                }
            }
        }
    }

    /// Each line's name in the right margin, with a thread back to the line's end.
    pub fn names(&self, all: &[Series]) -> Markup {
        let names = Vec::from_iter(all.iter().map(|series| series.name.clone()));
        let names = cut_apart(&names, LONGEST_LABEL);
        let ends = Vec::from_iter(all.iter().filter_map(|series| series.points.last()));
        html! {
            @for (position, y) in self.spread(&ends) {
                @let Point { at, value } = *ends[position];
                @let (x, level, margin) = (self.x(at), self.y(value), self.right);
                @let thread = format!("M{x:.1} {level:.1}H{}L{} {y:.1}", margin + 3.0, margin + 11.0);
                g class=(colour_class(position)) {
                    path.leader d=(thread) {}
                    text.label x=(margin + 13.0) y=(tenths(y + 3.5)) { (names[position]) }
                }
            }
        }
    }

    /// The position of each of the lines' `ends`, with the height of its label. Those are pushed
    /// down until none overlap, and then back up until all are in the frame.
    fn spread(&self, ends: &[&Point]) -> Vec<(usize, f64)> {
        let mut labels = Vec::from_iter(ends.iter().map(|end| self.y(end.value)).enumerate());
        labels.sort_by(|(_, one), (_, other)| one.total_cmp(other));
        let mut ceiling = self.top;
        for (_, y) in &mut labels {
            *y = y.max(ceiling);
            ceiling = *y + LABEL_HEIGHT;
        }
        let mut floor = self.bottom - 3.0;
        for (_, y) in labels.iter_mut().rev() {
            *y = y.min(floor);
            floor = *y - LABEL_HEIGHT;
        }
        labels
    }
}
