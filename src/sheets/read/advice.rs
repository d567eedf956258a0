//! The next steps that several parts of the reader offer.

use crate::error::Error;
use crate::hint::Hint;
use crate::question::Question;

pub const RECALCULATE: &str =
    "Open the file in a spreadsheet program and save it, which works its formulas out.";
pub const WRITE_WHOLE_POINTS: &str =
    "Decimal scores are not supported. Write whole points, with no thousands mark.";
pub const HEAD_THE_COLUMNS: &str = "A sheet needs a header in its first 200 rows: player with \
    bid, cards and won, or pile, or score; or else the players' names. Free text is not read.";
pub const HEAD_WITH_NAME: &str = "Head the column with a name, or leave it out with --ignore.";
pub const CHECK_PLAYERS: &str = "Check --kind, and that each game has its own date, game or \
    table. --ignore leaves out a column that is no player's.";
pub const HEAD_THE_PARTS: &str = "Head the columns bid, cards and won, or write entries as 4/5=3.";
pub const ADD_A_HEADER: &str = "Put a row on top that names the columns, such as Winner, Loser.";
pub const SPLIT: &str = "Split it, and import the parts one by one.";

/// Whether it mends a whole column or sheet, as a flag does.
pub fn is_followed_once(advice: &str) -> bool {
    [
        RECALCULATE,
        WRITE_WHOLE_POINTS,
        HEAD_WITH_NAME,
        CHECK_PLAYERS,
    ]
    .contains(&advice)
}

impl Error {
    /// Adds to its question the answers that give a title, for either way of winning.
    pub(super) fn or_another_game(mut self) -> Self {
        let lowest = "it is another game, in which the lowest total wins";
        if let Hint::Ask(question) = &mut self.hints[0] {
            *question = (question.clone())
                .answer(
                    &["--kind", "other", "--title", "NAME"],
                    "it is another game",
                )
                .typed("Its title")
                .answer(
                    &["--kind", "other", "--low-wins", "--title", "NAME"],
                    lowest,
                )
                .typed("Its title");
        }
        self
    }
    /// Puts a question before its advice, if that has any answers.
    pub(super) fn or_ask(mut self, question: Question) -> Self {
        if !question.answers.is_empty() {
            self.hints.insert(0, question.into());
        }
        self
    }
}
