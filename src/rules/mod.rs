//! The rules of both games, with no I/O, clock or database.
//!
//! A [`Game`] holds only what happened. [`Tally`] derives every figure from it.
//! Functions that change a game may leave it half changed when they refuse, so callers
//! work on a copy and keep it only on success.

pub mod ancestry;
pub mod blocks;
mod game;
mod kind;
mod lifecycle;
pub mod likeness;
pub mod limits;
pub mod name;
#[cfg(test)]
pub mod parser_tests;
mod player;
mod renegotiation;
mod season;
mod seating;
pub mod superior;
mod tally;
mod text;

pub use game::{Ending, Game, HouseRules, Opener, Round, Seat, SeatId, Setup};
pub use kind::Kind;
pub use lifecycle::RoundRef;
pub use name::Name;
pub use player::Player;
pub use season::Season;
pub use tally::{EndedBy, Pad, RoundTally, Standing, Status, Tally};
pub use text::Text;

pub use crate::game_id::GameId;
pub use crate::hint::Warnings;
