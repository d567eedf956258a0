//! Keeps a doubt from being saved unseen.
//!
//! An action that meets one ends in a [`Question`], with nothing changed, and is applied again
//! with the answer. So no transaction is held while someone thinks.

use serde::{Deserialize, Serialize};

use crate::error::{Error, Fault, Result};
use crate::hint::{Warning, Warnings, Weight};
use crate::question::Question;
use crate::words::join;

pub const ANYWAY: &str = "--anyway";

/// Who stands behind an action, and what they have said of its doubts.
#[derive(Debug, Clone)]
pub enum Answers {
    /// Is asked about every doubt, and has replied to these.
    Person(Vec<Reply>),
    /// Cannot be asked. It is warned of what is unlikely, and refused what is doubtful.
    Script,
    /// Means the entry as it was typed.
    Anyway,
}

/// It holds for that very doubt, so one that has changed meanwhile is asked about again.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Reply {
    doubt: String,
    /// An index into the question's answers.
    answer: usize,
}

/// Another reading of a doubtful entry, as a question to which it is the yes.
pub struct Offer {
    pub question: Question,
    /// What no means. It completes "Add --anyway if".
    pub as_typed: String,
}

impl Answers {
    pub fn person() -> Self {
        Self::Person(Vec::new())
    }

    /// These, and the `answer` to the question that an action ended in.
    pub fn with(&self, asked: &Error, answer: usize) -> Self {
        let mut replies = self.replies().to_vec();
        replies.push(Reply {
            doubt: asked.cause.clone(),
            answer,
        });
        Self::Person(replies)
    }

    pub fn replies(&self) -> &[Reply] {
        match self {
            Self::Person(replies) => replies,
            Self::Script | Self::Anyway => &[],
        }
    }

    fn must_answer(&self, warning: &Warning) -> bool {
        match (self, warning.weight) {
            (Self::Anyway, _) | (_, Weight::Remark) | (Self::Script, Weight::Unlikely) => false,
            (Self::Person(_), _) | (Self::Script, Weight::Doubtful) => true,
        }
    }

    /// The index of the answer, or else the question for whoever must give one.
    fn answer(&self, doubt: &str, question: Question) -> Result<usize> {
        match self.replies().iter().find(|reply| reply.doubt == doubt) {
            Some(reply) => Ok(reply.answer),
            None => Err(Error::new(Fault::Doubt, doubt, question)),
        }
    }

    /// Asks about all the doubts among `warnings` at once. Returns what is left to tell.
    pub fn settle(&self, warnings: Warnings) -> Result<Warnings> {
        self.settle_by("Save it anyway?", "that is right", warnings)
    }

    /// As [`Self::settle`], with another `question`, and what its `yes` means.
    pub fn settle_by(&self, question: &str, yes: &str, warnings: Warnings) -> Result<Warnings> {
        let (doubts, rest): (Warnings, Warnings) =
            warnings.into_iter().partition(|it| self.must_answer(it));
        if doubts.is_empty() {
            return Ok(rest);
        }
        let text = join(doubts.iter().map(|doubt| &doubt.text), "; and ");
        let question = Question::new(question).answer(&[ANYWAY], yes);
        if let Err(mut asked) = self.answer(&text, question) {
            // The hint of what is only unlikely is for once it has been saved.
            let doubtful = doubts
                .into_iter()
                .filter(|it| it.weight == Weight::Doubtful);
            asked.hints.extend(doubtful.filter_map(|doubt| doubt.hint));
            return Err(asked);
        }
        Ok(rest)
    }

    /// Whether the `offer` is taken. Whoever is not asked about the `doubt` is warned of it.
    pub fn takes(&self, offer: Offer, doubt: Warning, warnings: &mut Warnings) -> Result<bool> {
        if !self.must_answer(&doubt) {
            warnings.push(doubt);
            return Ok(false);
        }
        let question = offer.question.answer(&[ANYWAY], offer.as_typed);
        Ok(self.answer(&doubt.text, question)? == 0)
    }
}

impl Offer {
    /// The name or title on record that a new one is close to.
    pub fn of_known(known: &str, new: &str) -> Self {
        Self {
            question: Question::new(format!("Did you mean {known}?"))
                .answer(&[], format!("that is {known}")),
            as_typed: format!("{new} is new"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mixed() -> Warnings {
        vec![
            Warning::new("a remark"),
            Warning::unlikely("odd"),
            Warning::doubtful("wrong"),
        ]
    }

    #[test]
    fn a_person_is_asked_once_about_all_doubts_and_a_script_only_stopped_by_the_doubtful() {
        let asked = Answers::person().settle(mixed()).unwrap_err();
        assert_eq!(asked.cause, "odd; and wrong");
        let answered = Answers::person().with(&asked, 0);
        assert_eq!(answered.settle(mixed()).unwrap(), mixed()[..1]);
        assert!(answered.settle(vec![Warning::unlikely("another")]).is_err());

        assert_eq!(Answers::Script.settle(mixed()).unwrap_err().cause, "wrong");
        assert_eq!(
            Answers::Script.settle(mixed()[..2].to_vec()).unwrap().len(),
            2
        );
        assert_eq!(Answers::Anyway.settle(mixed()).unwrap(), mixed());
    }
}
