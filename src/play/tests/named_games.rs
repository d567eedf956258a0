//! Each game that is started by a word of its own, played to its end.

use super::{Fixture, game};

fn table(word: &str, names: &str, hands: Option<&str>) -> Fixture {
    let mut game = game(word, names);
    if let Some(hands) = hands {
        game.terms.agree("hands", hands);
    }
    Fixture::new(game)
}

#[test]
fn a_round_of_oh_hell_for_four_is_eight_keys_from_the_dealers_left() {
    let fixture = table("oh-hell", "Ana,Ben,Cy,Dee", None);
    let mut pad = fixture.after("210");
    pad.shows("7 cards · 3 bid · Ana may not bid 4");
    pad.keys("4");
    pad.shows("Save it anyway?");
    pad.keys("n");
    pad.line.clear();
    pad.keys("22113");
    assert_eq!(fixture.totals(), [3, 12, 11, 1]);
    pad.shows("Ben 10 exact + 2 won = 12");
    pad.shows("Cy's bid:");
}

#[test]
fn enter_gives_the_last_player_the_tricks_that_are_left() {
    let fixture = table("oh-hell", "Ana,Ben,Cy", Some("2-1"));
    fixture.after("10011\n11010\n").shows("Ben wins with 21!");
    assert_eq!(fixture.totals(), [10, 21, 12]);
    let fixture = table("wizard", "Ana,Ben,Cy", Some("1-2"));
    fixture.after("01100\n20002\n").shows("Ben wins with 40!");
    assert_eq!(fixture.totals(), [10, 40, -30]);
}

#[test]
fn partners_bid_apart_and_each_has_a_cell_to_correct() {
    let fixture = table("spades", "Ana,Ben,Cy,Dee", None);
    let mut pad = fixture.after("4233333\n");
    assert_eq!(fixture.totals(), [52, -70, 52, -70]);
    pad.shows("(2 bags)");
    pad.keys("1\n1 1 blind nil\n");
    pad.shows("Cy bid 1. Tricks?");
    pad.keys("562\n");
    // Ana and Cy make 2 with 5 over. Dee makes 1 with 5 over, and Ben his blind nil.
    assert_eq!(fixture.totals(), [77, 145, 77, 145]);
    pad.keys("↑←");
    pad.shows("Correct Ben, round 2:");
    pad.keys("blind=1\ny");
    assert_eq!(fixture.totals(), [77, -254, 77, -254]);
    pad.shows("Ana & Cy win with 77!");
}

#[test]
fn the_moon_and_a_lone_score_are_whole_rounds() {
    let fixture = table("hearts", "Ana,Ben,Cy", None);
    let mut pad = fixture.after("13\n4\n\n");
    pad.shows("Pass right");
    pad.keys("moon\nCy moon\n0\nmoon\nBen moon\nBen moon\n");
    assert_eq!(fixture.totals(), [117, 56, 113]);
    pad.shows("Ben wins with 56!");
    let fixture = table("euchre", "Ana,Ben,Cy,Dee", None);
    fixture
        .after("2\n0\n1\nCy 4\n4\n")
        .shows("Ana & Cy win with 10!");
    assert_eq!(fixture.totals(), [10, 1, 10, 1]);
}
