//! What an organiser needs: the right games counted, tables drawn, and figures that are no luck.

use std::collections::HashMap;

use crate::support::*;

const CUP: &str = "season add Cup --from 2026-03-01 --to 2026-03-31 --place-points 5,3,2,1";

fn names(count: usize) -> Vec<String> {
    (b'A'..)
        .take(count)
        .map(|letter| format!("{0}{0}{0}{0}", letter as char))
        .collect()
}

/// Logs games of Whist, each with its players from the winner down.
fn play(laptop: &Laptop, games: &[Vec<String>]) {
    let mut sheet = "Date,Game,Player,Score\n".to_owned();
    let earlier = laptop.json("games").as_array().unwrap().len();
    for (number, game) in (earlier + 1..).zip(games) {
        for (place, name) in game.iter().enumerate() {
            sheet += &format!("2026-03-14,{number},{name},{}\n", 1000 * number - place);
        }
    }
    laptop.write("games.csv", sheet);
    laptop.ok("import games.csv --kind other --title Whist --as-new");
}

#[test]
fn a_friendly_has_a_winner_and_counts_for_nothing() {
    let laptop = Laptop::after(
        "new blocks Ana Ben --totals 100 5 --note Final\nnew blocks Ana Ben --totals 5 900 --friendly",
    );
    assert_includes(
        &laptop.json("show"),
        json!({"friendly": true, "winners": ["Ben"]}),
    );
    assert_eq!(column(&laptop.json("standings"), "games"), json!([1, 1]));
    assert_eq!(
        laptop.json("stats")["kinds"][0]["records"]["best_game"]["value"],
        100
    );
    assert_has(&laptop.ok("games").out, "Ben won a friendly");
    let tonight = laptop.ok("tonight").out;
    assert_has(&tonight, "Final: Ana won");
    assert_has(&tonight, "Friendly: Ben won");
    laptop.ok("check\nset --counts");
    assert_eq!(column(&laptop.json("standings"), "games"), json!([2, 2]));
}

#[test]
fn a_season_of_one_title_leaves_the_others_to_the_year() {
    let laptop = Laptop::after(&format!(
        "{CUP} --kind blocks\nnew blocks Ana Ben --totals 100 5"
    ));
    assert_eq!(laptop.json("standings")[0]["season"], "Cup");
    laptop.ok("new superior Ana Ben --totals 1 2");
    assert_eq!(
        column(&laptop.json("standings --season Cup"), "kind"),
        json!(["blocks", "blocks"])
    );
    assert_includes(
        &laptop.json("standings --kind superior")[0],
        json!({"season": "2026", "league_points": null}),
    );
    assert_eq!(
        column(&laptop.json("tonight")["standings"], "season"),
        json!(["Cup", "Cup", "2026", "2026"])
    );
    laptop.refuses("standings --season Cup --kind superior", "holds only");
    laptop.ok("season set Cup --kind none");
    assert_eq!(laptop.json("standings --kind superior")[0]["season"], "Cup");
}

#[test]
fn stretched_points_give_first_and_last_the_ends_of_the_list() {
    for (totals, points) in [
        ("2 1", json!([5.0, 1.0])),
        ("3 2 1", json!([5.0, 2.5, 1.0])),
        ("5 4 3 2 1", json!([5.0, 3.5, 2.5, 1.75, 1.0])),
        ("5 4 4 2 1", json!([5.0, 3.0, 3.0, 1.75, 1.0])),
    ] {
        let players = names(totals.split(' ').count()).join(" ");
        let laptop = Laptop::after(&format!(
            "{CUP} --stretch\nnew blocks {players} --totals {totals}"
        ));
        assert_eq!(column(&laptop.json("standings"), "league_points"), points);
        assert_eq!(
            laptop.json("standings --no-stretch")[1]["league_points"],
            if totals.contains("4 4") { 2.5 } else { 3.0 }
        );
    }
}

#[test]
fn over_eight_draws_of_sixteen_all_meet_and_no_pair_more_than_twice() {
    let laptop = Laptop::new();
    let mut met: HashMap<[String; 2], usize> = HashMap::new();
    for _ in 0..8 {
        let drawn = laptop.json(&format!("tables {}", names(16).join(" ")));
        let tables: Vec<Vec<String>> = serde_json::from_value(drawn["tables"].clone()).unwrap();
        for table in &tables {
            for (index, one) in table.iter().enumerate() {
                for other in &table[..index] {
                    *met.entry([one.clone(), other.clone()]).or_default() += 1;
                }
            }
        }
        play(&laptop, &tables);
    }
    assert_eq!(met.len(), 120);
    assert_eq!(met.values().max(), Some(&2));
}

#[test]
fn tables_are_as_even_as_they_can_be_and_nobody_sits_alone() {
    let laptop = Laptop::new();
    for (players, size, expected) in [
        (9, 4, vec![3, 3, 3]),
        (7, 4, vec![3, 4]),
        (5, 2, vec![2, 3]),
        (2, 4, vec![2]),
    ] {
        let drawn = laptop.json(&format!(
            "tables {} --size {size}",
            names(players).join(" ")
        ));
        let mut sizes = Vec::from_iter(
            drawn["tables"]
                .as_array()
                .unwrap()
                .iter()
                .map(|table| table.as_array().unwrap().len()),
        );
        sizes.sort();
        assert_eq!(sizes, expected);
    }
    assert!(laptop.files().is_empty());
    laptop.refuses("tables Ana ana", "named twice");
}

#[test]
fn one_table_and_one_winner_cover_every_title() {
    let laptop = Laptop::after(
        "new blocks Ana Ben Cy --totals 100 50 0\nnew other Uno Ana Ben Cy --totals 0 9 5",
    );
    let table = laptop.json("standings --overall");
    assert_eq!(column(&table, "player"), json!(["Ben", "Ana", "Cy"]));
    assert_eq!(column(&table, "beaten"), json!([0.75, 0.5, 0.25]));
    assert_has(&laptop.ok("tonight").out, "Ben won the evening");
}

#[test]
fn a_rating_recovers_from_a_last_place_at_a_table_of_twenty() {
    let laptop = Laptop::new();
    let mut games = vec![names(20)];
    games.extend(std::iter::repeat_n(
        names(20).into_iter().rev().take(4).collect(),
        20,
    ));
    play(&laptop, &games);
    let best = &laptop.json("standings")[0];
    assert_eq!(best["player"], "TTTT");
    assert!(best["rating"].as_f64().unwrap() > 25.0, "{best}");
    assert!(best["uncertainty"].as_f64().unwrap() > 1.0);
}

#[test]
fn luck_seldom_makes_anyone_most_improved_but_a_real_change_does() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut awarded = 0;
    for _ in 0..15 {
        let mut games = Vec::new();
        for _ in 0..16 {
            let mut players = names(16);
            random.shuffle(&mut players);
            games.extend(players.chunks(4).map(<[String]>::to_vec));
        }
        let laptop = Laptop::new();
        play(&laptop, &games);
        awarded += usize::from(laptop.ok("stats").out.contains("Most improved"));
        assert_eq!(
            laptop.json("stats")["kinds"][0]["awards"][0]["award"],
            "most_improved"
        );
    }
    assert!(awarded <= 3, "{awarded}");

    let laptop = Laptop::new();
    let reversed = names(4).into_iter().rev().collect();
    play(&laptop, &[vec![names(4); 4], vec![reversed; 4]].concat());
    assert_has(&laptop.ok("stats").out, "opponents beaten up 100 points");
}

#[test]
fn a_player_is_told_their_place_and_what_would_better_it() {
    let laptop = Laptop::after(&format!(
        "{CUP} --best 2 --min-games 3
         new blocks Ana Ben Cy --totals 9 5 1
         new blocks Ana Ben Cy --totals 1 9 5
         new blocks Ana Ben Cy --totals 5 9 1
         new blocks Dee Cy --totals 9 1
         new blocks Dee Cy --totals 9 1"
    ));
    let own = laptop.ok("stats Ana").out;
    assert_has(&own, "Ana is 2nd of 3: 8 league points in 3 games.");
    assert_has(
        &own,
        "The best 2 count: 5, 3. A result above 3 would replace",
    );
    let table = laptop.ok("standings").out;
    assert!(table.find("Dee") < table.find("Ana"), "{table}");
    assert_eq!(laptop.json("standings")[3]["player"], "Dee");
}

#[test]
fn standings_name_a_season_of_one_title_that_a_later_game_has_hidden() {
    let laptop = Laptop::after(
        "season add Winter --from 2026-01-01 --to 2026-03-31 --kind Hearts
         new other Hearts Ana Ben --totals 5 9
         new other Euchre Ana Ben --totals 5 9",
    );
    laptop.says("standings", "standings --season Winter");
}
