//! Runs and times one process, so that every run of it does the same work.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::Result;

/// Untimed work before or after a job.
#[derive(Clone)]
pub enum Chore {
    Run(Job),
    Remove(String),
    Copy { from: String, to: String },
}

impl Chore {
    fn run(&self) -> Result<()> {
        match self {
            Self::Run(job) => job.run()?,
            Self::Remove(file) => {
                if Path::new(file).exists() {
                    fs::remove_file(file)?;
                }
            }
            Self::Copy { from, to } => {
                fs::copy(from, to)?;
            }
        }
        Ok(())
    }
}

#[derive(Clone)]
pub struct Job {
    program: &'static str,
    arguments: Vec<String>,
    before: Vec<Chore>,
    after: Vec<Chore>,
}

pub fn scorepad(db: &str, command: &str) -> Job {
    let arguments = ["--db", db].into_iter().chain(command.split(' '));
    Job::new(env!("CARGO_BIN_EXE_scorepad"), arguments)
}

pub fn sqlite3(db: &str, arguments: &[&str]) -> Job {
    Job::new("sqlite3", [db].into_iter().chain(arguments.iter().copied()))
}

impl Job {
    fn new<'a>(program: &'static str, arguments: impl Iterator<Item = &'a str>) -> Self {
        Self {
            program,
            arguments: arguments.map(str::to_owned).collect(),
            before: Vec::new(),
            after: Vec::new(),
        }
    }

    pub fn preceded_by(mut self, chore: Chore) -> Self {
        self.before.push(chore);
        self
    }

    pub fn followed_by(mut self, chore: Chore) -> Self {
        self.after.push(chore);
        self
    }

    pub fn run(&self) -> Result<()> {
        self.milliseconds()?;
        Ok(())
    }

    /// The process alone, without its chores.
    pub fn command(&self) -> Command {
        let mut command = Command::new(self.program);
        command
            .args(&self.arguments)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        command
    }

    /// From the start of the process to its exit.
    pub fn milliseconds(&self) -> Result<f64> {
        self.before.iter().try_for_each(Chore::run)?;
        let mut command = self.command();
        let started = Instant::now();
        let status = command
            .status()
            .map_err(|error| format!("cannot run {}: {error}", self.program))?;
        let elapsed = started.elapsed();
        if !status.success() {
            return Err(format!("{} {} failed", self.program, self.arguments.join(" ")).into());
        }
        self.after.iter().try_for_each(Chore::run)?;
        Ok(elapsed.as_secs_f64() * 1000.0)
    }

    /// The most memory resident at once, where GNU time is there to tell.
    pub fn peak_megabytes(&self) -> Result<Option<f64>> {
        self.before.iter().try_for_each(Chore::run)?;
        let output = Command::new("time")
            .args(["-f", "%M", self.program])
            .args(&self.arguments)
            .stdout(Stdio::null())
            .output();
        let report = output.map(|output| output.stderr).unwrap_or_default();
        let report = String::from_utf8_lossy(&report);
        let kilobytes = report
            .lines()
            .last()
            .and_then(|line| line.parse::<f64>().ok());
        if kilobytes.is_none() {
            // The job has not run, and the chores after it expect that it has.
            Command::new(self.program).args(&self.arguments).output()?;
        }
        self.after.iter().try_for_each(Chore::run)?;
        Ok(kilobytes.map(|kilobytes| kilobytes / 1024.0))
    }
}

/// The median milliseconds of each job. They take turns, after one run each to warm the cache.
pub fn race(runs: usize, jobs: &[Job; 2]) -> Result<[f64; 2]> {
    jobs.iter().try_for_each(Job::run)?;
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..runs {
        for (job, times) in jobs.iter().zip(&mut times) {
            times.push(job.milliseconds()?);
        }
    }
    Ok(times.map(median))
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
