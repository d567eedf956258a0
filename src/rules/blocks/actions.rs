//! Logging challenges as they are played.

use super::{Play, Referee, Rules};
use crate::error::{Result, refuse};
use crate::hint::Hint;
use crate::rules::{Game, Opener, SeatId, Setup, Tally, dealt};
use crate::words::argument;

/// Refuses a game that cannot take a challenge now.
pub fn require_ready(game: &Game) -> Result<()> {
    Rules::of(&game.setup)?;
    game.require_playing()
}

/// Logs challenges or empty hands. A refereed last card scores the round.
pub fn log(game: &mut Game, plays: Vec<Play>, dealer: Option<SeatId>) -> Result<()> {
    let due = Tally::of(game).opener;
    dealt::actions::update(game, |setup, round| {
        round.require_no_scores()?;
        if round.has_final_wins() {
            let hint = round.give_missing_wins(setup);
            refuse!("this round's wins are being entered as final counts", hint);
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
            round.settle(setup)?;
        }
        Ok(())
    })
}

/// Refuses to be `told` of another Dealer than the one that the log leads to.
fn require_dealer(setup: &Setup, so_far: &Referee<'_>, told: SeatId) -> Result<()> {
    let Some(dealer) = so_far.dealer.filter(|dealer| dealer.seat != told) else {
        return Ok(());
    };
    let [dealer, told] = [dealer.seat, told].map(|seat| setup.name(seat));
    let command = format!("out {}", argument(dealer));
    refuse!(
        "by the challenges logged {dealer} deals now, not {told}",
        Hint::NameDealer(None),
        Hint::command(format!("If {dealer} has no cards, say so"), command)
    )
}
