//! A game that stands in two tabs or files is imported once. So is one whose totals are
//! repeated in a table of results.

use std::collections::HashMap;

use super::Built;
use crate::rules::likeness::{Likeness, Summary, compare};
use crate::sheets::read::findings::Findings;
use crate::words::count;

/// A game that is kept.
struct Original {
    index: usize,
    summary: Summary,
    /// The tables that have given it. Twice in one table, it was played twice.
    tables: Vec<usize>,
}

pub fn leave_out(games: Vec<Built>, findings: &mut Findings) -> Vec<Built> {
    if findings.account.tables.len() < 2 {
        return games;
    }
    let source_of = |game: &Built| findings.account.tables[game.1.table].source.index;
    let date_of = |(sheet, _): &Built| sheet.game.setup.date;
    let mut kept: Vec<Built> = Vec::with_capacity(games.len());
    let mut originals: HashMap<u64, Vec<Original>> = HashMap::new();
    let mut copies = Vec::new();
    for mut game in games {
        if kept.last().map(date_of) != Some(date_of(&game)) {
            originals.clear();
        }
        let (summary, table) = (Summary::of(&game.0.game), game.1.table);
        let alike = originals.entry(summary.result()).or_default();
        let is_copied = |original: &&mut Original| match compare(&original.summary, &summary) {
            _ if original.tables.contains(&table) => false,
            Likeness::Same => source_of(&kept[original.index]) != source_of(&game),
            Likeness::Fuller | Likeness::Barer => true,
            Likeness::Near { .. } | Likeness::Different => false,
        };
        let Some(original) = alike.iter_mut().find(is_copied) else {
            alike.push(Original {
                index: kept.len(),
                summary,
                tables: vec![table],
            });
            kept.push(game);
            continue;
        };
        original.tables.push(table);
        if compare(&summary, &original.summary) == Likeness::Fuller {
            original.summary = summary;
            std::mem::swap(&mut kept[original.index], &mut game);
        }
        copies.push((game.1, kept[original.index].1));
    }
    if let [(copy, original), others @ ..] = &copies[..] {
        let original = findings.describe(*original);
        let mut text = format!("this game is also at {original}, and counts once");
        if !others.is_empty() {
            text += &format!(" (as with {})", count(others.len(), "other game"));
        }
        findings.warn(*copy, text);
    }
    kept
}
