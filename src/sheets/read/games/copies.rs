//! A game that stands in two tabs or files is imported once. So is one whose totals are
//! repeated in a table of results.

use std::collections::HashMap;
use std::{mem, ptr};

use crate::exchange::SheetGame;
use crate::rules::likeness::{Likeness, Summary, compare};
use crate::sheets::read::Table;
use crate::sheets::read::findings::Findings;

/// A game that is kept.
struct Original<'a> {
    index: usize,
    summary: Summary,
    /// Those that have given it. Twice in one table, it was played twice.
    tables: Vec<&'a Table>,
}

pub fn leave_out(built: Vec<(SheetGame, &Table)>, findings: &mut Findings) -> Vec<SheetGame> {
    if let [(_, first), ..] = built[..]
        && built.iter().all(|(_, table)| ptr::eq(*table, first))
    {
        first.games.set(built.len());
        return built.into_iter().map(|(game, _)| game).collect();
    }
    let mut kept: Vec<SheetGame> = Vec::new();
    let mut originals: HashMap<_, Vec<Original<'_>>> = HashMap::new();
    for (mut sheet, table) in built {
        let summary = Summary::of(&sheet.game);
        let key = (sheet.game.setup.date, summary.result());
        let alike = originals.entry(key).or_default();
        let is_copied = |original: &&mut Original<'_>| match compare(&original.summary, &summary) {
            _ if original.tables.iter().any(|it| ptr::eq(*it, table)) => false,
            Likeness::Same => original.tables[0].source != table.source,
            likeness => matches!(likeness, Likeness::Fuller | Likeness::Barer),
        };
        let Some(original) = alike.iter_mut().find(is_copied) else {
            alike.push(Original {
                index: kept.len(),
                summary,
                tables: vec![table],
            });
            table.games.update(|games| games + 1);
            kept.push(sheet);
            continue;
        };
        let fullest = &mut kept[original.index];
        original.tables.push(table);
        if compare(&summary, &original.summary) == Likeness::Fuller {
            original.summary = summary;
            mem::swap(fullest, &mut sheet);
        }
        let text = format!("this game is also at {}, and counts once", fullest.place);
        findings.warn(&sheet.place, &text);
    }
    kept
}
