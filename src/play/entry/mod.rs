//! Reads the line as the answer to a question. Each kind of game has a file of its own.

mod blocks;
mod challenge;
mod follow_up;
mod scores;
mod superior;

pub use challenge::is_only_number_so_begun;
pub use follow_up::FollowUp;
pub use superior::Pile;

use super::focus::Cell;
use super::question::Question;
use crate::app::{Correction, Edit, GameChange};
use crate::error::{Error, Fault, Result, refuse};
use crate::hint::Hint;
use crate::rules::{Kind, LoadedGame, Round, RoundRef, SeatId};
use crate::view;
use crate::words::quote;

/// Words that entries start with.
const ENTRY_WORDS: [&str; 5] = ["t", "i", "together", "then", "none"];

#[derive(Debug, Clone)]
pub enum ParsedLine {
    Change(GameChange),
    /// A pile, whose hand is still to be asked for.
    NeedsHand(Pile),
    /// An entry with flags, which the command line reads.
    Command(Vec<String>),
    /// An entry that was refused until `first` is done.
    Prepared {
        first: GameChange,
        then: Box<ParsedLine>,
    },
}

impl ParsedLine {
    fn of(change: impl Into<GameChange>) -> Self {
        Self::Change(change.into())
    }

    fn command(start: &[&str], rest: &[String]) -> Self {
        let start = start.iter().map(|&word| word.to_owned());
        Self::Command(start.chain(rest.iter().cloned()).collect())
    }

    fn edit(cell: Cell, edit: Edit) -> Self {
        Self::of(Correction::Edit(RoundRef::Number(cell.round + 1), edit))
    }
}

/// A question in words.
#[derive(Default)]
pub struct Prompt {
    pub question: String,
    /// What the line comes to so far. It stands after the line.
    pub echo: String,
    /// How to answer.
    pub guide: String,
}

impl Prompt {
    fn new(question: impl Into<String>, guide: impl Into<String>) -> Self {
        Self {
            question: question.into(),
            echo: String::new(),
            guide: guide.into(),
        }
    }
}

pub fn prompt(question: Question, game: &LoadedGame, line: &str) -> Prompt {
    match question {
        Question::Bid(seat) => blocks::ask_bid(game, seat),
        Question::Wins(seat) => blocks::ask_wins(game, seat),
        Question::Winner(number) => challenge::ask_winner(game, number, line),
        Question::Recount(number) => challenge::ask_recount(game, number),
        Question::Score(seat) => scores::ask(game, seat),
        Question::Pile(seat) => superior::ask_pile(game, seat, line),
        Question::Hand(seat) => superior::ask_hand(game, seat, line),
        Question::Opening => superior::ask_opening(game),
        Question::Turn { bidder, .. } => superior::ask_turn(game, bidder),
        Question::Retype(cell) => ask_again(game, cell, line),
        Question::Nothing => Prompt::new("The game is over.", "Type a command, or press ↑."),
    }
}

fn ask_again(game: &LoadedGame, Cell { round, seat }: Cell, line: &str) -> Prompt {
    let setup = game.setup();
    let noun = game.record.kind().round_noun();
    let question = format!("Correct {}, {noun} {}:", setup.name(seat), round + 1);
    let played = game.record.rounds.get(round);
    let has_entry = played.is_some_and(|played| played.has_entry_from(seat));
    let reason = played.and_then(|played| view::game::reason(setup, played, seat));
    let now = match reason {
        Some(reason) if has_entry => format!("Now {reason}. "),
        _ => String::new(),
    };
    match played {
        Some(Round::Blocks(_)) => {
            let how = "Type it all, the bid or the wins, then Enter.";
            Prompt::new(question, now + how)
        }
        Some(Round::Superior(_)) => Prompt {
            echo: superior::sum_of_pile(game, seat, line),
            ..Prompt::new(question, now + "Type the whole pile, or the score.")
        },
        _ => Prompt::new(question, now + "Type the score."),
    }
}

/// Whether `line` is a whole answer, that needs no Enter. Writing over a cell always needs it,
/// since whoever types while watching the cards may not know that the arrows have left them there.
pub fn is_complete(question: Question, game: &LoadedGame, line: &str) -> bool {
    match question {
        Question::Bid(_) => blocks::is_whole_entry(game, line),
        Question::Wins(_) => blocks::is_wins(game, line) || blocks::is_whole_entry(game, line),
        Question::Winner(_) => challenge::is_key(game, line) || challenge::is_all_cards(game, line),
        Question::Recount(_) => challenge::is_key(game, line),
        _ => false,
    }
}

pub fn read(question: Question, game: &LoadedGame, words: &[String]) -> Result<ParsedLine> {
    require_known_start(game, words)?;
    match question {
        Question::Bid(seat) => blocks::read_bids(game, seat, words),
        Question::Wins(seat) => blocks::read_wins(game, seat, words),
        Question::Winner(_) => challenge::read_winners(game, words),
        Question::Recount(number) => challenge::read_recount(game, number, words),
        Question::Score(seat) => scores::read(game, seat, words),
        Question::Pile(seat) => superior::read_pile(game, seat, words),
        Question::Hand(seat) => superior::read_hand(seat, words),
        Question::Opening => superior::read_opening(game, words),
        Question::Turn { .. } => superior::read_turn(words),
        Question::Retype(cell) => match game.record.rounds.get(cell.round) {
            Some(Round::Blocks(_)) => Ok(blocks::read_again(game, cell, words)),
            Some(Round::Superior(_)) => superior::read_again(game, cell, words),
            _ => scores::read_again(cell, &words.join(" ")),
        },
        Question::Nothing => refuse!("the game is over", Hint::Reopen),
    }
}

/// Refuses a first word that is no name, no command and no part of an entry.
fn require_known_start(game: &LoadedGame, words: &[String]) -> Result<()> {
    let Some(first) = words.first() else {
        return Ok(());
    };
    let could_be_card = game.record.kind() == Kind::Superior && first.chars().count() <= 2;
    let is_entry_word = ENTRY_WORDS.contains(&first.to_lowercase().as_str());
    if could_be_card || is_entry_word || !first.chars().all(char::is_alphabetic) {
        return Ok(());
    }
    match game.setup().find(first) {
        Err(error) if error.fault == Fault::UnknownName => Err(Error::unreadable(
            format!("{} is neither a player here nor a command", quote(first)),
            "For help, press Esc and then ?.",
        )),
        _ => Ok(()),
    }
}

/// What a cell holds, as it would be typed.
pub fn as_typed(game: &LoadedGame, Cell { round, seat }: Cell) -> String {
    let Some(round) = game.record.rounds.get(round) else {
        return String::new();
    };
    if let Some(score) = round.given_score(seat) {
        return score.to_string();
    }
    match round {
        Round::Superior(bout) => bout.side(seat).map(superior::as_typed),
        _ => round.notation(seat).map(|entry| entry.replace('=', " ")),
    }
    .unwrap_or_default()
}

/// Joins the words of each name, such as Mary Jo, and of each run of figures.
fn runs(words: &[String], is_figures: fn(&str) -> bool) -> Vec<String> {
    let runs = words.chunk_by(|one, next| is_figures(one) == is_figures(next));
    runs.map(|run| run.join(" ")).collect()
}

/// `seats` clockwise, from `first`.
fn starting_from(first: SeatId, mut seats: Vec<SeatId>) -> Vec<SeatId> {
    let at = seats.iter().position(|&seat| seat == first);
    seats.rotate_left(at.unwrap_or(0));
    seats
}
