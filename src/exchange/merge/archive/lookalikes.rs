//! Points out games that each laptop may have recorded for itself.

use std::collections::HashMap;

use crate::calendar::Date;
use crate::error::Result;
use crate::hint::{Hint, Warning};
use crate::rules::likeness::{Summary, compare, likest};
use crate::rules::{GameId, Warnings};
use crate::store::Db;

/// Warns of each game just `added` that looks like one which was `only_here`.
pub fn warnings(db: &Db, added: &[GameId], only_here: &[GameId]) -> Result<Warnings> {
    let mut warnings = Warnings::new();
    if added.is_empty() || only_here.is_empty() {
        return Ok(warnings);
    }
    let mut days: HashMap<Date, Vec<(GameId, Summary)>> = HashMap::new();
    for &id in only_here {
        let game = db.game(id)?.record;
        let day = days.entry(game.setup.date).or_default();
        day.push((id, Summary::of(&game)));
    }
    for &id in added {
        let game = db.game(id)?.record;
        let Some(day) = days.get(&game.setup.date) else {
            continue;
        };
        let summary = Summary::of(&game);
        if let Some((_, (own, _))) = likest(day.iter(), |(_, own)| compare(own, &summary)) {
            let warning = Warning::new(format!("game {id} looks like game {own}"));
            warnings.push(warning.with_hint(Hint::command(
                "If they are one game, delete one",
                format!("delete {id}"),
            )));
        }
    }
    Ok(warnings)
}
