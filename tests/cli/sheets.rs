//! Sheets of bids and piles, however they were saved.

use std::process::Stdio;

use crate::sheet_samples::*;
use crate::support::*;

const DATED: &str = "--date 2025-11-21";

#[test]
fn any_delimiter_encoding_line_ending_and_clutter_gives_the_same_game() {
    for clean in [LONG, PAPER] {
        let (header, rows) = clean.split_once('\n').unwrap();
        for text in [
            clean.to_owned(),
            clean.replace(',', ";").replace('\n', "\r\n"),
            clean.replace(',', "\t").replace('\n', "\r"),
            format!("sep=|\n{}", clean.replace(',', "|")),
            format!("\u{feff}{}", clean.trim_end()),
            format!(
                "Friday cards, at Pia's; bring snacks\n\n,,\nHost,Pia,Guests,2\n{header}\n\n\
                 {rows}\n,,,\nKept by Omar\n"
            ),
            format!(
                "{clean}{}",
                if clean == LONG {
                    "Total,,9,,,12,28,16"
                } else {
                    "Total,,42,,60,,17,"
                }
            ),
            clean
                .lines()
                .map(|line| format!(",{}, ,yes\n", line.replace(',', " , ")))
                .collect(),
            format!(
                "{header}\n{}",
                rows.lines().rev().collect::<Vec<_>>().join("\n")
            ),
            format!(
                "{header}\n{}",
                rows.replace(",3\n", ",3.0\n")
                    .replace(",2\n", ",\"2,00\"\n")
                    .replace(",4,", ",4.0,")
            ),
        ] {
            assert_is_the_game(text, DATED);
        }
        let western = encoding_rs::WINDOWS_1252.encode(clean).0;
        assert_is_the_game(western, &format!("{DATED} --encoding windows-1252"));
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(bytes));
            assert_is_the_game(utf16(&format!("\u{feff}{clean}")), DATED);
            with(utf16(&clean.replace('é', "e"))).refuses("import sheet", "utf-16le");
        }
    }
}

#[test]
fn headers_may_have_everyday_names_and_layouts_may_vary() {
    for sheet in [
        "TRICKS TAKEN,Player_Name,Hand No.,Cards Held,Prediction,Mood\n3,Inés,1,4,3,ok\n\
         2,inés,2,3,1,\n1,Omar,1,5,2,\n4,Omar,2,2,4,\n4,Pia,1,8,0,\n2,Pia,2,6,2,\n",
        "name,bid,wins\nInés,3/4,3\nOmar,2/5,1\nPia,0/8,4\nInés,1/3,2\nOmar,4/2,4\nPia,2/6,2\n",
        "game,round,player,bid,cards,won\nFinal,1,Inés,3,4,3\n,,Omar,2,5,1\n,,Pia,0,8,4\n\
         ,2,Inés,1,3,2\n,,Omar,4,2,4\n,,Pia,2,6,2\n",
        "Round,Inés,Omar,Pia,Notes\nR1,3 / 4 = 3,2/5 (1),0/8 4,slow start\n\
         R2,1/3=2,4/2: 4,'2/6=2,\nR3,,,\n",
        "Inés,Omar,Pia\n3/4=3,2/5=1,0/8=4\n1/3=2,4/2=4,2/6=2\nTotal,,\n",
        "#,Inés,won,Omar,won,Pia,won\n1,3/4,3,2/5,1,0/8,4\n2,1/3,2,4/2,4,2/6,2\n,42,,60,,17,\n",
        "Round,Inés,,Omar,,Pia,\n1,3/4,3,2/5,1,0/8,4\n2,1/3,2,4/2,4,2/6,2\n",
        ",Inés,,,Omar,,,Pia,,\nRound,bid,cards,won,bid,cards,won,bid,cards,won\n\
         1,3,4,3,2,5,1,0,8,4\n2,1,3,2,4,2,4,2,6,2\n",
        "Round,Inés's bid,Omar's bid,Pia's bid,Won (Inés),Won (Omar),Won (Pia)\n\
         1,3/4,2/5,0/8,3,1,4\n2,1/3,4/2,2/6,2,4,2\n",
        "Round,Inés,Omar,Pia\n1,3/4=3,2/5=1,0/8=4\nRound,Pia,Inés,Omar\n2,2/6=2,1/3=2,4/2=4\n",
    ] {
        assert_is_the_game(sheet, DATED);
    }
    assert_eq!(
        column(
            &with(PAPER).json(&format!("import sheet {DATED}"))["games"][0]["rounds"],
            "dealer"
        ),
        json!(["Inés", "Pia"])
    );
}

#[test]
fn a_paper_sheet_that_starts_again_from_round_one_holds_two_games() {
    let twice = format!("{PAPER}\n{}", PAPER.split_once('\n').unwrap().1);
    assert_eq!(imported(&twice, DATED), json!([the_game(), the_game()]));
    let laptop = with(&twice);
    assert_eq!(laptop.json(&format!("import sheet {DATED}"))["added"], 2);
    assert_includes(
        &laptop.json(&format!("import sheet {DATED}")),
        json!({"added": 0, "unchanged": 2}),
    );
}

#[test]
fn superior_sheets_come_in_both_layouts() {
    let bouts = json!([["2025-11-22", "finished", {"Omar": 23, "Pia": 24}]]);
    assert_eq!(imported(PILES, ""), bouts);
    assert_eq!(
        imported(
            "Bout,Omar (spades),Pia ♦\n1,AS 6 6,\"AH, 10C\"\n2,none,AD 2\nTotal,23,24\n",
            "--date 2025-11-22"
        ),
        bouts
    );
    let plain = "Round,Omar,Pia\n1,AS 6 6,AH 10C\n2,none,AD 2\n";
    with(plain).refuses("import sheet --date 2025-11-22", "--specialty Omar:hearts");
    assert_eq!(
        imported(
            plain,
            "--date 2025-11-22 --specialty Omar:S --specialty pia:D"
        ),
        bouts
    );
    with(PILES.replace("none", "")).refuses("import sheet", "An empty cell is not a zero");
    with(PILES.replace("AD 2", "KD 2")).refuses(
        "import sheet",
        "line 5, column 5 (pile), \"KD 2\": KD is a face card",
    );
}

#[test]
fn dates_come_in_many_forms() {
    for date in [
        "2025-11-21 20:15",
        "2025-11-21T23:30:00-08:00",
        "2025/11/21",
        "21.11.2025",
        "21.11.25",
        "11/21/2025 8:15 PM",
        "21/11/2025",
        "21 November 2025",
        "\"Friday, Nov 21st, 2025\"",
        "21-Nov-25",
        "21. Nov. 2025",
        "45982",
        "45982.84",
        "20251121",
    ] {
        assert_is_the_game(LONG.replace("2025-11-21", date), "");
    }
    assert_is_the_game(LONG.replace("2025-11-21,2", "2025-11-22 00:10,2"), "");
    with(LONG.replace("11-21", "02-30")).refuses("import sheet", "does not exist");
}

#[test]
fn what_could_be_read_two_ways_is_refused_with_the_flag_that_settles_it() {
    let either = LONG.replace("2025-11-21", "03/04/2025");
    with(&either).refuses("import sheet", "--date-order");
    assert_eq!(imported(&either, "--date-order dmy")[0][0], "2025-04-03");
    assert_eq!(imported(&either, "--date-order mdy")[0][0], "2025-03-04");
    let with_evidence = format!("{either}8,25/04/2025,1,,Inés,1,1,1\n8,25/04/2025,1,,Omar,1,1,1\n");
    assert_eq!(imported(with_evidence, "")[0][0], "2025-04-03");
    with(PAPER).refuses("import sheet", "--date");

    let turned = "Round,Inés,Inés won,Omar,Omar won,Pia,Pia won\n1,03-Apr,3,2025-05-02,1,0/8,4\n\
     2,01.03.2025,2,45692,4,2. Jun,2\n";
    assert_has(
        &with(turned).refuses(
            &format!("import sheet {DATED}"),
            "line 2, column 2 (Inés), \"03-Apr\": a spreadsheet",
        ),
        "--date-order",
    );
    assert_is_the_game(turned, &format!("{DATED} --date-order dmy"));
}

#[test]
fn an_empty_cell_or_a_missing_row_is_not_a_zero() {
    with(LONG.replace("Omar,2,5,1", "Omar,2,5,")).refuses("import sheet", "line 3, column 8 (won)");
    with(PAPER.replace("4/2,4", ","))
        .refuses(&format!("import sheet {DATED}"), "no entry for Omar");
    with(LONG.replace(",2,Pia,", ",3,Pia,")).refuses("import sheet", "round 2 is missing");
    with(format!("{LONG}7,2025-11-21,2,Pia,Pia,2,6,2\n"))
        .refuses("import sheet", "Pia already has an entry, at line 7");
    with(LONG.replace("Omar,4,2,4", "Omar,4,2,4,\"oops"))
        .refuses("import sheet", "line 6 opens a quote");
    assert_eq!(
        imported(PAPER.replace("4/2,4", ","), &format!("{DATED} --sat-out"))[0][2]["Omar"],
        10
    );
    with(PAPER.replace("2/5,1", ",")).refuses(
        &format!("import sheet {DATED}"),
        "round 1: there is no entry for Omar",
    );
}

#[test]
fn bad_rows_are_listed_up_to_twenty_and_nothing_is_imported() {
    let bad: String = (1..=25)
        .map(|round| format!("8,2025-11-22,{round},,Inés,1,O,1\n"))
        .collect();
    let laptop = with(format!("Title\n\n{LONG}{bad}").replace('\n', "\r\n"));
    std::fs::remove_file(laptop.db()).unwrap();
    let told = laptop.refuses("import sheet", "25 problems");
    assert_has(&told, "line 10, column 7 (cards), \"O\"");
    assert!(told.contains("line 29,") && !told.contains("line 30,"));
    assert_eq!(laptop.files(), ["sheet"]);
}

#[test]
fn the_rules_score_the_game_and_a_sheet_that_differs_gets_a_warning() {
    let laptop = with("round,player,bid,cards,won,score\n1,Inés,2,8,2,12\n1,Omar,1,4,1,25\n");
    assert_eq!(
        laptop.ok(&format!("import sheet {DATED}")).err,
        "warning: line 2: the sheet gives Inés 12 in round 1, where the rules give 13\n"
    );
    assert_eq!(laptop.totals(), json!([13, 25]));
    with(format!("{PAPER}Total,,42,,61,,17,\n")).warns(
        &format!("import sheet {DATED}"),
        "the sheet's total is Omar 61, Inés 42, Pia 17, and goes against the scores: Omar 60,",
    );
    with(LONG.replace("Inés,3,4,3", "Inés,3,1,3")).warns("import sheet", "the table played on");
}

#[test]
fn a_dry_run_previews_and_standard_input_works() {
    let laptop = with(LONG);
    std::fs::remove_file(laptop.db()).unwrap();
    let preview = laptop.ok("import sheet --dry-run").out;
    for words in [
        "Inés 42, Omar 60, Pia 17",
        "New players: Inés, Omar, Pia",
        "nothing has changed",
    ] {
        assert_has(&preview, words);
    }
    assert_eq!(laptop.files(), ["sheet"]);
    let file = std::fs::File::open(laptop.path("sheet")).unwrap();
    assert!(
        laptop
            .command("import -")
            .stdin(file)
            .stdout(Stdio::null())
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(laptop.totals(), json!([42, 60, 17]));
}

#[test]
fn a_workbooks_table_may_be_on_a_later_sheet() {
    assert_is_the_game(
        workbook(&[("Read me", "Our scores,2025"), ("Scores", LONG)]),
        "",
    );
    let turned = workbook(&[("Pad", &PAPER.replace("3/4", "2025-03-04"))]);
    with(&turned).refuses(&format!("import sheet {DATED}"), "line 4, column 4 (Inés)");
    assert_is_the_game(turned, &format!("{DATED} --date-order mdy"));
    let two = workbook(&[("Blocks", LONG), ("Piles", PILES)]);
    assert_eq!(with(&two).json("import sheet")["added"], 2);
    assert_is_the_game(two, "--sheet blocks");
}

#[test]
fn a_date_or_a_game_may_stand_once_for_the_rows_below() {
    let dates = |sheet: &str| {
        imported(sheet, "")
            .as_array()
            .unwrap()
            .iter()
            .map(|game| game[0].clone())
            .collect::<Value>()
    };
    for sheet in [
        "Date,Round,Ana,Ben\n2025-11-21,,,\n,1,4/5=3,2/8=2\n2025-11-28,,,\n,1,1/5=3,2/8=2\n",
        "Round,Ana,Ben\n21 November 2025\n1,4/5=3,2/8=2\n\
         Printed 2026-01-01\n\"Friday, 28 Nov 2025\"\n1,1/5=3,2/8=2\n",
        "Date,Round,Player,Bid,Cards,Won\n21.11.2025 20.15,1,Ana,4,5,3\n,1,Ben,2,8,2\n\
         2025-11-28,,,,,\n,1,Cy,4,5,3\n,1,Dee,2,8,2\n",
    ] {
        assert_eq!(dates(sheet), json!(["2025-11-21", "2025-11-28"]), "{sheet}");
    }
    let evening = "Date,Game,Round,Ana,Ben\n2025-11-21,1,1,4/5=3,2/8=2\n,2,1,1/5=3,2/8=2\n";
    assert_eq!(dates(evening), json!(["2025-11-21", "2025-11-21"]));
    let dated_below = format!("{evening},3,1,1/5=3,2/8=2\n2025-11-28,,2,1/5=3,2/8=2\n");
    assert_eq!(dates(&dated_below)[2], "2025-11-28");
    assert_eq!(
        imported(
            "Round,Ana,Ben\n1,4/5=3,2/8=2\nGame 2\n1,1/5=3,2/8=2\n",
            DATED
        )
        .as_array()
        .unwrap()
        .len(),
        2
    );
}

#[test]
fn no_entry_is_passed_over_and_no_other_layout_is_misread() {
    for (sheet, cause) in [
        (
            "Round,Ana,Ben\n1,4/5=3,2/8=2\n2,4/5=3,2/8=2,1/4=2\n",
            "under no player's name",
        ),
        ("Round,Ana,Ben,Cy\n1,4/5=3,2/8=2,l/4=2\n", "column 4 (Cy)"),
        ("Round,Ana,Ben,Cy\n1,4/5=3,2/8=2,05-Apr\n", "into a date"),
        (
            "Round,Ana,Ben\n1,4-5=3,2-8=2\n2,4/5=3,2/8=2\n",
            "line 2, column 2",
        ),
        (
            "Bout,Ana (H),Ben (C)\n1,AH 7,9 9\n,8,9\n",
            "could have been played",
        ),
        (
            "round,player,bid,cards,won,score\n1,Ana,4,5,3,10\n1,Ben,2,8,2,13\n,Cy,,,,13\n",
            "line 4",
        ),
        (
            "Round,Ana,Ben,,Round,Cy,Dee\n1,4/5=3,2/8=2,,1,1/5=3,2/8=2\n",
            "side by side",
        ),
    ] {
        with(sheet).refuses(&format!("import sheet {DATED}"), cause);
    }
    let long_pad: String = (1..=210)
        .map(|round| {
            format!(
                "{round},0/1=2,0/1=3,{}\n",
                if round == 205 { "pizza" } else { "" }
            )
        })
        .collect();
    for (sheet, totals) in [
        (
            "Game 1\nRound,Player,Bid,Score,Result\n2,Ana,4/5=3\n2,Ben,2/8=2\n1,Ana,4/5=3\n\
             1,Ben,2/8=2\n",
            json!({"Ana": 20, "Ben": 26}),
        ),
        (
            "Stakes,1,2\nWeek,Date,Player,Bid,Won\n3,,Ana,4/5,3\n3,,Ben,2/8,2\n",
            json!({"Ana": 10, "Ben": 13}),
        ),
        (
            "Ana,Ana won,Sum Yi,Sum Yi won\n4/5,3,2/8,2\n",
            json!({"Ana": 10, "Sum Yi": 13}),
        ),
        (
            "Round,Day,Bet,Won\n1,4/5=3,2/8=2,1/4=2\n",
            json!({"Day": 10, "Bet": 13, "Won": 13}),
        ),
        (
            "round,player,bid,cards,won\n1,Ana,4,5,3\n,Sum Yi,1,4,2\n1,Total,5,9,5\n",
            json!({"Ana": 10, "Sum Yi": 13}),
        ),
        (
            "Bout,Ana (H),Ben (C)\n1st,AH 7,9 9\n2nd,8,9\n,26,27\n",
            json!({"Ana": 26, "Ben": 27}),
        ),
        (
            "Ana,Ben\n4/5=3,2/8=2\n4/5=3,2/8=2\n20,26\n",
            json!({"Ana": 20, "Ben": 26}),
        ),
        (
            "Round,Ana,Ben\n1,4/5=3,2/8=2\nTotal after 1,10,13\n",
            json!({"Ana": 10, "Ben": 13}),
        ),
        (
            &format!("Round,Ana,Ben,Notes\n{long_pad}"),
            json!({"Ana": 0, "Ben": 0}),
        ),
    ] {
        assert_eq!(imported(sheet, DATED)[0][2], totals, "{sheet}");
    }
}

#[test]
fn a_quoted_field_may_follow_a_space() {
    let sheet = "player, bid, won\n \"Ana\", \"4/5\", 3\n  \"Lee, \"\"Bo\"\", Jr\" , 2/8, 2\n";
    assert_eq!(
        imported(sheet, DATED)[0][2],
        json!({"Ana": 10, "Lee, \"Bo\", Jr": 13})
    );
}
