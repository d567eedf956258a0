//! Next steps in words. Most come to a command, which each front end offers in its own way.

use crate::hint::{Hint, Warning};
use crate::question::{Answer, Question};
use crate::words::{argument, join, series};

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

pub fn suggestion(hint: &Hint) -> Suggestion {
    match hint {
        Hint::Advice(advice) | Hint::Flag(advice) => Suggestion {
            purpose: advice.clone(),
            command: None,
        },
        Hint::Ask(question) => Suggestion {
            purpose: as_flags(question),
            command: None,
        },
        Hint::Command { purpose, command } | Hint::AtShell(purpose, command) => {
            suggest(purpose, command)
        }
        Hint::StartGame => suggest("Start a game", "play"),
        Hint::ShowGame => suggest("See the game so far", "show"),
        Hint::Undo => suggest("Take the latest change back", "undo"),
        Hint::RaiseTarget(target) => suggest(
            format!("To play on, raise the target to {target}"),
            format!("reopen --target {target}"),
        ),
        Hint::RaiseRoundLimit(limit) => suggest(
            format!("To play on, raise the round limit to {limit}"),
            format!("reopen --rounds {limit}"),
        ),
        Hint::Reopen => suggest("To play on, reopen it", "reopen"),
        Hint::PlayOff => suggest("To play the tie off, reopen it", "reopen"),
        Hint::Rematch => suggest("Start another with the same players", "rematch"),
        Hint::EndGame => suggest("To end the game, finish or abandon it", "finish"),
        Hint::Rejoin(player) => suggest(
            format!("Bring {player} back"),
            format!("join {}", argument(player)),
        ),
        Hint::CorrectCell { player, entry } => suggest(
            format!("If {player}'s entry was mistyped, correct it"),
            format!("edit open {} {entry}", argument(player)),
        ),
        Hint::NameDealer(Some(player)) => suggest(
            format!("If {player} opened the round, say so first"),
            format!("challenge --dealer {}", argument(player)),
        ),
        Hint::NameDealer(None) => suggest(
            "Name the Dealer who opened the round",
            "challenge --dealer NAME",
        ),
        Hint::NameFirst => suggest("Say who went first", "turn BID ANSWER --first NAME"),
        Hint::LogWin => suggest("Log who wins each challenge", "win NAME"),
        Hint::ScoreRound => suggest("Score the round as it is logged", "round"),
        Hint::GiveWins(players) => {
            let entries = players.iter().map(|name| argument(name) + " WINS");
            suggest(
                "Give the final wins",
                format!("round {}", join(entries, " ")),
            )
        }
        Hint::GiveSpecialty(player) => suggest(
            format!("Give {player}'s specialty first"),
            format!("set --specialty {}:SUIT", argument(player)),
        ),
    }
}

/// The hint as a sentence that ends in a shell command.
pub fn for_shell(hint: &Hint) -> String {
    let Suggestion { purpose, command } = suggestion(hint);
    match command {
        Some(command) => format!("{purpose}: `scorepad {command}`."),
        None => purpose,
    }
}

/// The warning on one line, with its next step.
pub fn warning(warning: &Warning) -> String {
    match &warning.hint {
        Some(hint) => format!("{}. {}", warning.text, for_shell(hint)),
        None => warning.text.clone(),
    }
}

/// `Add --player Fee if Fee is a player, or --ignore Fee if Fee is no player.`
fn as_flags(question: &Question) -> String {
    let flags = |answer: &Answer| join(answer.flags.iter().map(|word| as_typed(word)), " ");
    if question.is_plain {
        return format!("Add {}.", series(question.answers.iter().map(flags), "or"));
    }
    let explained = |answer: &Answer| {
        let aside = if answer.prompt.is_some() {
            " (for example)"
        } else {
            ""
        };
        format!("{}{aside} if {}", flags(answer), answer.meaning)
    };
    format!(
        "Add {}.",
        join(question.answers.iter().map(explained), ", or ")
    )
}

/// A word for the shell. Only the value of `date=Night out` is quoted.
pub fn as_typed(word: &str) -> String {
    let is_plain = |text: &str| {
        text.chars()
            .all(|letter| letter.is_ascii_lowercase() || "-_".contains(letter))
    };
    match word.split_once('=') {
        Some((name, value)) if is_plain(name) => format!("{name}={}", argument(value)),
        _ => join(word.split(':').map(argument), ":"),
    }
}
