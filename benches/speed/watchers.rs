//! Times a change on its way to phones: a real server on loopback, and a connection for each.

use std::io::{self, BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crate::Result;
use crate::data::ROUND;
use crate::job::{median, scorepad};

const PATIENCE: Duration = Duration::from_secs(10);
/// The server looks for changes at intervals, so each run starts at a random point in one.
const LONGEST_PAUSE_MILLIS: u64 = 40;

/// Median milliseconds from the start of a `round` command.
pub struct Delays {
    /// Until the last watcher has its event.
    pub event: f64,
    /// Until the last has fetched its new page as well.
    pub page: f64,
}

struct Server {
    process: Child,
    host: String,
    path: String,
}

impl Server {
    fn start(db: &str) -> Result<Self> {
        let mut command = scorepad(db, "serve --json --bind 127.0.0.1 --port 0").command();
        let mut process = command.stdout(Stdio::piped()).spawn()?;
        let mut line = String::new();
        BufReader::new(process.stdout.take().ok_or("no output")?).read_line(&mut line)?;
        let links: serde_json::Value = serde_json::from_str(&line)?;
        let link = links["watch"].as_str().unwrap_or_default();
        let parts = link.trim_start_matches("http://").split_once('/');
        let (host, path) = parts.ok_or("no watch link")?;
        Ok(Self {
            process,
            host: host.to_owned(),
            path: path.to_owned(),
        })
    }

    /// Asks for `route` on each of `phones` connections at once.
    fn ask(&self, route: &str, phones: usize) -> Result<Vec<BufReader<TcpStream>>> {
        let Self { host, path, .. } = self;
        let request = format!("GET /{path}{route} HTTP/1.1\r\nHost: {host}\r\n\r\n");
        let mut answers = Vec::new();
        for _ in 0..phones {
            let mut stream = TcpStream::connect(host)?;
            stream.set_read_timeout(Some(PATIENCE))?;
            stream.write_all(request.as_bytes())?;
            answers.push(BufReader::new(stream));
        }
        await_line(&mut answers, "HTTP/1.1 200")?;
        Ok(answers)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // It may have ended by itself.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn await_line(answers: &mut [BufReader<TcpStream>], start: &str) -> Result<()> {
    let asked = Instant::now();
    for answer in answers {
        let mut line = String::new();
        while !line.starts_with(start) {
            line.clear();
            let length = answer.read_line(&mut line)?;
            if length == 0 || asked.elapsed() > PATIENCE {
                return Err(format!("a watcher never got {start}").into());
            }
        }
    }
    Ok(())
}

pub fn delays(db: &str, watchers: usize, runs: usize) -> Result<Delays> {
    let server = Server::start(db)?;
    let mut streams = server.ask("events", watchers)?;
    let mut random = fastrand::Rng::with_seed(7);
    let mut events = Vec::new();
    let mut pages = Vec::new();
    for _ in 0..runs {
        thread::sleep(Duration::from_millis(random.u64(..LONGEST_PAUSE_MILLIS)));
        let started = Instant::now();
        let mut round = scorepad(db, ROUND).command().spawn()?;
        await_line(&mut streams, "data:")?;
        events.push(started.elapsed().as_secs_f64() * 1000.0);
        for mut page in server.ask("", watchers)? {
            io::copy(&mut page, &mut io::sink())?;
        }
        pages.push(started.elapsed().as_secs_f64() * 1000.0);
        round.wait()?;
        scorepad(db, "undo").run()?;
        await_line(&mut streams, "data:")?;
    }
    Ok(Delays {
        event: median(events),
        page: median(pages),
    })
}
