//! The archive: every record with its ancestry, as versioned JSON with a record a line.

mod read;
mod write;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub use read::{Archive, PackedGame};
pub use write::write;

use crate::rules::ancestry::Revisions;

const FORMAT: &str = "scorepad-archive";
const VERSION: u32 = 4;
const EXPORT_AGAIN: &str = "Write it again with `scorepad export archive -o FILE`.";

/// A record as one laptop knows it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Versioned<T> {
    pub uuid: Uuid,
    /// A game's id where it came from, which it keeps if it can.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<u32>,
    pub revisions: Revisions,
    /// `null` once deleted. The key must be there, so that a cut-down file deletes nothing.
    #[serde(
        deserialize_with = "Option::deserialize",
        bound(deserialize = "T: Deserialize<'de>")
    )]
    pub record: Option<T>,
}
