use crate::release::EVERY_KIND_OF_RECORD;
use crate::sheet_samples::LONG;
use crate::support::*;

/// Two laptops that both have one game with one round.
fn pair() -> (Laptop, Laptop) {
    let ours = Laptop::after("new blocks Ana Ben\nround 453 282");
    let theirs = Laptop::new();
    ours.send_to(&theirs, "");
    (ours, theirs)
}

#[track_caller]
pub fn exchange(one: &Laptop, other: &Laptop) {
    one.send_to(other, "");
    other.send_to(one, "");
    assert_eq!(one.record(), other.record());
    assert_has(&one.send_to(other, "").out, "Nothing new");
    one.ok("check");
    other.ok("check");
}

#[test]
fn an_archive_reproduces_everything_and_a_second_time_changes_nothing() {
    let ours = Laptop::after(EVERY_KIND_OF_RECORD);
    let theirs = Laptop::new();
    ours.send_to(&theirs, "");
    assert_eq!(theirs.record(), ours.record());
    assert_eq!(
        theirs.json("stats --season all"),
        ours.json("stats --season all")
    );
    assert_eq!(
        theirs.ok("export archive").out,
        ours.ok("export archive").out
    );
    let before = std::fs::read(theirs.db()).unwrap();
    assert_has(&ours.send_to(&theirs, "").out, "Nothing new");
    assert!(std::fs::read(theirs.db()).unwrap() == before);
}

#[test]
fn laptops_agree_after_an_exchange_in_either_order() {
    for swapped in [false, true] {
        let ours = Laptop::after(
            "new blocks Ana Ben\nround 111 282\nnew blocks Anna Cyy\nround 282 111
             player merge Anna Ana\nplayer rename Cyy Cy
             player set Ana --wrestler Storm\nseason add Spring --from 2026-03-01 --to 2026-05-31",
        );
        let theirs = Laptop::after(
            "new blocks ANA Ben Cy\nround 212 281 142\nnew blocks Anna Dee\nround 212 281
             player rename Ben Benny
             player set ana --specialty H\nseason add Spring --from 2026-03-01 --to 2026-05-31
             season add Fall --from 2025-09-01 --to 2025-11-30",
        );
        if swapped {
            exchange(&theirs, &ours)
        } else {
            exchange(&ours, &theirs)
        }
        assert_includes(
            &ours.json("player list"),
            json!([
            {"games": 4, "wrestler": "Storm", "specialty": "hearts"}, {"name": "Benny", "games": 2}, {"name": "Cy", "games": 2}, {"name": "Dee"}]),
        );
        assert_eq!(
            column(&ours.json("season list"), "name"),
            json!(["Fall", "Spring"])
        );
    }
}

#[test]
fn players_merged_in_opposite_directions_become_one() {
    let ours = Laptop::after("new blocks Ana Ben\nnew blocks Anna Ben");
    let theirs = Laptop::new();
    ours.send_to(&theirs, "");
    ours.ok("player merge Anna Ana");
    theirs.ok("player merge Ana Anna");
    exchange(&ours, &theirs);
    assert_eq!(column(&ours.json("player list"), "games"), json!([2, 2]));
}

#[test]
fn a_change_on_one_side_carries_over_and_an_old_archive_does_not_take_it_back() {
    for change in [
        "round 111 282",
        "edit 1 Ana 4",
        "undo",
        "delete 1",
        "bid Ana 1/1",
        "player rename Ana Anna",
    ] {
        let (ours, theirs) = pair();
        ours.write("old.json", theirs.ok("export archive").out);
        ours.ok(change);
        let changed = ours.record();
        ours.says("import old.json", "Nothing new");
        exchange(&theirs, &ours);
        assert_eq!(theirs.record(), changed, "{change}");
    }
}

#[test]
fn a_deletion_travels_through_a_laptop_that_never_had_the_game() {
    let (ours, theirs) = pair();
    let third = Laptop::after("season add S --from 2026-01-01 --to 2026-01-02");
    ours.ok("delete 1");
    ours.send_to(&third, "");
    theirs.send_to(&third, "");
    third.send_to(&theirs, "");
    assert_eq!(
        (third.json("games"), theirs.json("games")),
        (json!([]), json!([]))
    );
}

#[test]
fn a_game_changed_on_both_sides_is_a_conflict_until_prefer_settles_it() {
    for (side, total) in [("mine", 0), ("theirs", 20)] {
        let (ours, theirs) = pair();
        ours.ok("edit 1 Ana 4\nnew blocks Cy Dee");
        theirs.ok("edit 1 Ana 1");
        theirs.write("ours.json", ours.ok("export archive").out);
        assert_has(
            &theirs.refuses("import ours.json", "game 1 of 2026-03-14"),
            "round 1, Ana: mine 4/5=1, theirs 4/5=4",
        );
        theirs.ok(&format!("import ours.json --prefer {side}"));
        exchange(&theirs, &ours);
        assert_eq!(ours.json("show 1")["players"][0]["total"], total);
    }
    let (ours, theirs) = pair();
    ours.ok("delete 1");
    theirs.ok("round 111 282");
    theirs.write("ours.json", ours.ok("export archive").out);
    theirs.refuses("import ours.json", "changed here, but deleted there");
}

#[test]
fn the_same_change_on_both_sides_is_no_conflict() {
    let (ours, theirs) = pair();
    ours.ok("round 111 282");
    theirs.ok("round 111 282");
    exchange(&ours, &theirs);
    theirs.ok("edit 2 Ben 3");
    exchange(&ours, &theirs);
    assert_eq!(ours.totals(), json!([110, 19]));
}

#[test]
fn undoing_an_import_deletes_nothing_on_the_other_laptop() {
    let (ours, theirs) = pair();
    theirs.ok("undo");
    assert_eq!(theirs.json("games"), json!([]));
    exchange(&theirs, &ours);
    assert_eq!(theirs.totals(), json!([10, 13]));
}

#[test]
fn one_sheet_on_two_laptops_or_beside_the_game_as_played_is_held_once() {
    let from_sheet = || {
        let laptop = Laptop::new();
        laptop.write("old.csv", LONG);
        laptop.ok("import old.csv");
        laptop
    };
    let played = || {
        Laptop::after(
            "new blocks Inés Omar Pia --date 2025-11-21\nround 343 251 084\nround 132 424 262
             finish",
        )
    };
    for (one, other) in [
        (from_sheet(), from_sheet()),
        (from_sheet(), played()),
        (played(), from_sheet()),
    ] {
        exchange(&one, &other);
        assert_eq!(
            column(&one.json("standings"), "points"),
            json!([60, 42, 17])
        );
    }
}

#[test]
fn a_damaged_or_newer_archive_is_refused_whole() {
    let archive = Laptop::after("new blocks Ana Ben\nround 453 282")
        .ok("export archive")
        .out;
    let laptop = Laptop::new();
    for (text, cause) in [
        (
            archive.replace("\"version\":4", "\"version\":5"),
            "newer scorepad",
        ),
        (archive[..archive.len() / 2].to_owned(), "damaged"),
        (archive.replace("4/5", "4/9"), "above the deal"),
        (archive.replace("\"seat\":2", "\"seat\":9"), "no seat 9"),
        (
            archive.replace("\"Ana\"", "\"A\\u001bna\""),
            "control character",
        ),
        (
            archive.replace("\"record\":{\"setup", "\"other\":{\"setup"),
            "record",
        ),
    ] {
        laptop.write("bad.json", text);
        laptop.refuses("import bad.json", cause);
    }
}

#[test]
fn changes_to_different_details_of_a_player_are_combined_and_to_the_same_one_conflict() {
    for (ours_do, name) in [("undo", "Ben"), ("player rename Bob Robert", "Robert")] {
        let (ours, theirs) = pair();
        ours.ok("player rename Ben Bob");
        ours.send_to(&theirs, "");
        ours.ok(ours_do);
        theirs.ok("player set Bob --wrestler Storm");
        exchange(&ours, &theirs);
        assert_includes(
            &ours.json("player list")[1],
            json!({"name": name, "wrestler": "Storm"}),
        );
    }
    let (ours, theirs) = pair();
    ours.ok("player rename Ben Bob");
    theirs.ok("player rename Ben Robert");
    theirs.write("ours.json", ours.ok("export archive").out);
    theirs.refuses("import ours.json", "name: mine Robert, theirs Bob");
}

#[test]
fn a_merge_of_two_players_whom_the_other_laptop_saw_at_one_table_is_taken_back() {
    for swapped in [false, true] {
        let ours = Laptop::after("new blocks Ana Ben\nnew blocks Ana Benny");
        let theirs = Laptop::new();
        ours.send_to(&theirs, "");
        ours.ok("player merge Benny Ben");
        theirs.ok("new blocks Ben Benny");
        let (from, to) = if swapped {
            (&theirs, &ours)
        } else {
            (&ours, &theirs)
        };
        assert_has(&from.send_to(to, "").err, "two players again");
        exchange(to, from);
        assert_eq!(column(&ours.json("player list"), "games"), json!([2, 2, 2]));
    }
}

#[test]
fn two_layouts_of_one_sheet_are_one_game_and_an_edited_lookalike_is_pointed_out() {
    let with_dealers = Laptop::new();
    let without = Laptop::new();
    with_dealers.write("old.csv", LONG);
    without.write("old.csv", LONG.replace("dealer", "host"));
    for laptop in [&with_dealers, &without] {
        laptop.ok("import old.csv");
    }
    exchange(&without, &with_dealers);
    assert_eq!(without.json("show")["rounds"][0]["dealer"], "Inés");

    without.ok("set --note cake");
    let played = Laptop::after(
        "new blocks Inés Omar Pia --date 2025-11-21\nround 343 251 084\nround 132 424 262",
    );
    without.is_refused_by(&played, "looks like game 1");
}

#[test]
fn conflicts_are_settled_one_at_a_time_by_their_labels() {
    let ours = Laptop::after(
        "new blocks Ana Ben\nround 453 282\nnew blocks Ana Cy\nround 453 282 --game 2
         new blocks Ben Cy\nseason add Cy --from 2026-01-01 --to 2026-01-31",
    );
    let theirs = Laptop::new();
    ours.send_to(&theirs, "");
    ours.ok(
        "set --game 1 --note ours\nedit 1 Ana 4 --game 2\ndelete 3\nplayer rename Ben 'Big Ben'
         season remove Cy",
    );
    ours.ok("season add Cy --from 2026-01-01 --to 2026-02-28");
    theirs.ok(
        "set --game 1 --note theirs\nedit 1 Ana 1 --game 2\nset --game 3 --note kept
         player rename Ben Bob\nseason remove Cy",
    );
    ours.write("theirs.json", theirs.ok("export archive").out);

    let refusal = ours.refuses("import theirs.json", "5 conflicts");
    for label in ["[1] game 1", "[2] game 2", "[\"Big Ben\"]", "[season:Cy]"] {
        assert_has(&refusal, label);
    }
    let deleted = &refusal[refusal.find("deleted:").unwrap()..][.."deleted:12345678".len()];
    ours.refuses("import theirs.json --theirs 1 --mine 2", "3 conflicts");
    ours.refuses("import theirs.json --prefer mine --theirs 3", "label \"3\"");
    ours.refuses("import theirs.json --mine 1 --theirs 1", "both");
    ours.ok(&format!(
        "import theirs.json --theirs 1 --theirs 'big ben' --theirs {deleted} --prefer mine"
    ));
    assert_eq!(ours.json("show 1")["note"], "theirs");
    assert_eq!(ours.json("show 2")["players"][0]["total"], 20);
    assert_eq!(ours.json("show 4")["note"], "kept");
    assert_eq!(ours.json("show 1")["players"][1]["name"], "Bob");
    assert_eq!(column(&ours.json("season list"), "name"), json!(["Cy"]));
    exchange(&ours, &theirs);
}

#[test]
fn a_label_is_refused_where_there_is_no_database_and_leaves_none() {
    let laptop = Laptop::new();
    let archive = Laptop::after("new blocks Ana Ben").ok("export archive").out;
    laptop.write("theirs.json", archive);
    laptop.refuses("import theirs.json --mine 1", "label \"1\"");
}

#[test]
fn a_rename_and_a_merge_that_meet_at_one_table_need_no_one_to_settle_them() {
    for is_reversed in [false, true] {
        let ours = Laptop::after("new blocks Ana Cy\nnew blocks Flo Ben");
        let theirs = Laptop::new();
        ours.send_to(&theirs, "");
        theirs.ok("delete 1\nplayer rename Flo Cy");
        ours.ok("player merge Ben Cy");
        if is_reversed {
            exchange(&ours, &theirs);
        } else {
            exchange(&theirs, &ours);
        }
        let players = &ours.json("show 2")["players"];
        assert_eq!(column(players, "name"), json!(["Cy", "Ben"]));
    }
}

#[test]
fn two_players_at_one_table_with_one_name_are_told_apart_alike_on_both_laptops() {
    let (ours, theirs) = pair();
    ours.ok("player rename Ana Cy");
    theirs.ok("player rename Ben Cy");
    ours.write("theirs.json", theirs.ok("export archive").out);
    theirs.write("ours.json", ours.ok("export archive").out);
    ours.warns("import theirs.json", "`scorepad player rename Cy-2 NEW`");
    theirs.ok("import ours.json");
    assert_eq!(ours.record(), theirs.record());
    ours.ok("player rename Cy-2 Cyrus");
    exchange(&ours, &theirs);
    let names = column(&theirs.json("player list"), "name");
    assert_eq!(names, json!(["Cy", "Cyrus"]));
}

#[test]
fn an_import_that_reseats_a_game_and_merges_its_old_players_can_be_undone_and_redone() {
    for parting in ["delete 1", "set --game 1 --replace Ben Cy"] {
        let (ours, theirs) = pair();
        ours.ok("new blocks Ana Cy\nnew blocks Ben Cy");
        ours.ok(parting);
        ours.ok("player merge Ben Ana");
        let before = theirs.record();
        ours.send_to(&theirs, "");
        for _ in 0..2 {
            theirs.ok("undo");
            assert_eq!(theirs.record(), before);
            theirs.ok("redo");
            assert_eq!(theirs.record(), ours.record());
        }
    }
}

#[test]
fn flags_that_an_import_has_no_use_for_are_pointed_out() {
    let (ours, theirs) = pair();
    for flag in [
        "--date 2026-01-01",
        "--date-order dmy",
        "--sheet Scores",
        "--kind blocks",
        "--deal 9",
        "--specialty Ana:hearts",
        "--sat-out",
        "--game 1",
    ] {
        let name = flag.split(' ').next().unwrap();
        assert_has(&ours.send_to(&theirs, flag).err, name);
    }
    assert_eq!(ours.send_to(&theirs, "").err, "");
    theirs.write("old.csv", LONG);
    theirs.warns("import old.csv --game 1", "--game");
}

#[test]
fn an_archive_with_too_long_a_list_is_refused() {
    let archive = Laptop::after("new blocks Ana Ben").ok("export archive").out;
    let laptop = Laptop::new();
    let round = format!("{{\"scores\":{{\"entries\":[]}}}},{:1000}", "");
    let deletion = format!(r#"{{"uuid":"{:032}","revisions":[],"record":null}},"#, 0);
    for (list, items, limit) in [
        (
            "\"rounds\":[",
            round.repeat(66_000) + "{}",
            "limit of 64 MB",
        ),
        ("\"players\":[", deletion.repeat(500_001), "limit of 500000"),
    ] {
        let padded = format!("{list}{items}");
        laptop.write("big.json", archive.replace(list, &padded));
        laptop.refuses("import big.json", limit);
    }
}

#[test]
fn renaming_an_invisible_twin_leaves_the_plain_name_alone() {
    let source = Laptop::after("new blocks Ana Twin --totals 10 20");
    let archive = source.ok("export archive").out;
    let laptop = Laptop::new();
    laptop.write("old.json", archive.replace("Twin", "Ana\u{200b}"));
    laptop.ok("import old.json\nplayer rename Ana\u{200b} Bea\ncheck");
    assert_includes(
        &laptop.json("show 1")["players"],
        json!([{"name": "Ana", "total": 10}, {"name": "Bea", "total": 20}]),
    );
}

#[test]
fn a_new_database_says_where_an_earlier_ones_journal_went() {
    for line in ["new blocks Ana Ben", "player set Ana --new --guest"] {
        let laptop = Laptop::new();
        laptop.write("pad.db-journal", "pages");
        laptop.warns(line, "kept as pad.db.orphan-journal");
        assert_eq!(laptop.read("pad.db.orphan-journal"), "pages");
    }
}
