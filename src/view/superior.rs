//! Superior! in words: the sums, and the bout told as a wrestling match.

use super::Page;
use crate::error::Result;
use crate::rules::superior::{
    self, Answer, Bout, Card, Exchange, Fate, Ring, Rules, Scoring, Side, TurnReport,
};
use crate::rules::{Pad, SeatId, Setup};
use crate::words::{count, join, series};

/// `AH (11, specialty) + 7C + 3 = 21`
pub fn reason(setup: &Setup, side: &Side) -> String {
    let by_cards = Rules::of(setup).is_ok_and(|rules| rules.score == Scoring::Cards);
    let term = |card: &Card| match superior::worth(setup, side.seat, *card) {
        worth if !by_cards && card.is_ace_of(superior::specialty(setup, side.seat)) => {
            format!("{card} ({worth}, specialty)")
        }
        worth if card.is_face() || (!by_cards && card.is_ace()) => format!("{card} ({worth})"),
        _ => card.to_string(),
    };
    let sum = |cards: &[Card]| {
        if cards.is_empty() {
            "none".to_owned()
        } else {
            join(cards.iter().map(term), " + ")
        }
    };
    let penalty = if side.hand_cards().is_empty() {
        String::new()
    } else {
        format!(" − hand [{}]", sum(side.hand_cards()))
    };
    format!(
        "{}{penalty} = {}{}",
        sum(side.pile_cards()),
        side.score(setup),
        if by_cards { " (cards counted)" } else { "" }
    )
}

fn wrestler(setup: &Setup, seat: SeatId) -> String {
    let name = setup.name(seat);
    setup
        .seat(seat)
        .and_then(|seat| seat.wrestler.as_ref())
        .map_or(name.to_owned(), |wrestler| format!("{wrestler} ({name})"))
}

pub fn introduce(page: &mut Page, setup: &Setup) {
    for (seat, suit) in setup
        .seats
        .iter()
        .filter_map(|seat| Some((seat.id, seat.specialty?)))
    {
        page.say(format!(
            "{} brings {} ({suit}): {}.",
            wrestler(setup, seat),
            suit.specialty(),
            suit.style()
        ));
    }
}

pub fn state(page: &mut Page, pad: &Pad) -> Result<()> {
    let (setup, bout) = (pad.setup(), superior::actions::current(&pad.game)?);
    let names = |is_due: &dyn Fn(&Side) -> bool| {
        series(
            bout.sides
                .iter()
                .filter(|side| is_due(side))
                .map(|side| setup.name(side.seat)),
            "and",
        )
    };
    if bout.has_final_pile() {
        for side in bout.sides.iter().filter(|side| side.pile.is_some()) {
            page.say(format!(
                "{}: {}",
                setup.name(side.seat),
                reason(setup, side)
            ));
        }
        page.tip(format!(
            "Waiting for the pile of {}.",
            names(&|side| side.pile.is_none())
        ));
    } else if bout.is_refereed() {
        let ring = Ring::replay(setup, &bout)?;
        for seat in bout.seats() {
            let (pile, hand) = (ring.pile(seat), count(ring.in_hand(seat), "card"));
            page.say(format!(
                "{}: pile {pile} ({}), {hand} in hand.",
                setup.name(seat),
                superior::sum(setup, seat, &pile)
            ));
        }
        let holding = names(&|side| ring.owes_hand(side));
        match ring.to_bid() {
            Some(seat) => page.say(format!("{} bids next.", setup.name(seat))),
            None if holding.is_empty() => page.say("The bout is over. `scorepad pile NAME --hand none` scores it."),
            None => page.say(format!("The bout is over. For the hand penalty, give the cards left to {holding}: `scorepad pile NAME --hand CARDS`.")),
        }
    } else {
        let first = bout.first.map_or(String::new(), |seat| {
            format!(", and {} goes first", setup.name(seat))
        });
        page.say(format!("Bout {} is next{first}.", pad.game.round_number()));
    }
    Ok(())
}

/// Tells what has happened in `bout` since it stood as `earlier`.
pub fn tell(page: &mut Page, setup: &Setup, bout: &Bout, earlier: Option<&Bout>) -> Result<()> {
    if let Some((opening, first)) = bout
        .opening
        .zip(bout.first)
        .filter(|_| earlier.is_none_or(|earlier| earlier.opening.is_none()))
    {
        let verb = if opening.basic { "draws" } else { "puts down" };
        let cards = join(
            bout.seats()
                .iter()
                .zip(opening.cards)
                .map(|(&seat, card)| format!("{} {verb} {card}", setup.name(seat))),
            ", ",
        );
        page.say(format!(
            "Opening: {cards}. {} starts.",
            wrestler(setup, first)
        ));
    }
    let told = earlier.map_or(0, |earlier| earlier.turns.len());
    for (number, turn) in (1..).zip(&Ring::replay(setup, bout)?.turns).skip(told) {
        let call = turn
            .call
            .as_ref()
            .map_or(String::new(), |call| format!(" calls \"{call}\""));
        page.say(format!(
            "Turn {number}: {}{call}",
            wrestler(setup, turn.bidder)
        ));
        for (index, exchange) in turn.exchanges.iter().enumerate() {
            let (bid, verb) = (
                &exchange.bid,
                if index == 0 {
                    "Bids"
                } else {
                    "Follows on with"
                },
            );
            let combo = if bid.cards.len() > 1 {
                format!(", a combo of {}", bid.value())
            } else {
                String::new()
            };
            let style = bid
                .cards
                .first()
                .and_then(|card| card.suit)
                .map_or(String::new(), |suit| {
                    format!(" ({}: {})", suit.specialty(), suit.style())
                });
            page.say(format!("  {verb} {}{combo}{style}.", bid.label()));
            if exchange.reshuffled {
                page.say("  The deck has run out, and is made again from the shuffled discards.");
            }
            page.say(format!("  {}", answer(setup, turn, exchange)));
        }
    }
    Ok(())
}

fn answer(setup: &Setup, turn: &TurnReport, exchange: &Exchange) -> String {
    let (bidder, opponent, bid) = (
        setup.name(turn.bidder),
        setup.name(turn.opponent),
        &exchange.bid,
    );
    let (label, piled) = (bid.label(), join(&exchange.piled, " "));
    match &bid.answer {
        Answer::Draw(card, _) => {
            let worth = card.points(superior::specialty(setup, turn.bidder));
            let ace = if card.is_ace() && !bid.is_face() {
                format!(", worth {worth} against {bidder}")
            } else {
                String::new()
            };
            let result = match exchange.fate {
                Fate::Scored if card.is_face() => format!("{bidder} chooses to score {piled}"),
                Fate::Scored => format!("at least {}, so {bidder} scores {piled}", bid.value()),
                Fate::Took => format!("{bidder} takes it, and discards {label}"),
                Fate::Kept => format!("{bidder} keeps {label}"),
                _ => format!("lower than {}, so {label} is discarded", bid.value()),
            };
            format!("{opponent} draws {card}{ace}: {result}.")
        }
        Answer::Reverse(faces) => {
            let play = |(index, face): (usize, &Card)| match index {
                0 => format!("{opponent} reverses with {face}"),
                _ => format!(
                    "{} counters with {face}",
                    if index % 2 == 0 { opponent } else { bidder }
                ),
            };
            let winner = if exchange.fate == Fate::ReversalWon {
                bidder
            } else {
                opponent
            };
            let gain = if piled.is_empty() {
                "wins, but a face card scores nothing".to_owned()
            } else {
                format!("scores {piled}")
            };
            format!(
                "{}: {winner} {gain}.",
                join(faces.iter().enumerate().map(play), ", ")
            )
        }
    }
}
