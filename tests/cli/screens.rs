//! Snapshots of the main screens, with the clock, zone and width fixed.

use crate::support::*;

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
