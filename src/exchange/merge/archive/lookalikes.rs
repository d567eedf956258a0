//! Points out games that each laptop may have recorded for itself.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use crate::calendar::Date;
use crate::error::Result;
use crate::hint::{Hint, Warning};
use crate::rules::likeness::{Index, Likeness};
use crate::rules::{GameId, Warnings};
use crate::store::Db;

/// The games of one date that the archive does not have.
struct Day {
    ids: Vec<GameId>,
    index: Index,
}

/// Warns of each game just `added` that looks like one which was `only_here`.
pub fn warnings(
    db: &Db,
    added: &[GameId],
    only_here: &HashMap<Date, Vec<GameId>>,
) -> Result<Warnings> {
    let mut warnings = Warnings::new();
    if only_here.is_empty() {
        return Ok(warnings);
    }
    let mut days: HashMap<Date, Day> = HashMap::new();
    for &id in added {
        let game = db.game(id)?.record;
        let date = game.setup.date;
        let Some(rivals) = only_here.get(&date) else {
            continue;
        };
        if let Entry::Vacant(place) = days.entry(date) {
            place.insert(Day::load(db, rivals)?);
        }
        let day = &days[&date];
        if let Some(found) = day.index.nearest(&Likeness::of(&game)) {
            let own = day.ids[found.position];
            let warning = Warning::new(format!("game {id} looks like game {own}"));
            warnings.push(warning.with_hint(Hint::DeleteGame(id)));
        }
    }
    Ok(warnings)
}

impl Day {
    fn load(db: &Db, ids: &[GameId]) -> Result<Self> {
        let mut games = Vec::new();
        for &id in ids {
            games.push(Likeness::of(&db.game(id)?.record));
        }
        Ok(Self {
            ids: ids.to_vec(),
            index: Index::new(games),
        })
    }
}
