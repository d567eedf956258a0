//! Partnerships, sums, a hand's total, and the rest scoring nothing.

use crate::support::*;

const EUCHRE: &str = "new other Euchre Ana Ben Cy Dee --sides 2 --target 10";

fn each(game: &Value, key: &str) -> Value {
    let players = game["players"].as_array().unwrap();
    players.iter().map(|player| player[key].clone()).collect()
}

#[test]
fn partners_share_a_total_a_place_and_a_win() {
    let laptop = Laptop::after(EUCHRE);
    laptop.ok("score 2 0\nscore Dee 4 Cy 0\nscore Cy 8");
    laptop.refuses("score Ana 7", "already has");
    laptop.refuses("score 1 2 3 4", "2 sides");
    assert_has(&laptop.ok("score 1").out, "Ana & Cy win with 10!");
    let game = laptop.json("show");
    assert_eq!(each(&game, "total"), json!([10, 5, 10, 5]));
    assert_eq!(each(&game, "place"), json!([1, 2, 1, 2]));
    assert_eq!(each(&game, "side"), json!([1, 2, 1, 2]));
    assert_eq!(game["winners"], json!(["Ana", "Cy"]));
    assert_eq!(game["rounds"][2]["dealer"], "Cy");

    let table = laptop.json("standings");
    assert_includes(&table[1], json!({"player": "Cy", "wins": 1, "beaten": 1.0}));
    assert_eq!(table[0]["rating"], table[1]["rating"]);
    assert_includes(
        &laptop.json("stats Ana")["kinds"][0]["players"][0],
        json!({
            "partners": [{"partner": "Cy", "games": 1, "wins": 1}],
            "head_to_head": [{"opponent": "Ben"}, {"opponent": "Dee"}],
            "records": {"widest_margin": {"value": 5}},
        }),
    );
    laptop.ok("edit 1 Dee 9\nrematch\ncheck");
    assert_eq!(
        each(&laptop.json("show --game 1"), "place"),
        json!([2, 1, 2, 1])
    );
    assert_eq!(each(&laptop.json("show"), "side"), json!([1, 2, 1, 2]));
}

#[test]
fn totals_and_an_order_go_by_side_and_anyone_else_plays_alone() {
    let laptop = Laptop::after(
        "new other Skat Ana Ben Cy Dee Eve --partners Eve Ben --partners Cy Dee --totals 5 9 9",
    );
    assert_eq!(each(&laptop.json("show"), "side"), json!([1, 2, 3, 3, 2]));
    assert_eq!(each(&laptop.json("show"), "place"), json!([3, 1, 1, 1, 1]));
    laptop.ok("finish --order Dee Cy");
    assert_eq!(each(&laptop.json("show"), "place"), json!([3, 2, 1, 1, 2]));
    laptop.refuses("finish --order Ben Cy Eve", "named twice");
}

#[test]
fn corrected_sides_keep_their_scores_and_bad_ones_change_nothing() {
    let laptop = Laptop::after(&format!("{EUCHRE}\nscore 2 0"));
    for (line, words) in [
        ("set --sides 3", "even sides"),
        ("set --sides 1", "even sides"),
        ("set --partners Ana", "no partnership"),
        ("set --partners Ana Ben Cy Dee", "two sides"),
        ("set --partners Ana Ben --partners Ben Cy", "named twice"),
        ("set --partners Ana Ben", "different scores"),
        ("join Eve", "with sides"),
        ("leave Cy", "with sides"),
        ("edit 1 Cy --delete", "are partners"),
    ] {
        laptop.refuses(line, words);
    }
    laptop.ok("set --partners Ana Dee --partners Ben Cy");
    assert_eq!(laptop.totals(), json!([2, 0, 0, 2]));
    laptop.ok("set --seats Ben Ana Cy Dee\nset --replace Cy Eve\nset --points Dee:3");
    assert_eq!(each(&laptop.json("show"), "side"), json!([1, 2, 1, 2]));
    assert_eq!(laptop.totals(), json!([0, 5, 0, 5]));
    laptop.ok("set --sides none\nnew blocks Ana Ben Cy Dee");
    laptop.refuses("set --sides 2", "no partners");
    assert_eq!(laptop.json("show")["players"][0]["side"], Value::Null);
}

#[test]
fn two_known_players_joined_are_a_name_with_a_warning() {
    let laptop = Laptop::after("new blocks Ana Ben Cy");
    assert_has(&laptop.ok("new other Euchre Ana+Cy Ben").err, "--sides");
    assert_eq!(each(&laptop.json("show"), "name"), json!(["Ana+Cy", "Ben"]));
}

#[test]
fn a_score_may_be_a_sum() {
    let laptop = Laptop::after("new other Rummy Ana Ben Cy --note -5-10");
    laptop.ok("score 5+10+10+25 50-15 -5-10");
    assert_eq!(laptop.totals(), json!([50, 35, -15]));
    assert_eq!(laptop.json("show")["note"], "-5-10");
    laptop.ok("edit 1 Cy -1-2\nedit 1 Ana --score -1+9");
    assert_eq!(laptop.totals(), json!([8, 35, -3]));
    for slip in ["5+", "5++1", "999999+2", "1.5+1"] {
        laptop.refuses(&format!("score Ana {slip}"), "cannot be");
    }
    laptop.ok("new superior Ana Ben\npile Ana 7+8+10\npile Ben 2 + 3");
    assert_eq!(laptop.totals(), json!([25, 5]));
}

#[test]
fn a_title_remembers_its_hand_total_and_any_other_sum_is_a_doubt() {
    let laptop = Laptop::after(
        "new other Hearts Ana Ben Cy Dee --hand-total 26,78\nabandon\nnew other hearts Ana Ben Cy Dee",
    );
    assert_eq!(laptop.ok("score 26 26 26 0").err, "");
    assert_has(
        &laptop.ok("score 13 5 5 2 --anyway").err,
        "add up to 25, and not 26 or 78",
    );
    assert_eq!(laptop.ok("edit 2 Dee 3").err, "");
    laptop.ok("set --hand-total none");
    assert_eq!(laptop.ok("score 1 1 1 1").err, "");
    laptop.ok("abandon\nnew other Whist Ana Ben Cy Dee --sides 2 --hand-total 13");
    assert_eq!(laptop.ok("score 8 5").err, "");
}

#[test]
fn the_rest_are_given_one_score() {
    let laptop = Laptop::after("new other Gin Ana Dad Cy");
    laptop.ok(
        "score Dad 31 --rest 0\nscore Ana 5\nscore Cy 1 --rest -2\nscore Cy 7 --rest 0 --before 1",
    );
    assert_eq!(laptop.totals(), json!([5, 29, 8]));
}

#[test]
fn all_of_it_survives_an_archive_and_a_list_of_rounds() {
    let laptop = Laptop::after("new other Uno Ana Ben --totals 1 2");
    laptop.ok("new other Whist Ana Ben Cy Dee --partners Ana Dee --hand-total 13,0 --friendly\nscore 8 4 1\nfinish --order Dee");
    laptop.ok("new other Whist Ana Ben Cy Dee --sides 2 --totals 3 4");
    for what in ["archive -o all.json", "rounds -o all.csv", "-o all.xlsx"] {
        laptop.ok(&format!("export {what}"));
        let file = laptop.path(what.rsplit(' ').next().unwrap());
        let other = Laptop::after(&format!("import '{}'", file.display()));
        for game in ["2", "3"] {
            let show = format!("show --game {game}");
            assert_eq!(other.json(&show), laptop.json(&show), "{what}");
        }
    }
}

#[test]
fn a_sum_may_multiply_and_be_typed_as_several_words() {
    let laptop = Laptop::after("new other Canasta Ana Ben");
    laptop
        .ok("score 500 + 300 - 45 -5\nscore Ben 2 x 500 + 85 Ana -2*5\nedit 1 Ben --score '3 * 4'");
    assert_eq!(laptop.totals(), json!([745, 1097]));
    // A player's name comes before an operator.
    laptop.ok("abandon\nnew other Canasta Ana Xavier\nscore Ana 2 x 500");
    assert_eq!(laptop.totals(), json!([2, 500]));
}
