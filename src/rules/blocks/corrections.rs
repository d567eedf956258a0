//! Putting a Blocks round right after the fact.

use super::actions::{self, Dealers};
use super::{Entry, Referee, Round};
use crate::error::{Result, refuse};
use crate::hint::{Hint, Warning};
use crate::rules::renegotiation::Effect;
use crate::rules::{self, Game, Opener, SeatId, Setup, Tally, Warnings};

/// Inserts a forgotten round before the one at `index`.
pub fn insert(game: &mut Game, index: usize, lines: &[Entry], dealers: Dealers) -> Result<()> {
    let named: Vec<SeatId> = lines.iter().map(|line| line.seat).collect();
    let mut round = Round::new(game.seats_before(index, &named));
    actions::fill(&game.setup, &mut round, lines)?;
    actions::require_complete(&game.setup, &round)?;
    round.opener = dealers.opener.map(Opener::known);
    round.last = dealers.last;
    round.validate(&game.setup)?;
    game.rounds.insert(index, rules::Round::Blocks(round));
    Ok(())
}

fn opener_of(game: &Game, index: usize) -> Option<Opener> {
    Tally::of(game).rounds.get(index)?.opener
}

/// Changes what `lines` and `dealers` name in the round at `index`, and nothing else.
pub fn edit(game: &mut Game, index: usize, lines: &[Entry], dealers: Dealers) -> Result<Warnings> {
    if let Some(rules::Round::Scores(_)) = game.rounds.get(index) {
        return actions::detail(game, index, lines, dealers);
    }
    let mut warnings = Vec::new();
    let number = index + 1;
    let under_way = number == game.round_number();
    if under_way && let Some(opener) = dealers.opener {
        warnings = actions::name_opener(game, opener)?;
    }
    let opener = opener_of(game, index);
    let setup = &game.setup;
    let Some(rules::Round::Blocks(round)) = game.rounds.get_mut(index) else {
        refuse!("that is not a Blocks round", Hint::ShowGame);
    };
    let before = round.clone();

    for line in lines {
        // Someone who was dealt in but never logged can be added with a whole entry.
        if !under_way && round.entry(line.seat).is_none() && line.result().is_some() {
            add_entry(setup, round, *line);
            round.opener = opener;
            warnings.push(rules::scores::actions::added_to_round(
                setup, line.seat, number,
            ));
        }
        let at = round.index_of(setup, line.seat)?;
        let entry = &mut round.entries[at];
        entry.bid = line.bid.or(entry.bid);
        entry.won = line.won.or(entry.won);
    }
    round.opener = dealers.opener.map(Opener::known).or(round.opener);
    if dealers.last.is_some() {
        round.last = dealers.last;
    } else if last_winner_has_no_wins(round) {
        round.last = None;
        warnings.push(Warning::new(
            "who won the last challenge is no longer known",
        ));
    }
    if !log_still_holds(setup, &before, round)? {
        round.log.clear();
        warnings.push(Warning::new(if round.is_scored() {
            format!("round {number} now keeps everyone's wins, but not who won which challenge")
        } else {
            format!("that differs from round {number}'s count, so give everyone's final wins")
        }));
    }
    actions::note_last_winner(setup, round)?;
    round.validate(setup)?;
    Ok(warnings)
}

/// Puts `entry` where its player sits among the others.
fn add_entry(setup: &Setup, round: &mut Round, entry: Entry) {
    let sits_earlier = |other: &&Entry| setup.position(other.seat) < setup.position(entry.seat);
    let at = round.entries.iter().filter(sits_earlier).count();
    round.entries.insert(at, entry);
}

fn last_winner_has_no_wins(round: &Round) -> bool {
    let entry = round.last.and_then(|last| round.entry(last));
    entry.is_some_and(|entry| entry.won == Some(0))
}

/// Whether the log of the `corrected` round means what it did `before`, and fits its results.
fn log_still_holds(setup: &Setup, before: &Round, corrected: &Round) -> Result<bool> {
    if corrected.log.is_empty() {
        return Ok(true);
    }
    let was = Referee::replay(setup, before, before.opener)?;
    let Ok(now) = Referee::replay(setup, corrected, corrected.opener) else {
        return Ok(false);
    };
    let is_as_complete = now.accounts_for(corrected) || !was.accounts_for(before);
    Ok(now.reads_as(&was) && is_as_complete && corrected.agrees_with_log(setup).is_ok())
}

/// Reads a round's cards again by new terms. The deal decides when a hand runs out, and so
/// whose card was whose.
pub(in crate::rules) fn adapt(
    before: &Setup,
    setup: &Setup,
    round: &mut Round,
) -> Result<Option<Effect>> {
    if !round.is_refereed() {
        return Ok(None);
    }
    let was = Referee::replay(before, round, round.opener)?;
    let now = Referee::replay(setup, round, round.opener)?;
    if !round.is_scored() {
        actions::settle(setup, round)?;
    }
    Ok((!now.reads_as(&was)).then_some(Effect::ReadDifferently))
}
