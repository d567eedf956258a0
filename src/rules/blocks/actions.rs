//! Logging a Blocks round as it is played: bids, challenges, and the final count.

use super::{Entry, Play, Referee, Round, Rules};
use crate::error::{Result, refuse};
use crate::hint::{Hint, Warning};
use crate::rules::name::as_argument;
use crate::rules::{self, Game, Opener, SeatId, Setup, Tally, Warnings, hints, scores};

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
        Some(rules::Round::Scores(round)) => Round {
            opener: round.opener,
            ..Round::new(round.seats())
        },
        _ => Round::new(game.setup.playing().map(|seat| seat.id)),
    }
}

/// Refuses a game that cannot take Blocks play now.
pub fn require_ready(game: &Game) -> Result<()> {
    Rules::of(&game.setup)?;
    game.require_playing()
}

fn has_plain_scores(game: &Game) -> bool {
    matches!(game.open_round(), Some(round @ rules::Round::Scores(_)) if !round.is_blank())
}

fn update<T>(game: &mut Game, change: impl FnOnce(&Setup, &mut Round) -> Result<T>) -> Result<T> {
    require_ready(game)?;
    if has_plain_scores(game) {
        let refusal = scores::actions::all_or_none("this round already has plain scores");
        return Err(refusal.or_hint(hints::start_round_again()));
    }
    let mut round = current(game);
    let outcome = change(&game.setup, &mut round)?;
    round.validate(&game.setup)?;
    game.put_latest(rules::Round::Blocks(round));
    Ok(outcome)
}

pub fn bid(game: &mut Game, lines: &[Entry]) -> Result<()> {
    update(game, |setup, round| {
        for line in lines {
            let name = setup.name(line.seat);
            if line.bid.is_none() || line.won.is_some() {
                refuse!(
                    "{name}'s bid must be BID/CARDS and no more",
                    "Write it as in Ana 4/5. Wins come when the round is scored."
                );
            }
            if let Some(made) = round.entry(line.seat).and_then(|entry| entry.bid) {
                refuse!(
                    "{name} has already bid {made}, and a bid is final",
                    hints::correct_cell(name, "BID/CARDS")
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
    if has_plain_scores(game) {
        require_ready(game)?;
        return detail(game, game.rounds.len() - 1, lines, dealers);
    }
    update(game, |setup, round| {
        if let Some(opener) = dealers.opener {
            let is_another = round.opener.is_some_and(|pinned| pinned.seat != opener);
            if round.is_refereed() && is_another {
                let name = setup.name(opener);
                refuse!(
                    "the cards logged were read from another Dealer than {name}",
                    Hint::NameDealer(Some(name.to_owned()))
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
            refuse!(
                "this round's wins are being entered as final counts",
                give_missing_wins(setup, round)
            );
        }
        let refereed = plays.iter().any(Play::is_refereed);
        let so_far = Referee::replay(setup, round, due)?;
        let has_begun = so_far.last_winner().is_some();
        match dealer {
            Some(dealer) if has_begun => require_dealer(setup, &so_far, dealer)?,
            Some(dealer) => round.opener = Some(Opener::known(dealer)),
            // Cards are read from the opener, who must then not move with later corrections.
            None if refereed && !has_begun => round.opener = due,
            None => {}
        }
        round.log.extend(plays);
        if refereed {
            settle(setup, round)?;
        }
        Ok(())
    })
}

/// Refuses to be `told` of another Dealer than the one that the log leads to.
fn require_dealer(setup: &Setup, so_far: &Referee<'_>, told: SeatId) -> Result<()> {
    match so_far.dealer {
        Some(dealer) if dealer.seat != told => {
            let dealer = setup.name(dealer.seat);
            let told = setup.name(told);
            refuse!(
                "by the challenges logged {dealer} deals now, not {told}",
                Hint::NameDealer(None),
                Hint::command(
                    format!("If {dealer} has no cards, say so"),
                    format!("out {}", as_argument(dealer))
                )
            )
        }
        _ => Ok(()),
    }
}

fn give_missing_wins(setup: &Setup, round: &Round) -> Hint {
    let seats = round.seats_lacking(|entry| entry.won.is_none());
    let names = seats.into_iter().map(|seat| setup.name(seat).to_owned());
    Hint::GiveWins(names.collect())
}

/// Names who opened the round under way. Cards already typed are read again from them.
pub fn name_opener(game: &mut Game, opener: SeatId) -> Result<Warnings> {
    update(game, |setup, round| {
        let has_moved = round.opener.is_some_and(|was| was.seat != opener);
        round.opener = Some(Opener::known(opener));
        let mut warnings = Vec::new();
        if has_moved && round.is_refereed() {
            let name = setup.name(opener);
            warnings.push(Warning::new(format!(
                "the cards typed so far are now read from {name}, so the wins have moved"
            )));
        }
        Ok(warnings)
    })
}

/// Adds `lines` to what the round already holds, which they may repeat but not contradict.
pub(super) fn fill(setup: &Setup, round: &mut Round, lines: &[Entry]) -> Result<()> {
    for line in lines {
        let index = round.index_of(setup, line.seat)?;
        let entry = &mut round.entries[index];
        let name = setup.name(line.seat);
        if let (Some(made), Some(given)) = (entry.bid, line.bid)
            && made != given
        {
            refuse!(
                "{name} has already bid {made}, so {given} is a second bid",
                hints::correct_cell(name, given)
            );
        }
        if let (Some(logged), Some(given)) = (entry.won, line.won)
            && logged != given
        {
            refuse!(
                "{name}'s wins are already logged as {logged}, not {given}",
                hints::correct_cell(name, given)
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
                give_missing_wins(setup, round),
                Hint::LogWin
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
    if holding.is_empty() {
        return Ok(Vec::new());
    }
    let early = format!("the round is scored with cards still in hand for {holding}");
    Ok(vec![Warning::unlikely(early)])
}

/// The log names the last winner only if it holds every challenge.
pub(super) fn note_last_winner(setup: &Setup, round: &mut Round) -> Result<()> {
    let table = Referee::replay(setup, round, round.opener)?;
    if round.last.is_none() && table.accounts_for(round) {
        round.last = table.last_winner();
    }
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

/// Puts everyone's bids and wins in place of the plain scores of the round at `index`.
pub(super) fn detail(
    game: &mut Game,
    index: usize,
    lines: &[Entry],
    dealers: Dealers,
) -> Result<Warnings> {
    let setup = &game.setup;
    let Some(rules::Round::Scores(given)) = game.rounds.get(index) else {
        refuse!("that is not a round of plain scores", Hint::ShowGame);
    };
    let mut round = Round::new(given.seats());
    fill(setup, &mut round, lines)?;
    if !round.is_scored() {
        let cause = format!("round {} has plain scores", index + 1);
        return Err(scores::actions::all_or_none(&cause).or_hint(Hint::command(
            "To change just a score",
            format!("edit {} NAME --score N", index + 1),
        )));
    }
    round.opener = dealers.opener.map(Opener::known).or(given.opener);
    round.last = dealers.last;
    round.validate(setup)?;
    let mut warnings = Vec::new();
    for (seat, score) in round.scores() {
        let was = given.entry(seat).and_then(|entry| entry.score);
        warnings.extend(scores::actions::replaced(setup, seat, was, score));
    }
    game.rounds[index] = rules::Round::Blocks(round);
    Ok(warnings)
}
