//! The next steps that several parts of the reader offer.

use crate::error::Error;
use crate::hint::Hint;
use crate::question::Question;

pub const RECALCULATE: &str =
    "Open the file in a spreadsheet program and save it, which works its formulas out.";
pub const WHOLE_POINTS: &str =
    "Decimal scores are not supported. Write whole points, with no thousands mark.";
pub const HEAD_THE_COLUMNS: &str = "A sheet needs a header of up to 256 columns in its first 200 \
    rows: player with bid, cards and won, or pile, or score; or else the players' names. Free \
    text is not read.";
pub const HEAD_WITH_NAME: &str = "Head the column with a name, or leave it out with --ignore.";
pub const CHECK_PLAYERS: &str = "Check --kind, and that each game has its own date, game or \
    table. --ignore leaves out a column that is no player's.";
pub const HEAD_THE_PARTS: &str = "Head the columns bid, cards and won, or write entries as 4/5=3.";
pub const ADD_A_HEADER: &str = "Put a row on top that names the columns, such as Winner, Loser.";
pub const FILL_IN: &str =
    "An empty cell is not a zero. Write 0, none for an empty pile, or - for someone not playing.";
pub const SPLIT: &str = "Split it, and import the parts one by one.";

/// These mend a whole column or sheet, as a flag does.
pub const FOLLOWED_ONCE: &[&str] = &[RECALCULATE, WHOLE_POINTS, HEAD_WITH_NAME, CHECK_PLAYERS];
/// No answer to any question could stand in for these.
pub const CHANGE_THE_FILE: &[&str] = &[RECALCULATE, WHOLE_POINTS, ADD_A_HEADER];

pub fn is_among(hint: &Hint, list: &[&str]) -> bool {
    matches!(hint, Hint::Advice(advice) if list.contains(&advice.as_str()))
}

/// The refusal of a sheet whose game is not known. `ours` has the answers that make it one of ours.
pub fn which_game(cause: &str, ours: Question) -> Error {
    let high = ["--kind", "other", "--title", "NAME"];
    let low = ["--kind", "other", "--low-wins", "--title", "NAME"];
    let question = ours.answer(&high, "it is another game").typed("Its title");
    let question = question.answer(&low, "it is another game, in which the lowest total wins");
    Error::refused(cause, question.typed("Its title"))
}

impl Error {
    /// Puts a question before its advice, if that has any answers.
    pub(super) fn or_ask(mut self, question: Question) -> Self {
        if !question.answers.is_empty() {
            self.hints.insert(0, question.into());
        }
        self
    }
}
