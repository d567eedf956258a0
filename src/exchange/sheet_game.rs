//! A game as a score sheet tells it, ready to be merged into the record.
//!
//! A sheet says far less than the record holds. Its game has the usual terms wherever the sheet
//! is silent, and remembers which those are, so that they never replace what the table agreed.

use uuid::Uuid;

use crate::rules::superior::Cards;
use crate::rules::{Ending, Game, HouseRules, Name, Round, Seat, SeatId, Setup, Status, Tally};

/// Something about a game that a sheet may state or leave out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Term {
    Status,
    Target,
    RoundLimit,
    Deal,
    Fit,
    Scoring,
    HandPenalty,
    BasicOpening,
    /// The order of the seats, and who had a seat but played no round.
    Seating,
    StartPoints,
    Leavers,
    LowWins,
    /// A finishing order that overrules the totals.
    Order,
    Sides,
    HandTotals,
    Friendly,
}

impl Term {
    pub const ALL: [Self; 16] = [
        Self::Status,
        Self::Target,
        Self::RoundLimit,
        Self::Deal,
        Self::Fit,
        Self::Scoring,
        Self::HandPenalty,
        Self::BasicOpening,
        Self::Seating,
        Self::StartPoints,
        Self::Leavers,
        Self::LowWins,
        Self::Order,
        Self::Sides,
        Self::HandTotals,
        Self::Friendly,
    ];
}

#[derive(Debug, Clone)]
pub struct SheetGame {
    /// Its players and its UUID are placeholders until it is merged.
    pub game: Game,
    /// Where it begins, as in `line 2`.
    pub place: String,
    /// The UUID that our own export gave it.
    pub uuid: Option<Uuid>,
    pub guests: Vec<Name>,
    pub stated: Vec<Term>,
}

impl SheetGame {
    pub fn states(&self, term: Term) -> bool {
        self.stated.contains(&term)
    }

    /// Whether the terms on record would leave every figure of this game as it is.
    pub fn scores_as(&self, recorded: &Setup) -> bool {
        let has_other_rules = matches!(recorded.rules, HouseRules::Superior(_))
            && recorded.rules != self.game.setup.rules;
        !has_other_rules && recorded.seats.iter().all(|seat| seat.start_points == 0)
    }

    /// Takes from `recorded`, another version of this game, all that the sheet does not mention.
    pub fn keep_unstated_terms(&mut self, recorded: &Game) {
        self.keep_seats(&recorded.setup);
        self.keep_house_rules(&recorded.setup.rules);
        self.keep_setup(&recorded.setup);
        self.keep_round_details(recorded);
        self.keep_sides(&recorded.setup);
        if !self.states(Term::Status) {
            self.keep_status(recorded);
        }
    }

    /// Those on record stay, if the sheet's scores still fit them.
    fn keep_sides(&mut self, recorded: &Setup) {
        // The seats may have moved.
        self.game.setup.renumber_sides();
        if recorded.has_sides() && !self.states(Term::Sides) {
            let mut with_sides = self.game.clone();
            with_sides.setup.divide(|_, seat| {
                recorded
                    .seat(seat.id)
                    .and_then(|old| old.side)
                    .ok_or(seat.id)
            });
            if with_sides.validate().is_ok() {
                self.game = with_sides;
            }
        }
    }

    fn keep_setup(&mut self, recorded: &Setup) {
        self.game.setup.play_off_after = recorded.play_off_after;
        self.game.setup.first_limits = recorded.first_limits;
        if !self.states(Term::Target) {
            self.game.setup.target = recorded.target;
        }
        if !self.states(Term::RoundLimit) {
            self.game.setup.round_limit = recorded.round_limit;
        }
        if !self.states(Term::Deal) {
            self.game.setup.deal = recorded.deal;
        }
        if !self.states(Term::Friendly) {
            self.game.setup.friendly = recorded.friendly;
        }
        let has_all_placed = recorded
            .order
            .iter()
            .all(|&it| self.game.setup.seat(it).is_some());
        if !self.states(Term::Order) && has_all_placed {
            self.game.setup.order.clone_from(&recorded.order);
        }
        let setup = &mut self.game.setup;
        setup.opener = recorded.opener.filter(|&seat| setup.seat(seat).is_some());
        keep(&mut setup.note, &recorded.note);
        keep(&mut setup.location, &recorded.location);
    }

    fn keep_house_rules(&mut self, recorded: &HouseRules) {
        let mut rules = self.game.setup.rules.clone();
        match (&mut rules, recorded) {
            (HouseRules::Blocks(own), HouseRules::Blocks(old)) if !self.states(Term::Fit) => {
                own.fit = old.fit;
            }
            (HouseRules::Superior(own), HouseRules::Superior(old)) => {
                if !self.states(Term::Scoring) {
                    own.score = old.score;
                }
                if !self.states(Term::HandPenalty) {
                    own.hand_penalty = old.hand_penalty;
                }
                if !self.states(Term::BasicOpening) {
                    own.basic = old.basic;
                }
            }
            (HouseRules::Other(own), HouseRules::Other(old)) => {
                if !self.states(Term::LowWins) {
                    own.low_wins = old.low_wins;
                }
                if !self.states(Term::HandTotals) {
                    own.hand_totals.clone_from(&old.hand_totals);
                }
            }
            _ => {}
        }
        self.game.setup.rules = rules;
    }

    /// A game that had reached its target stays finished, even if a correction falls short of it.
    fn keep_status(&mut self, recorded: &Game) {
        self.game.setup.ending = recorded.setup.ending;
        let was_finished = Tally::of(recorded).status == Status::Finished;
        if was_finished && Tally::of(&self.game).status == Status::Playing {
            self.game.setup.ending = Some(Ending::Finished);
        }
    }

    fn keep_seats(&mut self, recorded: &Setup) {
        self.take_seat_ids(recorded);
        let keeps_start_points = !self.states(Term::StartPoints) && !self.game.setup.has_totals();
        let keeps_leavers = !self.states(Term::Leavers);
        for seat in &mut self.game.setup.seats {
            let Some(old) = recorded.seat(seat.id) else {
                continue;
            };
            keep(&mut seat.specialty, &old.specialty);
            keep(&mut seat.wrestler, &old.wrestler);
            if keeps_start_points {
                seat.start_points = old.start_points;
            }
            if keeps_leavers {
                seat.left = old.left;
            }
        }
    }

    /// Gives each seat the id that it has on record, so that the two versions can be compared.
    fn take_seat_ids(&mut self, recorded: &Setup) {
        let own = self.game.setup.clone();
        let mut free = (0..=u8::MAX)
            .map(SeatId)
            .filter(|&id| recorded.seat(id).is_none());
        let ids: Vec<SeatId> = own
            .seats
            .iter()
            .map(|seat| {
                let old = counterpart(seat, &own, recorded).map(|old| old.id);
                old.or_else(|| free.next()).unwrap_or(seat.id)
            })
            .collect();
        let renumber = |seat: &mut SeatId| {
            if let Some(position) = own.position(*seat) {
                *seat = ids[position];
            }
        };
        for seat in &mut self.game.setup.seats {
            renumber(&mut seat.id);
        }
        let in_rounds = self.game.rounds.iter_mut().flat_map(seats_named_in);
        for seat in in_rounds.chain(&mut self.game.setup.order) {
            renumber(seat);
        }
    }

    fn keep_round_details(&mut self, recorded: &Game) {
        if !self.states(Term::Seating) {
            self.keep_seating(recorded);
        }
        let keeps_hands = !self.states(Term::HandPenalty)
            && matches!(self.game.setup.rules, HouseRules::Superior(rules) if rules.hand_penalty);
        for (index, round) in self.game.rounds.iter_mut().enumerate() {
            if let Some(old) = recorded.rounds.get(index) {
                keep_opener(round, old);
            }
            if keeps_hands {
                keep_hands(round, recorded.rounds.get(index));
            }
        }
    }

    /// A sheet lists its players in any order, and has no row for one who played no round.
    fn keep_seating(&mut self, recorded: &Game) {
        let Game { setup, rounds } = &mut self.game;
        let standings = Tally::of(recorded).standings;
        let both_have_rounds = !rounds.is_empty() && !recorded.rounds.is_empty();
        for (old, standing) in recorded.setup.seats.iter().zip(standings) {
            if both_have_rounds && standing.rounds == 0 && setup.seat(old.id).is_none() {
                setup.seats.push(old.clone());
            }
        }
        let is_known = |seat: &Seat| recorded.setup.seat(seat.id).is_some();
        if !setup.seats.iter().all(is_known) {
            return;
        }
        setup
            .seats
            .sort_by_key(|seat| recorded.setup.position(seat.id));
        for round in rounds {
            match round {
                Round::Blocks(round) => round.entries.sort_by_key(|own| setup.position(own.seat)),
                Round::Scores(round) => round.entries.sort_by_key(|own| setup.position(own.seat)),
                Round::Superior(bout) => bout.sides.sort_by_key(|own| setup.position(own.seat)),
            }
        }
    }
}

fn keep<T: Clone>(own: &mut Option<T>, recorded: &Option<T>) {
    if own.is_none() {
        own.clone_from(recorded);
    }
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
        Round::Scores(round) => {
            let opener = round.opener.as_mut().map(|opener| &mut opener.seat);
            round
                .entries
                .iter_mut()
                .map(|entry| &mut entry.seat)
                .chain(opener)
                .collect()
        }
        Round::Blocks(round) => {
            let opener = round.opener.as_mut().map(|opener| &mut opener.seat);
            let players = round.entries.iter_mut().map(|entry| &mut entry.seat);
            players.chain(opener).collect()
        }
        Round::Superior(bout) => {
            let players = bout.sides.iter_mut().map(|side| &mut side.seat);
            players.chain(bout.first.as_mut()).collect()
        }
    }
}

fn keep_opener(round: &mut Round, recorded: &Round) {
    let seats = round.seats();
    match (round, recorded) {
        (Round::Blocks(own), Round::Blocks(old)) => {
            let opener = old.opener.filter(|opener| seats.contains(&opener.seat));
            keep(&mut own.opener, &opener);
        }
        (Round::Scores(own), Round::Scores(old)) => {
            let opener = old.opener.filter(|opener| seats.contains(&opener.seat));
            keep(&mut own.opener, &opener);
        }
        (Round::Superior(own), Round::Superior(old)) => {
            let first = old.first.filter(|seat| seats.contains(seat));
            keep(&mut own.first, &first);
            if own.first == old.first && own.seats() == old.seats() {
                keep(&mut own.opening, &old.opening);
            }
        }
        _ => {}
    }
}

/// Under the hand penalty, a sheet of piles alone leaves each hand as it was, or else empty.
fn keep_hands(round: &mut Round, recorded: Option<&Round>) {
    let Round::Superior(bout) = round else {
        return;
    };
    for side in bout.sides.iter_mut().filter(|side| side.pile.is_some()) {
        side.hand = match recorded {
            Some(Round::Superior(old)) if old.sides.iter().all(|old| old.pile.is_some()) => {
                old.side(side.seat).and_then(|old| old.hand.clone())
            }
            _ => Some(Cards::default()),
        };
    }
}
