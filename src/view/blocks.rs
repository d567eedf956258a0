//! Bidding Blocks in words: why a score is what it is, and what is at stake.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::grid::{Grid, number, or_blank, row, text};
use super::{Page, Sentence};
use crate::error::Result;
use crate::rules::blocks::{
    Accuracy, Bid, Card, Challenge, Entry, Event, Fit, Reason, Referee, Round, Rules, Style,
    actions,
};
use crate::rules::{self, Kind, LoadedGame, Opener, RoundTally, SeatId, Setup};
use crate::words::{count, join, series};

/// Those that differ from the usual game.
pub fn house_rules(rules: Rules) -> Vec<&'static str> {
    match rules.fit {
        Fit::Ladder => Vec::new(),
        Fit::Printed => vec!["printed fit"],
    }
}

pub fn first_step() -> Sentence {
    Sentence::from("Next: ")
        .command("round")
        .words(", with NAME BID/CARDS WINS for each player.")
}

/// `4/5, won 3: one off, 50 ÷ 5 = 10`
pub fn reason(bid: Bid, won: u8) -> String {
    let accuracy = bid.accuracy(won);
    let worth = accuracy.worth();
    let cards = bid.cards();
    let score = bid.score(won);
    let is_rounded = score * i64::from(cards) != worth;
    let equals = if is_rounded { '≈' } else { '=' };
    let sum = format!("{worth} ÷ {cards} {equals} {score}");
    let verdict = match accuracy {
        Accuracy::Exact => format!("exact, {sum}"),
        Accuracy::OneOff => format!("one off, {sum}"),
        Accuracy::Missed => format!("{} off, scores {score}", bid.wins().abs_diff(won)),
    };
    format!("{bid}, won {won}: {verdict}")
}

pub fn dealer(game: &LoadedGame, opener: Opener) -> String {
    let name = game.setup().name(opener.seat);
    if opener.assumed && game.names_dealers() {
        format!("{name} (assumed)")
    } else {
        name.to_owned()
    }
}

/// A player's entry in the round under way, with the wins that its challenges have given.
pub fn entry_so_far(game: &LoadedGame, round: &Round, seat: SeatId) -> Option<String> {
    let entry = round.entry(seat)?;
    if entry.won.is_some() || round.log.is_empty() {
        return None;
    }
    let referee = Referee::replay(game.setup(), round, game.tally.opener).ok()?;
    let counted = Entry {
        won: Some(referee.wins(seat)),
        ..*entry
    };
    Some(counted.to_string())
}

pub fn state(page: &mut Page, game: &LoadedGame) -> Result<()> {
    let setup = game.setup();
    let Some(rules::Round::Blocks(round)) = game.record.open_round() else {
        between_rounds(page, game);
        return Ok(());
    };
    if round.has_final_wins() {
        let awaited = round.waiting_for(setup, |entry| entry.won.is_none());
        page.tip(format!("Waiting for the wins of {awaited}."));
    } else if round.has_all_bids() {
        during_challenges(page, game, round)?;
    } else {
        let bids = list_each(setup, round, |entry| entry.bid);
        let awaited = round.waiting_for(setup, |entry| entry.bid.is_none());
        page.tip(format!(
            "Bids so far: {}.",
            bids.as_deref().unwrap_or("none")
        ));
        page.tip(format!("Waiting for {awaited}."));
    }
    Ok(())
}

fn between_rounds(page: &mut Page, game: &LoadedGame) {
    for need in needs(game) {
        page.say(need);
    }
    if let Some(opener) = game.tally.opener {
        let number = game.record.round_number();
        page.say(format!("{} deals round {number}.", dealer(game, opener)));
    }
}

fn during_challenges(page: &mut Page, game: &LoadedGame, round: &Round) -> Result<()> {
    let setup = game.setup();
    let referee = Referee::replay(setup, round, game.tally.opener)?;
    if round.log.is_empty() {
        page.grid(stakes(game, round));
    } else {
        let wins_and_bid = |entry: &Entry| {
            let wins = referee.wins(entry.seat);
            Some(format!("{wins} (bid {})", entry.bid?.wins()))
        };
        if let Some(wins) = list_each(setup, round, wins_and_bid) {
            page.say(format!("Wins: {wins}."));
        }
        if let Some(hands) = list_each(setup, round, |entry| referee.in_hand(entry.seat)) {
            page.say(format!("Cards in hand: {hands}."));
        }
    }
    if let Some(next) = referee.dealer {
        page.say(format!("{} deals.", dealer(game, next)));
    } else if referee.is_played_out() {
        let message = Sentence::from("Every hand is empty: ");
        page.say(message.command("round").words(" scores the round."));
    }
    Ok(())
}

/// `Ana 3, Ben 2`, for those who have a value, if anyone has.
fn list_each<T: Display>(
    setup: &Setup,
    round: &Round,
    value: impl Fn(&Entry) -> Option<T>,
) -> Option<String> {
    let item = |entry: &Entry| Some(format!("{} {}", setup.name(entry.seat), value(entry)?));
    let items: Vec<String> = round.entries.iter().filter_map(item).collect();
    (!items.is_empty()).then(|| items.join(", "))
}

/// What each bid stands to score.
fn stakes(game: &LoadedGame, round: &Round) -> Grid {
    let setup = game.setup();
    let line = |entry: &Entry| {
        let bid = entry.bid?;
        let total = game.total(entry.seat);
        let gain = |accuracy: Accuracy| format!("+{}", accuracy.score(bid.cards()));
        let outlook = setup.target.and_then(|target| outlook(bid, total, target));
        Some(row![
            setup.name(entry.seat),
            bid,
            total,
            gain(Accuracy::Exact),
            gain(Accuracy::OneOff),
            or_blank(outlook),
        ])
    };
    let mut columns = vec![text(format!("Round {}", game.record.round_number()))];
    columns.extend(["Bid", "Has", "Exact", "One off"].map(number));
    columns.push(text(""));
    Grid::new(columns, round.entries.iter().filter_map(line))
}

/// An exact bid on the first card reaches 100 from anywhere, so that alone is no news.
fn is_in_reach(needed: i64) -> bool {
    needed <= Accuracy::Exact.score(2)
}

fn outlook(bid: Bid, total: i64, target: u32) -> Option<String> {
    let needed = i64::from(target) - total;
    let if_exact = Accuracy::Exact.score(bid.cards());
    let if_one_off = Accuracy::OneOff.score(bid.cards());
    if if_one_off >= needed {
        Some(format!("reaches {target} even one off"))
    } else if if_exact >= needed {
        Some(format!("reaches {target} if exact"))
    } else if is_in_reach(needed) {
        Some(format!("{} short at best", needed - if_exact))
    } else {
        None
    }
}

/// The most cards that a player may hold at the bid, and still reach the target.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct LatestBid {
    if_exact: u8,
    if_one_off: Option<u8>,
}

/// What those who have the target in real reach need in the coming round: by their bids, once
/// made, and else by how early they must bid. It is empty for any game but Blocks.
pub fn needs(game: &LoadedGame) -> Vec<String> {
    let setup = game.setup();
    let (Some(target), Kind::Blocks, true) = (setup.target, setup.kind(), game.is_playing()) else {
        return Vec::new();
    };
    let round = actions::current(&game.record);
    let mut needs = Vec::new();
    for entry in round.entries.iter().filter(|entry| entry.won.is_none()) {
        needs.extend(need_of_bid(game, entry, target));
    }
    if !game.record.scored_rounds().is_empty() {
        let yet_to_bid = round.seats_lacking(|entry| entry.bid.is_none());
        needs.extend(who_can_reach(game, &yet_to_bid, target));
    }
    needs
}

fn need_of_bid(game: &LoadedGame, entry: &Entry, target: u32) -> Option<String> {
    let cards = entry.bid?.cards();
    let needed = i64::from(target) - game.total(entry.seat);
    let name = game.setup().name(entry.seat);
    if Accuracy::OneOff.score(cards) >= needed {
        Some(format!("{name} reaches {target} even one off."))
    } else if Accuracy::Exact.score(cards) >= needed {
        Some(format!("{name} reaches {target} with an exact bid."))
    } else {
        None
    }
}

/// How early each of `seats` must bid to reach the target, the nearest first.
fn who_can_reach(game: &LoadedGame, seats: &[SeatId], target: u32) -> Vec<String> {
    let setup = game.setup();
    let mut groups: BTreeMap<LatestBid, Vec<&str>> = BTreeMap::new();
    for seat in setup.playing().filter(|seat| seats.contains(&seat.id)) {
        let needed = i64::from(target) - game.total(seat.id);
        if !is_in_reach(needed) {
            continue;
        }
        let Some(if_exact) = Accuracy::Exact.latest_bid_for(needed, setup.deal) else {
            continue;
        };
        let if_one_off = Accuracy::OneOff.latest_bid_for(needed, setup.deal);
        let latest = LatestBid {
            if_exact,
            if_one_off,
        };
        groups.entry(latest).or_default().push(seat.name.as_str());
    }
    let when = |cards: u8| match cards {
        _ if cards == setup.deal => "on any card".to_owned(),
        1 => "on the first card".to_owned(),
        _ => format!("by card {cards}"),
    };
    let mut sentences = Vec::new();
    for (latest, names) in groups.into_iter().rev() {
        let names = series(names, "and");
        let mut ways = format!("an exact bid {}", when(latest.if_exact));
        if let Some(cards) = latest.if_one_off {
            ways += &format!(", or one off {}", when(cards));
        }
        sentences.push(format!("{names} can reach {target} with {ways}."));
    }
    sentences
}

/// Tells the round's log, but for its first `told` plays.
pub fn tell(
    page: &mut Page,
    setup: &Setup,
    round: &Round,
    tally: &RoundTally,
    told: usize,
) -> Result<()> {
    let fit = Rules::of(setup)?.fit;
    let events = Referee::replay(setup, round, tally.opener)?.events;
    let is_challenge = |event: &&Event| matches!(event, Event::Challenge(_));
    let mut challenges = events.iter().take(told).filter(is_challenge).count();
    for event in events.iter().skip(told) {
        match event {
            Event::Out(seat) => page.say(format!("{} is out of cards.", setup.name(*seat))),
            Event::Challenge(challenge) => {
                challenges += 1;
                tell_challenge(page, setup, challenges, challenge, fit);
            }
        }
    }
    Ok(())
}

fn tell_challenge(page: &mut Page, setup: &Setup, number: usize, challenge: &Challenge, fit: Fit) {
    let winner = setup.name(challenge.winner);
    let Some(style) = challenge.style else {
        page.say(format!("Challenge {number}: {winner} wins."));
        return;
    };
    let played = challenge
        .cards
        .iter()
        .map(|&(seat, card)| format!("{} {card}", setup.name(seat)));
    page.say(format!(
        "Challenge {number}, {style}: {}.",
        join(played, ", ")
    ));
    let why = match style {
        Style::InTurn => why_last_in_turn(&challenge.cards, fit),
        Style::Together => why_best_together(challenge).unwrap_or_default(),
    };
    page.say(format!("  {winner} wins: {why}."));
}

fn why_last_in_turn(cards: &[(SeatId, Card)], fit: Fit) -> String {
    let &[.., (_, below), (_, last)] = cards else {
        let lead = join(cards.iter().map(|(_, card)| card), " ");
        return format!("nobody played on {lead}");
    };
    let fits = match fit.reason(last, below) {
        Some(Reason::Block) => format!("{} goes on {}", last.block, below.block),
        _ => format!("{} is higher than {}", last.number, below.number),
    };
    format!("{last} is the last card, and fits on {below} as {fits}")
}

fn why_best_together(challenge: &Challenge) -> Option<String> {
    let cards = &challenge.cards;
    let &(_, best) = cards.iter().find(|(seat, _)| *seat == challenge.winner)?;
    let mut why = format!("{best} is the highest {}, the Dealer's type", best.block);
    let equals = cards.iter().filter(|(_, card)| *card == best).count();
    if equals > 1 {
        let equals = count(equals, "equal card");
        why += &format!(", and the earliest from the Dealer of {equals}");
    }
    Some(why)
}
