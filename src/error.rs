//! The one error type. Every failure carries its cause and the next step, so no
//! caller can report one without the other.

use std::{fmt, io, path::Path};

use crate::game_id::GameId;
use crate::hint::Hint;
use crate::question::Question;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    /// Text that could not be read as what was asked for.
    Unreadable,
    /// Understood, but against the rules or the state of the record.
    Refused,
    /// A word that is none of those that it could be, which only the record can tell.
    Usage,
    /// It could be so, but someone must say that it is. The first hint is the question.
    Doubt,
    /// The game has changed since the entry was asked for.
    Stale,
    /// A name that matches nobody here, and so may belong to another game.
    UnknownName,
    /// The database file is corrupt, or no SQLite file at all.
    Damaged,
    /// The database is sound, but locked, read-only, full or not ours to open.
    Storage,
    /// Some other file could not be read or written.
    System,
    /// Whoever was asked a question has gone back to the one before.
    Cancelled,
    /// Whoever read our output, or answered our prompts, has gone.
    HungUp,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error {
    pub fault: Fault,
    pub cause: String,
    /// The game that refused, which goes without saying where that game is on the screen.
    pub game: Option<GameId>,
    /// The likeliest first. There is always one.
    pub hints: Vec<Hint>,
}

impl Error {
    pub fn new(fault: Fault, cause: impl Into<String>, hint: impl Into<Hint>) -> Self {
        Self {
            fault,
            cause: cause.into(),
            game: None,
            hints: vec![hint.into()],
        }
    }

    pub fn unreadable(cause: impl Into<String>, hint: impl Into<Hint>) -> Self {
        Self::new(Fault::Unreadable, cause, hint)
    }

    pub fn refused(cause: impl Into<String>, hint: impl Into<Hint>) -> Self {
        Self::new(Fault::Refused, cause, hint)
    }

    pub fn hung_up() -> Self {
        Self::new(
            Fault::HungUp,
            "the terminal has closed",
            "Run the command again.",
        )
    }

    /// A failure to `verb` the file at `path`.
    pub fn file(verb: &str, path: &Path, error: &io::Error) -> Self {
        Self::from_io(error).within(format_args!("cannot {verb} {}", path.display()))
    }

    fn from_io(error: &io::Error) -> Self {
        use io::ErrorKind::*;
        // Readers and writers that we wrap pass our own errors through `io::Error`.
        if let Some(own) = error
            .get_ref()
            .and_then(|inner| inner.downcast_ref::<Self>())
        {
            return own.clone();
        }
        let hint = match error.kind() {
            BrokenPipe => return Self::hung_up(),
            NotFound | NotADirectory => "Check the path, and that its folder exists.",
            IsADirectory => "Name a file, not a folder.",
            PermissionDenied | ReadOnlyFilesystem => {
                "Check the permissions, or use another folder."
            }
            StorageFull | QuotaExceeded | FileTooLarge => "Free some disk space and try again.",
            _ => "Check the file and the disk, and try again.",
        };
        Self::new(Fault::System, error.to_string(), hint)
    }

    /// What to ask a person, before the action is applied again.
    pub fn question(&self) -> Option<&Question> {
        match (self.fault, self.hints.first()) {
            (Fault::Doubt, Some(Hint::Ask(question))) => Some(question),
            _ => None,
        }
    }

    /// Says where the cause was met.
    pub fn within(mut self, place: impl fmt::Display) -> Self {
        self.cause = format!("{place}: {}", self.cause);
        self
    }

    /// Replaces the hints.
    pub fn with_hint(mut self, hint: impl Into<Hint>) -> Self {
        self.hints = vec![hint.into()];
        self
    }

    /// Adds another way forward, after those that it has.
    pub fn or_hint(mut self, hint: impl Into<Hint>) -> Self {
        self.hints.push(hint.into());
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(game) = self.game {
            write!(f, "game {game}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::from_io(&error)
    }
}

/// Returns a refusal: a cause as a format string, then its next steps. The first step is a
/// format string or a [`Hint`], and any others are each a [`Hint`].
macro_rules! refuse {
    ($cause:literal, $hint:literal $(, $other:expr)* $(,)?) => {
        $crate::error::refuse!($cause, format!($hint) $(, $other)*)
    };
    ($cause:literal, $hint:expr $(, $other:expr)* $(,)?) => {
        return Err($crate::error::Error::refused(format!($cause), $hint)$(.or_hint($other))*.into())
    };
}
pub(crate) use refuse;
