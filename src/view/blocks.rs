//! Bidding Blocks in words: why a score is what it is, and what is at stake.

use std::collections::BTreeMap;

use super::Page;
use super::grid::{Grid, number, row, text};
use crate::error::Result;
use crate::rules::blocks::{
    Accuracy, Bid, Card, Challenge, Entry, Event, Fit, Reason, Referee, Round, Rules, Style,
};
use crate::rules::{self, Opener, Pad, RoundTally, SeatId, Setup};
use crate::words::{count, join, series};

/// `4/5, won 3: one off, 50 ÷ 5 = 10`
pub fn reason((bid, won): (Bid, u8)) -> String {
    let (accuracy, cards, score) = (bid.accuracy(won), bid.cards(), bid.score(won));
    let equals = if score * i64::from(cards) == accuracy.worth() {
        '='
    } else {
        '≈'
    };
    let sum = format!("{} ÷ {cards} {equals} {score}", accuracy.worth());
    match accuracy {
        Accuracy::Exact => format!("{bid}, won {won}: exact, {sum}"),
        Accuracy::OneOff => format!("{bid}, won {won}: one off, {sum}"),
        Accuracy::Missed => format!(
            "{bid}, won {won}: {} off, scores {score}",
            bid.wins().abs_diff(won)
        ),
    }
}

pub fn dealer(setup: &Setup, opener: Opener) -> String {
    format!(
        "{}{}",
        setup.name(opener.seat),
        if opener.assumed { " (assumed)" } else { "" }
    )
}

pub fn state(page: &mut Page, pad: &Pad) -> Result<()> {
    let setup = pad.setup();
    let Some(rules::Round::Blocks(round)) = pad.game.open_round() else {
        reach(page, pad);
        let number = pad.game.round_number();
        pad.tally.opener.into_iter().for_each(|opener| {
            page.say(format!("{} deals round {number}.", dealer(setup, opener)))
        });
        return Ok(());
    };
    let table = Referee::replay(setup, round, pad.tally.opener)?;
    if round.has_final_wins() {
        page.tip(format!(
            "Waiting for the wins of {}.",
            round.waiting_for(setup, |entry| entry.won.is_none())
        ));
    } else if !round.has_all_bids() {
        page.tip(format!(
            "Bids so far: {}.",
            or_none(each(setup, round, |entry| entry
                .bid
                .map(|bid| bid.to_string())))
        ));
        page.tip(format!(
            "Waiting for {}.",
            round.waiting_for(setup, |entry| entry.bid.is_none())
        ));
    } else {
        if round.log.is_empty() {
            stakes(page, pad, round);
        } else {
            let wins = |entry: &Entry| {
                Some(format!(
                    "{} (bid {})",
                    table.wins(entry.seat),
                    entry.bid?.wins()
                ))
            };
            page.say(format!("Wins: {}.", each(setup, round, wins)));
            let hands = each(setup, round, |entry| {
                table.in_hand(entry.seat).map(|cards| cards.to_string())
            });
            (!hands.is_empty()).then(|| page.say(format!("Cards in hand: {hands}.")));
        }
        match table.dealer {
            Some(now) => page.say(format!("{} deals.", dealer(setup, now))),
            None if table.is_played_out() => {
                page.say("Every hand is empty: `scorepad round` scores the round.")
            }
            None => {}
        }
    }
    Ok(())
}

fn or_none(list: String) -> String {
    if list.is_empty() {
        "none".to_owned()
    } else {
        list
    }
}

/// `Ana 3, Ben 2`, for those who have a value.
fn each(setup: &Setup, round: &Round, value: impl Fn(&Entry) -> Option<String>) -> String {
    join(
        round
            .entries
            .iter()
            .filter_map(|entry| Some(format!("{} {}", setup.name(entry.seat), value(entry)?))),
        ", ",
    )
}

/// What each bid stands to score.
fn stakes(page: &mut Page, pad: &Pad, round: &Round) {
    let line = |entry: &Entry| {
        let (bid, total) = (entry.bid?, pad.total(entry.seat));
        let [exact, one_off] =
            [Accuracy::Exact, Accuracy::OneOff].map(|accuracy| accuracy.score(bid.cards()));
        let outlook =
            pad.setup()
                .target
                .map_or(String::new(), |target| match i64::from(target) - total {
                    needed if one_off >= needed => format!("reaches {target} even one off"),
                    needed if exact >= needed => format!("reaches {target} if exact"),
                    needed => format!("{} short at best", needed - exact),
                });
        Some(row![
            pad.setup().name(entry.seat),
            bid,
            total,
            format!("+{exact}"),
            format!("+{one_off}"),
            outlook
        ])
    };
    let columns = [
        text(format!("Round {}", pad.game.rounds.len())),
        number("Bid"),
        number("Has"),
        number("Exact"),
        number("One off"),
        text(""),
    ];
    page.grid(&Grid::new(columns, round.entries.iter().filter_map(line)));
}

/// How early each player must bid to reach the target in the next round.
fn reach(page: &mut Page, pad: &Pad) {
    let setup = pad.setup();
    let Some(target) = setup.target.filter(|_| !pad.game.rounds.is_empty()) else {
        return;
    };
    let mut groups: BTreeMap<(u8, Option<u8>), Vec<&str>> = BTreeMap::new();
    for seat in setup.playing() {
        let latest = |accuracy: Accuracy| {
            accuracy.latest_bid_for(i64::from(target) - pad.total(seat.id), setup.deal)
        };
        let Some(needs) = latest(Accuracy::Exact).map(|exact| (exact, latest(Accuracy::OneOff)))
        else {
            continue;
        };
        groups.entry(needs).or_default().push(seat.name.as_str());
    }
    let when = |cards: u8| match cards {
        _ if cards == setup.deal => "on any card".to_owned(),
        1 => "on the first card".to_owned(),
        _ => format!("by card {cards}"),
    };
    for ((exact, one_off), names) in groups.into_iter().rev() {
        let or_one_off = one_off.map_or(String::new(), |cards| {
            format!(", or one off {}", when(cards))
        });
        page.say(format!(
            "{} can reach {target} with an exact bid {}{or_one_off}.",
            series(names, "and"),
            when(exact)
        ));
    }
}

/// Tells the round's log from play number `from` on.
pub fn tell(
    page: &mut Page,
    setup: &Setup,
    round: &Round,
    tally: &RoundTally,
    from: usize,
) -> Result<()> {
    let (fit, mut challenges) = (Rules::of(setup)?.fit, 0);
    for (index, event) in Referee::replay(setup, round, tally.opener)?
        .events
        .iter()
        .enumerate()
    {
        challenges += usize::from(matches!(event, Event::Challenge(_)));
        match event {
            _ if index < from => {}
            Event::Out(seat) => page.say(format!("{} is out of cards.", setup.name(*seat))),
            Event::Challenge(Challenge {
                winner,
                style: None,
                ..
            }) => page.say(format!(
                "Challenge {challenges}: {} wins.",
                setup.name(*winner)
            )),
            Event::Challenge(Challenge {
                winner,
                style: Some(style),
                cards,
                ..
            }) => {
                let played = join(
                    cards
                        .iter()
                        .map(|&(seat, card)| format!("{} {card}", setup.name(seat))),
                    ", ",
                );
                page.say(format!("Challenge {challenges}, {style}: {played}."));
                page.say(format!(
                    "  {} wins: {}.",
                    setup.name(*winner),
                    why(*style, cards, *winner, fit)
                ));
            }
        }
    }
    Ok(())
}

fn why(style: Style, cards: &[(SeatId, Card)], winner: SeatId, fit: Fit) -> String {
    match (style, cards) {
        (Style::InTurn, &[.., (_, below), (_, last)]) => {
            let fits = match fit.reason(last, below) {
                Some(Reason::Block) => format!("{} goes on {}", last.block, below.block),
                _ => format!("{} is higher than {}", last.number, below.number),
            };
            format!("{last} is the last card, and fits on {below} as {fits}")
        }
        (Style::InTurn, _) => format!(
            "nobody played on {}",
            join(cards.iter().map(|(_, card)| card), " ")
        ),
        (Style::Together, _) => {
            let Some(&(_, best)) = cards.iter().find(|(seat, _)| *seat == winner) else {
                return String::new();
            };
            let level = cards.iter().filter(|(_, card)| *card == best).count();
            let tie = if level > 1 {
                format!(
                    ", and the earliest from the Dealer of {}",
                    count(level, "equal card")
                )
            } else {
                String::new()
            };
            format!(
                "{best} is the highest {}, the Dealer's type{tie}",
                best.block
            )
        }
    }
}
