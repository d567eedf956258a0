//! Partnerships. A player alone is a side of one, so nothing else asks whether a game has them.
//!
//! Every member has the side's scores on record as their own, so totals and statistics are by
//! player as ever. Where a side is entered or shown, its first seat stands for it.

use super::{Game, Preset, Round, Seat, SeatId, Setup};
use crate::error::{Result, refuse};
use crate::hint::{Hint, Warning, Warnings};
use crate::words::join;

/// How a table divides. `W` is a player, however they are named.
#[derive(Debug, Clone)]
pub enum Sides<W> {
    /// So many sides, with partners spread evenly round the table.
    Alternating(usize),
    /// Anyone else plays alone.
    Partners(Vec<Vec<W>>),
}

/// Where the naming of partners puts a player.
#[derive(PartialEq)]
enum Placement {
    InGroup(usize),
    WithTheRest,
    Alone(SeatId),
}

/// Which old side's result each new side takes, when partners are corrected.
struct Handover<'a> {
    old: &'a Setup,
    new: &'a Setup,
    /// For each new side, the old one that has the same members, or else the next that has changed.
    sources: Vec<&'a Seat>,
}

impl<'a> Handover<'a> {
    /// Both have as many sides.
    fn between(old: &'a Setup, new: &'a Setup) -> Self {
        let members =
            |setup: &Setup, seat: SeatId| Vec::from_iter(setup.members(seat).map(|it| it.id));
        let is_kept = |side: &Seat| members(old, side.id) == members(new, side.id);
        let mut changed = old.sides().filter(|side| !is_kept(side));
        let source = |side: &Seat| match is_kept(side) {
            true => old.seat(side.id),
            false => changed.next(),
        };
        let sources = new.sides().filter_map(source).collect();
        Self { old, new, sources }
    }

    /// The old side whose result this player now has.
    fn source(&self, seat: SeatId) -> &Seat {
        self.sources[self.new.side_index(seat).unwrap_or(0)]
    }

    /// The new side that has this player's old result.
    fn heir(&self, seat: SeatId) -> Option<&Seat> {
        let first = self.old.first_of_side(seat);
        self.new.sides().find(|it| self.source(it.id).id == first)
    }

    /// What someone did alone was theirs beyond doubt, and so is a place that they were named for.
    fn doubts(&self) -> Warnings {
        let moved = |own: &Seat| {
            let was_alone = self.old.members(own.id).count() == 1;
            let was_named = self.old.finishing_order().contains(&own.id);
            let heir = self.heir(own.id)?;
            let (name, side) = (&own.name, self.new.side_name(heir.id));
            let doubt = Warning::doubtful(format!("{name}'s result goes to {side}"));
            ((was_alone || was_named) && !heir.is_with(own)).then_some(doubt)
        };
        self.new.seats.iter().filter_map(moved).collect()
    }
}

impl Seat {
    pub fn is_with(&self, other: &Self) -> bool {
        self.id == other.id || (self.side.is_some() && self.side == other.side)
    }
}

impl Setup {
    pub fn has_sides(&self) -> bool {
        self.seats.first().is_some_and(|seat| seat.side.is_some())
    }

    /// Everyone on the side of `seat`, clockwise.
    pub fn members(&self, seat: SeatId) -> impl Iterator<Item = &Seat> {
        let own = self.seat(seat);
        self.seats
            .iter()
            .filter(move |other| own.is_some_and(|own| own.is_with(other)))
    }

    pub fn first_of_side(&self, seat: SeatId) -> SeatId {
        self.members(seat).next().map_or(seat, |first| first.id)
    }

    pub fn is_first_of_side(&self, seat: &Seat) -> bool {
        seat.side.is_none() || self.first_of_side(seat.id) == seat.id
    }

    /// The first seat of each side.
    pub fn sides(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| self.is_first_of_side(seat))
    }

    /// Which of [`Self::sides`] a seat is on.
    pub fn side_index(&self, seat: SeatId) -> Option<usize> {
        let first = self.first_of_side(seat);
        self.sides().position(|side| side.id == first)
    }

    pub fn one_a_side(&self, mut seats: Vec<SeatId>) -> Vec<SeatId> {
        seats.retain(|&seat| self.first_of_side(seat) == seat);
        seats
    }

    /// `Ana & Cy`, or just `Ana`.
    pub fn side_name(&self, seat: SeatId) -> String {
        join(self.members(seat).map(|member| &member.name), " & ")
    }

    /// `Ana & Cy v Ben & Dee`
    pub fn describe_sides(&self) -> String {
        join(self.sides().map(|side| self.side_name(side.id)), " v ")
    }

    pub fn update_side(&mut self, seat: SeatId, update: impl Fn(&mut Seat)) {
        for member in Vec::from_iter(self.members(seat).map(|member| member.id)) {
            self.update_seat(member, &update);
        }
    }

    /// Seats with the same label are a side. Sides are numbered in the order of their first seats.
    pub fn divide<L: PartialEq>(&mut self, label: impl Fn(usize, &Seat) -> L) {
        let mut labels = Vec::new();
        for (position, seat) in self.seats.iter_mut().enumerate() {
            let own = label(position, seat);
            let index = labels
                .iter()
                .position(|known| *known == own)
                .unwrap_or(labels.len());
            if index == labels.len() {
                labels.push(own);
            }
            seat.side = u8::try_from(index + 1).ok();
        }
        if labels.len() == self.seats.len() {
            self.seats.iter_mut().for_each(|seat| seat.side = None);
        }
    }

    /// Keeps the sides, and numbers them as the table now sits.
    pub fn renumber_sides(&mut self) {
        self.divide(|_, seat| seat.side.ok_or(seat.id));
    }

    fn agree_sides(&mut self, sides: &Sides<SeatId>) -> Result<()> {
        let players = self.seats.len();
        match sides {
            Sides::Alternating(count) if *count < 2 || !players.is_multiple_of(*count) => refuse!(
                "{players} players cannot make {count} even sides",
                "Give a number from 2 that divides the table, or name the partners."
            ),
            Sides::Alternating(count) => self.divide(|position, _| position % count),
            Sides::Partners(groups) => {
                let named = groups.concat();
                for (index, &seat) in named.iter().enumerate() {
                    if named[..index].contains(&seat) {
                        let name = self.name(seat);
                        refuse!("{name} is named twice", "Put each player on one side.");
                    }
                }
                if groups.iter().any(|group| group.len() < 2) {
                    refuse!(
                        "one name is no partnership",
                        "Name two or more partners. Anyone else plays alone."
                    );
                }
                // In a game of two pairs, naming one pair names the other.
                let is_of_pairs = Preset::of(&self.rules).has_partners && groups.len() == 1;
                self.divide(|_, seat| {
                    match groups.iter().position(|group| group.contains(&seat.id)) {
                        Some(group) => Placement::InGroup(group),
                        None if is_of_pairs => Placement::WithTheRest,
                        None => Placement::Alone(seat.id),
                    }
                });
            }
        }
        Ok(())
    }

    pub(super) fn validate_sides(&self) -> Result<()> {
        if self.seats.iter().all(|seat| seat.side.is_none()) {
            return Ok(());
        }
        if !self.kind().may_have_sides() {
            let title = self.title();
            refuse!(
                "{title} has no partners",
                "Leave out the sides. They belong to other games."
            );
        }
        let mut numbered = self.clone();
        numbered.renumber_sides();
        if numbered != *self || self.sides().count() < 2 {
            refuse!(
                "a game needs at least two sides, numbered from 1",
                "Leave someone out of the partners."
            );
        }
        if let Some(Seat { name, .. }) = self.seats.iter().find(|seat| seat.left) {
            refuse!(
                "{name} has left, and nobody can leave a side",
                "Bring them back, or leave out the sides."
            );
        }
        let points = self.require_shared("starting points", |seat| seat.start_points);
        let hint = Hint::command("Give them the same", "set --points NAME:N");
        points.map_err(|error| error.with_hint(hint))?;
        self.require_shared("totals", |seat| seat.total)
    }

    /// Refuses partners who differ in `what`.
    pub(super) fn require_shared<T: PartialEq>(
        &self,
        what: &str,
        of: impl Fn(&Seat) -> T,
    ) -> Result<()> {
        for seat in self.seats.iter().filter(|seat| seat.side.is_some()) {
            if self.members(seat.id).any(|partner| of(partner) != of(seat)) {
                let side = self.side_name(seat.id);
                refuse!(
                    "{side} are partners, and cannot have different {what}",
                    "Give one score a side."
                );
            }
        }
        Ok(())
    }
}

impl Game {
    /// Where there are as many sides as before, each keeps what it has scored. Of those whose members
    /// change, the first takes the first's, and so on. Otherwise each player keeps their own, which
    /// partners must share.
    pub fn set_sides(&mut self, sides: &Sides<SeatId>) -> Result<Warnings> {
        let old = self.clone();
        self.setup.agree_sides(sides)?;
        if !old.setup.has_sides() || old.setup.sides().count() != self.setup.sides().count() {
            return Ok(Warnings::new());
        }
        let new = self.setup.clone();
        let handover = Handover::between(&old.setup, &new);
        for seat in &mut self.setup.seats {
            let source = handover.source(seat.id);
            seat.give_points(source.start_points);
            seat.total = source.total;
        }
        for (round, was) in self.rounds.iter_mut().zip(&old.rounds) {
            let Round::Dealt(round) = round else {
                continue;
            };
            for entry in &mut round.entries {
                entry.score = was.given_score(handover.source(entry.seat).id);
            }
        }
        let order = old.setup.order.iter().filter_map(|&it| handover.heir(it));
        self.setup.order = order.map(|side| side.id).collect();
        if !old.has_anything_to_count() {
            return Ok(Warnings::new());
        }
        Ok(handover.doubts())
    }
}
