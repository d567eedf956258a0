//! A game that stands in two tabs or files is imported once. So is one whose totals are
//! repeated in a table of results.

use std::collections::HashMap;

use super::{Built, Context};
use crate::calendar::Date;
use crate::exchange::{Depth, Outline};
use crate::hint::Warning;
use crate::rules::likeness::{Fingerprint, MOST_COMPARED};
use crate::words::count;

/// A game that is kept.
struct Original {
    index: usize,
    /// The tables that have given it. Twice in one table, it was played twice.
    tables: Vec<usize>,
}

pub fn leave_out(games: Vec<Built>, context: &mut Context<'_>) -> Vec<Built> {
    if context.tables.len() < 2 {
        return games;
    }
    let mut kept: Vec<Built> = Vec::with_capacity(games.len());
    let mut originals: HashMap<Outline, Vec<Original>> = HashMap::new();
    let mut first_copy = None;
    let mut copies = 0;
    for game in games {
        if kept
            .last()
            .is_some_and(|last| date_of(last) != date_of(&game))
        {
            originals.clear();
        }
        let alike = originals.entry(Outline::of(&game.sheet.game)).or_default();
        let original = alike.iter_mut().take(MOST_COMPARED).find(|original| {
            !original.tables.contains(&game.table) && is_copy(&kept[original.index], &game, context)
        });
        let Some(original) = original else {
            alike.push(Original {
                index: kept.len(),
                tables: vec![game.table],
            });
            kept.push(game);
            continue;
        };
        original.tables.push(game.table);
        let fullest = &mut kept[original.index];
        let mut copy = game;
        if Depth::of(&copy.sheet.game) > Depth::of(&fullest.sheet.game) {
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

/// For two games with one outline.
fn is_copy(one: &Built, other: &Built, context: &Context<'_>) -> bool {
    let [one_source, other_source] = [one, other].map(|it| context.tables[it.table].source.index);
    let [one, other] = [&one.sheet.game, &other.sheet.game];
    Depth::of(one) != Depth::of(other)
        || (one_source != other_source && Fingerprint::of(one) == Fingerprint::of(other))
}
