//! Whoever asks which person a player is, and whether they are a guest, gets one answer.

use crate::support::*;

#[test]
fn a_guest_with_a_forgotten_namesake_has_no_row() {
    let laptop = Laptop::after(
        "new other Uno Ana Ben\ndelete 1\nnew other Uno Ana Bne --totals 1 2
         player rename Bne Ben\nplayer set Ben --guest",
    );
    assert_eq!(column(&laptop.json("standings"), "player"), json!(["Ana"]));
    assert!(!laptop.ok("stats").out.contains("Ben"));
}

#[test]
fn a_guest_is_one_in_the_games_of_a_merged_name_too() {
    let laptop = Laptop::after(
        "new other Uno Ana Benn --totals 1 2\nnew other Uno Ana Ben --totals 3 4
         player merge Benn Ben\nplayer set Ben --guest",
    );
    let rows = laptop.json("export rounds --format json");
    assert_eq!(column(&rows, "guest"), json!([false, true, false, true]));
}

#[test]
fn a_renamed_guest_who_has_not_played_is_their_namesake_in_an_archive() {
    for name in ["Dee", "Eve", "Flo", "Gus"] {
        let laptop = Laptop::after(&format!(
            "player set Visitor --guest --new\nplayer rename Visitor {name}"
        ));
        Laptop::after(&format!("new other Uno Ana {name} --totals 1 2")).send_to(&laptop, "");
        assert_includes(
            &laptop.json("player list"),
            json!([{"name": "Ana"}, {"name": name, "guest": true, "games": 1}]),
        );
        laptop.ok("check");
    }
}
