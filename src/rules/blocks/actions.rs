//! Logging a Blocks round as it is played: bids, challenges, and the final count.

use super::{Entry, Play, Referee, Round, Rules};
use crate::error::{Result, refuse};
use crate::hint::Warning;
use crate::rules::{self, Game, Opener, SeatId, Setup, Tally, Warnings};
use crate::words::argument;

/// Who opened a round and who won its last challenge, where the table says.
#[derive(Debug, Clone, Copy, Default)]
pub struct Dealers {
    pub opener: Option<SeatId>,
    pub last: Option<SeatId>,
}

/// The round under way, or the blank one that would start now.
pub fn current(game: &Game) -> Round {
    match game.open_round() {
        Some(rules::Round::Blocks(round)) => round.clone(),
        _ => Round::new(game.setup.playing().map(|seat| seat.id)),
    }
}

/// Refuses a game that cannot take Blocks play now.
pub fn require_ready(game: &Game) -> Result<()> {
    Rules::of(&game.setup)?;
    game.require_playing()
}

fn update<T>(game: &mut Game, change: impl FnOnce(&Setup, &mut Round) -> Result<T>) -> Result<T> {
    require_ready(game)?;
    let mut round = current(game);
    let outcome = change(&game.setup, &mut round)?;
    round.validate(&game.setup)?;
    game.rounds.truncate(game.scored_rounds().len());
    game.rounds.push(rules::Round::Blocks(round));
    Ok(outcome)
}

pub fn bid(game: &mut Game, lines: &[Entry]) -> Result<()> {
    update(game, |setup, round| {
        for line in lines {
            let name = setup.name(line.seat);
            if line.bid.is_none() || line.won.is_some() {
                refuse!(
                    "{name}'s bid must be BID/CARDS and no more",
                    "Write it as in `scorepad bid Ana 4/5`. Wins go to `scorepad round`."
                );
            }
            if let Some(made) = round.entry(line.seat).and_then(|entry| entry.bid) {
                refuse!(
                    "{name} has already bid {made}, and a bid is final",
                    format!(
                        "If it was mistyped: `scorepad edit open {} BID/CARDS`.",
                        argument(name)
                    )
                );
            }
        }
        fill(setup, round, lines)
    })
}

/// Takes some players' results, and scores the round if they were the last.
pub fn enter(game: &mut Game, lines: &[Entry]) -> Result<()> {
    update(game, |setup, round| {
        fill(setup, round, lines)?;
        note_last_winner(setup, round)
    })
}

/// Scores the round from `lines`, or from its log if there are none.
pub fn score(game: &mut Game, lines: &[Entry], dealers: Dealers) -> Result<Warnings> {
    update(game, |setup, round| {
        if let Some(opener) = dealers.opener {
            if round.is_refereed() && round.opener.is_some_and(|pinned| pinned.seat != opener) {
                let name = setup.name(opener);
                refuse!(
                    "the cards logged were read from another Dealer than {name}",
                    format!(
                        "Put that right first: `scorepad challenge --dealer {}`.",
                        argument(name)
                    )
                );
            }
            round.opener = Some(Opener::known(opener));
        }
        let warnings = if lines.is_empty() {
            take_logged_wins(setup, round)?
        } else {
            Vec::new()
        };
        fill(setup, round, lines)?;
        require_complete(setup, round)?;
        round.last = dealers.last;
        note_last_winner(setup, round)?;
        Ok(warnings)
    })
}

/// Logs challenges or empty hands. A refereed last card scores the round.
pub fn log(game: &mut Game, plays: Vec<Play>, dealer: Option<SeatId>) -> Result<()> {
    let due = Tally::of(game).opener;
    update(game, |setup, round| {
        if round.has_final_wins() {
            let missing = round.waiting_for(setup, |entry| entry.won.is_none());
            refuse!(
                "this round's wins are being entered as final counts",
                "Finish it with `scorepad round`, naming {missing}."
            );
        }
        let refereed = plays
            .iter()
            .any(|play| matches!(play, Play::Challenge { .. }));
        let so_far = Referee::replay(setup, round, due)?;
        if so_far.last_winner().is_none() {
            // Cards are read from the opener, who must then not move with later corrections.
            round.opener = dealer
                .map(Opener::known)
                .or(if refereed { due } else { round.opener });
        } else if let Some((told, now)) = dealer
            .zip(so_far.dealer)
            .filter(|(told, now)| *told != now.seat)
        {
            let (told, now) = (setup.name(told), setup.name(now.seat));
            refuse!(
                "by the challenges logged {now} deals now, not {told}",
                format!(
                    "If someone else opened the round: `scorepad challenge --dealer NAME`, with no cards. If {now} has no cards: `scorepad out {}`.",
                    argument(now)
                )
            );
        }
        round.log.extend(plays);
        if refereed {
            settle(setup, round)?;
        }
        Ok(())
    })
}

/// Names who opened the round under way. Cards already typed are read again from them.
pub fn name_opener(game: &mut Game, opener: SeatId) -> Result<Warnings> {
    update(game, |setup, round| {
        let moved = round
            .opener
            .replace(Opener::known(opener))
            .is_some_and(|was| was.seat != opener);
        let name = setup.name(opener);
        let reread = (moved && round.is_refereed()).then(|| {
            format!("the cards typed so far are now read from {name}, so the wins have moved")
        });
        Ok(reread.map(Warning::new).into_iter().collect())
    })
}

/// Adds `lines` to what the round already holds, which they may repeat but not contradict.
pub(super) fn fill(setup: &Setup, round: &mut Round, lines: &[Entry]) -> Result<()> {
    for line in lines {
        let index = round.index_of(setup, line.seat)?;
        let (entry, name) = (&mut round.entries[index], setup.name(line.seat));
        if let Some((made, given)) = entry
            .bid
            .zip(line.bid)
            .filter(|(made, given)| made != given)
        {
            refuse!(
                "{name} has already bid {made}, so {given} is a second bid",
                format!(
                    "If {made} was mistyped: `scorepad edit open {} {given}`.",
                    argument(name)
                )
            );
        }
        if let Some((logged, given)) = entry
            .won
            .zip(line.won)
            .filter(|(logged, given)| logged != given)
        {
            refuse!(
                "{name}'s wins are already logged as {logged}, not {given}",
                format!(
                    "If {logged} was mistyped: `scorepad edit open {} {given}`.",
                    argument(name)
                )
            );
        }
        entry.bid = entry.bid.or(line.bid);
        entry.won = entry.won.or(line.won);
    }
    Ok(())
}

pub(super) fn require_complete(setup: &Setup, round: &Round) -> Result<()> {
    let hint = "Give BID/CARDS and wins for everyone, as in Ana 4/5 3. Missing is never zero.";
    let no_bid = round.waiting_for(setup, |entry| entry.bid.is_none());
    if !no_bid.is_empty() {
        refuse!("the round has no bid from {no_bid}", hint);
    }
    let no_wins = round.waiting_for(setup, |entry| entry.won.is_none());
    if !no_wins.is_empty() {
        refuse!("the round has no wins for {no_wins}", hint);
    }
    Ok(())
}

fn take_logged_wins(setup: &Setup, round: &mut Round) -> Result<Warnings> {
    let table = Referee::replay(setup, round, round.opener)?;
    if table.last_winner().is_none() {
        if round.has_all_bids() && !round.has_final_wins() {
            refuse!(
                "no challenge has been logged",
                "Give the wins in seat order, as in `scorepad round 3 2 2`, or log each with `scorepad win NAME`."
            );
        }
        return Ok(Vec::new());
    }
    let holding = round.waiting_for(setup, |entry| {
        table
            .counted_hand(entry.seat)
            .is_some_and(|cards| cards > 0)
    });
    for entry in &mut round.entries {
        entry.won = entry.won.or(Some(table.wins(entry.seat)));
    }
    Ok((!holding.is_empty())
        .then(|| format!("scored with cards still in hand for {holding}"))
        .map(Warning::new)
        .into_iter()
        .collect())
}

/// The log names the last winner only if it holds every challenge.
pub(super) fn note_last_winner(setup: &Setup, round: &mut Round) -> Result<()> {
    let table = Referee::replay(setup, round, round.opener)?;
    round.last = round
        .last
        .or(table.last_winner().filter(|_| table.accounts_for(round)));
    Ok(())
}

/// Scores a refereed round once every hand is empty.
pub(super) fn settle(setup: &Setup, round: &mut Round) -> Result<()> {
    if Referee::replay(setup, round, round.opener)?.is_played_out() {
        take_logged_wins(setup, round)?;
        note_last_winner(setup, round)?;
    }
    Ok(())
}
