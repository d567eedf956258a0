//! Files in and out: tables for spreadsheets, and score sheets from them.

pub mod export;
pub mod formula;
pub mod read;
#[cfg(test)]
mod tests;
pub mod unwind;
