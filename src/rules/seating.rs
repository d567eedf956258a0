//! Who sits where: joining, leaving, changing seats and taking one over.

use super::{Game, Kind, Opener, Player, Round, Seat, SeatId, Setup, Tally, Warnings, name};
use crate::error::{Error, Result, refuse};
use crate::hint::Warning;
use crate::words::series;

impl Setup {
    /// Adds a seat for `player` at the end of the table.
    pub fn add_seat(&mut self, player: &Player) -> Result<&mut Seat> {
        let free = (1..=u8::MAX)
            .map(SeatId)
            .find(|&id| self.seat(id).is_none());
        let id =
            free.ok_or_else(|| Error::refused("the game has too many players", "Seat 2 to 12."))?;
        let index = self.seats.len();
        self.seats.push(Seat::new(id, player, self.kind()));
        Ok(&mut self.seats[index])
    }

    pub fn update_seat(&mut self, id: SeatId, update: impl FnOnce(&mut Seat)) {
        self.seats.iter_mut().find(|seat| seat.id == id).map(update);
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
        let with_key = |key: String| self.seats.iter().find(|seat| seat.name.key() == key);
        with_key(name::exact_key(text)).or_else(|| with_key(name::key(text)))
    }
}

impl Game {
    /// Seats a player, or brings back one who left. They start with the next round.
    pub fn join(
        &mut self,
        player: &Player,
        after: Option<SeatId>,
        points: Option<i64>,
    ) -> Result<Warnings> {
        self.require_open_seats()?;
        let name = &player.name;
        let id = match self.setup.seat_named(player.name.as_str()) {
            Some(seat) if !seat.left => refuse!(
                "{name} is already playing",
                "`scorepad show` lists the table."
            ),
            Some(_) if points.is_some() => {
                refuse!(
                    "{name} comes back with the points they left with",
                    "Leave out --points."
                )
            }
            Some(seat) => seat.id,
            None => self.setup.add_seat(player)?.id,
        };
        self.setup.update_seat(id, |seat| {
            seat.left = false;
            seat.start_points = points.unwrap_or(seat.start_points);
        });
        if let (Some(after), Some(from)) =
            (after.filter(|&after| after != id), self.setup.position(id))
        {
            let seat = self.setup.seats.remove(from);
            let to = self
                .setup
                .position(after)
                .map_or(from, |position| position + 1);
            self.setup.seats.insert(to, seat);
        }
        Ok(self.setup.warnings())
    }

    pub fn leave(&mut self, id: SeatId) -> Result<Warnings> {
        self.require_open_seats()?;
        let name = self.setup.name(id).to_owned();
        if self.setup.playing().all(|seat| seat.id != id) {
            refuse!(
                "{name} has already left",
                "`scorepad join` brings them back."
            );
        }
        if self.setup.playing().count() <= 2 {
            refuse!(
                "without {name} only one player would be left",
                "End the game with `scorepad finish` or `scorepad abandon`."
            );
        }
        let opener = Tally::of(self).opener;
        self.setup.update_seat(id, |seat| seat.left = true);
        match self.rounds.last_mut() {
            Some(Round::Blocks(round)) if !round.is_scored() => {
                round.withdraw(&self.setup, id, opener)
            }
            _ => Ok(Vec::new()),
        }
    }

    fn require_open_seats(&self) -> Result<()> {
        if self.kind() == Kind::Superior {
            refuse!(
                "nobody can join or leave a game of Superior!",
                "`scorepad set --replace OLD NEW` corrects a player."
            );
        }
        self.require_playing()
    }

    /// Puts the table in `order`. Those who left may be omitted, and then sit last.
    pub fn reseat(&mut self, order: &[SeatId]) -> Result<Warnings> {
        let setup = &mut self.setup;
        let hint = "Name each player once, clockwise.";
        if let Some((_, &twice)) = order
            .iter()
            .enumerate()
            .find(|(index, id)| order[..*index].contains(id))
        {
            let name = setup.name(twice);
            refuse!("{name} is named twice", hint);
        }
        let missing = series(
            setup
                .playing()
                .filter(|seat| !order.contains(&seat.id))
                .map(|seat| &seat.name),
            "and",
        );
        if !missing.is_empty() {
            refuse!("the new order leaves out {missing}", hint);
        }
        setup.seats.sort_by_key(|seat| {
            order
                .iter()
                .position(|&id| id == seat.id)
                .unwrap_or(usize::MAX)
        });
        let mut warnings = Vec::new();
        if let Some(Round::Blocks(round)) =
            self.rounds.last_mut().filter(|round| !round.is_scored())
        {
            if round.is_refereed() {
                warnings.push(Warning::new(
                    "the refereed round under way keeps the old seating",
                ));
            } else {
                round
                    .entries
                    .sort_by_key(|entry| setup.position(entry.seat));
            }
        }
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
            *seat = Seat {
                start_points: seat.start_points,
                left: seat.left,
                specialty: seat.specialty,
                ..fresh
            };
        });
        Ok(())
    }
}
