//! What is asked of a person, refused in a script, or only warned of.

#[cfg(unix)]
use crate::play::Terminal;
use crate::support::*;

const HEARTS: &str = "new other Hearts Ana Ben Cy --low-wins --hand-total 26";
const CRIBBAGE: &str = "new other Cribbage Ana Ben --target 121\nscore 115 118";

#[test]
fn a_wrong_hand_total_stops_a_script_however_it_comes_about() {
    let laptop = Laptop::after(HEARTS);
    assert_has(
        &laptop.refuses("score 3 10 130", "add up to 143, and not 26"),
        "--anyway",
    );
    laptop.ok("score 3 10 13\nscore Ana 6 Ben 6");
    for slip in [
        "edit 1 Cy 130",
        "score 1 1 1 --before 1",
        "edit 1 Cy --delete",
        "leave Cy",
        "score Cy 1",
    ] {
        laptop.refuses(slip, "and not 26");
    }
    laptop.warns("edit 1 Cy 130 --anyway", "add up to 143");
    assert_eq!(laptop.totals(), json!([3, 10, 130]));
    // What has been agreed to is not asked about again.
    assert_eq!(laptop.ok("edit 1 --dealer Ben").err, "");
}

#[test]
fn a_bout_cannot_quietly_score_more_than_the_deck_holds() {
    // 2 to 10 in four suits are 216, and the Aces 11 + 1 + 1 + 1. A second specialty adds 10.
    let laptop = Laptop::after("new superior Ana Ben --target none");
    for slip in ["score 234 9", "score Ana 231", "score 200 41", "score -5 9"] {
        laptop.refuses(slip, "the deck holds");
    }
    laptop.ok("score 230 10\nscore 234 9 --anyway");
    laptop.ok("new superior Cy Dee --score cards --hand-penalty");
    laptop.refuses("score Cy 41", "the deck holds -40 to 40");
    laptop.ok("score Cy -3");
}

#[test]
fn finishing_in_mid_round_stops_only_if_the_round_would_change_the_winner() {
    let laptop = Laptop::after(&format!("{CRIBBAGE}\nscore Ana 8"));
    let refusal = laptop.refuses("finish", "goes to Ana if the round under way counts");
    assert_has(&refusal, "--rest 0");
    laptop.says("finish --anyway", "Ben wins with 118!");
    laptop.ok("undo");
    laptop.says("finish --rest 0", "Ana wins with 123!");
    laptop.ok("undo\nedit open Ana 2");
    laptop.says("finish", "Ben wins with 118!");

    laptop.ok("new blocks Ana Ben\nround 453 282\nedit 1 Ana 4/8 3\nbid 1/1 2/8\nedit open Ana 1");
    assert!(!laptop.refuses("finish", "goes to Ana").contains("--rest"));
    laptop.ok("undo\nwin Ana");
    assert_has(&laptop.refuses("finish", "goes to Ana"), "`scorepad round`");
}

#[test]
fn what_is_only_unlikely_warns_a_script() {
    let laptop = Laptop::after("new blocks Ana Ben --target 900");
    laptop.warns("round 888 888", "16 challenges");
    laptop.warns("score 9 13", "no bid gives a score of 9");
    assert_eq!(laptop.ok("join Anna").err, "", "Ana is at the table");
    laptop.warns("new blocks Bem Cy", "close to Ben");
}

#[cfg(unix)]
fn at_a_terminal(laptop: &Laptop, line: &str, steps: &[(&str, &str)]) -> String {
    let mut terminal = Terminal::open(laptop, line);
    terminal.answer(steps);
    terminal.assert_left_sound(laptop)
}

#[cfg(unix)]
#[test]
fn a_command_at_a_terminal_asks_and_only_y_or_n_answers() {
    let laptop = Laptop::after(HEARTS);
    for no in ["1\rn", "\u{1b}"] {
        let screen = at_a_terminal(&laptop, "score 3 10 130", &[("anyway?", no)]);
        assert_has(&screen, "exit 1");
        assert_eq!(laptop.totals(), json!([0, 0, 0]));
    }
    at_a_terminal(&laptop, "score 3 10 130", &[("anyway?", "y")]);
    assert_eq!(laptop.totals(), json!([3, 10, 130]));

    laptop.ok(&format!("abandon\n{CRIBBAGE}\nscore Ana 8"));
    let screen = at_a_terminal(&laptop, "finish", &[("with 0 for Ben?", "y")]);
    assert_has(&screen, "Ana wins with 123!");
}

#[cfg(unix)]
#[test]
fn a_person_is_offered_the_known_name_and_title() {
    let laptop = Laptop::after(HEARTS);
    let steps = [
        ("mean Ana?", "y"),
        ("mean Ben?", "n"),
        ("mean Hearts?", "y"),
    ];
    at_a_terminal(
        &laptop,
        "new other Herts Cy Anna Bent --dealer Anna",
        &steps,
    );
    let players = json!([{"name": "Cy"}, {"name": "Ana"}, {"name": "Bent"}]);
    assert_includes(
        &laptop.json("show"),
        json!({"title": "Hearts", "low_wins": true, "dealer": "Ana", "players": players}),
    );
    assert_eq!(
        column(&laptop.json("player list"), "name"),
        json!(["Ana", "Ben", "Bent", "Cy"])
    );
}

#[cfg(unix)]
#[test]
fn turning_a_game_to_the_lowest_total_offers_to_turn_its_titles_others_in_one_change() {
    let laptop = Laptop::after(&"new other Golf Ana Ben --totals 1 2\n".repeat(3));
    let winners = || column(&laptop.json("games"), "winners");
    at_a_terminal(&laptop, "set --low-wins", &[("lowest total too?", "y")]);
    assert_eq!(winners(), json!(["Ana", "Ana", "Ana"]));
    laptop.ok("check\nundo");
    assert_eq!(winners(), json!(["Ben", "Ben", "Ben"]));
    at_a_terminal(&laptop, "set --low-wins", &[("lowest total too?", "n")]);
    assert_eq!(winners(), json!(["Ben", "Ben", "Ana"]));
}
