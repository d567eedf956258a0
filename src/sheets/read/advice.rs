//! The next steps that several parts of the reader offer.

use super::fields::Field;
use crate::error::Error;
use crate::hint::{Hint, Warning};
use crate::question::Question;

pub const RECALCULATE: &str =
    "Open the file in a spreadsheet program and save it, which works its formulas out.";
pub const WRITE_WHOLE_POINTS: &str =
    "Decimal scores are not supported. Write whole points, with no thousands mark.";
pub const HEAD_WITH_NAME: &str =
    "Head the column with the player's name, or leave it out with --ignore.";
pub const CHECK_PLAYERS: &str = "Check --kind, and that each game has its own date, game or \
                                 table. --ignore leaves out a column that is no player's.";
pub const HEAD_THE_PARTS: &str =
    "Head the columns bid, cards and won, or write each entry as 4/5=3.";

/// Whether following it once mends a whole column or sheet, as a flag does.
pub fn is_followed_once(hint: &Hint) -> bool {
    match hint {
        Hint::Advice(advice) => matches!(
            advice.as_str(),
            RECALCULATE | WRITE_WHOLE_POINTS | HEAD_WITH_NAME | CHECK_PLAYERS
        ),
        other => matches!(other, Hint::Ask(_)),
    }
}

impl Question {
    /// Adds the answer that the column under `header` holds `field`.
    pub(super) fn column(self, field: Field, header: &str, meaning: impl Into<String>) -> Self {
        self.answer(&["--column", &format!("{field}={header}")], meaning)
    }

    pub(super) fn or_ignore(self, header: &str) -> Self {
        self.answer(&["--ignore", header], "it makes no difference")
    }

    /// Adds the answers that give a title, after `flags`, for either way of winning.
    pub(super) fn or_title(self, flags: &[&str], meaning: &str) -> Self {
        let lowest = format!("{meaning}, in which the lowest total wins");
        self.answer(&[flags, &["--title", "NAME"]].concat(), meaning)
            .typed("Its title")
            .answer(&["--low-wins", "--title", "NAME"], lowest)
            .typed("Its title")
    }

    pub(super) fn or_another_game(self) -> Self {
        self.or_title(&["--kind", "other"], "it is another game")
    }

    /// Where one reading is the likelier, and `text` says which was taken.
    pub(super) fn warning(self, text: impl Into<String>) -> Warning {
        Warning::new(text).with_hint(self.into())
    }
}

pub fn could_be_player(name: &str) -> Question {
    Question::new(format!("Is {name} a player?"))
        .answer(&["--player", name], format!("{name} is a player"))
}

pub fn is_player(name: &str) -> Question {
    could_be_player(name).answer(&["--ignore", name], format!("{name} is no player"))
}

pub fn was_row_played() -> Question {
    Question::new("Was that row played?").answer(&["--no-total-row"], "it was played")
}

pub fn no_year() -> Error {
    let question = Question::new("Which year is it of?")
        .answer(&["--year", "2026"], "the dates are all of one year");
    Error::unreadable("the date has no year", question.typed("The year"))
        .or_hint("Otherwise give each date its year, as in 14 March 2026.")
}
