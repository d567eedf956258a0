//! Plain scores in words: who is still to give one, and who deals.

use super::{Page, Sentence};
use crate::rules::{LoadedGame, SeatId, scores};
use crate::words::{join, series};

pub fn reason(score: i64) -> String {
    format!("scores {score}")
}

pub fn first_step() -> Sentence {
    let next = Sentence::from("Next: ").command("score");
    next.words(", with each player's score for the round.")
}

pub fn state(page: &mut Page, game: &LoadedGame) {
    let setup = game.setup();
    let Some(round) = game.record.open_round().filter(|round| !round.is_blank()) else {
        if let Some(dealer) = game.tally.opener {
            let name = setup.name(dealer.seat);
            page.say(format!(
                "{name} deals round {}.",
                game.record.round_number()
            ));
        }
        return;
    };
    let given = |seat: SeatId| Some(format!("{} {}", setup.name(seat), round.given_score(seat)?));
    let so_far = join(round.seats().into_iter().filter_map(given), ", ");
    page.tip(format!("Scores so far: {so_far}."));
    let waiting = scores::actions::waiting(&game.record);
    let waiting = series(waiting.into_iter().map(|seat| setup.name(seat)), "and");
    page.tip(format!("Waiting for {waiting}."));
}
