//! Putting one miscounted challenge right, and keeping all the others.

use super::{Event, Play, Referee, Round, actions};
use crate::error::{Result, refuse};
use crate::hint::{Hint, Warning, Warnings};
use crate::rules::{self, Game, SeatId, Setup, hints};
use crate::words::count;

/// Gives challenge `number` of the round at `index` to `winner`, or with none takes it out.
pub fn change_winner(
    game: &mut Game,
    index: usize,
    number: usize,
    winner: Option<SeatId>,
) -> Result<Warnings> {
    let setup = &game.setup;
    let Some(rules::Round::Blocks(round)) = game.rounds.get_mut(index) else {
        refuse!(
            "only a round of Bidding Blocks bids has challenges",
            Hint::ShowGame
        );
    };
    let referee = Referee::replay(setup, round, round.opener)?;
    let at = position_in_log(&referee.events, number)?;
    let counted_for = referee.events[at].seat();
    if winner == Some(counted_for) {
        return Ok(Warnings::new());
    }
    let names_last_winner = referee.accounts_for(round);
    let warnings = forget_cards_from(round, &referee.events, at);
    match winner {
        Some(winner) => round.log[at] = Play::Win(winner),
        None => drop(round.log.remove(at)),
    }
    move_final_win(setup, round, counted_for, winner)?;
    if names_last_winner {
        round.last = None;
        actions::note_last_winner(setup, round)?;
    }
    round.validate(setup)?;
    Ok(warnings)
}

fn position_in_log(events: &[Event], number: usize) -> Result<usize> {
    let is_challenge = |&at: &usize| matches!(events[at], Event::Challenge(_));
    let positions: Vec<usize> = (0..events.len()).filter(is_challenge).collect();
    let found = number.checked_sub(1).and_then(|index| positions.get(index));
    let Some(&at) = found else {
        let logged = count(positions.len(), "challenge");
        refuse!(
            "there is no challenge {number}: the round has {logged} logged",
            hints::show_plays()
        );
    };
    Ok(at)
}

/// Cards are read from each challenge's Dealer, who changes with the winner before. So from
/// `at` on only the winners can be kept.
fn forget_cards_from(round: &mut Round, events: &[Event], at: usize) -> Warnings {
    let has_cards = round.log[at..]
        .iter()
        .any(|play| matches!(play, Play::Challenge { .. }));
    if !has_cards {
        return Warnings::new();
    }
    round.log.truncate(at);
    round
        .log
        .extend(events[at..].iter().map(Event::as_plain_play));
    let text = "from that challenge on the winners are kept, but not the cards";
    vec![Warning::new(text)]
}

/// Final counts that are in already follow the log.
fn move_final_win(
    setup: &Setup,
    round: &mut Round,
    from: SeatId,
    to: Option<SeatId>,
) -> Result<()> {
    let loser = round.index_of(setup, from)?;
    if let Some(won) = &mut round.entries[loser].won {
        *won = won.saturating_sub(1);
    }
    if let Some(to) = to {
        let gainer = round.index_of(setup, to)?;
        if let Some(won) = &mut round.entries[gainer].won {
            *won += 1;
        }
    }
    Ok(())
}
