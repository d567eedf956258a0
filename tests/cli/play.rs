//! Guided play, through a real pseudo-terminal.

use rexpect::session::{PtySession, spawn_command};

use crate::support::*;

const DOWN: &str = "\u{1b}[B";

struct Terminal(PtySession);

impl Terminal {
    /// The shell outlives scorepad, and reports the state in which it left the terminal.
    fn open(laptop: &Laptop, line: &str) -> Self {
        let mut shell = laptop.program("sh");
        let script = format!("trap : INT; stty echo; \"$0\" {line}; echo \"exit $?\"; stty -a");
        shell
            .args(["-c", &script, BINARY])
            .env("TERM", "xterm")
            .env("NO_COLOR", "1")
            .env("COLUMNS", "100");
        Self(spawn_command(shell, Some(60_000)).unwrap())
    }

    /// Waits for each prompt, and types its keys. Returns all that was shown meanwhile.
    #[track_caller]
    fn answer(&mut self, steps: &[(&str, &str)]) -> String {
        let mut shown = String::new();
        for (prompt, keys) in steps {
            shown += &self.0.exp_string(prompt).unwrap();
            // Lets the program get from printing to reading, as any human would.
            std::thread::sleep(std::time::Duration::from_millis(
                if keys.contains('\u{4}') { 500 } else { 5 },
            ));
            self.0.send(keys).unwrap();
            self.0.flush().unwrap();
        }
        shown
    }

    #[track_caller]
    fn assert_left_sound(mut self) {
        let rest = self.0.exp_eof().unwrap();
        let modes: Vec<&str> = rest.split_whitespace().collect();
        assert!(
            modes.contains(&"echo") && modes.contains(&"icanon"),
            "{rest}"
        );
        assert!(
            rest.rfind("\u{1b}[?25l") <= rest.rfind("\u{1b}[?25h"),
            "the cursor is hidden"
        );
    }
}

#[test]
fn a_game_of_blocks_with_a_typo_an_undo_and_a_ctrl_c() {
    let laptop = Laptop::new();
    let mut terminal = Terminal::open(&laptop, "");
    terminal.answer(&[
        ("Which game?", "\r"),
        ("Player 1:", "Ana Ben Cy\r"),
        ("3 players, Ana, Ben and Cy", "\r"),
        ("Player 4", "\r"),
        ("Who deals first?", &format!("{DOWN}\r")),
        ("How will you enter it?", "\r"),
        ("Round 1, Ana:", "453\r"),
        ("Round 1, Ben:", "292\r"),
        ("above the deal", ""),
        ("Round 1, Ben:", "283\r"),
        ("Round 1, Cy:", "u\r"),
        ("Took back", ""),
        ("Round 1, Ben:", "2/8 9\u{7f}2\r"),
        ("Round 1, Cy:", "142\r"),
        ("4/5, won 3: one off", ""),
        ("Round 2, Ana:", "222\r"),
        ("Round 2, Ben:", "\u{3}"),
    ]);
    terminal.assert_left_sound();
    assert_includes(
        &laptop.json("show"),
        json!({"rounds": [{"dealer": "Ben"}], "open_round": {"entries": [{"player": "Ana", "won": 2}]}}),
    );

    let mut terminal = Terminal::open(&laptop, "play");
    terminal.answer(&[
        ("Resume game 1", "\r"),
        ("How will you enter it?", "\r"),
        ("Round 2, Ben:", ""),
    ]);
    laptop.ok("new blocks Eli Fay");
    terminal.answer(&[
        ("", "282 142\r"),
        ("Round 3, Ana:", "edit 1 Ben 3\r"),
        ("Round 3, Ana:", "join Dee\r"),
        ("Round 3, Ana:", "leave Cy\r"),
        ("Round 3, Ana:", "pace\r"),
        ("How will you enter it?", &format!("{DOWN}\r")),
        ("Ana bids:", "d 14\r"),
        ("Ana bids:", "22\r"),
        ("Ben bids:", "08\r"),
        ("Won by", "1"),
        ("Won by", "3"),
        ("Won by", "together W7 W9 R2\r"),
        ("Won by", "0"),
        ("Ana wins with 110!", ""),
        ("Rematch", "\r"),
        ("Game 3", ""),
        ("Ana bids:", "\u{4}"),
        ("exit 0", ""),
    ]);
    terminal.assert_left_sound();
    assert_eq!(
        column(&laptop.json("show 1")["players"], "total"),
        json!([110, 32, 26, 25])
    );
    assert_eq!(laptop.json("show 2")["rounds"], json!([]));
}

#[test]
fn a_game_of_superior_with_a_typo_an_undo_and_a_ctrl_c() {
    let laptop = Laptop::after("new blocks Ana Ben\nabandon\nplayer set Ben --specialty clubs");
    let mut terminal = Terminal::open(&laptop, "play");
    terminal.answer(&[
        ("Which game?", &format!("{DOWN}\r")),
        ("Player 1:", "1 2\r"),
        ("Ana's specialty?", "\r"),
        ("Ben's specialty?", "\r"),
        ("Who goes first?", "\r"),
        ("How will you enter it?", "\r"),
        ("Ana's pile:", "AH KS\r"),
        ("face card", ""),
        ("Ana's pile:", "AH 9\r"),
        ("Ben's pile:", "u\r"),
        ("Took back", ""),
        ("Ana's pile:", "AH 10 10 10 10\r"),
        ("Ben's pile:", "AC\r"),
        ("Ana takes the bout", ""),
        ("Ana's pile:", "\u{3}"),
    ]);
    terminal.assert_left_sound();

    let mut terminal = Terminal::open(&laptop, "play");
    terminal.answer(&[
        ("Resume game 2", "\r"),
        ("How will you enter it?", &format!("{DOWN}\r")),
        ("Opening cards", "QS 4C\r"),
        (
            "Ana's turn:",
            "2H+3H+4H+5H+6H+7H+8H+9H+10H draw KC score --move 'big finish'\r",
        ),
        ("big finish", ""),
        ("Ana wins with 105!", ""),
        ("Quit", "q"),
        ("exit 0", ""),
    ]);
    terminal.assert_left_sound();
    assert_eq!(laptop.totals(), json!([105, 11]));
}

#[test]
fn the_hand_penalty_asks_for_the_hand_and_keeps_the_pile_through_a_slip() {
    let laptop = Laptop::after("new superior Ana:H Ben:C --hand-penalty");
    let mut terminal = Terminal::open(&laptop, "play --game 1");
    terminal.answer(&[
        ("How will you enter it?", "\r"),
        ("Ana's pile:", "9 8\r"),
        ("Ana's hand:", "none\r"),
        ("Ben's pile:", "5\r"),
        ("Ben's hand:", "1\r"),
        ("not a card", ""),
        ("Ben's hand:", "7 KS\r"),
        ("Bout 2, Ana's pile:", "q\r"),
    ]);
    terminal.assert_left_sound();
    assert_eq!(laptop.totals(), json!([17, -2]));
}

#[test]
fn ctrl_c_at_a_menu_leaves_the_terminal_sound_and_a_closed_terminal_loses_nothing() {
    let laptop = Laptop::after("new blocks Ana Ben");
    let mut terminal = Terminal::open(&laptop, "play");
    let shown = terminal.answer(&[("New game of Superior!", "\u{3}")]);
    assert!(shown.rfind("\u{1b}[?25l") < shown.rfind("\u{1b}[?25h"));
    terminal.assert_left_sound();

    let mut terminal = Terminal::open(&laptop, "play --game 1");
    terminal.answer(&[
        ("How will you enter it?", "\r"),
        ("Ana:", "453\r"),
        ("Ben:", ""),
    ]);
    drop(terminal);
    assert_includes(
        &laptop.json("show")["open_round"],
        json!({"entries": [{"bid": 4, "cards": 5, "won": 3}]}),
    );
}
