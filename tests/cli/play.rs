//! The pad, through a real pseudo-terminal whose screen is emulated.

use std::num::NonZeroU16;
use std::time::{Duration, Instant};

use rexpect::session::{PtySession, spawn_command};

use crate::phones::Link;
use crate::support::*;

const ROWS: NonZeroU16 = NonZeroU16::new(30).unwrap();
const COLUMNS: NonZeroU16 = NonZeroU16::new(90).unwrap();
const PATIENCE: Duration = Duration::from_secs(20);
const UP: &str = "\u{1b}[A";
const DOWN: &str = "\u{1b}[B";
const CTRL_C: &str = "\u{3}";
const CTRL_D: &str = "\u{4}";
const CTRL_U: &str = "\u{15}";

pub struct Terminal {
    session: PtySession,
    emulator: vt100::Parser,
}

impl Terminal {
    /// The shell outlives scorepad, and reports the state in which it left the terminal.
    /// scorepad's process id goes in the file `pid`.
    pub fn open(laptop: &Laptop, line: &str) -> Self {
        let script = format!(
            "trap : INT; stty echo rows {ROWS} cols {COLUMNS}
             sh -c 'echo $$ >pid; exec \"$0\" {line}' \"$0\"
             echo \"exit $?\"; stty -a >modes; echo the end"
        );
        Self::of_script(laptop, &script)
    }

    /// `$0` in the script is scorepad.
    fn of_script(laptop: &Laptop, script: &str) -> Self {
        let mut shell = laptop.program("sh");
        shell.args(["-c", script, BINARY]).env("TERM", "xterm");
        Self {
            session: spawn_command(shell, None).unwrap(),
            emulator: vt100::Parser::new(ROWS, COLUMNS, 0),
        }
    }

    fn screen(&self) -> String {
        self.emulator.screen().contents()
    }

    #[track_caller]
    pub fn wait_for(&mut self, words: &str) {
        let start = Instant::now();
        loop {
            // rexpect hands each byte over as a character of its own.
            while let Some(byte) = self.session.try_read() {
                self.emulator.process(&[byte as u8]);
            }
            let screen = self.screen();
            if screen.contains(words) {
                return;
            }
            assert!(start.elapsed() < PATIENCE, "no {words:?} in:\n{screen}");
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    /// Waits for each sight, and types its keys.
    #[track_caller]
    pub fn answer(&mut self, steps: &[(&str, &str)]) {
        for (sight, keys) in steps {
            self.wait_for(sight);
            self.session.send(keys).unwrap();
            self.session.flush().unwrap();
        }
    }

    /// Returns what is left on the screen.
    #[track_caller]
    pub fn assert_left_sound(mut self, laptop: &Laptop) -> String {
        self.wait_for("the end");
        let modes = laptop.read("modes");
        let modes: Vec<&str> = modes.split_whitespace().collect();
        assert!(modes.contains(&"echo") && modes.contains(&"icanon"));
        assert!(!self.emulator.screen().alternate_screen());
        assert!(!self.emulator.screen().hide_cursor());
        self.screen()
    }
}

/// Signals the scorepad that was last opened in a terminal.
fn signal(laptop: &Laptop, name: &str) {
    let kill = format!("kill -s {name} {}", laptop.read("pid"));
    let sent = laptop.program("sh").args(["-c", &kill]).status().unwrap();
    assert!(sent.success());
}

#[test]
fn an_evening_of_blocks_from_set_up_to_a_rematch() {
    let laptop = Laptop::new();
    let mut terminal = Terminal::open(&laptop, "");
    terminal.answer(&[
        ("Which game?", "\r"),
        ("Player 1", "Ana Ben Cy\r"),
        ("3 players, Ana, Ben and Cy", "\r"),
        ("Player 4", "\r"),
        ("Who deals first?", "be\r"),
        ("Round 1 · Ben deals", "453292"),
        ("above the deal", "\u{7f}\u{7f}83142"),
        ("Ana one off, 50 ÷ 5 = 10", "222282142"),
        ("Round 3", "edit 1 Ben 2\rjoin Dee\rleave Cy\r"),
        ("Cy leaves", "standings\r"),
        ("Esc back", "q\td 14\r122208"),
        // The keys after the Enter that ends the game must not answer the menu.
        ("Who won challenge 1?", "14together W7 W9 R2\r\r11"),
        ("Ana wins with 110!", "\u{1b}"),
        ("Enter go on", "\r\r"),
        ("What now?", ""),
    ]);
    assert_has(&terminal.screen(), "1st Ana 110");
    // A resize at the menu is no reason to leave it.
    terminal.wait_for("Quit");
    signal(&laptop, "WINCH");
    terminal.answer(&[
        ("Rematch", "\rrem\r"),
        ("Draw lots", "dee\r"),
        ("Round 1 · Dee deals", "118218318"),
        ("Who won challenge 1?", "q"),
    ]);
    let screen = terminal.assert_left_sound(&laptop);
    assert_has(&screen, "1st Ana 110");
    assert_has(&screen, "Game 2 is saved");
    assert_eq!(
        column(&laptop.json("show 1")["players"], "total"),
        json!([110, 39, 26, 25])
    );
    assert_eq!(column(&laptop.json("games"), "id"), json!([1, 2]));
}

#[test]
fn superior_is_set_up_from_the_latest_table_and_refereed() {
    let laptop = Laptop::after(
        "new blocks Abe Al\nabandon\nnew blocks Zoe Ben\nabandon\nplayer set Ben --specialty clubs",
    );
    let mut terminal = Terminal::open(&laptop, "play");
    terminal.answer(&[
        ("Which game?", "sup\r"),
        ("Player 1", "1 2\r"),
        ("Zoe's specialty?", "hea\r"),
        ("Ben's specialty?", "\r"),
        ("Who goes first?", "\r"),
        ("Zoe's pile:", "AH 10 10 10 10\rAC\r\tQS 4C\r"),
        (
            "Zoe's turn:",
            "2H+3H+4H+5H+6H+7H+8H+9H+10H KC score --move 'big finish'\r",
        ),
        ("Zoe wins with 105!", "\r"),
        ("Quit", "ton\r"),
        ("Zoe won with 105. Then Ben 11.", "q\r"),
        ("Quit", "q\r"),
    ]);
    terminal.assert_left_sound(&laptop);
    assert_eq!(laptop.totals(), json!([105, 11]));
    laptop.says("show --detail", "big finish");
}

#[test]
fn another_game_is_set_up_by_its_title_and_corrected_once_it_is_over() {
    let laptop = Laptop::new();
    let mut terminal = Terminal::open(&laptop, "play");
    terminal.answer(&[
        ("Which game?", "else\r"),
        ("Its title", "Hearts\r"),
        ("What wins?", "low\r"),
        ("What ends the game?", "\r"),
        ("Total that ends the game", "50\r"),
        ("Player 1", "Win\r"),
        ("Player 2", "Ben\r"),
        ("Player 3", "\r"),
        ("Who deals first?", "\r"),
        ("Win's score:", "ben 20\rwin 6\r3\r40\r"),
        ("Win wins with 9!", "\r"),
        ("Correct a round", "cor\r"),
        ("Correct Ben, round 2:", &format!("{UP}2\r")),
        ("Round 3", "scorepad finish\r"),
        ("Done: game finished", "\r"),
        ("Quit", "q\r"),
    ]);
    terminal.assert_left_sound(&laptop);
    assert_eq!(laptop.totals(), json!([9, 42]));
}

#[test]
fn the_pad_follows_changes_from_elsewhere_and_keeps_to_its_own_game() {
    let laptop = Laptop::after("new blocks Ana Ben");
    let mut terminal = Terminal::open(&laptop, "play --game 1");
    terminal.wait_for("Round 1");
    laptop.ok("round 453 282\nnew blocks Eli Fay");
    terminal.answer(&[
        ("Round 2", "222282show --game 2\r"),
        ("stays with its own game", CTRL_U),
        ("", "bid 45 28\rchallenge together W7 W9 --dry-run\r"),
        ("This is a dry run", "edit --help\r"),
        ("Correct or delete a round", CTRL_C),
    ]);
    terminal.assert_left_sound(&laptop);
    assert_eq!(
        column(&laptop.json("show 1")["players"], "total"),
        json!([60, 26])
    );
    assert_eq!(laptop.json("show 2")["rounds"], json!([]));
}

#[test]
fn every_way_out_restores_the_terminal_and_keeps_what_was_entered() {
    let laptop = Laptop::after("new blocks Ana Ben");
    for way_out in ["q", "quit\r", "exit\r", CTRL_C, CTRL_D] {
        let mut terminal = Terminal::open(&laptop, "play --game 1");
        terminal.answer(&[("Round 1", way_out)]);
        assert_has(&terminal.assert_left_sound(&laptop), "exit 0");
    }

    let mut terminal = Terminal::open(&laptop, "play --game 1");
    terminal.answer(&[("Ana's bid", "453"), ("Ben's bid", "")]);
    signal(&laptop, "TERM");
    assert_has(&terminal.assert_left_sound(&laptop), "exit 143");

    let mut terminal = Terminal::open(&laptop, "play --game 1");
    terminal.answer(&[("Ben's bid", "282"), ("Round 2", "")]);
    drop(terminal);
    assert_eq!(laptop.totals(), json!([10, 13]));
}

#[test]
fn quitting_in_set_up_does_not_claim_that_anything_is_saved() {
    let laptop = Laptop::new();
    let mut terminal = Terminal::open(&laptop, "play");
    terminal.answer(&[
        ("Which game?", "\r"),
        ("Player 1", "Ana\r"),
        ("Player 2", "q\r"),
    ]);
    let screen = terminal.assert_left_sound(&laptop);
    assert_has(&screen, "No game was started.");
    assert!(!screen.contains("saved"), "{screen}");

    for steps in [
        &[("Which game?", CTRL_C)][..],
        &[("Which game?", "\r"), ("Player 1", CTRL_C)],
    ] {
        let mut terminal = Terminal::open(&laptop, "play");
        terminal.answer(steps);
        terminal.assert_left_sound(&laptop);
    }
}

#[test]
fn the_phones_follow_a_pad_that_serves() {
    let laptop = Laptop::after("new blocks Ana Ben");
    laptop.ok("new other Uno Cy Dee");
    let mut terminal = Terminal::open(&laptop, "play --game 1 --bind 127.0.0.1 --port 0");
    terminal.answer(&[
        ("Ana's bid", "453282"),
        ("Round 2", "@"),
        ("everyone's phone?", "y"),
    ]);
    terminal.wait_for("Watch, for everyone");
    terminal.wait_for("http://");
    let screen = terminal.screen();
    let url = screen
        .split_whitespace()
        .find(|word| word.starts_with("http://"));
    let watch = Link::new(url.unwrap());

    let game: Value = serde_json::from_str(&watch.get("game.json").body).unwrap();
    assert_eq!(column(&game["players"], "total"), json!([10, 13]));
    terminal.answer(&[("http://", CTRL_C)]);
    assert_has(&terminal.assert_left_sound(&laptop), "exit 0");
}

#[test]
fn menus_take_the_arrows_and_enter_alone_takes_the_marked_dealer() {
    let laptop = Laptop::new();
    let mut terminal = Terminal::open(&laptop, "play");
    terminal.answer(&[
        ("Which game?", &format!("{UP}\r")),
        ("Its title", "Golf\r"),
        ("What wins?", &format!("{DOWN}\r")),
        ("What ends the game?", &format!("{DOWN}\r")),
        ("rounds in all", "9\rAna\rBen\r\r"),
        ("Draw lots", "\r"),
        ("Round 1 · Ana deals", "q"),
    ]);
    terminal.assert_left_sound(&laptop);
    let terms = json!({"low_wins": true, "round_limit": 9, "target": null});
    assert_includes(&laptop.json("show"), terms);
}

#[test]
fn a_long_paste_goes_in_whole() {
    let laptop = Laptop::after("new other Uno Ana Ben");
    let mut terminal = Terminal::open(&laptop, "play --game 1");
    let paste = format!("1{}2\r", " ".repeat(100)).repeat(20);
    terminal.answer(&[("Round 1", &paste), ("Round 21", "q")]);
    terminal.assert_left_sound(&laptop);
    assert_eq!(laptop.totals(), json!([20, 40]));
}

#[test]
fn a_pad_whose_terminal_closes_ends_even_if_the_hangup_is_ignored() {
    let laptop = Laptop::after("new blocks Ana Ben");
    let script =
        "trap '' HUP; stty rows 24 cols 80; (\"$0\" play --game 1; echo $? >ended) <&1 & wait";
    let mut terminal = Terminal::of_script(&laptop, script);
    terminal.wait_for("Round 1");
    drop(terminal);
    let start = Instant::now();
    while !laptop.path("ended").exists() {
        assert!(start.elapsed() < PATIENCE, "it is still running");
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn a_dumb_terminal_is_pointed_to_the_commands_and_a_tiny_one_does_no_harm() {
    let laptop = Laptop::new();
    let mut terminal = Terminal::of_script(&laptop, "TERM=dumb \"$0\" play; read line");
    terminal.wait_for("scorepad new blocks");

    let script = "stty rows 3 cols 1; \"$0\" play; echo \"exit $?\"; read line";
    let mut terminal = Terminal::of_script(&laptop, script);
    terminal.answer(&[("", "\rAna\rBen\r\r\r453q"), ("exit 0", "\r")]);
    assert_eq!(laptop.json("show")["open_round"]["entries"][0]["won"], 3);
}

#[test]
fn an_import_shows_its_columns_asks_and_prints_the_command_that_would_not() {
    let laptop = Laptop::new();
    laptop.write("s.csv", "Date,Ana,Ben,Fee\n2026-03-06,80,110,5\n");
    let mut terminal = Terminal::open(&laptop, "import s.csv");
    terminal.answer(&[
        ("left out?", "\r"),
        ("Which game is this?", "\u{1b}"),
        ("❯ Yes, read them so", "Fee\r"),
        ("What is Fee?", "a player\r"),
        ("the score of Fee", "\r"),
        ("Which game is this?", "lowest\r"),
        ("Its title", "Hearts\r"),
        ("Fee won", "\r"),
    ]);
    assert_has(
        &terminal.assert_left_sound(&laptop),
        "import s.csv --player Fee --kind other --low-wins --title Hearts --yes",
    );
    assert_includes(&laptop.json("games"), json!([{"winners": "Fee"}]));
}

#[test]
fn what_goes_wrong_in_an_import_leads_back_to_its_columns() {
    let laptop = Laptop::new();
    laptop.write("s.csv", "Date,Ana,Ben,Chairs\n2026-03-06,80,110,5\n");
    let mut terminal = Terminal::open(&laptop, "import s.csv --kind superior");
    terminal.answer(&[
        ("the score of Chairs", "\r"),
        ("exactly two players", "Chairs\r"),
        ("What is Chairs?", "\r"),
        ("left out", "\r"),
        ("Ben won", "\r"),
    ]);
    assert_has(&terminal.assert_left_sound(&laptop), "--ignore Chairs");
    assert_eq!(laptop.totals(), json!([80, 110]));
}

#[test]
fn last_weeks_game_is_corrected_from_the_menu_and_tonights_stays_current() {
    let laptop =
        Laptop::after("new blocks Ana Ben --date 2026-03-07\nround 111 282\nnew blocks Cy Dee");
    let mut terminal = Terminal::open(&laptop, "");
    terminal.answer(&[
        ("Which game?", "look\r"),
        ("game 1: Ana 100, Ben 13", "\r"),
        ("Ana wins with 100!", &format!("{UP}242\r")),
        ("+25", "q"),
    ]);
    terminal.assert_left_sound(&laptop);
    assert_eq!(
        column(&laptop.json("show 1")["players"], "total"),
        json!([100, 25])
    );
    assert_eq!(laptop.json("show")["id"], 2);
}
