//! The sections for Superior!

use super::Focus;
use crate::stats::{Analysis, Bouts, Wrestling};
use crate::view::grid::{Column, Grid, name, number, row};
use crate::view::number::decimal;
use crate::view::page::Section;

fn result_columns(title: &str) -> Vec<Column> {
    let mut columns = vec![name(title)];
    columns.extend(["Bouts", "Won", "Drawn", "Lost"].map(number));
    columns
}

fn results(label: &str, bouts: Bouts) -> Vec<String> {
    row![label, bouts.count(), bouts.won, bouts.drawn, bouts.lost]
}

pub fn bouts(analysis: &Analysis) -> Section {
    let mut columns = result_columns("Player");
    columns.extend(["Avg pile", "Aces"].map(number));
    let rows = analysis.ranked().into_iter().map(|(name, stats)| {
        let own = &stats.figures.wrestling;
        let mut cells = results(name.as_str(), own.all);
        cells.extend(row![decimal(own.average_pile()), own.specialty_aces]);
        cells
    });
    Section::table("Bouts", Grid::new(columns, rows)).with_note("Aces are specialty Aces scored.")
}

pub fn circumstances(analysis: &Analysis) -> Section {
    let rows = match Focus::of(analysis) {
        Focus::Everyone | Focus::One(_) => circumstance_rows("", &analysis.group.wrestling),
        // The two sides add up to nothing of interest, so each gets their own rows.
        Focus::Versus(_) => analysis
            .ranked()
            .into_iter()
            .flat_map(|(name, stats)| {
                circumstance_rows(&format!("{name}, "), &stats.figures.wrestling)
            })
            .collect(),
    };
    let grid = Grid::new(result_columns(""), rows);
    Section::table("By suit and by who went first", grid)
}

fn circumstance_rows(prefix: &str, wrestling: &Wrestling) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    let mut add = |circumstance: &str, bouts: Bouts| {
        if bouts.count() > 0 {
            rows.push(results(&format!("{prefix}{circumstance}"), bouts));
        }
    };
    for (suit, &bouts) in &wrestling.by_suit {
        add(&format!("as {suit}"), bouts);
    }
    add("going first", wrestling.went_first);
    add("going second", wrestling.went_second);
    rows
}

pub fn refereed(analysis: &Analysis) -> Section {
    let mut columns = vec![name("Player")];
    columns.extend(["Bouts", "Reversals", "Won", "Combos"].map(number));
    let mut rows = Vec::new();
    for (name, stats) in analysis.ranked() {
        let own = &stats.figures.wrestling;
        if own.refereed > 0 {
            rows.push(row![
                name,
                own.refereed,
                own.reversals_played,
                own.reversals_won,
                own.combos
            ]);
        }
    }
    Section::table("Refereed bouts", Grid::new(columns, rows))
}
