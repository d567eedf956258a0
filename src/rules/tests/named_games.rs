//! Oh Hell, Wizard, Spades, Hearts and Euchre.

use crate::support::*;

const FOUR: &str = "Ana Ben Cy Dee";

fn table(game: &str, flags: &str) -> Laptop {
    Laptop::after(&format!("new {game} {FOUR} {flags}"))
}

fn bags(laptop: &Laptop) -> Value {
    column(&laptop.json("show")["players"], "bags")
}

#[test]
fn every_way_to_enter_a_round_of_oh_hell_scores_ten_for_an_exact_bid_and_one_a_trick() {
    for lines in [
        "round 2=2 0=1 1=1 1=3",
        "round '2=2, 0=1, 1=1, 1=3'",
        "round Dee 1=3 Cy 1 1 b nil=1 Ana:2=2",
        "bid 2 0 1 1\nround 2 1 1 3",
        "bid Ben 0 Cy 1\nbid 2 1\nround Ana 2 Ben 1 Cy 1 Dee 3",
        "bid 1 0 1 1\nedit open Ana 2\nround 2 1 1 3",
        "round 3=2 0=1 1=1 1=3\nedit 1 Ana 2=",
        "round 2=3 0=1 1=1 1=2\nedit 1 Ana 2 Dee =3",
        "score 12 1 11 3",
    ] {
        let laptop = table("oh-hell", "");
        laptop.ok(lines);
        assert_eq!(laptop.totals(), json!([12, 1, 11, 3]), "{lines}");
    }
}

#[test]
fn the_four_numbers_give_wizard_judgement_and_rikiki() {
    for (game, flags, totals, reason) in [
        ("wizard", "", [40, -10, 30, -20], "20 exact + 2×10 won = 40"),
        (
            "oh-hell",
            "--per-missed-trick 0",
            [12, 0, 11, 0],
            "scores 0",
        ),
        (
            "oh-hell",
            "--title Rikiki --per-trick 2 --per-missed-trick 0 --penalty 2",
            [14, -2, 12, -4],
            "-2×2 off = -4",
        ),
    ] {
        let laptop = table(game, &format!("--hands 7 {flags}"));
        laptop.says("round 2=2 0=1 1=1 1=3", reason);
        assert_eq!(laptop.totals(), json!(totals));
        assert_eq!(laptop.json("show")["status"], "finished");
    }
}

#[test]
fn the_hands_follow_the_table_unless_it_chose_them() {
    let laptop = Laptop::with_empty_database();
    for (start, hands, rounds) in [
        ("oh-hell A B C D", "7-1-7", 13),
        ("oh-hell A B C D E F G H", "6-1-6", 11),
        ("oh-hell A B C D E F G H I J", "5-1-5", 9),
        ("wizard A B C", "1-20", 20),
        ("wizard A B C D E F", "1-10", 10),
        ("oh-hell A B C --hands 3,3,5", "3,3,5", 3),
        ("oh-hell A B C D E F G H", "3,3,5", 3),
        ("oh-hell A B C --title Rikiki", "7-1-7", 13),
        ("oh-hell A B C --hands 10-1", "10-1", 10),
    ] {
        let expected =
            json!({"kind": "other", "round_limit": rounds, "house_rules": {"hands": hands}});
        assert_includes(&laptop.json(&format!("new {start}")), expected);
    }
    assert_eq!(laptop.json("set --hands 1-3")["round_limit"], 3);
}

#[test]
fn what_cannot_happen_is_refused_and_what_goes_against_the_rules_needs_anyway() {
    let laptop = table("oh-hell", "");
    for (line, cause) in [
        ("bid Ana 8", "Ana cannot bid 8 with 7 cards"),
        ("bid Ana blind", "cannot bid blind"),
        ("bid Ana 2/5", "Write the bid and the tricks"),
        ("round 2 1 1 3", "no bid from Ana"),
        ("round 2=8 0=0 0=0 0=0", "cannot win 8 tricks"),
        ("round 2=2 0=1 1=1 1=2", "add up to 6, and not 7"),
        ("bid 2 2 2 1", "the dealer may not make the bids"),
        ("set --floor -50", "no such house rule"),
        ("set --hands 0-3", "1 to 20 cards"),
        ("win Ana", "belongs to Bidding Blocks"),
        ("new spades Ana Ben Cy", "takes 4 players"),
    ] {
        laptop.refuses(line, cause);
    }
    laptop.says("bid Ben 2", "Waiting for Ana, Cy and Dee");
    laptop.says("bid Cy 2 Dee 2", "Ana may not bid 1");
    laptop.ok("bid Ana 1 --anyway\nround 1 2 2 2\nround 0=6 0=0 0=0 0=0");
    laptop.refuses("edit 1 --delete", "add up to 6, and not 7");
    laptop.refuses("set --hands 8,6", "add up to 7, and not 8");
    table("oh-hell", "--any-bids").ok("bid 2 2 2 1");
    table("wizard", "").ok("bid 1 0 0 0");
    table("wizard", "--hook").refuses("bid 1 0 0 0", "--anyway");
}

#[test]
fn a_side_scores_its_contract_and_its_nils() {
    for (round, ours, theirs) in [
        ("3=4 4=3 2=3 3=3", 52, -70),
        ("nil=0 blind=0 4=8 5=5", 144, 250),
        ("Ana nil 0 Ben blind nil 0 Cy 4 8 Dee 5 5", 144, 250),
        ("0=2 blind=1 4=3 4=7", -138, -156),
        ("nil=0 6=6 nil=1 6=6", 1, 120),
    ] {
        let laptop = table("spades", "");
        laptop.ok(&format!("round {round}\ncheck"));
        assert_eq!(
            laptop.totals(),
            json!([ours, theirs, ours, theirs]),
            "{round}"
        );
    }
}

#[test]
fn every_tenth_bag_costs_a_hundred_and_bags_follow_a_correction() {
    let laptop = table("spades", "");
    laptop.ok("round 3=4 4=3 2=3 3=3");
    laptop.says(
        "round 1=5 1=2 1=5 1=1",
        "2×10 made + 8 over - 100 for ten bags",
    );
    assert_eq!(
        (laptop.totals(), bags(&laptop)),
        (json!([-20, -49, -20, -49]), json!([0, 1, 0, 1]))
    );
    laptop.ok("edit 1 Ana 3=3 Ben 4=4\nscore 0 0\ncheck");
    assert_eq!(
        (laptop.totals(), bags(&laptop)),
        (json!([79, 91, 79, 91]), json!([9, 1, 9, 1]))
    );
    laptop.says("show", "79 (9 bags)");
}

#[test]
fn spades_ends_at_five_hundred_or_at_the_floor() {
    for (flags, scores, status) in [
        ("", "500 499", "finished"),
        ("", "-199 -200", "finished"),
        ("", "499 -199", "playing"),
        ("--floor none", "0 -900", "playing"),
        ("--floor -100", "0 -100", "finished"),
    ] {
        let game = table("spades", flags).json(&format!("score {scores}"));
        assert_eq!(game["status"], status, "{flags} {scores}");
        if status == "finished" {
            assert_eq!(game["winners"], json!(["Ana", "Cy"]));
        }
    }
}

#[test]
fn a_hand_of_hearts_is_twenty_six_points_or_the_moon() {
    let laptop = table("hearts", "");
    laptop.says("show", "Pass left");
    laptop.refuses("score 13 5 4 3", "add up to 25, and not 26");
    laptop.refuses("score 30 20 28 0", "add up to 78");
    laptop.refuses("score 26 0 0 0", "enter: Ana moon");
    laptop.says("score 13 5 4 4", "Pass right");
    laptop.says("score Ben moon", "Ben shot the moon");
    laptop.says("edit 2 Ana moon", "Pass across");
    laptop.says("score Ana moon", "No passing");
    laptop.ok("score Ana moon\nscore Ana moon");
    assert_eq!(laptop.totals(), json!([13, 109, 108, 108]));
    assert_eq!(laptop.json("show")["winners"], json!(["Ana"]));
}

#[test]
fn one_score_is_the_whole_round_and_a_correction_moves_it() {
    let laptop = table("euchre", "");
    laptop.ok("score Ana 2\nscore Dee 4\nscore Cy 1 --before 1\nedit 2 Ben 2");
    assert_eq!(laptop.totals(), json!([1, 6, 1, 6]));
    laptop.refuses("score 1 2", "only one side scores");
    assert_eq!(laptop.json("score Ben 4")["winners"], json!(["Ben", "Dee"]));
    laptop.refuses("score Ben 1", "--target 15");
    table("euchre", "").refuses("score Ana 7", "a hand scores 0 to 4");
    laptop.ok("new other Gin Ana Ben Cy --one-scorer\nscore Ben 31");
    assert_eq!(laptop.totals(), json!([0, 31, 0]));
}

#[test]
fn naming_one_pair_leaves_the_other_two_partners() {
    let sides = |laptop: &Laptop| column(&laptop.json("show")["players"], "side");
    for game in ["spades", "euchre"] {
        let laptop = table(game, "--partners Ben Cy");
        assert_eq!(sides(&laptop), json!([1, 2, 2, 1]));
        laptop.ok("set --partners Ana Ben");
        assert_eq!(sides(&laptop), json!([1, 1, 2, 2]));
    }
    let plain = table("other Skat", "--partners Ben Cy");
    assert_eq!(sides(&plain), json!([1, 2, 2, 3]));
}

#[test]
fn a_title_shares_its_standings_but_not_its_terms_with_plain_games() {
    let laptop = table("spades", "--target 300");
    laptop.ok("score 300 0");
    laptop.warns(&format!("new other spades {FOUR}"), "new spades");
    assert_includes(
        &laptop.json("show"),
        json!({"title": "Spades", "target": null}),
    );
    laptop.refuses("bid 1 1 1 1", "Give the scores");
    laptop.ok("score 1 2 3 4\nfinish");
    assert_eq!(
        column(&laptop.json("standings"), "games"),
        json!([2, 2, 2, 2])
    );
    assert_eq!(laptop.json(&format!("new spades {FOUR}"))["target"], 300);
    assert_eq!(laptop.json("new other Hearts Ana Ben")["low_wins"], true);
    assert_eq!(
        laptop.json("new other Hearts Ana Ben --high-wins")["low_wins"],
        false
    );
}

#[test]
fn bids_and_tricks_are_in_every_output_and_come_back_whole() {
    let laptop = table("spades", "--floor -500");
    laptop.ok("round 3=4 blind=0 2=3 5=6\nscore 10 20\nfinish");
    laptop.ok(&format!(
        "new oh-hell {FOUR} --hands 7 --bonus 5\nround 2=2 0=1 1=1 3=3"
    ));
    laptop.ok(&format!(
        "new hearts {FOUR}\nscore Ana moon\nnew euchre {FOUR}\nscore Ana 2"
    ));
    let entry = &laptop.json("show 1")["rounds"][0]["entries"][1];
    assert_includes(
        entry,
        json!({"bid": 0, "blind": true, "won": 0, "cards": null, "score": 251}),
    );
    let sql =
        "SELECT bid || ' ' || won || ' ' || blind FROM v_rounds WHERE game = 1 AND player = 'Ben'";
    assert_eq!(
        laptop.sql().query_row(sql, [], |row| row.get(0)),
        Ok("0 0 1".to_owned())
    );
    let bidding = &laptop.json("stats --kind 'Oh Hell'")["kinds"][0]["bidding"];
    assert_includes(
        bidding,
        json!({"exact": 3, "over": 0, "under": 1, "bias": -0.25}),
    );
    laptop.says("stats --kind Spades --detail", "Bias");
    for export in ["archive -o all.json", "rounds -o all.csv", "-o all.xlsx"] {
        laptop.ok(&format!("export {export}"));
        let (file, other) = (
            export.rsplit(' ').next().unwrap(),
            Laptop::with_empty_database(),
        );
        let import = format!("import '{}'", laptop.path(file).display());
        assert_eq!(other.ok(&import).err, "", "{export}");
        assert_eq!(other.record(), laptop.record(), "{export}");
        assert_eq!(laptop.json(&import)["unchanged"], 4);
    }
}
