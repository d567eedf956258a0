//! Home-made layouts, each in its everyday variations. Unless it says otherwise a sheet holds
//! one game: Inés 25 + 17, Omar 10 + 50, Pia 0 + 17.

use crate::sheet_samples::*;
use crate::support::*;

const BLOCKS: &str = "--kind blocks";
const DATED: &str = "--kind blocks --date 2025-11-21";

#[track_caller]
fn assert_each_gives(sheets: &[&str], flags: &str, games: &[&str]) {
    for sheet in sheets {
        assert_eq!(games_in(sheet, flags), games, "{sheet}");
    }
}

#[test]
fn final_totals_may_run_down_across_or_in_pairs() {
    let sheets = [
        "Date,Game,Player,Score\n2025-11-21,1,Inés,42\n,,Omar,60\n,,Pia,17\n",
        "Name,Final score,Place,Date\nInés,42,2,21.11.2025\nOmar,60,1,21.11.2025\nPia,17,3,\n",
        "Datum;Spieler;Punkte\n21.11.2025;Inés;42\n21.11.2025;Omar;60\n21.11.2025;Pia;17\n",
        "Date,Player,Total\n2025-11-21,Inés,42\n,Omar,60*\n,Pia,17\n,Quin,-\nTotal,,119\n",
        "Cards on 21 November 2025\nPlayer,Points\nInés,42\nOmar,60\nPia,17\nTotal,119\n",
        "Date,Inés,Omar,Pia,Quin\n2025-11-21,42,60,17,\n",
        "Date,Inés,Omar,Pia,Winner,Notes\n2025-11-21,42,60,17,Omar,new high score\n",
        "Date,Inés,Omar,Pia,Total\n2025-11-21,42,60,17,119\nTotal,42,60,17,119\nWins,0,1,0\n",
        ",Inés,Omar,Pia\n2025-11-21,42,60,17\nAverage,42.0,60.0,17.0\n",
        "Date,Inés score,Omar score,Pia score\n2025-11-21,42,60,17\n",
        "Date,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3,Player 4,Score 4\n\
         2025-11-21,Inés,42,Omar,60,Pia,17,,\n",
        "Date,P1,P2,P3,P1 score,P2 score,P3 score,Winner\n2025-11-21,Inés,Omar,Pia,42,60,17,Omar\n",
        "Score 1,Score 2,Score 3,Player 1,Player 2,Player 3,Date\n42,60,17,Inés,Omar,Pia,2025-11-21\n",
        "Date,Name,Points,Name,Points,Name,Points\n2025-11-21,Inés,42,Omar,60,Pia,17\n",
        "Date,Inés,Inés place,Omar,Omar place,Pia,Pia place\n2025-11-21,42,2,60,1,17,3\n",
        "Date,Inés,Omar,Pia,,Player,Rating\n2025-11-21,42,60,17,,Omar,1500\n",
        "PlayerID,PlayerName,Date,Score\nP1,Inés,2025-11-21,42\nP2,Omar,,60\nP3,Pia,,17\n",
        "Player,21 Nov 2025\nInés,42\nOmar,60\nPia,17\n",
        "Date: 2025-11-21\nPlayer,Game 1,Total\nInés,42,42\nOmar,60,60\nPia,17,17\n",
    ];
    assert_each_gives(&sheets, BLOCKS, &[IN_TOTALS]);
}

#[test]
fn each_row_or_column_of_final_totals_is_a_game_of_those_who_have_one() {
    let sheets = [
        "Date,Inés,Omar,Pia,Quin\n2025-11-21,42,60,17,\n2025-11-28,0,,104,71\nTotal,42,60,121,71\n",
        "#,Date,Inés,Omar,Pia,Quin\n2,2025-11-28,0,-,104,71\n1,2025-11-21,42,60,17,DNP\n",
        "Week,Date,Inés,Omar,Pia,Quin\n47,2025-11-21,42,60,17,\n48,2025-11-28,0,,104,71\n",
        "Round,Date,Inés,Omar,Pia,Quin\n1,2025-11-21,42,60,17,\n2,2025-11-28,0,,104,71\n",
        ",2025-11-21,2025-11-28,Total\nInés,42,0,42\nOmar,60,,60\nPia,17,104,121\nQuin,,71,71\n",
        "Player,Date,Score\nInés,2025-11-21,42\nInés,2025-11-28,0\nOmar,2025-11-21,60\n\
         Pia,2025-11-21,17\nPia,2025-11-28,104\nQuin,2025-11-28,71\n",
    ];
    let later = "2025-11-28 Inés 0, Pia 104, Quin 71 in 0";
    assert_each_gives(&sheets, BLOCKS, &[IN_TOTALS, later]);
    let pairs = [
        "Date,Winner,Winning score,Loser,Losing score\n2025-11-21,Omar,105,Pia,78\n\
         ,Pia,101,Omar,9\n",
        "Date,Player A,Player B,Score A,Score B\n2025-11-21,Omar,Pia,105,78\n,Pia,Omar,101,9\n",
    ];
    let bouts = [
        "2025-11-21 Omar 105, Pia 78 in 0",
        "2025-11-21 Pia 101, Omar 9 in 0",
    ];
    assert_each_gives(&pairs, "--kind superior", &bouts);
}

#[test]
fn round_scores_are_known_by_a_fall_a_total_or_their_header() {
    let sheets = [
        "Round,Inés,Omar,Pia\n1,25,10,0\n2,17,50,17\n",
        "Runde;Geber;Inés;Omar;Pia\n1.;Inés;25;10;0\n2.;Pia;17;50;17\nGesamt;;42;60;17\n",
        "Hand,Inés,Omar,Pia\n1,25,10,0\n2,17,50,17\n3,,,\nWinner,Omar\n",
        "Kierros,Jakaja,Inés,Omar,Pia\n1,Inés,25,10,0\n2,Pia,17,50,17\n",
        "Date,Round,Inés,Omar,Pia\n,1,25,10,0\n,2,17,50,17\nTotal,3,42,60,17\n",
        "Inés,Omar,Pia,\n25,10,0\n17,50,17\n42,60,17,Total\n",
        ",Inés,Omar,Pia\nRound 1,25,10,0\nRound 2,17,50,17\nTotal,42,60,17\n",
        "Round,Inés,,Omar,,Pia,\n1,25,25,10,10,0,0\n2,17,42,50,60,17,17\n",
        ",Inés,,Omar,,Pia,\nRound,Score,Total,Score,Total,Score,Total\n1,25,25,10,10,0,0\n\
         2,17,42,50,60,17,17\n",
        "Round,Player,Points\n1,Inés,25\n,Omar,10\n,Pia,0\n2,Inés,17\n,Omar,50\n,Pia,17\n",
        "Player,Round,Score\nInés,1,25\n,2,17\nOmar,1,10\n,2,50\nPia,1,0\n,2,17\n",
        "Player,R1,R2,R3,Total\nInés,25,17,,42\nOmar,10,50,,60\nPia,0,17,,17\nQuin,,,,0\n",
        "Round,1,2\nInés,25,17\nOmar,10,50\nPia,0,17\nTotal,35,84\n",
        "Round,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3\n1,Inés,25,Omar,10,Pia,0\n\
         2,Inés,17,Omar,50,Pia,17\n",
    ];
    assert_each_gives(&sheets, DATED, &[IN_ROUNDS]);
}

#[test]
fn running_totals_are_known_by_a_total_or_their_header() {
    let sheets = [
        "Round,Inés,Omar,Pia\n1,25,10,0\n2,42,60,17\nTotal,42,60,17\n",
        "Round,Player,Running total\n1,Inés,25\n1,Omar,10\n1,Pia,0\n2,Inés,42\n2,Omar,60\n\
         2,Pia,17\n",
        "Name,Round 1,Round 2,Total\nInés,25,42,42\nOmar,10,60,60\nPia,0,17,17\n",
    ];
    assert_each_gives(&sheets, DATED, &[IN_ROUNDS]);
}

#[test]
fn numbers_that_could_mean_two_things_are_asked_about_once() {
    let rising = "Round,Inés,Omar,Pia\n1,25,10,0\n2,42,60,17\n";
    let told = with(rising.repeat(3)).refuses("import sheet", "round scores or running totals");
    for flag in [
        "3 problems",
        "--scores round or --scores running",
        "--kind",
        "--date",
    ] {
        assert_has(&told, flag);
    }
    assert_eq!(
        games_in(rising, &format!("{DATED} --scores running")),
        [IN_ROUNDS]
    );
    assert_eq!(
        games_in(rising, &format!("{DATED} --scores round")),
        ["2025-11-21 Inés 67, Omar 70, Pia 17 in 2"]
    );
    for one_night in [
        "Date,Inés,Omar,Pia\n2025-11-21,25,10,0\n2025-11-21,17,50,17\n",
        "Date,Name,Score\n2025-11-21,Inés,25\n,Omar,10\n,Pia,0\n,Inés,17\n,Omar,50\n,Pia,17\n",
    ] {
        with(one_night).refuses(
            "import sheet --kind blocks",
            "round scores, running totals or final totals",
        );
        assert_eq!(
            games_in(one_night, "--kind blocks --scores round"),
            [IN_ROUNDS]
        );
        assert_eq!(
            games_in(one_night, "--kind blocks --scores final"),
            [
                "2025-11-21 Inés 25, Omar 10, Pia 0 in 0",
                "2025-11-21 Inés 17, Omar 50, Pia 17 in 0"
            ]
        );
    }
    let slip = "Round,Inés,Omar\n1,50,25\n2,150,20\n";
    with(slip).refuses(&format!("import sheet {DATED}"), "running totals");
}

#[test]
fn a_missing_or_mistyped_number_is_never_passed_over() {
    for (sheet, cause) in [
        (
            "Round,Inés,Omar,Pia\n1,25,10,0\n2,17,5O,17\n",
            "line 3, column 3 (Omar)",
        ),
        (
            "Round,Inés,Omar,Pia\n1,25,10,0\n2,17,,17\n",
            "no entry for Omar",
        ),
        ("Round,Inés,Omar\n1,25,10\n2,17,2.5\n", "not a whole number"),
        (
            "Player,Score\nInés,42\nOmar,\nPia,17\n",
            "the score is missing",
        ),
        (
            "Player 1,Score 1,Player 2,Score 2\nInés,42,Omar,\n",
            "the score is missing",
        ),
        ("Round,Inés,,Omar\n1,25,3,10\n", "under no player's name"),
        (
            "Round,Inés,Inés won,Omar,Omar won\n1,3,3,2,1\n",
            "number of cards held",
        ),
        (
            "Player,Games,Wins,Points\nInés,3,1,130\nOmar,3,2,170\n",
            "standings",
        ),
    ] {
        let told = with(sheet).run(&format!("import sheet {DATED}"));
        assert_eq!(told.code, 1, "{sheet}{}", told.out);
        assert_has(&told.err, cause);
    }
    with("R1,R2\n3/4=3,1/3=2\n2/5=1,4/2=4\n").refuses(
        &format!("import sheet {DATED}"),
        "no column for the players",
    );
    with("Ilta,Jäsen,Veto,Kortit\n2025-11-21,Inés,3,4\n2025-11-21,Omar,2,5\n").refuses(
        &format!("import sheet {DATED} --scores final"),
        "--column player=Jäsen",
    );
    let odd = with("Round,Inés,Omar\n1,25,10\n2,19,50\nTotal,44,61\n");
    let warnings = odd.ok(&format!("import sheet {DATED}")).err;
    assert_has(&warnings, "in round 2 no bid gives a score of 19");
    assert_has(&warnings, "the sheet's total is Omar 61, Inés 44");
}

#[test]
fn bids_and_piles_may_have_their_rounds_across_the_top() {
    let sheets = [
        "Player,R1,R2,Total\nInés,3/4=3,1/3=2,42\nOmar,2/5=1,4/2=4,60\nPia,0/8=4,2/6=2,17\n",
        ",1,2\nInés,3/4=3,1/3=2\nOmar,2/5=1,4/2=4\nPia,0/8=4,2/6=2\n",
        "Name,Bid: Hand 1,Won: Hand 1,Bid: Hand 2,Won: Hand 2\nInés,3/4,3,1/3,2\nOmar,2/5,1,4/2,4\n\
         Pia,0/8,4,2/6,2\n",
        "Player,Bid 1,Cards 1,Won 1,Bid 2,Cards 2,Won 2,Score\nInés,3,4,3,1,3,2,42\n\
         Omar,2,5,1,4,2,4,60\nPia,0,8,4,2,6,2,17\n",
        ",Round 1,,Round 2,,\nPlayer,Bid,Won,Bid,Won,Total\nInés,3/4,3,1/3,2,42\n\
         Omar,2/5,1,4/2,4,60\nPia,0/8,4,2/6,2,17\n",
        "Spieler;1. Runde;;2. Runde;\nInés;3/4;3;1/3;2\nOmar;2/5;1;4/2;4\nPia;0/8;4;2/6;2\n",
    ];
    assert_each_gives(&sheets, "--date 2025-11-21", &[IN_ROUNDS]);
    for sheet in sheets {
        assert_eq!(
            with(sheet).ok("import sheet --date 2025-11-21").err,
            "",
            "{sheet}"
        );
    }
    let piles = "Player,Suit,Bout 1,Bout 2\nOmar,spades,AS 6 6,none\nPia,diamonds,AH 10C,AD 2\n";
    assert_eq!(
        games_in(piles, "--date 2025-11-22"),
        ["2025-11-22 Omar 23, Pia 24 in 2"]
    );
    let parted = format!("{}\nQuin,1/2=1,1/2=1\nPia,0/8=4,2/6=2\n", sheets[1]);
    assert_eq!(
        games_in(parted, "--date 2025-11-21"),
        [IN_ROUNDS, "2025-11-21 Quin 100, Pia 17 in 2"]
    );
    assert_eq!(
        games_in(sheets[1].replace('\n', "\n\n"), "--date 2025-11-21"),
        [IN_ROUNDS]
    );
    let twice = sheets[0].repeat(2);
    assert_eq!(games_in(twice, "--date 2025-11-21"), [IN_ROUNDS, IN_ROUNDS]);
}

#[test]
fn tables_numbers_and_a_second_round_one_tell_games_apart() {
    let first = "2025-11-21 Inés 42, Omar 60 in 2";
    let second = "2025-11-21 Pia 17, Quin 100 in 2";
    let sheets = [
        "Table,Round,Player,Bid\n1,1,Inés,3/4=3\n1,1,Omar,2/5=1\n2,1,Pia,0/8=4\n2,1,Quin,1/2=1\n\
         1,2,Inés,1/3=2\n1,2,Omar,4/2=4\n2,2,Pia,2/6=2\n2,2,Quin,1/2=1\n",
        "Game,Tisch,Round,Inés,Omar,Pia,Quin\n1,A,1,3/4=3,2/5=1\n,,2,1/3=2,4/2=4\n\
         1,B,1,,,0/8=4,1/2=1\n,,2,,,2/6=2,1/2=1\n",
        "Round,Player,Bid\n1,Inés,3/4=3\n1,Omar,2/5=1\n2,Inés,1/3=2\n2,Omar,4/2=4\n\
         1,Pia,0/8=4\n1,Quin,1/2=1\n2,Pia,2/6=2\n2,Quin,1/2=1\n",
        "Game,Inés,Omar,Pia,Quin\nGame 10,,,0/8=4,1/2=1\n,,,2/6=2,1/2=1\n\
         Game 9,3/4=3,2/5=1\n,1/3=2,4/2=4\n",
        "Table 1\nPlayer,Bid\nInés,3/4=3\nOmar,2/5=1\nInés,1/3=2\nOmar,4/2=4\nTable 2\n\
         Pia,0/8=4\nQuin,1/2=1\nPia,2/6=2\nQuin,1/2=1\n",
    ];
    assert_each_gives(&sheets, "--date 2025-11-21", &[first, second]);
    let one_round_each = "Round,Inés,Omar\n1,3/4=3,2/5=1\n1,1/3=2,4/2=4\n";
    assert_eq!(games_in(one_round_each, "--date 2025-11-21").len(), 2);

    let newest_first = with("Game,Date,Inés,Omar\n2,2026-02-06,1/1=1,0/3=4\n1,,0/3=4,1/1=1\n");
    newest_first.ok("import sheet");
    let standings = newest_first.json("standings");
    assert_includes(
        &standings,
        json!([{"player": "Inés", "form": "LW"}, {"form": "WL"}]),
    );
}

#[test]
fn a_date_comes_from_the_nearest_title_and_never_from_a_note() {
    let table = "Round,Inés,Omar,Pia\n1,3/4=3,2/5=1,0/8=4\n2,1/3=2,4/2=4,2/6=2\n";
    for above in [
        "Harbour Card Club - Friday 21 November 2025",
        "\"Week 3 (Nov 21, 2025)\"\nNotes: bring chairs. Next meeting 28 November 2025",
        "Kartenabend am 21.11.2025",
        "Date:,21/11/2025,Next:,28/11/2025\nPia's birthday is 30 November 2025",
        "Venue,Harbour\nDate,2025-11-21\nPrinted 2026-01-01",
    ] {
        assert_eq!(
            games_in(format!("{above}\n{table}"), ""),
            [IN_ROUNDS],
            "{above}"
        );
    }
    let two_nights = format!("21 Nov 2025\n{table}\nFriday 28 November 2025 - club night\n{table}");
    assert_eq!(
        games_in(two_nights, ""),
        [IN_ROUNDS, &IN_ROUNDS.replace("-21", "-28")]
    );

    let in_doubt = format!("Club night 21 November 2025\nPia is away on 28 November 2025\n{table}");
    let told = with(&in_doubt).refuses("import sheet", "1 problem");
    assert_has(&told, "--date 2025-11-21 if");
    assert_has(&told, "--date 2025-11-28 if");
    assert_eq!(games_in(in_doubt, "--date 2025-11-21"), [IN_ROUNDS]);
    with(format!("Next meeting 28 November 2025\n{table}")).refuses("import sheet", "no date");
    let dated = format!("21 Nov 2025\n{table}");
    assert_eq!(games_in(dated, "--date 2020-01-01"), [IN_ROUNDS]);
    let noted = table.replace("\n2,", "\nPia is away on 28 November 2025\n2,");
    assert_eq!(games_in(noted, "--date 2025-11-21"), [IN_ROUNDS]);
}

/// [`LONG`] with one more column.
fn with_column(header: &str, value: impl Fn(&str) -> &'static str) -> String {
    let mut lines = LONG.lines();
    let mut sheet = format!("{},{header}\n", lines.next().unwrap());
    for line in lines {
        sheet += &format!("{line},{}\n", value(line));
    }
    sheet
}

#[test]
fn a_column_that_could_be_either_of_two_is_named_by_the_user() {
    let marks_winner = |line: &str| if line.contains("Omar") { "1" } else { "0" };
    let sheet = with_column("Won", marks_winner).replace("won,", "Tricks,");
    let told = with(&sheet).refuses("import sheet", "the column \"Won\" (0, 1, 0)");
    assert_has(&told, "--column won=Tricks");
    assert_eq!(games_in(&sheet, "--column won=tricks"), [IN_ROUNDS]);
    assert_eq!(games_in(&sheet, "--ignore Won"), [IN_ROUNDS]);
    with(LONG).refuses(
        "import sheet --ignore Wonn",
        "no table has a column \"Wonn\"",
    );
    with(LONG).refuses("import sheet --column when=date", "FIELD=HEADER");

    let own_words = LONG.replacen(
        "date,round,dealer,player,bid,cards",
        "Night,round,dealer,Member,bid,Seen",
        1,
    );
    with(&own_words).refuses("import sheet", "--column player=Member");
    let mut flags = "--column player=Member".to_owned();
    for answer in ["--column cards=Seen", "--column date=Night"] {
        with(&own_words).refuses(&format!("import sheet {flags}"), answer);
        flags += &format!(" {answer}");
    }
    assert_eq!(games_in(own_words, &flags), [IN_ROUNDS]);
    with(LONG.replace("cards", "Cards Dealt")).refuses("import sheet", "cards=\"Cards Dealt\"");
}

#[test]
fn another_programs_columns_are_ignored_by_name() {
    for (header, value) in [
        ("Status", "played"),
        ("player_id", "17"),
        ("Tricks", "8"),
        ("Made", "yes"),
        ("Game type", "casual"),
        ("Day", "Friday"),
    ] {
        let sheet = with_column(header, |_| value).replace("player,", "player_name,");
        assert_eq!(games_in(&sheet, ""), [IN_ROUNDS], "{header}");
        with(&sheet).says("import sheet", &format!("Ignored: \"{header}\"."));
    }
}

#[test]
fn an_import_says_how_it_read_each_table() {
    let laptop = with("Hand,Inés,Omar,Mood\n1,25,10,calm\n2,17,50,\n".repeat(2));
    let import = format!("import sheet {DATED} --dry-run");
    laptop.says(
        &import,
        "Read 2 tables in sheet as round scores, with the players across the top: 2 games.\n  \
         Columns: round from \"Hand\"; score from \"Inés\" and \"Omar\".\n  \
         Dates: from --date.\n  Ignored: \"Mood\".\n",
    );
    let table = json!({
        "file": "sheet", "sheet": null, "line": 1, "layout": "paper", "scores": "round",
        "columns": {"round": ["Hand"], "score": ["Inés", "Omar"]}, "players": ["Inés", "Omar"],
        "ignored": ["Mood"], "dates": ["flag"], "encoding": null, "games": 1,
    });
    assert_includes(
        &laptop.json(&import),
        json!({"tables": [table, {"line": 4}], "skipped": []}),
    );
}

#[test]
fn text_that_is_not_utf_8_is_asked_about_with_a_name_in_each_spelling() {
    let sheet = |names: &str| format!("Date,{names}\n2025-11-21,1/1=1,0/3=4\n");
    let western = encoding_rs::WINDOWS_1252
        .encode(&sheet("Hélène,Bo"))
        .0
        .into_owned();
    with(&western).refuses(
        "import sheet",
        "--encoding windows-1252 if it is \"Hélène\"",
    );
    assert_eq!(
        games_in(western, "--encoding windows-1252"),
        ["2025-11-21 Hélène 100, Bo 0 in 1"]
    );
    let central = encoding_rs::WINDOWS_1250
        .encode(&sheet("Paweł,Růžena"))
        .0
        .into_owned();
    let told = "--encoding windows-1250";
    with(&central).refuses("import sheet", &format!("{told} if it is \"Paweł Růžena\""));
    assert_eq!(
        games_in(&central, told),
        ["2025-11-21 Paweł 100, Růžena 0 in 1"]
    );
    assert_eq!(
        with(&central).json(&format!("import sheet {told}"))["tables"][0]["encoding"],
        json!(null)
    );
    with(&central).refuses("import sheet --encoding klingon", "not an encoding");
}

#[test]
fn names_that_look_alike_get_a_warning_unless_they_sat_together() {
    let sheet = "Date,Inés,Ines,Omar,Oman\n2025-11-21,42,,60,3\n2025-11-28,,7,9,\n";
    let laptop = with(sheet);
    let warnings = laptop.ok("import sheet --kind blocks").err;
    assert_has(&warnings, "Ines is a new player, and close to Inés");
    assert_eq!(warnings.lines().count(), 1, "{warnings}");
    let other = Laptop::after("new blocks Omarr Pia");
    assert_has(
        &laptop.send_to(&other, "").err,
        "Omar is a new player, and close to Omarr",
    );
}

#[test]
fn another_game_takes_its_title_and_who_wins_from_the_flags_the_sheet_or_the_record() {
    let laptop = with("Date,Inés,Omar\n2025-11-21,42,60\n");
    laptop.refuses("import sheet --kind other", "--title");
    laptop.refuses("import sheet --kind blocks --title Hearts", "--kind other");
    let hearts = json!({"games": [{"kind": "other", "title": "Hearts", "winners": ["Inés"]}]});
    let imported = laptop.json("import sheet --kind other --title Hearts --low-wins");
    assert_includes(&imported, hearts.clone());
    laptop.write("later", "Date,Inés,Omar\n2025-11-28,3,101\n");
    assert_includes(&laptop.json("import later --title hearts"), hearts);

    laptop.write(
        "mixed",
        "date,kind,title,Inés,Omar\n2025-12-05,other,Rummy,9,8\n,blocks,,100,13\n\
         ,other,Hearts,5,4\n",
    );
    let games = &laptop.json("import mixed")["games"];
    assert_eq!(
        column(games, "title"),
        json!(["Rummy", "Bidding Blocks", "Hearts"])
    );
    assert_eq!(
        column(games, "winners"),
        json!([["Inés"], ["Inés"], ["Omar"]])
    );

    let oh_hell = "Round,Player,Bid,Won,Score\n1,Inés,1,1,11\n1,Omar,1,0,0\n";
    with(oh_hell).refuses(&format!("import sheet {DATED}"), "--scores");
    assert_eq!(
        games_in(oh_hell, "--title 'Oh Hell' --date 2025-11-21"),
        ["2025-11-21 Inés 11, Omar 0 in 1"]
    );
}

#[test]
fn a_game_written_down_more_or_less_fully_is_still_one_game() {
    let totals = "Date,Pia,Inés,Omar\n2025-11-21,17,42,60\n";
    let laptop = with(LONG);
    laptop.write("totals", totals);
    let both = laptop.json("import totals sheet --kind blocks --dry-run");
    assert_eq!(summary(&both["games"][0]), IN_ROUNDS);
    assert_eq!(both["added"], 1);

    laptop.ok("import totals --kind blocks");
    laptop.refuses("import sheet", "looks like game 1");
    assert_eq!(laptop.json("import sheet --prefer theirs")["updated"], 1);
    let again = laptop.json("import totals --kind blocks");
    assert_includes(&again, json!({"added": 0, "updated": 0, "unchanged": 1}));
    assert_eq!(laptop.json("show 1")["rounds"].as_array().unwrap().len(), 2);

    let corrected = with(totals);
    corrected.ok("import sheet --kind blocks");
    corrected.write("sheet", totals.replace("60", "61"));
    corrected.refuses(
        "import sheet --kind blocks",
        "Omar's total: mine 60, theirs 61",
    );
}

#[test]
fn several_files_go_in_together_or_not_at_all() {
    let laptop = with(LONG);
    laptop.write("later.csv", LONG.replace("11-21", "11-28"));
    laptop.write("bad.csv", LONG.replace("Omar,2,5,1", "Omar,2,5,"));
    laptop.write(
        "other.json",
        Laptop::after("new blocks Quin Rae")
            .ok("export archive")
            .out,
    );
    laptop.refuses(
        "import later.csv bad.csv other.json",
        "bad.csv, line 3, column 8",
    );
    let ran = laptop.ok("import later.csv sheet other.json sheet");
    assert_has(&ran.out, "3 games added");
    assert_has(&ran.err, "counts once");
    laptop.ok("undo");
    assert_eq!(laptop.json("games --season all"), json!([]));
}

#[test]
fn numbers_that_fall_prove_nothing_where_a_round_may_cost_points() {
    let sheet = "Round,Inés,Omar\n1,12,9\n2,31,20\n3,27,44\n4,50,61\n";
    let flags = "--title Rummy --date 2025-11-21";
    with(sheet).refuses(&format!("import sheet {flags}"), "--scores running");
    let running = format!("{flags} --scores running");
    assert_each_gives(&[sheet], &running, &["2025-11-21 Inés 50, Omar 61 in 4"]);

    let plunging = sheet.replace("3,27", "3,2");
    with(&plunging).refuses(&format!("import sheet {flags}"), "--scores round");
    assert_each_gives(
        &[&plunging],
        &format!("{flags} --scores round"),
        &["2025-11-21 Inés 95, Omar 134 in 4"],
    );
}

#[test]
fn a_row_with_figures_and_no_round_is_asked_about_by_its_line() {
    let flags = format!("{DATED} --scores running");
    for (rows, line) in [
        ("Start,0,0,0\n1,25,10,0\n2,42,60,17", 2),
        ("1,25,10,0\n2,42,60,17\nFinal,42,60,17", 4),
        ("1,25,10,0\n2,42,60,17\n,42,60,17", 4),
    ] {
        let (sheet, answer) = (
            format!("Round,Inés,Omar,Pia\n{rows}\n"),
            format!("--ignore-line {line}"),
        );
        with(&sheet).refuses(&format!("import sheet {flags}"), &answer);
        assert_each_gives(&[&sheet], &format!("{flags} {answer}"), &[IN_ROUNDS]);
    }
}

#[test]
fn a_row_among_final_totals_that_is_no_game_is_labelled_or_asked_about() {
    let season = "Date,Inés,Omar,Pia\n2025-11-21,42,60,17\n2025-11-28,100,0,13\n";
    let games = [IN_TOTALS, "2025-11-28 Inés 100, Omar 0, Pia 13 in 0"];
    assert_each_gives(&[&format!("{season}Summa,142,60,30\n")], BLOCKS, &games);
    for (last_row, answer) in [
        (",142,60,30", "--ignore-line 4"),
        ("Best game,100,60,17", "--ignore \"Best game\""),
        ("Max,100,60,17", "--ignore Max"),
        ("2025-12-05,snowed in,,", "--ignore \"snowed in\""),
    ] {
        let sheet = format!("{season}{last_row}\n");
        for flags in [BLOCKS, "--kind blocks --scores final"] {
            with(&sheet).refuses(&format!("import sheet {flags}"), answer);
            assert_each_gives(&[&sheet], &format!("{flags} {answer}"), &games);
        }
    }
}

#[test]
fn more_headers_of_final_totals_are_understood() {
    let extras = "Date,Inés,Omar,Pia,Length (min),Pot (€)\n2025-11-21,42,60,17,45,6\n";
    with(extras).refuses("import sheet --kind blocks", "--ignore-rest");
    assert_each_gives(&[extras], "--kind blocks --ignore-rest", &[IN_TOTALS]);
    let sheets = [
        "Date,North,North score,East,East score,West,West score\n\
         2025-11-21,Inés,42,Omar,60,Pia,17\n",
        "Päivä;Pelaaja;Pisteet\n21.11.2025;Inés;42\n;Omar;60\n;Pia;17\n",
    ];
    assert_each_gives(&sheets, BLOCKS, &[IN_TOTALS]);
    let duels = [
        "Date,Winner,Score,Runner-up,Score\n2025-11-21,Omar,60,Inés,42\n",
        "Date,Omar,Inés,Omar wins,Inés wins\n2025-11-21,60,42,1,0\n",
    ];
    let duel = "2025-11-21 Omar 60, Inés 42 in 0";
    assert_each_gives(&duels, "--kind superior", &[duel]);
}

#[test]
fn a_mark_for_the_winner_is_not_taken_for_wins_that_have_an_unknown_header() {
    let sheet = "Player,Bid,Cards,Books,Won\nInés,3,4,3,1\nOmar,2,5,1,0\n";
    let flags = "--date 2025-11-21";
    with(sheet).refuses(&format!("import sheet {flags}"), "--column won=Books");
    let chosen = format!("{flags} --column won=Books");
    assert_each_gives(&[sheet], &chosen, &["2025-11-21 Inés 25, Omar 10 in 1"]);
}

#[test]
fn a_column_that_may_part_the_players_into_games_is_asked_about() {
    let sheet = "Room,Player,Score\nA,Inés,42\nA,Omar,60\nB,Pia,17\nB,Quin,50\n";
    with(sheet).refuses(&format!("import sheet {DATED}"), "--column table=Room");
    let games = [
        "2025-11-21 Inés 42, Omar 60 in 0",
        "2025-11-21 Pia 17, Quin 50 in 0",
    ];
    assert_each_gives(&[sheet], &format!("{DATED} --column table=Room"), &games);
    let one_game = "2025-11-21 Inés 42, Omar 60, Pia 17, Quin 50 in 0";
    assert_each_gives(&[sheet], &format!("{DATED} --ignore Room"), &[one_game]);
}

#[test]
fn league_points_beside_a_total_are_asked_about() {
    let sheet = "Player,Points,Total\nInés,2,42\nOmar,3,60\nPia,1,17\n";
    with(sheet).refuses(&format!("import sheet {DATED}"), "--column score=Total");
    let chosen = format!("{DATED} --column score=Total");
    assert_each_gives(&[sheet], &chosen, &[IN_TOTALS]);
}

#[test]
fn a_game_column_that_names_different_games_is_asked_about() {
    let laptop = with("Date,Game,Inés,Omar\n2025-11-21,Superior!,42,60\n2025-11-21,Rummy,5,9\n");
    laptop.refuses("import sheet --kind blocks", "--column title=Game");
    assert_includes(
        &laptop.json("import sheet --column title=Game"),
        json!({"games": [{"title": "Superior!"}, {"title": "Rummy"}]}),
    );
}

#[test]
fn another_programs_round_number_is_preferred_to_its_round_id() {
    let sheet = "round_id,round_number,player,points\n\
                 70,1,Inés,25\n70,1,Omar,10\n70,1,Pia,0\n85,2,Inés,17\n85,2,Omar,50\n85,2,Pia,17\n";
    assert_each_gives(&[sheet], DATED, &[IN_ROUNDS]);
}

#[test]
fn a_day_with_no_year_is_not_given_another_days_date() {
    let pad = "Round,Inés,Omar,Pia\n1,3/4=3,2/5=1,0/8=4\n2,1/3=2,4/2=4,2/6=2\n";
    for title in ["28 Nov", "Club night, November 28th"] {
        let sheet = format!("21 Nov 2025\n{pad}\n\"{title}\"\n{pad}");
        with(sheet).refuses("import sheet", "no year");
    }
    let sheet = format!("Friday 21 November\n{pad}");
    assert_each_gives(&[&sheet], "--date 2025-11-21", &[IN_ROUNDS]);

    let tabs = crate::sheet_samples::workbook(&[("21 Nov", pad), ("28 Nov", pad)]);
    with(tabs).refuses("import sheet --date 2025-11-21", "tab \"28 Nov\"");
}

#[test]
fn a_fault_of_a_whole_column_is_told_once() {
    for (sheet, kind) in [
        ("Date,Inés,Omar\n21 Nov,1,2\n28 Nov,3,4\n", "blocks"),
        (
            "Date,Inés,Omar\n2025-11-21,1.5,2\n2025-11-28,3.5,4\n",
            "blocks",
        ),
        (
            "Date,Inés,#REF!\n2025-11-21,1,2\n2025-11-28,3,4\n",
            "blocks",
        ),
        (
            "Date,Inés,Omar,Pia\n2025-11-21,1,2,3\n2025-11-28,3,4,5\n",
            "superior",
        ),
    ] {
        let told = with(sheet).refuses(&format!("import sheet --kind {kind}"), "1 problem");
        assert_has(&told, "(and 1 more like it)");
    }
}
