//! Sitting down to a new game.

use uuid::Uuid;

use super::superior::{self, Card, Suit};
use super::{Game, HouseRules, Player, SeatId, Setup, Terms};
use crate::calendar::Instant;
use crate::error::{Result, refuse};

/// Someone who sits down, with the specialty that they name for this game.
#[derive(Debug, Clone)]
pub struct Entrant {
    pub player: Player,
    pub specialty: Option<Suit>,
}

impl Game {
    /// A game with no round yet, dated by `now`. It is played as the `last` of its title was,
    /// unless the terms say otherwise.
    pub fn start(
        uuid: Uuid,
        now: Instant,
        rules: HouseRules,
        last: Option<&Setup>,
        terms: &Terms,
        entrants: &[Entrant],
    ) -> Result<Self> {
        let mut setup = Setup::new(uuid, rules, now.local_date(), now);
        match last {
            Some(last) => setup.inherit(last),
            None => {
                // The usual limits depend on the house rules.
                terms.apply(&mut setup)?;
                setup = Setup::new(uuid, setup.rules, now.local_date(), now);
                setup.agree_caps(terms.caps.target, terms.caps.rounds);
            }
        }
        terms.apply(&mut setup)?;
        for entrant in entrants {
            let seat = setup.add_seat(&entrant.player)?;
            seat.specialty = entrant.specialty.or(seat.specialty);
        }
        let game = Self {
            setup,
            rounds: Vec::new(),
        };
        game.validate()?;
        Ok(game)
    }

    /// Says who opens the first round. A game with a Dealer starts at the first seat otherwise.
    pub fn choose_opener(&mut self, named: Option<SeatId>) {
        self.setup.opener = named;
        if named.is_none() && self.kind().has_dealer() {
            self.setup.opener = self.setup.seats.first().map(|seat| seat.id);
        }
    }

    /// The basic game of Superior!, where each one's drawn card gives their specialty and
    /// the higher card starts.
    pub fn draw_for_specialties(&mut self, cards: [Card; 2], entrants: &[Entrant]) -> Result<()> {
        for ((seat, entrant), card) in self.setup.seats.iter_mut().zip(entrants).zip(cards) {
            let drawn = card.require_suit()?;
            if let Some(named) = entrant.specialty
                && named != drawn
            {
                let name = &seat.name;
                refuse!(
                    "{name} drew {drawn}, which is then their specialty, not {named}",
                    "Leave out the suits, or the drawn cards."
                );
            }
            seat.specialty = Some(drawn);
        }
        if let HouseRules::Superior(rules) = &mut self.setup.rules {
            rules.basic = true;
        }
        superior::actions::open(self, cards, true)
    }
}
