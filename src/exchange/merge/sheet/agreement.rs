//! How far a sheet's game says the same as a recorded one, which usually knows more.

use crate::exchange::SheetGame;
use crate::rules::{Game, Kind, Pad, Round, RoundTally, Seat, SeatId, Setup, Tally, name};

/// Whether a game with the same entries also fits all else that the sheet says of it.
pub fn agrees(mine: &Pad, sheet: &SheetGame) -> bool {
    let theirs = &sheet.game;
    let tally = Tally::of(theirs);
    if sheet.has_status && tally.status != mine.tally.status {
        return false;
    }
    let mut seats = theirs.setup.seats.iter();
    if !seats.all(|seat| starts_alike(mine.setup(), seat)) {
        return false;
    }
    let seatings = Seatings {
        mine: mine.setup(),
        theirs: &theirs.setup,
    };
    // Only a pile's score depends on more than the entry.
    let scores_can_differ = theirs.kind() == Kind::Superior;
    let mut rounds = mine.tally.rounds.iter().zip(&tally.rounds);
    rounds.all(|(own, other)| {
        seatings.openers_agree(own, other)
            && (!scores_can_differ || seatings.scores_agree(own, other))
    })
}

/// A sheet with no starting points says nothing of them.
fn starts_alike(mine: &Setup, theirs: &Seat) -> bool {
    let own = mine.seat_named(theirs.name.as_str());
    theirs.start_points == 0 || own.is_some_and(|own| own.start_points == theirs.start_points)
}

/// The same players, who may have other seats in the sheet.
struct Seatings<'a> {
    mine: &'a Setup,
    theirs: &'a Setup,
}

impl Seatings<'_> {
    fn is_same_player(&self, own: SeatId, other: SeatId) -> bool {
        name::key(self.mine.name(own)) == name::key(self.theirs.name(other))
    }

    fn openers_agree(&self, mine: &RoundTally, theirs: &RoundTally) -> bool {
        match (mine.known_opener(), theirs.known_opener()) {
            (Some(own), Some(other)) => self.is_same_player(own, other),
            _ => true,
        }
    }

    fn scores_agree(&self, mine: &RoundTally, theirs: &RoundTally) -> bool {
        mine.scores.iter().all(|own| {
            let mut others = theirs.scores.iter();
            others
                .any(|other| own.score == other.score && self.is_same_player(own.seat, other.seat))
        })
    }
}

/// A sheet has no room for challenges and turns, so rounds that it leaves as they are keep
/// theirs, if those still fit the game.
pub fn with_logs_of(mine: &Pad, theirs: Game) -> Game {
    if !is_same_table(mine.setup(), &theirs.setup) {
        return theirs;
    }
    let mut with_logs = theirs.clone();
    let tally = Tally::of(&theirs);
    let own_rounds = mine.game.scored_rounds();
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
    let is_same_entry = |&seat: &SeatId| mine.notation(seat) == theirs.notation(seat);
    seats == theirs.seats() && seats.iter().all(is_same_entry)
}
