//! What has one fair reading gets it, with no question.

use crate::support::*;

const HEARTS: &str = "new other Hearts Ana Ben Cy --low-wins";

#[track_caller]
fn assert_result(laptop: &Laptop, status: &str, winners: &[&str]) {
    assert_includes(
        &laptop.json("show"),
        json!({"status": status, "winners": winners}),
    );
}

fn places(laptop: &Laptop) -> Value {
    column(&laptop.json("show")["players"], "place")
}

#[test]
fn where_the_lowest_wins_a_missed_round_is_no_gift() {
    let laptop = Laptop::after(&format!("{HEARTS}\nscore 3 10 13"));
    laptop.warns("join Dee", "level with the worst total, by 13");
    laptop.ok("join Eli --points 5\nleave Ana\njoin Ana");
    assert_eq!(
        laptop.totals(),
        json!([3, 10, 13, 13, 5]),
        "Ana missed nothing"
    );
    laptop.ok("leave Ana\nscore 20 0 0 6\njoin Ana");
    assert_eq!(laptop.totals(), json!([30, 30, 13, 13, 11]));

    // Whoever is worst already keeps that, and points that are given are added.
    laptop.ok("score 26 0 0 0 0\nleave Ana\nleave Eli\nscore 1 1 1\njoin Ana\njoin Eli --points 2");
    assert_eq!(laptop.totals(), json!([56, 31, 14, 14, 13]));
}

#[test]
fn joining_in_mid_round_is_levelled_by_that_round_too() {
    let laptop = Laptop::after(&format!("{HEARTS}\nscore 3 10 13\nscore Ana 20\njoin Dee"));
    laptop.ok("score Ben 6 Cy 0");
    assert_eq!(laptop.totals(), json!([23, 16, 13, 23]));
    // So is a correction of a round that was missed, and not one of a round that was played.
    laptop.ok("score 1 1 1 1\nedit 1 Ben 50\nedit 3 Cy 90");
    assert_eq!(laptop.totals(), json!([24, 57, 103, 57]));
}

#[test]
fn turning_a_game_to_the_other_total_levels_its_latecomer_or_takes_that_back() {
    let laptop = Laptop::after("new other Golf Ana Ben\nscore 15 20\njoin Cy\nscore 5 6 9\nfinish");
    laptop.warns("set --low-wins", "Cy is brought level");
    assert_eq!(laptop.totals(), json!([20, 26, 29]));
    assert_result(&laptop, "finished", &["Ana"]);
    laptop.warns("set --high-wins", "Cy no longer needs the 20 points");
    assert_eq!(laptop.totals(), json!([20, 26, 9]));
    assert_result(&laptop, "finished", &["Ben"]);
}

#[test]
fn a_latecomer_who_turns_out_to_have_missed_nothing_keeps_only_their_own_points() {
    for (change, totals) in [("edit 1 Cy 2", [10, 26, 3]), ("edit 1 --delete", [5, 6, 1])] {
        let laptop =
            Laptop::after("new other Golf Ana Ben --low-wins\nscore 5 20\njoin Cy\nscore 5 6 1");
        laptop.warns(change, "Cy no longer needs the 20 points");
        assert_eq!(laptop.totals(), json!(totals));
    }
}

#[test]
fn being_taken_out_of_a_round_is_no_gift_either() {
    let laptop = Laptop::after(&format!("{HEARTS}\nscore 5 20 9\nscore 5 2 9\nfinish"));
    laptop.warns("edit 1 Ben --delete", "Ben is brought level");
    assert_eq!(laptop.totals(), json!([10, 11, 18]));
    assert_result(&laptop, "finished", &["Ana"]);
    laptop.ok("edit 1 Ben 20");
    assert_eq!(laptop.totals(), json!([10, 22, 18]));

    // Points that were given are for the rounds before, and not for this one.
    let laptop = Laptop::after(&format!("{HEARTS}\nscore 5 6 7\njoin Dee --points 0"));
    laptop.ok("score 1 1 1 1\nscore 2 2 2 2\nedit 3 Dee --delete");
    assert_eq!(laptop.totals(), json!([8, 9, 10, 10]));
}

#[test]
fn points_that_the_table_gave_outlast_any_levelling() {
    for (lines, totals) in [
        // A handicap, under the points for a round that was missed and then filled in.
        (
            "set --points Ana:15\nscore 10 20 30\nscore 5 5 5\nedit 2 Ana --delete\nedit 2 Ana 5",
            json!([30, 25, 35]),
        ),
        // They happen to be the worst total.
        (
            "score 10 20 30\njoin Dee --points 30\nscore 1 1 1 1\nedit 1 Cy 3",
            json!([11, 21, 4, 31]),
        ),
        (
            "score 10 20 30\njoin Dee\nscore 1 1 1 1\nset --points Dee:30\nedit 1 Cy 3",
            json!([11, 21, 4, 31]),
        ),
        (
            "set --high-wins\nscore 10 20 30\njoin Dee --points 20\nscore 1 1 1 1\n\
             set --low-wins\nset --high-wins",
            json!([11, 21, 31, 21]),
        ),
    ] {
        let laptop = Laptop::after(&format!("{HEARTS}\n{lines}"));
        assert_eq!(laptop.totals(), totals, "{lines}");
    }
}

#[test]
fn a_latecomer_stays_level_when_others_get_points_and_through_a_second_absence() {
    let laptop = Laptop::after(&format!(
        "{HEARTS}\nscore 10 20 30\njoin Dee\nscore 1 1 1 1"
    ));
    laptop.warns("set --points Ana:40", "by 50 points in place of 30");
    assert_eq!(laptop.totals(), json!([51, 21, 31, 51]));
    // She is worst by her own play when she comes back, and so gets no more.
    laptop.ok("score 0 0 0 9\nleave Dee\nscore 1 1 1\njoin Dee\nscore 0 0 0 0");
    assert_eq!(laptop.totals(), json!([52, 22, 32, 60]));
    laptop.ok("edit 4 Ben 50");
    assert_eq!(laptop.totals(), json!([52, 71, 32, 71]));
    laptop.ok("edit 4 --delete\nedit 1 --delete");
    assert_eq!(laptop.totals(), json!([41, 1, 1, 10]));
}

#[test]
fn a_second_absence_does_not_top_up_the_points_that_were_given_for_the_first() {
    for away in [
        "leave Dee\nscore 1 1 1\njoin Dee",
        "score 1 1 1 1\nedit 3 Dee --delete",
    ] {
        // By her own play she is worse than Cy's 31, so there is nothing to level.
        let laptop = Laptop::after(&format!(
            "{HEARTS}\nscore 10 20 30\njoin Dee --points 0\nscore 0 0 0 40\n{away}"
        ));
        assert_eq!(laptop.totals(), json!([11, 21, 31, 40]), "{away}");
        laptop.ok("edit 3 Cy 20");
        assert_eq!(laptop.totals(), json!([11, 21, 50, 50]), "{away}");
    }
    let laptop = Laptop::after("new other Golf Ana Ben\nscore 10 30\njoin Cy --points 20");
    laptop.ok("score 1 1 1\nset --low-wins");
    assert_eq!(laptop.totals(), json!([11, 31, 21]));
}

/// Ana and Ben each win one game. Ben misses a round of the second, and is levelled by 20.
fn evening_with_a_missed_round() -> Laptop {
    Laptop::after(
        "new other Golf Ana Ben Cy --low-wins\nscore 6 5 9\nfinish\n\
         new other Golf Ana Cy\nscore 4 20\njoin Ben\nscore 4 1 1\nfinish",
    )
}

#[test]
fn a_missed_round_wins_no_tie_break_in_the_standings() {
    let laptop = evening_with_a_missed_round();
    for table in [
        laptop.json("standings"),
        laptop.json("tonight")["standings"].take(),
    ] {
        assert_eq!(column(&table, "player"), json!(["Ana", "Ben", "Cy"]));
        assert_eq!(column(&table, "points"), json!([6 + 8, 5 + 21, 9 + 21]));
    }
    let players = laptop.json("stats")["kinds"][0]["players"].take();
    assert_eq!(column(&players, "points"), json!([14, 26, 30]));
    let sql = "SELECT sum(points) FROM v_results WHERE player = 'Ben'";
    assert_eq!(laptop.sql().query_row(sql, [], |row| row.get(0)), Ok(26));
}

#[test]
fn points_that_the_table_gave_for_a_missed_round_count_as_levelling_does() {
    let laptop = Laptop::after(
        "new other Golf Ana Ben Cy --low-wins\nscore 10 12 14\njoin Dee --points 14\n\
         score 2 5 5 1\nfinish\nrematch\nset --points Cy:7\nscore 30 30 30 5\nfinish\ncheck",
    );
    let players = laptop.json("stats")["kinds"][0]["players"].take();
    // Cy's handicap stands in for nothing, and stays out.
    for rows in [laptop.json("standings"), players] {
        assert_eq!(column(&rows, "player"), json!(["Dee", "Ana", "Ben", "Cy"]));
        assert_eq!(column(&rows, "points"), json!([15 + 5, 42, 47, 49]));
    }
    let sql = "SELECT sum(points) FROM v_results WHERE player IN ('Dee', 'Cy')";
    assert_eq!(laptop.sql().query_row(sql, [], |row| row.get(0)), Ok(69));
}

#[test]
fn nor_does_a_round_that_was_missed_by_leaving_or_for_which_the_table_gave_nothing() {
    for second_game in [
        "new other Golf Ana Cy Ben\nscore 4 20 1\nleave Ben\nscore 4 1",
        "new other Golf Ana Cy\nscore -4 20\njoin Ben --points 0\nscore 4 1 1",
    ] {
        let laptop = Laptop::after(&format!(
            "new other Golf Ana Ben Cy --low-wins\nscore 16 5 19\nfinish\n{second_game}\nfinish\ncheck"
        ));
        let (table, players) = (
            laptop.json("standings"),
            laptop.json("stats")["kinds"][0]["players"].take(),
        );
        for rows in [table, players] {
            assert_eq!(column(&rows, "player"), json!(["Ana", "Ben", "Cy"]));
            assert_eq!(column(&rows, "points")[1], 5 + 1);
        }
    }
}

#[test]
fn a_sheet_that_is_imported_again_can_level_its_latecomer() {
    let laptop = Laptop::after("new other Skat Ana Ben");
    laptop.write("s.csv", "Round,Ana,Ben,Dee\n1,10,30,\n2,4,4,6\n");
    let import = "import s.csv --title Golf --date 2026-03-01 --scores round --low-wins";
    laptop.ok(&format!("{import} --anyway"));
    let levelled = format!("{import} --level-latecomers");
    laptop.refuses(&levelled, "mine 6, theirs 36");
    laptop.ok(&format!("{levelled} --prefer theirs"));
    assert_eq!(laptop.json("show 2")["winners"], json!(["Ana"]));
}

#[test]
fn a_latecomer_is_still_kept_level_after_the_rounds_are_exported_and_imported() {
    let laptop = evening_with_a_missed_round();
    laptop.ok("export rounds -o rounds.csv\ndelete 1\ndelete 2\nimport rounds.csv");
    assert_eq!(
        column(&laptop.json("standings"), "points"),
        json!([14, 26, 30])
    );
    laptop.ok("edit 1 Cy 2");
    assert_eq!(laptop.totals(), json!([8, 3, 5]));
}

#[test]
fn an_export_whose_headers_were_tidied_still_has_its_leaver_last() {
    let laptop = Laptop::after(&format!(
        "{HEARTS}\nscore 5 6 0\nleave Cy\nscore 1 1\nfinish"
    ));
    let export = laptop.ok("export rounds").out;
    let (header, rows) = export.split_once('\n').unwrap();
    let header = header.replace('_', " ").to_uppercase();
    laptop.write("rounds.csv", format!("{header}\n{rows}"));
    laptop.ok("delete 1\nimport rounds.csv");
    assert_eq!(places(&laptop), json!([1, 2, 3]));
}

#[test]
fn a_sheet_that_is_imported_again_to_the_other_total_is_a_correction() {
    let laptop = Laptop::after("new other Skat Ana Ben Cy");
    laptop.write("s.csv", "Round,Ana,Ben\n1,3,9\n");
    let import = "import s.csv --title Golf --date 2026-03-01 --scores round";
    laptop.ok(import);
    laptop.refuses(
        &format!("{import} --low-wins"),
        "mine highest, theirs lowest",
    );
    laptop.ok(&format!("{import} --low-wins --prefer theirs"));
    assert_eq!(laptop.json("show 2")["winners"], json!(["Ana"]));
}

#[test]
fn correcting_partners_asks_before_it_takes_a_win_from_whoever_was_named() {
    let laptop = Laptop::after("new other Whist Ana Ben Cy Dee --sides 2\nfinish --order Ben");
    laptop.refuses(
        "set --partners Ana Ben --partners Cy Dee",
        "Ben's result goes to Cy & Dee",
    );
    laptop.ok("set --partners Ana Dee --partners Ben Cy");
    assert_result(&laptop, "finished", &["Ben", "Cy"]);
}

#[test]
fn coming_back_levels_a_missed_round_even_if_a_later_one_was_filled_in() {
    let laptop = Laptop::after(&format!("{HEARTS}\nscore 5 10 20\nleave Ana\nscore 10 20"));
    laptop.ok("score 5 11\nedit 3 Ana 7\njoin Ana");
    assert_eq!(laptop.totals(), json!([40 + 7, 25, 51]));
}

#[test]
fn a_newcomer_is_level_with_a_worst_total_below_zero_too() {
    let laptop = Laptop::after(&format!("{HEARTS}\nscore -9 -5 -2\njoin Dee"));
    assert_eq!(laptop.totals(), json!([-9, -5, -2, -2]));
}

#[test]
fn correcting_partners_leaves_an_unchanged_side_its_scores_and_asks_before_moving_a_lone_players() {
    let laptop = Laptop::after(
        "new other Whist Ana Ben Cy Dee Eve --partners Ana Ben\nscore 1 9 3 0\nfinish",
    );
    laptop.refuses("set --partners Dee Eve", "Dee's result goes to Ben");
    laptop.ok("set --partners Dee Eve --anyway");
    assert_eq!(laptop.totals(), json!([1, 3, 9, 0, 0]));
    assert_result(&laptop, "finished", &["Cy"]);

    laptop.ok("new other Skat Ana Ben Cy --partners Ana Ben\nfinish --order Cy");
    laptop.refuses("set --partners Ana Cy", "Cy's result goes to Ben");
}

#[test]
fn a_corrected_sheet_that_has_a_leaver_play_to_the_end_says_that_they_stayed() {
    for (last_round, winner) in [("2,5,6,1", "Cy"), ("2,5,6,", "Ana")] {
        let laptop = Laptop::after(&format!(
            "{HEARTS} --date 2026-03-01\nscore 3 4 0\nleave Cy\nscore 5 7\nfinish"
        ));
        laptop.write(
            "s.csv",
            format!("Round,Ana,Ben,Cy\n1,3,4,0\n{last_round}\n"),
        );
        let flags = "--title Hearts --date 2026-03-01 --scores round --sat-out --anyway";
        laptop.ok(&format!("import s.csv {flags} --prefer theirs"));
        assert_eq!(laptop.totals()[1], 10);
        assert_result(&laptop, "finished", &[winner]);
    }
}

#[test]
fn someone_who_has_played_no_round_wins_nothing() {
    let laptop = Laptop::after(&format!(
        "{HEARTS}\nscore 3 10 13\njoin Dee --points 0\nfinish"
    ));
    assert_result(&laptop, "finished", &["Ana"]);
    assert_eq!(
        column(&laptop.json("standings"), "player"),
        json!(["Ana", "Ben", "Cy"])
    );
}

#[test]
fn a_tie_break_lapses_with_its_tie_and_an_order_against_the_totals_stands() {
    for change in [
        "edit 1 Ben --score 50",
        "set --points Ben:1",
        "score 0 1 --before 1",
    ] {
        let laptop = Laptop::after("new other Uno Ana Ben\nscore 10 10\nfinish --order Ana");
        laptop.warns(change, "the tie has gone");
        assert_includes(
            &laptop.json("show"),
            json!({"winners": ["Ben"], "order": []}),
        );
        laptop.ok("undo");
        assert_result(&laptop, "finished", &["Ana"]);
    }
    let laptop = Laptop::after("new other Uno Ana Ben --totals 10 10\nfinish --order Ana");
    laptop.ok("set --totals Ben 11");
    assert_result(&laptop, "finished", &["Ben"]);
    laptop.ok("finish --order Ana\nset --totals Ben 50");
    assert_result(&laptop, "finished", &["Ana"]);
}

#[test]
fn a_tie_that_remains_stays_settled_and_a_new_one_is_shared() {
    let laptop = Laptop::after("new other Uno Ana Ben Cy\nscore 10 10 5\nfinish --order Ben");
    laptop.ok("edit 1 Cy 50");
    assert_eq!(places(&laptop), json!([3, 2, 1]));
    laptop.ok("undo\nedit 1 Ana 2 Cy 10");
    assert_eq!(places(&laptop), json!([3, 1, 1]));
}

#[test]
fn a_shared_win_is_played_off_until_one_leads() {
    for limit in ["--target 10", "--rounds 1"] {
        let laptop = Laptop::after(&format!("new other Uno Ana Ben {limit}"));
        laptop.says("score 10 10", "To play the tie off: `scorepad reopen`");
        laptop.ok("reopen\nscore 3 3");
        assert_result(&laptop, "playing", &[]);
        laptop.ok("score -9 -8");
        assert_result(&laptop, "finished", &["Ben"]);

        let other = Laptop::new();
        laptop.send_to(&other, "");
        assert_eq!(other.record(), laptop.record());
        laptop.ok("check\nrematch\nscore 10 10");
        assert_result(&laptop, "finished", &["Ana", "Ben"]);
    }
    // Short of its target, the game just goes on.
    let laptop = Laptop::after("new other Uno Ana Ben --target 99\nscore 5 5\nfinish\nreopen");
    laptop.ok("score 1 2");
    assert_result(&laptop, "playing", &[]);
}

#[test]
fn a_raised_limit_and_a_friendlys_terms_stay_with_their_game() {
    let laptop = Laptop::after("new other Uno Ana Ben --target 10\nscore 12 3");
    laptop.ok("reopen --target 20\nscore 9 0\nreopen --target 30\nscore 9 0");
    let usual = json!({"target": 10, "round_limit": null, "low_wins": false});
    for next in ["rematch", "new other uno Cy Dee"] {
        assert_includes(&laptop.json(next), usual.clone());
        laptop.ok("undo");
    }
    laptop.ok("new other Uno Ana Ben --friendly --target none --rounds 1 --low-wins\nscore 1 2");
    for next in ["rematch", "new other uno Cy Dee"] {
        assert_includes(&laptop.json(next), usual.clone());
        laptop.ok("undo");
    }
    // A term that is corrected is the title's from then on.
    laptop.ok("set --game 1 --target 25");
    assert_eq!(laptop.json("new other Uno Cy Dee")["target"], 25);
}

#[test]
fn a_correction_opens_tonights_game_again_but_not_last_weeks() {
    let mut laptop = Laptop::after("new other Uno Ana Ben --target 100\nscore 120 30");
    laptop.set("SCOREPAD_NOW", "2026-03-15T00:59:00Z");
    laptop.says("edit 1 Ana 12", "open again");
    laptop.ok("undo");
    laptop.set("SCOREPAD_NOW", "2026-03-21T19:00:00Z");
    laptop.ok("edit 1 Ben 31\nedit 1 Ana 12");
    assert_result(&laptop, "finished", &["Ben"]);
    assert_includes(
        &laptop.json("standings")[0],
        json!({"player": "Ben", "wins": 1}),
    );
    laptop.ok("reopen");
    assert_result(&laptop, "playing", &[]);
}

#[test]
fn a_soloist_who_mostly_loses_to_a_pair_is_rated_below_them() {
    let laptop = Laptop::new();
    for game in 0..20 {
        let totals = if game % 4 == 0 { "9 1" } else { "1 9" };
        laptop.ok(&format!(
            "new other Skat Ana Ben Cy --partners Ben Cy --totals {totals}"
        ));
    }
    let rows = laptop.json("standings");
    let rating = |row: usize| rows[row]["rating"].as_f64().unwrap();
    assert_eq!(rows[2]["player"], "Ana");
    assert!(rating(2) < 25.0 && 25.0 < rating(0), "{rows}");
}
