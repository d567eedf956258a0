//! Games counted from plain scores, totals or an order, other games, and guests.

use std::collections::BTreeSet;

use crate::support::*;

const HEARTS: &str = "new other Hearts Ana Ben Cy --low-wins --target 30";

/// Each line makes something that format 1 cannot hold.
const EVERYTHING_NEW: [&str; 6] = [
    "new blocks Ana Ben\nscore 10 13\nscore Ben 25",
    "new superior Ana Ben\npile Ana 9 4\nscore Ben 23",
    "new blocks Ana Ben Cy --totals 110 30 55 --date 2024-03-15",
    "new other Hearts Ana Ben --low-wins --target 30\nscore 26 0\njoin Cy --points 26",
    "new blocks Ben Cy\nround 111 111\nfinish --order Cy",
    "player set Visitor --new --guest",
];

fn places(laptop: &Laptop) -> Value {
    column(&laptop.json("show")["players"], "place")
}

#[test]
fn scores_come_in_seat_order_by_name_or_a_player_at_a_time() {
    for start in ["new blocks", "new superior", "new other Uno"] {
        let laptop = Laptop::after(&format!("{start} Ana Ben\nscore 31 5\nscore Ben 2 Ana 1"));
        assert_eq!(laptop.totals(), json!([32, 7]));
        laptop.ok("score Ben 10");
        assert_eq!(laptop.totals(), json!([32, 7]));
        laptop.refuses("score Ben 11", "already has a score of 10");
        laptop.ok("score Ana 20");
        assert_eq!(laptop.totals(), json!([52, 17]));

        laptop.ok("edit 2 Ben --score 25");
        assert_eq!(laptop.totals(), json!([52, 40]));
        let game = laptop.json("score 3 4 --before 1");
        assert_includes(
            &game["rounds"][1]["entries"],
            json!([{"score": 31, "total": 34}, {"score": 5, "total": 9}]),
        );
        laptop.ok("undo\nundo\ncheck");
        assert_eq!(laptop.totals(), json!([52, 17]));
    }
}

#[test]
fn a_blocks_round_is_all_bids_or_all_scores() {
    let laptop = Laptop::after("new blocks Ana Ben");
    assert_eq!(laptop.ok("score Ana 13").err, "");
    laptop.refuses("bid Ben 4/5", "all bids or all scores");
    laptop.warns("score Ben -5", "no bid gives a score of -5");
    assert_includes(
        &laptop.json("show")["rounds"][0]["entries"][1],
        json!({"bid": null, "cards": null, "won": null, "score": -5, "total": -5}),
    );

    // 2/8 made exactly is 100 ÷ 8, and 4/5 one off is 50 ÷ 5.
    laptop.warns("edit 1 282 453", "given as -5, and is now 10");
    assert_eq!(laptop.totals(), json!([13, 10]));
    laptop.refuses("edit 1 Ben --score 25", "delete the round");
    laptop.ok("bid Ana 4/5");
    laptop.refuses("score Ben 10", "all bids or all scores");
}

#[test]
fn a_bout_may_have_a_pile_and_a_score_and_needs_a_specialty_only_for_an_ace() {
    let laptop = Laptop::after("new superior Ana Ben\npile Ana 9 9 4\nscore Ben 23");
    assert_includes(
        &laptop.json("show")["rounds"][0],
        json!({"winner": "Ben", "entries": [{"score": 22}, {"score": 23}]}),
    );
    laptop.refuses("edit 1 Ben AH 9", "no specialty");
    laptop.ok("set --specialty Ben:hearts");
    laptop.warns("edit 1 Ben AH 9", "given as 23, and is now 20");
    assert_eq!(laptop.totals(), json!([22, 20]));
}

#[test]
fn totals_make_a_finished_game_in_one_undo_step() {
    let laptop = Laptop::after("new blocks Ana Ben Cy --totals 110 30 55 --date 2024-03-15");
    assert_includes(
        &laptop.json("show"),
        json!({"status": "finished", "date": "2024-03-15", "rounds": [], "winners": ["Ana"]}),
    );
    laptop.ok("set --totals 110 35 55\nset --totals Cy 120");
    assert_includes(
        &laptop.json("standings --season all"),
        json!([
            {"player": "Cy", "games": 1, "wins": 1, "points": 120},
            {"player": "Ana", "wins": 0, "points": 110},
            {"player": "Ben", "wins": 0, "points": 35},
        ]),
    );
    laptop.ok("undo\nundo\nundo");
    assert_eq!(laptop.json("games"), json!([]));
}

#[test]
fn totals_give_way_to_rounds_only_when_dropped() {
    let laptop = Laptop::after("new blocks Ana Ben --totals 110 30");
    for line in ["score 1 2", "round 453 282", "join Cy", "reopen"] {
        laptop.refuses(line, "set --totals none");
    }
    laptop.ok("set --totals none\nround 453 282");
    assert_eq!(laptop.totals(), json!([10, 13]));
    laptop.refuses("set --totals 1 2", "its totals follow from them");
}

#[test]
fn with_low_wins_the_target_ends_the_game_and_the_lowest_total_wins() {
    let laptop = Laptop::after(HEARTS);
    assert_eq!(laptop.json("score 0 13 13")["dealer"], "Ben");
    assert_eq!(laptop.json("score 20 2 4")["dealer"], "Cy");
    assert_includes(
        &laptop.json("score 10 16 0"),
        json!({
            "kind": "other", "title": "Hearts", "low_wins": true,
            "status": "finished", "winners": ["Cy"],
        }),
    );
    assert_eq!(laptop.totals(), json!([30, 31, 17]));
    assert_eq!(places(&laptop), json!([2, 3, 1]));
    assert_eq!(laptop.json("reopen --target 50")["status"], "playing");
}

#[test]
fn the_next_game_of_a_title_starts_from_the_terms_of_the_last() {
    let laptop = Laptop::after(HEARTS);
    let terms = json!({"title": "Hearts", "target": 30, "low_wins": true});
    assert_includes(&laptop.json("rematch"), terms.clone());
    assert_includes(&laptop.json("new other HEARTS Dee Eve"), terms);
    assert_includes(
        &laptop.json("new other Uno Ana Ben"),
        json!({"target": null, "low_wins": false}),
    );
    laptop.warns("new other Haerts Ana Ben", "close to Hearts");
    laptop.refuses("new other 'bidding blocks' Ana Ben", "new blocks");
}

#[test]
fn another_game_seats_2_to_20() {
    let table = |seats: u8| {
        let names: Vec<String> = (1..=seats).map(|seat| format!("Seat{seat}")).collect();
        format!("new other Uno {}", names.join(" "))
    };
    let laptop = Laptop::new();
    laptop.refuses(&table(1), "2 to 20");
    laptop.refuses(&table(21), "2 to 20");
    laptop.ok(&table(20));
    laptop.refuses("join Ana", "2 to 20");
}

#[test]
fn players_join_and_leave_another_game() {
    let laptop = Laptop::after(&format!("{HEARTS}\nscore 9 13 4"));
    laptop.warns("join Dee", "level with the worst total, by 13");
    assert_eq!(laptop.ok("undo\njoin Dee --points 13").err, "");
    assert_eq!(laptop.json("leave Ben")["dealer"], "Cy");
    laptop.ok("score 21 5 0\ncheck");
    assert_eq!(laptop.totals(), json!([30, 13, 9, 13]));
    assert_eq!(places(&laptop), json!([3, 4, 1, 2]));
}

#[test]
fn each_title_has_its_own_standings() {
    let laptop = Laptop::after(
        "new other Hearts Ana Ben --low-wins --totals 5 50
         new other Uno Ana Ben --totals 5 50
         new blocks Ana Ben --totals 100 1",
    );
    let hearts = json!([
        {"kind": "other", "title": "Hearts", "player": "Ana", "games": 1, "wins": 1},
        {"player": "Ben", "games": 1, "wins": 0},
    ]);
    assert_includes(&laptop.json("standings --kind hearts"), hearts);
    assert_eq!(
        column(&laptop.json("standings --kind other"), "player"),
        json!(["Ana", "Ben", "Ben", "Ana"])
    );
    assert_eq!(column(&laptop.json("games --kind uno"), "id"), json!([2]));
}

#[test]
fn the_views_give_the_kind_and_the_title() {
    let laptop = Laptop::after(&format!("{HEARTS}\nscore 4 30 2"));
    let sql = "SELECT json_array(g.kind, r.title, g.low_wins, r.player, r.guest, e.score, e.bid)
               FROM v_games g JOIN v_results r USING (game) JOIN v_rounds e USING (game, player)
               WHERE r.won";
    let winner: String = laptop.sql().query_row(sql, [], |row| row.get(0)).unwrap();
    assert_eq!(winner, r#"["other","Hearts",1,"Cy",0,2,null]"#);
}

#[test]
fn an_order_settles_a_tie_after_the_target_has_ended_the_game() {
    let laptop = Laptop::after("new blocks Ana Ben Cy Dee\nscore 100 100 10 50");
    assert_eq!(places(&laptop), json!([1, 1, 4, 3]));
    assert_eq!(laptop.ok("finish --order Ben").err, "");
    assert_eq!(places(&laptop), json!([2, 1, 4, 3]));
    laptop.warns("finish --order Cy Ben", "against their totals");
    assert_eq!(places(&laptop), json!([3, 2, 1, 4]));
    laptop.ok("reopen --target 150\nfinish");
    assert_eq!(places(&laptop), json!([1, 1, 4, 3]));
}

#[test]
fn a_corrected_total_warns_where_the_order_now_overrules_it() {
    let laptop = Laptop::after("new blocks Ana Ben --totals 100 100\nfinish --order Ben");
    laptop.warns("set --totals Ana 110", "Ben (100) ahead of Ana (110)");
}

#[test]
fn an_order_lets_a_game_with_no_points_count() {
    let laptop = Laptop::after("new other Uno Ana Ben\nfinish");
    assert_eq!(laptop.json("standings"), json!([]));
    laptop.ok("finish --order Ben");
    assert_includes(
        &laptop.json("standings"),
        json!([{"player": "Ben", "wins": 1}, {"player": "Ana", "games": 1, "wins": 0}]),
    );
}

#[test]
fn a_guest_takes_a_place_but_has_no_row() {
    let laptop = Laptop::after("new blocks Ana Visitor\nround 282 111\nplayer set Visitor --guest");
    assert_eq!(places(&laptop), json!([2, 1]));
    assert_includes(
        &laptop.json("standings"),
        json!([{"player": "Ana", "games": 1, "wins": 0}]),
    );
    let records = || laptop.json("stats")["kinds"][0]["records"].to_string();
    assert!(!records().contains("Visitor"));
    laptop.ok("player set Visitor --member");
    assert_eq!(laptop.json("standings")[0]["player"], "Visitor");
    assert_has(&records(), "Visitor");
}

#[test]
fn the_opener_may_be_left_to_chance() {
    let laptop = Laptop::new();
    let mut dealers = BTreeSet::new();
    // A fair draw gives the same dealer this often once in 500 million.
    for _ in 0..30 {
        let game = laptop.json("new blocks Ana Ben --dealer random");
        dealers.insert(game["dealer"].as_str().unwrap().to_owned());
        if dealers.len() == 2 {
            break;
        }
    }
    assert_eq!(Vec::from_iter(dealers), ["Ana", "Ben"]);
    laptop.says("new superior Ana Ben --first random", "goes first");
}

#[test]
fn titles_and_players_are_completed() {
    let laptop = Laptop::after(HEARTS);
    for (words, name) in [
        ("new other h", "Hearts"),
        ("standings --kind h", "Hearts"),
        ("new other Hearts A", "Ana"),
        ("score Ana 3 B", "Ben"),
        ("finish --order Ben C", "Cy"),
        ("set --totals B", "Ben"),
        ("new blocks Ana Ben --totals A", "Ana"),
    ] {
        assert_eq!(laptop.ok(&format!("__names {words}")).out.trim(), name);
    }
}

#[test]
fn bad_input_changes_nothing() {
    let laptop = Laptop::after(HEARTS);
    for (line, cause) in [
        ("score 1 2", "2 numbers for 3 players"),
        ("score Zed 2", "Zed"),
        ("finish --order Ben Ben", "named twice"),
        ("finish --order Zed", "Zed"),
        (
            "new blocks Ana Ben --totals 1 2 3",
            "3 numbers for 2 players",
        ),
        ("new blocks Ana Ben --totals Ana 1", "no total for Ben"),
    ] {
        laptop.refuses(line, cause);
    }
}

#[test]
fn an_archive_has_the_current_version_whatever_it_holds() {
    for lines in ["new blocks Ana Ben\nround 453 282"]
        .iter()
        .chain(&EVERYTHING_NEW)
    {
        let archive = Laptop::after(lines).json("export archive");
        assert_eq!(archive["version"], 4, "{lines}");
    }
}

#[test]
fn everything_new_merges_between_laptops() {
    let kitchen = Laptop::new();
    for (number, lines) in (1..).zip(EVERYTHING_NEW) {
        let mut lines = lines.lines();
        kitchen.ok(lines.next().unwrap());
        for line in lines {
            kitchen.ok(&format!("{line} --game {number}"));
        }
    }
    let porch = Laptop::new();
    kitchen.send_to(&porch, "");
    assert_eq!(kitchen.record(), porch.record());

    kitchen.ok("score Ana 50 --game 1");
    porch.ok("set --totals Ben 35 --game 3\nscore 4 1 0 --game 4");
    porch.send_to(&kitchen, "");
    kitchen.send_to(&porch, "");
    assert_eq!(kitchen.record(), porch.record());
    let totals = |id| column(&kitchen.json(&format!("show {id}"))["players"], "total");
    assert_eq!(totals(1), json!([60, 38]));
    assert_eq!(totals(3), json!([110, 35, 55]));
    assert_eq!(totals(4), json!([30, 1, 26]));
}

#[test]
fn every_row_of_the_lists_has_a_title() {
    let laptop = Laptop::after("new blocks Ana Ben\nscore 100 5");
    laptop.ok("new superior Ana Ben\nscore 100 5\nnew other Uno Ana Ben\nscore 1 2\nfinish");
    for list in ["games", "standings", "export games", "export rounds"] {
        let mut titles = column(&laptop.json(list), "title");
        titles.as_array_mut().unwrap().dedup();
        assert_eq!(
            titles,
            json!(["Bidding Blocks", "Superior!", "Uno"]),
            "{list}"
        );
    }
}

#[test]
fn an_abandoned_game_has_no_order() {
    let laptop = Laptop::after("new other Uno Ana Ben\nscore 5 30\nfinish --order Ana\nabandon");
    let by_total = json!({"order": [], "players": [{"place": 2}, {"place": 1}]});
    assert_includes(&laptop.json("show"), by_total.clone());
    assert_includes(&laptop.json("finish"), by_total);
}
