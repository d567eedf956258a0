//! Putting one miscounted challenge right, and keeping all the others.

use super::{Event, Play};
use crate::error::{Result, refuse};
use crate::hint::{Hint, Warning, Warnings};
use crate::rules::{DealtRound, Game, Round, SeatId, hints};
use crate::words::count;

/// Gives challenge `number` of the round at `index` to `winner`, or with none takes it out.
pub fn change_winner(
    game: &mut Game,
    index: usize,
    number: usize,
    winner: Option<SeatId>,
) -> Result<Warnings> {
    let setup = &game.setup;
    let (Some(Round::Dealt(round)), true) = (game.rounds.get_mut(index), setup.has_challenges())
    else {
        let cause = "only a round of Bidding Blocks bids has challenges";
        refuse!("{cause}", Hint::ShowGame);
    };
    let referee = round.replay(setup)?;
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
    // Final counts that are in already follow the log.
    for (seat, change) in [(counted_for, -1)].into_iter().chain(winner.zip(Some(1))) {
        let entry = round.entry_mut(setup, seat)?;
        entry.won = entry.won.map(|won| won.saturating_add_signed(change));
    }
    if names_last_winner {
        round.last = None;
        round.note_last_winner(setup)?;
    }
    round.validate(setup, index + 1)?;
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
fn forget_cards_from(round: &mut DealtRound, events: &[Event], at: usize) -> Warnings {
    if !round.log[at..].iter().any(Play::is_refereed) {
        return Warnings::new();
    }
    let plain = events[at..].iter().map(Event::as_plain_play);
    round.log.splice(at.., plain);
    let text = "from that challenge on the winners are kept, but not the cards";
    vec![Warning::new(text)]
}
