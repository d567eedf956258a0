mod calendar;
mod error;
mod files;
mod rules;
mod stats;
mod store;
mod words;
fn main() {}
