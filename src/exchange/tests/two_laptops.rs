//! Two laptops rename, merge, delete and swap archives at random. Whatever they have done,
//! each refusal's own step must lead on, and they must end by agreeing.
//! Set `SEEDS` for a longer search.

use fastrand::Rng;

use crate::support::*;

const NAMES: [&str; 5] = ["Ana", "Ben", "Cy", "Dee", "Flo"];
const USUAL_SEEDS: u64 = 10;
const STEPS: usize = 30;

fn random_command(rng: &mut Rng) -> String {
    let mut names = NAMES;
    rng.shuffle(&mut names);
    let [one, other, ..] = names;
    let game = rng.u8(1..=5);
    match rng.u8(..12) {
        0 | 1 => format!("new blocks {one} {other}"),
        2..=4 => format!("player rename {one} {other}"),
        5..=7 => format!("player merge {one} {other}"),
        8 => format!("delete {game}"),
        9 => format!("set --game {game} --replace {one} {other}"),
        10 => format!("set --game {game} --note {one}"),
        _ => "undo".to_owned(),
    }
}

/// Imports, adding one of the two flags that each refusal offers until there is none.
fn send(from: &Laptop, to: &Laptop, rng: &mut Rng, story: &str) {
    to.write("theirs.json", from.ok("export archive").out);
    let mut line = "import theirs.json".to_owned();
    loop {
        let ran = to.run(&line);
        if ran.code == 0 {
            return;
        }
        let Some((_, offer)) = ran.err.split_once("hint: Add --mine ") else {
            panic!("{story}`{line}` is a dead end: {}", ran.err);
        };
        let (label, _) = offer.split_once(" if ").unwrap();
        let side = if rng.bool() { "mine" } else { "theirs" };
        line += &format!(" --{side} {label}");
        assert!(line.len() < 500, "{story}`{line}` never ends");
    }
}

#[test]
fn every_refusal_leads_on_and_the_laptops_end_by_agreeing() {
    let seeds = std::env::var("SEEDS").map_or(USUAL_SEEDS, |text| text.parse().unwrap());
    for seed in 0..seeds {
        let mut rng = Rng::with_seed(seed);
        let laptops = [
            Laptop::after("new blocks Ana Cy\nnew blocks Flo Ben"),
            Laptop::new(),
        ];
        let [ours, theirs] = &laptops;
        ours.send_to(theirs, "");
        let mut story = format!("seed {seed}\n");
        for _ in 0..STEPS {
            let at = rng.usize(..2);
            if rng.u8(..8) == 0 {
                story += &format!("{at}: import\n");
                send(&laptops[1 - at], &laptops[at], &mut rng, &story);
                continue;
            }
            let command = random_command(&mut rng);
            let ran = laptops[at].run(&command);
            assert!(matches!(ran.code, 0 | 1), "{story}{command}: {}", ran.err);
            if ran.code == 0 {
                story += &format!("{at}: {command}\n");
            }
        }
        send(ours, theirs, &mut rng, &story);
        send(theirs, ours, &mut rng, &story);
        assert_eq!(ours.record(), theirs.record(), "{story}");
        ours.ok("check");
        theirs.ok("check");
    }
}

#[test]
fn a_guest_flag_combines_with_another_detail() {
    let kitchen = Laptop::after("new blocks Ana Ben");
    let porch = Laptop::new();
    kitchen.send_to(&porch, "");
    kitchen.ok("player set Ana --guest\nplayer set Ben --guest --specialty clubs");
    porch.ok("player set Ana --wrestler Tormenta\nplayer rename Ben Bob");
    kitchen.send_to(&porch, "");
    porch.send_to(&kitchen, "");
    assert_includes(
        &kitchen.json("player list"),
        json!([
            {"name": "Ana", "guest": true, "wrestler": "Tormenta"},
            {"name": "Bob", "guest": true, "specialty": "clubs"},
        ]),
    );
    assert_eq!(kitchen.record(), porch.record());
}

#[test]
fn a_chain_of_merges_carries_over_and_is_taken_back() {
    let names = ["Ana", "Bea", "Cleo", "Dora"];
    let games = names.map(|name| format!("new blocks {name} Zed --totals 10 {}", name.len()));
    let kitchen = Laptop::after(&games.join("\n"));
    let porch = Laptop::new();
    kitchen.send_to(&porch, "");
    kitchen.ok("player merge Ana Bea\nplayer merge Bea Cleo\nplayer merge Cleo Dora");
    let games_played = |laptop: &Laptop| {
        laptop.ok("check");
        column(&laptop.json("player list"), "games")
    };
    kitchen.send_to(&porch, "");
    assert_eq!(games_played(&porch), json!([4, 4]));
    porch.ok("undo");
    assert_eq!(games_played(&porch), json!([1, 1, 1, 1, 4]));
    kitchen.ok("undo");
    assert_eq!(games_played(&kitchen), json!([3, 1, 4]));
}
