//! The short number by which people name a game.

use derive_more::Display;
use serde::{Deserialize, Serialize};

/// It is local to one database, and never used for a second game there.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    derive_more::FromStr,
)]
pub struct GameId(pub i64);
