use crate::support::*;

/// Ana has 10 and then 60, Ben 13 and then 26, Cy 13 and then 26.
const TWO_ROUNDS: &str = "new blocks Ana Ben Cy\nround 453 282 142\nround 222 282 142";

#[test]
fn an_edit_changes_only_what_it_names() {
    let laptop = Laptop::after(TWO_ROUNDS);
    for (edit, totals) in [
        ("1 Ben 2/8 3", [60, 19, 26]),
        ("1 Ben 2", [60, 26, 26]),
        ("last Ana 2/4", [35, 26, 26]),
        ("1 Ana 4 Cy 1", [45, 26, 38]),
    ] {
        laptop.ok(&format!("edit {edit}"));
        assert_eq!(laptop.totals(), json!(totals), "{edit}");
    }
    laptop.refuses("edit 3 Ben 2", "no round 3");
    laptop.refuses("edit open Ben 2/7", "no round is under way");
    laptop.refuses("edit 1 0 0 0", "nobody won");
    laptop.ok("bid Ben 2/8");
    assert_includes(
        &laptop.json("edit open Ben 2/7")["open_round"],
        json!({"entries": [{"player": "Ben", "bid": 2, "cards": 7}]}),
    );
}

#[test]
fn assumed_dealers_follow_a_corrected_one() {
    let laptop = Laptop::after(TWO_ROUNDS);
    assert_includes(
        &laptop.json("edit 1 --dealer Cy"),
        json!({"dealer": "Ben", "rounds": [{"dealer": "Cy"}, {"dealer": "Ana", "dealer_assumed": true}]}),
    );
}

#[test]
fn rounds_can_be_deleted_and_put_in_and_later_ones_are_renumbered() {
    let laptop = Laptop::after(TWO_ROUNDS);
    assert_includes(
        &laptop.json("edit 1 --delete")["rounds"],
        json!([{"number": 1, "entries": [{"total": 50}, {}, {}]}]),
    );
    assert_includes(
        &laptop.json("round --before 1 141 282 142")["rounds"],
        json!([{"entries": [{"total": 25}, {}, {}]}, {"number": 2, "entries": [{"total": 75}, {}, {}]}]),
    );
}

#[test]
fn a_correction_reopens_a_game_that_only_the_target_ended() {
    let laptop = Laptop::after(&format!("{TWO_ROUNDS}\nround 222 282 142"));
    assert_eq!(laptop.json("standings")[0]["wins"], 1);
    laptop.says("edit 3 Ana 3", "open again");
    assert_eq!(laptop.json("standings"), json!([]));
    laptop.ok("finish");
    assert_eq!(laptop.json("edit 3 Ana 5")["status"], "finished");
}

#[test]
fn a_target_passed_earlier_means_the_table_played_on() {
    let laptop = Laptop::after("new blocks Ana Ben\nround 453 282\nround 450 111");
    laptop.says(
        "edit 1 Ana 1/1 1",
        "The target was reached in round 1, and the table played on",
    );
    assert_includes(
        &laptop.json("show"),
        json!({"winners": ["Ben"], "players": [{"total": 100}, {"total": 113}]}),
    );
}

#[test]
fn a_late_joiner_starts_with_the_next_round_and_their_points_count_in_that_game_only() {
    let laptop = Laptop::after(
        "new blocks Ana Ben\nbid 4/5 2/8\njoin Dee --after Ana --points 20\nround 3 2\nround 453 141 282\nfinish",
    );
    assert_includes(
        &laptop.json("show"),
        json!({
            "players": [{"name": "Ana", "total": 20}, {"name": "Dee", "total": 45}, {"name": "Ben", "total": 26}], "winners": ["Dee"],
            "rounds": [{"entries": [{"player": "Ana"}, {"player": "Ben"}]}, {"dealer": "Dee"}],
        }),
    );
    assert_includes(
        &laptop.json("standings")[0],
        json!({"player": "Dee", "points": 25}),
    );
}

#[test]
fn someone_who_leaves_keeps_their_points_is_skipped_and_is_placed_last() {
    let laptop = Laptop::after("new blocks Ana Ben Cy\nround 453 222 142");
    assert_includes(
        &laptop.json("leave Ben"),
        json!({"dealer": "Cy", "players": [{"place": 2}, {"total": 50, "place": 3}, {"place": 1}]}),
    );
    laptop.refuses("round Ana 453 Ben 282 Cy 142", "Ben is not in this round");
    laptop.refuses("leave Cy", "only one player");
    laptop.ok("round 453 142\njoin Ben\nround 453 282 142");
    assert_eq!(laptop.totals(), json!([30, 63, 39]));
    assert_eq!(
        column(&laptop.json("export rounds --game 1"), "player"),
        json!(["Ana", "Ben", "Cy", "Ana", "Cy", "Ana", "Ben", "Cy"])
    );
}

#[test]
fn set_changes_the_terms_and_the_seats() {
    let laptop = Laptop::after(TWO_ROUNDS);
    assert_includes(
        &laptop.json("set --date 2025-12-31 --note '- cake' --location Pub --rounds 2"),
        json!({
            "date": "2025-12-31", "note": "- cake", "location": "Pub", "status": "finished", "target": 100,
        }),
    );
    assert_includes(
        &laptop.json("set --replace Ana Dee --seats Dee Cy Ben")["players"],
        json!([
        {"name": "Dee", "total": 60}, {"name": "Cy"}, {"name": "Ben"}]),
    );
    assert_eq!(
        column(&laptop.json("player list"), "name"),
        json!(["Ben", "Cy", "Dee"])
    );
    laptop.refuses("set --seats Dee Cy", "leaves out Ben");
    laptop.refuses("set --replace Dee Ben", "already has a seat");
    laptop.refuses("set --deal 5", "above the deal");
    laptop.refuses(&format!("set --note {}", "x".repeat(2001)), "2000");
}

#[test]
fn a_pile_and_a_specialty_can_be_corrected() {
    let laptop = Laptop::after("new superior Ana:H Ben:C\npile Ana AS 5\npile Ben 2");
    laptop.ok("edit 1 Ben AC 9 4 --first Ben\nset --specialty Ana:spades");
    assert_includes(
        &laptop.json("show"),
        json!({"players": [{"total": 16}, {"total": 24}], "rounds": [{"first": "Ben", "winner": "Ben"}]}),
    );
}

#[test]
fn a_player_whose_games_are_all_deleted_leaves_the_standings_and_ids_are_never_reused() {
    let laptop = Laptop::after(
        "new blocks Ana Ben\nround 111 282\nnew blocks Ana Cy\nround 282 111\ndelete 2",
    );
    assert_eq!(
        column(&laptop.json("standings"), "player"),
        json!(["Ana", "Ben"])
    );
    laptop.refuses("show 2", "no game 2");
    assert_eq!(laptop.json("new blocks Ana Ben")["id"], 3);
    laptop.ok("undo");
    assert_eq!(laptop.json("new blocks Ana Ben")["id"], 4);
}

#[test]
fn players_are_renamed_and_merged_everywhere_unless_they_shared_a_game() {
    let laptop = Laptop::after("new blocks Ana Ben\nround 111 282");
    laptop.warns(
        "new blocks Anna Ben",
        "Anna is a new player, and close to Ana",
    );
    laptop.ok("round 111 282");
    laptop.refuses("player merge Ben Ana", "both played in game 1");
    laptop.refuses("player rename Anna ana", "player merge Anna Ana");
    laptop.ok("player merge Anna Ana\nplayer rename Ana 'Ana Maria'");
    assert_includes(
        &laptop.json("standings"),
        json!([{"player": "Ana Maria", "games": 2, "wins": 2}, {"player": "Ben"}]),
    );
    assert_eq!(laptop.json("stats 'ana maria'")["kinds"][0]["games"], 2);
    assert_eq!(laptop.json("show 2")["winners"], json!(["Ana Maria"]));
    laptop.ok("check\nundo\nundo");
    assert_eq!(laptop.json("show 2")["winners"], json!(["Anna"]));
}

#[test]
fn a_round_opened_by_someone_who_then_leaves_counts_for_no_dealer() {
    let laptop = Laptop::after(
        "new blocks Ana Ben Cy --dealer Cy\nbid 1/2 1/2 1/2\nwin Cy Ben\nleave Cy\nround\nfinish",
    );
    assert_eq!(
        laptop.json("stats")["kinds"][0]["bidding"]["as_dealer"]["bids"],
        0
    );
    let unplayed = Laptop::after("new blocks Ana Ben Cy --dealer Cy\nbid Ana 1/2\nleave Cy");
    assert_includes(
        &unplayed.json("show"),
        json!({"dealer": "Ana", "dealer_assumed": false}),
    );
}

#[test]
fn a_player_can_be_put_into_a_round_and_taken_out_without_moving_its_dealer() {
    let laptop = Laptop::after("new blocks Ana Ben Cy\nleave Ana\nround 282 142");
    laptop.warns("edit 1 Ana 4/5 3", "Ana was not in round 1");
    assert_includes(
        &laptop.json("show"),
        json!({"rounds": [{"dealer": "Ben"}], "players": [{"total": 10}, {}, {}]}),
    );
    assert_includes(
        &laptop.json("edit 1 Ana --delete"),
        json!({"rounds": [{"entries": [{"player": "Ben"}, {"player": "Cy"}]}]}),
    );
    laptop.refuses("edit 1 Ben --delete", "at least two");
}

#[test]
fn the_total_of_someone_who_left_does_not_end_the_game() {
    let laptop = Laptop::after("new blocks Ana Ben Cy --target 150\nround 111 282 142\nleave Ana");
    assert_eq!(laptop.json("set --target 100")["status"], "playing");
}

#[test]
fn the_fit_can_be_changed_unless_a_logged_challenge_relies_on_it() {
    let laptop =
        Laptop::after("new blocks Ana Ben\nbid 11 11\nset --fit printed\nchallenge in-turn S5 F4");
    laptop.refuses("set --fit ladder", "F4 does not fit on S5");
}

#[test]
fn a_smaller_deal_scores_the_bout_or_round_that_it_leaves_played_out() {
    let ring = Laptop::after("new superior Ana:H Ben:C --deal 4\nturn 2S+3S draw 9D --first Ana");
    ring.refuses(
        "set --deal 2",
        "bout 1: 2S+3S is more cards than the hand holds",
    );
    ring.warns("set --deal 3", "bout 1 is played out");
    assert_eq!(ring.totals(), json!([5, 0]));
    ring.ok("turn 4S draw 9D --first Ben\ncheck");

    let table = Laptop::after("new blocks Ana Ben --deal 2\nbid 1/1 1/1\nchallenge together W7 W2");
    table.warns("set --deal 1", "round 1 is played out");
    assert_eq!(table.totals(), json!([100, 50]));
}

#[test]
fn a_larger_deal_drops_a_hand_given_for_a_bout_that_now_goes_on() {
    let ring = Laptop::after(
        "new superior Ana:H Ben:C --deal 3 --hand-penalty
         turn 2S+3S draw 9D --first Ana
         pile Ana --hand none",
    );
    ring.warns("set --deal 4", "the hand given for it is dropped");
    ring.ok("turn 2C+3C+4C draw 10D\npile Ana --hand 4H");
    assert_eq!(ring.totals(), json!([1, 9]));
}

#[test]
fn a_fit_that_contradicts_the_cards_played_is_refused() {
    let table = Laptop::after("new blocks Ana Ben\nbid 1/1 1/1\nchallenge in-turn F7 R2");
    table.refuses("set --fit printed", "round 1: R2 does not fit on F7");
}

#[test]
fn the_step_offered_past_a_limit_lets_the_game_go_on() {
    for (terms, step) in [
        ("", "reopen --target 150"),
        ("--rounds 1", "reopen --rounds 2"),
    ] {
        let table = Laptop::after(&format!("new blocks Ana Ben {terms}\nround 111 282"));
        table.refuses("round 282 282", &format!("`scorepad {step}`"));
        table.ok(&format!("{step}\nround 282 282"));
    }
}
