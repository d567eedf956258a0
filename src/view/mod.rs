//! Draws what the layers below have worked out: for the terminal, as JSON, and as HTML.

pub mod blocks;
mod chart;
mod colour;
pub mod game;
mod grid;
pub mod hint;
pub mod json;
pub mod lists;
pub mod pad;
mod page;
pub mod reminder;
pub mod report;
pub mod stats;
mod stats_tables;
pub mod superior;

pub use page::Page;
