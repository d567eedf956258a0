//! A question that an action ended in, asked on the prompt line and answered with one key.

use super::entry::Prompt;
use crate::answers::Answers;
use crate::app::Action;
use crate::error::Error;
use crate::question::Question;
use crate::words::capitalised;

pub const YES: char = 'y';
pub const NO: char = 'n';

/// An action that waits for an answer. Until then nothing of it is saved.
pub struct Doubt {
    pub action: Action,
    /// To its earlier questions.
    pub answers: Answers,
    pub asked: Error,
    pub question: Question,
    /// The line that raised it, to go back to.
    pub line: String,
}

impl Doubt {
    pub fn prompt(&self, line: &str) -> Prompt {
        let cause = capitalised(&self.asked.cause);
        let guide = match &self.question.answers[..] {
            _ if line.trim().len() > 1 && line.contains(char::is_alphabetic) => {
                format!("That is no answer. Esc clears it, and then {YES} or {NO} answers.")
            }
            [yes, no] => format!("{YES} if {}, {NO} if {}.", yes.meaning, no.meaning),
            _ => format!("{YES} goes ahead, and {NO} brings it back to mend."),
        };
        Prompt::new(
            format!("{cause}. {} ({YES}/{NO})", self.question.text),
            guide,
        )
    }
}
