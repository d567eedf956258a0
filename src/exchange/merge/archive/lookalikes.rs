//! Finds the games that each laptop may have recorded for itself.

use crate::exchange::merge::conflicts::Conflict;
use crate::exchange::merge::difference::{Description, differences};
use crate::rules::likeness::{Summary, compare, pair_nearest};
use crate::rules::{Game, GameId};

/// Pairs the indexes of one day's games that are new here with those of games that are only here.
pub fn pairs(theirs: &[Game], mine: &[Game]) -> Vec<(usize, usize)> {
    let [theirs, mine] = [theirs, mine].map(|games| Vec::from_iter(games.iter().map(Summary::of)));
    pair_nearest(0..theirs.len(), 0..mine.len(), |new, own| {
        compare(&mine[own], &theirs[new])
    })
}

pub fn describe(id: GameId, mine: &Game, theirs: &Game) -> Conflict {
    Conflict {
        subject: format!(
            "a game in the archive looks like game {id} of {}",
            mine.setup.date
        ),
        differences: differences(
            Some(Description::of_game(mine)),
            Some(Description::of_game(theirs)),
        ),
    }
}
