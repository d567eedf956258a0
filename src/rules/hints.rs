//! Next steps that several refusals share.

use super::GameId;
use crate::hint::Hint;
use crate::words::argument;

pub fn show_plays() -> Hint {
    Hint::command("Check it against what has been played", "show --detail")
}

pub fn delete_round() -> Hint {
    Hint::command("Or remove the whole of it", "edit ROUND --delete")
}

pub fn start_round_again() -> Hint {
    Hint::command("Or start the round again", "edit open --delete")
}

pub fn drop_totals() -> Hint {
    Hint::command("To enter its rounds, drop the totals", "set --totals none")
}

pub fn give_pile(player: &str) -> Hint {
    let command = format!("pile {} CARDS", argument(player));
    Hint::command(format!("Give {player}'s pile, or none"), command)
}

pub fn give_pile_and_hand(player: &str) -> Hint {
    let command = format!("pile {} CARDS --hand CARDS", argument(player));
    Hint::command(
        "Give the pile along with the cards left in hand, or none",
        command,
    )
}

pub fn correct_cell(player: &str, entry: impl ToString) -> Hint {
    Hint::CorrectCell {
        player: player.to_owned(),
        entry: entry.to_string(),
    }
}

pub fn list_players() -> Hint {
    Hint::command("See who is known", "player list")
}

pub fn merge_players(from: &str, into: &str) -> Hint {
    let command = format!("player merge {} {}", argument(from), argument(into));
    Hint::command("If they are one person, merge them", command)
}

pub fn rename_player(player: &str) -> Hint {
    let command = format!("player rename {} NEW", argument(player));
    Hint::command("Give one of them another name", command)
}

pub fn give_seat_away(game: GameId, player: &str) -> Hint {
    let command = format!("set --game {game} --replace {} NEW", argument(player));
    Hint::AtShell("Or give that seat to someone else".to_owned(), command)
}

pub fn switch_game() -> Hint {
    Hint::command("If you meant another game, switch to it", "resume ID")
}
