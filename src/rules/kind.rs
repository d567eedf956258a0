//! The kinds of game, and all that the rest of the program needs to know of each.
//! A new kind adds its facts here, and its own house rules and round to the record.

use std::ops::RangeInclusive;

use super::{blocks, superior};
use crate::error::{Result, refuse};
use crate::words::keywords;

keywords!(Kind, "a game" { Blocks = "blocks", Superior = "superior", Other = "other" });

struct KindFacts {
    title: &'static str,
    round_title: &'static str,
    round_noun: &'static str,
    seats: RangeInclusive<usize>,
    /// What to tell a table of another size.
    seating_advice: &'static str,
    /// `None` where scorepad does not follow the cards.
    usual_deal: Option<u8>,
    usual_target: Option<u32>,
    has_dealer: bool,
    has_open_seats: bool,
    has_specialties: bool,
}

const BLOCKS: KindFacts = KindFacts {
    title: "Bidding Blocks",
    round_title: "Round",
    round_noun: "round",
    seats: blocks::PLAYERS,
    seating_advice: "Seat 2 to 12; it suits 3 to 5.",
    usual_deal: Some(blocks::USUAL_DEAL),
    usual_target: Some(100),
    has_dealer: true,
    has_open_seats: true,
    has_specialties: false,
};

const SUPERIOR: KindFacts = KindFacts {
    title: "Superior!",
    round_title: "Bout",
    round_noun: "bout",
    seats: 2..=2,
    seating_advice: "Seat two, as in Ana:hearts Ben:clubs.",
    usual_deal: Some(superior::USUAL_DEAL),
    usual_target: Some(100),
    has_dealer: false,
    has_open_seats: false,
    has_specialties: true,
};

const OTHER: KindFacts = KindFacts {
    title: "another game",
    round_title: "Round",
    round_noun: "round",
    seats: 2..=20,
    seating_advice: "Seat 2 to 20, after the game's title.",
    usual_deal: None,
    usual_target: None,
    has_dealer: true,
    has_open_seats: true,
    has_specialties: false,
};

impl Kind {
    pub fn may_have_sides(self) -> bool {
        self == Self::Other
    }

    fn facts(self) -> &'static KindFacts {
        match self {
            Self::Blocks => &BLOCKS,
            Self::Superior => &SUPERIOR,
            Self::Other => &OTHER,
        }
    }

    pub fn title(self) -> &'static str {
        self.facts().title
    }

    pub fn round_title(self) -> &'static str {
        self.facts().round_title
    }

    pub fn round_noun(self) -> &'static str {
        self.facts().round_noun
    }

    /// How many may play at once.
    pub fn seats(self) -> RangeInclusive<usize> {
        self.facts().seats.clone()
    }

    pub fn usual_deal(self) -> Option<u8> {
        self.facts().usual_deal
    }

    pub fn usual_target(self) -> Option<u32> {
        self.facts().usual_target
    }

    /// Whether someone opens each round by right, and passes that on to the next.
    pub fn has_dealer(self) -> bool {
        self.facts().has_dealer
    }

    /// Whether players may join and leave a game under way.
    pub fn has_open_seats(self) -> bool {
        self.facts().has_open_seats
    }

    /// Whether a seat has a specialty and a wrestler.
    pub fn has_specialties(self) -> bool {
        self.facts().has_specialties
    }

    /// Refuses a table of the wrong size. It needs no names, so it can come before any look-up.
    pub fn require_seats(self, players: usize) -> Result<()> {
        let title = self.title();
        let advice = self.facts().seating_advice;
        match self.seats().into_inner() {
            (least, most) if (least..=most).contains(&players) => Ok(()),
            (2, 2) => refuse!("{title} is for exactly two players", advice),
            (least, most) => {
                refuse!(
                    "{title} takes {least} to {most} players, not {players}",
                    advice
                )
            }
        }
    }
}
