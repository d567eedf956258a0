//! A club that plays several titles: its champion, its draw, and how its results are told.

use std::collections::HashMap;

use crate::support::*;

/// Ana is 1st and 3rd, Ben 2nd and 1st, and Cy 3rd and 2nd, and then 1st of two against Ana.
const THREE_TITLES: &str = "
    season add Autumn --from 2026-03-01 --to 2026-03-31
    new blocks Ana Ben Cy --totals 100 50 0 --date 2026-03-07
    new other Uno Ana Ben Cy --totals 0 9 5 --date 2026-03-07
    new other Gin Cy Ana --totals 500 5";

fn overall(laptop: &Laptop, flags: &str) -> Value {
    laptop.json(&format!("standings --overall {flags}"))
}

#[test]
fn the_overall_table_takes_every_league_rule() {
    let laptop = Laptop::after(THREE_TITLES);
    assert_eq!(
        column(&overall(&laptop, ""), "player"),
        json!(["Ben", "Cy", "Ana"])
    );
    let league = overall(&laptop, "--place-points 5,3,1");
    assert_eq!(column(&league, "league_points"), json!([9.0, 9.0, 8.0]));
    let best = overall(&laptop, "--place-points 5,3,1 --best 1 --min-games 3");
    assert_eq!(column(&best, "league_points"), json!([5.0, 5.0, 5.0]));
    assert_eq!(column(&best, "place"), json!([1, 2, null]));
    // Cy's 505 points are of other games than Ana's 105, so they break no tie.
    assert_eq!(
        column(&overall(&laptop, "--rank wins"), "place"),
        json!([1, 2, 2])
    );

    laptop.ok("season set Autumn --place-points 5,3,1");
    assert_eq!(overall(&laptop, ""), league);
    assert_eq!(laptop.json("export --overall"), league);
    assert_has(
        &laptop.ok("export --overall --format text").out,
        "Overall: Autumn",
    );
    assert_has(
        &laptop.ok("export --overall --format markdown").out,
        "**Overall, season Autumn",
    );
}

#[test]
fn a_report_of_several_titles_leads_with_overall() {
    let report = Laptop::after(THREE_TITLES).ok("export --format html").out;
    assert_has(&report, "<section id=\"standings\"><h2>Overall ");
    let laptop = Laptop::after("new blocks Ana Ben --totals 100 5");
    assert!(!laptop.ok("export --format html").out.contains("Overall"));
}

#[test]
fn tonight_names_one_leader_of_the_season_and_says_where_each_other_leads() {
    let laptop = Laptop::after(THREE_TITLES);
    laptop.ok("new blocks Ana Cy --totals 100 0\nnew other Uno Ben Ana --totals 9 0");
    let tonight = laptop.ok("tonight").out;
    assert_has(
        &tonight,
        "Ana leads Autumn at Bidding Blocks: 2 wins in 2 games.",
    );
    assert_has(&tonight, "Ben leads Autumn at Uno: 2 wins in 2 games.");
    assert_has(
        &tonight,
        "Ben leads Autumn overall: beat 83% of opponents in 3 games.",
    );
    assert!(!tonight.contains("leads Autumn:"), "{tonight}");
}

#[test]
fn tonight_gives_the_reason_for_a_tie_break_and_only_the_newcomers_at_the_top() {
    let laptop = Laptop::after(
        "new other Gin Ana Ben --totals 90 0 --date 2026-03-07
         new other Gin Ben Ana --totals 10 0 --date 2026-03-07
         new other Gin Ana Ben Cy Dee Eve --totals 9 8 7 6 5
         new other Gin Ben Ana --totals 20 0",
    );
    let tonight = laptop.ok("tonight").out;
    assert_has(
        &tonight,
        "Ben won the evening: 1 win in 2 games, ahead of Ana on points.",
    );
    assert_has(
        &tonight,
        "Ana leads the 2026 season: 2 wins in 4 games, ahead of Ben on points.",
    );
    assert_has(&tonight, "New in the table: Cy in 3rd.");
}

#[test]
fn place_points_may_be_below_zero_and_no_place_beyond_them_gets_more() {
    let laptop = Laptop::after("new other Uno Ana Ben Cy Dee Eve --totals 9 7 5 5 1");
    let points = |flags: &str| column(&laptop.json(&format!("standings {flags}")), "league_points");
    assert_eq!(
        points("--place-points 15,5,-5,-15"),
        json!([15.0, 5.0, -10.0, -10.0, -15.0])
    );
    assert_eq!(
        points("--place-points 4,-4 --stretch"),
        json!([4.0, 2.0, -1.0, -1.0, -4.0])
    );
    assert_eq!(
        points("--place-points -1,-2"),
        json!([-1.0, -2.0, -2.0, -2.0, -2.0])
    );
    laptop.ok("season add Cup --from 2026-03-01 --to 2026-03-31 --place-points 1,-1\ncheck");
    assert_eq!(points(""), json!([1.0, -1.0, -1.0, -1.0, -1.0]));
}

#[test]
fn the_draw_starts_a_game_at_each_table_as_one_change() {
    let laptop = Laptop::new();
    let present = "tables Ana Ben Cy Dee Eve Flo Gus";
    let drawn = laptop.json(present);
    for (game, title) in [
        ("blocks", "Bidding Blocks"),
        ("oh-hell", "Oh Hell"),
        ("Uno", "Uno"),
    ] {
        let started = laptop.json(&format!("{present} --start {game}"));
        assert_eq!(started["tables"], drawn["tables"]);
        assert_eq!(column(&started["games"], "title"), json!([title, title]));
        laptop.ok("check\nundo");
        assert_eq!(laptop.json("games"), json!([]));
    }
    laptop.refuses(
        &format!("{present} --start spades"),
        "Spades takes 4 players, not 7",
    );
    // Oh Hell is for three or more, so five make one table.
    let five = laptop.json("tables Ana Ben Cy Dee Eve --start 'oh hell'");
    assert_eq!(five["tables"], json!([["Ana", "Ben", "Cy", "Dee", "Eve"]]));
}

#[test]
fn the_draw_shares_out_the_short_tables() {
    let laptop = Laptop::new();
    let mut random = fastrand::Rng::with_seed(5);
    let mut sat: HashMap<String, (f64, f64)> = HashMap::new();
    for _ in 0..18 {
        let members = (b'A'..=b'N').map(|letter| (letter as char).to_string().repeat(4));
        let present = Vec::from_iter(members.filter(|_| random.u8(..10) < 8));
        let started = laptop.json(&format!("tables {} --start Uno", present.join(" ")));
        let tables: Vec<Vec<String>> = serde_json::from_value(started["tables"].clone()).unwrap();
        for (table, game) in tables.iter().zip(started["games"].as_array().unwrap()) {
            laptop.ok(&format!(
                "set --game {} --totals {}",
                game["id"],
                "1 ".repeat(table.len())
            ));
            for name in table {
                let (games, short) = sat.entry(name.clone()).or_default();
                *games += 1.0;
                *short += f64::from(table.len() < 4);
            }
        }
    }
    let share = sat.values().map(|it| it.1).sum::<f64>() / sat.values().map(|it| it.0).sum::<f64>();
    assert!(share > 0.2, "{share}");
    for (games, short) in sat.values() {
        assert!((short - share * games).abs() < 1.5, "{sat:?}");
    }
}

#[test]
fn a_partnerships_record_names_the_side() {
    let laptop = Laptop::after(
        "new other Whist Ana Ben Cy Dee --sides 2 --totals 7 6
         new other Whist Ana Ben Cy Dee --sides 2 --totals 9 4",
    );
    let records = &laptop.json("stats")["kinds"][0]["records"];
    assert_eq!(records["best_game"]["holder"], "Ana & Cy");
    assert_eq!(records["longest_streak"]["holder"], "Ana");
    assert_has(&laptop.ok("stats").out, "9  Ana & Cy");
}

#[test]
fn the_report_has_friendlies_with_their_titles_and_marks_guests() {
    let laptop =
        Laptop::after("new other Uno Ana Zed --totals 9 5 --friendly\nplayer set Zed --guest");
    let report = laptop.ok("export --format html").out;
    assert_has(&report, "1 friendly game on 14 March 2026");
    assert_has(
        &report,
        "Uno · Friendly: Ana won with 9. Then Zed (guest) 5.",
    );
    laptop.ok("new blocks Ana Ben --totals 100 5 --date 2026-03-07");
    let report = laptop.ok("export --format html").out;
    assert_has(&report, "The latest evening <small>14 March 2026");
    assert_has(&report, "Zed (guest) 5 <i>Friendly</i> <small>Uno</small>");
}

#[test]
fn where_the_lowest_wins_a_win_with_no_scores_is_no_win_with_nothing() {
    let laptop = Laptop::after(
        "new other Golf Ana Cy --low-wins\nfinish --order Ana Cy
         new other Golf Ben Dee --totals 12 40",
    );
    let order = json!(["Ben", "Ana", "Dee", "Cy"]);
    assert_eq!(column(&laptop.json("standings"), "player"), order);
    assert_eq!(
        column(&laptop.json("stats")["kinds"][0]["players"], "player"),
        order
    );
    for listing in ["games", "tonight", "export games", "export --format html"] {
        let text = laptop.ok(listing).out;
        assert!(
            !text.contains("Ana 0") && !text.contains("Ana: 0"),
            "{listing}"
        );
    }
}

#[test]
fn a_title_that_is_won_both_ways_is_flagged_in_what_is_passed_on() {
    let laptop =
        Laptop::after("new other Golf Ana Ben --totals 1 2\nnew other Golf Ana Ben --totals 1 2");
    laptop.warns(
        "set --low-wins",
        "1 other game of Golf went to the highest total",
    );
    for command in [
        "tonight",
        "export --format text",
        "export --format text --overall",
        "export --format markdown",
        "export --format html",
    ] {
        assert_has(&laptop.ok(command).out, "Check this: some games of Golf");
    }
}

#[test]
fn a_winner_whose_name_begins_like_a_list_stays_text_in_markdown() {
    for (name, escaped) in [
        ("1. a", "\n1\\. a wins"),
        ("2) b", "\n2\\) b wins"),
        ("+ c", "\n\\+ c wins"),
    ] {
        let laptop = Laptop::after(&format!("new blocks '{name}' Ben --totals 100 5"));
        assert_has(&laptop.ok("export --game 1 --format markdown").out, escaped);
    }
}

#[test]
fn one_players_statistics_have_no_table_of_one_row_and_no_record_of_one_game() {
    let laptop = Laptop::after(
        "new blocks Ana Ben --totals 100 5\nnew blocks Ana Ben --totals 5 100
         new other Whist Ana Ben Cy Dee --sides 2 --totals 7 6",
    );
    let text = laptop.ok("stats Ana --season all").out;
    assert_has(&text, "With Cy: 1 win in 1 game.");
    assert_eq!(text.matches("Records").count(), 1);
    for absent in ["Players", "Seasons", "Partners", "Longest streak"] {
        assert!(!text.contains(absent), "{text}");
    }
}

#[test]
fn drawn_tables_keep_a_titles_partners_and_take_no_totals_that_could_be_either_tables() {
    let laptop = Laptop::after("new other Whist Ana Ben Cy Dee --sides 2 --totals 5 3");
    laptop.refuses("tables Ana Ben Cy Dee Eve Flo Gus --start whist", "sides");
    laptop.ok("tables Ana Ben Cy Dee Eve Flo Gus Hal --start whist");
    assert_eq!(
        column(&laptop.json("show")["players"], "side"),
        json!([1, 2, 1, 2])
    );
    laptop.refuses("set --totals 7 6", "--game ID");
    laptop.ok("set --totals 7 6 --game 3");
    laptop.refuses("set --totals 9 4", "--game ID");
}

#[test]
fn a_guest_who_is_asked_for_is_told_their_wins() {
    let laptop = Laptop::after("new blocks Zed Ana --totals 100 5\nplayer set Zed --guest");
    assert_has(&laptop.ok("stats Zed").out, "Zed is a guest, with 1 win.");
}
