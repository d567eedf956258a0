//! How far a sheet's game says the same as a recorded one, which usually knows more.

use crate::exchange::{Depth, Outline, SheetGame, Term};
use crate::rules::likeness::Fingerprint;
use crate::rules::{Game, Kind, LoadedGame, Round, RoundTally, Seat, SeatId, Setup, Tally, name};

/// Whether the sheet says nothing that `mine` does not. It is read under the recorded terms
/// wherever it states none, and may have less of the game: its scores, or only its totals.
pub fn adds_nothing(mine: &LoadedGame, sheet: &SheetGame) -> bool {
    if mine.setup().title() != sheet.game.setup.title() {
        return false;
    }
    let mut sheet = sheet.clone();
    sheet.keep_unstated_terms(&mine.record);
    if Depth::of(&sheet.game) < Depth::of(&mine.record) {
        return is_summary_of(mine, &sheet.game);
    }
    Fingerprint::of(&sheet.game) == Fingerprint::of(&mine.record) && agrees(mine, &sheet)
}

fn is_summary_of(mine: &LoadedGame, theirs: &Game) -> bool {
    let seatings = Seatings {
        mine: mine.setup(),
        theirs: &theirs.setup,
    };
    let tally = Tally::of(theirs);
    let mut rounds = mine.tally.rounds.iter().zip(&tally.rounds);
    Outline::of(theirs) == Outline::of(&mine.record)
        && rounds.all(|(own, other)| seatings.scores_agree(own, other))
}

/// Whether a game with the same entries also fits all else that the sheet says of it.
pub fn agrees(mine: &LoadedGame, sheet: &SheetGame) -> bool {
    let theirs = &sheet.game;
    let tally = Tally::of(theirs);
    if sheet.states(Term::Status) && tally.status != mine.tally.status {
        return false;
    }
    if sheet.states(Term::LowWins) && theirs.setup.low_wins() != mine.setup().low_wins() {
        return false;
    }
    if sheet.states(Term::Order) && names_in_order(&theirs.setup) != names_in_order(mine.setup()) {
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

fn names_in_order(setup: &Setup) -> Vec<String> {
    let names = setup.order.iter().map(|&seat| setup.name(seat));
    names.map(name::key).collect()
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
    let is_same_entry = |&seat: &SeatId| {
        mine.notation(seat) == theirs.notation(seat)
            && mine.given_score(seat) == theirs.given_score(seat)
    };
    seats == theirs.seats() && seats.iter().all(is_same_entry)
}
