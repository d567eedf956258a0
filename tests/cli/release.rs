//! What a release wrote must open in every later one. The files under `tests/fixtures/format-N`
//! are never edited or made again, and neither are the figures below.

use std::process::Stdio;
use std::time::Instant;
use std::{fs, thread};

use crate::support::*;

/// The commands that made the files of format 1.
pub const EVERY_KIND_OF_RECORD: &str = "
    season add Winter --from 2025-12-01 --to 2026-02-28
    season add Gone --from 2020-01-01 --to 2020-01-02
    season remove Gone
    new blocks Ana Ben Zoë --date 2026-01-10 --dealer Ben --note 'First night' --location Kitchen
    round 453 282 142 --last Zoë
    join Dee --after Ana --points 20
    leave Ben
    round 111 031 222
    new blocks Anna Ben --date 2026-02-10 --deal 2 --fit printed --rounds 2
    bid Anna 1/1 Ben 1/2
    challenge together W7 W9
    challenge in-turn S3 F2
    bid Anna 0/2 Ben 2/2
    win Ben
    out Ben
    round --game 2
    player merge Anna Ana
    player set Ana --wrestler 'La Tormenta' --specialty hearts
    new superior Ana Ben --draw 9H 4C --deal 3 --hand-penalty --date 2026-03-01
    turn AH+5H draw 7C --move elbow
    turn 8S reverse JS
    pile Ben --hand 2D KC
    pile Ana 9 --hand none --first Ben
    pile Ben AC 10
    finish
    new superior Ana Dee:spades --score cards --first Dee --date 2026-03-02
    pile Dee 2 3
    abandon
    new blocks Ana Ben --date 2026-03-03
    delete 5
    new blocks Ana Dee --date 2026-03-04
    bid Ana 4/5 Dee 2/8
    win Dee
    player rename Dee Delia
    set --target 150
    undo";

fn assert_figures_of_format_1(laptop: &Laptop) {
    laptop.ok("check");
    assert_includes(
        &laptop.json("games"),
        json!([
            {"id": 1, "status": "finished", "winners": "Ana", "totals": "Ana: 110; Delia: 37; Ben: 13; Zoë: 63", "note": "First night", "location": "Kitchen"},
            {"id": 2, "status": "finished", "winners": "Ana", "totals": "Ana: 150; Ben: 75"},
            {"id": 3, "status": "finished", "winners": "Ana", "totals": "Ana: 33; Ben: 19"},
            {"id": 4, "status": "abandoned", "rounds": 0},
            {"id": 6, "status": "playing", "target": 100},
        ]),
    );
    assert_includes(
        &laptop.json("standings --season Winter"),
        json!([
        {"player": "Ana", "games": 2, "wins": 2, "points": 260}, {"player": "Ben", "points": 88}, {"player": "Zoë", "points": 63}, {"player": "Delia", "points": 17}]),
    );
    assert_includes(
        &laptop.json("show 2"),
        json!({"fit": "printed", "rounds": [{"plays": [{"winner": "Ben"}, {"winner": "Ana"}]}, {"plays": [{"kind": "win"}, {"kind": "out"}]}]}),
    );
    assert_includes(
        &laptop.json("show 3"),
        json!({
            "players": [{"wrestler": "La Tormenta", "specialty": "hearts"}, {"specialty": "clubs"}],
            "rounds": [{"opening": ["9H", "4C"], "turns": [{"move": "elbow"}, {"bids": "8S reverse JS"}]}, {"first": "Ben"}],
        }),
    );
    assert_includes(
        &laptop.json("show 6"),
        json!({"dealer": "Delia", "open_round": {"entries": [{"bid": 4, "won": 0}, {"bid": 2, "won": 1}]}}),
    );
    assert_eq!(
        column(&laptop.json("player list"), "name"),
        json!(["Ana", "Ben", "Delia", "Zoë"])
    );
    assert_eq!(
        column(&laptop.json("season list"), "name"),
        json!(["Winter"])
    );
    let points: i64 = laptop
        .sql()
        .query_row(
            "SELECT sum(score) FROM v_rounds JOIN v_games USING (game) JOIN v_results USING (game, player)",
            [],
            |row| row.get(0),
        )
        .unwrap();
    assert_eq!(points, 203 + 225 + 52);
}

fn database_from(dump: &str) -> Laptop {
    let laptop = Laptop::new();
    let statements = fs::read_to_string(project(dump)).unwrap();
    laptop.sql().execute_batch(&statements).unwrap();
    laptop
}

fn database_of_format_1() -> Laptop {
    database_from("tests/fixtures/format-1/database.sql")
}

fn assert_undoes_to_nothing(laptop: &Laptop) {
    let games = column(&laptop.json("history -n 99"), "game");
    for game in games.as_array().unwrap().iter().rev() {
        match game.as_i64() {
            Some(id) => laptop.ok(&format!("undo --game {id}")),
            None => laptop.ok("undo"),
        };
    }
    assert_eq!(laptop.json("games"), json!([]));
    assert_eq!(laptop.json("player list"), json!([]));
}

#[test]
fn a_database_of_format_1_opens_with_its_figures_and_its_undo_history() {
    let laptop = database_of_format_1();
    assert_figures_of_format_1(&laptop);
    assert_eq!(laptop.json("redo")["target"], 150);
    assert_undoes_to_nothing(&laptop);
}

#[test]
fn an_archive_of_format_1_opens_with_its_figures_and_matches_its_database() {
    let archive = fs::read(project("tests/fixtures/format-1/archive.json")).unwrap();
    let (empty, full) = (Laptop::new(), database_of_format_1());
    empty.write("old.json", &archive);
    empty.ok("import old.json");
    assert_figures_of_format_1(&empty);
    full.write("old.json", &archive);
    full.says("import old.json", "Nothing new");
}

#[test]
fn the_same_commands_still_give_the_same_figures() {
    let laptop = Laptop::after(EVERY_KIND_OF_RECORD);
    assert_figures_of_format_1(&laptop);
    laptop.ok(WHAT_FORMAT_2_ADDS);
    assert_figures_of_format_2(&laptop);
    laptop.ok(WHAT_FORMAT_3_ADDS);
    assert_figures_of_format_3(&laptop);
    laptop.ok(WHAT_FORMAT_4_ADDS);
    assert_figures_of_format_4(&laptop);
}

/// Laptops on different releases must give one sheet's game, and one name, the same UUID.
#[test]
fn uuids_derived_from_content_never_change() {
    let laptop = Laptop::new();
    laptop.write("old.csv", crate::sheet_samples::LONG);
    laptop.ok("import old.csv");
    let uuids = |archive: Value| {
        (
            column(&archive["players"], "uuid"),
            column(&archive["games"], "uuid"),
        )
    };
    let released = serde_json::from_slice(
        &fs::read(project("tests/fixtures/format-1/long-sheet.json")).unwrap(),
    )
    .unwrap();
    assert_eq!(uuids(laptop.json("export archive")), uuids(released));
}

fn format_of(laptop: &Laptop, file: &str) -> i64 {
    let database = rusqlite::Connection::open(laptop.path(file)).unwrap();
    database
        .query_row("PRAGMA user_version", [], |row| row.get(0))
        .unwrap()
}

#[test]
fn a_database_of_format_1_is_copied_before_it_migrates() {
    let laptop = database_of_format_1();
    laptop.ok("new other Uno Ana Ben --totals 5 9");
    assert_eq!(laptop.files(), ["pad.db", "pad.db.format-1"]);
    assert_eq!(format_of(&laptop, "pad.db"), 4);
    assert_eq!(format_of(&laptop, "pad.db.format-1"), 1);

    laptop.ok("undo");
    assert_figures_of_format_1(&laptop);
    // The rename is the last change that release 1 left to undo.
    laptop.says("undo", "Dee renamed to Delia");

    laptop.ok("restore pad.db.format-1");
    assert_figures_of_format_1(&laptop);
}

#[test]
fn what_a_killed_upgrade_left_is_tidied_by_the_next() {
    let upgraded = database_of_format_1();
    upgraded.ok("games");
    let whole_copy = fs::read(upgraded.path("pad.db.format-1")).unwrap();
    for (name, bytes) in [
        (".scorepad-pad.db", &whole_copy[..5000]),
        ("pad.db.format-1", &whole_copy[..]),
    ] {
        let laptop = database_of_format_1();
        laptop.write(name, bytes);
        laptop.ok("games");
        assert_eq!(laptop.files(), ["pad.db", "pad.db.format-1"]);
    }
    // A copy with other games in it is no leftover.
    let laptop = database_of_format_1();
    laptop.write("pad.db.format-1", "an earlier copy");
    laptop.ok("games");
    assert_eq!(laptop.read("pad.db.format-1"), "an earlier copy");
    assert_eq!(format_of(&laptop, "pad.db.format-1-2"), 1);
}

#[test]
fn a_read_only_database_of_format_1_is_read_and_left_as_it_is() {
    let laptop = database_of_format_1();
    let mut permissions = fs::metadata(laptop.db()).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(laptop.db(), permissions).unwrap();
    let before = fs::read(laptop.db()).unwrap();

    assert_figures_of_format_1(&laptop);
    laptop.ok("stats\nhistory\nexport rounds\nexport archive");
    assert_eq!(laptop.ok("__names score Z").out, "Zoë\n");
    laptop.refuses("new other Uno Ana Ben", "read-only");
    assert!(fs::read(laptop.db()).unwrap() == before);
    assert_eq!(laptop.files(), ["pad.db"]);
}

/// The commands that made the files of format 2, after those of format 1.
const WHAT_FORMAT_2_ADDS: &str = "
    season add Cup --from 2026-04-01 --to 2026-04-30 --place-points 5,3,1 --best 2 --min-games 2
    season set Winter --rank beaten
    player set Visitor --new --guest
    new other Hearts Ana Ben Visitor --low-wins --target 30 --date 2026-04-01
    score 0 13 13
    score 26 -10 20
    new other Hearts Ana Ben Zoë --totals 12 31 12 --date 2026-04-02
    finish --order Zoë
    new other Hearts Ana Ben --date 2026-04-03
    finish --order Ana
    new blocks Ana Ben --totals 110 30 --date 2026-04-04
    new blocks Ana Ben --date 2026-04-05
    score 10 13
    round 453 282
    score Ben 25
    new superior Delia Zoë --date 2026-04-06
    pile Delia 9 9 4
    score Zoë 30
    pile Zoë 5 2
    edit 1 Zoë --score 20
    undo";

fn assert_figures_of_format_2(laptop: &Laptop) {
    laptop.ok("check");
    assert_includes(
        &laptop.json("games"),
        json!([
            {"id": 1, "totals": "Ana: 110; Delia: 37; Ben: 13; Zoë: 63"},
            {"id": 2, "totals": "Ana: 150; Ben: 75"},
            {"id": 3, "totals": "Ana: 33; Ben: 19"},
            {"id": 4, "status": "abandoned"},
            {"id": 6, "status": "playing"},
            {"id": 7, "title": "Hearts", "winners": "Ben", "totals": "Ana: 26; Ben: 3; Visitor: 33"},
            {"id": 8, "winners": "Zoë", "totals": "Ana: 12; Ben: 31; Zoë: 12"},
            {"id": 9, "winners": "Ana", "rounds": 0},
            {"id": 10, "winners": "Ana", "totals": "Ana: 110; Ben: 30", "rounds": 0},
            {"id": 11, "status": "playing", "totals": "Ana: 20; Ben: 26"},
            {"id": 12, "status": "playing", "totals": "Delia: 22; Zoë: 30"},
        ]),
    );
    // Ana was second, second and first, and Ben first, third and second. The best two count.
    assert_includes(
        &laptop.json("standings --season Cup --kind hearts"),
        json!([
            {"player": "Ana", "place": 1, "league_points": 8},
            {"player": "Ben", "place": 2, "league_points": 8},
            {"player": "Zoë", "place": null, "league_points": 5},
        ]),
    );
    assert_includes(
        &laptop.json("season list"),
        json!([{"name": "Winter", "rank": "beaten"}, {"name": "Cup", "best": 2, "min_games": 2}]),
    );
    // Her game of Superior! is in no named season, so 2026 has a row for each of her titles.
    assert_eq!(
        column(&laptop.json("stats Ana --season all")["seasons"], "season"),
        json!(["Winter", "2026", "2026", "2026", "Cup", "Cup"])
    );
    assert_includes(
        &laptop.json("show 11")["open_round"],
        json!({"entries": [{"player": "Ben"}]}),
    );
}

fn database_of_format_2() -> Laptop {
    database_from("tests/fixtures/format-2/database.sql")
}

#[test]
fn a_database_of_format_2_opens_with_its_figures_and_its_undo_history() {
    let laptop = database_of_format_2();
    assert_figures_of_format_2(&laptop);
    laptop.ok("redo");
    assert_eq!(laptop.totals(), json!([22, 20]));
    assert_undoes_to_nothing(&laptop);
}

#[test]
fn an_archive_of_format_2_opens_with_its_figures_and_matches_its_database() {
    let archive = fs::read(project("tests/fixtures/format-2/archive.json")).unwrap();
    let (empty, full) = (Laptop::new(), database_of_format_2());
    empty.write("old.json", &archive);
    empty.ok("import old.json");
    assert_figures_of_format_2(&empty);
    assert_eq!(empty.record(), full.record());
    full.write("old.json", &archive);
    full.says("import old.json", "Nothing new");
}

/// The commands that made the files of format 3, after those of formats 1 and 2.
const WHAT_FORMAT_3_ADDS: &str = "
    new other Euchre Ana Ben Zoë Delia --sides 2 --target 5 --date 2026-05-01
    score 2 0
    score Delia 1 Zoë 4
    season add Pairs --from 2026-05-01 --to 2026-05-31 --kind Euchre --place-points 5,3,1 --stretch
    new other Euchre Ana Ben Zoë --partners Ben Zoë --totals 1 5 --friendly --date 2026-05-02
    new other Hearts Ana Ben Zoë --hand-total 26,78 --date 2026-05-03
    score Ana 13+13 --rest 0
    set --friendly
    undo";

fn assert_figures_of_format_3(laptop: &Laptop) {
    laptop.ok("check");
    assert_includes(
        &laptop.json("show 13"),
        json!({"winners": ["Ana", "Zoë"], "players": [
            {"side": 1, "total": 6}, {"side": 2, "total": 1}, {"side": 1, "total": 6}, {"side": 2, "total": 1},
        ]}),
    );
    assert_includes(
        &laptop.json("show 14"),
        json!({"friendly": true, "winners": ["Ben", "Zoë"]}),
    );
    assert_includes(
        &laptop.json("show 15"),
        json!({"friendly": false, "hand_totals": [26, 78], "players": [{"total": 26}, {"total": 0}, {"total": 0}]}),
    );
    // The friendly does not count, and two sides get the two ends of the list.
    assert_includes(
        &laptop.json("standings --season Pairs"),
        json!([
            {"player": "Ana", "league_points": 5}, {"player": "Zoë", "league_points": 5},
            {"player": "Ben", "league_points": 1}, {"player": "Delia", "league_points": 1},
        ]),
    );
    assert_includes(
        &laptop.json("season list")[2],
        json!({"name": "Pairs", "kind": "Euchre", "stretch": true}),
    );
}

fn database_of_format_3() -> Laptop {
    database_from("tests/fixtures/format-3/database.sql")
}

#[test]
fn a_database_of_format_3_opens_with_its_figures_and_its_undo_history() {
    let laptop = database_of_format_3();
    assert_figures_of_format_3(&laptop);
    assert_eq!(laptop.json("redo")["friendly"], true);
    assert_undoes_to_nothing(&laptop);
}

#[test]
fn an_archive_of_format_3_opens_with_its_figures_and_matches_its_database() {
    let archive = fs::read(project("tests/fixtures/format-3/archive.json")).unwrap();
    let (empty, full) = (Laptop::new(), database_of_format_3());
    empty.write("old.json", &archive);
    empty.ok("import old.json");
    assert_figures_of_format_3(&empty);
    assert_eq!(empty.record(), full.record());
    full.write("old.json", &archive);
    full.says("import old.json", "Nothing new");
}

#[test]
fn an_upgrade_takes_a_win_from_someone_who_played_no_round() {
    let laptop = database_of_format_3();
    // As 1.2.0 stored a latecomer to game 7, whose starting points of 0 were the lowest.
    let latecomer = "
        UPDATE seats SET place = place + 1 WHERE game_id = 7;
        INSERT INTO seats (game_id, seat, position, player_id, start_points, has_left, total, place, counts)
        SELECT 7, 4, 4, id, 0, 0, 0, 1, 1 FROM players WHERE name = 'Zoë';
        UPDATE games SET finishes = (
            SELECT group_concat(player_id || ' ' || place || ' ' || total, ' ' ORDER BY seat)
            FROM seats WHERE game_id = 7) WHERE id = 7";
    laptop.sql().execute_batch(latecomer).unwrap();
    laptop.ok("check");
    let winner = "SELECT player FROM v_results WHERE game = 7 AND won";
    let winner: String = laptop
        .sql()
        .query_row(winner, [], |row| row.get(0))
        .unwrap();
    assert_eq!(winner, "Ben");
}

#[test]
fn an_upgrade_keeps_a_leavers_lower_points_out_of_tie_breaks() {
    let laptop = database_of_format_3();
    // As 1.2.0 stored game 7 of Hearts, had its last player left after the first round.
    let leaver = "
        UPDATE players SET guest = 0;
        DELETE FROM entries WHERE game_id = 7 AND round = 2 AND seat = 3;
        UPDATE seats SET has_left = 1, total = 13 WHERE game_id = 7 AND seat = 3;
        UPDATE games SET ending = 'finished', finishes = '1 2 26 2 1 3 6 3 13' WHERE id = 7";
    laptop.sql().execute_batch(leaver).unwrap();
    laptop.ok("check\nseason add April --from 2026-04-01 --to 2026-04-01");
    let table = laptop.json("standings --season April --kind Hearts");
    assert_eq!(column(&table, "points"), json!([3, 26, 13]));
}

#[test]
fn an_upgrade_that_is_killed_at_any_moment_loses_nothing() {
    let mut random = fastrand::Rng::with_seed(4);
    let mut killed = 0;
    for format in 1..=3 {
        let dump = format!("tests/fixtures/format-{format}/database.sql");
        let whole = database_from(&dump);
        let old_bytes = fs::read(whole.db()).unwrap();
        // Kills are spread over however long an upgrade takes on this machine.
        let started = Instant::now();
        whole.ok("games");
        let span = started.elapsed();
        for _ in 0..12 {
            let laptop = Laptop::new();
            laptop.write("pad.db", &old_bytes);
            let mut child = laptop
                .command("games")
                .stdout(Stdio::null())
                .spawn()
                .unwrap();
            thread::sleep(span.mul_f64(random.f64()));
            child.kill().unwrap();
            killed += usize::from(!child.wait().unwrap().success());
            laptop.ok("check");
            assert_eq!(laptop.record(), whole.record());
            assert_eq!(laptop.json("history -n 99"), whole.json("history -n 99"));
            assert_eq!(
                format_of(&laptop, &format!("pad.db.format-{format}")),
                format
            );
        }
    }
    assert!(killed > 0, "no process was killed, so nothing was shown");
}

/// The commands that made the files of format 4, after those of the earlier formats.
const WHAT_FORMAT_4_ADDS: &str = "
    season add Tricks --from 2026-06-01 --to 2026-06-30 --place-points 15,5,-5,-15
    new oh-hell Ana Ben Zoë --title Rikiki --hands 3,1 --per-trick 2 --date 2026-06-01
    round 1=1 1=2 0=0
    round 0=0 1=1 1=0
    new spades Ana Ben Zoë Delia --floor none --date 2026-06-02
    round blind=0 4=5 5=6 nil=2
    bid Ben 3
    new hearts Ana Ben Zoë --date 2026-06-03
    score Ana moon
    new other Gin Ana Ben --one-scorer --target 20 --date 2026-06-04
    score Ana 25
    reopen --target 50
    new other Rummy Ana Ben --target 10 --date 2026-06-05
    score 10 10
    reopen
    new other Golf Ana Ben --low-wins --date 2026-06-06
    score 5 9
    join Zoë
    score 1 1 3
    new other Golf Ana Ben --date 2026-06-07
    score 5 9
    join Zoë --points 1
    score 1 1 30
    leave Zoë
    score 1 1
    join Zoë
    tables Ana Ben Zoë Delia --size 2 --start Chess
    undo";

fn assert_figures_of_format_4(laptop: &Laptop) {
    laptop.ok("check");
    let totals = |game: u8| column(&laptop.json(&format!("show {game}"))["players"], "total");
    // An exact bid is 10 and 2 a trick, and a miss 1 a trick.
    assert_eq!(totals(16), json!([12 + 10, 2 + 12, 10]));
    // A blind nil and 5 with a bag, against a failed nil and 4 with three bags.
    assert_eq!(totals(17), json!([251, -57, 251, -57]));
    assert_includes(
        &laptop.json("show 17")["house_rules"],
        json!({"game": "spades"}),
    );
    assert_eq!(totals(18), json!([0, 26, 26]));
    assert_includes(
        &laptop.json("show 19"),
        json!({"status": "playing", "target": 50}),
    );
    assert_includes(
        &laptop.json("show 20"),
        json!({"status": "playing", "target": 10}),
    );
    assert_eq!(totals(21), json!([6, 10, 12]));
    let league = laptop.json("standings --season Tricks --kind Rikiki");
    assert_eq!(column(&league, "league_points"), json!([15.0, 5.0, -5.0]));
}

/// What only shows in the next change: the tie that is being played off, the first target, and
/// which of a latecomer's points keep them level.
fn assert_plays_on_from_format_4(laptop: &Laptop) {
    assert_eq!(
        laptop.json("score 1 0 --game 20")["winners"],
        json!(["Ana"])
    );
    assert_eq!(laptop.json("rematch --game 19")["target"], 20);
    let corrected = laptop.json("edit 1 Ben 7 --game 21");
    assert_eq!(column(&corrected["players"], "total"), json!([6, 8, 10]));
    let corrected = laptop.json("edit 1 Ben 8 --game 22");
    assert_eq!(column(&corrected["players"], "total"), json!([7, 10, 31]));
}

fn database_of_format_4() -> Laptop {
    database_from("tests/fixtures/format-4/database.sql")
}

#[test]
fn a_database_of_format_4_opens_with_its_figures_and_its_undo_history() {
    let laptop = database_of_format_4();
    assert_figures_of_format_4(&laptop);
    laptop.says("redo", "new games at 2 tables");
    assert_plays_on_from_format_4(&laptop);
    assert_undoes_to_nothing(&laptop);
}

#[test]
fn an_archive_of_format_4_opens_with_its_figures_and_matches_its_database() {
    let archive = fs::read(project("tests/fixtures/format-4/archive.json")).unwrap();
    let (empty, full) = (Laptop::new(), database_of_format_4());
    empty.write("old.json", &archive);
    empty.ok("import old.json");
    assert_figures_of_format_4(&empty);
    assert_eq!(empty.record(), full.record());
    full.write("old.json", &archive);
    full.says("import old.json", "Nothing new");
    assert_plays_on_from_format_4(&empty);
}
