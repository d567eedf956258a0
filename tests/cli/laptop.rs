//! What the tests of the binary share with those in the process. Each has its own `Laptop::run`.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

pub use serde_json::{Value, json};

pub const NOW: &str = "2026-03-14T19:00:00Z";

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A folder with its own database, clock and time zone.
pub struct Laptop {
    folder: tempfile::TempDir,
    pub env: Vec<(&'static str, String)>,
}

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Laptop {
    pub fn new() -> Self {
        Self {
            folder: tempfile::tempdir().unwrap(),
            env: Vec::new(),
        }
    }

    /// Running the migrations takes longer than most tests, so it is done once.
    pub fn with_empty_database() -> Self {
        static EMPTY: LazyLock<Vec<u8>> = LazyLock::new(|| {
            let laptop = Laptop::new();
            laptop.ok("season add S --from 2026-01-01 --to 2026-01-02\nundo");
            let forget = "DELETE FROM change_steps; DELETE FROM changes; DELETE FROM revisions; DELETE FROM sqlite_sequence";
            laptop.sql().execute_batch(forget).unwrap();
            fs::read(laptop.db()).unwrap()
        });
        let laptop = Self::new();
        laptop.write("pad.db", &*EMPTY);
        laptop
    }

    pub fn sql(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.db()).unwrap()
    }

    /// One that has run these lines.
    pub fn after(lines: &str) -> Self {
        let laptop = Self::with_empty_database();
        laptop.ok(lines);
        laptop
    }

    pub fn set(&mut self, name: &'static str, value: &str) {
        self.env.push((name, value.to_owned()));
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn db(&self) -> PathBuf {
        self.path("pad.db")
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn files(&self) -> Vec<String> {
        let mut names: Vec<_> = fs::read_dir(self.path(""))
            .unwrap()
            .map(|file| file.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// Runs each line, and returns what the last one printed.
    #[track_caller]
    pub fn ok(&self, lines: &str) -> Ran {
        let mut last = None;
        for line in lines.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let ran = self.run(line);
            assert_eq!(ran.code, 0, "`{line}` failed: {}", ran.err);
            last = Some(ran);
        }
        last.unwrap()
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("--json {line}")).out).unwrap()
    }

    #[track_caller]
    pub fn says(&self, line: &str, words: &str) {
        assert_has(&self.ok(line).out, words);
    }

    #[track_caller]
    pub fn warns(&self, line: &str, words: &str) {
        assert_has(&self.ok(line).err, words);
    }

    /// Exit 1 with these words and a next step, and not a byte of the database changed.
    #[track_caller]
    pub fn refuses(&self, line: &str, words: &str) -> String {
        let before = fs::read(self.db()).ok();
        let ran = self.run(line);
        assert_eq!(
            (ran.code, ran.out.as_str()),
            (1, ""),
            "`{line}`: {}",
            ran.err
        );
        assert_has(&ran.err, words);
        assert_has(&ran.err, "hint: ");
        assert!(
            fs::read(self.db()).ok() == before,
            "`{line}` changed the database"
        );
        ran.err
    }

    #[track_caller]
    pub fn totals(&self) -> Value {
        column(&self.json("show")["players"], "total")
    }

    /// Everything on record that laptops should agree on: all but ids and ancestry.
    pub fn record(&self) -> Value {
        let show = |id: &Value| {
            let mut game = self.json(&format!("show {id}"));
            game.as_object_mut().unwrap().remove("id");
            game
        };
        let games: Vec<Value> = column(&self.json("games"), "id")
            .as_array()
            .unwrap()
            .iter()
            .map(show)
            .collect();
        json!([
            games,
            self.json("player list"),
            self.json("season list"),
            self.json("standings --season all")
        ])
    }

    /// `other` refuses this laptop's archive, with these words.
    #[track_caller]
    pub fn is_refused_by(&self, other: &Self, words: &str) -> String {
        other.write("theirs.json", self.ok("export archive").out);
        other.refuses("import theirs.json", words)
    }

    /// Merges this laptop's archive into `other`.
    #[track_caller]
    pub fn send_to(&self, other: &Self, flags: &str) -> Ran {
        other.write("theirs.json", self.ok("export archive").out);
        other.ok(&format!("import theirs.json {flags}"))
    }
}

pub fn column(rows: &Value, key: &str) -> Value {
    rows.as_array()
        .unwrap()
        .iter()
        .map(|row| row[key].clone())
        .collect()
}

#[track_caller]
pub fn assert_has(text: &str, words: &str) {
    assert!(text.contains(words), "expected {words:?} in:\n{text}");
}

/// Every key of `expected` has that value in `actual`, at any depth. Fractions may be a hair off.
#[track_caller]
pub fn assert_includes(actual: &Value, expected: Value) {
    fn includes(actual: &Value, expected: &Value) -> bool {
        match (actual, expected) {
            (Value::Object(actual), Value::Object(expected)) => expected
                .iter()
                .all(|(key, value)| actual.get(key).is_some_and(|own| includes(own, value))),
            (Value::Array(actual), Value::Array(expected)) => {
                actual.len() == expected.len()
                    && actual.iter().zip(expected).all(|(a, e)| includes(a, e))
            }
            (Value::Number(actual), Value::Number(expected)) => {
                (actual.as_f64().unwrap() - expected.as_f64().unwrap()).abs() < 1e-9
            }
            _ => actual == expected,
        }
    }
    assert!(
        includes(actual, &expected),
        "expected {expected}\nin {actual}"
    );
}
