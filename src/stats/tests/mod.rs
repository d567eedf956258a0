//! Expected values come from the rules. Each case is written as the commands that lead to it.

mod club;
mod league;
mod organising;
mod statistics;
