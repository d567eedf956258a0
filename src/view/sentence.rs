//! Prose that keeps any command it names apart from its words, since each front end has its
//! own way to offer one.

#[derive(Debug, Clone)]
enum Part {
    Words(String),
    /// Without the program's name.
    Command(String),
}

/// Any string converts into one.
#[derive(Debug, Clone, Default)]
pub struct Sentence(Vec<Part>);

/// Where the reader would type a command.
#[derive(Debug, Clone, Copy)]
pub enum TypedAt {
    Shell,
    /// Inside `play`, where commands go without the program's name.
    Prompt,
}

impl<T: AsRef<str>> From<T> for Sentence {
    fn from(words: T) -> Self {
        Self::default().words(words.as_ref())
    }
}

impl Sentence {
    pub fn words(mut self, words: impl Into<String>) -> Self {
        self.0.push(Part::Words(words.into()));
        self
    }

    pub fn command(mut self, command: impl Into<String>) -> Self {
        self.0.push(Part::Command(command.into()));
        self
    }

    pub fn has_command(&self) -> bool {
        self.0.iter().any(|part| matches!(part, Part::Command(_)))
    }

    pub fn text(&self, typed_at: TypedAt) -> String {
        let spell = |part: &Part| match (part, typed_at) {
            (Part::Words(words), _) => words.clone(),
            (Part::Command(command), TypedAt::Shell) => format!("`scorepad {command}`"),
            (Part::Command(command), TypedAt::Prompt) => format!("`{command}`"),
        };
        self.0.iter().map(spell).collect()
    }
}
