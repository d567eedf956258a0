use crate::support::*;

const NEW: &str = "new superior Ana:hearts Ben:clubs";

#[test]
fn only_the_ace_of_its_owners_specialty_is_eleven() {
    let laptop = Laptop::after("new superior Ana:♥ Ben:brawling --first Ben");
    let told = laptop.ok("pile Ana ah,7C TD 3").out;
    assert_has(&told, "opens bout 1");
    assert_has(&told, "AH (11, specialty) + 7C + 10D + 3 = 31");
    laptop.says("pile Ben A♠ AD 9", "Ana takes the bout");
    assert_includes(
        &laptop.json("show"),
        json!({
            "kind": "superior", "players": [{"specialty": "hearts", "total": 31}, {"specialty": "clubs", "total": 11}],
            "rounds": [{"first": "Ben", "winner": "Ana", "entries": [{"pile": ["AH", "7C", "10D", "3"], "hand": []}, {"pile": ["AS", "AD", "9"]}]}],
        }),
    );
    laptop.ok("pile Ben AH\npile Ana AC");
    assert_includes(
        &laptop.json("show")["rounds"][1],
        json!({"first": null, "winner": null, "entries": [{"score": 1}, {"score": 1}]}),
    );
}

#[test]
fn bouts_add_up_to_the_target_and_both_may_pick_one_suit() {
    let laptop = Laptop::after("new superior Ana:S Ben:spades");
    laptop.ok("pile Ana AS 10 10 10 10\npile Ben none\npile Ben AS\npile Ana 10 10 10 10 9");
    assert_includes(
        &laptop.json("show"),
        json!({"status": "finished", "winners": ["Ana"], "players": [{"total": 100}, {"total": 11}]}),
    );
}

#[test]
fn counting_cards_means_one_bout_unless_the_table_says_otherwise() {
    let laptop = Laptop::after(&format!(
        "{NEW} --score cards\npile Ana AH 10\npile Ben 2 3 4"
    ));
    assert_includes(
        &laptop.json("show"),
        json!({"status": "finished", "winners": ["Ben"], "players": [{"total": 2}, {"total": 3}]}),
    );
    assert_eq!(
        Laptop::after(&format!(
            "{NEW} --score cards --target 9\npile Ana 2\npile Ben 3"
        ))
        .json("show")["status"],
        "playing"
    );
}

#[test]
fn the_hand_penalty_subtracts_all_but_face_cards_and_can_go_below_zero() {
    let laptop = Laptop::after(&format!("{NEW} --hand-penalty\npile Ana 5"));
    laptop.refuses("pile Ben 9", "--hand");
    laptop.ok("pile Ben 9 --hand AC 4D KS");
    assert_eq!(laptop.totals(), json!([5, 9 - 11 - 4]));
    let by_cards = Laptop::after(&format!(
        "{NEW} --hand-penalty --score cards\npile Ana 5 --hand 2 3 QH\npile Ben 9"
    ));
    assert_eq!(by_cards.totals(), json!([-1, 1]));
}

#[test]
fn impossible_piles_are_refused() {
    let laptop = Laptop::after(&format!("{NEW}\npile Ana 7H 7 7"));
    for (line, cause) in [
        ("pile Ben KS", "face card"),
        ("pile Ben 9H 9H", "9H is named twice"),
        ("pile Ben 7H", "7H is named twice"),
        ("pile Ben 7 7", "fifth card"),
        ("pile Ben A", "Ace needs its suit"),
        ("pile Ben 11", "not a card"),
        ("pile Ana 2", "already in"),
        ("pile Ben 2 --hand 3", "no hand penalty"),
        ("round 453 282", "belongs to Bidding Blocks"),
        ("bid Ana 4/5", "belongs to Bidding Blocks"),
        ("join Cy", "nobody can join"),
        ("new superior Ana:stars Ben:H", "not a suit"),
        ("new superior Ana:H Ben:H Cy:H", "exactly two"),
    ] {
        laptop.refuses(line, cause);
    }
}

#[test]
fn unlikely_bouts_are_scored_with_a_warning() {
    Laptop::after(&format!("{NEW} --deal 2\npile Ana 2 3 4"))
        .warns("pile Ben 5 6", "only 4 were dealt");
    Laptop::after(&format!("{NEW} --hand-penalty\npile Ana 2 --hand 3"))
        .warns("pile Ben 5 --hand 6", "both hands hold cards");
}

#[test]
fn a_players_wrestler_and_usual_specialty_are_used_in_new_games() {
    let laptop = Laptop::after("player set Ana --wrestler 'La Tormenta' --specialty diamonds");
    assert_includes(
        &laptop.json("new superior Ana Ben:C")["players"][0],
        json!({"specialty": "diamonds", "wrestler": "La Tormenta"}),
    );
    laptop.ok("turn 5S draw 6H --first Ana --move 'flying elbow'");
    let story = laptop.ok("show --detail").out;
    for words in [
        "La Tormenta (Ana) calls \"flying elbow\"",
        "Brawling (clubs): strikes",
        "aerial moves",
    ] {
        assert_has(&story, words);
    }
    laptop.refuses("player set Anna --specialty H", "Did you mean Ana?");
    assert_eq!(
        laptop.json("player set Cy --new --specialty H")["specialty"],
        "hearts"
    );
}
