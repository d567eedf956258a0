//! An import accounts for every row and column, checks what the sheet says of each result, and
//! asks where it cannot tell.

use crate::support::*;

pub const WHIST: &str = "--kind other --title Whist";

pub fn with_sheet(text: &str) -> Laptop {
    let laptop = Laptop::with_empty_database();
    laptop.write("s.csv", text.replace(" | ", "\n"));
    laptop
}

/// Each game as `Ana 80 (2), Ben 110 (1)`.
pub fn results(laptop: &Laptop) -> Vec<String> {
    let player = |own: &Value| {
        format!(
            "{} {} ({})",
            own["name"].as_str().unwrap(),
            own["total"],
            own["place"]
        )
    };
    let game = |id: usize| {
        let game = laptop.json(&format!("show --game {id}"));
        Vec::from_iter(game["players"].as_array().unwrap().iter().map(player)).join(", ")
    };
    (1..=laptop.json("games").as_array().unwrap().len())
        .map(game)
        .collect()
}

#[track_caller]
pub fn reads(text: &str, flags: &str, expected: &[&str]) {
    let laptop = with_sheet(text);
    assert_eq!(laptop.ok(&format!("import s.csv {WHIST} {flags}")).err, "");
    assert_eq!(results(&laptop), expected);
    laptop.ok("check");
}

/// Without `answer` the import is refused and names it, and with it gives these games.
#[track_caller]
pub fn asks(text: &str, flags: &str, answer: &str, expected: &[&str]) {
    with_sheet(text).refuses(&format!("import s.csv {WHIST} {flags}"), answer);
    reads(text, &format!("{flags} {answer}"), expected);
}

#[test]
fn a_word_proposes_and_the_cells_decide() {
    reads(
        "Date,Player,Score | 2026-01-09,Kim,4 | 2026-01-09,Per,9 | 2026-01-09,Total,13",
        "",
        &["Kim 4 (2), Per 9 (1)"],
    );
    reads(
        "Date,Kim,Lou,Mano | 2026-01-09,4,9,70",
        "",
        &["Kim 4 (3), Lou 9 (2), Mano 70 (1)"],
    );
    reads(
        "Date,Player,Score,2026-02-02 | 2026-01-09,Kim,4,1 | 2026-01-09,Lou,9,0",
        "",
        &["Kim 4 (2), Lou 9 (1)"],
    );
    asks(
        "Date,Kim,Lou,Made | 2026-01-09,4,9,70",
        "",
        "--player Made",
        &["Kim 4 (3), Lou 9 (2), Made 70 (1)"],
    );
    asks(
        "Date,Kim,Lou,Pot | 2026-01-09,4,9,70",
        "",
        "--ignore Pot",
        &["Kim 4 (2), Lou 9 (1)"],
    );
    asks(
        "Kim,Lou | 1,2 | 3,4 | 4,6",
        "--date 2026-01-09 --scores round",
        "--no-total-row",
        &["Kim 8 (2), Lou 12 (1)"],
    );
    asks(
        "Date,Kim,Lou,Mo,Ned | 2026-01-09,4,9,0,0",
        "",
        "--absent 0",
        &["Kim 4 (2), Lou 9 (1)"],
    );
    asks(
        "Date,Kim,Lou | 9 Jan,4,9",
        "",
        "--year 2026",
        &["Kim 4 (2), Lou 9 (1)"],
    );
    asks(
        "9 January | Kim,Lou | 4,9",
        "",
        "--year 2026",
        &["Kim 4 (2), Lou 9 (1)"],
    );
}

#[test]
fn someone_on_record_is_a_player_whatever_they_are_called() {
    let laptop = with_sheet("Date,Kim,Lou,Fee | 2026-01-09,4,9,70");
    laptop.ok(&format!(
        "player set Fee --new --guest\nimport s.csv {WHIST}"
    ));
    assert_eq!(laptop.totals(), json!([4, 9, 70]));
    asks(
        "Date,Kim,Lou,Fee | 2026-01-09,4,9,70 | Date,Player,Score | 2026-01-16,Kim,1 | 2026-01-16,Fee,2",
        "",
        "--player Fee",
        &["Kim 4 (3), Lou 9 (2), Fee 70 (1)", "Kim 1 (2), Fee 2 (1)"],
    );
}

#[test]
fn the_sheets_word_settles_a_tie_and_is_checked() {
    reads(
        "Date,Kim,Lou,Mo,Winner | 2026-01-09,9,9,1,Lou",
        "",
        &["Kim 9 (2), Lou 9 (1), Mo 1 (3)"],
    );
    reads(
        "Date,Player,Score,Place | 2026-01-09,Kim,1,3 | 2026-01-09,Lou,9,1 | 2026-01-09,Mo,1,2",
        "",
        &["Kim 1 (3), Lou 9 (1), Mo 1 (2)"],
    );
    asks(
        "Date,Kim,Lou,Winner | 2026-01-09,4,9,Kim",
        "",
        "--low-wins-in Whist",
        &["Kim 4 (1), Lou 9 (2)"],
    );
    let against = "Date,Kim,Lou,Winner | 2026-01-09,4,9,Lou | 2026-01-16,4,9,Kim";
    let by_scores = "Kim 4 (2), Lou 9 (1)";
    asks(against, "", "--ignore Winner", &[by_scores, by_scores]);
    asks(
        against,
        "",
        "--winner-by sheet",
        &[by_scores, "Kim 4 (1), Lou 9 (2)"],
    );
}

#[test]
fn results_with_no_scores_are_an_order() {
    let both = ["Kim 0 (1), Lou 0 (2)", "Lou 0 (1), Kim 0 (2)"];
    reads(
        "Date,Winner,Loser | 2026-01-09,Kim,Lou | 2026-01-09,Lou,Kim",
        "",
        &both,
    );
    reads(
        "Date,1st,2nd,3rd | 2026-01-09,Kim,Lou, | 2026-01-09,Lou,Kim,",
        "",
        &both,
    );
    reads(
        "Date,First,Second | 2026-01-09,Kim,Lou | 2026-01-09,Lou,Kim",
        "",
        &both,
    );
    reads(
        "Date,Player,Place | 2026-01-09,Kim,2nd | 2026-01-09,Lou,1st | 2026-01-09,Mo,2nd",
        "",
        &["Kim 0 (2), Lou 0 (1), Mo 0 (2)"],
    );
    asks(
        "Date,Kim,Lou,Mo | 2026-01-09,3,1,2",
        "",
        "--scores places",
        &["Kim 0 (3), Lou 0 (1), Mo 0 (2)"],
    );
}

#[test]
fn partners_are_read_from_joined_names_or_from_columns() {
    let game = ["Kim 7 (1), Mo 3 (2), Lou 7 (1), Ned 3 (2)"];
    asks(
        "Date,Kim and Lou,Mo/Ned | 2026-01-09,7,3",
        "",
        "--partners",
        &game,
    );
    asks(
        "Date,Player 1,Player 2,Score,Player 3,Player 4,Score | 2026-01-09,Kim,Lou,7,Mo,Ned,3",
        "",
        "--partners",
        &game,
    );
    asks(
        "Round,Player,Score | 1,Kim+Lou,9 | 1,Mo+Ned,3 | 2,Lou+Kim,-2 | 2,Mo+Ned,0",
        "--date 2026-01-09 --scores round",
        "--partners",
        &game,
    );
    asks(
        "Date,Player,Team,Score | 2026-01-09,Kim,us,7 | 2026-01-09,Mo,them,3 | 2026-01-09,Lou,us,7 | 2026-01-09,Ned,them,3",
        "",
        "--column side=Team",
        &game,
    );
    asks(
        "Date,Winner 1,Winner 2,Loser 1,Loser 2 | 2026-01-09,Kim,Lou,Mo,Ned",
        "",
        "--partners",
        &["Kim 0 (1), Mo 0 (2), Lou 0 (1), Ned 0 (2)"],
    );
}

#[test]
fn our_own_exports_come_back_whatever_the_players_are_called() {
    let laptop = Laptop::after(
        "new other Whist Total Date Ronda order --totals 1 2 3 4 --friendly
         new other Whist Winner x Player Made --sides 2
         finish --order x
         new other Whist Per 'Suma Rao' Fee 'A & B' --totals 0 0 0 0",
    );
    for what in ["grid", "rounds"] {
        let other = with_sheet(&laptop.ok(&format!("export {what}")).out);
        assert!(!other.ok("import s.csv").err.contains("Add "), "{what}");
        let sorted = |laptop: &Laptop| {
            let mut players =
                Vec::from_iter(results(laptop).join(", ").split(", ").map(str::to_owned));
            players.sort();
            players
        };
        assert_eq!(sorted(&other), sorted(&laptop), "{what}");
        assert_eq!(other.json("standings"), laptop.json("standings"), "{what}");
    }
}

#[test]
fn an_initial_keeps_its_dot_and_each_limit_is_named() {
    let laptop = with_sheet("Round,Kim B. bid,Kim B. won,Lou bid,Lou won | 1,4/5,3,2/8,2");
    laptop.says("import s.csv --date 2026-01-09", "Kim B. 10");
    let wide = Vec::from_iter((0..257).map(|column| format!("P{column}x"))).join(",");
    with_sheet(&format!("{wide} | {}", ["1"; 257].join(",")))
        .refuses("import s.csv", "256 columns");
    with_sheet(&("notes | ".repeat(200) + "Kim,Lou | 1,2"))
        .refuses("import s.csv", "first 200 rows");
    with_sheet("Kim beat Lou last night").refuses("import s.csv", "Free text");
}

#[test]
fn a_column_of_partners_or_a_comma_between_them_is_asked_about() {
    for sheet in [
        "Date,Player 1,Partner 1,Score 1,Player 2,Partner 2,Score 2 | 2026-01-09,Kim,Mo,10,Lou,Ned,7",
        "Date,Player,Partner,Score | 2026-01-09,Kim,Mo,10 | 2026-01-09,Lou,Ned,7",
        "Date,Winners,Score,Losers,Score | 2026-01-09,\"Kim, Mo\",10,\"Lou, Ned\",7",
    ] {
        asks(
            sheet,
            "",
            "--partners",
            &["Kim 10 (1), Lou 7 (2), Mo 10 (1), Ned 7 (2)"],
        );
    }
    let laptop = with_sheet("Date,Kim & Mo,Lou & Ned | 2026-01-09,10,7");
    laptop.ok("new blocks Kim Lou");
    assert!(
        !laptop
            .ok(&format!(
                "import s.csv {WHIST} --player 'Kim & Mo' --player 'Lou & Ned'"
            ))
            .err
            .contains("merge")
    );
}

#[test]
fn places_and_losers_named_beside_the_scores_are_checked() {
    for (header, cells) in [
        ("1st,2nd", "Kim,Mo"),
        ("First,Second", "Kim,Mo"),
        ("Loser", "Lou"),
    ] {
        let sheet = format!("Date,Kim,Lou,Mo,{header} | 2026-01-09,45,102,77,{cells}");
        asks(
            &sheet,
            "",
            "--low-wins-in Whist",
            &["Kim 45 (1), Lou 102 (3), Mo 77 (2)"],
        );
    }
    with_sheet("Date,Kim,Lou,Mo | 2026-01-09,1st,2nd,3rd | 2026-01-16,2nd,1st,-").refuses(
        &format!("import s.csv {WHIST} --date 2026-01-09"),
        "no column for the players",
    );
}

#[test]
fn a_total_with_a_slip_in_it_is_asked_about() {
    let slipped = "Date,Kim,Lou | 2026-01-09,45,102 | 2026-01-16,101,30 | ,146,131";
    let games = ["Kim 45 (2), Lou 102 (1)", "Kim 101 (1), Lou 30 (2)"];
    asks(slipped, "--scores final", "--ignore-line 4", &games);
}

#[test]
fn a_table_of_another_sort_is_no_part_of_the_game_above_it() {
    reads(
        "Date,Kim,Lou | 2026-01-09,4,9 |  | Round,Player,Score | 1,Ana,10 | 1,Ben,13",
        "--date 2026-01-09",
        &["Kim 4 (2), Lou 9 (1)", "Ana 10 (2), Ben 13 (1)"],
    );
    reads(
        "Date,Kim,Lou | 2026-01-09,4,9 | 2026-01-16,7,1 |  | Date,Player,Score | \
         2026-01-09,Ana,1 | 2026-01-09,Ben,9 | 2026-01-16,Ana,8 | 2026-01-16,Ben,5",
        "",
        &[
            "Kim 4 (2), Lou 9 (1)",
            "Ana 1 (2), Ben 9 (1)",
            "Kim 7 (1), Lou 1 (2)",
            "Ana 8 (1), Ben 5 (2)",
        ],
    );
}

#[test]
fn a_question_is_put_once_and_counts_the_rows_that_raise_it() {
    let laptop = with_sheet("Date,Kim,Lou,Winner | 2026-01-09,4,9,Kim | 2026-01-16,1,2,Kim");
    let told = laptop.refuses(&format!("import s.csv {WHIST}"), "1 problem");
    assert_has(&told, "line 2, \"Winner\" puts Kim first");
    assert_has(&told, "Kim 4, Lou 9 (and 1 more like it)");
}

#[test]
fn a_table_with_no_dates_takes_none_from_the_one_above() {
    let sheet = |title: &str| {
        with_sheet(&format!(
            "No,Date,Kim,Lou | 1,2026-01-09,4,9 | {title} | Round,Ana,Ben | 1,4/5=3,2/8=2"
        ))
    };
    let import = format!("import s.csv {WHIST}");
    sheet("Ben's birthday is 30 May 2026").refuses(&import, "line 5, the game has no date");
    sheet("Date:,2026-01-16").says(&import, "2026-01-16");
    sheet("").says(&format!("{import} --date 2026-01-23"), "2026-01-23");
}

#[test]
fn a_title_or_a_header_parts_the_games_below_it_from_those_above() {
    let two = ["Kim 4 (2), Lou 9 (1)", "Ana 7 (1), Ben 1 (2)"];
    let [first, second] = [
        "Player,Score | Kim,4 | Lou,9",
        "Player,Score | Ana,7 | Ben,1",
    ];
    reads(
        &format!("9 January | {first} | 16 January | {second}"),
        "--year 2026",
        &two,
    );
    reads(
        "Date,Game,Player,Score | 2026-01-09,1,Kim,4 | 2026-01-09,1,Lou,9 | \
         Club night 16 January 2026 | Game,Player,Score | 1,Ana,7 | 1,Ben,1",
        "",
        &two,
    );
    reads(
        "9 January 2026 | Table 1 | Player,Game 1,Game 2 | Kim,4,5 | Lou,9,2 | \
         Table 2 | Player,Game 1,Game 2 | Ana,7,3 | Ben,1,8",
        "",
        &[
            two[0],
            two[1],
            "Kim 5 (1), Lou 2 (2)",
            "Ana 3 (2), Ben 8 (1)",
        ],
    );
    let places = "Ana 0 (1), Ben 0 (2)";
    reads(
        "Date,Player,Score | 2026-01-09,Kim,4 | 2026-01-09,Lou,9 | \
         Date,Player,Place | 2026-01-09,Ana,1 | 2026-01-09,Ben,2",
        "",
        &[two[0], places],
    );
    reads(
        "9 January 2026 | Winner,Loser | Ana,Ben | Loser,Winner | Kim,Lou | 1st,2nd | Ana,Ben",
        "",
        &[places, "Kim 0 (2), Lou 0 (1)", places],
    );
    asks(
        &format!("9 January 2026 | {first} | {second}"),
        "",
        "--ignore-line 5",
        &two[..1],
    );
}

#[test]
fn a_game_goes_on_under_a_header_with_no_date() {
    reads(
        "Date,Round,Kim,Lou | 2026-01-09,1,4,9 | Round,Kim,Lou | 2,1,2",
        "--scores round",
        &["Kim 5 (2), Lou 11 (1)"],
    );
}

#[test]
fn a_row_that_names_the_winner_settles_a_tie() {
    for foot in ["Winner,Lou", "Winner: Lou", "Place,2,1"] {
        reads(
            &format!("9 January 2026 | Round,Kim,Lou | 1,20,15 | 2,10,15 | Total,30,30 | {foot}"),
            "",
            &["Kim 30 (2), Lou 30 (1)"],
        );
    }
}
