//! Next steps as the pad offers them: by a key where there is one, and else by a command that
//! the pad takes.

use super::commands::Interpreter;
use super::keys::UNDO;
use super::pad::Pad;
use super::question::Question;
use crate::hint::Hint;
use crate::view::hint::{Suggestion, suggestion};
use crate::words::argument;

/// What the wording of a hint depends on.
#[derive(Clone, Copy)]
pub struct Wording<'a> {
    interpreter: &'a dyn Interpreter,
    asked: Question,
    undo_key: &'static str,
}

impl<'a> Pad<'a> {
    pub fn wording(&self) -> Wording<'a> {
        Wording {
            interpreter: self.session.interpreter,
            asked: self.awaited(),
            undo_key: if self.acts_at_once(UNDO) {
                "u"
            } else {
                "Ctrl-Z"
            },
        }
    }
}

impl Wording<'_> {
    /// `None` for a step that cannot be taken from the pad.
    pub fn word(self, hint: &Hint) -> Option<String> {
        let is_counting = matches!(self.asked, Question::Winner(_));
        let words = match hint {
            // The menu after the game offers it.
            Hint::Undo if self.asked == Question::Nothing => "It can be undone.".to_owned(),
            Hint::Undo => format!("{} takes back the last entry.", self.undo_key),
            Hint::CorrectCell { player, .. } => {
                format!("To change it, press Esc and go to {player}'s cell with the arrows.")
            }
            Hint::ScoreRound if is_counting => "0 ends the round.".to_owned(),
            Hint::LogWin if is_counting => "A player's number counts a challenge.".to_owned(),
            Hint::LogWin => "Tab counts challenges.".to_owned(),
            Hint::GiveWins(_) if is_counting => "Tab asks for the final wins.".to_owned(),
            Hint::NameDealer(player) => {
                let name = player.as_deref().map_or("NAME".to_owned(), argument);
                format!("To say who opened the round: `dealer {name}`.")
            }
            Hint::NameFirst => "Say who went first: `first NAME`.".to_owned(),
            _ => return self.as_command(hint),
        };
        Some(words)
    }

    fn as_command(self, hint: &Hint) -> Option<String> {
        let Suggestion { purpose, command } = suggestion(hint);
        let Some(command) = command else {
            return Some(purpose);
        };
        let name = command.split(' ').next()?;
        let is_known = self.interpreter.knows(name);
        is_known.then(|| format!("{purpose}: `{command}`."))
    }
}
