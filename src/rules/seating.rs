//! Who sits where: joining, leaving, changing seats and taking one over.

use super::{Game, Opener, Player, Round, Seat, SeatId, Setup, Tally, Warnings, name};
use crate::error::{Result, refuse};
use crate::hint::{Hint, Warning};
use crate::words::series;

impl Setup {
    /// Adds a seat for `player` at the end of the table.
    pub fn add_seat(&mut self, player: &Player) -> Result<&mut Seat> {
        let free = (1..=u8::MAX)
            .map(SeatId)
            .find(|&id| self.seat(id).is_none());
        let Some(id) = free else {
            let (least, most) = self.kind().seats().into_inner();
            refuse!("the game has too many players", "Seat {least} to {most}.");
        };
        let index = self.seats.len();
        self.seats.push(Seat::new(id, player, self.kind()));
        Ok(&mut self.seats[index])
    }

    pub fn update_seat(&mut self, id: SeatId, update: impl FnOnce(&mut Seat)) {
        if let Some(seat) = self.seats.iter_mut().find(|seat| seat.id == id) {
            update(seat);
        }
    }

    /// Moves the seat `id` to the left of the seat `after`.
    fn move_seat(&mut self, id: SeatId, after: SeatId) {
        let Some(from) = self.position(id) else {
            return;
        };
        let seat = self.seats.remove(from);
        let to = self.position(after).map_or(from, |position| position + 1);
        self.seats.insert(to, seat);
    }

    /// Refuses an `order` that does not name everyone who is playing, once each.
    fn require_whole_order(&self, order: &[SeatId]) -> Result<()> {
        let hint = "Name each player once, clockwise.";
        for (index, &id) in order.iter().enumerate() {
            if order[..index].contains(&id) {
                let name = self.name(id);
                refuse!("{name} is named twice", hint);
            }
        }
        let left_out = self.playing().filter(|seat| !order.contains(&seat.id));
        let missing = series(left_out.map(|seat| &seat.name), "and");
        if !missing.is_empty() {
            refuse!("the new order leaves out {missing}", hint);
        }
        Ok(())
    }

    /// A player's number, from 1. It lasts for the game, whoever joins, leaves or moves.
    pub fn number(&self, seat: SeatId) -> usize {
        self.seats.iter().filter(|other| other.id <= seat).count()
    }

    /// The seat on the left of `seat`, whether or not it is still taken.
    pub fn seat_after(&self, seat: SeatId) -> Option<SeatId> {
        self.position(seat)
            .map(|position| self.seats[(position + 1) % self.seats.len()].id)
    }

    /// Passes the opening clockwise until it rests with someone who `plays`.
    pub fn pass_opener(&self, due: Opener, plays: impl Fn(&Seat) -> bool) -> Option<Opener> {
        let (before, from) = self.seats.split_at(self.position(due.seat)?);
        from.iter()
            .chain(before)
            .find(|seat| plays(seat))
            .map(|seat| Opener {
                seat: seat.id,
                ..due
            })
    }

    /// The seat with this whole name, where [`Self::find`] would also take a prefix.
    pub fn seat_named(&self, text: &str) -> Option<&Seat> {
        name::find(text, &self.seats, |seat| seat.name.key())
    }
}

impl Game {
    /// Seats a player, or brings back one who left. They start with the next round, and with
    /// `points` more than they had.
    pub fn join(
        &mut self,
        player: &Player,
        after: Option<SeatId>,
        points: Option<i64>,
    ) -> Result<Warnings> {
        self.require_open_seats()?;
        let name = &player.name;
        let id = match self.setup.seat_named(player.name.as_str()) {
            Some(seat) if !seat.left => refuse!("{name} is already playing", Hint::ShowGame),
            Some(seat) => seat.id,
            None => self.setup.add_seat(player)?.id,
        };
        let has_gift = self.gifts(id) > 0;
        self.setup.update_seat(id, |seat| {
            seat.left = false;
            match points {
                Some(points) => seat.give_points(seat.start_points + points),
                None if has_gift => seat.keep_level(),
                None => {}
            }
        });
        if let Some(after) = after {
            self.setup.move_seat(id, after);
        }
        let mut warnings = self.setup.warnings();
        if let Some(hands) = self
            .setup
            .own_rules()
            .and_then(|rules| rules.hands.as_ref())
        {
            let hint = Hint::command("If the cards run short, change them", "set --hands CARDS");
            warnings.push(Warning::new(format!("the hands stay {hands}")).with_hint(hint));
        }
        Ok(warnings)
    }

    pub fn leave(&mut self, id: SeatId) -> Result<Warnings> {
        self.require_open_seats()?;
        let name = self.setup.name(id).to_owned();
        if self.setup.playing().all(|seat| seat.id != id) {
            refuse!("{name} has already left", Hint::Rejoin(name));
        }
        if self.setup.playing().count() <= *self.kind().seats().start() {
            refuse!(
                "without {name} only one player would be left",
                Hint::EndGame
            );
        }
        let opener = Tally::of(self).opener;
        self.setup.update_seat(id, |seat| seat.left = true);
        match self.rounds.last_mut() {
            Some(round) if !round.is_scored() => round.withdraw(&self.setup, id, opener),
            _ => Ok(Vec::new()),
        }
    }

    /// Who plays a round inserted before index `index`: those in the round after it, or those
    /// in the round before it if the `named` players are exactly them.
    pub fn seats_before(&self, index: usize, named: &[SeatId]) -> Vec<SeatId> {
        let seats_of = |index: usize| self.rounds.get(index).map(Round::seats);
        let is_named = |seats: &Vec<SeatId>| {
            seats.len() == named.len() && seats.iter().all(|seat| named.contains(seat))
        };
        let earlier = index.checked_sub(1).and_then(seats_of).filter(is_named);
        let mut seats = earlier.or_else(|| seats_of(index)).unwrap_or_default();
        seats.sort_by_key(|&seat| self.setup.position(seat));
        seats
    }

    fn require_open_seats(&self) -> Result<()> {
        if !self.kind().has_open_seats() {
            let title = self.kind().title();
            refuse!(
                "nobody can join or leave a game of {title}",
                Hint::command(
                    "If the wrong player is seated, correct that",
                    "set --replace OLD NEW"
                )
            );
        }
        if self.setup.has_sides() {
            refuse!(
                "nobody can join or leave a game with sides",
                Hint::command("To give a seat to someone else", "set --replace OLD NEW")
            );
        }
        self.require_playing()
    }

    /// Puts the table in `order`. Those who left may be omitted, and then sit last.
    pub fn reseat(&mut self, order: &[SeatId]) -> Result<Warnings> {
        let setup = &mut self.setup;
        setup.require_whole_order(order)?;
        let place_in_order = |seat: &Seat| order.iter().position(|&id| id == seat.id);
        setup
            .seats
            .sort_by_key(|seat| place_in_order(seat).unwrap_or(usize::MAX));
        setup.renumber_sides();
        let open_round = self.rounds.last_mut().filter(|round| !round.is_scored());
        match open_round {
            Some(Round::Dealt(round)) if round.is_refereed() => {
                let kept = "the refereed round under way keeps the old seating";
                return Ok(vec![Warning::new(kept)]);
            }
            Some(Round::Dealt(round)) => round.sort(setup),
            Some(Round::Bout(_)) | None => {}
        }
        Ok(Vec::new())
    }

    /// Takes one player out of the round at `index`, which they then count as having missed.
    pub fn remove_entry(&mut self, index: usize, seat: SeatId) -> Result<Warnings> {
        let opener = Tally::of(self)
            .rounds
            .get(index)
            .and_then(|round| round.opener);
        let has_seat = |round: &&mut Round| round.seats().contains(&seat);
        let Some(round) = self.rounds.get_mut(index).filter(has_seat) else {
            let name = self.setup.name(seat);
            refuse!("{name} is not in this round", Hint::ShowGame);
        };
        let warnings = round.withdraw(&self.setup, seat, opener)?;
        round.validate(&self.setup, index + 1)?;
        Ok(warnings)
    }

    /// Gives a seat, with all that was scored in it, to another player.
    pub fn replace(&mut self, id: SeatId, player: &Player) -> Result<()> {
        if let Some(Seat { name, .. }) = self.setup.seat_named(player.name.as_str()) {
            refuse!(
                "{name} already has a seat in this game",
                "Name someone who is not in it."
            );
        }
        let fresh = Seat::new(id, player, self.kind());
        self.setup.update_seat(id, |seat| {
            seat.player = fresh.player;
            seat.name = fresh.name;
            seat.wrestler = fresh.wrestler;
        });
        Ok(())
    }
}
