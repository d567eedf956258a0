//! Superior!: whole piles at the end of a bout, or its opening and each turn.

use super::{ParsedLine, Prompt, in_open_round, scores};
use crate::app::{Entries, GameChange, Play};
use crate::error::{Result, refuse};
use crate::rules::scores::notation;
use crate::rules::scores::notation::is_number;
use crate::rules::superior::{self, Card, Cards, Pile, Rules, Turn};
use crate::rules::{LoadedGame, SeatId};
use crate::words::{join, keywords, series, split_list};

pub const HAND_FLAG: &str = "--hand";

keywords!(
    /// What a table means by `45`.
    Digits, "a reading" { Cards = "cards", Score = "score" }
);

/// `Ben 45` as `Ben 4 5`, where the line's one number could be several cards.
pub fn as_cards(line: &str) -> Option<String> {
    let (name, digits) = line
        .trim()
        .split_at(line.trim().find(|c: char| c.is_ascii_digit())?);
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) || name.ends_with(['+', '-', '−']) {
        return None;
    }
    let cards: Cards = join(digits.chars(), " ")
        .replace("1 0", "10")
        .parse()
        .ok()?;
    (cards.len() > 1 && name.parse::<Cards>().is_err()).then(|| format!("{name}{cards}"))
}

pub fn with_hand(game: &LoadedGame, pile: &Pile, hand: Cards) -> GameChange {
    let hand = Some(hand);
    in_open_round(
        game,
        Entries::Pile(Pile {
            hand,
            ..pile.clone()
        }),
    )
}

pub fn ask_pile(game: &LoadedGame, seat: SeatId, line: &str) -> Prompt {
    let question = format!("{}'s pile:", game.setup().name(seat));
    let guide = "Cards, as in AH 7 10 3, or none. Or the score, as in 31.";
    Prompt {
        echo: sum_of_pile(game, seat, line),
        ..Prompt::new(question, guide)
    }
}

pub fn ask_hand(game: &LoadedGame, seat: SeatId, line: &str) -> Prompt {
    let question = format!("Left in {}'s hand:", game.setup().name(seat));
    let cost = worth(game, seat, line).map(|worth| format!("costs {worth}"));
    Prompt {
        echo: cost.unwrap_or_default(),
        ..Prompt::new(question, "Cards, as in 4D KS, or none.")
    }
}

pub fn ask_opening(game: &LoadedGame) -> Prompt {
    let names = series(game.setup().seats.iter().map(|seat| &seat.name), "and");
    let guide = "Both cards, as in 9H 4C. Or say who starts: first NAME.";
    Prompt::new(format!("Opening cards of {names}:"), guide)
}

pub fn ask_turn(game: &LoadedGame, bidder: SeatId) -> Prompt {
    let guide = "Bid and draw: 2H+4H 7C. Or 5S reverse JS. To follow on: then 6S 3D.";
    Prompt::new(format!("{}'s turn:", game.setup().name(bidder)), guide)
}

pub fn sum_of_pile(game: &LoadedGame, seat: SeatId, line: &str) -> String {
    if is_score(line.trim()) && notation::is_sum(line) {
        return scores::sum_so_far(line);
    }
    if as_cards(line).is_some() {
        return String::new();
    }
    if is_score(line.trim()) {
        // A 1 is more likely on its way to being a 10.
        let is_settled = line.trim() != "1";
        return if is_settled { "the score" } else { "" }.to_owned();
    }
    let sum = worth(game, seat, line).map(|worth| format!("= {worth}"));
    sum.unwrap_or_default()
}

/// What the cards typed so far are worth, if the line starts with one.
fn worth(game: &LoadedGame, seat: SeatId, line: &str) -> Option<i64> {
    let line = line.replace('+', " ");
    let cards = split_list(&line).map_while(|word| word.parse().ok());
    let cards: Vec<Card> = cards.collect();
    (!cards.is_empty()).then(|| superior::sum(game.setup(), seat, &cards))
}

/// A number or a sum that is no cards.
fn is_score(text: &str) -> bool {
    notation::number(text).is_ok() && text.parse::<Cards>().is_err()
}

fn has_flags(words: &[String]) -> bool {
    words.iter().any(|word| word.starts_with("--"))
}

/// A name in front gives the pile to that player, and not to `asked`.
pub fn read_pile(game: &LoadedGame, asked: SeatId, words: &[String]) -> Result<ParsedLine> {
    let setup = game.setup();
    let is_of_pile = |word: &String| is_number(word) || word.parse::<Cards>().is_ok();
    let (name, cards) = words.split_at(words.iter().position(is_of_pile).unwrap_or(0));
    let is_named = name.first().is_some_and(|first| first.len() > 1);
    let (seat, cards) = match setup.find(&name.join(" ")) {
        Ok(seat) if is_named => (seat, cards),
        _ => (asked, words),
    };
    if has_flags(cards) {
        return Ok(ParsedLine::command(&["pile", setup.name(seat)], cards));
    }
    let text = cards.join(" ");
    if is_score(&text) {
        return Ok(ParsedLine::Change(in_open_round(
            game,
            scores::for_one(seat, &text)?,
        )));
    }
    let pile = Pile {
        seat,
        cards: Some(text.parse()?),
        hand: None,
    };
    if Rules::of(setup)?.hand_penalty {
        Ok(ParsedLine::NeedsHand(pile))
    } else {
        Ok(ParsedLine::Change(in_open_round(game, Entries::Pile(pile))))
    }
}

pub fn read_hand(seat: SeatId, words: &[String]) -> Result<Entries> {
    Ok(Entries::Pile(Pile {
        seat,
        cards: None,
        hand: Cards::from_words(words)?,
    }))
}

pub fn read_opening(game: &LoadedGame, words: &[String]) -> Result<ParsedLine> {
    if has_flags(words) {
        return Ok(ParsedLine::command(&["open"], words));
    }
    let Some(&[one, two]) = Cards::from_words(words)?.as_deref() else {
        refuse!(
            "the bout needs its opening first: one card for each player",
            "Give them in seat order, as in 9H 4C, or say who starts: `first NAME`."
        );
    };
    Ok(ParsedLine::of(Play::Open {
        cards: [one, two],
        drawn: Rules::of(game.setup())?.basic,
    }))
}

pub fn read_turn(words: &[String]) -> Result<ParsedLine> {
    match words {
        _ if has_flags(words) => Ok(ParsedLine::command(&["turn"], words)),
        [first, rest @ ..] if first.eq_ignore_ascii_case("then") => {
            Ok(ParsedLine::of(Play::FollowOn(rest.join(" ").parse()?)))
        }
        _ => {
            let turn = Turn {
                bids: words.join(" ").parse()?,
                call: None,
            };
            Ok(ParsedLine::of(Play::Turn { turn, first: None }))
        }
    }
}

pub fn read_again(seat: SeatId, words: &[String]) -> Result<Entries> {
    let text = words.join(" ");
    if is_score(&text) {
        return scores::for_one(seat, &text);
    }
    let mut parts = words.splitn(2, |word| word == HAND_FLAG);
    Ok(Entries::Pile(Pile {
        seat,
        cards: Cards::from_words(parts.next().unwrap_or_default())?,
        hand: Cards::from_words(parts.next().unwrap_or_default())?,
    }))
}
