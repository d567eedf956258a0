//! Files in and out: tables for spreadsheets, and score sheets from them.

pub mod export;
mod formula;
pub mod read;
mod unwind;
