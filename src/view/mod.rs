//! Shows what the layers below have worked out.
//!
//! Values become a [`Page`] of blocks (`game`, `lists`, `stats`), and the blocks are drawn
//! afterwards (`terminal`, `html`). So what a page says is written once, whatever it is shown
//! on. `json` gives the same values to programs.

mod blocks;
mod chart;
pub mod game;
mod grid;
pub mod hint;
mod html;
pub mod json;
pub mod lists;
mod number;
pub mod outcome;
pub mod pad;
mod page;
pub mod reminder;
pub mod report;
mod scores;
mod sentence;
pub mod stats;
mod superior;
pub mod terminal;

pub use page::{Page, Tone};
pub use sentence::Sentence;
