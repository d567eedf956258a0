//! Drives the real binary against real database files. Expected values come from the
//! rules, worked out by hand or by a model in the test, never from the program's output.

mod any_game;
mod archives;
mod docs;
mod doubts;
mod durability;
mod environment;
mod exports;
mod fair_defaults;
#[cfg(unix)]
mod front_ends;
mod interface;
mod laptop;
mod layers;
mod near_matches;
mod people;
mod phones;
#[cfg(unix)]
mod play;
mod promises;
mod release;
mod screens;
mod sheet_limits;
mod sheet_samples;
mod sheet_workbooks;
mod sheets;
mod sides;
mod support;
mod tonight;
#[cfg(unix)]
mod with_other_programs;
