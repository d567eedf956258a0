//! Something that only the user can settle. It is asked as a menu at a terminal, and worded as
//! flags elsewhere, from this one value, so that the two cannot disagree.

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Question {
    pub text: String,
    /// The likeliest first.
    pub answers: Vec<Answer>,
    /// Whether the flags say what they mean without further words.
    pub is_plain: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Answer {
    /// It completes "Add these flags if".
    pub meaning: String,
    /// The words that give this answer on a command line.
    pub flags: Vec<String>,
    /// What to ask for, where the last of those words is only an example.
    pub prompt: Option<&'static str>,
}

impl Question {
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            answers: Vec::new(),
            is_plain: false,
        }
    }

    pub fn plain(text: impl Into<String>) -> Self {
        Self {
            is_plain: true,
            ..Self::new(text)
        }
    }

    pub fn answer(mut self, flags: &[&str], meaning: impl Into<String>) -> Self {
        let mut flags = Vec::from_iter(flags.iter().map(|&word| word.to_owned()));
        // A value such as -1 would be taken for another flag.
        if let [flag, value] = &flags[..]
            && value.starts_with('-')
            && !value.starts_with("--")
        {
            flags = vec![format!("{flag}={value}")];
        }
        self.answers.push(Answer {
            meaning: meaning.into(),
            flags,
            prompt: None,
        });
        self
    }

    /// Makes the last word of the latest answer an example of what `prompt` asks for.
    pub fn typed(mut self, prompt: &'static str) -> Self {
        if let Some(answer) = self.answers.last_mut() {
            answer.prompt = Some(prompt);
        }
        self
    }
}

/// A question, and then each answer as its flags and what they mean. Texts are format strings.
macro_rules! question {
    ($text:literal $(, [$($flag:expr),+] => $meaning:literal)+ $(,)?) => {
        $crate::question::Question::new(format!($text))
            $(.answer(&[$($flag),+], format!($meaning)))+
    };
}
pub(crate) use question;

/// A refusal: its cause, and then the question that settles it.
macro_rules! doubt {
    ($cause:literal, $($question:tt)+) => {
        $crate::error::Error::refused(format!($cause), $crate::question::question!($($question)+))
    };
}
pub(crate) use doubt;
