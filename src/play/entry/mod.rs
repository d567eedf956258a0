//! Reads the line as the answer to a question. Each kind of game has a file of its own.

mod blocks;
mod called_bid;
mod challenge;
mod follow_up;
mod scores;
mod superior;
mod tricks;

pub use called_bid::so_far as called_bid_so_far;
pub use follow_up::FollowUp;
pub use superior::{Digits, as_cards, with_hand};

use super::question::{Address, EntryMode, Question};
use crate::app::{Entries, GameChange, SeenRound, Submission};
use crate::error::{Error, Fault, Result, refuse};
use crate::hint::Hint;
use crate::rules::superior::Pile;
use crate::rules::{Cell, EntryField, LoadedGame, OpenRound, Round, SeatId};
use crate::view;
use crate::words::quote;

/// Words that entries start with.
const ENTRY_WORDS: [&str; 7] = ["t", "i", "together", "then", "none", "nil", "blind"];

#[derive(Debug, Clone)]
pub enum ParsedLine {
    Change(GameChange),
    /// A pile, whose hand is still to be asked for.
    NeedsHand(Pile),
    /// How this table means digits that could be cards or a score.
    Meant(Digits),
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
}

/// Entries for the round under way. Going against what a cell holds would be a slip.
fn in_open_round(game: &LoadedGame, entries: Entries) -> GameChange {
    GameChange::Enter(Submission {
        saw: SeenRound::of(&game.record, game.record.round_number()),
        entries,
        may_correct: false,
    })
}

/// Entries for a cell that the arrows have chosen.
pub fn in_place_of(game: &LoadedGame, cell: Address, entries: Entries) -> GameChange {
    GameChange::Enter(Submission {
        saw: SeenRound::of(&game.record, cell.round),
        entries,
        may_correct: true,
    })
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
    pub fn new(question: impl Into<String>, guide: impl Into<String>) -> Self {
        Self {
            question: question.into(),
            echo: String::new(),
            guide: guide.into(),
        }
    }
}

/// Joins the words of each name, such as Mary Jo, and of each run of figures.
fn runs(words: &[String], is_numeric: fn(&str) -> bool) -> Vec<String> {
    let runs = words.chunk_by(|one, next| is_numeric(one) == is_numeric(next));
    runs.map(|run| run.join(" ")).collect()
}

/// `seats` clockwise, from `first`.
fn starting_from(first: SeatId, mut seats: Vec<SeatId>) -> Vec<SeatId> {
    let at = seats.iter().position(|&seat| seat == first);
    seats.rotate_left(at.unwrap_or(0));
    seats
}

pub fn prompt(question: Question, game: &LoadedGame, line: &str) -> Prompt {
    let mut prompt = match question {
        Question::Bid(seat) => blocks::ask_bid(game, seat),
        Question::CalledBid(chosen) => called_bid::ask(game, chosen, line),
        Question::Wins(seat) => blocks::ask_wins(game, seat),
        Question::Tricks(seat) => tricks::ask(game, seat),
        Question::Winner(number) => challenge::ask_winner(game, number, line),
        Question::Recount(number) => challenge::ask_recount(game, number),
        Question::Score(seat) => scores::ask(game, seat, line),
        Question::Pile(seat) => superior::ask_pile(game, seat, line),
        Question::Hand(seat) => superior::ask_hand(game, seat, line),
        Question::Opening => superior::ask_opening(game),
        Question::Turn(bidder) => superior::ask_turn(game, bidder),
        Question::Retype(cell) => ask_again(game, cell, line),
        Question::Nothing => Prompt::new(view::game::outcome(game).unwrap_or_default(), ""),
    };
    let asked = question.cell(game).map(|cell| cell.seat);
    if let Some(entries) = landing(question, game, line)
        && entries.seats() != Vec::from_iter(asked)
    {
        prompt.echo = format!("→ {}", entries.describe(game.setup()));
    }
    prompt
}

/// Where the numbers on the line would go, in the round under way.
pub fn landing(question: Question, game: &LoadedGame, line: &str) -> Option<Entries> {
    let words = super::commands::words(line);
    match question {
        _ if words.is_empty() => None,
        Question::Score(seat) => scores::read(game, seat, &words).ok(),
        Question::Wins(seat) => blocks::read_wins(game, seat, &words).ok(),
        Question::Tricks(seat) => tricks::read(game, seat, &words).ok(),
        _ => None,
    }
}

fn ask_again(game: &LoadedGame, Address { round, seat }: Address, line: &str) -> Prompt {
    let setup = game.setup();
    let noun = setup.kind().round_noun();
    let question = format!(
        "Correct {}, {noun} {}:",
        game.record.owner(round, seat),
        round
    );
    let cell = game.record.cell(round, seat);
    let now = view::game::cell_in_words(game, round, seat).map(|words| format!("Now {words}. "));
    let now = now.unwrap_or_default();
    match game.record.round(round) {
        Some(Round::Dealt(own)) if own.has_bids() && !setup.has_field(EntryField::Cards) => {
            match cell.wins() {
                Some(_) => Prompt::new(
                    question,
                    now + "Type the tricks, or both as in 2=3, then Enter.",
                ),
                None => Prompt::new(question, now + "Type the bid, then Enter."),
            }
        }
        Some(Round::Dealt(own)) if own.has_bids() => Prompt {
            echo: blocks::correction_so_far(game, seat, &cell, line).unwrap_or_default(),
            ..if !own.is_scored() && !own.log.is_empty() {
                Prompt::new(question, now + "Type the bid and its card, then Enter.")
            } else {
                Prompt::new(
                    question,
                    now + "Type it all, the bid or the wins, then Enter.",
                )
            }
        },
        Some(Round::Bout(_)) => Prompt {
            echo: superior::sum_of_pile(game, seat, line),
            ..Prompt::new(question, now + "Type the whole pile, or the score.")
        },
        _ => Prompt {
            echo: scores::sum_so_far(line),
            ..Prompt::new(question, now + "Type the score.")
        },
    }
}

/// Whether `line` is a whole answer, that needs no Enter. Writing over a cell always needs it,
/// since whoever types while watching the cards may not know that the arrows have left them there.
pub fn is_complete(question: Question, game: &LoadedGame, line: &str) -> bool {
    match question {
        Question::Bid(_) => blocks::is_whole_entry(game, line),
        Question::CalledBid(_) => called_bid::is_whole(game, line),
        Question::Wins(_) => blocks::is_wins(game, line) || blocks::is_whole_entry(game, line),
        Question::Tricks(_) => tricks::is_key(game, line),
        Question::Winner(_) => challenge::is_key(game, line) || challenge::is_all_cards(game, line),
        Question::Recount(_) => challenge::is_key(game, line),
        Question::Score(_) => is_rest_key(line),
        _ => false,
    }
}

/// If it ends no round it stands for nothing, so it must not stay to join the next entry.
pub fn is_rest_key(line: &str) -> bool {
    line.chars().eq([scores::REST])
}

pub fn read(
    question: Question,
    mode: EntryMode,
    game: &LoadedGame,
    words: &[String],
) -> Result<ParsedLine> {
    require_known_start(game, words)?;
    // That is the whole round, whatever has been typed in it so far.
    if let Some(cell) = question.cell(game)
        && let Some(swept) = scores::sweep(game, cell, words)
    {
        return Ok(ParsedLine::Change(in_place_of(game, cell, swept?)));
    }
    let entries = match question {
        Question::Bid(seat) => blocks::read_bids(game, seat, words)?,
        Question::CalledBid(chosen) => called_bid::read(game, chosen, words)?,
        Question::Wins(seat) => blocks::read_wins(game, seat, words)?,
        Question::Tricks(seat) => tricks::read(game, seat, words)?,
        Question::Score(seat) => scores::read(game, seat, words)?,
        Question::Hand(seat) => superior::read_hand(seat, words)?,
        Question::Winner(_) => return challenge::read_winners(game, words),
        Question::Recount(number) => return challenge::read_recount(game, number, words),
        Question::Pile(seat) => return superior::read_pile(game, seat, words),
        Question::Opening => return superior::read_opening(game, words),
        Question::Turn(_) => return superior::read_turn(words),
        Question::Retype(cell) => return read_again(mode, game, cell, words),
        Question::Nothing => refuse!("the game is over", Hint::Reopen),
    };
    Ok(ParsedLine::Change(in_open_round(game, entries)))
}

fn read_again(
    mode: EntryMode,
    game: &LoadedGame,
    cell: Address,
    words: &[String],
) -> Result<ParsedLine> {
    let entries = match game.record.round(cell.round) {
        Some(Round::Dealt(round))
            if round.has_bids() && !game.setup().has_field(EntryField::Cards) =>
        {
            tricks::read_again(game, cell, words)?
        }
        Some(Round::Dealt(round)) if round.has_bids() => {
            let entries = blocks::read_again(game, cell.seat, words)?;
            if mode == EntryMode::PlayByPlay && !round.is_scored() {
                called_bid::require_no_wins(&entries)?;
            }
            entries
        }
        Some(Round::Bout(_)) => superior::read_again(cell.seat, words)?,
        _ => scores::for_one(cell.seat, &words.join(" "))?,
    };
    Ok(ParsedLine::Change(in_place_of(game, cell, entries)))
}

/// Refuses a first word that is no name, no command and no part of an entry.
fn require_known_start(game: &LoadedGame, words: &[String]) -> Result<()> {
    let Some((first, rest)) = words.split_first() else {
        return Ok(());
    };
    let word = first.to_lowercase();
    let could_be_card = game.setup().has_field(EntryField::Pile) && first.chars().count() <= 2;
    let is_sweep = game
        .setup()
        .form()
        .sweep
        .is_some_and(|(sweep, _)| sweep == word);
    if could_be_card
        || is_sweep
        || ENTRY_WORDS.contains(&word.as_str())
        || !first.chars().all(char::is_alphabetic)
    {
        return Ok(());
    }
    if !game
        .setup()
        .find(first)
        .is_err_and(|error| error.fault == Fault::UnknownName)
    {
        return Ok(());
    }
    let name = if rest.is_empty() {
        "NAME".to_owned()
    } else {
        rest.join(" ")
    };
    let hint = match word.as_str() {
        "add" | "seat" => Hint::command("To seat a latecomer", format!("join {name}")),
        "remove" | "drop" => Hint::command("To let a player go", format!("leave {name}")),
        _ => "For help, press Esc and then ?.".into(),
    };
    let cause = format!("{} is neither a player here nor a command", quote(first));
    Err(Error::unreadable(cause, hint))
}

/// What a cell holds, as it would be typed.
pub fn as_typed(game: &LoadedGame, Address { round, seat }: Address) -> String {
    match game.record.cell(round, seat) {
        Cell::Score(score) => score.to_string(),
        Cell::Won(bid, won) if bid.cards().is_some() => format!("{bid} {won}"),
        Cell::Pile {
            cards,
            hand: Some(hand),
        } => format!("{cards} {} {hand}", superior::HAND_FLAG),
        cell => cell.notation().unwrap_or_default(),
    }
}

/// Those whom the round under way awaits, clockwise from `first`.
fn awaited_from(game: &LoadedGame, first: SeatId) -> Vec<SeatId> {
    starting_from(
        first,
        game.under_way().map(OpenRound::awaited).unwrap_or_default(),
    )
}

/// The player whose number stands over their column while challenges are counted.
fn numbered(game: &LoadedGame, number: usize) -> Result<SeatId> {
    let setup = game.setup();
    match setup
        .seats
        .iter()
        .find(|seat| setup.number(seat.id) == number)
    {
        Some(seat) if seat.left => {
            let name = &seat.name;
            refuse!(
                "player {number} is {name}, who has left",
                Hint::Rejoin(name.to_string())
            )
        }
        Some(seat) => Ok(seat.id),
        None if number == 0 => refuse!(
            "there is no player 0",
            "Esc clears the line, and Enter then ends a counted round."
        ),
        None => refuse!(
            "there is no player {number}",
            "Each player's number stands over their column."
        ),
    }
}
