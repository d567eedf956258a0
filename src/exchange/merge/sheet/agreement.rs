//! How far a sheet's game says the same as a recorded one, which usually knows more.

use crate::exchange::SheetGame;
use crate::rules::{
    Cell, Game, LoadedGame, Round, RoundScore, RoundTally, Seat, SeatId, Setup, Tally,
};

/// Whether a game with the same entries or totals also fits all else that the sheet says of it.
pub fn agrees(mine: &LoadedGame, sheet: &SheetGame) -> bool {
    let mut game = sheet.under_terms_of(&mine.record);
    // Only the openers that the sheet names are compared.
    game.setup.opener = None;
    let theirs = LoadedGame::new(mine.id, game);
    let (own, other) = (mine.setup(), theirs.setup());
    let starts_alike = |seat: &Seat| {
        // A sheet with no starting points says nothing of them.
        let recorded = own.seat(seat.id).map(|seat| seat.start_points);
        seat.start_points == 0 || recorded == Some(seat.start_points)
    };
    let mut rounds = mine.tally.rounds.iter().zip(&theirs.tally.rounds);
    (!sheet.has_status || mine.tally.status == theirs.tally.status)
        && other.seats.iter().all(|seat| {
            own.members(seat.id).count() == other.members(seat.id).count()
                || own.seat(seat.id).is_none()
        })
        && own.finishing_order() == other.finishing_order()
        && own.low_wins() == other.low_wins()
        && other.seats.iter().all(starts_alike)
        && rounds.all(|(own, other)| rounds_agree(own, other))
}

fn rounds_agree(mine: &RoundTally, theirs: &RoundTally) -> bool {
    let openers = mine.known_opener().zip(theirs.known_opener());
    let score_agrees = |other: &RoundScore| {
        mine.score_of(other.seat)
            .is_some_and(|own| own.score == other.score)
    };
    openers.is_none_or(|(own, other)| own == other) && theirs.scores.iter().all(score_agrees)
}

/// A sheet has no room for challenges and turns, so rounds that it leaves as they are keep
/// theirs, if those still fit the game.
pub fn with_logs_of(mine: &LoadedGame, theirs: Game) -> Game {
    if !is_same_table(mine.setup(), &theirs.setup) {
        return theirs;
    }
    let mut with_logs = theirs.clone();
    let tally = Tally::of(&theirs);
    let own_rounds = mine.record.scored_rounds();
    for (index, (round, own)) in with_logs.rounds.iter_mut().zip(own_rounds).enumerate() {
        let opener = tally.rounds[index].opener;
        let keeps_opener = opener.is_none() || opener == mine.tally.rounds[index].opener;
        if keeps_opener && has_same_entries(own, round) {
            round.clone_from(own);
        }
    }
    if with_logs.validate().is_ok() {
        with_logs
    } else {
        theirs
    }
}

fn is_same_table(mine: &Setup, theirs: &Setup) -> bool {
    let is_same_seat = |(own, other): (&Seat, &Seat)| {
        own.id == other.id && own.name.key() == other.name.key() && own.specialty == other.specialty
    };
    let mut seats = mine.seats.iter().zip(&theirs.seats);
    mine.seats.len() == theirs.seats.len() && seats.all(is_same_seat)
}

fn has_same_entries(mine: &Round, theirs: &Round) -> bool {
    let seats = mine.seats();
    let written = |cell: Cell| cell.notation().ok_or(cell);
    let is_same = |&seat: &SeatId| written(mine.cell(seat)) == written(theirs.cell(seat));
    seats == theirs.seats() && seats.iter().all(is_same)
}
