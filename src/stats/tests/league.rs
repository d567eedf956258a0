//! Fair places, awards and what is sent to the group, against figures worked out on paper.

use crate::support::*;

/// | game | places             | beaten                      | points at 5,3,2        |
/// |------|--------------------|-----------------------------|------------------------|
/// | 1    | Ana, Ben = Cy, Dee | Ana 1, Ben ½, Cy ½, Dee 0   | 5, 2½, 2½, 0           |
/// | 2    | Ben, Ana           | Ben 1, Ana 0                | 5, 3                   |
/// | 3    | Ana, Cy, Ben       | Ana 1, Cy ½, Ben 0          | 5, 3, 2                |
/// | 4    | Eve, Ana           | Eve 1, Ana 0                | 5, 3                   |
const GAMES: &str = "
    new blocks Ana Ben Cy Dee --totals 100 50 50 10 --date 2026-01-05
    new blocks Ana Ben --totals 20 100 --date 2026-01-12
    new blocks Ana Ben Cy --totals 100 10 60 --date 2026-01-19
    new blocks Ana Eve --totals 30 100 --date 2026-01-19";
const CUP: &str = "season add Cup --from 2026-01-01 --to 2026-01-31";

#[track_caller]
fn assert_standings(laptop: &Laptop, flags: &str, key: &str, expected: Value) {
    let rows = laptop.json(&format!("standings {flags}"));
    let brief = |row: &Value| json!([row["place"], row["player"], row[key]]);
    let rows: Value = rows.as_array().unwrap().iter().map(brief).collect();
    assert_includes(&rows, expected);
}

#[test]
fn each_rank_gives_its_own_places() {
    let laptop = Laptop::after(GAMES);
    let by_wins = json!([
        [1, "Ana", null],
        [2, "Eve", null],
        [3, "Ben", null],
        [4, "Cy", null],
        [5, "Dee", null]
    ]);
    assert_standings(&laptop, "", "league_points", by_wins);
    let by_beaten = json!([
        [1, "Eve", 1],
        [2, "Ana", 0.5],
        [3, "Ben", 0.5],
        [4, "Cy", 0.5],
        [5, "Dee", 0]
    ]);
    assert_standings(&laptop, "--rank beaten", "beaten", by_beaten);
    let by_points = json!([
        [1, "Ana", 16],
        [2, "Ben", 9.5],
        [3, "Cy", 5.5],
        [4, "Eve", 5],
        [5, "Dee", 0]
    ]);
    assert_standings(&laptop, "--place-points 5,3,2", "league_points", by_points);
    let by_best = json!([
        [1, "Ana", 5],
        [2, "Eve", 5],
        [3, "Ben", 5],
        [4, "Cy", 3],
        [5, "Dee", 0]
    ]);
    assert_standings(
        &laptop,
        "--place-points 5,3,2 --best 1",
        "league_points",
        by_best,
    );
    let qualified = json!([
        [1, "Ana", 0],
        [2, "Ben", 0],
        [null, "Eve", 2],
        [null, "Cy", 1],
        [null, "Dee", 2]
    ]);
    assert_standings(
        &laptop,
        "--rank beaten --min-games 3",
        "games_needed",
        qualified,
    );
    let players = &laptop.json("stats --rank beaten")["kinds"][0]["players"];
    assert_eq!(
        column(players, "player"),
        json!(["Eve", "Ana", "Ben", "Cy", "Dee"])
    );
}

#[test]
fn shares_that_floating_point_would_part_still_tie() {
    // Ana beats 1, 2, 0 and 3 tenths of the table, and Ben 3, 0, 2 and 1. As floats, the first
    // sum is a hair more than the second.
    let laptop = Laptop::new();
    for totals in ["1 3 0 2 4", "2 0 1 3 4", "0 2 1 3 4", "3 1 0 2 4"] {
        laptop.ok(&format!(
            "new other Darts Ana Ben C D E F G H I J K --totals {totals} 5 6 7 8 9 10"
        ));
    }
    let rows = laptop.json("standings --rank beaten");
    let row = |name: &str| {
        rows.as_array()
            .unwrap()
            .iter()
            .find(|row| row["player"] == name)
    };
    assert_eq!(row("Ana").unwrap()["place"], row("Ben").unwrap()["place"]);
    assert_eq!(row("Ana").unwrap()["beaten"], 0.15);
    assert_eq!(row("Ben").unwrap()["beaten"], 0.15);
}

#[test]
fn a_guest_takes_a_place_but_has_no_row_and_the_lowest_total_may_win() {
    let laptop = Laptop::after(
        "new other Hearts Ana Ben Visitor --low-wins --totals 40 90 10
         player set Visitor --guest",
    );
    assert_includes(
        &laptop.json("standings --place-points 5,3,2"),
        json!([
            {"player": "Ana", "place": 1, "wins": 0, "beaten": 0.5, "league_points": 3},
            {"player": "Ben", "place": 2, "beaten": 0, "league_points": 2},
        ]),
    );
}

#[test]
fn a_season_keeps_its_rules_which_flags_override_and_undo_restores() {
    let laptop = Laptop::after(&format!(
        "{GAMES}\n{CUP} --place-points 5,3,2 --best 2 --min-games 2"
    ));
    let first = |flags: &str| laptop.json(&format!("standings {flags}"))[0].clone();
    assert_includes(&first(""), json!({"player": "Ana", "league_points": 10}));
    assert_includes(&first("--best none"), json!({"league_points": 16}));
    assert_includes(
        &first("--place-points none"),
        json!({"league_points": null}),
    );
    assert_includes(
        &first("--rank beaten --min-games none"),
        json!({"player": "Eve"}),
    );
    assert_includes(&first("--season all"), json!({"league_points": null}));

    let before = laptop.record();
    laptop.ok("season set cup --name Shield --rank beaten --min-games none --to 2026-02-01");
    assert_includes(
        &laptop.json("season list"),
        json!([{"name": "Shield", "to": "2026-02-01", "rank": "beaten", "min_games": null,
            "place_points": [5, 3, 2], "best": 2}]),
    );
    laptop.ok("undo");
    assert_eq!(laptop.record(), before);
}

#[test]
fn rules_that_make_no_sense_are_refused() {
    let laptop = Laptop::after(&format!(
        "{CUP}\nseason add Shield --from 2026-02-01 --to 2026-02-02"
    ));
    for (flags, words) in [
        ("--rank league", "needs place points"),
        ("--best 3", "no place gives any"),
        ("--place-points 1,3", "a later place more"),
        ("--place-points 5,x", "cannot be"),
        ("--place-points 0,0", "no place any points"),
        ("--place-points ''", "not 0"),
        ("--min-games -1", "cannot be -1"),
    ] {
        laptop.refuses(&format!("season set Cup {flags}"), words);
        laptop.refuses(&format!("standings {flags}"), words);
    }
    laptop.refuses("season set Cup --name shield", "already a season Shield");
    laptop.refuses("season set Cup --from 2026-06-01", "before it starts");
    laptop.refuses("season set Plate --rank wins", "no named season");
    assert_eq!(laptop.run("season set Cup").code, 2);
}

#[test]
fn rules_and_renames_merge() {
    let ours = Laptop::after(CUP);
    let theirs = Laptop::new();
    ours.send_to(&theirs, "");
    for change in ["Cup --min-games 2", "Cup --name CUP", "CUP --name Shield"] {
        ours.ok(&format!("season set {change}"));
        ours.send_to(&theirs, "");
        assert_eq!(theirs.record(), ours.record(), "{change}");
    }

    ours.ok("season set Shield --rank beaten");
    theirs.ok("season set Shield --place-points 3,1");
    theirs.write("ours.json", ours.ok("export archive").out);
    theirs.refuses("import ours.json", "place points: mine 3,1, theirs none");
    ours.send_to(&theirs, "--prefer theirs");
    assert_eq!(theirs.record(), ours.record());
}

#[test]
fn awards_have_minimums_and_are_shared_on_a_tie() {
    // Ben wins the first three games and Ana the last three, each on a day of its own. Ana is
    // exact in 6 bids of 12 and Ben in 9. Both make 1 on the first card, and Ana makes 2 too.
    let laptop = Laptop::new();
    for day in 1..=6 {
        let rounds = match day {
            1..=3 => "round 183 282\nround 183 111",
            4 => "round 282 282\nround 212 183",
            _ => "round 282 282\nround 111 183",
        };
        laptop.ok(&format!(
            "new blocks Ana Ben --date 2026-01-0{day}\n{rounds}"
        ));
        if day == 2 {
            let awards = &laptop.json("stats")["kinds"][0]["awards"];
            assert_eq!(column(awards, "award"), json!(["boldest_bid"]));
        }
    }
    assert_includes(
        &laptop.json("stats")["kinds"][0]["awards"],
        json!([
            {"award": "most_improved", "players": ["Ana"], "value": 1},
            {"award": "sharpest_bidder", "players": ["Ben"], "value": 0.75},
            {"award": "boldest_bid", "players": ["Ana"], "value": {"bid": 2, "cards": 1}},
            {"award": "hottest_streak", "players": ["Ana", "Ben"], "value": 3},
            {"award": "best_attendance", "players": ["Ana", "Ben"], "value": 6},
        ]),
    );
    laptop.ok("player set Ana --guest");
    let awards = &laptop.json("stats")["kinds"][0]["awards"];
    assert!(!awards.to_string().contains("Ana"), "{awards}");
}

#[test]
fn a_player_has_a_row_for_each_season() {
    let laptop = Laptop::after(&format!(
        "{GAMES}\n{CUP} --place-points 5,3,2\nnew blocks Ana Ben --totals 1 100 --date 2025-06-01"
    ));
    assert_includes(
        &laptop.json("stats Ben --season all")["seasons"],
        json!([
            {"season": "2025", "place": 1, "games": 1, "league_points": null},
            {"season": "Cup", "place": 2, "games": 3, "league_points": 9.5},
        ]),
    );
    laptop.says("stats Ben --season all", "2nd of 5");
}

#[test]
fn the_report_leads_with_the_champion_and_lists_every_result() {
    let laptop = Laptop::after(&format!("{GAMES}\n{CUP}"));
    let report = laptop
        .ok("export --format html --heading 'Cards & <Co>'")
        .out;
    let mut rest = report.as_str();
    for words in [
        "<h1>Cards &amp; &lt;Co&gt;</h1>",
        "Champion",
        "Ana",
        "Standings",
        "The latest evening",
        "Best attendance",
        "in detail",
        "<b>Ben 100</b>, Ana 20",
    ] {
        assert_has(rest, words);
        rest = rest.split_once(words).unwrap().1;
    }
    assert_eq!(report.matches("<li ").count(), 4);
    laptop.says("export --format html --season 2026", "Leader");
}

#[test]
fn text_and_markdown_are_for_people() {
    let laptop = Laptop::after(GAMES);
    let flags = "--rank beaten --min-games 3";
    laptop.says(
        &format!("export --format text {flags}"),
        "1st Ana: beat 50% of opponents in 4 games\n",
    );
    laptop.says(
        &format!("export --format text {flags}"),
        "Cy: beat 50% of opponents in 2 games, needs 1 more\n",
    );
    laptop.says(
        "export --format text --game 1",
        "1st Ana 100\n2nd Ben 50\n2nd Cy 50\n4th Dee 10\n",
    );
    laptop.says(
        "export --format markdown",
        "| Place | Player | Games | Wins |",
    );
    laptop.says("export --format markdown", "| Form |\n");
    laptop.says("export --format markdown --game 2", "| Total | 20 | 100 |");
    laptop.ok("export -o table.txt");
    assert_has(&laptop.read("table.txt"), "season,kind,place");
}

#[test]
fn a_grid_imports_again() {
    let laptop = Laptop::after(&format!(
        "{GAMES}\nnew other Hearts Ana =Zoë --low-wins --totals 9 -3
         new superior Ana Cy --totals 101 50"
    ));
    laptop.says(
        "export grid",
        "2,2026-01-12,blocks,Bidding Blocks,false,,20,100,,,\n",
    );
    for file in ["grid.csv", "grid.xlsx"] {
        laptop.ok(&format!("export grid -o {file}"));
        laptop.ok(&format!("import {file} --db {file}.db"));
        let copy = laptop.json(&format!("standings --db {file}.db"));
        assert_includes(&copy, laptop.json("standings"));
        laptop.says(&format!("import {file}"), "Nothing new");
    }
}

#[test]
fn a_grid_keeps_the_order_that_settled_a_tie() {
    let laptop = Laptop::after(
        "new blocks Ana Ben --totals 100 100\nfinish --order Ben\nexport grid -o grid.csv
         import grid.csv --db copy.db",
    );
    assert_eq!(laptop.json("show --db copy.db")["winners"], json!(["Ben"]));
}

#[test]
fn a_new_season_prints_the_rules_that_it_lacks_as_null() {
    assert_includes(
        &Laptop::new().json("season add Cup --from 2026-01-01 --to 2026-02-01 --min-games 3"),
        json!({"rank": "wins", "place_points": null, "best": null, "min_games": 3}),
    );
}
