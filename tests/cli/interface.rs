use std::process::Stdio;

use crate::support::*;

/// Every command's path, as the completion script lists them.
fn commands(laptop: &Laptop) -> Vec<String> {
    let script = laptop.ok("completions elvish").out;
    let paths = script.lines().filter_map(|line| {
        line.trim()
            .strip_prefix("&'scorepad;")?
            .strip_suffix("'= {")
    });
    paths
        .filter(|path| !path.contains("help"))
        .map(|path| path.replace(';', " "))
        .collect()
}

#[test]
fn every_command_is_in_the_short_help_the_man_page_and_the_docs_and_has_examples_that_parse() {
    let laptop = Laptop::new();
    let (help, man) = (laptop.ok("--help").out, laptop.ok("man").out);
    let manual = std::fs::read_to_string(project("docs/commands.md")).unwrap();
    assert!(commands(&laptop).len() > 40);
    for command in commands(&laptop) {
        assert!(
            help.split([' ', ',', '\n'])
                .any(|word| Some(word) == command.split(' ').next()),
            "{command} is not in --help"
        );
        assert_has(&man, &format!("scorepad {command}"));
        assert_has(&manual, &format!("`{command}"));
        let own = laptop.ok(&format!("{command} --help")).out;
        let examples: Vec<&str> = own
            .lines()
            .filter_map(|line| line.strip_prefix("  scorepad "))
            .collect();
        assert!(
            examples.iter().any(|example| example.starts_with(&command)),
            "{command} has no example"
        );
        for example in examples.iter().map(|example| {
            example
                .split("  ")
                .next()
                .unwrap()
                .split(" > ")
                .next()
                .unwrap()
        }) {
            // `serve` would listen on the network and never end, so it only parses.
            let ending = if command == "serve" { " --help" } else { "" };
            assert!(
                matches!(laptop.run(&format!("{example}{ending}")).code, 0 | 1),
                "`{example}` is bad usage or crashes"
            );
        }
    }
}

#[test]
fn the_committed_completions_are_current() {
    for (shell, file) in [
        ("bash", "scorepad.bash"),
        ("zsh", "_scorepad"),
        ("fish", "scorepad.fish"),
        ("powershell", "_scorepad.ps1"),
        ("elvish", "scorepad.elv"),
    ] {
        let committed = std::fs::read_to_string(project("completions").join(file)).unwrap();
        assert!(
            committed == Laptop::new().ok(&format!("completions {shell}")).out,
            "run: scorepad completions {shell} > completions/{file}"
        );
    }
}

#[test]
fn reading_and_refusing_never_create_the_database() {
    let laptop = Laptop::new();
    for line in ["games", "standings", "stats", "player list"] {
        let ran = laptop.ok(line);
        assert_has(&ran.out, "scorepad play");
        assert_has(&ran.err, "no database at pad.db");
    }
    for line in ["show", "round 453 282", "check", "backup copy.db"] {
        laptop.refuses(line, "pad.db");
    }
    laptop.refuses("new blocks Ana", "2 to 12");
    laptop.ok("export\nhistory\nseason list\nrules");
    assert_eq!(laptop.files(), [""; 0]);
    laptop.ok("new blocks Ana Ben --db deep/er/other.db\nshow --db deep/er/other.db");
    assert_eq!(laptop.files(), ["deep"]);
}

#[test]
fn bad_usage_exits_two_and_play_without_a_terminal_names_the_commands() {
    let laptop = Laptop::new();
    for line in [
        "frobnicate",
        "new",
        "new chess Ana Ben",
        "standings --sort height",
        "set",
        "show seven",
    ] {
        assert_eq!(laptop.run(line).code, 2, "{line}");
    }
    laptop.refuses("play", "scorepad new blocks");
    laptop.refuses("", "scorepad round");
}

#[test]
fn json_is_one_value_from_every_kind_of_command() {
    let laptop = Laptop::new();
    for line in [
        "new blocks Ana Ben",
        "bid 45 28",
        "win Ana",
        "round",
        "edit 1 Ana 2",
        "undo",
        "redo",
        "join Cy",
        "leave Cy",
        "finish",
        "reopen",
        "resume 1",
        "set --note x",
    ] {
        assert_eq!(laptop.json(line)["id"], 1, "{line}");
    }
    for line in [
        "games",
        "standings",
        "history",
        "player list",
        "season list",
        "export rounds",
    ] {
        assert!(laptop.json(line).is_array(), "{line}");
    }
    for line in [
        "stats",
        "check",
        "backup b.db",
        "restore b.db",
        "rules",
        "man",
        "completions zsh",
        "export archive",
        "export -o x.csv",
        "delete 1",
    ] {
        assert!(laptop.json(line).is_object(), "{line}");
    }
}

#[test]
fn names_match_in_any_case_or_unicode_form_and_keep_their_first_spelling() {
    let laptop = Laptop::after("new blocks Zoë Al Alma Straße");
    assert_eq!(
        column(
            &laptop.json("bid ZOE\u{308} 45 al 28 ALM 14 STRASSE 11")["open_round"]["entries"],
            "bid"
        ),
        json!([4, 2, 1, 1])
    );
    assert_eq!(
        column(&laptop.json("new blocks zoe\u{308} Alm")["players"], "name"),
        json!(["Zoë", "Alm"])
    );
    for name in [
        "''",
        "a:b",
        "'a;b'",
        "-- -x",
        "42",
        "4/5",
        "1e5",
        "'a\u{1b}[31m'",
        &"x".repeat(65),
    ] {
        assert!(
            !laptop
                .refuses(&format!("new blocks Ana {name}"), "cannot be a name")
                .contains('\u{1b}')
        );
    }
    laptop.ok(&format!("new blocks Ana {}", "é".repeat(64)));
}

#[test]
fn a_stray_invisible_character_makes_no_second_player() {
    let laptop = Laptop::after("new blocks Ana 'Mary Jo'");
    for stray in [
        '\u{200b}', '\u{200d}', '\u{200e}', '\u{ad}', '\u{feff}', '\u{fe0f}', '\u{3164}',
    ] {
        let game = laptop.json(&format!("new blocks Ana{stray} '{stray}Mary\u{a0}Jo'"));
        assert_eq!(column(&game["players"], "name"), json!(["Ana", "Mary Jo"]));
        laptop.ok(&format!(
            "bid Ana{stray} 4/5\nplayer set Ana{stray} --specialty clubs"
        ));
        laptop.refuses(&format!("new blocks Ana Ana{stray}"), "two seats");
        laptop.refuses(&format!("new blocks Ana {stray}{stray}"), "it is empty");
    }
}

#[test]
fn joiners_that_a_script_or_an_emoji_needs_stay_in_a_name() {
    let names = [
        "علی\u{200c}رضا",
        "രാജന്\u{200d}",
        "👩\u{200d}🚀",
        "🏳\u{fe0f}\u{200d}🌈",
        "葛\u{e0100}城",
        "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}",
    ];
    let game = Laptop::new().json(&format!("new blocks {}", names.join(" ")));
    assert_eq!(column(&game["players"], "name"), json!(names));
}

#[test]
fn an_invisible_twin_on_record_is_kept_and_can_be_named() {
    let archive = Laptop::after("new blocks Ana Twin\nround 111 282")
        .ok("export archive")
        .out;
    let laptop = Laptop::new();
    laptop.write("old.json", archive.replace("Twin", "Ana\u{200b}"));
    laptop.ok("import old.json\ncheck");
    let names = || column(&laptop.json("show 1")["players"], "name");
    assert_eq!(names(), json!(["Ana", "Ana\u{200b}"]));
    laptop.refuses("edit 1 An 2 --game 1", "Ana or Ana\u{200b}");
    laptop.ok("player rename Ana\u{200b} Bea\ncheck");
    assert_eq!(names(), json!(["Ana", "Bea"]));
}

#[test]
fn hints_put_a_name_in_double_quotes_unless_a_shell_would_expand_it() {
    let laptop = Laptop::after("new blocks 'Mary Jo' \"O'Neil\" 'Ke$ha'\nbid 45 28 14");
    laptop.refuses("bid Mary 3/5", "edit open \"Mary Jo\" ");
    laptop.refuses("bid O 3/5", "edit open \"O'Neil\" ");
    laptop.refuses("bid Ke 3/5", "edit open 'Ke$ha' ");
}

#[test]
fn with_two_tables_an_entry_must_say_which_it_is_for() {
    let mut laptop = Laptop::after("new blocks Ana Ben\nnew blocks Cy Dee");
    laptop.refuses("round 453 282", "--game");
    laptop.refuses("round Ana 453 Ben 282", "If you meant another game");
    assert_eq!(laptop.json("round Cy 453 Dee 282")["id"], 2);
    assert_eq!(laptop.json("round 453 282 --game 1")["id"], 1);
    laptop.set("SCOREPAD_GAME", "1");
    assert_eq!(laptop.json("round 453 282")["id"], 1);
    let yesterdays = Laptop::after(
        "new blocks Ana Ben --date 2026-03-13\nnew blocks Cy Dee\nnew superior Ana:H Ben:H\nresume 2",
    );
    assert_eq!(yesterdays.json("round 453 282")["id"], 2);
}

#[test]
fn everything_fits_sixty_columns_with_six_players() {
    let mut laptop = Laptop::after(
        "new blocks Anastasia Bartholomew Cy Dominique Eleanor Francesca --target 300",
    );
    laptop.set("COLUMNS", "60");
    for line in [
        "round 111 282 142 031 222 888",
        "bid 11 28 14 03 22 88",
        "win A B",
        "show",
        "round",
        "round 111 282 142 031 222 888",
        "show --detail --chart",
        "standings",
        "stats",
        "stats Ana",
        "stats Ana --vs Bart",
        "games",
        "history",
        "player list",
        "rules",
        "--help",
    ] {
        let text = laptop.ok(line).out;
        assert!(
            text.lines()
                .all(|row| console::measure_text_width(row) <= 60),
            "`{line}` is too wide:\n{text}"
        );
    }
    assert_has(&laptop.ok("show").out.replace(' ', ""), "Sum│300│");
    assert!(
        ["blocks", "superior"].iter().all(|kind| laptop
            .ok(&format!("rules {kind}"))
            .out
            .lines()
            .count()
            < 24)
    );
}

#[test]
fn a_closed_pipe_ends_quietly_and_a_pipe_gets_no_colour() {
    let laptop = Laptop::after("new blocks Ana Ben");
    assert!(!laptop.ok("round 111 282").out.contains('\u{1b}'));
    for line in ["show", "export rounds", "completions bash", "man"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = Ran::from(
            laptop
                .command(line)
                .stdout(writer)
                .stderr(Stdio::piped())
                .output()
                .unwrap(),
        );
        assert_eq!(ran.code, 0, "{line}: {}", ran.err);
        assert!(!ran.err.contains("error"), "{line}: {}", ran.err);
    }
}

#[test]
fn a_flag_that_does_nothing_says_so_and_keeps_its_exit_code() {
    let laptop = Laptop::after("new blocks Ana Ben\nround 111 282");
    for (line, flag) in [
        ("stats --sort rating", "--sort"),
        ("standings --game 99", "--game"),
        ("player list --game 1", "--game"),
        ("show 1 --game 99", "--game"),
        ("export rounds --sort points", "--sort"),
        ("export --force", "--force"),
    ] {
        laptop.warns(line, &format!("{flag} has no effect"));
    }
    assert_eq!(laptop.ok("standings --sort rating").err, "");
}
