//! A game as a score sheet tells it, ready to be merged into the record.

use uuid::Uuid;

use crate::rules::Game;

#[derive(Debug)]
pub struct SheetGame {
    /// Its players and its UUID are placeholders until it is merged.
    pub game: Game,
    pub line: u32,
    /// The UUID that our own export gave it.
    pub uuid: Option<Uuid>,
    /// The sheet says whether it is finished, where most leave that to be assumed.
    pub has_status: bool,
}

impl SheetGame {
    /// Before the sheet's version replaces `recorded`, takes from it what the sheet does not mention.
    pub fn keep_unstated_terms(&mut self, recorded: &Game) {
        let setup = &mut self.game.setup;
        setup.note = setup.note.take().or_else(|| recorded.setup.note.clone());
        setup.location = setup
            .location
            .take()
            .or_else(|| recorded.setup.location.clone());
    }
}
