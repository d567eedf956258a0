//! What depends on the time zone, the clock, the width of the terminal or its second stream.

use crate::support::*;

#[cfg(unix)]
#[test]
fn an_evening_west_of_greenwich_keeps_its_own_date() {
    let mut laptop = Laptop::new();
    laptop.set("TZ", "PST8");
    laptop.set("SCOREPAD_NOW", "2027-01-01T05:30:00Z");
    assert_eq!(laptop.json("new blocks Ana Ben Cy")["date"], "2026-12-31");
    laptop.ok("round 111 282 142");
    laptop.set("SCOREPAD_NOW", "2027-01-01T09:00:00Z");
    assert_eq!(
        laptop.json("rematch")["date"],
        "2026-12-31",
        "one in the morning is the same evening"
    );
    laptop.set("SCOREPAD_NOW", "2027-01-01T15:01:00Z");
    assert_eq!(
        laptop.json("rematch")["date"],
        "2027-01-01",
        "six hours on it is not"
    );
    laptop.set("TZ", "JST-9");
    assert_eq!(laptop.json("show 1")["date"], "2026-12-31");
    assert_eq!(laptop.json("standings")[0]["season"], "2026");
}

#[test]
fn no_width_breaks_a_name_or_drops_the_column_that_places_go_by() {
    let mut laptop =
        Laptop::after("new blocks Bartholomew 'Mary Jo' Cy Wilhelmina\nround 111 282 142 031");
    for width in ["20", "30", "40", "60"] {
        laptop.set("COLUMNS", width);
        for line in ["standings", "stats --detail", "show", "player list"] {
            for name in ["Bartholomew", "Mary Jo", "Wilhelmina"] {
                laptop.says(line, name);
            }
        }
        laptop.says("games", "Wilhelmina");
        laptop.says("standings", " Wins");
        laptop.says("standings --rank beaten", " Beaten");
        laptop.says("standings --place-points 3,1", " League");
    }
    laptop.set("COLUMNS", "40");
    let screen = laptop.ok("standings --rank beaten").out;
    assert!(
        screen.lines().all(|line| line.chars().count() <= 40),
        "{screen}"
    );
}

#[test]
fn a_heading_is_for_a_report_alone() {
    let laptop = Laptop::after("new blocks Ana Ben --totals 2 1");
    laptop.warns("export --heading Club", "--heading has no effect");
}

#[test]
fn a_title_that_is_won_both_ways_is_warned_of() {
    let laptop = Laptop::after("new other Golf Ana Ben --totals 1 2");
    assert_has(
        &laptop
            .ok("new other Golf Ana Ben --totals 1 2 --low-wins")
            .err,
        "the other way",
    );
    for command in ["standings", "stats", "stats Ana"] {
        assert_has(&laptop.ok(command).err, "some to the lowest");
    }
}
