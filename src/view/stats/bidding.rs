//! The sections for games that have bids.

use crate::stats::{Analysis, Bidding, Bids, Figures};
use crate::view::Page;
use crate::view::chart::Chart;
use crate::view::grid::{Grid, name, number, or_blank, row};
use crate::view::number::{decimal, percent};
use crate::view::page::{Block, Section};
use crate::words::count;

/// Fewer bids than these say nothing, on one card and as Dealer or not.
const LEAST_ON_A_CARD: i64 = 5;
const LEAST_TO_COMPARE: i64 = 10;

/// All the bids in a sentence.
pub fn summary(page: &mut Page, bidding: &Bidding) {
    let Bids {
        bids,
        exact,
        one_off,
        missed,
        ..
    } = bidding.all;
    if bids > 0 {
        page.say(format!(
            "Of {}, {} were exact, {} one off and {} missed.",
            count(bids, "bid"),
            percent(exact, bids),
            percent(one_off, bids),
            percent(missed, bids)
        ));
    }
}

pub fn accuracy(analysis: &Analysis) -> Section {
    let titles = [
        "Rounds", "Exact", "One off", "Missed", "Over", "Under", "Bias",
    ];
    let grid = by_player(analysis, &titles, |bidding| {
        let all = bidding.all;
        let share = |part: i64| percent(part, all.bids);
        let bias = bidding.bias().map(|bias| format!("{bias:+.2}"));
        if all.bids == 0 {
            return None;
        }
        Some(row![
            all.bids,
            share(all.exact),
            share(all.one_off),
            share(all.missed),
            share(bidding.over),
            share(bidding.under),
            or_blank(bias),
        ])
    });
    Section::table("Bids", grid)
        .with_note("Over is bidding more than was won. Bias is the mean of bid minus wins.")
}

pub fn as_dealer(analysis: &Analysis) -> Section {
    let results = |bids: Bids| {
        let exact = percent(bids.exact, bids.bids);
        row![bids.bids, exact, decimal(bids.average())]
    };
    let titles = ["Opened", "Exact", "Avg", "Did not", "Exact", "Avg"];
    let grid = by_player(analysis, &titles, |bidding| {
        let is_known = bidding.as_dealer.bids.min(bidding.not_dealer.bids) >= LEAST_TO_COMPARE;
        is_known.then(|| [results(bidding.as_dealer), results(bidding.not_dealer)].concat())
    });
    Section::table("Opening as Dealer", grid)
        .with_note(format!("It takes {LEAST_TO_COMPARE} rounds of each. Those whose Dealer was only assumed are left out."))
}

pub fn when_to_bid(figures: &Figures) -> Section {
    let mut by_cards = figures.bidding.when_to_bid.clone();
    by_cards.retain(|_, bids| bids.bids >= LEAST_ON_A_CARD);
    let chart = Chart::WhenToBid(by_cards);
    Section::new("When to bid", Block::Chart(chart)).with_note(format!(
        "Average points a bid, by the cards held when it was made. It takes {LEAST_ON_A_CARD} bids."
    ))
}

/// Each player's figures, then everyone's together where that says something new. Someone for
/// whom `cells` has nothing gets no row.
fn by_player(
    analysis: &Analysis,
    titles: &[&str],
    cells: impl Fn(&Bidding) -> Option<Vec<String>>,
) -> Grid {
    let mut columns = vec![name("Player")];
    columns.extend(titles.iter().copied().map(number));
    let line =
        |name: &str, figures: &Figures| Some([row![name], cells(&figures.bidding)?].concat());
    let mut rows = Vec::new();
    for (name, stats) in analysis.ranked() {
        rows.extend(line(name.as_str(), &stats.figures));
    }
    if analysis.subjects.is_empty() {
        rows.extend(line("Everyone", &analysis.group));
    }
    Grid::new(columns, rows)
}
