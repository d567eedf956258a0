//! The rules of every kind of game, with no I/O, clock or database.
//!
//! A [`Game`] holds only what happened. [`Tally`] derives every figure from it.
//! Functions that change a game may leave it half changed when they refuse, so callers
//! work on a copy and keep it only on success.

pub mod ancestry;
mod bid;
pub mod blocks;
mod cell;
pub mod dealt;
mod doubts;
mod entry;
mod fairness;
mod fingerprint;
mod game;
mod hearts;
pub mod hints;
mod kind;
pub mod league;
mod levelling;
mod lifecycle;
pub mod likeness;
pub mod limits;
mod loaded_game;
pub mod name;
mod open_round;
pub mod other;
#[cfg(test)]
pub mod parser_tests;
mod player;
mod preset;
mod reminders;
mod renegotiation;
mod round;
mod rule;
pub mod scores;
mod season;
mod seat;
mod seating;
pub mod setting;
mod setup;
mod sides;
mod start;
mod stated_results;
pub mod superior;
mod tally;
mod terms;
#[cfg(test)]
mod tests;
mod text;
mod title;
mod told_places;
pub mod tricks;

pub use bid::{Accuracy, Bid};
pub use cell::Cell;
pub use dealt::DealtRound;
pub use entry::Entry;
pub use fingerprint::Fingerprint;
pub use game::Game;
pub use kind::Kind;
pub use lifecycle::{EVENING_MINUTES, RoundRef};
pub use loaded_game::LoadedGame;
pub use name::Name;
pub use open_round::{Need, OpenRound, Part, Stage};
pub use player::Player;
pub use preset::{PRESETS, Preset, PresetWord};
pub use round::Round;
pub use rule::{Entering, EntryField, Form, RoundAt, Rule};
pub use season::Season;
pub use seat::{Opener, Seat, SeatId};
pub use setting::{SETTINGS, Setting};
pub use setup::{Ending, HouseRules, LOWEST_WINS, Limits, Setup};
pub use sides::Sides;
pub use start::Entrant;
pub use tally::{EndedBy, RoundScore, RoundTally, Standing, Status, Tally};
pub use terms::{Caps, Terms, Update};
pub use text::Text;
pub use title::{KindOrTitle, OtherTitle, Title};
pub use told_places::{ToldPlace, ToldPlaces};

pub use crate::game_id::GameId;
pub use crate::hint::Warnings;
