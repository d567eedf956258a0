//! Times whole scorepad processes beside the `sqlite3` shell. `cargo bench` prints every
//! table, and `cargo bench -- WORD` those whose name holds WORD.
//! `docs/performance.md` has the method and the figures.

mod data;
mod job;
mod tables;
mod watchers;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Table {
    name: &'static str,
    print: fn() -> Result<()>,
}

const TABLES: [Table; 7] = [
    Table {
        name: "against a baseline",
        print: tables::against_baselines,
    },
    Table {
        name: "ten times the games",
        print: tables::by_games,
    },
    Table {
        name: "ten times the players",
        print: tables::by_players,
    },
    Table {
        name: "ten times the titles",
        print: tables::by_titles,
    },
    Table {
        name: "importing onto one date",
        print: tables::onto_one_date,
    },
    Table {
        name: "a long game",
        print: tables::long_game,
    },
    Table {
        name: "from a command to the last watcher",
        print: tables::to_watchers,
    },
];

fn main() -> Result<()> {
    // Cargo passes `--bench` along with the user's own arguments.
    let word = env::args().skip(1).find(|word| !word.starts_with('-'));
    let word = word.unwrap_or_default().to_lowercase();
    let chosen: Vec<&Table> = TABLES
        .iter()
        .filter(|table| table.name.contains(&word))
        .collect();
    if chosen.is_empty() {
        let names = TABLES.map(|table| table.name).join(", ");
        return Err(format!("no table has {word} in its name. The tables are: {names}").into());
    }
    enter_empty_folder()?;
    for table in chosen {
        println!("\n## {}\n", table.name);
        (table.print)()?;
    }
    Ok(())
}

/// On the same disk as the build, since a temporary folder may be in memory.
fn enter_empty_folder() -> Result<()> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    env::set_current_dir(&folder)?;
    Ok(())
}
