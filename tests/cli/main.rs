//! Drives the real binary against real database files. Expected values come from the
//! rules, worked out by hand or by a model in the test, never from the program's output.

mod any_game;
mod archives;
mod blocks;
mod blocks_referee;
mod corrections;
mod docs;
mod doubts;
mod durability;
mod exports;
mod fair_defaults;
#[cfg(unix)]
mod front_ends;
mod interface;
mod layers;
mod league;
mod near_matches;
mod organising;
mod people;
mod phones;
#[cfg(unix)]
mod play;
mod promises;
mod release;
mod screens;
mod sheet_doubts;
mod sheet_layouts;
mod sheet_limits;
mod sheet_questions;
mod sheet_workbooks;
mod sheets;
mod sheets_again;
mod sides;
mod statistics;
mod superior;
mod superior_referee;
mod support;
mod tonight;
mod two_laptops;
mod undo;
#[cfg(unix)]
mod with_other_programs;
