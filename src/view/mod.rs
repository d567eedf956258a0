//! Shows what the layers below have worked out.
//!
//! Values become a [`Page`] of blocks (`game`, `lists`, `stats`), and the blocks are drawn
//! afterwards (`terminal`, `html`). So what a page says is written once, whatever it is shown
//! on. `json` gives the same values to programs.

pub mod chart;
pub mod dealt;
pub mod game;
pub mod grid;
pub mod hint;
pub mod html;
pub mod import;
pub mod json;
pub mod lists;
pub mod markdown;
pub mod names;
pub mod number;
pub mod outcome;
pub mod page;
pub mod players;
pub mod report;
pub mod rows;
pub mod score_table;
pub mod stats;
pub mod superior;
pub mod terminal;
pub mod text;
pub mod tonight;
pub mod workbook;

pub use page::{Page, Tone};
