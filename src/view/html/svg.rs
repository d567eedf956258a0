//! The parts of an inline chart: axes, lines and labels. Each line has its own dashes and
//! its name at its end, so that none depends on colour.

use maud::{Markup, html};

use crate::view::chart::{Span, thin};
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

#[derive(Clone, Copy)]
pub struct Point {
    /// Which round or game.
    pub at: usize,
    pub value: f64,
}

pub struct Series {
    pub name: String,
    /// Picks its colour and dashes.
    pub style: usize,
    pub points: Vec<Point>,
}

impl Series {
    fn colour_class(&self) -> String {
        format!("series-{}", self.style % COLOURS)
    }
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

/// The name at the end of a line.
struct Label<'a> {
    series: &'a Series,
    name: String,
    end: Point,
    y: f64,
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

    pub fn line(&self, series: &Series) -> Markup {
        let points = thin(&series.points, MOST_POINTS)
            .into_iter()
            .map(|point| format!("{:.1},{:.1}", self.x(point.at), self.y(point.value)));
        let dashes = DASHES[series.style % DASHES.len()];
        html! {
            g class=(series.colour_class()) {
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
        html! { @for label in self.spread_labels(all, names) { (self.name(&label)) } }
    }

    fn name(&self, label: &Label) -> Markup {
        let thread = format!(
            "M{:.1} {:.1}H{}L{} {:.1}",
            self.x(label.end.at),
            self.y(label.end.value),
            self.right + 3.0,
            self.right + 11.0,
            label.y
        );
        html! {
            g class=(label.series.colour_class()) {
                path.leader d=(thread) {}
                text.label x=(self.right + 13.0) y=(tenths(label.y + 3.5)) { (label.name) }
            }
        }
    }

    /// Pushes the labels down until none overlap, then back up until all are in the frame.
    fn spread_labels<'a>(&self, all: &'a [Series], names: Vec<String>) -> Vec<Label<'a>> {
        let level_with_its_end = |(series, name): (&'a Series, String)| {
            let end = *series.points.last()?;
            Some(Label {
                series,
                name,
                end,
                y: self.y(end.value),
            })
        };
        let mut labels: Vec<Label> = all
            .iter()
            .zip(names)
            .filter_map(level_with_its_end)
            .collect();
        labels.sort_by(|a, b| a.y.total_cmp(&b.y));
        let mut ceiling = self.top;
        for label in &mut labels {
            label.y = label.y.max(ceiling);
            ceiling = label.y + LABEL_HEIGHT;
        }
        let mut floor = self.bottom - 3.0;
        for label in labels.iter_mut().rev() {
            label.y = label.y.min(floor);
            floor = label.y - LABEL_HEIGHT;
        }
        labels
    }
}
