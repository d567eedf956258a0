//! Next steps in words. Most come to a command, which each front end offers in its own way.

use crate::hint::{Hint, Warning};
use crate::rules::name;
use crate::words::{argument, join};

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

/// A player's name as one word of a command.
fn who(player: &str) -> String {
    argument(&name::reveal(player))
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
            format!("player merge {} {}", who(from), who(into)),
        ),
        Hint::RenamePlayer(name) => suggest(
            "Give one of them another name",
            format!("player rename {} NEW", who(name)),
        ),
        Hint::ReplacePlayer { game, player } => suggest(
            "Or give that seat to someone else",
            format!("set --game {game} --replace {} NEW", who(player)),
        ),
        Hint::SayPlayerIsNew => advise("For someone who has not played yet, add --new."),
        Hint::StartKind(kind) => suggest("Start it by its own name", format!("new {kind} NAME...")),
        Hint::GiveScores => suggest("Give the scores", "score NAME N"),
        Hint::CorrectScore { player, score } => suggest(
            "To change it",
            format!("edit open {} --score {score}", argument(player)),
        ),
        Hint::ChangeScore { round } => suggest(
            "To change just a score",
            format!("edit {round} NAME --score N"),
        ),
        Hint::DropOpenRound => suggest("Or start the round again", "edit open --delete"),
        Hint::DropTotals => suggest("To enter its rounds, drop the totals", "set --totals none"),
        Hint::RestoreBackup => suggest(
            "Bring back a backup, which keeps this file beside it",
            "restore FILE",
        ),
        Hint::ShowGame => suggest("See the game so far", "show"),
        Hint::ShowPlays => suggest("Check it against what has been played", "show --detail"),
        Hint::SwitchGame => suggest("If you meant another game, switch to it", "resume ID"),
        Hint::RaiseTarget(target) => suggest(
            format!("To play on, raise the target to {target}"),
            format!("reopen --target {target}"),
        ),
        Hint::RaiseRoundLimit(limit) => suggest(
            format!("To play on, raise the round limit to {limit}"),
            format!("reopen --rounds {limit}"),
        ),
        Hint::Reopen => suggest("To play on, reopen it", "reopen"),
        Hint::Rematch => suggest("Start another with the same players", "rematch"),
        Hint::EndGame => suggest("To end the game, finish or abandon it", "finish"),
        Hint::Rejoin(player) => suggest(
            format!("Bring {player} back"),
            format!("join {}", who(player)),
        ),
        Hint::CorrectPlayer => suggest(
            "If the wrong player is seated, correct that",
            "set --replace OLD NEW",
        ),
        Hint::DeleteRound => suggest("Or remove the whole of it", "edit ROUND --delete"),
        Hint::GiveBid(player) => suggest(
            format!("Log {player}'s bid"),
            format!("bid {} BID/CARDS", who(player)),
        ),
        Hint::CorrectEntry { player, entry } => suggest(
            format!("If {player}'s entry was mistyped, correct it"),
            format!(
                "edit open {} {}",
                who(player),
                entry.as_deref().unwrap_or("BID/CARDS")
            ),
        ),
        Hint::NameDealer(Some(player)) => suggest(
            format!("If {player} opened the round, say so first"),
            format!("challenge --dealer {}", who(player)),
        ),
        Hint::NameDealer(None) => suggest(
            "Name the Dealer who opened the round",
            "challenge --dealer NAME",
        ),
        Hint::MarkOut(Some(player)) => suggest(
            format!("If {player} has no cards, say so"),
            format!("out {}", who(player)),
        ),
        Hint::MarkOut(None) => suggest("If someone has no cards, say so", "out NAME"),
        Hint::LogWin => suggest("Log who wins each challenge", "win NAME"),
        Hint::ScoreRound => suggest("Score the round as it is logged", "round"),
        Hint::GiveWins(players) => {
            let entries = players.iter().map(|player| format!("{} WINS", who(player)));
            suggest(
                "Give the final wins",
                format!("round {}", join(entries, " ")),
            )
        }
        Hint::LogOpening => suggest("Log the opening cards", "open CARD CARD"),
        Hint::NameFirst => suggest("Say who went first", "turn BID ANSWER --first NAME"),
        Hint::CorrectFirst(player) => suggest(
            format!("If {player} went first, correct that"),
            format!("edit open --first {}", who(player)),
        ),
        Hint::GivePile(player) => suggest(
            format!("Give {player}'s pile, or none"),
            format!("pile {} CARDS", who(player)),
        ),
        Hint::GiveHand(player) => suggest(
            format!("Give the cards left in {player}'s hand"),
            format!("pile {} --hand CARDS", who(player)),
        ),
        Hint::GivePileAndHand(player) => suggest(
            "Give the pile along with the cards left in hand, or none",
            format!(
                "pile {} CARDS --hand CARDS",
                who(player.as_deref().unwrap_or("NAME"))
            ),
        ),
        Hint::CorrectPile(player) => suggest(
            format!("If {player}'s pile was mistyped, correct it"),
            format!("edit open {} CARDS", who(player)),
        ),
        Hint::GiveSpecialty(player) => suggest(
            format!("Give {player}'s specialty first"),
            format!("set --specialty {}:SUIT", who(player)),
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
