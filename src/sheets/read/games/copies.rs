//! A game that stands in two tabs or files is imported once. So is one whose totals are
//! repeated in a table of results.

use std::collections::HashMap;

use super::{Built, Context};
use crate::calendar::Date;
use crate::hint::Warning;
use crate::rules::likeness::{Likeness, Summary, compare};
use crate::words::count;

/// A game that is kept.
struct Original {
    index: usize,
    summary: Summary,
    /// The tables that have given it. Twice in one table, it was played twice.
    tables: Vec<usize>,
}

pub fn leave_out(games: Vec<Built>, context: &mut Context<'_>) -> Vec<Built> {
    if context.tables.len() < 2 {
        return games;
    }
    let mut kept: Vec<Built> = Vec::with_capacity(games.len());
    let mut originals: HashMap<u64, Vec<Original>> = HashMap::new();
    let mut first_copy = None;
    let mut copies = 0;
    for game in games {
        if kept
            .last()
            .is_some_and(|last| date_of(last) != date_of(&game))
        {
            originals.clear();
        }
        let summary = Summary::of(&game.sheet.game);
        let alike = originals.entry(summary.result()).or_default();
        let source_of = |game: &Built| context.tables[game.table].source.index;
        let is_copied = |original: &&mut Original| match compare(&original.summary, &summary) {
            _ if original.tables.contains(&game.table) => false,
            Likeness::Same => source_of(&kept[original.index]) != source_of(&game),
            Likeness::Fuller | Likeness::Barer => true,
            Likeness::Near { .. } | Likeness::Different => false,
        };
        let original = alike.iter_mut().find(is_copied);
        let Some(original) = original else {
            alike.push(Original {
                index: kept.len(),
                summary,
                tables: vec![game.table],
            });
            kept.push(game);
            continue;
        };
        original.tables.push(game.table);
        let fullest = &mut kept[original.index];
        let mut copy = game;
        if compare(&summary, &original.summary) == Likeness::Fuller {
            original.summary = summary;
            std::mem::swap(fullest, &mut copy);
        }
        copies += 1;
        first_copy.get_or_insert_with(|| {
            format!(
                "{}: this game is also at {}",
                copy.sheet.place, fullest.sheet.place
            )
        });
    }
    if let Some(mut text) = first_copy {
        text += ", and counts once";
        if copies > 1 {
            text += &format!(" (as with {})", count(copies - 1, "other game"));
        }
        context.warnings.push(Warning::new(text));
    }
    kept
}

fn date_of(game: &Built) -> Date {
    game.sheet.game.setup.date
}
