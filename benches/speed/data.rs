//! Seeded sheets and databases. Each is made when a table first asks for it.

use std::fmt::Write as _;
use std::fs;
use std::path::Path;

use crate::Result;
use crate::job::{scorepad, sqlite3};

pub const ROUND: &str = "round Ana 4/5 3 Ben 2/8 2 Cy 1/4 2 Dee 0/3 1";
pub const NEW_GAME: &str = "new blocks Ana Ben Cy Dee --target none";
const REGULARS: [&str; 4] = ["Ana", "Ben", "Cy", "Dee"];

/// A made-up history of four-player Blocks games.
#[derive(Clone, Copy)]
pub struct Club {
    pub games: usize,
    pub players: usize,
    pub rounds: usize,
    pub games_a_day: usize,
    pub seed: u64,
}

impl Club {
    pub const fn of(games: usize) -> Self {
        Self {
            games,
            players: 40,
            rounds: 8,
            games_a_day: 5,
            seed: 7,
        }
    }

    fn file(self, extension: &str) -> String {
        let Self {
            games,
            players,
            rounds,
            games_a_day,
            seed,
        } = self;
        format!("{games}-{players}-{rounds}-{games_a_day}-{seed}.{extension}")
    }

    /// A file of its games, with a row for each bid.
    pub fn sheet(self) -> Result<String> {
        made_once(self.file("csv"), |file| Ok(fs::write(file, self.rows()?)?))
    }

    /// The same without the dealers: game, date, round, player, bid, cards and wins.
    pub fn seven_columns(self) -> Result<String> {
        const DEALER_COLUMN: usize = 3;
        made_once(self.file("seven.csv"), |file| {
            let mut text = String::new();
            for row in self.rows()?.lines() {
                let mut cells: Vec<&str> = row.split(',').collect();
                cells.remove(DEALER_COLUMN);
                writeln!(text, "{}", cells.join(","))?;
            }
            Ok(fs::write(file, text)?)
        })
    }

    /// A database of its games, with one more under way.
    pub fn database(self) -> Result<String> {
        made_once(self.file("db"), |db| {
            scorepad(db, &format!("import {}", self.sheet()?)).run()?;
            start_game(db)
        })
    }

    /// A file of what `export rounds` writes.
    pub fn export(self) -> Result<String> {
        made_once(self.file("export.csv"), |file| {
            let command = format!("export rounds --season all -o {file}");
            let db = made_once(self.file("finished.db"), |db| {
                scorepad(db, &format!("import {}", self.sheet()?)).run()
            })?;
            scorepad(&db, &command).run()
        })
    }

    /// A database with the export as one plain table, `rounds`.
    pub fn plain_rounds(self) -> Result<String> {
        made_once(self.file("rounds.db"), |db| {
            let load = format!(".import --csv {} rounds", self.export()?);
            sqlite3(db, &[&load]).run()
        })
    }

    /// A database with the bids and scores alone as one plain table, `entries`.
    pub fn plain_entries(self) -> Result<String> {
        made_once(self.file("entries.db"), |db| {
            let script = format!(
                "CREATE TABLE entries (game INTEGER, round INTEGER, player TEXT, bid INTEGER,
                                       cards INTEGER, won INTEGER, score INTEGER);
                 ATTACH '{}' AS plain;
                 INSERT INTO entries
                 SELECT game, round, player, bid, cards, won, score FROM plain.rounds",
                self.plain_rounds()?
            );
            sqlite3(db, &[&script]).run()
        })
    }

    fn rows(self) -> Result<String> {
        let mut random = fastrand::Rng::with_seed(self.seed);
        let mut names = REGULARS.map(str::to_owned).to_vec();
        names.extend((names.len()..self.players).map(|number| format!("Player {number:02}")));
        let mut text = "game,date,round,dealer,player,bid,cards,won\n".to_owned();
        for game in 0..self.games {
            let date = date(game / self.games_a_day);
            random.shuffle(&mut names);
            let seated = &names[..REGULARS.len()];
            for round in 1..=self.rounds {
                let dealer = &seated[random.usize(..seated.len())];
                for (seat, name) in seated.iter().enumerate() {
                    let bid = random.u8(0..=4);
                    let cards = random.u8(2..=8);
                    // Someone has to win a challenge.
                    let fewest_wins = u8::from(seat == 0);
                    let won = random.u8(fewest_wins..=4);
                    writeln!(
                        text,
                        "{game},{date},{round},{dealer},{name},{bid},{cards},{won}"
                    )?;
                }
            }
        }
        Ok(text)
    }
}

/// Counts days in a calendar whose months all have 28.
fn date(day: usize) -> String {
    let month = day / 28;
    let year = 2010 + month / 12;
    format!("{year}-{:02}-{:02}", 1 + month % 12, 1 + day % 28)
}

/// A database with nothing but a game of four rounds, under way.
pub fn one_game() -> Result<String> {
    made_once("one.db".to_owned(), start_game)
}

/// A database with nothing but a game of 1,000 rounds, under way.
pub fn long_game() -> Result<String> {
    let club = Club {
        players: REGULARS.len(),
        rounds: 1_000,
        ..Club::of(1)
    };
    made_once("long.db".to_owned(), |db| {
        scorepad(db, &format!("import {}", club.sheet()?)).run()?;
        scorepad(db, "reopen --target none").run()
    })
}

/// A sheet with one game of each of so many titles, and a database of it.
pub fn many_titles(titles: usize) -> Result<(String, String)> {
    let sheet = made_once(format!("{titles}-titles.csv"), |file| {
        let mut text = "game,date,kind,title,player,total\n".to_owned();
        for game in 0..titles {
            for (seat, name) in REGULARS.iter().enumerate() {
                writeln!(
                    text,
                    "{game},{},other,Title {game},{name},{}",
                    date(game / 5),
                    20 + 10 * seat
                )?;
            }
        }
        Ok(fs::write(file, text)?)
    })?;
    let import = |db: &str| scorepad(db, &format!("import {sheet}")).run();
    let db = made_once(format!("{titles}-titles.db"), import)?;
    Ok((sheet, db))
}

fn start_game(db: &str) -> Result<()> {
    scorepad(db, NEW_GAME).run()?;
    for _ in 0..4 {
        scorepad(db, ROUND).run()?;
    }
    Ok(())
}

fn made_once(file: String, make: impl FnOnce(&str) -> Result<()>) -> Result<String> {
    if !Path::new(&file).exists() {
        make(&file)?;
    }
    Ok(file)
}
