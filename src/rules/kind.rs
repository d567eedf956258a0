//! The kinds of game, and all that the rest of the program needs to know of each.

use std::ops::RangeInclusive;

use super::{blocks, superior};
use crate::error::{Result, refuse};
use crate::words::keywords;

keywords!(Kind, "a game" { Blocks = "blocks", Superior = "superior", Other = "other" });

impl Kind {
    pub fn title(self) -> &'static str {
        match self {
            Self::Blocks => "Bidding Blocks",
            Self::Superior => "Superior!",
            Self::Other => "another game",
        }
    }

    pub fn round_title(self) -> &'static str {
        match self {
            Self::Superior => "Bout",
            Self::Blocks | Self::Other => "Round",
        }
    }

    pub fn round_noun(self) -> &'static str {
        match self {
            Self::Superior => "bout",
            Self::Blocks | Self::Other => "round",
        }
    }

    /// How many may play at once.
    pub fn seats(self) -> RangeInclusive<usize> {
        match self {
            Self::Blocks => blocks::PLAYERS,
            Self::Superior => 2..=2,
            Self::Other => 2..=20,
        }
    }

    /// `None` where scorepad does not follow the cards.
    pub fn usual_deal(self) -> Option<u8> {
        match self {
            Self::Blocks => Some(blocks::USUAL_DEAL),
            Self::Superior => Some(superior::USUAL_DEAL),
            Self::Other => None,
        }
    }

    pub fn usual_target(self) -> Option<u32> {
        (self != Self::Other).then_some(100)
    }

    pub fn may_have_sides(self) -> bool {
        self == Self::Other
    }

    /// Whether someone opens each round by right, and passes that on to the next.
    pub fn has_dealer(self) -> bool {
        self != Self::Superior
    }

    /// Whether players may join and leave a game under way.
    pub fn has_open_seats(self) -> bool {
        self != Self::Superior
    }

    /// Whether a seat has a specialty and a wrestler.
    pub fn has_specialties(self) -> bool {
        self == Self::Superior
    }

    /// Refuses a table of the wrong size. It needs no names, so it can come before any look-up.
    pub fn require_seats(self, players: usize) -> Result<()> {
        if self.seats().contains(&players) {
            return Ok(());
        }
        let (least, most) = self.seats().into_inner();
        let advice = match self {
            Self::Blocks => "Seat 2 to 12; it suits 3 to 5.",
            Self::Superior => "Seat two, as in Ana:hearts Ben:clubs.",
            Self::Other => "Seat 2 to 20, after the game's title.",
        };
        let title = self.title();
        if least == most {
            refuse!("{title} is for exactly two players", advice);
        }
        refuse!(
            "{title} takes {least} to {most} players, not {players}",
            advice
        )
    }
}
