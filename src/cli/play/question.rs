//! What to ask next. That follows from the stored game alone, so undo, a correction or a
//! resume needs no state of its own.

use super::{Sitting, forgive, prompt};
use crate::app::{Dealers, Entries, Play, Who};
use crate::error::{Error, Result, refuse};
use crate::rules::blocks::notation::{self, Shorthand};
use crate::rules::blocks::{self, Style};
use crate::rules::superior::{self, Cards, Ring};
use crate::rules::{Kind, Pad, Round, SeatId};
use crate::words::{Keyword, join};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    AtTheEnd,
    AsItHappens,
}

impl Pace {
    pub fn choose(pad: &Pad) -> Result<Self> {
        let choices = match pad.game.kind() {
            Kind::Blocks => [
                "The whole round, at its end",
                "Bids as made, then a key a challenge",
            ],
            Kind::Other => return Ok(Self::AtTheEnd),
            Kind::Superior => [
                "Both score piles, at the end",
                "Turn by turn, with the referee",
            ],
        };
        let was_live = match pad.game.rounds.last() {
            Some(Round::Blocks(round)) => !round.log.is_empty() || !round.has_final_wins(),
            Some(Round::Superior(bout)) => bout.is_refereed(),
            Some(Round::Scores(_)) | None => false,
        };
        Ok([Self::AtTheEnd, Self::AsItHappens]
            [prompt::choose("How will you enter it?", &choices, was_live.into())?])
    }
}

pub enum Question {
    /// Entries, from the first of these seats on.
    Entry(Vec<SeatId>),
    Bid(Vec<SeatId>),
    Winner(Vec<SeatId>),
    Pile(SeatId),
    Hand(SeatId),
    Opening,
    Turn(SeatId),
}

impl Question {
    pub fn next(pad: &Pad, pace: Pace) -> Result<Self> {
        if pad.game.kind() == Kind::Blocks {
            let round = blocks::actions::current(&pad.game);
            return Ok(match pace == Pace::AtTheEnd || round.has_final_wins() {
                true => Self::Entry(round.seats_lacking(|entry| entry.won.is_none())),
                false if round.has_all_bids() => Self::Winner(round.seats()),
                false => Self::Bid(round.seats_lacking(|entry| entry.bid.is_none())),
            });
        }
        let bout = superior::actions::current(&pad.game)?;
        let ring = Ring::replay(pad.setup(), &bout)?;
        let first_who = |is_due: &dyn Fn(&superior::Side) -> bool| {
            bout.sides
                .iter()
                .find(|side| is_due(side))
                .unwrap_or(&bout.sides[0])
                .seat
        };
        Ok(match ring.to_bid() {
            _ if bout.is_refereed() && ring.is_over() => {
                Self::Hand(first_who(&|side| ring.owes_hand(side)))
            }
            _ if pace == Pace::AtTheEnd || bout.has_final_pile() => {
                Self::Pile(first_who(&|side| side.pile.is_none()))
            }
            Some(seat) => Self::Turn(seat),
            None => Self::Opening,
        })
    }

    pub fn explanation(&self, pad: &Pad) -> &'static str {
        let is_short = Shorthand::Bids.for_deal(pad.setup().deal) != Shorthand::Off;
        match self {
            Self::Entry(_) if is_short => "Type bid, cards, wins: 453 is 4/5 with 3 wins.",
            Self::Entry(_) => "Type BID/CARDS and the wins, as in 4/5 3.",
            Self::Bid(_) if is_short => "Type bid, cards: 45 is 4/5. For someone else: Cy 14.",
            Self::Bid(_) => "Type BID/CARDS, as in 4/5. For someone else: Cy 1/4.",
            Self::Winner(_) => {
                "Give each winner's number, and 0 to score the round.\nOr: out Ben, together W7 W9 R2, in-turn F3 W2."
            }
            Self::Pile(_) | Self::Hand(_) => "Type the cards, as in AH 7 10 3, or none.",
            Self::Opening => "Type both opening cards, as in 9H 4C, or: first Ben.",
            Self::Turn(_) => "As in 2H+4H draw 7C, 9D draw KC score, or 5S reverse JS.",
        }
    }

    pub fn prompt(&self, pad: &Pad) -> String {
        let name = |seat: &SeatId| pad.setup().name(*seat);
        let first = |seats: &[SeatId]| seats.first().map_or("", name);
        match self {
            Self::Entry(seats) => {
                match seats
                    .first()
                    .and_then(|&seat| blocks::actions::current(&pad.game).entry(seat)?.bid)
                {
                    Some(bid) => format!("{} bid {bid} and won:", first(seats)),
                    None => format!("Round {}, {}:", pad.game.round_number(), first(seats)),
                }
            }
            Self::Bid(seats) => format!("{} bids:", first(seats)),
            Self::Winner(seats) => {
                format!(
                    "Won by ({}):",
                    join(
                        (1..)
                            .zip(seats)
                            .map(|(key, seat)| format!("{key} {}", name(seat))),
                        ", "
                    )
                )
            }
            Self::Pile(seat) => format!("Bout {}, {}'s pile:", pad.game.round_number(), name(seat)),
            Self::Hand(seat) => format!("Left in {}'s hand:", name(seat)),
            Self::Opening => {
                format!(
                    "Opening cards of {}:",
                    join(pad.setup().seats.iter().map(|seat| &seat.name), " and ")
                )
            }
            Self::Turn(seat) => format!("{}'s turn:", name(seat)),
        }
    }

    /// With ten players or more, a first digit no longer says who won.
    pub fn hot_keys(&self) -> String {
        match self {
            Self::Winner(seats) if seats.len() < 10 => join(0..=seats.len(), ""),
            _ => String::new(),
        }
    }

    pub fn answer(&self, sitting: &Sitting<'_>, pad: &Pad, words: &[String]) -> Result<()> {
        let setup = pad.setup();
        let as_command = |command: &[&str]| {
            let command = command.iter().map(|&word| word.to_owned());
            sitting.command(&command.chain(words.iter().cloned()).collect::<Vec<_>>())
        };
        match self {
            Self::Entry(waiting) | Self::Bid(waiting) => {
                sitting.change(results(pad, waiting, words)?)
            }
            Self::Winner(_) if words == ["0"] => {
                let entries = Entries::Seated(Vec::new());
                sitting.change(Play::Round {
                    entries,
                    dealers: Dealers::default(),
                })
            }
            Self::Winner(_)
                if words
                    .first()
                    .is_some_and(|word| Style::from_word(word).is_ok()) =>
            {
                as_command(&["challenge"])
            }
            Self::Winner(seats) => sitting.change(Play::Wins(
                words.iter().map(|word| winner(seats, word)).collect(),
            )),
            Self::Pile(seat)
                if superior::Rules::of(setup)?.hand_penalty
                    && !words.iter().any(|word| word == "--hand") =>
            {
                pile_and_hand(sitting, pad, *seat, words)
            }
            Self::Pile(seat) => as_command(&["pile", setup.name(*seat)]),
            Self::Hand(seat) => as_command(&["pile", setup.name(*seat), "--hand"]),
            Self::Opening if superior::Rules::of(setup)?.basic => as_command(&["open", "--draw"]),
            Self::Opening => as_command(&["open"]),
            Self::Turn(_) => as_command(&["turn"]),
        }
    }
}

/// A winner is a number from the prompt, or a name.
fn winner(seats: &[SeatId], word: &String) -> Who {
    let index = word
        .parse::<usize>()
        .ok()
        .and_then(|number| number.checked_sub(1));
    match index.and_then(|index| seats.get(index)) {
        Some(&seat) => Who::Seat(seat),
        None => Who::from(word),
    }
}

/// Entries without names are for the first of those `waiting`.
fn results(pad: &Pad, waiting: &[SeatId], words: &[String]) -> Result<Play> {
    let typed = notation::parse(words, Shorthand::Bids.for_deal(pad.setup().deal))?;
    let entries = notation::assign(
        &typed,
        pad.setup(),
        &waiting[..typed.len().min(waiting.len())],
    )?;
    if entries.is_empty() {
        refuse!(
            "that holds no entry",
            "Write BID/CARDS and the wins, as in 4/5 3."
        );
    }
    Ok(Play::Results(Entries::Seated(entries)))
}

/// A second pile scores the bout, so it can only be saved together with the hand.
fn pile_and_hand(sitting: &Sitting<'_>, pad: &Pad, seat: SeatId, pile: &[String]) -> Result<()> {
    let pile = Cards::from_words(pile)?;
    let with_hand = |hand: Cards| Play::Pile {
        player: Who::Seat(seat),
        pile: pile.clone(),
        hand: Some(hand),
        first: None,
    };
    sitting.app.rehearse(
        crate::app::Target::Game(pad.id),
        &with_hand(Cards::default()).into(),
    )?;
    loop {
        let hand = prompt::line(&Question::Hand(seat).prompt(pad), "")?;
        match hand.as_str() {
            "" => continue,
            "u" => return Ok(()),
            "q" => return Err(Error::hung_up()),
            _ => {}
        }
        let saved = hand
            .parse()
            .and_then(|hand| sitting.change(with_hand(hand)));
        if forgive(saved)?.is_some() {
            return Ok(());
        }
    }
}
