//! What the keys do while a doubt is on the prompt line.

use super::doubt::{Doubt, NO, YES};
use super::pad::Pad;
use crate::hint::Hint;

impl Pad<'_> {
    /// Takes the line as the answer, if it ends in one. Entries that were typed ahead are no
    /// answer, and neither is a letter of a name. They wait on the line.
    pub fn answer_doubt(&mut self, has_enter: bool) {
        let line = self.line.text().to_lowercase();
        let (waiting, word) = line.split_at(line.find(char::is_alphabetic).unwrap_or(0));
        let (key, rest) = match word.trim_end() {
            "y" | "yes" => (YES, "yes"),
            "n" | "no" => (NO, "no"),
            // The next number must not run into one that Enter has ended.
            _ if has_enter && !line.is_empty() && !line.ends_with(' ') => {
                return self.line.insert(' ');
            }
            _ => return,
        };
        if !has_enter && self.could_start_a_name(key) {
            return;
        }
        self.line.set(waiting.trim());
        let answer = usize::from(key == NO);
        match self.doubt.take_if(|it| answer < it.question.answers.len()) {
            Some(doubt) => self.apply_again(doubt, answer),
            None => self.drop_doubt(),
        }
        self.word_begun = Some(rest);
    }

    fn apply_again(&mut self, doubt: Doubt, answer: usize) {
        let answers = doubt.answers.with(&doubt.asked, answer);
        let result = self.apply_with(doubt.action, answers);
        if let Some(next) = &mut self.doubt {
            next.line = doubt.line;
        } else if result.is_err() {
            self.line.set(&doubt.line);
        }
        self.explain_any_refusal(result);
    }

    /// Goes back to the line that raised the doubt, with whatever waits behind it.
    pub fn drop_doubt(&mut self) {
        let Some(mut doubt) = self.doubt.take() else {
            return;
        };
        let line = format!("{} {}", doubt.line, self.line.text());
        self.line.set(line.trim());
        doubt
            .asked
            .hints
            .retain(|hint| !matches!(hint, Hint::Ask(_)));
        self.explain(&doubt.asked.within("not saved"));
    }
}
