//! Charts as inline SVG. They are drawn at a phone's width, and only ever scaled up.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::svg::{Axis, Frame, Tick, tenths};
use crate::calendar::Date;
use crate::stats::{Bids, StandingsRow};
use crate::view::chart::{Point, Race, Series, Span, thin};
use crate::view::number::decimal;

/// More lines than this in one chart cannot be told apart, so each gets its own.
pub const MOST_LINES: usize = 6;
const VIEW_BOX: &str = "0 0 340 220";

/// Lines that share their axes.
struct LineChart<'a> {
    description: &'a str,
    series: &'a [Series],
    x_title: &'a str,
    x_ticks: &'a [Tick],
    y: &'a Axis,
    target: Option<f64>,
}

impl LineChart<'_> {
    fn draw(&self) -> Markup {
        let frame = Frame {
            left: self.y.margin(),
            right: 258.0,
            top: 22.0,
            bottom: 186.0,
            last_x: last_x(self.x_ticks),
            axis: self.y,
        };
        html! {
            svg.chart viewBox=(VIEW_BOX) role="img" aria-label=(self.description) {
                (frame.axes(&self.y.ticks()))
                (frame.y_title())
                (frame.x_labels(self.x_title, self.x_ticks))
                @if let Some(target) = self.target { (frame.target(target)) }
                @for (position, series) in self.series.iter().enumerate() {
                    (frame.line(position, series))
                }
                (frame.names(self.series))
            }
        }
    }
}

fn last_x(ticks: &[Tick]) -> usize {
    ticks.iter().map(|tick| tick.at).max().unwrap_or(1)
}

pub fn race(race: &Race) -> Markup {
    const MOST_TICKS: usize = 10;
    // Counted back from the last round, so that it always has a tick.
    let ticks: Vec<Tick> = (0..=race.rounds)
        .rev()
        .step_by(race.rounds.div_ceil(MOST_TICKS).max(1))
        .map(|at| Tick {
            at,
            label: at.to_string(),
        })
        .collect();
    let chart = LineChart {
        description: "Each player's total after each round",
        series: &race.runners,
        x_title: race.round_title,
        x_ticks: &ticks,
        y: &Axis::covering("Total", race.span()),
        target: race.target,
    };
    chart.draw()
}

/// `dates` has one for each game.
pub fn ratings(standings: &[StandingsRow], dates: &[Date]) -> Markup {
    let span = Span::of(standings.iter().flat_map(StandingsRow::ratings));
    let y = Axis::covering("Rating", span);
    if standings.len() > MOST_LINES {
        let ticks = date_ticks(dates, 2);
        return html! {
            div.multiples { @for row in standings { (own_rating(row, &ticks, &y)) } }
        };
    }
    let series = Vec::from_iter(standings.iter().map(rating_series));
    // Among few games, a middle date would run into its neighbours.
    let most_ticks = if dates.len() < 7 { 2 } else { 3 };
    let chart = LineChart {
        description: "Each player's rating after each game",
        series: &series,
        x_title: "Games, in order of play",
        x_ticks: &date_ticks(dates, most_ticks),
        y: &y,
        target: None,
    };
    chart.draw()
}

fn rating_series(row: &StandingsRow) -> Series {
    let start = row.history.first().map(|first| Point {
        at: first.game as usize - 1,
        value: StandingsRow::first_rating(),
    });
    let after_each = row.history.iter().map(|rated| Point {
        at: rated.game as usize,
        value: rated.rating,
    });
    Series {
        name: row.player.to_string(),
        points: start.into_iter().chain(after_each).collect(),
    }
}

fn date_ticks(dates: &[Date], most: usize) -> Vec<Tick> {
    let numbered: Vec<_> = (1..).zip(dates).collect();
    thin(&numbered, most)
        .into_iter()
        .map(|(at, date)| Tick {
            at,
            label: date.to_string(),
        })
        .collect()
}

/// One of many small charts that share their axes.
fn own_rating(row: &StandingsRow, x_ticks: &[Tick], y: &Axis) -> Markup {
    let frame = Frame {
        left: 22.0,
        right: 158.0,
        top: 6.0,
        bottom: 66.0,
        last_x: last_x(x_ticks),
        axis: y,
    };
    let ends = [(frame.left, "start"), (frame.right, "end")];
    let description = format!("Rating of {} after each game", row.player);
    html! {
        figure {
            figcaption { b { (row.player) } " " (decimal(Some(row.rating.rating))) }
            svg.chart viewBox="0 0 162 82" role="img" aria-label=(description) {
                (frame.axes(&thin(&y.ticks(), 3)))
                @for (tick, (x, anchor)) in x_ticks.iter().zip(ends) {
                    text x=(x) y="79" text-anchor=(anchor) { (tick.label) }
                }
                (frame.line(0, &rating_series(row)))
            }
        }
    }
}

/// A bar for each number of cards held, over how many bids it rests on.
pub fn when_to_bid(by_cards: &BTreeMap<u8, Bids>) -> Markup {
    const NARROWEST_ROOMY_SLOT: f64 = 26.0;
    const DESCRIPTION: &str = "Average points by the cards held at the bid";
    let span = Span::of(by_cards.values().filter_map(Bids::average).chain([0.0]));
    let y = Axis::covering("Average points", span);
    let frame = Frame {
        left: 40.0,
        right: 336.0,
        top: 28.0,
        bottom: 170.0,
        last_x: by_cards.len(),
        axis: &y,
    };
    let slot = frame.x(1) - frame.x(0);
    let is_crowded = slot < NARROWEST_ROOMY_SLOT;
    let bar_width = (slot * 0.7).min(40.0);
    let row_y = |row: u8| frame.bottom + 14.0 * f64::from(row);
    html! {
        svg.chart.crowded[is_crowded] viewBox=(VIEW_BOX) role="img" aria-label=(DESCRIPTION) {
            (frame.axes(&y.ticks()))
            (frame.y_title())
            @for (row, label) in (1..).zip(["Cards", "Bids", "Exact"]) {
                text x="2" y=(row_y(row)) { (label) }
            }
            @for (index, (&cards, bids)) in by_cards.iter().enumerate() {
                @let middle = frame.x(index) + slot / 2.0;
                @let top = frame.y(bids.average().unwrap_or(0.0));
                rect x=(tenths(middle - bar_width / 2.0)) y=(tenths(top))
                    width=(tenths(bar_width)) height=(tenths(frame.bottom - top)) {}
                text.value x=(tenths(middle)) y=(tenths(top - 4.0)) text-anchor="middle" {
                    (decimal(bids.average()))
                }
                @for (row, figure) in (1..).zip([i64::from(cards), bids.bids, bids.exact]) {
                    text.value[row == 1] x=(tenths(middle)) y=(row_y(row)) text-anchor="middle" {
                        (figure)
                    }
                }
            }
        }
    }
}
