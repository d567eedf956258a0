//! Putting a Blocks round right after the fact.

use super::actions::{self, Dealers};
use super::{Entry, Referee, Round};
use crate::error::{Result, refuse};
use crate::hint::Warning;
use crate::rules::renegotiation::Effect;
use crate::rules::{self, Game, Opener, SeatId, Setup, Tally, Warnings};

/// Who plays a round inserted before index `index`: those in the round after it, or those
/// in the round before it if the `named` players are exactly them.
pub fn seats_before(game: &Game, index: usize, named: &[SeatId]) -> Vec<SeatId> {
    let seats_of = |index: usize| game.rounds.get(index).map(rules::Round::seats);
    let is_named = |seats: &Vec<SeatId>| {
        seats.len() == named.len() && seats.iter().all(|seat| named.contains(seat))
    };
    let earlier = index.checked_sub(1).and_then(seats_of).filter(is_named);
    let mut seats = earlier.or_else(|| seats_of(index)).unwrap_or_default();
    seats.sort_by_key(|&seat| game.setup.position(seat));
    seats
}

/// Inserts a forgotten round before the one at `index`.
pub fn insert(game: &mut Game, index: usize, lines: &[Entry], dealers: Dealers) -> Result<()> {
    let named: Vec<SeatId> = lines.iter().map(|line| line.seat).collect();
    let mut round = Round::new(seats_before(game, index, &named));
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

/// Takes one player out of the round at `index`, which they then count as having missed.
pub fn remove_entry(game: &mut Game, index: usize, seat: SeatId) -> Result<Warnings> {
    let (setup, opener) = (&game.setup, opener_of(game, index));
    let Some(rules::Round::Blocks(round)) = game.rounds.get_mut(index) else {
        refuse!(
            "a bout needs both its players",
            "Correct the pile, or leave out the name to delete the whole bout."
        );
    };
    round.index_of(setup, seat)?;
    let warnings = round.withdraw(setup, seat, opener)?;
    round.validate(setup).map(|()| warnings)
}

/// Changes what `lines` and `dealers` name in the round at `index`, and nothing else.
pub fn edit(game: &mut Game, index: usize, lines: &[Entry], dealers: Dealers) -> Result<Warnings> {
    let mut warnings = Vec::new();
    let under_way = index == game.scored_rounds().len();
    if let Some(opener) = dealers.opener.filter(|_| under_way) {
        warnings = actions::name_opener(game, opener)?;
    }
    let (setup, opener) = (&game.setup, opener_of(game, index));
    let Some(rules::Round::Blocks(round)) = game.rounds.get_mut(index) else {
        refuse!(
            "that is not a Blocks round",
            "`scorepad show` lists the rounds."
        );
    };
    let before = Referee::replay(setup, round, round.opener)?;
    let was_complete = before.accounts_for(round);

    for line in lines {
        // Someone who was dealt in but never logged can be added with a whole entry.
        if !under_way && round.entry(line.seat).is_none() && line.result().is_some() {
            let at = round
                .entries
                .iter()
                .filter(|entry| setup.position(entry.seat) < setup.position(line.seat))
                .count();
            round.entries.insert(at, *line);
            round.opener = opener;
            warnings.push(Warning::new(format!(
                "{} was not in round {}, and is added to it",
                setup.name(line.seat),
                index + 1
            )));
        }
        let at = round.index_of(setup, line.seat)?;
        let entry = &mut round.entries[at];
        entry.bid = line.bid.or(entry.bid);
        entry.won = line.won.or(entry.won);
    }
    round.opener = dealers.opener.map(Opener::known).or(round.opener);
    let last_lost_all = round
        .last
        .is_some_and(|last| round.entry(last).is_some_and(|entry| entry.won == Some(0)));
    if last_lost_all && dealers.last.is_none() {
        warnings.push(Warning::new(
            "who won the last challenge is no longer known",
        ));
    }
    round.last = dealers.last.or(round.last.filter(|_| !last_lost_all));

    let reads_the_same = Referee::replay(setup, round, round.opener).is_ok_and(|after| {
        let same_cards = after
            .challenges()
            .map(|now| &now.cards)
            .eq(before.challenges().map(|was| &was.cards));
        same_cards && (after.accounts_for(round) || !was_complete)
    });
    if !round.log.is_empty() && (!reads_the_same || round.agrees_with_log(setup).is_err()) {
        round.log.clear();
        warnings.push(Warning::new(format!(
            "that contradicts round {}'s logged challenges, so the log is dropped",
            index + 1
        )));
    }
    actions::note_last_winner(setup, round)?;
    round.validate(setup)?;
    Ok(warnings)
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
