//! Inline charts. Each line has its own dashes and its name at its end, so that none
//! depends on colour. They are drawn at a phone's width, and only ever scaled up.

use maud::{Markup, html};

use crate::stats::{Bidding, Bids};
use crate::view::chart::{span, thin};
use crate::view::stats_tables::decimal;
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
const COLOURS: usize = 6;
const LABEL_HEIGHT: f64 = 11.0;
/// Enough for any chart to look whole, and a bound on the size of the file.
const MOST_POINTS: usize = 150;

pub struct Series {
    pub name: String,
    /// Picks its colour and dashes.
    pub style: usize,
    pub points: Vec<(usize, f64)>,
}

/// A vertical axis that starts and ends on round numbers.
pub struct Axis {
    title: &'static str,
    low: f64,
    high: f64,
    step: f64,
}

impl Axis {
    pub fn spanning(title: &'static str, values: impl Iterator<Item = f64>) -> Self {
        let (low, high) = Some(span(values))
            .filter(|(low, high)| low <= high)
            .unwrap_or_default();
        let least_step = ((high - low) / 6.0).max(1.0);
        let magnitude = 10_f64.powf(least_step.log10().floor());
        let step = [1.0, 2.0, 5.0]
            .map(|factor| factor * magnitude)
            .into_iter()
            .find(|&step| step >= least_step)
            .unwrap_or(10.0 * magnitude);
        let low = (low / step).floor() * step + 0.0;
        Self {
            title,
            low,
            high: ((high / step).ceil() * step).max(low + step),
            step,
        }
    }

    fn ticks(&self) -> Vec<f64> {
        (0..)
            .map(|index| self.low + f64::from(index) * self.step)
            .take_while(|&tick| tick <= self.high)
            .collect()
    }
}

/// Where the plot sits in the picture.
struct Frame<'a> {
    left: f64,
    right: f64,
    top: f64,
    bottom: f64,
    last_x: usize,
    y: &'a Axis,
}

fn tenths(value: f64) -> String {
    format!("{value:.1}")
}

impl Frame<'_> {
    fn x(&self, at: usize) -> f64 {
        self.left + (self.right - self.left) * at as f64 / self.last_x.max(1) as f64
    }

    fn y(&self, value: f64) -> f64 {
        self.bottom - (self.bottom - self.top) * (value - self.y.low) / (self.y.high - self.y.low)
    }

    fn y_axis(&self, ticks: &[f64]) -> Markup {
        html! {
            @for &tick in ticks {
                line.grid x1=(self.left) x2=(self.right) y1=(tenths(self.y(tick))) y2=(tenths(self.y(tick))) {}
                text x=(self.left - 4.0) y=(tenths(self.y(tick) + 3.5)) text-anchor="end" { (tick) }
            }
            path.axis d={ "M" (self.left) " " (self.top) "V" (self.bottom) "H" (self.right) } {}
        }
    }

    fn titles(&self, x_title: &str, below: f64) -> Markup {
        html! {
            text x="2" y="10" { (self.y.title) }
            text x=((self.left + self.right) / 2.0) y=(self.bottom + below) text-anchor="middle" { (x_title) }
        }
    }

    fn line(&self, series: &Series, style: usize) -> Markup {
        let points = thin(&series.points, MOST_POINTS)
            .into_iter()
            .map(|(at, value)| format!("{:.1},{:.1}", self.x(at), self.y(value)));
        html! {
            g class={ "series-" (style % COLOURS) } {
                polyline points=(join(points, " ")) stroke-dasharray=(DASHES[style % DASHES.len()]) {}
                @if let Some(&(at, value)) = series.points.last() { circle cx=(tenths(self.x(at))) cy=(tenths(self.y(value))) r="2.5" {} }
            }
        }
    }

    /// Heights for the names at the ends of the lines, pushed apart until none overlap.
    fn label_heights(&self, all: &[Series]) -> Vec<(usize, f64, f64)> {
        let end =
            |series: &Series| self.y(series.points.last().map_or(self.y.low, |&(_, value)| value));
        let mut labels: Vec<_> = all
            .iter()
            .enumerate()
            .map(|(index, series)| (index, end(series), end(series)))
            .collect();
        labels.sort_by(|a, b| a.1.total_cmp(&b.1));
        labels.iter_mut().fold(self.top, |least, (_, _, height)| {
            *height = height.max(least);
            *height + LABEL_HEIGHT
        });
        labels
            .iter_mut()
            .rev()
            .fold(self.bottom - 3.0, |most, (_, _, height)| {
                *height = height.min(most);
                *height - LABEL_HEIGHT
            });
        labels
    }
}

fn shortened(name: &str) -> String {
    console::truncate_str(name, 10, "…").into_owned()
}

pub fn lines(
    description: &str,
    all: &[Series],
    (x_title, x_ticks): (&str, &[(usize, String)]),
    y: &Axis,
    target: Option<f64>,
) -> Markup {
    let last_x = x_ticks.iter().map(|&(at, _)| at).max().unwrap_or(1);
    let left = 16.0 + 6.0 * y.high.to_string().len().max(y.low.to_string().len()) as f64;
    let frame = Frame {
        left,
        right: 258.0,
        top: 22.0,
        bottom: 186.0,
        last_x,
        y,
    };
    html! {
        svg.chart viewBox="0 0 340 220" role="img" aria-label=(description) {
            (frame.y_axis(&y.ticks()))
            (frame.titles(x_title, 29.0))
            @for (at, label) in x_ticks {
                path.axis d={ "M" (tenths(frame.x(*at))) " " (frame.bottom) "v3" } {}
                text x=(tenths(frame.x(*at))) y=(frame.bottom + 14.0) text-anchor="middle" { (label) }
            }
            @if let Some(target) = target {
                path.target d={ "M" (frame.left) " " (tenths(frame.y(target))) "H" (frame.right) } {}
                text x=(frame.left + 4.0) y=(tenths(frame.y(target) - 3.0)) { "target " (target) }
            }
            @for series in all { (frame.line(series, series.style)) }
            @for (index, end, height) in frame.label_heights(all) {
                g class={ "series-" (all[index].style % COLOURS) } {
                    @let from = frame.x(all[index].points.last().map_or(0, |&(at, _)| at));
                    path.leader d={ "M" (tenths(from)) " " (tenths(end)) "H" (frame.right + 3.0) "L" (frame.right + 11.0) " " (tenths(height)) } {}
                    text.label x=(frame.right + 13.0) y=(tenths(height + 3.5)) { (shortened(&all[index].name)) }
                }
            }
        }
    }
}

/// One of many charts that share their axes.
pub fn small_line(series: &Series, x_ticks: &[(usize, String)], y: &Axis) -> Markup {
    let frame = Frame {
        left: 22.0,
        right: 158.0,
        top: 6.0,
        bottom: 66.0,
        last_x: x_ticks.last().map_or(1, |&(at, _)| at),
        y,
    };
    html! {
        svg.chart viewBox="0 0 162 82" role="img" aria-label={ "Rating of " (series.name) " after each game" } {
            (frame.y_axis(&thin(&y.ticks(), 3)))
            @for ((_, label), (x, anchor)) in x_ticks.iter().zip([(frame.left, "start"), (frame.right, "end")]) {
                text x=(x) y="79" text-anchor=(anchor) { (label) }
            }
            (frame.line(series, 0))
        }
    }
}

/// A bar for each number of cards held, over how many bids it rests on.
pub fn when_to_bid(bidding: &Bidding) -> Markup {
    let y = Axis::spanning(
        "Average points",
        bidding
            .when_to_bid
            .values()
            .filter_map(Bids::average)
            .chain([0.0]),
    );
    let frame = Frame {
        left: 40.0,
        right: 336.0,
        top: 28.0,
        bottom: 170.0,
        last_x: bidding.when_to_bid.len(),
        y: &y,
    };
    let slot = frame.x(1) - frame.x(0);
    html! {
        svg.chart.crowded[slot < 26.0] viewBox="0 0 340 220" role="img" aria-label="Average points by the cards held at the bid" {
            (frame.y_axis(&y.ticks()))
            text x="2" y="10" { (y.title) }
            @for (row, label) in (1..).zip(["Cards", "Bids", "Exact"]) { text x="2" y=(frame.bottom + 14.0 * f64::from(row)) { (label) } }
            @for (index, (cards, bids)) in bidding.when_to_bid.iter().enumerate() {
                @let (middle, top) = (frame.x(index) + slot / 2.0, frame.y(bids.average().unwrap_or(0.0)));
                @let width = (slot * 0.7).min(40.0);
                rect x=(tenths(middle - width / 2.0)) y=(tenths(top)) width=(tenths(width)) height=(tenths(frame.bottom - top)) {}
                text.value x=(tenths(middle)) y=(tenths(top - 4.0)) text-anchor="middle" { (decimal(bids.average())) }
                @for (row, figure) in (1..).zip([i64::from(*cards), bids.bids, bids.exact]) {
                    text.value[row == 1] x=(tenths(middle)) y=(frame.bottom + 14.0 * f64::from(row)) text-anchor="middle" { (figure) }
                }
            }
        }
    }
}
