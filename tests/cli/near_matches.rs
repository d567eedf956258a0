//! Which of a sheet's or an archive's games are taken for ones on record.

use std::fmt::Write;

use crate::support::*;

/// A sheet of one date. Each game is its rounds, as in `Ana 2/8=2, Ben 1/4=2; Ana …`.
fn sheet(games: &[impl AsRef<str>]) -> String {
    let mut text = "date,game,round,player,bid\n".to_owned();
    for (game, rounds) in (1..).zip(games) {
        for (round, entries) in (1..).zip(rounds.as_ref().split("; ")) {
            for entry in entries.split(", ") {
                let cells = entry.replace(' ', ",");
                writeln!(text, "2026-02-06,{game},{round},{cells}").unwrap();
            }
        }
    }
    text
}

fn having(games: &[impl AsRef<str>]) -> Laptop {
    let laptop = Laptop::new();
    laptop.write("first.csv", sheet(games));
    laptop.ok("import first.csv");
    laptop
}

const TWO: &str = "Ana 2/8=2, Ben 1/4=2";
const THREE: &str = "Ana 2/8=2, Ben 1/4=2, Cy 1/1=1";

#[test]
fn another_tables_game_is_no_near_match_and_no_lookalike() {
    for (recorded, other) in [
        (TWO, "Cy 2/8=2, Dee 1/4=2"),
        (TWO, "Anna 2/8=2, Benn 1/4=2"),
        (TWO, "Ana 2/8=2, Dee 3/4=1"),
        (THREE, "Ana 2/8=2, Dee 1/4=2, Flo 1/1=1"),
    ] {
        let laptop = having(&[recorded]);
        laptop.write("other.csv", sheet(&[other]));
        let imported = laptop.json("import other.csv --prefer theirs --dry-run");
        assert_includes(&imported, json!({"added": 1, "updated": 0}));
        let warnings = having(&[other]).send_to(&laptop, "").err;
        let is_about_a_name = |line: &str| line.contains("is a new player");
        assert!(warnings.lines().all(is_about_a_name), "{warnings}");
    }
}

#[test]
fn a_corrected_name_is_a_near_match_and_a_lookalike() {
    for (recorded, corrected) in [
        (TWO, "Ana 2/8=2, Benn 1/4=2"),
        (TWO, "Ana 2/8=2, Robert 1/4=2"),
        (TWO, "Ana 2/8=2, Benny 1/4=1"),
        (THREE, "Ana 2/8=2, Benn 1/4=2, Cyrus 1/1=1"),
    ] {
        let laptop = having(&[recorded]);
        laptop.write("corrected.csv", sheet(&[corrected]));
        laptop.refuses("import corrected.csv", "looks like game 1");
        having(&[corrected]).is_refused_by(&laptop, "looks like game 1");
    }
}

#[test]
fn an_export_filled_in_for_another_table_replaces_nothing() {
    let laptop = having(&[TWO]);
    let export = laptop.ok("export rounds").out;
    laptop.write("reused", export.replace("Ana", "Cy").replace("Ben", "Dee"));
    let imported = laptop.json("import reused --prefer theirs");
    assert_includes(&imported, json!({"added": 1, "updated": 0}));
}

#[test]
fn a_game_given_to_other_players_is_replaced_only_by_its_label() {
    let laptop = having(&[TWO]);
    laptop.ok("set --replace Ana Cy\nset --replace Ben Dee");
    assert_eq!(
        laptop.json("import first.csv --prefer theirs")["updated"],
        0
    );
    assert_eq!(laptop.json("import first.csv --theirs 1")["updated"], 1);
}

#[test]
fn a_recorded_game_goes_to_the_nearest_of_the_sheets_games() {
    let laptop = having(&["Ana 2/8=2, Ben 1/4=2; Ana 1/1=1, Ben 3/4=3"]);
    let another = "Ana 2/8=2, Ben 1/4=2; Ana 2/2=0, Ben 2/2=1";
    let corrected = "Ana 2/8=2, Ben 1/4=2; Ana 1/1=1, Ben 3/4=2";
    laptop.write("both.csv", sheet(&[another, corrected]));
    laptop.refuses("import both.csv", "line 6 looks like game 1");
}

#[test]
fn near_matches_are_settled_one_at_a_time_by_the_id_here() {
    let tables = [TWO, "Cy 2/8=2, Dee 1/4=2", "Eve 2/8=2, Flo 1/4=2"];
    let laptop = having(&tables);
    laptop.write("new", sheet(&tables).replace("1/4=2", "1/4=1"));
    laptop.refuses("import new", "[3] the game at line 6");
    laptop.refuses("import new --mine 1 --theirs 2", "1 near match\n");
    laptop.refuses("import new --theirs 4 --prefer mine", "label \"4\"");
    assert_includes(
        &laptop.json("import new --mine 1 --theirs 2 --as-new"),
        json!({"unchanged": 1, "updated": 1, "added": 1, "games": [{"id": 2}, {"id": 4}]}),
    );
}

#[test]
fn a_correction_is_found_among_many_games_of_the_same_players() {
    let game = |number: usize, last_wins: usize| {
        let units = number % 8;
        let eights = number / 8 % 8;
        let rest = number / 64;
        format!(
            "Ana 1/8={units}, Ben 1/8=1; Ana 2/8={eights}, Ben 2/8=1; \
             Ana 3/8={rest}, Ben 3/8={last_wins}"
        )
    };
    let games: Vec<String> = (0..150).map(|number| game(number, 2)).collect();
    let laptop = having(&games);
    laptop.write("new", sheet(&[game(140, 1)]));
    laptop.refuses("import new", "looks like game 141 ");
}

#[test]
fn a_former_name_beside_the_present_one_is_another_player() {
    let laptop = having(&[TWO]);
    laptop.ok("player rename Ben Bob");
    laptop.write("new", sheet(&["Ben 3/3=3, Bob 0/1=1"]));
    assert_eq!(laptop.json("import new")["new_players"], json!(["Ben"]));
}

#[test]
fn a_sheet_says_when_it_has_too_many_new_names_to_check_for_slips() {
    let laptop = having(&[TWO]);
    let table = |number| format!("North{number} 2/8=2, South{number} 1/4=2");
    let mut games = vec!["Anna 2/8=2, Dee 1/4=2".to_owned()];
    games.extend((0..250).map(table));
    laptop.write("new", sheet(&games));
    let warnings = laptop.ok("import new").err;
    assert_has(&warnings, "Anna is a new player, and close to Ana");
    assert_has(&warnings, "only the first 500 new names");
}

#[test]
fn one_game_recorded_in_more_or_less_detail_is_a_lookalike() {
    let bids = "new blocks Ana Ben\nround 453 282\nfinish";
    let scores = "new blocks Ana Ben\nscore 10 13\nfinish";
    let totals = "new blocks Ben Ana --totals 13 10";
    let corrected = "new blocks Ana Ben --totals 10 18";
    let order = "new blocks Ana Ben\nfinish --order Ben";
    for (one, other) in [
        (bids, scores),
        (bids, totals),
        (scores, totals),
        (totals, corrected),
        (bids, order),
        (order, order),
    ] {
        Laptop::after(one).is_refused_by(&Laptop::after(other), "looks like game 1");
    }
}

#[test]
fn another_title_or_another_result_is_no_lookalike() {
    let rounds = |title| format!("new other {title} Ana Ben\nscore 10 13");
    let totals = |title, totals| format!("new other {title} Ana Ben --totals {totals}");
    let won_by = |name| format!("new other Uno Ana Ben Cy Dee\nfinish --order {name}");
    for (one, other) in [
        (rounds("Uno"), rounds("Hearts")),
        (rounds("Uno"), "new blocks Ana Ben\nscore 10 13".to_owned()),
        (rounds("Uno"), totals("Hearts", "10 13")),
        (totals("Uno", "10 13"), totals("Uno", "11 14")),
        (won_by("Ana"), won_by("Ben")),
    ] {
        let merged = Laptop::after(&one).send_to(&Laptop::after(&other), "");
        assert_eq!(merged.err, "", "{one} and {other}");
    }
}

#[test]
fn a_sheet_of_totals_is_a_near_match_for_the_game_that_it_corrects() {
    let recorded = "new blocks Ana Ben Cy --totals 110 30 55";
    let corrected = Laptop::after("new blocks Ana Ben Cy --totals 110 35 55");
    let laptop = Laptop::after(recorded);
    laptop.write("corrected.csv", corrected.ok("export rounds").out);
    laptop.refuses("import corrected.csv", "looks like game 1");
    laptop.ok("import corrected.csv --prefer theirs");
    assert_eq!(laptop.totals(), json!([110, 35, 55]));
}

#[test]
fn a_game_recorded_on_two_laptops_is_asked_about_once_on_either() {
    for (answer, totals) in [
        ("--mine 1", json!(["Ana: 10; Ben: 13"])),
        ("--prefer theirs", json!(["Ana: 10; Ben: 18"])),
        ("--as-new", json!(["Ana: 10; Ben: 13", "Ana: 10; Ben: 18"])),
    ] {
        let ours = Laptop::after("new other Uno Ana Ben --totals 10 13");
        let mut theirs = Laptop::new();
        theirs.set("SCOREPAD_NOW", "2026-03-14T19:01:00Z");
        theirs.ok("new other Uno Ana Ben --totals 10 18");
        let refusal = theirs.is_refused_by(&ours, "Ben's total: mine 13, theirs 18");
        assert_has(&refusal, "--as-new");

        theirs.send_to(&ours, answer);
        ours.ok("undo");
        assert_eq!(ours.totals(), json!([10, 13]));
        ours.ok("redo");
        assert_has(&theirs.send_to(&ours, "").out, "Nothing new");
        ours.send_to(&theirs, "");
        assert_eq!(column(&ours.json("games"), "totals"), totals, "{answer}");
        assert_eq!(ours.record(), theirs.record());
    }
}
