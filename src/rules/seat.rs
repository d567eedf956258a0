//! A player's place in one game, and who opens a round.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Kind, Name, Player, Text, superior};

/// Names a seat for the whole game, wherever it moves and whoever takes it over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SeatId(pub u8);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub id: SeatId,
    pub player: Uuid,
    pub name: Name,
    pub start_points: i64,
    /// For someone who is kept level with the worst total, how many of those points are for that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level_points: Option<i64>,
    /// So many of their first absences are not levelled, since the table gave points for those.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub settled_absences: u32,
    pub left: bool,
    pub specialty: Option<superior::Suit>,
    pub wrestler: Option<Text>,
    /// The final total, in a game of which only the result is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub total: Option<i64>,
    /// From 1, in a game with partners.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub side: Option<u8>,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl Seat {
    pub fn new(id: SeatId, player: &Player, kind: Kind) -> Self {
        let mut seat = Self {
            id,
            player: player.uuid,
            name: player.name.clone(),
            start_points: 0,
            level_points: None,
            settled_absences: 0,
            left: false,
            specialty: None,
            wrestler: None,
            total: None,
            side: None,
        };
        if kind.has_specialties() {
            seat.specialty = player.specialty;
            seat.wrestler = player.wrestler.clone();
        }
        seat
    }
}

/// Who opens a round: the first Dealer in Blocks, the first bidder in Superior.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opener {
    pub seat: SeatId,
    pub assumed: bool,
}

impl Opener {
    pub fn known(seat: SeatId) -> Self {
        Self {
            seat,
            assumed: false,
        }
    }
}
