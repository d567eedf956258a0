//! Charts as tables of block characters.

use std::collections::BTreeMap;

use super::table::widest;
use crate::stats::Bids;
use crate::view::chart::{Chart, Race, Series, Span, sparkline};
use crate::view::grid::{Grid, name, number, row, text};
use crate::view::number::decimal;

pub fn grid(chart: &Chart, width: usize) -> Grid {
    match chart {
        Chart::Race(shown) => race(shown, width),
        Chart::WhenToBid(by_cards) => when_to_bid(by_cards),
    }
}

fn race(race: &Race, width: usize) -> Grid {
    const SPARKLINE_WIDTH: usize = 10;
    const TOTALS_AND_GAPS: usize = 14;
    const PLAYER: &str = "Player";
    let name_width = widest(race.runners.iter().map(|runner| &runner.name)).max(PLAYER.len());
    let room = width.saturating_sub(name_width + SPARKLINE_WIDTH + TOTALS_AND_GAPS);
    let scale = race.span();
    let cells = room.clamp(10, 50);
    let cells_for = |points: f64| (points / scale.high.max(1.0) * cells as f64).round() as usize;
    let line = |runner: &Series| {
        let totals = runner.values();
        let total = totals.last().copied().unwrap_or_default();
        let mut lane = vec!['█'; cells_for(total)];
        lane.resize(cells, '·');
        if let Some(target) = race.target {
            lane.insert(cells_for(target).min(cells), '│');
        }
        let by_round = sparkline(&totals, scale, SPARKLINE_WIDTH);
        row![runner.name, String::from_iter(lane), total, by_round]
    };
    let title = match race.target {
        Some(target) => format!("Race to {target}"),
        None => "Race".to_owned(),
    };
    let columns = [
        name(PLAYER),
        text(title),
        number("Total"),
        text("By round").optional(),
    ];
    Grid::new(columns, race.runners.iter().map(line))
}

fn when_to_bid(by_cards: &BTreeMap<u8, Bids>) -> Grid {
    const LONGEST_BAR: f64 = 20.0;
    let scale = Span::of(by_cards.values().filter_map(Bids::average).chain([0.0]));
    let line = |(cards, bids): (&u8, &Bids)| {
        let length = scale.share(bids.average().unwrap_or(0.0)) * LONGEST_BAR;
        let bar = "█".repeat(length.round() as usize);
        row![
            cards,
            bids.bids,
            bids.exact,
            bids.one_off,
            decimal(bids.average()),
            bar
        ]
    };
    let mut columns = ["Cards", "Bids", "Exact", "One off", "Avg"]
        .map(number)
        .to_vec();
    columns.push(text("").optional());
    Grid::new(columns, by_cards.iter().map(line))
}
