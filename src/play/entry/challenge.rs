//! Challenges as they are played: a key for the winner, or the cards for the referee.

use super::{ParsedLine, Prompt, numbered, starting_from};
use crate::app::{Correction, Play, Who};
use crate::error::Result;
use crate::play::commands;
use crate::rules::blocks::{Card, Style};
use crate::rules::{LoadedGame, RoundRef, SeatId, Stage};
use crate::words::Keyword;

/// From this many players on, a first digit no longer says who won.
const TWO_DIGITS: usize = 10;

/// The cards of a challenge, as far as they are typed.
struct Typed<'a> {
    style: Style,
    cards: &'a str,
}

impl<'a> Typed<'a> {
    /// `tw7w9r2`, `i f3 w2` or `together W7 W9 R2`.
    fn read(line: &'a str) -> Option<Self> {
        let (first, cards) = line.split_once(' ').unwrap_or((line, ""));
        match Style::from_word(first) {
            Ok(style) => Some(Self { style, cards }),
            Err(_) => Self::read_short(line),
        }
    }

    fn read_short(line: &'a str) -> Option<Self> {
        let (initial, cards) = line.split_at_checked(1)?;
        let has_initial = |style: &&Style| style.word()[..1].eq_ignore_ascii_case(initial);
        let &style = Style::ALL.iter().find(has_initial)?;
        // Tom and Ida are names: no card is two letters and no digit.
        let letters = cards.chars().take_while(|c| c.is_alphabetic()).count();
        (letters <= 1).then_some(Self { style, cards })
    }

    /// Leaves out a last card that is still being typed.
    fn whole_cards(&self) -> Vec<Card> {
        let finished = self.cards.trim_end_matches(char::is_alphabetic);
        let cards = Card::parse_all(self.cards).or_else(|_| Card::parse_all(finished));
        cards.unwrap_or_default()
    }
}

pub fn ask_winner(game: &LoadedGame, number: usize, line: &str) -> Prompt {
    let guide = if game.setup().seats.len() < TWO_DIGITS {
        "Press the winner's number."
    } else {
        "Type the winner's number. After one that starts with 1, press Enter."
    };
    if game
        .under_way()
        .is_some_and(|round| round.stage == Stage::Wins)
    {
        return Prompt::new("Final wins have come in. Tab asks for the rest.", "");
    }
    let Some(typed) = Typed::read(line) else {
        let question = format!("Who won challenge {number}? Enter ends the round.");
        let named = line
            .parse()
            .ok()
            .and_then(|number| numbered(game, number).ok());
        let echo = named.map(|seat| game.setup().name(seat).to_owned());
        return Prompt {
            echo: echo.unwrap_or_default(),
            ..Prompt::new(question, guide)
        };
    };
    let played = typed.whole_cards().len();
    let echo = match whose_card(game, typed.style, played) {
        Some(seat) => format!("{}'s card", game.setup().name(seat)),
        None => "Enter".to_owned(),
    };
    let prompt = match typed.style {
        Style::Together => Prompt::new("Together:", "One card each, as in w7 or r10."),
        Style::InTurn => Prompt::new("In-turn:", "Each card played, and Enter at the first pass."),
    };
    Prompt { echo, ..prompt }
}

/// Who plays after so many cards, going round from the Dealer and past empty hands.
fn whose_card(game: &LoadedGame, style: Style, played: usize) -> Option<SeatId> {
    let round = game.under_way()?;
    let clockwise = starting_from(round.dealer?.seat, round.seats());
    let laps = match style {
        Style::Together => 1,
        Style::InTurn => game.setup().deal.into(),
    };
    let holders_in = |lap: usize| {
        let in_hand = |seat: SeatId| round.part(seat)?.in_hand;
        clockwise
            .iter()
            .filter(move |&&seat| in_hand(seat).is_none_or(|held| held > lap))
    };
    (0..laps).flat_map(holders_in).nth(played).copied()
}

pub fn ask_recount(game: &LoadedGame, number: usize) -> Prompt {
    let counted_for = game
        .under_way()
        .and_then(|round| round.winners.get(number - 1));
    let name = counted_for.map_or("nobody", |&seat| game.setup().name(seat));
    let question = format!("Challenge {number} went to {name}. Who won it?");
    Prompt::new(question, "Press the winner's number.")
}

/// Whether `typed` is a number, and the start of no other up to `most`.
pub fn is_only_number_so_begun(typed: &str, most: usize) -> bool {
    let is_digits = typed.bytes().all(|byte| byte.is_ascii_digit());
    is_digits
        && typed
            .parse()
            .is_ok_and(|number: usize| number == 0 || number > most / 10)
}

/// A player's number.
pub fn is_key(game: &LoadedGame, line: &str) -> bool {
    let players = game.setup().seats.len();
    // Otherwise a 1 whose Enter was forgotten would join the next winner's number.
    if players >= TWO_DIGITS && line.starts_with('1') {
        return line
            .strip_suffix(' ')
            .is_some_and(|number| number.parse::<u8>().is_ok());
    }
    is_only_number_so_begun(line, players)
}

/// A Together challenge with a card from everyone. A last 1 could yet become a 10.
pub fn is_all_cards(game: &LoadedGame, line: &str) -> bool {
    let Some(Typed { style, cards }) = Typed::read_short(line) else {
        return false;
    };
    if style != Style::Together || cards.ends_with('1') {
        return false;
    }
    let played = Card::parse_all(cards).map_or(0, |cards| cards.len());
    let is_last = played > 0 && whose_card(game, style, played - 1).is_some();
    is_last && whose_card(game, style, played).is_none()
}

pub fn read_winners(game: &LoadedGame, words: &[String]) -> Result<ParsedLine> {
    let line = words.join(" ");
    if let Ok(seat) = game.setup().find(&line)
        && line.parse::<usize>().is_err()
    {
        return Ok(ParsedLine::of(Play::Wins(vec![Who::Seat(seat)])));
    }
    if let Some(typed) = Typed::read(&line) {
        return read_cards(&typed);
    }
    let winners = words.iter().map(|word| winner(game, word));
    Ok(ParsedLine::of(Play::Wins(winners.collect::<Result<_>>()?)))
}

fn read_cards(&Typed { style, cards }: &Typed<'_>) -> Result<ParsedLine> {
    if cards.contains("--") {
        let words = commands::words(cards);
        return Ok(ParsedLine::command(&["challenge", style.word()], &words));
    }
    Ok(ParsedLine::of(Play::Challenge {
        style,
        cards: Card::parse_all(cards)?,
        dealer: None,
    }))
}

pub fn read_recount(game: &LoadedGame, number: usize, words: &[String]) -> Result<ParsedLine> {
    Ok(ParsedLine::of(Correction::Challenge {
        round: RoundRef::Open,
        number,
        winner: Some(winner(game, &words.join(" "))?),
    }))
}

/// A winner is the number over a column, or a name.
fn winner(game: &LoadedGame, word: &str) -> Result<Who> {
    // Digits that follow a refused one wait behind it, and are not part of its number.
    let is_queue =
        game.setup().seats.len() < TWO_DIGITS && word.bytes().all(|byte| byte.is_ascii_digit());
    if is_queue && let Some(Ok(number)) = word.get(..1).map(str::parse) {
        numbered(game, number)?;
    }
    match word.parse() {
        Ok(number) => numbered(game, number).map(Who::Seat),
        Err(_) => Ok(Who::Named(word.to_owned())),
    }
}
