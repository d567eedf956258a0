//! Snapshots of the main screens, with the clock, zone and width fixed.

use insta::assert_snapshot;

use crate::support::*;

const BLOCKS: &str = "
    new blocks Ana Ben Cy
    round 453 282 142 --last Cy
    round 222 334 262";

const SUPERIOR: &str = "
    new superior Ana:H Ben:C --deal 4 --first Ana
    pile Ana AH 7
    pile Ben 9
    turn 2S+3S draw 9D --first Ben
    turn 4D reverse JD QD";

/// Each of `lines`, with what it printed on a screen of so many `columns`.
fn transcript(laptop: &mut Laptop, columns: usize, lines: &str) -> String {
    laptop.set("COLUMNS", &columns.to_string());
    let mut transcript = String::new();
    for line in lines.lines().map(str::trim).filter(|line| !line.is_empty()) {
        transcript += &format!("$ scorepad {line}\n{}\n", laptop.ok(line).out);
    }
    transcript
}

/// Two finished games of Blocks, one of Superior!, and one game under way.
fn evening() -> Laptop {
    let laptop = Laptop::after(BLOCKS);
    laptop.ok("round 121 313 083\nnew blocks Ana Ben\nround 282 111");
    laptop.ok(SUPERIOR);
    laptop.ok("finish\nnew blocks Cy Dee\nround 453 282");
    laptop
}

#[test]
fn playing_blocks() {
    let lines = format!("{BLOCKS}\nbid Ana 1/2\nbid Ben 3/1 Cy 0/8");
    assert_snapshot!(transcript(&mut Laptop::new(), 80, &lines));
}

#[test]
fn playing_superior() {
    assert_snapshot!(transcript(&mut Laptop::new(), 80, SUPERIOR));
}

#[test]
fn showing_blocks() {
    let mut laptop = Laptop::after(BLOCKS);
    laptop.ok("bid Ana 1/2 Ben 3/1 Cy 0/8\nchallenge together W7 W9 R2 --dealer Ana");
    assert_snapshot!(transcript(&mut laptop, 80, "show\nshow --detail --chart"));
}

#[test]
fn showing_superior() {
    let mut laptop = Laptop::after(SUPERIOR);
    assert_snapshot!(transcript(&mut laptop, 80, "show\nshow --detail --chart"));
}

#[test]
fn a_narrow_screen() {
    assert_snapshot!(transcript(&mut Laptop::after(BLOCKS), 40, "show"));
}

#[test]
fn games_and_history() {
    assert_snapshot!(transcript(&mut evening(), 80, "games\nhistory"));
}

#[test]
fn standings() {
    assert_snapshot!(transcript(&mut evening(), 80, "standings"));
}

#[test]
fn stats() {
    assert_snapshot!(transcript(&mut evening(), 80, "stats"));
}

#[cfg(unix)]
#[test]
fn only_a_no_color_that_holds_something_turns_colour_off() {
    let is_coloured = |no_color: &str, line: &str| {
        let mut laptop = Laptop::after("new blocks Ana Ben");
        laptop.set("TERM", "xterm");
        laptop.set("CLICOLOR", "1");
        laptop.set("NO_COLOR", no_color);
        let command = laptop.command(line);
        let mut terminal = rexpect::session::spawn_command(command, Some(30_000)).unwrap();
        terminal.exp_eof().unwrap().contains('\u{1b}')
    };
    for line in ["show", "show 99"] {
        assert!(is_coloured("", line), "{line}");
        assert!(!is_coloured("1", line), "{line}");
    }
}
