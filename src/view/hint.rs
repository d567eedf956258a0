//! Next steps in words. Most come to a command, which each front end offers in its own way.

use crate::hint::{Hint, Warning};
use crate::words::argument;

/// A next step, as what it is for and the command that takes it.
pub struct Suggestion {
    /// A sentence, with no full stop if a command follows.
    pub purpose: String,
    /// Without the program's name.
    pub command: Option<String>,
}

fn suggest(purpose: impl Into<String>, command: impl Into<String>) -> Suggestion {
    Suggestion {
        purpose: purpose.into(),
        command: Some(command.into()),
    }
}

fn advise(advice: impl Into<String>) -> Suggestion {
    Suggestion {
        purpose: advice.into(),
        command: None,
    }
}

pub fn suggestion(hint: &Hint) -> Suggestion {
    match hint {
        Hint::Advice(advice) => advise(advice),
        Hint::StartGame => suggest("Start a game", "play"),
        Hint::ListGames => suggest("List the games", "games"),
        Hint::ListPlayers => suggest("See who is known", "player list"),
        Hint::ListSeasons => suggest("List the seasons", "season list"),
        Hint::ListChanges => suggest("List the changes", "history"),
        Hint::UseGame(id) => suggest(
            format!("That fits game {id}. Add --game {id}, or switch to it"),
            format!("resume {id}"),
        ),
        Hint::SayWhichGame => {
            advise("Add --game ID, set SCOREPAD_GAME, or finish or abandon the others.")
        }
        Hint::EndOtherGame(id) => suggest(
            "To end it, finish or abandon it",
            format!("finish --game {id}"),
        ),
        Hint::DeleteGame(id) => suggest("If they are one game, delete one", format!("delete {id}")),
        Hint::Undo => suggest("Take the latest change back", "undo"),
        Hint::Redo => suggest("Put the change back whole", "redo"),
        Hint::UndoInGame(id) => suggest("Say which game you mean", format!("undo --game {id}")),
        Hint::RedoInGame(id) => suggest("Say which game you mean", format!("redo --game {id}")),
        Hint::MergePlayers { from, into } => suggest(
            "If they are one person",
            format!("player merge {} {}", argument(from), argument(into)),
        ),
        Hint::RenamePlayer(name) => suggest(
            "Give one of them another name",
            format!("player rename {} NEW", argument(name)),
        ),
        Hint::ReplacePlayer { game, player } => suggest(
            "Or give that seat to someone else",
            format!("set --game {game} --replace {} NEW", argument(player)),
        ),
        Hint::RestoreBackup => suggest(
            "Bring back a backup, which keeps this file beside it",
            "restore FILE",
        ),
    }
}

/// The hint as a sentence that ends in a shell command.
pub fn for_shell(hint: &Hint) -> String {
    match suggestion(hint) {
        Suggestion {
            purpose,
            command: Some(command),
        } => format!("{purpose}: `scorepad {command}`."),
        Suggestion {
            purpose,
            command: None,
        } => purpose,
    }
}

/// The warning on one line, with its next step as `word_hint` puts it.
pub fn warning(warning: &Warning, word_hint: impl Fn(&Hint) -> String) -> String {
    match &warning.hint {
        Some(hint) => format!("{}. {}", warning.text, word_hint(hint)),
        None => warning.text.clone(),
    }
}
