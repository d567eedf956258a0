use crate::support::*;

#[test]
fn undo_says_what_it_took_back_and_a_new_change_ends_the_redo() {
    let laptop = Laptop::after("new blocks Ana Ben\nround 453 282");
    laptop.says("undo", "Took back: round 1: Ana 4/5=3, Ben 2/8=2");
    assert_eq!(
        column(&laptop.json("history"), "undone"),
        json!([false, true])
    );
    laptop.ok("round 141 282");
    laptop.refuses("redo", "nothing to redo");
    laptop.ok("undo\nundo");
    laptop.refuses("undo", "nothing to undo");
    assert_eq!(laptop.json("player list"), json!([]));
}

#[test]
fn undo_leaves_other_tables_alone() {
    let laptop = Laptop::after(
        "new blocks Ana Ben\nnew blocks Cy Dee\nround Cy 453 Dee 282\nround 141 282 --game 1",
    );
    laptop.refuses("undo", "belongs to game 1");
    assert_eq!(laptop.json("undo --game 2")["rounds"], json!([]));
    assert_eq!(laptop.json("show 1")["players"][0]["total"], 25);
    laptop.ok("round 141 282 --game 1");
    assert_eq!(laptop.json("redo --game 2")["players"][0]["total"], 10);
}

#[test]
fn undo_of_one_game_does_not_cross_an_import_and_resume_is_no_step() {
    let laptop = Laptop::new();
    laptop.write(
        "old.csv",
        "game,player,bid,cards,won\n1,Ana,1,1,1\n1,Ben,1,2,1\n2,Ana,2,1,1\n2,Ben,4,4,4\n",
    );
    laptop.ok("import old.csv --date 2026-01-01\nresume 1");
    laptop.refuses("undo --game 1", "import");
    laptop.says("undo", "import of old.csv");
    assert_eq!(laptop.json("games"), json!([]));
}

#[test]
fn redo_straight_after_undo_needs_no_game_named() {
    let laptop = Laptop::after("new blocks Ana Ben\nround 453 282\nnew blocks Cy Dee");
    laptop.ok("undo --game 1\nredo");
    assert_eq!(laptop.json("show 1")["players"][0]["total"], 10);
    laptop.ok("delete 1\nundo\nredo");
    assert_eq!(column(&laptop.json("games"), "id"), json!([2]));
}

#[test]
fn once_play_has_gone_on_redo_leaves_other_tables_alone() {
    let laptop = Laptop::after("new blocks Ana Ben\nround 453 282\nround 453 282");
    laptop.ok("new blocks Cy Dee\nundo --game 1\nundo --game 1\nround Cy 141 Dee 282");
    assert_has(
        &laptop.refuses("redo", "belongs to game 1"),
        "redo --game 1",
    );
    laptop.says("undo\nredo", "Put back: round 1: Cy");
    laptop.says("redo --game 1", "Put back: round 1: Ana");
    laptop.says("redo --game 1", "Put back: round 2: Ana");
}

#[test]
fn a_tombstone_as_release_1_logged_it_is_undone_and_redone() {
    const UUID: &str = "00000000-0000-4000-8000-000000000001";
    let laptop = Laptop::after("new blocks Ana Ben");
    let step = json!({"uuid": UUID, "state": {"game": [0, null]}, "revisions": []});
    let rows = format!(
        "INSERT INTO revisions (record, uuid, revision) VALUES ('game', '{UUID}', 31);
         INSERT INTO changes (id, made_at, summary) VALUES (2, '{NOW}', 'import of theirs.json');
         INSERT INTO change_steps (change_id, position, game_id, step) VALUES (2, 1, 0, '{step}')"
    );
    laptop.sql().execute_batch(&rows).unwrap();
    let is_buried = || laptop.ok("export archive").out.contains(UUID);
    laptop.ok("undo");
    assert!(!is_buried());
    laptop.ok("redo\ncheck");
    assert!(is_buried());
}

#[test]
fn the_player_list_follows_a_chain_of_merges_and_its_undoing() {
    let laptop = Laptop::after(
        "new blocks Ana Zed --date 2026-01-01
         new blocks Bea Zed --date 2026-01-03
         new blocks Cat Zed --date 2026-01-02
         player merge Ana Bea
         player merge Bea Cat
         delete 3",
    );
    // Cat is left with no seat but those of her aliases.
    let cat = json!({"name": "Cat", "games": 2, "last_played": "2026-01-03"});
    assert_includes(
        &laptop.json("player list"),
        json!([cat, {"name": "Zed", "games": 2}]),
    );
    laptop.ok("check\nundo\nundo\ncheck");
    let bea = json!({"name": "Bea", "games": 2, "last_played": "2026-01-03"});
    let cat = json!({"name": "Cat", "games": 1, "last_played": "2026-01-02"});
    assert_includes(&laptop.json("player list"), json!([bea, cat, {"games": 3}]));
}

const WRITES: [&str; 32] = [
    "new blocks Ana Ben Cy",
    "new superior Ana:H Dee:C --first Ana",
    "rematch",
    "finish",
    "abandon",
    "reopen",
    "delete 1",
    "round Ana 453 Ben 282 Cy 142",
    "round Ana 222 Ben 031 Cy 142",
    "round Ana 453 Ben 282",
    "round --before 1 Ana 141 Ben 282 Cy 142",
    "bid Ana 1/3 Ben 2/8 Cy 1/4",
    "win Ana Ben",
    "out Cy",
    "round",
    "challenge together W1 W2 W3 --dealer Ana",
    "pile Ana AH 7",
    "pile Dee 5S 9",
    "turn 5S reverse JS --first Ana",
    "edit 1 Ana 2",
    "edit 1 --delete",
    "join Eli --points 5",
    "leave Cy",
    "set --target 30 --note hi",
    "set --seats Cy Ben Ana",
    "set --replace Ben Bea",
    "player rename Cy Cyrus",
    "player merge Dee Ben",
    "player set Ana --wrestler Storm",
    "season add Spring --from 2026-03-01 --to 2026-05-31",
    "season remove Spring",
    "import old.csv --date 2026-01-01",
];

/// What undo must put back: the record without its revisions, which only ever grow.
fn state(laptop: &Laptop) -> Value {
    let archive = laptop.json("export archive");
    let records = |list: &str| -> Value {
        let items = archive[list].as_array().unwrap();
        let records = items.iter().map(|item| item["record"].clone());
        records.filter(|record| !record.is_null()).collect()
    };
    json!([
        records("games"),
        records("seasons"),
        laptop.json("player list"),
        laptop.json("standings --season all")
    ])
}

/// Makes random changes, and returns the state before the first and after each.
fn states_of_random_changes(laptop: &Laptop, seed: u64) -> Vec<Value> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut states = vec![state(laptop)];
    let mut line = WRITES[0];
    while states.len() < 25 {
        let ran = laptop.run(line);
        assert!(
            matches!(ran.code, 0 | 1),
            "seed {seed}, `{line}`: {}",
            ran.err
        );
        let changes = laptop.json("history -n 99").as_array().unwrap().len();
        if changes == states.len() {
            assert_eq!(ran.code, 0, "seed {seed}: `{line}` was refused, but logged");
            states.push(state(laptop));
        }
        line = WRITES[random.usize(..WRITES.len())];
    }
    states
}

#[test]
fn undoing_everything_and_redoing_everything_passes_through_the_same_states() {
    for seed in 0..5 {
        let laptop = Laptop::new();
        laptop.write("old.csv", "player,bid,cards,won\nAna,1,1,1\nFay,1,2,1\n");
        let states = states_of_random_changes(&laptop, seed);
        let games = column(&laptop.json("history -n 99"), "game");
        for step in (0..states.len() - 1).rev() {
            match games[step].as_i64() {
                Some(id) => laptop.ok(&format!("undo --game {id}")),
                None => laptop.ok("undo"),
            };
            assert_eq!(state(&laptop), states[step], "seed {seed}, undo to {step}");
        }
        for (step, expected) in states.iter().skip(1).enumerate() {
            laptop.ok("redo");
            assert_eq!(state(&laptop), *expected, "seed {seed}, redo {step}");
        }
        laptop.ok("check");
    }
}
