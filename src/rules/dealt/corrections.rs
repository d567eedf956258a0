//! Putting a dealt round right after the fact.

use super::DealtRound;
use super::actions::{self, Dealers};
use crate::error::{Result, refuse};
use crate::hint::{Hint, Warning, Warnings};
use crate::rules::{Entry, Game, Opener, Round, SeatId, Tally};

/// Inserts a forgotten round of bids before the one at `index`.
pub fn insert(game: &mut Game, index: usize, lines: &[Entry], dealers: Dealers) -> Result<()> {
    let named: Vec<SeatId> = lines.iter().map(|line| line.seat).collect();
    let mut round = DealtRound::new(game.seats_before(index, &named));
    round.fill(&game.setup, lines)?;
    round.require_complete(&game.setup)?;
    round.opener = dealers.opener.map(Opener::known);
    round.last = dealers.last;
    round.validate(&game.setup, index + 1)?;
    game.rounds.insert(index, Round::Dealt(round));
    Ok(())
}

/// Changes what `lines` and `dealers` name in the round at `index`, and nothing else.
pub fn edit(game: &mut Game, index: usize, lines: &[Entry], dealers: Dealers) -> Result<Warnings> {
    let (number, mut warnings) = (index + 1, Warnings::new());
    let is_under_way = number == game.round_number() && number == game.rounds.len();
    if is_under_way
        && game.setup.has_challenges()
        && let Some(opener) = dealers.opener
    {
        warnings = actions::name_opener(game, opener)?;
    }
    let opener = Tally::of(game).rounds.get(index).and_then(|it| it.opener);
    let setup = &game.setup;
    let Some(Round::Dealt(round)) = game.rounds.get_mut(index) else {
        refuse!("that round has no dealer", Hint::ShowGame);
    };
    if round.has_scores() && lines.iter().any(Entry::is_of_bid) {
        return round.replace_scores(setup, number, lines, dealers);
    } else if round.has_bids() && !lines.iter().all(Entry::is_of_bid) {
        refuse!(
            "round {number} has bids, and a round is all bids or all scores",
            "Correct the bid or the wins. Or delete the round, and give everyone's score \
             in its place."
        );
    }
    let before = round.clone();
    for line in lines {
        // Someone who was dealt in but never logged can be added with a whole entry.
        if before.is_scored() && round.entry(line.seat).is_none() && line.is_complete() {
            let sits_earlier = |it: &&Entry| setup.position(it.seat) < setup.position(line.seat);
            let at = round.entries.iter().filter(sits_earlier).count();
            round.entries.insert(at, *line);
            round.opener = if line.is_of_bid() {
                opener
            } else {
                round.opener
            };
            // Points for a round that someone missed are likelier meant for another round.
            let name = setup.name(line.seat);
            let text = format!("{name} was not in round {number}, and is added to it");
            warnings.push(Warning::unlikely(text));
        }
        round.put(setup, line)?;
    }
    round.opener = dealers.opener.map(Opener::known).or(round.opener);
    warnings.extend(round.follow_correction(setup, number, &before, dealers.last)?);
    round.validate(setup, number)?;
    Ok(warnings)
}
