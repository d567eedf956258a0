//! A game that stands in two tabs or files is imported once. So is one whose totals are
//! repeated in a table of results.

use std::collections::HashMap;

use itertools::Itertools;

use super::sheet_game::{Origin, SheetGame};
use crate::hint::{Warning, Warnings};
use crate::rules::likeness::{Likeness, Summary, compare};

/// A game that is kept.
struct Original {
    index: usize,
    summary: Summary,
    /// The tables that have given it. Twice in one table, it was played twice.
    origins: Vec<Origin>,
}

pub fn without_copies(games: Vec<SheetGame>, warnings: &mut Warnings) -> Vec<SheetGame> {
    if games.iter().map(|sheet| &sheet.origin).all_equal() {
        return games;
    }
    let grid = |(file, tab, _): &Origin| (*file, tab.clone());
    let mut kept: Vec<SheetGame> = Vec::new();
    let mut originals: HashMap<_, Vec<Original>> = HashMap::new();
    for mut sheet in games {
        let (summary, origin) = (Summary::of(&sheet.game), sheet.origin.clone());
        let key = (sheet.game.setup.date, summary.result());
        let alike = originals.entry(key).or_default();
        let is_copied = |original: &&mut Original| match compare(&original.summary, &summary) {
            _ if original.origins.contains(&origin) => false,
            Likeness::Same => grid(&original.origins[0]) != grid(&origin),
            likeness => matches!(likeness, Likeness::MoreDetailed | Likeness::LessDetailed),
        };
        let Some(original) = alike.iter_mut().find(is_copied) else {
            alike.push(Original {
                index: kept.len(),
                summary,
                origins: vec![origin],
            });
            kept.push(sheet);
            continue;
        };
        let fullest = &mut kept[original.index];
        original.origins.push(origin);
        if compare(&summary, &original.summary) == Likeness::MoreDetailed {
            original.summary = summary;
            std::mem::swap(fullest, &mut sheet);
        }
        let (place, other) = (&sheet.place, &fullest.place);
        let text = format!("{place}: this game is also at {other}, and counts once");
        warnings.push(Warning::new(text));
    }
    kept
}
