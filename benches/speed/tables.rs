//! What is measured, and its goal. Each function prints one Markdown table.

use crate::Result;
use crate::data::{self, Club, NEW_GAME, ROUND};
use crate::job::{Chore, Job, median, race, scorepad, sqlite3};
use crate::watchers::{self, Delays};

/// Timed runs of each side: many for what takes milliseconds, few for what takes seconds.
const QUICK: usize = 201;
const MEDIUM: usize = 21;
const SLOW: usize = 9;

/// What ten times the games or players may cost.
const MOST_GROWTH: f64 = 12.0;
const SMALL: Club = Club::of(2_000);
const LARGE: Club = Club::of(20_000);
/// The games grow with the players, so that each plays about twenty.
const FEW_PLAYERS: Club = Club {
    players: 40,
    ..Club::of(200)
};
const MANY_PLAYERS: Club = Club {
    players: 400,
    ..SMALL
};

const STANDINGS: &str = "standings --season all";
const PLAYER_STATS: &str = "stats Ana --season all";
const GROUP_STATS: &str = "stats --season all";
const EXPORT_ROUNDS: &str = "export rounds --season all";
const REPORT: &str = "export --season all --format html";
const SCRATCH_DB: &str = "scratch.db";

const SUM_BY_PLAYER: &str = "SELECT player, sum(score) FROM entries GROUP BY player";
const DURABLE_INSERT: &str = "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; \
    INSERT INTO entries (game, player, score) VALUES (0, 'Ana', 10)";

fn then_undone(db: &str, command: &str) -> Job {
    scorepad(db, command).followed_by(Chore::Run(scorepad(db, "undo")))
}

fn round(db: &str) -> Job {
    // After an undo, the next round would also have to discard what could be redone.
    scorepad(db, ROUND).followed_by(Chore::Run(scorepad(db, "edit last --delete")))
}

fn show(db: &str) -> Job {
    scorepad(db, "show")
}

fn undo(db: &str) -> Job {
    scorepad(db, "undo").preceded_by(Chore::Run(scorepad(db, ROUND)))
}

fn import_afresh(club: Club) -> Result<Job> {
    Ok(import_file(&club.export()?))
}

fn import_file(file: &str) -> Job {
    let import = scorepad(SCRATCH_DB, &format!("import {file}"));
    import.preceded_by(Chore::Remove(SCRATCH_DB.to_owned()))
}

/// Imports `file` beside the `sqlite3` shell's `.import` of the same file.
fn compare_import(name: &str, file: &str, goal: f64) -> Result<()> {
    let load = format!(".import --csv {file} rounds");
    let load = sqlite3("plain.db", &[&load]).preceded_by(Chore::Remove("plain.db".to_owned()));
    Baseline::new("`.import`", load).compare(name, import_file(file), SLOW, goal)
}

fn verdict(ratio: f64, goal: f64) -> &'static str {
    if ratio > goal { " MISSED" } else { "" }
}

/// Something else that one of our commands is timed beside.
struct Baseline {
    name: &'static str,
    job: Job,
}

impl Baseline {
    fn new(name: &'static str, job: Job) -> Self {
        Self { name, job }
    }

    fn print_header(subject: &str) {
        println!("| {subject} | ms | Memory | Baseline | ms | Ratio | Goal |");
        println!("|---|--:|--:|---|--:|--:|--:|");
    }

    /// `goal` is the most that `ours` may take, as a multiple of the baseline.
    fn compare(&self, name: &str, ours: Job, runs: usize, goal: f64) -> Result<()> {
        let [time, base] = race(runs, &[ours.clone(), self.job.clone()])?;
        let memory = match ours.peak_megabytes()? {
            Some(megabytes) => format!("{megabytes:.0} MB"),
            None => "not measured".to_owned(),
        };
        let ratio = time / base;
        println!(
            "| `{name}` | {time:.1} | {memory} | {} | {base:.1} | {ratio:.2} | {goal}{} |",
            self.name,
            verdict(ratio, goal)
        );
        Ok(())
    }
}

pub fn against_baselines() -> Result<()> {
    let large = LARGE.database()?;
    let one_game = data::one_game()?;
    let entries = LARGE.plain_entries()?;
    Baseline::print_header("At 20,000 games");

    let insert = Baseline::new("one durable insert", sqlite3(&entries, &[DURABLE_INSERT]));
    insert.compare("round", round(&large), QUICK, 1.25)?;
    insert.compare(
        "round (after an undo)",
        then_undone(&large, ROUND),
        QUICK,
        1.25,
    )?;

    for (name, job) in AT_THE_TABLE {
        let ours = Baseline::new("ours, one game", job(&one_game));
        ours.compare(name, job(&large), QUICK, 1.2)?;
    }

    let sum = Baseline::new("sum by player", sqlite3(&entries, &[SUM_BY_PLAYER]));
    for rules in ["", " --rank beaten", " --place-points 5,3,2,1 --best 10"] {
        let standings = scorepad(&large, &format!("{STANDINGS}{rules}"));
        sum.compare(&format!("standings{rules}"), standings, MEDIUM, 0.15)?;
    }
    sum.compare("stats NAME", scorepad(&large, PLAYER_STATS), MEDIUM, 0.5)?;

    let select = ["-csv", "-header", "SELECT * FROM rounds"];
    let print = Baseline::new("print as CSV", sqlite3(&LARGE.plain_rounds()?, &select));
    print.compare("export rounds", scorepad(&large, EXPORT_ROUNDS), SLOW, 1.5)?;

    compare_import("import", &LARGE.export()?, 4.0)?;
    compare_import("import (seven columns)", &LARGE.seven_columns()?, 2.5)
}

type JobOnDatabase = fn(&str) -> Job;

/// The commands that people wait for during a game, by name.
const AT_THE_TABLE: [(&str, JobOnDatabase); 3] = [("round", round), ("show", show), ("undo", undo)];

fn print_growth_header(small: &str, large: &str) {
    println!("| Command | {small}, ms | {large}, ms | Ratio |");
    println!("|---|--:|--:|--:|");
}

/// `jobs` do the same to a club, and to one ten times its size.
fn growth(name: &str, runs: usize, jobs: [Job; 2]) -> Result<()> {
    let [small, large] = race(runs, &jobs)?;
    let ratio = large / small;
    let verdict = verdict(ratio, MOST_GROWTH);
    println!("| `{name}` | {small:.1} | {large:.1} | {ratio:.1}{verdict} |");
    Ok(())
}

fn growth_of_each(commands: &[&str], runs: usize, databases: &[String; 2]) -> Result<()> {
    for command in commands {
        let jobs = databases.each_ref().map(|db| scorepad(db, command));
        growth(command, runs, jobs)?;
    }
    Ok(())
}

pub fn by_games() -> Result<()> {
    let databases = [SMALL.database()?, LARGE.database()?];
    print_growth_header("2,000 games", "20,000 games");
    let quick = ["games", "player list", "history", STANDINGS, PLAYER_STATS];
    growth_of_each(&quick, MEDIUM, &databases)?;
    let slow = [
        GROUP_STATS,
        EXPORT_ROUNDS,
        REPORT,
        "export archive",
        "check",
    ];
    growth_of_each(&slow, SLOW, &databases)?;
    growth(
        "import",
        SLOW,
        [import_afresh(SMALL)?, import_afresh(LARGE)?],
    )
}

pub fn by_players() -> Result<()> {
    let databases = [FEW_PLAYERS.database()?, MANY_PLAYERS.database()?];
    print_growth_header("40 players", "400 players");
    let new_game = |command: &str| databases.each_ref().map(|db| then_undone(db, command));
    growth("new", MEDIUM, new_game(NEW_GAME))?;
    growth("new NEWCOMER", MEDIUM, new_game("new blocks Ana Zebedee"))?;
    growth_of_each(
        &["player list", STANDINGS, PLAYER_STATS],
        MEDIUM,
        &databases,
    )?;
    growth_of_each(&[GROUP_STATS, REPORT, "export archive"], SLOW, &databases)?;
    let imports = [import_afresh(FEW_PLAYERS)?, import_afresh(MANY_PLAYERS)?];
    growth("import", SLOW, imports)
}

pub fn by_titles() -> Result<()> {
    let [few, many] = [data::many_titles(400)?, data::many_titles(4_000)?];
    print_growth_header("400 titles", "4,000 titles");
    growth("import", SLOW, [import_file(&few.0), import_file(&many.0)])?;
    growth_of_each(&[STANDINGS, GROUP_STATS], SLOW, &[few.1, many.1])
}

pub fn onto_one_date() -> Result<()> {
    let import = |games: usize| -> Result<Job> {
        let here = Club {
            games_a_day: games,
            ..Club::of(games)
        };
        let incoming = Club { seed: 8, ..here };
        let copy = Chore::Copy {
            from: here.database()?,
            to: SCRATCH_DB.to_owned(),
        };
        let command = format!("import {}", incoming.sheet()?);
        Ok(scorepad(SCRATCH_DB, &command).preceded_by(copy))
    };
    print_growth_header("100 onto 100", "1,000 onto 1,000");
    growth("import", SLOW, [import(100)?, import(1_000)?])
}

pub fn long_game() -> Result<()> {
    let databases = [data::one_game()?, data::long_game()?];
    println!("| Command | 4 rounds, ms | 1,000 rounds, ms |");
    println!("|---|--:|--:|");
    for (name, job) in AT_THE_TABLE {
        let [short, long] = race(3 * MEDIUM, &databases.each_ref().map(|db| job(db)))?;
        println!("| `{name}` | {short:.1} | {long:.1} |");
    }
    Ok(())
}

/// The baseline is the command alone, with nothing served: no phone can hear of it much sooner.
pub fn to_watchers() -> Result<()> {
    const GOAL: f64 = 4.0;
    let db = LARGE.database()?;
    let alone = (0..MEDIUM).map(|_| round(&db).milliseconds());
    let alone = median(alone.collect::<Result<_>>()?);
    println!("| Watchers | Last event, ms | Last page, ms | `round` alone, ms | Ratio | Goal |");
    println!("|--:|--:|--:|--:|--:|--:|");
    for count in [1, 100] {
        let Delays { event, page } = watchers::delays(&db, count, MEDIUM)?;
        let ratio = page / alone;
        let verdict = verdict(ratio, GOAL);
        println!(
            "| {count} | {event:.1} | {page:.1} | {alone:.1} | {ratio:.1} \
             | {GOAL}{verdict} |"
        );
    }
    Ok(())
}
