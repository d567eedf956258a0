//! Whatever could change who played, with whom, when, or who won stops an import until a flag
//! settles it.

use super::questions::{WHIST, asks, reads, results, with_sheet};
use crate::support::*;

const DATED: &str = "--date 2026-01-09";

fn dates(laptop: &Laptop) -> Value {
    column(&laptop.json("games --season all"), "date")
}

#[test]
fn a_column_that_could_part_the_rows_is_asked_about() {
    let sittings = "Date,Sitting,Kim,Lou | 2026-01-09,a,3,1 | 2026-01-09,a,4,2 | \
                    2026-01-09,b,1,5 | 2026-01-09,b,0,6";
    let apart = ["Kim 7 (1), Lou 3 (2)", "Kim 1 (2), Lou 11 (1)"];
    asks(sittings, "--scores round", "--column game=Sitting", &apart);
    let together = ["Kim 8 (2), Lou 14 (1)"];
    reads(sittings, "--scores round --ignore-rest", &together);
    let unworded = sittings.replace("Sitting", "Pot of tea");
    asks(&unworded, "--scores round", "--ignore-rest", &together);
}

#[test]
fn columns_of_statistics_are_one_question() {
    let sheet = "Game,Player,Score,Aces,Slams | 1,Kim,9,4,7 | 1,Lou,4,2,3";
    with_sheet(sheet).refuses(&format!("import s.csv {WHIST} {DATED}"), "1 problem");
    asks(sheet, DATED, "--ignore-rest", &["Kim 9 (1), Lou 4 (2)"]);
}

#[test]
fn any_column_can_be_given_any_role() {
    let sheet = "When,Us,Pips,Them,Spots | 2026-01-09,Kim,4,Lou,9";
    let roles = [
        "player of pair 1=Us",
        "score of pair 1=#3",
        "player of pair 2=Them",
        "score of pair 2=Spots",
    ];
    let flags = roles.map(|role| format!("--column '{role}'")).join(" ");
    reads(sheet, &flags, &["Kim 4 (2), Lou 9 (1)"]);
    let rounds =
        "--column 'score of round 1=Lows' --column 'score of round 2=Highs' --scores round";
    reads(
        "Name,Lows,Highs | Kim,4,1 | Lou,2,9",
        &format!("{DATED} {rounds}"),
        &["Kim 5 (2), Lou 11 (1)"],
    );
    let places = "--column 'player of place 1=Champ' --column 'player of place 2=Chump'";
    reads(
        "Chump,Champ | Kim,Lou",
        &format!("{DATED} {places}"),
        &["Kim 0 (2), Lou 0 (1)"],
    );
}

#[test]
fn a_column_of_turns_does_not_split_a_tie() {
    let sheet = "Game,Player,Rank,Score | 1,Kim,1,4 | 1,Lou,2,9 | 2,Kim,1,5 | 2,Lou,2,5";
    let games = ["Kim 4 (2), Lou 9 (1)", "Kim 5 (1), Lou 5 (1)"];
    asks(sheet, DATED, "--ignore Rank", &games);
    reads(sheet, &format!("{DATED} --winner-by scores"), &games);
}

#[test]
fn a_total_that_names_another_winner_is_asked_about_with_both_figures() {
    let laptop = with_sheet("Round,Kim,Lou | 1,4,9 | 2,1,2 | Total,15,11");
    let import = format!("import s.csv {WHIST} {DATED} --scores round");
    let told = laptop.refuses(&import, "total is Kim 15, Lou 11");
    assert_has(&told, "scores: Kim 5, Lou 11");
    laptop.ok(&format!("{import} --winner-by scores"));
    assert_eq!(results(&laptop), ["Kim 5 (2), Lou 11 (1)"]);
    laptop.ok(&format!("undo\n{import} --winner-by sheet"));
    assert_eq!(laptop.json("show")["winners"], json!(["Kim"]));
}

#[test]
fn a_0_that_would_win_is_asked_about() {
    let sheet = "Date,Kim,Lou,Mo | 2026-01-09,30,12,0";
    asks(
        sheet,
        "--low-wins",
        "--absent 0",
        &["Kim 30 (2), Lou 12 (1)"],
    );
    let all_played = ["Kim 30 (3), Lou 12 (2), Mo 0 (1)"];
    asks(sheet, "--low-wins", "--absent blank", &all_played);
}

#[test]
fn a_0_stays_in_a_file_that_leaves_the_absent_blank() {
    let laptop = with_sheet("Date,Kim,Lou,Mo,Ned | 2026-01-02,3,-3,0,0 | 2026-01-09,0,0,0,0");
    laptop.write(
        "later.csv",
        "Date,Kim,Lou,Mo,Ned\n2026-02-06,5,0,-5,\n2026-02-13,,,1,-1\n",
    );
    let import = format!("import s.csv later.csv {WHIST} --absent 0");
    laptop.warns(&import, "s.csv, line 3: everyone is absent");
    let games = [
        "Kim 3 (1), Lou -3 (2)",
        "Kim 5 (1), Lou 0 (2), Mo -5 (3)",
        "Mo 1 (1), Ned -1 (2)",
    ];
    assert_eq!(results(&laptop), games);
}

#[test]
fn a_year_that_may_turn_is_asked_about_whichever_way_the_rows_run() {
    for rows in ["19 Dec,4,9 | 9 Jan,7,3", "9 Jan,7,3 | 19 Dec,4,9"] {
        let laptop = with_sheet(&format!("Date,Kim,Lou | {rows}"));
        let import = format!("import s.csv {WHIST} --year 2025");
        laptop.refuses(&import, "--first-month 12");
        laptop.ok(&format!("{import} --first-month 12"));
        assert_eq!(dates(&laptop), json!(["2025-12-19", "2026-01-09"]));
    }
}

#[test]
fn a_latecomer_who_would_win_with_the_lowest_total_is_asked_about() {
    let laptop = with_sheet("Round,Kim,Lou,Mo | 1,20,6, | 2,3,10,13");
    let import = format!("import s.csv {WHIST} {DATED} --low-wins --scores round");
    laptop.refuses(&import, "Mo played 1 of 2 rounds");
    laptop.ok(&format!("{import} --level-latecomers"));
    assert_eq!(results(&laptop), ["Kim 23 (2), Lou 16 (1), Mo 33 (3)"]);
    laptop.ok(&format!("undo\n{import} --anyway"));
    assert_eq!(laptop.json("show")["winners"], json!(["Mo"]));
}

#[test]
fn so_is_one_who_would_only_take_second_place() {
    let laptop = with_sheet("Round,Kim,Lou,Mo | 1,20,6, | 2,3,1,13");
    let import = format!("import s.csv {WHIST} {DATED} --low-wins --scores round");
    laptop.refuses(&import, "Mo played 1 of 2 rounds");
    laptop.ok(&format!("{import} --level-latecomers"));
    assert_eq!(results(&laptop), ["Kim 23 (2), Lou 7 (1), Mo 33 (3)"]);
}

#[test]
fn a_round_that_misses_its_titles_hand_total_is_asked_about() {
    let laptop = with_sheet("Round,Kim,Lou | 1,20,6 | 2,3,130");
    laptop.ok("new other Hearts Ana Ben --low-wins --hand-total 26");
    let import = format!("import s.csv --title Hearts {DATED} --scores round");
    laptop.refuses(&import, "in round 2 the scores add up to 133, and not 26");
    assert_eq!(laptop.json(&format!("{import} --anyway"))["added"], 1);
    // The game that was imported has no hand total, which does not lift the title's.
    laptop.write("s.csv", "Round,Mo,Pat\n1,20,6\n2,3,8\n");
    laptop.refuses(&import, "in round 2 the scores add up to 11, and not 26");
}

#[test]
fn a_moon_in_a_sheet_of_hearts_misses_no_hand_total() {
    let laptop = with_sheet("Round,Kim,Lou,Mo | 1,20,6,0 | 2,26,0,26");
    laptop.ok("new hearts Ana Ben Cy");
    let import = format!("import s.csv --title Hearts {DATED} --scores round");
    assert_eq!(laptop.json(&import)["games"][0]["winners"], json!(["Lou"]));
}

#[test]
fn hearts_goes_to_the_lowest_total_unless_a_flag_says_otherwise() {
    for (sheet, flags, winner) in [
        ("Kim,Lou,Mo | 104,40,61", "--title hearts", "Lou"),
        (
            "Title,Kim,Lou | Hearts,61,40",
            "--column title=Title",
            "Lou",
        ),
        (
            "Kim,Lou,Mo | 104,40,61",
            "--title Hearts --high-wins",
            "Kim",
        ),
        ("Kim,Lou,Mo | 104,40,61", "--title Spades", "Kim"),
    ] {
        let imported = with_sheet(sheet).json(&format!("import s.csv {DATED} {flags}"));
        assert_eq!(imported["games"][0]["winners"], json!([winner]), "{flags}");
    }
}

#[test]
fn a_game_that_lacks_its_first_rounds_is_asked_about() {
    let sheet = "Round,Kim,Lou | 3,4,9";
    asks(sheet, DATED, "--anyway", &["Kim 4 (2), Lou 9 (1)"]);
}

#[test]
fn a_lost_place_or_label_is_never_passed_over() {
    for (sheet, cause) in [
        ("Player,Place | Kim, | Lou,2 | Mo,3", "the place is missing"),
        ("Player,Place | Kim,#N/A | Lou,2 | Mo,3", "cell B2"),
        ("Game,Kim,Lou | #REF!,4,9 | 2,7,3", "cell A2"),
    ] {
        with_sheet(sheet).refuses(&format!("import s.csv {WHIST} {DATED}"), cause);
    }
}

#[test]
fn any_mark_for_the_winner_settles_a_tie() {
    let game = ["Kim 9 (2), Lou 9 (1)"];
    for mark in ["x", "X", "yes", "W", "1"] {
        for header in ["Winner", "Won?"] {
            reads(
                &format!("Player,Score,{header} | Kim,9, | Lou,9,{mark}"),
                DATED,
                &game,
            );
        }
        reads(
            &format!("Round,Kim,Lou | 1,9,9 | Winner,,{mark}"),
            DATED,
            &game,
        );
    }
    reads("Player,Score,Result | Kim,9,L | Lou,9,W", DATED, &game);
}

#[test]
fn a_date_under_the_last_game_is_asked_about() {
    let sheet = "9 January 2026 | Round,Kim,Lou | 1,4,9 | Date: 16 January 2026";
    asks(sheet, "", "--ignore-line 4", &["Kim 4 (2), Lou 9 (1)"]);
}

#[test]
fn a_heading_that_could_be_a_sides_is_asked_about() {
    let sheet = "Player,Score | Team Red | Kim,4 | Lou,9";
    asks(
        sheet,
        DATED,
        "--ignore \"Team Red\"",
        &["Kim 4 (2), Lou 9 (1)"],
    );
}

#[test]
fn a_sheet_with_no_header_is_told_so() {
    with_sheet("Kim,Lou,beat,Mo | Mo,Kim,beat,Lou").refuses("import s.csv", "has no header");
}

#[test]
fn a_time_of_day_is_no_score() {
    let laptop = Laptop::new();
    let mut book = crate::sheet_samples::tabs(&[("S", "Date,Start,Kim,Lou\n2026-01-09,,4,9")]);
    let time = rust_xlsxwriter::Format::new().set_num_format("hh:mm");
    let sheet = book.worksheet_from_index(0).unwrap();
    sheet.write_with_format(3, 2, 0.75, &time).unwrap();
    book.save(laptop.path("s.xlsx")).unwrap();
    laptop.ok(&format!("import s.xlsx {WHIST}"));
    assert_eq!(results(&laptop), ["Kim 4 (2), Lou 9 (1)"]);
}

#[test]
fn our_own_workbook_gives_only_its_rounds_whatever_its_text_looks_like() {
    let ours = Laptop::after("new blocks Ana Ben --note 4/5=3 --location 4/5=3\nround 111 282");
    ours.ok("export -o club.xlsx");
    let theirs = Laptop::new();
    theirs.write("club.xlsx", std::fs::read(ours.path("club.xlsx")).unwrap());
    assert_eq!(theirs.json("import club.xlsx")["added"], 1);
    assert_eq!(theirs.record(), ours.record());
}

#[test]
fn the_sheets_version_of_a_game_keeps_the_terms_on_record() {
    let laptop = Laptop::after("new other Whist Kim Lou --low-wins --target 50\nscore 60 9");
    let export = laptop.ok("export rounds").out;
    laptop.write(
        "s.csv",
        export.replace(",60,60,", ",70,70,").replace(",50,", ",65,"),
    );
    laptop.ok("import s.csv --prefer theirs");
    assert_includes(
        &laptop.json("show"),
        json!({"target": 50, "winners": ["Lou"]}),
    );
    assert_eq!(laptop.totals(), json!([70, 9]));
}

#[test]
fn another_week_with_no_date_does_not_take_the_date_above_it() {
    for title in ["Week 2", "Friday 16th"] {
        let sheet = format!("2026-01-09 | Kim,Lou | 3,1 | {title} | 2,5");
        let import = format!("import s.csv {WHIST} --scores final");
        let laptop = with_sheet(&sheet);
        laptop.refuses(&import, "the game has no date");
        laptop.ok(&format!("{import} --date 2026-01-16"));
        assert_eq!(dates(&laptop), json!(["2026-01-09", "2026-01-16"]));
    }
}

#[test]
fn a_title_that_speaks_of_the_lowest_score_is_asked_about() {
    let sheet = "Lowest score wins | Date,Kim,Lou | 2026-01-09,30,12";
    asks(sheet, "", "--low-wins", &["Kim 30 (2), Lou 12 (1)"]);
    reads(sheet, "--high-wins", &["Kim 30 (1), Lou 12 (2)"]);
}

#[test]
fn a_shared_first_place_against_the_scores_is_not_offered_as_the_result() {
    let sheet = "Game,Player,Score,Place | 1,Kim,9,1 | 1,Lou,4,1 | 1,Mo,7,3";
    let told = with_sheet(sheet).refuses(&format!("import s.csv {WHIST} {DATED}"), "against");
    assert_has(&told, "--ignore Place");
    assert!(!told.contains("--winner-by sheet"), "{told}");
}

#[test]
fn a_first_score_that_may_have_been_forgotten_is_asked_about() {
    // With 2 or more in the empty cell, the game would be Mo's.
    let laptop = with_sheet("Round,Kim,Lou,Mo | 1,10,12, | 2,5,3,11 | 3,4,3,7");
    let import = format!("import s.csv {WHIST} {DATED} --scores round");
    laptop.refuses(&import, "round 1: there is no entry for Mo");
    laptop.ok(&format!("{import} --sat-out"));
    assert_eq!(results(&laptop), ["Kim 19 (1), Lou 18 (2), Mo 18 (2)"]);
}
