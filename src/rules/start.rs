//! Sitting down to a new game.

use uuid::Uuid;

use super::superior::{self, Card, Suit};
use super::{Game, HouseRules, Player, Preset, SeatId, Setup, Terms};
use crate::calendar::Instant;
use crate::error::{Result, refuse};

/// Someone who sits down, with the specialty that they name for this game.
#[derive(Debug, Clone)]
pub struct Entrant {
    pub player: Player,
    pub specialty: Option<Suit>,
}

impl Setup {
    /// The terms of a game for so many `players`, dated by `now`, with nobody seated yet. It is played
    /// as the `last` of its title was, unless the `terms` say otherwise.
    pub fn agreed(
        now: Instant,
        rules: HouseRules,
        last: Option<&Self>,
        terms: &Terms,
        players: usize,
    ) -> Result<Self> {
        let blank = |rules: HouseRules| Self::new(Uuid::nil(), rules, now.local_date(), now);
        let mut setup = blank(rules);
        match last {
            Some(last) => setup.inherit(last),
            None => {
                // The usual limits depend on the house rules.
                terms.apply(&mut setup)?;
                setup = blank(setup.rules);
                terms.caps.replace_usual(&mut setup);
            }
        }
        setup.fit_hands(players);
        if let HouseRules::Other(rules) = &mut setup.rules
            && rules.own.game.is_none()
        {
            rules.low_wins |= Preset::goes_to_lowest(&rules.title);
        }
        terms.apply(&mut setup)?;
        Ok(setup)
    }

    /// What would have scored a game of plain scores by the rules of its title.
    pub fn unused_preset(&self) -> Option<&'static Preset> {
        let rules = self
            .rules
            .other()
            .filter(|rules| rules.own.game.is_none())?;
        Preset::titled(&rules.title)
    }
}

impl Game {
    /// A game with no round yet.
    pub fn start(mut setup: Setup, entrants: &[Entrant]) -> Result<Self> {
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
