//! Files in and out: tables for spreadsheets, score sheets from them, and archives.

pub mod archive;
pub mod export;
mod formula;
mod input;
pub mod merge;
pub mod read;

pub use input::{Content, Input};
