//! Warns of new names that could be slips: for one known before, or for another in the import.

use std::collections::HashSet;

use super::Merged;
use crate::error::Result;
use crate::hint::{Warning, Warnings};
use crate::rules::{Name, hints};
use crate::store::Db;

/// How many new names are checked. Each check costs more as the known names grow.
const MOST_CHECKED: usize = 500;
/// How many of the new games are looked through for two names at one table.
const MOST_GAMES_SEEN: usize = 1000;

pub fn slip_warnings(db: &Db, merged: &Merged) -> Result<Warnings> {
    if merged.new_players.is_empty() {
        return Ok(Warnings::new());
    }
    let new_names: HashSet<&Name> = merged.new_players.iter().collect();
    let players = db.known_players()?;
    let names = players.iter().map(|player| &player.name);
    let mut earlier = Vec::from_iter(names.filter(|name| !new_names.contains(name)));
    let mut suspects = Vec::new();
    for name in merged.new_players.iter().take(MOST_CHECKED) {
        let close = earlier
            .iter()
            .find(|known| known.is_close_to(name.as_str()));
        suspects.extend(close.map(|&close| Suspect { name, close }));
        earlier.push(name);
    }
    clear_tablemates(db, merged, &mut suspects)?;

    let warn = |suspect: &Suspect<'_>| suspect.name.resemblance_to(suspect.close);
    let mut warnings: Warnings = suspects.iter().map(warn).collect();
    if merged.new_players.len() > MOST_CHECKED {
        let text = format!(
            "only the first {MOST_CHECKED} new names were checked for being slips for known ones"
        );
        // First, since only so many warnings are shown.
        warnings.insert(0, Warning::new(text).with_hint(hints::list_players()));
    }
    Ok(warnings)
}

struct Suspect<'a> {
    name: &'a Name,
    close: &'a Name,
}

/// Two who sat at one table and played a round together are two people.
fn clear_tablemates(db: &Db, merged: &Merged, suspects: &mut Vec<Suspect<'_>>) -> Result<()> {
    for &id in merged.added.iter().take(MOST_GAMES_SEEN) {
        if suspects.is_empty() {
            break;
        }
        let game = db.game(id)?.record;
        let seat_of = |name: &Name| game.setup.seats.iter().find(|seat| seat.name == *name);
        suspects.retain(|suspect| {
            let (Some(one), Some(other)) = (seat_of(suspect.name), seat_of(suspect.close)) else {
                return true;
            };
            let mut rounds = game.rounds.iter().map(|round| round.seats());
            let have_met = rounds.any(|seats| seats.contains(&one.id) && seats.contains(&other.id));
            !have_met && !game.rounds.is_empty()
        });
    }
    Ok(())
}
