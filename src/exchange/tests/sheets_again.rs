//! Sheets of games that have been on record: imported twice, corrected, or our own export.

use crate::sheet_samples::{LONG, PAPER, PILES, with};
use crate::support::*;

#[test]
fn the_same_games_are_never_counted_twice() {
    let laptop = Laptop::after(
        "new blocks Pia Inés Omar --date 2025-11-21 --dealer Inés\nround 084 343 251\n\
         round 262 132 424\nfinish",
    );
    laptop.write("long.csv", LONG);
    laptop.write("paper.csv", PAPER);
    laptop.says("import long.csv", "Nothing new");
    assert_eq!(
        laptop.json("import paper.csv --date 2025-11-28")["added"],
        1
    );
    laptop.ok("edit 1 Pia 0 --game 2\nplayer rename Omar Omar2");
    assert_includes(
        &laptop.json("import paper.csv --date 2025-11-28"),
        json!({"added": 0, "unchanged": 1}),
    );
    laptop.ok("delete 2");
    assert_eq!(
        laptop.json("import paper.csv --date 2025-11-28")["added"],
        1
    );
}

#[test]
fn a_corrected_sheet_stops_at_the_near_match_until_a_flag_settles_it() {
    for corrected in [
        LONG.replace("Pia,2,6,2", "Pia,2,6,3"),
        LONG.replace("Omar", "Umar"),
        format!("{LONG}7,,3,,Inés,1,1,0\n7,,3,,Omar,1,1,0\n7,,3,,Pia,1,1,1\n"),
    ] {
        let laptop = with(LONG);
        laptop.ok("import sheet");
        laptop.write("sheet", corrected);
        laptop.refuses("import sheet", "looks like game 1");
        assert_includes(
            &laptop.json("import sheet --prefer mine"),
            json!({"added": 0, "updated": 0}),
        );
        assert_eq!(laptop.json("import sheet --as-new --dry-run")["added"], 1);
        assert_includes(
            &laptop.json("import sheet --prefer theirs"),
            json!({"added": 0, "updated": 1}),
        );
        assert_includes(
            &laptop.json("import sheet"),
            json!({"added": 0, "unchanged": 1}),
        );
        laptop.ok("undo");
        assert_eq!(laptop.totals(), json!([42, 60, 17]));
    }
    let laptop = with(PILES);
    laptop.ok("import sheet");
    laptop.write("sheet", PILES.replace("diamonds", "hearts"));
    laptop.refuses(
        "import sheet",
        "Pia's specialty: mine diamonds, theirs hearts",
    );
}

#[test]
fn our_own_rounds_come_back_with_the_same_totals_and_winners() {
    let ours = Laptop::after(
        "new blocks =1+1 \"O'Neil, Jr\" Total \"'x\" --deal 12 --fit printed --target 500 \
         --note '+ \"hi\", all' --location 4/5
         round 11/12 11 2/1 2 1/1 1 0/2 0\njoin Late --after Total --points -20\nleave Total\n\
          round 1/2 1 2/8 2 1/4 1 3/3 3\njoin Never --points 7\nfinish
         new superior X:H No:C --score cards --hand-penalty --target 9 --first No\npile X AH 3 \
          --hand none\npile No 2 --hand 5 6 KS\nabandon
         new blocks X No --rounds 3 --date 2025-01-01\nround X 453 No 282\nround X 453 No 282",
    );
    ours.ok("export rounds --season all -o rounds.csv");
    let theirs = Laptop::new();
    theirs.write("rounds.csv", ours.read("rounds.csv"));
    assert_eq!(theirs.ok("import rounds.csv").err, "");
    assert_eq!(theirs.record(), ours.record());
    ours.says("import rounds.csv", "Nothing new");
}

#[test]
fn a_sheet_corrected_in_its_status_or_back_again_is_not_taken_as_unchanged() {
    let sheet = "date,round,player,bid,cards,won,status,start_points\n\
     2026-01-01,1,Ana,4,5,3,playing,0\n,1,Ben,2,8,2,,0\n";
    let laptop = with(sheet);
    laptop.ok("import sheet");
    for corrected in [
        sheet.replace("playing", "abandoned"),
        sheet.replace("playing,0", "playing,20"),
    ] {
        laptop.write("new", corrected);
        laptop.refuses("import new", "looks like game 1");
    }
    laptop.write("new", sheet.replace("Ana,4", "Ana,3"));
    laptop.ok("import new --prefer theirs");
    laptop.warns("import sheet", "--prefer theirs");
    laptop.ok("import sheet --prefer theirs");
    assert_eq!(laptop.totals(), json!([10, 13]));
}

#[test]
fn correcting_a_game_from_a_sheet_keeps_renames_and_the_logs_of_unchanged_rounds() {
    let laptop = Laptop::after(
        "new blocks Ana Ben\nbid 11 28\nwin Ana\nround\nset --target 200\nround 453 282\nfinish",
    );
    laptop.write(
        "sheet",
        laptop
            .ok("export rounds")
            .out
            .replace("Ana,4,5,3", "Ana,4,5,4"),
    );
    laptop.ok("player rename Ben Benjamin");
    assert_includes(
        &laptop.json("import sheet --prefer theirs"),
        json!({"new_players": [], "games": [{
        "players": [{"total": 120}, {"name": "Benjamin"}],
        "rounds": [{"plays": [{"winner": "Ana"}]}, {}]}]}),
    );
    laptop.says("import sheet", "Nothing new");
}

#[test]
fn a_correction_leaves_every_term_that_the_sheet_does_not_mention() {
    let bout = Laptop::after(
        "new superior Ana Ben --draw 9H 4C --score cards --target 9 --deal 7 --hand-penalty
         pile Ana AH 3 4 --hand none\npile Ben 2 --hand 5",
    );
    let blocks = Laptop::after(
        "new blocks Ana Ben Cy --deal 9 --fit printed --rounds 5 --dealer Ben --note Hi
         round 453 282 142\nleave Cy\njoin Dee --points 7\nabandon",
    );
    for (laptop, sheet, totals) in [
        (bout, "player,pile\nBen,2\nAna,AH 3 4 6\n", json!([4, 0])),
        (
            blocks,
            "player,bid,won\nCy,1/4,2\nBen,2/8,2\nAna,4/5,4\n",
            json!([20, 13, 13, 7]),
        ),
    ] {
        let terms = || {
            let mut rows = laptop.json("export rounds");
            for row in rows.as_array_mut().unwrap() {
                for corrected in ["pile", "won", "score", "total"] {
                    row[corrected].take();
                }
            }
            rows
        };
        let before = terms();
        laptop.write("sheet", sheet);
        laptop.ok("import sheet --date 2026-03-14 --prefer theirs");
        assert_eq!(column(&laptop.json("show 1")["players"], "total"), totals);
        assert_eq!(terms(), before);
        laptop.ok("check");
    }
}

#[test]
fn wrestlers_and_the_basic_opening_come_back_from_our_own_rounds() {
    let ours = Laptop::after(
        "player set Ana --wrestler 'La Sombra'\nnew superior Ana Ben --draw 9H 4C
         pile Ana AH 3\npile Ben 2",
    );
    let theirs = with(ours.ok("export rounds").out);
    theirs.ok("import sheet");
    assert_includes(
        &theirs.json("export rounds"),
        json!([{"wrestler": "La Sombra", "basic": true}, {"wrestler": null}]),
    );
    assert_eq!(theirs.json("show 1"), ours.json("show 1"));
}

#[test]
fn a_sheet_is_compared_with_a_game_under_that_games_terms() {
    let laptop = Laptop::after(
        "new superior Ana:H Ben:C --score cards --hand-penalty --rounds 1
         pile Ana AH 3 --hand none\npile Ben 2 --hand 5
         new blocks Cy Dee --deal 12\nround 11/12 11 2/1 1\nfinish",
    );
    laptop.write("piles", "player,pile\nAna,AH 3\nBen,2\n");
    laptop.write("bids", "player,bid\nCy,11/12=11\nDee,2/1=1\n");
    assert_includes(
        &laptop.json("import piles bids --date 2026-03-14"),
        json!({"added": 0, "updated": 0, "unchanged": 2}),
    );
    laptop.refuses("import bids --date 2026-03-15", "--deal");
}

#[test]
fn scores_totals_orders_titles_and_guests_come_back_from_our_own_rounds() {
    let ours = Laptop::after(
        "new other Hearts Ana Ben Cy --low-wins --target 50\nscore 3 -5 26\njoin Dee\nleave Dee
         score 0 1 26\nfinish --order Ana
         new other 500 Ana Ben\nfinish --order Ben Ana
         new blocks Ana Ben Cy --totals 110 30 55 --date 2024-03-15
         new superior Ana Ben --totals 105 105\nfinish --order Ben
         new superior Ana:H Ben:C\npile Ana AH 3\nscore Ben 23
         new blocks Ana Ben\nround 453 282\nscore 25 0
         player set Cy --guest\nplayer set Dee --guest",
    );
    for file in ["rounds.csv", "rounds.xlsx"] {
        ours.ok(&format!("export rounds --season all -o {file}"));
        let theirs = with(std::fs::read(ours.path(file)).unwrap());
        assert_eq!(theirs.ok("import sheet").err, "");
        assert_eq!(theirs.record(), ours.record());
        theirs.ok("check");
        ours.says(&format!("import {file}"), "Nothing new");
    }
    let rows = ours.json("export rounds --season 2024");
    assert_includes(
        &rows[0],
        json!({"round": null, "score": null, "total": 110, "title": "Bidding Blocks"}),
    );
    ours.says("export --format markdown --kind hearts", "**Hearts, season");
}

#[test]
fn a_game_that_is_under_way_past_its_limit_comes_back_under_way() {
    for (game, limit) in [
        (
            "new other Uno Ana Ben --target 50\nscore 30 5\nscore Ana 1",
            "--target 20",
        ),
        (
            "new blocks Ana Ben\nround 453 282\nbid Ana 1/1",
            "--rounds 1",
        ),
        (
            "new superior Ana Ben\nscore 30 5\npile Ana 9",
            "--target 20",
        ),
    ] {
        let laptop = Laptop::after(&format!("{game}\nset {limit}"));
        let other = Laptop::new();
        for each in [&laptop, &other] {
            each.write("rounds.csv", laptop.ok("export rounds").out);
        }
        other.warns("import rounds.csv", "still being played");
        assert_includes(
            &other.json("show"),
            json!({"status": "playing", "winners": []}),
        );
        assert_eq!(laptop.json("import rounds.csv")["unchanged"], 1);
    }
}
