//! Superior! in words: the sums, and the bout told as a wrestling match.

use super::Page;
use crate::error::Result;
use crate::rules::superior::{
    self, Answer, Bout, Card, Cards, Exchange, Fate, Referee, Rules, Scoring, TurnReport,
};
use crate::rules::{Cell, OpenRound, RoundTally, SeatId, Setup, Stage};
use crate::words::{count, join};

fn counts_cards(setup: &Setup) -> bool {
    Rules::of(setup).is_ok_and(|rules| rules.score == Scoring::Cards)
}

/// `AH (11, specialty) + 7C + 3 = 21`
pub fn reason(setup: &Setup, seat: SeatId, pile: &Cards, hand: Option<&Cards>) -> String {
    let mut reason = sum(setup, seat, pile);
    let mut score = superior::sum(setup, seat, pile);
    if let Some(hand) = hand.filter(|hand| !hand.is_empty()) {
        reason += &format!(" − hand [{}]", sum(setup, seat, hand));
        score -= superior::sum(setup, seat, hand);
    }
    reason += &format!(" = {score}");
    if counts_cards(setup) {
        reason += " (cards counted)";
    }
    reason
}

fn sum(setup: &Setup, seat: SeatId, cards: &[Card]) -> String {
    if cards.is_empty() {
        return "none".to_owned();
    }
    join(cards.iter().map(|&card| term(setup, seat, card)), " + ")
}

/// A card, with its worth where that is not plain to see.
fn term(setup: &Setup, seat: SeatId, card: Card) -> String {
    let worth = superior::worth(setup, seat, card);
    let is_ace_for_points = card.is_ace() && !counts_cards(setup);
    if is_ace_for_points && card.is_ace_of(superior::specialty(setup, seat)) {
        format!("{card} ({worth}, specialty)")
    } else if is_ace_for_points || card.is_face() {
        format!("{card} ({worth})")
    } else {
        card.to_string()
    }
}

pub fn verdict(setup: &Setup, tally: &RoundTally) -> String {
    match tally.winner() {
        Some(seat) => format!("{} takes the bout.", setup.name(seat)),
        None => "The bout is drawn.".to_owned(),
    }
}

fn wrestler(setup: &Setup, seat: SeatId) -> String {
    let name = setup.name(seat);
    match setup.seat(seat).and_then(|seat| seat.wrestler.as_ref()) {
        Some(wrestler) => format!("{wrestler} ({name})"),
        None => name.to_owned(),
    }
}

/// Presents each player who has a specialty, which in other games nobody has.
pub fn introduce(page: &mut Page, setup: &Setup) {
    for seat in &setup.seats {
        if let Some(suit) = seat.specialty {
            let wrestler = wrestler(setup, seat.id);
            page.say(format!(
                "{wrestler} brings {} ({suit}): {}.",
                suit.specialty(),
                suit.style()
            ));
        }
    }
}

pub fn state(page: &mut Page, setup: &Setup, bout: &OpenRound) {
    for part in &bout.parts {
        let name = setup.name(part.seat);
        match &part.cell {
            Cell::Pile { cards, hand } => {
                let reason = reason(setup, part.seat, cards, hand.as_ref());
                page.say(format!("{name}: {reason}"));
            }
            Cell::Score(score) => page.say(format!("{name}: scores {score}")),
            Cell::PileSoFar(pile) if bout.stage != Stage::Piles => {
                let worth = superior::sum(setup, part.seat, pile);
                let hand = count(part.in_hand.unwrap_or_default(), "card");
                page.say(format!("{name}: pile {pile} ({worth}), {hand} in hand."));
            }
            _ => {}
        }
    }
    let awaited = bout.awaited_names();
    match (bout.stage, bout.bidder) {
        (Stage::Piles, _) => page.tip(format!("Waiting for the pile of {awaited}.")),
        (Stage::Turns, Some(bidder)) => page.say(format!("{} bids next.", setup.name(bidder))),
        (Stage::Hands, _) if bout.parts.iter().all(|part| part.in_hand == Some(0)) => {
            page.tip("The bout is over. `scorepad pile NAME --hand none` scores it.");
        }
        (Stage::Hands, _) => {
            page.say(format!(
                "The bout is over, and the hand penalty needs the cards left to {awaited}."
            ));
            page.tip("Give them with `scorepad pile NAME --hand CARDS`.");
        }
        _ => {
            let mut next = format!("Bout {} is next", bout.number);
            if let Some(first) = bout.opener {
                next += &format!(", and {} goes first", setup.name(first.seat));
            }
            page.say(next + ".");
        }
    }
}

/// Tells what has happened in `bout` since it stood as `earlier`.
pub fn tell(page: &mut Page, setup: &Setup, bout: &Bout, earlier: Option<&Bout>) -> Result<()> {
    let is_opening_told = earlier.is_some_and(|earlier| earlier.opening.is_some());
    if !is_opening_told && let Some(opening) = opening(setup, bout) {
        page.say(opening);
    }
    // A turn that has gained a follow-on is told again, whole.
    let earlier_turns = earlier.map_or(&[][..], |earlier| &earlier.turns);
    let turns_told = earlier_turns
        .iter()
        .zip(&bout.turns)
        .take_while(|(was, now)| was == now)
        .count();
    let turns = Referee::replay(setup, bout)?.turns;
    for (number, turn) in (1..).zip(&turns).skip(turns_told) {
        tell_turn(page, setup, number, turn);
    }
    Ok(())
}

fn opening(setup: &Setup, bout: &Bout) -> Option<String> {
    let opening = bout.opening?;
    let starter = wrestler(setup, bout.first?);
    let verb = if opening.basic { "draws" } else { "puts down" };
    let plays = bout
        .seats()
        .into_iter()
        .zip(opening.cards)
        .map(|(seat, card)| format!("{} {verb} {card}", setup.name(seat)));
    Some(format!("Opening: {}. {starter} starts.", join(plays, ", ")))
}

fn tell_turn(page: &mut Page, setup: &Setup, number: usize, turn: &TurnReport) {
    let mut title = format!("Turn {number}: {}", wrestler(setup, turn.bidder));
    if let Some(call) = &turn.call {
        title += &format!(" calls \"{call}\"");
    }
    page.say(title);
    for (index, exchange) in turn.exchanges.iter().enumerate() {
        let verb = if index == 0 {
            "Bids"
        } else {
            "Follows on with"
        };
        page.say(format!("  {verb} {}.", describe_bid(exchange)));
        if exchange.reshuffled {
            page.say("  The deck has run out, and is made again from the shuffled discards.");
        }
        let answer = match &exchange.bid.answer {
            Answer::Draw(card, _) => draw(setup, turn, exchange, *card),
            Answer::Reverse(faces) => reversal(setup, turn, exchange, faces),
        };
        page.say(format!("  {answer}."));
    }
}

fn describe_bid(exchange: &Exchange) -> String {
    let bid = &exchange.bid;
    let mut words = bid.label();
    if bid.cards.len() > 1 {
        words += &format!(", a combo of {}", bid.value());
    }
    words
}

fn draw(setup: &Setup, turn: &TurnReport, exchange: &Exchange, card: Card) -> String {
    let bidder = setup.name(turn.bidder);
    let bid = &exchange.bid;
    let mut drawn = format!("{} draws {card}", setup.name(turn.opponent));
    if card.is_ace() && !bid.is_face() {
        let worth = card.points(superior::specialty(setup, turn.bidder));
        drawn += &format!(", worth {worth} against {bidder}");
    }
    let label = bid.label();
    let piled = join(&exchange.piled, " ");
    let result = match exchange.fate {
        Fate::Scored if card.is_face() => format!("{bidder} chooses to score {piled}"),
        Fate::Scored => format!("at least {}, so {bidder} scores {piled}", bid.value()),
        Fate::Took => format!("{bidder} takes it, and discards {label}"),
        Fate::Kept => format!("{bidder} keeps {label}"),
        _ => format!("lower than {}, so {label} is discarded", bid.value()),
    };
    format!("{drawn}: {result}")
}

fn reversal(setup: &Setup, turn: &TurnReport, exchange: &Exchange, faces: &[Card]) -> String {
    let bidder = setup.name(turn.bidder);
    let opponent = setup.name(turn.opponent);
    let play = |(index, face): (usize, &Card)| {
        let player = if index % 2 == 0 { opponent } else { bidder };
        let verb = if index == 0 { "reverses" } else { "counters" };
        format!("{player} {verb} with {face}")
    };
    let plays = join(faces.iter().enumerate().map(play), ", ");
    let winner = match exchange.fate {
        Fate::ReversalWon => bidder,
        _ => opponent,
    };
    if exchange.piled.is_empty() {
        format!("{plays}: {winner} wins, but a face card scores nothing")
    } else {
        format!("{plays}: {winner} scores {}", join(&exchange.piled, " "))
    }
}
