//! What is doubtful about a round that could have happened. Every change to a game is held to
//! this, however it was entered.

use super::{Game, Warnings};

impl Game {
    /// The doubts about rounds that differ from `before`, but for those that were there already.
    pub fn new_doubts(&self, before: &Self) -> Warnings {
        let (mut start, mut end) = before.shared_rounds(self);
        // Where the hands vary, a round is judged by its place in the game.
        if self
            .setup
            .own_rules()
            .is_some_and(|rules| rules.hands.is_some())
        {
            (start, end) = (0, 0);
        }
        let doubts_in = |game: &Self| {
            let changed = start..game.rounds.len() - end;
            Vec::from_iter(changed.flat_map(|at| game.rounds[at].doubts(&game.setup, at + 1)))
        };
        let old = doubts_in(before);
        let mut new = doubts_in(self);
        new.retain(|doubt| !old.contains(doubt));
        new
    }
}
