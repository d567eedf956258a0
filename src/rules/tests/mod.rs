//! Expected values come from the rules. Each case is written as the commands that lead to it.

mod blocks;
mod blocks_referee;
mod corrections;
mod named_games;
mod superior;
mod superior_referee;
