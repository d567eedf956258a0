//! Times whole scorepad processes beside the `sqlite3` shell: `cargo bench`.
//! `docs/performance.md` has the method and the figures.

use std::error::Error;
use std::fmt::Write as _;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

type Outcome<T> = Result<T, Box<dyn Error>>;

const SCOREPAD: &str = env!("CARGO_BIN_EXE_scorepad");
const PLAYERS: usize = 40;
const ROUND: &str = "round Ana 4/5 3 Ben 2/8 2 Cy 1/4 2 Dee 0/3 1";
const NEW_GAME: &str = "new blocks Ana Ben Cy Dee --target none";
const DURABLE_INSERT: &str = "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; INSERT INTO entries (game, player, score) VALUES (0, 'Ana', 10)";
const SUM_BY_PLAYER: &str = "SELECT player, sum(score) FROM entries GROUP BY player";
/// Timed runs of each side: many for what takes milliseconds, few for what takes seconds.
const QUICK: usize = 201;
const MEDIUM: usize = 21;
const SLOW: usize = 9;

/// A process to time, and what to run untimed before and after it.
#[derive(Clone)]
struct Job {
    words: Vec<String>,
    before: Option<Box<Job>>,
    after: Option<Box<Job>>,
    /// A file to remove first.
    fresh: Option<PathBuf>,
}

impl Job {
    fn new<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        Self {
            words: words.into_iter().map(str::to_owned).collect(),
            before: None,
            after: None,
            fresh: None,
        }
    }

    fn prepare(&self) -> Outcome<()> {
        self.fresh
            .iter()
            .filter(|file| file.exists())
            .try_for_each(fs::remove_file)?;
        self.before.iter().try_for_each(|job| job.run().map(drop))
    }

    /// Milliseconds from start to exit.
    fn run(&self) -> Outcome<f64> {
        self.prepare()?;
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let started = Instant::now();
        let status = command
            .status()
            .map_err(|error| format!("cannot run {}: {error}", self.words[0]))?;
        let elapsed = started.elapsed().as_secs_f64() * 1000.0;
        if !status.success() {
            return Err(format!("{:?} failed", self.words).into());
        }
        self.after.iter().try_for_each(|job| job.run().map(drop))?;
        Ok(elapsed)
    }

    /// The most memory resident at once, where GNU time is there to tell.
    fn peak_memory(&self) -> Outcome<String> {
        self.prepare()?;
        let output = Command::new("time")
            .args(["-f", "%M"])
            .args(&self.words)
            .stdout(Stdio::null())
            .output();
        let kilobytes = output.ok().and_then(|output| {
            String::from_utf8(output.stderr)
                .ok()?
                .lines()
                .last()?
                .parse::<f64>()
                .ok()
        });
        self.after.iter().try_for_each(|job| job.run().map(drop))?;
        Ok(kilobytes.map_or("not measured".to_owned(), |kilobytes| {
            format!("{:.0} MB", kilobytes / 1024.0)
        }))
    }
}

fn scorepad(db: &str, words: &str) -> Job {
    Job::new([SCOREPAD, "--db", db].into_iter().chain(words.split(' ')))
}

fn sqlite3(db: &str, words: &[&str]) -> Job {
    Job::new(["sqlite3", db].into_iter().chain(words.iter().copied()))
}

/// Each leaves its database as it found it, so that every run does the same work.
fn round(db: &str) -> Job {
    Job {
        after: Some(scorepad(db, "undo").into()),
        ..scorepad(db, ROUND)
    }
}

fn undo(db: &str) -> Job {
    Job {
        before: Some(scorepad(db, ROUND).into()),
        ..scorepad(db, "undo")
    }
}

fn import(games: usize) -> Job {
    Job {
        fresh: Some("new.db".into()),
        ..scorepad("new.db", &format!("import {games}.csv"))
    }
}

/// The median of each, over runs that alternate after one each to warm the cache.
fn race(runs: usize, jobs: [&Job; 2]) -> Outcome<[f64; 2]> {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..=runs {
        for (job, times) in jobs.iter().zip(&mut times) {
            times.push(job.run()?);
        }
    }
    Ok(times.map(|mut times| {
        times[1..].sort_by(f64::total_cmp);
        times[1 + runs / 2]
    }))
}

/// A sheet of four-player games, five to a day, from a fixed seed.
fn sheet(games: usize, rounds: usize) -> Outcome<String> {
    let mut random = fastrand::Rng::with_seed(7);
    let mut names: Vec<String> = ["Ana", "Ben", "Cy", "Dee"].map(str::to_owned).into();
    names.extend((names.len()..PLAYERS).map(|number| format!("Player {number:02}")));
    let mut text = "game,date,round,dealer,player,bid,cards,won\n".to_owned();
    for game in 0..games {
        let day = game / 5;
        let date = format!(
            "{}-{:02}-{:02}",
            2010 + day / 336,
            1 + day / 28 % 12,
            1 + day % 28
        );
        (games > 1).then(|| random.shuffle(&mut names));
        for round in 1..=rounds {
            let dealer = &names[random.usize(..4)];
            for (seat, name) in names[..4].iter().enumerate() {
                let (bid, cards, won) = (
                    random.u8(0..=4),
                    random.u8(2..=8),
                    random.u8(u8::from(seat == 0)..=4),
                );
                writeln!(
                    text,
                    "{game},{date},{round},{dealer},{name},{bid},{cards},{won}"
                )?;
            }
        }
    }
    Ok(text)
}

fn build(db: &str, games: usize, rounds: usize) -> Outcome<()> {
    fs::write("seed.csv", sheet(games, rounds)?)?;
    scorepad(db, "import seed.csv").run().map(drop)
}

fn build_all() -> Outcome<()> {
    for games in [2_000, 20_000] {
        build(&format!("{games}.db"), games, 8)?;
        scorepad(
            &format!("{games}.db"),
            &format!("export rounds --season all -o {games}.csv"),
        )
        .run()?;
    }
    for db in ["one.db", "2000.db", "20000.db"] {
        scorepad(db, NEW_GAME).run()?;
        (0..4).try_for_each(|_| scorepad(db, ROUND).run().map(drop))?;
    }
    build("long.db", 1, 1_000)?;
    scorepad("long.db", "reopen --target none").run()?;
    sqlite3("rows.db", &[".import --csv 20000.csv rounds"]).run()?;
    let entries = "CREATE TABLE entries (game INTEGER, round INTEGER, player TEXT, bid INTEGER, cards INTEGER, won INTEGER, score INTEGER);
                   ATTACH 'rows.db' AS rows; INSERT INTO entries SELECT game, round, player, bid, cards, won, score FROM rows.rounds";
    sqlite3("entries.db", &[entries]).run().map(drop)
}

fn against_baselines() -> Outcome<()> {
    let (large, sum) = ("20000.db", sqlite3("entries.db", &[SUM_BY_PLAYER]));
    let load = Job {
        fresh: Some("plain.db".into()),
        ..sqlite3("plain.db", &[".import --csv 20000.csv rounds"])
    };
    let cases = [
        (
            "round",
            round(large),
            "one durable insert",
            sqlite3("entries.db", &[DURABLE_INSERT]),
            QUICK,
            1.5,
        ),
        (
            "round",
            round(large),
            "ours, one game",
            round("one.db"),
            QUICK,
            1.2,
        ),
        (
            "show",
            scorepad(large, "show"),
            "ours, one game",
            scorepad("one.db", "show"),
            QUICK,
            1.2,
        ),
        (
            "undo",
            undo(large),
            "ours, one game",
            undo("one.db"),
            QUICK,
            1.2,
        ),
        (
            "standings",
            scorepad(large, "standings --season all"),
            "sum by player",
            sum.clone(),
            MEDIUM,
            0.25,
        ),
        (
            "stats NAME",
            scorepad(large, "stats Ana --season all"),
            "sum by player",
            sum,
            MEDIUM,
            0.5,
        ),
        (
            "export rounds",
            scorepad(large, "export rounds --season all"),
            "print as CSV",
            sqlite3("rows.db", &["-csv", "-header", "SELECT * FROM rounds"]),
            SLOW,
            1.5,
        ),
        ("import", import(20_000), "`.import`", load, SLOW, 4.0),
    ];
    println!(
        "| At 20,000 games | ms | Memory | Baseline | ms | Ratio | Goal |\n|---|--:|--:|---|--:|--:|--:|"
    );
    for (name, ours, baseline_name, baseline, runs, goal) in cases {
        let ([time, base], memory) = (race(runs, [&ours, &baseline])?, ours.peak_memory()?);
        let missed = if time / base > goal { " MISSED" } else { "" };
        println!(
            "| `{name}` | {time:.1} | {memory} | {baseline_name} | {base:.1} | {:.2} | {goal}{missed} |",
            time / base
        );
    }
    Ok(())
}

fn by_size() -> Outcome<()> {
    println!("\n| Command | 2,000 games, ms | 20,000 games, ms | Ratio |\n|---|--:|--:|--:|");
    let report = |name: &str, runs: usize, [small, large]: [Job; 2]| -> Outcome<()> {
        let [small, large] = race(runs, [&small, &large])?;
        println!(
            "| `{name}` | {small:.1} | {large:.1} | {:.1}{} |",
            large / small,
            if large / small > 12.0 { " MISSED" } else { "" }
        );
        Ok(())
    };
    let dbs = ["2000.db", "20000.db"];
    for words in [
        "games",
        "player list",
        "history",
        "standings --season all",
        "stats Ana --season all",
    ] {
        report(words, MEDIUM, dbs.map(|db| scorepad(db, words)))?;
    }
    for words in [
        "stats --season all",
        "export rounds --season all",
        "export --season all --format html",
        "export archive",
        "check",
    ] {
        report(words, SLOW, dbs.map(|db| scorepad(db, words)))?;
    }
    report("import", SLOW, [2_000, 20_000].map(import))
}

fn long_game() -> Outcome<()> {
    println!("\n| Command | 4 rounds, ms | 1,000 rounds, ms |\n|---|--:|--:|");
    let show = |db: &str| scorepad(db, "show");
    for (name, job) in [
        ("round", round as fn(&str) -> Job),
        ("show", show),
        ("undo", undo),
    ] {
        let [short, long] = race(3 * MEDIUM, [&job("one.db"), &job("long.db")])?;
        println!("| `{name}` | {short:.1} | {long:.1} |");
    }
    Ok(())
}

fn main() -> Outcome<()> {
    // On the same disk as the build, since a temporary folder may be in memory.
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    std::env::set_current_dir(&folder)?;
    build_all()?;
    against_baselines()?;
    by_size()?;
    long_game()
}
