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

#[rustfmt::skip]
const WRITES: [&str; 32] = [
    "new blocks Ana Ben Cy", "new superior Ana:H Dee:C --first Ana", "rematch", "finish", "abandon", "reopen", "delete 1",
    "round Ana 453 Ben 282 Cy 142", "round Ana 222 Ben 031 Cy 142", "round Ana 453 Ben 282", "round --before 1 Ana 141 Ben 282 Cy 142",
    "bid Ana 1/3 Ben 2/8 Cy 1/4", "win Ana Ben", "out Cy", "round", "challenge together W1 W2 W3 --dealer Ana",
    "pile Ana AH 7", "pile Dee 5S 9", "turn 5S reverse JS --first Ana", "edit 1 Ana 2", "edit 1 --delete",
    "join Eli --points 5", "leave Cy", "set --target 30 --note hi", "set --seats Cy Ben Ana", "set --replace Ben Bea",
    "player rename Cy Cyrus", "player merge Dee Ben", "player set Ana --wrestler Storm",
    "season add Spring --from 2026-03-01 --to 2026-05-31", "season remove Spring", "import old.csv --date 2026-01-01",
];

#[test]
fn undoing_everything_and_redoing_everything_passes_through_the_same_states() {
    for seed in 0..5 {
        let (laptop, mut random) = (Laptop::new(), fastrand::Rng::with_seed(seed));
        laptop.write("old.csv", "player,bid,cards,won\nAna,1,1,1\nFay,1,2,1\n");
        let state = || {
            let mut archive = laptop.json("export archive");
            let records = |list: &mut Value| {
                column(list, "record")
                    .as_array()
                    .unwrap()
                    .iter()
                    .filter(|record| !record.is_null())
                    .cloned()
                    .collect::<Value>()
            };
            json!([
                records(&mut archive["games"]),
                records(&mut archive["seasons"]),
                laptop.json("player list"),
                laptop.json("standings --season all")
            ])
        };
        let mut states = vec![state()];
        while states.len() < 25 {
            let line = if states.len() == 1 {
                WRITES[0]
            } else {
                WRITES[random.usize(..WRITES.len())]
            };
            let ran = laptop.run(line);
            assert!(ran.code <= 1, "seed {seed}, `{line}`: {}", ran.err);
            if ran.code == 0
                && laptop.json("history -n 99").as_array().unwrap().len() == states.len()
            {
                states.push(state());
            }
        }
        let games = column(&laptop.json("history -n 99"), "game");
        let flag = |step: usize| {
            games[step]
                .as_i64()
                .map_or(String::new(), |id| format!("--game {id}"))
        };
        for step in (0..states.len() - 1).rev() {
            laptop.ok(&format!("undo {}", flag(step)));
            assert_eq!(state(), states[step], "seed {seed}, undo to {step}");
        }
        for (step, expected) in states.iter().skip(1).enumerate() {
            laptop.ok(&format!("redo {}", flag(step)));
            assert_eq!(state(), *expected, "seed {seed}, redo {step}");
        }
        laptop.ok("check");
    }
}
