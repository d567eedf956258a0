//! A game as a score sheet tells it, ready to be merged into the record.
//!
//! A sheet has results: who played, their entries or totals, and their order. The terms that the
//! table agreed are the record's, and no sheet replaces them.

use uuid::Uuid;

use crate::rules::superior::Cards;
use crate::rules::{Ending, Game, Name, Round, Seat, SeatId, Setup, Status, Tally};

/// A table: the index of its file, its tab, and the line of its header.
pub type Origin = (usize, Option<String>, u32);

#[derive(Debug, Clone)]
pub struct SheetGame {
    /// Its players and its UUID are placeholders until it is merged.
    pub game: Game,
    /// Where it begins, as in `line 2`.
    pub place: String,
    pub origin: Origin,
    /// The UUID that our own export gave it.
    pub uuid: Option<Uuid>,
    pub guests: Vec<Name>,
    /// The sheet says whether it was finished.
    pub has_status: bool,
    /// The user has said which total wins, so that is part of its result.
    pub has_winning_total: bool,
}

impl SheetGame {
    /// Whether the terms on record would leave every figure of this game as it is.
    pub fn scores_as(&self, recorded: &Setup) -> bool {
        let has_other_rules = recorded.rules.superior() != self.game.setup.rules.superior();
        !has_other_rules && recorded.seats.iter().all(|seat| seat.start_points == 0)
    }

    /// Its results under the terms of `recorded`, another version of this game.
    pub fn under_terms_of(&self, recorded: &Game) -> Game {
        let Game { setup: own, rounds } = with_seat_ids(self.game.clone(), &recorded.setup);
        let mut game = Game {
            setup: recorded.setup.clone(),
            rounds,
        };
        if self.has_winning_total
            && let Ok(rules) = game.setup.other_rules_mut()
        {
            rules.low_wins = own.low_wins();
        }
        game.setup.seats = seats(&own, recorded, game.rounds.last());
        game.setup.opener = game
            .setup
            .opener
            .filter(|&seat| game.setup.seat(seat).is_some());
        if !own.order.is_empty() || !game.setup.order.iter().all(|&it| own.seat(it).is_some()) {
            game.setup.order.clone_from(&own.order);
        }
        for (index, round) in game.rounds.iter_mut().enumerate() {
            fit_round(round, recorded.rounds.get(index), &game.setup);
        }
        // The sides on record stay, if the sheet has none and its scores still fit them.
        for sides in [&recorded.setup, &own] {
            game.setup
                .divide(|_, seat| sides.seat(seat.id).and_then(|it| it.side).ok_or(seat.id));
            if !own.has_sides() && game.validate().is_ok() {
                break;
            }
        }
        // A game that had reached its target stays finished, even if a correction falls short.
        let status = |game: &Game| Tally::of(game).status;
        if self.has_status {
            game.setup.ending = own.ending;
        } else if status(recorded) == Status::Finished && status(&game) == Status::Playing {
            game.setup.ending = Some(Ending::Finished);
        }
        game
    }
}

/// Gives each seat the id that it has on record, so that the two versions can be compared.
fn with_seat_ids(mut game: Game, recorded: &Setup) -> Game {
    let own = game.setup.clone();
    let mut free = (0..=u8::MAX)
        .map(SeatId)
        .filter(|&id| recorded.seat(id).is_none());
    let id_of = |seat: &Seat| {
        let old = counterpart(seat, &own, recorded).map(|old| old.id);
        old.or_else(|| free.next()).unwrap_or(seat.id)
    };
    let ids = Vec::from_iter(own.seats.iter().map(id_of));
    let in_rounds = game.rounds.iter_mut().flat_map(seats_named_in);
    let at_table = game.setup.seats.iter_mut().map(|seat| &mut seat.id);
    for seat in in_rounds.chain(at_table).chain(&mut game.setup.order) {
        *seat = own.position(*seat).map_or(*seat, |position| ids[position]);
    }
    game
}

/// The same player's seat on record, or else the one whose name the sheet has corrected.
fn counterpart<'a>(seat: &Seat, own: &Setup, recorded: &'a Setup) -> Option<&'a Seat> {
    let in_same_place = || {
        let old = recorded.seats.get(own.position(seat.id)?)?;
        own.seat_named(old.name.as_str()).is_none().then_some(old)
    };
    recorded
        .seat_named(seat.name.as_str())
        .or_else(in_same_place)
}

/// Every mention of a seat in a round from a sheet, which has no log.
fn seats_named_in(round: &mut Round) -> Vec<&mut SeatId> {
    match round {
        Round::Dealt(round) => {
            let opener = round.opener.as_mut().map(|opener| &mut opener.seat);
            let players = round.entries.iter_mut().map(|entry| &mut entry.seat);
            players.chain(opener).collect()
        }
        Round::Bout(bout) => {
            let players = bout.sides.iter_mut().map(|side| &mut side.seat);
            players.chain(bout.first.as_mut()).collect()
        }
    }
}

/// A sheet lists its players in any order, and has no row for one who played no round.
fn seats(own: &Setup, recorded: &Game, last_round: Option<&Round>) -> Vec<Seat> {
    let is_in = |round: Option<&Round>, seat| round.is_some_and(|it| it.seats().contains(&seat));
    let mut seats = own.seats.clone();
    for (old, standing) in recorded
        .setup
        .seats
        .iter()
        .zip(Tally::of(recorded).standings)
    {
        match seats.iter_mut().find(|seat| seat.id == old.id) {
            Some(seat) => {
                seat.specialty = seat.specialty.or(old.specialty);
                seat.wrestler.clone_from(&old.wrestler);
                let has_stayed =
                    is_in(last_round, old.id) && !is_in(recorded.rounds.last(), old.id);
                seat.left = old.left && !has_stayed;
                let has_other_points =
                    seat.start_points != 0 && seat.start_points != old.start_points;
                if !has_other_points && seat.total.is_none() {
                    seat.start_points = old.start_points;
                    seat.level_points = old.level_points;
                    seat.settled_absences = old.settled_absences;
                }
            }
            None if last_round.is_some() && !recorded.rounds.is_empty() && standing.rounds == 0 => {
                seats.push(old.clone())
            }
            None => {}
        }
    }
    if seats
        .iter()
        .all(|seat| recorded.setup.seat(seat.id).is_some())
    {
        seats.sort_by_key(|seat| recorded.setup.position(seat.id));
    }
    seats
}

/// Puts a round in seat order, with who opened it and any hands, where the sheet leaves those out.
fn fit_round(round: &mut Round, recorded: Option<&Round>, setup: &Setup) {
    let seats = round.seats();
    let mut opener = recorded.and_then(|old| old.dealt()?.opener);
    opener.take_if(|opener| !seats.contains(&opener.seat));
    match round {
        Round::Dealt(own) => {
            own.sort(setup);
            own.opener = own.opener.or(opener);
        }
        Round::Bout(own) => {
            own.sides.sort_by_key(|side| setup.position(side.seat));
            let old = recorded
                .and_then(Round::bout)
                .filter(|old| old.seats() == own.seats());
            own.first = own.first.or(old.and_then(|old| old.first));
            own.opening = own.opening.or(old
                .filter(|it| it.first == own.first)
                .and_then(|it| it.opening));
            let has_penalty = setup.rules.superior().is_some_and(|it| it.hand_penalty);
            for side in own
                .sides
                .iter_mut()
                .filter(|it| has_penalty && it.pile.is_some() && it.hand.is_none())
            {
                side.hand = match old.filter(|old| old.sides.iter().all(|it| it.pile.is_some())) {
                    Some(old) => old.side(side.seat).and_then(|it| it.hand.clone()),
                    None => Some(Cards::default()),
                };
            }
        }
    }
}
