//! What the pad looks like, at the sizes that people have.

use insta::assert_snapshot;

use super::{Fixture, blocks, hearts, superior};
use crate::play::PhoneLink;
use crate::play::pad::Pad;
use crate::rules::limits::Cap;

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
    let pad = fixture.after(&format!("{TWO_ROUNDS}\t32\n16\n25\n18\n1134"));
    assert_snapshot!(at_every_size(&pad));
}

#[test]
fn correcting_the_start_of_a_long_game() {
    let mut game = blocks(FOUR);
    game.terms.caps.target = Some(Cap::At(500));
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
    let pad = fixture.after("AH 7 10 3\n25\n\t9H 4C\n2H+4H 7C\n");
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
fn posters_stand_side_by_side_or_take_turns() {
    let link_with_code = |caption: &str| PhoneLink {
        caption: caption.to_owned(),
        link: format!("http://pad/{caption}"),
        code: vec!["▀▄".repeat(14); 14],
    };
    let mut fixture = Fixture::new(blocks(FOUR));
    fixture.links = vec![link_with_code("watch"), link_with_code("score")];
    let mut pad = fixture.after("");
    pad.shows("@ phones");
    pad.keys("@");
    pad.shows("http://pad/watch");
    pad.shows("http://pad/score");
    assert!(!pad.screen(45, 20).contains("pad/score"));
    pad.keys("@");
    let screen = pad.screen(45, 20);
    assert!(screen.contains("pad/score") && screen.contains("▀▄"));
    assert!(pad.screen(40, 12).contains("A larger window"));
}
