//! What the pad looks like, at the sizes that people have.

use insta::assert_snapshot;

use super::{Fixture, blocks, hearts, superior};
use crate::play::pad::Pad;
use crate::rules::Update;

const SIZES: [(u16, u16); 4] = [(40, 12), (45, 20), (80, 24), (120, 40)];
const FOUR: &str = "Ana,Ben,Cy,Dee";
const TWO_ROUNDS: &str = "453282142034222334262151";
const TWELVE: &str = "Ana,Ben,Cy,Dee,Eli,Fay,Gus,Hal,Ida,Jo,Kit,Lou";

fn at_every_size(pad: &Pad<'_>) -> String {
    let picture = |(width, height)| {
        let screen = pad.screen(width, height);
        let mut rows: Vec<&str> = screen.lines().collect();
        rows.dedup_by(|row, before| row.is_empty() && before.is_empty());
        format!("{width}×{height}\n{}\n", rows.join("\n"))
    };
    SIZES.map(picture).join("\n")
}

#[test]
fn between_rounds() {
    let fixture = Fixture::new(blocks(FOUR));
    assert_snapshot!(at_every_size(&fixture.after(TWO_ROUNDS)));
}

#[test]
fn counting_challenges() {
    let fixture = Fixture::new(blocks(FOUR));
    let pad = fixture.after(&format!("{TWO_ROUNDS}\t1322163254181134"));
    assert_snapshot!(at_every_size(&pad));
}

#[test]
fn correcting_the_start_of_a_long_game() {
    let mut game = blocks(FOUR);
    game.terms.caps.target = Update::Set(500);
    let fixture = Fixture::new(game);
    let pad = fixture.after(&format!("{}{}", TWO_ROUNDS.repeat(6), "↑".repeat(12)));
    assert_snapshot!(at_every_size(&pad));
}

#[test]
fn twelve_players() {
    let fixture = Fixture::new(blocks(TWELVE));
    let pad = fixture.after(&format!("{}453", "453282142034262151".repeat(4)));
    assert_snapshot!(at_every_size(&pad));
}

#[test]
fn long_and_wide_names() {
    let fixture = Fixture::new(blocks(
        "Maximiliana Featherstonehaugh,山田太郎,Zoë,Bartholomew",
    ));
    assert_snapshot!(at_every_size(&fixture.after(&format!("{TWO_ROUNDS}45"))));
}

#[test]
fn a_refereed_bout() {
    let fixture = Fixture::new(superior("Ana:H,Ben:C"));
    let pad = fixture.after("AH 7 10 3\n25\ns\t9H 4C\n2H+4H 7C\n");
    assert_snapshot!(at_every_size(&pad));
}

#[test]
fn large_figures() {
    let fixture = Fixture::new(hearts(FOUR));
    assert_snapshot!(at_every_size(&fixture.after("108 -26 37 459\n=")));
}

#[test]
fn twenty_players_all_stay_in_view_and_no_size_is_too_small_to_draw() {
    let names = format!("{TWELVE},Max,Ned,Oz,Pam,Roy,Sue,Tom,Val");
    let fixture = Fixture::new(hearts(&names));
    let mut pad = fixture.after(&"7\n".repeat(21));
    let screen = pad.screen(40, 12);
    for name in names.split(',') {
        assert!(screen.contains(name), "{name} is not in:\n{screen}");
    }
    for keys in ["", "=", "⎋?", "⎋a rather long line that is refused\n"] {
        pad.keys(keys);
        for size in [1, 2, 3, 5, 9, 17] {
            assert_eq!(
                pad.screen(size, size).split('\n').count(),
                usize::from(size)
            );
        }
    }
}

#[test]
fn phones_are_served_only_once_that_is_agreed_and_their_codes_take_turns() {
    let fixture = Fixture::new(blocks(FOUR));
    let mut pad = fixture.after("@");
    pad.shows("Put the score on everyone's phone?");
    pad.keys("n@⎋@4");
    assert!(fixture.session.serving.get().is_none());

    pad.keys("⎋@y");
    let serving = fixture.session.serving.get().unwrap();
    let wide = pad.screen(120, 40);
    assert!(wide.contains(&serving.watch.link) && wide.contains(&serving.keep.link));
    assert!(!pad.screen(45, 24).contains("Keep score"));
    pad.keys("@");
    let screen = pad.screen(45, 24);
    assert!(screen.contains("Keep score") && screen.contains("▀▀▀"));
    assert!(pad.screen(40, 12).contains("A larger window"));
}

#[test]
fn a_narrow_title_keeps_that_the_lowest_total_wins() {
    let fixture = Fixture::new(hearts("Bartholomew,Ben"));
    let screen = fixture.after("").screen(40, 12);
    assert!(screen.starts_with(" Hearts · lowest wins "), "{screen}");
}

#[test]
fn the_first_screen_of_help_is_for_a_first_evening_and_the_referee_lies_below() {
    for game in [blocks(FOUR), superior("Ana,Ben")] {
        let fixture = Fixture::new(game);
        assert!(!fixture.after("").screen(80, 24).contains("referee"));
        let pad = fixture.after("?");
        let first = pad.screen(80, 24);
        for needed in ["Backspace", "undo", "join Dee", "finish", "quit"] {
            assert!(first.contains(needed), "{first}");
        }
        assert!(!first.contains("referee"), "{first}");
        assert!(pad.screen(80, 60).contains("referee"));
    }
}

#[test]
fn a_hands_total_is_not_headed_as_challenges_are() {
    let mut game = hearts(FOUR);
    game.terms.agree("hand-total", 26);
    let fixture = Fixture::new(game);
    let screen = fixture.after("0 13 4 9\n").screen(80, 24);
    assert!(screen.contains("All") && !screen.contains("Ch"), "{screen}");
}

#[test]
fn a_wide_screen_names_each_key_once() {
    let fixture = Fixture::new(blocks(FOUR));
    let screen = fixture.after("").screen(160, 40);
    for does in ["quit", "phones", "totals"] {
        assert_eq!(screen.matches(does).count(), 1, "{screen}");
    }
}
