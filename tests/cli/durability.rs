//! Kills, crashes, full disks, locks and damage lose nothing, and say what happened.

use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::support::*;

const GAME: &str = "new blocks Ana Ben --target none";
const ROUND: &str = "round Ana 453 Ben 282";

fn rounds(game: &Value) -> usize {
    game["rounds"].as_array().unwrap().len()
}

#[test]
fn a_kill_at_any_moment_loses_no_confirmed_round_and_leaves_no_half_of_one() {
    let laptop = Laptop::after(GAME);
    let mut random = fastrand::Rng::with_seed(1);
    // Kills are spread over however long a round takes on this machine.
    let started = Instant::now();
    laptop.ok(ROUND);
    let span = started.elapsed();
    let mut stored = 1;
    let mut killed = 0;
    for attempt in 0..120 {
        let mut child = laptop
            .command(ROUND)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        if attempt % 2 == 0 {
            thread::sleep(span.mul_f64(random.f64() * 1.2));
        } else {
            while !laptop.path("pad.db-journal").exists() && child.try_wait().unwrap().is_none() {}
            thread::sleep(Duration::from_micros(random.u64(..1500)));
        }
        child.kill().unwrap();
        let output = child.wait_with_output().unwrap();
        killed += usize::from(!output.status.success());
        let game = laptop.json("show");
        let least = stored + usize::from(!output.stdout.is_empty());
        assert!(
            (least..=stored + 1).contains(&rounds(&game)),
            "attempt {attempt}"
        );
        stored = rounds(&game);
        assert_includes(
            &game,
            json!({
                "open_round": null,
                "players": [{"total": 10 * stored}, {"total": 13 * stored}],
            }),
        );
    }
    assert!(killed > 0, "no process was killed, so nothing was shown");
    laptop.ok("check");
}

#[test]
fn eight_writers_from_the_very_first_creation_lose_nothing() {
    let mut laptop = Laptop::new();
    laptop.set("SCOREPAD_WAIT", "120");
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                let id = laptop.json(GAME)["id"].clone();
                for _ in 0..3 {
                    laptop.ok(&format!("{ROUND} --game {id}\n{ROUND} --game 1"));
                }
            });
        }
    });
    assert_eq!(
        (1..=8)
            .map(|id| rounds(&laptop.json(&format!("show {id}"))))
            .collect::<Vec<_>>(),
        [27, 3, 3, 3, 3, 3, 3, 3]
    );
    assert_eq!(column(&laptop.json("player list"), "games"), json!([8, 8]));
    laptop.ok("check");
}

#[test]
fn a_backup_taken_during_play_is_whole() {
    let laptop = Laptop::after(GAME);
    thread::scope(|scope| {
        scope.spawn(|| {
            for _ in 0..20 {
                laptop.ok(ROUND);
            }
        });
        for _ in 0..8 {
            laptop.ok("backup copy.db --force\ncheck --db copy.db");
        }
    });
    laptop.refuses("backup copy.db", "already exists");
    for own in ["./pad.db", "pad.db-journal", "pad.db-wal"] {
        laptop.refuses(&format!("backup {own} --force"), "the database itself");
    }
}

#[test]
fn restore_checks_the_backup_and_keeps_what_it_replaces() {
    let laptop = Laptop::after(&format!(
        "{GAME}\n{ROUND}\nbackup copy.db\n{ROUND}\n{GAME}\nbackup wrong.db"
    ));
    rusqlite::Connection::open(laptop.path("wrong.db"))
        .unwrap()
        .execute("UPDATE entries SET score = 99", [])
        .unwrap();
    laptop.write(
        "notes.txt",
        "This is no database, though it is long enough to have a header.".repeat(9),
    );
    laptop.refuses("restore wrong.db", "damaged");
    laptop.refuses("restore notes.txt", "not a scorepad database");
    laptop.refuses("restore missing.db", "no database");
    laptop.says("restore copy.db", "pad.db.before-restore");
    assert_eq!(laptop.totals(), json!([10, 13]));
    assert_eq!(rounds(&laptop.json("show 1 --db pad.db.before-restore")), 2);
    assert_eq!(laptop.json(GAME)["id"], 3);
}

#[test]
fn a_damaged_database_is_left_alone_and_can_be_restored_over() {
    let laptop = Laptop::after(&format!("{GAME}\n{ROUND}\nbackup copy.db"));
    let mut bytes = fs::read(laptop.db()).unwrap();
    bytes[4096..].fill(0xab);
    laptop.write("pad.db", &bytes);
    for line in [ROUND, "show", "check"] {
        laptop.refuses(line, "damaged");
    }
    laptop.ok("restore copy.db\ncheck");
    assert!(fs::read(laptop.path("pad.db.before-restore")).unwrap() == bytes);
}

#[test]
fn check_recomputes_every_stored_figure() {
    for (tampering, fault) in [
        (
            "UPDATE entries SET score = 11 WHERE score = 10",
            "entries.score is 11 where the rules give 10",
        ),
        ("UPDATE entries SET total = 0", "entries.total"),
        ("UPDATE entries SET won = 9", "above the deal"),
        ("UPDATE seats SET place = 1", "seats.place"),
        ("UPDATE seats SET counts = 1", "seats.counts"),
        ("UPDATE games SET finishes = '1 1 5'", "games.finishes"),
        ("UPDATE games SET status = 'finished'", "games.status"),
        ("UPDATE rounds SET dealer = 2", "rounds.dealer"),
        ("UPDATE players SET name_key = name", "key"),
        (
            "UPDATE players SET merged_into = uuid WHERE name = 'Ben'",
            "merge of Ben",
        ),
        (
            "PRAGMA foreign_keys = OFF; DELETE FROM rounds",
            "missing row",
        ),
    ] {
        let laptop = Laptop::after(&format!("{GAME}\n{ROUND}\ncheck"));
        laptop.sql().execute_batch(tampering).unwrap();
        laptop.refuses("check", fault);
    }
}

#[test]
fn a_foreign_or_newer_database_is_named_as_such_and_left_alone() {
    let foreign = Laptop::new();
    foreign
        .sql()
        .execute_batch("CREATE TABLE recipes (name)")
        .unwrap();
    let newer = Laptop::after(GAME);
    newer
        .sql()
        .execute_batch("PRAGMA user_version = 99")
        .unwrap();
    for line in [GAME, "games", "check"] {
        foreign.refuses(line, "another program");
        newer.refuses(line, "newer scorepad");
    }
}

#[test]
fn a_read_only_database_can_be_read_and_says_why_it_cannot_be_written() {
    let laptop = Laptop::after(GAME);
    let mut permissions = fs::metadata(laptop.db()).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(laptop.db(), permissions).unwrap();
    laptop.refuses(ROUND, "read-only");
    laptop.ok("show\ncheck\nbackup copy.db");
    laptop.refuses("restore copy.db", "read-only");
    assert_eq!(laptop.files(), ["copy.db", "pad.db"]);
}

#[test]
fn a_locked_database_is_waited_for_and_then_named() {
    let mut laptop = Laptop::after(GAME);
    laptop.set("SCOREPAD_WAIT", "1");
    let other = laptop.sql();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    // `refuses` would open the file, and closing it would drop this process's lock.
    let ran = laptop.run(ROUND);
    assert_eq!(ran.code, 1);
    assert_has(&ran.err, "locked");
    other.execute_batch("COMMIT").unwrap();
    assert_eq!(rounds(&laptop.json(ROUND)), 1);
}

#[cfg(unix)]
#[test]
fn a_full_disk_loses_nothing_and_leaves_no_partial_export() {
    let laptop = Laptop::after(&format!("{GAME}\n{ROUND}\nfinish\nrematch\nbackup good.db"));
    let before = laptop.record();
    for (line, file, cause) in [
        (ROUND, "pad.db", "full"),
        (
            "export -o report.html",
            "cannot write report.html",
            "disk space",
        ),
        ("backup copy.db", "error: cannot write copy.db", "full"),
        ("restore good.db", "pad.db", "full"),
        (
            "restore good.db --db new.db",
            "error: cannot write new.db",
            "full",
        ),
    ] {
        let script = format!("trap '' XFSZ; ulimit -f 2; exec \"$0\" {line}");
        let ran = Ran::from(
            laptop
                .program("sh")
                .args(["-c", &script, BINARY])
                .output()
                .unwrap(),
        );
        assert_eq!(ran.code, 1, "{line}");
        assert_has(&ran.err, file);
        assert_has(&ran.err, cause);
    }
    assert_eq!(laptop.record(), before);
    assert_eq!(laptop.files(), ["good.db", "pad.db"]);
}

#[test]
fn a_refused_restore_makes_no_folder() {
    let laptop = Laptop::new();
    laptop.write("empty.db", "");
    laptop.refuses(
        "restore empty.db --db new/pad.db",
        "empty.db: the database is damaged",
    );
    assert_eq!(laptop.files(), ["empty.db"]);
}

/// Leaves under `name` what a crash in mid-write would: a half-changed copy of the laptop's
/// database, and the journal that undoes the change.
fn crash_as(laptop: &Laptop, name: &str) {
    fs::copy(laptop.db(), laptop.path("writing.db")).unwrap();
    let writer = rusqlite::Connection::open(laptop.path("writing.db")).unwrap();
    writer
        .execute_batch("BEGIN; UPDATE entries SET score = 99; DELETE FROM revisions")
        .unwrap();
    writer.cache_flush().unwrap();
    for suffix in ["", "-journal"] {
        let half_written = laptop.path(&format!("writing.db{suffix}"));
        fs::copy(half_written, laptop.path(&format!("{name}{suffix}"))).unwrap();
    }
}

#[test]
fn a_journal_whose_database_was_moved_is_neither_applied_nor_lost() {
    for (line, leaves_empty_file) in [("restore old.db", false), (GAME, false), (GAME, true)] {
        let laptop = Laptop::after(&format!("{GAME}\nbackup old.db\n{ROUND}"));
        crash_as(&laptop, "pad.db");
        fs::rename(laptop.db(), laptop.path("moved.db")).unwrap();
        if leaves_empty_file {
            laptop.write("pad.db", "");
        }
        laptop.ok(&format!("{line}\ncheck"));
        assert_eq!(laptop.totals(), json!([0, 0]), "{line}");

        fs::rename(laptop.path("moved.db"), laptop.path("pad.db.orphan")).unwrap();
        laptop.ok("check --db pad.db.orphan");
        assert_eq!(rounds(&laptop.json("show --db pad.db.orphan")), 1, "{line}");
    }
}

#[test]
fn a_backup_over_a_crashed_database_is_whole() {
    let laptop = Laptop::after(&format!("{GAME}\n{ROUND}"));
    crash_as(&laptop, "copy.db");
    laptop.write("copy.db-wal", "stale");
    laptop.ok(ROUND);
    laptop.warns("backup copy.db --force", "kept as copy.db.orphan-journal");
    laptop.ok("check --db copy.db");
    assert_eq!(rounds(&laptop.json("show --db copy.db")), 2);
    assert_eq!(laptop.read("copy.db.orphan-wal"), "stale");
}

#[test]
fn restore_keeps_a_crashed_database_whole_under_a_name_with_no_journal() {
    let laptop = Laptop::after(&format!("{GAME}\nbackup old.db\n{ROUND}"));
    crash_as(&laptop, "pad.db");
    laptop.write("pad.db.before-restore-journal", "stale");
    laptop.says("restore old.db", "pad.db.before-restore-2");
    laptop.ok("check\ncheck --db pad.db.before-restore-2");
    assert_eq!(rounds(&laptop.json("show --db pad.db.before-restore-2")), 1);
    assert_eq!(laptop.read("pad.db.before-restore-journal"), "stale");
}

#[cfg(unix)]
#[test]
fn copies_are_as_private_as_the_database_and_a_replaced_file_keeps_its_mode() {
    use std::os::unix::fs::PermissionsExt;

    let laptop = Laptop::after(GAME);
    for name in ["open.db", "private.csv", "shared.csv"] {
        laptop.write(name, "");
    }
    for (name, mode) in [
        ("pad.db", 0o600),
        ("open.db", 0o644),
        ("private.csv", 0o600),
        ("shared.csv", 0o664),
    ] {
        fs::set_permissions(laptop.path(name), fs::Permissions::from_mode(mode)).unwrap();
    }
    laptop.ok("backup copy.db
        backup open.db --force
        restore copy.db
        restore copy.db --db new.db
        export -o private.csv --force
        export -o shared.csv --force");
    laptop.write("pad.db", "no longer a database".repeat(50));
    laptop.ok("restore copy.db");

    for name in laptop.files() {
        let mode = laptop.path(&name).metadata().unwrap().permissions().mode() & 0o777;
        let expected = if name == "shared.csv" { 0o664 } else { 0o600 };
        assert_eq!(mode, expected, "{name}");
    }
}

#[test]
fn a_dry_run_needs_no_write_lock() {
    let mut laptop = Laptop::after(GAME);
    laptop.set("SCOREPAD_WAIT", "0");
    laptop.write("old.csv", "player,bid,cards,won\nAna,1,1,1\nFay,1,2,1\n");
    let table = laptop.sql();
    table.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(
        laptop.json("import old.csv --date 2026-01-01 --dry-run")["added"],
        1
    );
}

#[test]
fn a_backup_with_pages_of_another_size_is_restored_over_a_database_in_wal_mode() {
    let laptop = Laptop::after(&format!("{GAME}\n{ROUND}\nbackup safe.db\n{ROUND}"));
    let backup = rusqlite::Connection::open(laptop.path("safe.db")).unwrap();
    backup
        .execute_batch("PRAGMA page_size = 8192; VACUUM")
        .unwrap();
    drop(backup);
    laptop
        .sql()
        .execute_batch("PRAGMA journal_mode = WAL")
        .unwrap();
    laptop.ok("restore safe.db\ncheck");
    assert_eq!(laptop.totals(), json!([10, 13]));
    laptop.ok("restore pad.db.before-restore");
    assert_eq!(laptop.totals(), json!([20, 26]));
}
