//! Commands typed on the pad. A few are its own, and the rest go to the command line's parser,
//! which the pad is lent so that it need not import it.

use crate::answers::Answers;
use crate::app::{Action, App, GameChange};
use crate::error::Result;
use crate::rules::{GameId, Setup};
use crate::view::Page;

pub trait Interpreter {
    /// Whether `command`, in lower case, may be typed on the pad.
    fn knows(&self, command: &str) -> bool;

    /// What `words`, which start with a known command, come to at the table of `game`.
    fn interpret(&self, app: &App, game: GameId, words: &[String]) -> Result<Meaning>;
}

pub enum Meaning {
    Action(Box<Action>, Answers),
    Change(GameChange, Answers),
    DryRun(GameChange),
    Page(Page),
}

pub enum Command {
    Quit,
    Undo,
    Help,
    SwitchMode,
    /// Who opened the round or bout.
    Opener(String),
    /// For the [`Interpreter`].
    Words(Vec<String>),
}

impl Command {
    /// `None` where `words` are an entry. A player called Win is a player, so `win 45` is her
    /// bid, and `scorepad win Ana` is still the command.
    pub fn read(words: &[String], setup: &Setup, interpreter: &dyn Interpreter) -> Option<Self> {
        let (first, rest) = words.split_first()?;
        let first = first.to_lowercase();
        if first == "scorepad" && !rest.is_empty() {
            return Self::named(&rest[0].to_lowercase(), &rest[1..], interpreter);
        }
        let is_key = matches!(first.as_str(), "u" | "q") && rest.is_empty();
        if setup.seat_named(&first).is_some() && !is_key {
            return None;
        }
        Self::named(&first, rest, interpreter)
    }

    fn named(name: &str, rest: &[String], interpreter: &dyn Interpreter) -> Option<Self> {
        match (name, rest) {
            ("q" | "quit" | "exit", []) => Some(Self::Quit),
            ("u", []) => Some(Self::Undo),
            ("?" | "help", []) => Some(Self::Help),
            ("pace", []) => Some(Self::SwitchMode),
            ("dealer" | "first", [_, ..]) => Some(Self::Opener(rest.join(" "))),
            _ if interpreter.knows(name) => Some(Self::Words([&[name.to_owned()], rest].concat())),
            _ => None,
        }
    }
}

/// Splits as a shell would, except that a lone apostrophe is part of a name.
pub fn words(line: &str) -> Vec<String> {
    let is_quoted = line.contains('"') || line.contains(" '") || line.starts_with('\'');
    if is_quoted && let Some(words) = shlex::split(line) {
        return words;
    }
    line.split_whitespace().map(str::to_owned).collect()
}
