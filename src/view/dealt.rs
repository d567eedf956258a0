//! A dealt round in words: who is awaited, what is at stake, and how each challenge went.

use std::collections::BTreeMap;

use super::Page;
use super::grid::{Grid, number, or_blank, row, text};
use super::players::{list_each, names};
use crate::error::Result;
use crate::rules::blocks::{Card, Challenge, Event, Fit, Reason, Referee, Rules, Style};
use crate::rules::{
    Accuracy, DealtRound, LoadedGame, Need, OpenRound, Opener, Part, RoundTally, SeatId, Setup,
    Stage,
};
use crate::words::{capitalised, count, join};

pub fn dealer(game: &LoadedGame, opener: Opener) -> String {
    let name = game.setup().name(opener.seat);
    if opener.assumed && game.names_dealers() {
        format!("{name} (assumed)")
    } else {
        name.to_owned()
    }
}

pub fn state(page: &mut Page, game: &LoadedGame, round: &OpenRound) {
    let awaited = round.awaited_names();
    match round.stage {
        Stage::Scores if round.has_entries() => {
            let scores = list_each(round, |part| part.cell.given_score());
            page.tip(format!("Scores so far: {}.", scores.unwrap_or_default()));
            page.tip(format!("Waiting for {awaited}."));
            if let Some(remainder) = round.remainder {
                page.tip(format!("{remainder} would make up the hand."));
            }
        }
        _ if !round.has_entries() => between_rounds(page, game, round),
        Stage::Bids => {
            let bids = list_each(round, |part| part.cell.notation());
            page.tip(format!(
                "Bids so far: {}.",
                bids.as_deref().unwrap_or("none")
            ));
            page.tip(format!("Waiting for {awaited}."));
        }
        Stage::Challenges => during_challenges(page, game, round),
        _ => {
            let entries = list_each(round, |part| part.cell.notation());
            let ([wins, _], entries) = (game.setup().form().won, entries.unwrap_or_default());
            page.tip(format!(
                "So far: {entries}. Waiting for the {wins} of {awaited}."
            ));
        }
    }
    if let Some(notes) = notes(&round.notes) {
        page.say(notes + ".");
    }
}

/// `7 cards · 5 bid`, unless there are none.
pub fn notes(notes: &[String]) -> Option<String> {
    (!notes.is_empty()).then(|| capitalised(&notes.join(" · ")))
}

fn between_rounds(page: &mut Page, game: &LoadedGame, round: &OpenRound) {
    for need in needs(game) {
        page.say(need);
    }
    if let Some(opener) = round.dealer {
        page.say(format!(
            "{} deals round {}.",
            dealer(game, opener),
            round.number
        ));
    }
}

fn during_challenges(page: &mut Page, game: &LoadedGame, round: &OpenRound) {
    let wins_and_bid = |part: &Part| {
        Some(format!(
            "{} (bid {})",
            part.cell.wins()?,
            part.cell.bid()?.wins()
        ))
    };
    match list_each(round, wins_and_bid) {
        None => page.grid(stakes(game, round)),
        Some(wins) => {
            page.say(format!("Wins: {wins}."));
            if let Some(hands) = list_each(round, |part| part.in_hand) {
                page.say(format!("Cards in hand: {hands}."));
            }
        }
    }
    if let Some(next) = round.dealer {
        page.say(format!("{} deals.", dealer(game, next)));
    } else if round.parts.iter().all(|part| part.in_hand == Some(0)) {
        page.tip("Every hand is empty: `scorepad round` scores the round.");
    }
}

/// What each bid stands to score.
fn stakes(game: &LoadedGame, round: &OpenRound) -> Grid {
    let setup = game.setup();
    let target = or_blank(setup.target);
    let line = |part: &Part| {
        let bid = part.cell.bid()?;
        let gain = |accuracy: Accuracy| format!("+{}", bid.score_if(accuracy));
        let outlook = match part.need {
            Some(Need::OneOffWillDo) => format!("reaches {target} even one off"),
            Some(Need::ExactBid) => format!("reaches {target} if exact"),
            Some(Need::ShortAtBest(points)) => format!("{points} short at best"),
            _ => String::new(),
        };
        Some(row![
            setup.name(part.seat),
            bid,
            game.total(part.seat),
            gain(Accuracy::Exact),
            gain(Accuracy::OneOff),
            outlook,
        ])
    };
    let mut columns = vec![text(format!("Round {}", round.number))];
    columns.extend(["Bid", "Has", "Exact", "One off"].map(number));
    columns.push(text(""));
    Grid::new(columns, round.parts.iter().filter_map(line))
}

/// A sentence for each thing that some players need, the nearest to the target first.
fn needs(game: &LoadedGame) -> Vec<String> {
    let setup = game.setup();
    let target = or_blank(setup.target);
    let mut groups: BTreeMap<Need, Vec<SeatId>> = BTreeMap::new();
    for part in game.under_way().iter().flat_map(|round| &round.parts) {
        if let Some(need) = part.need {
            groups.entry(need).or_default().push(part.seat);
        }
    }
    let when = |cards: u8| match cards {
        _ if cards == setup.deal => "on any card".to_owned(),
        1 => "on the first card".to_owned(),
        _ => format!("by card {cards}"),
    };
    let sentence = |(need, seats): (Need, Vec<SeatId>)| {
        let way = match need {
            Need::BidBy {
                if_exact,
                if_one_off,
            } => {
                let or_one_off = if_one_off.map(|cards| format!(", or one off {}", when(cards)));
                format!(
                    "with an exact bid {}{}",
                    when(if_exact),
                    or_blank(or_one_off)
                )
            }
            Need::ExactBid => "with an exact bid".to_owned(),
            Need::OneOffWillDo => "even one off".to_owned(),
            Need::ShortAtBest(_) | Need::Points(_) => return None,
        };
        Some(format!("{} can reach {target} {way}.", names(setup, seats)))
    };
    groups.into_iter().rev().filter_map(sentence).collect()
}

/// Tells the round's log, but for its first `told` plays.
pub fn tell(
    page: &mut Page,
    setup: &Setup,
    round: &DealtRound,
    tally: &RoundTally,
    told: usize,
) -> Result<()> {
    if round.log.is_empty() {
        return Ok(());
    }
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
