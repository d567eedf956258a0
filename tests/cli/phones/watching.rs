//! What the watch link shows, and how it follows changes.

use percent_encoding::percent_decode_str;

use super::phone::Server;
use crate::support::*;

#[test]
fn game_json_is_what_show_prints_straight_after_each_change() {
    let laptop = Laptop::new();
    let server = Server::on(&laptop);
    assert_eq!(server.watch.get("game.json").status, 404);
    server.watch.get("").says("No game yet");
    assert_eq!(laptop.files(), ["pad.db.links"]);
    for line in ["new blocks Ana Ben", "round 453 282", "undo"] {
        laptop.ok(line);
        let shown = laptop.ok("show --json").out;
        assert_eq!(server.watch.get("game.json").body, shown);
        assert_eq!(server.keep.get("game.json").body, shown);
    }
}

#[test]
fn a_hundred_watchers_hear_once_of_each_change_from_a_command_or_a_phone() {
    let laptop = Laptop::after("new blocks Ana Ben --target none");
    let server = Server::on(&laptop);
    let mut watchers = Vec::from_iter((0..100).map(|_| server.watch.listen().unwrap()));
    laptop.ok("round 453 282\nround 453 282\nshow\nundo");
    server.keep.save("", "bid", "bid=1&cards=2");
    for watcher in &mut watchers {
        for number in 1..=4 {
            assert_eq!(watcher.change(), number);
        }
    }
    // Had there been any more, this one would not be the fifth.
    let mut latecomer = server.watch.listen().unwrap();
    laptop.ok("undo");
    assert_eq!(latecomer.change(), 5);
}

#[test]
fn a_restored_backup_is_followed() {
    let laptop = Laptop::after("new blocks Ana Ben\nbackup early.db\nround 453 282");
    let server = Server::on(&laptop);
    server.watch.get("").says("+13 in round 1");
    let mut events = server.watch.listen().unwrap();
    laptop.ok("restore early.db");
    assert_eq!(events.change(), 1);
    laptop.ok("round 111 282");
    server.watch.get("").says("Ana wins with 100!");
}

#[test]
fn the_page_has_places_bids_the_dealer_needs_arithmetic_and_the_race() {
    let laptop = Laptop::after(
        "new blocks Ana Ben Cy
         round Ana 1/4 2 Ben 2/2 2 Cy 0/8 3
         round Ana 4/5 3 Ben 2/4 2 Cy 1/4 1
         bid Ana 0/8 Ben 1/3 Cy 2/8
         win Ben",
    );
    let server = Server::on(&laptop);
    let page = server.watch.get("");
    page.says("1st Ben deals bid 1 on card 3, won 1 needs exact 75 2nd Cy")
        .says("bid 4 on card 5, won 3: one off, 50 ÷ 5 = 10");
    assert_has(&page.body, "<svg class=\"chart");
    let first_round = server.watch.get("round?round=1");
    first_round.says("bid 2 on card 2, won 2: exact, 100 ÷ 2 = 50");
}

#[test]
fn tonight_the_season_and_the_other_table_are_a_tap_away() {
    let laptop = Laptop::after(
        "new blocks Ana Ben
         round 111 282
         new blocks Cy Dee
         new superior Eve:hearts Flo:clubs",
    );
    let server = Server::on(&laptop);
    let page = server.watch.get("");
    page.says("Eve (hearts)").says("Cy, Dee · Bidding Blocks");
    assert_has(&page.body, "href=\"./?game=2\"");
    server.watch.get("?game=2").says("Cy deals");
    for route in ["tonight", "season"] {
        let page = server.watch.get(route);
        page.says("Ana").says("Bidding Blocks");
        assert!(!page.body.contains('`'), "{}", page.text());
    }
}

#[test]
fn names_and_notes_stay_text() {
    let laptop = Laptop::after(
        r#"new blocks '<b>Ana' '"><i>Ben' --note '<script>alert(1)</script>'
           round 111 282
           rematch"#,
    );
    let server = Server::on(&laptop);
    for route in [
        "",
        "?game=1",
        "round?game=1&round=1",
        "more",
        "new",
        "tonight",
        "season",
    ] {
        let body = server.keep.get(route).body;
        assert_has(&body, "&lt;b&gt;Ana");
        for markup in ["<b>Ana", "<i>", "<script>"] {
            assert!(!body.contains(markup), "{markup} in {route}");
        }
    }
}

#[test]
fn a_finished_game_has_a_link_for_bg_stats_with_every_field() {
    let mut laptop = Laptop::after("new blocks 'Mary Jo' Ben --location 'A & B' --note '1+1'");
    let server = Server::on(&laptop);
    assert!(!server.watch.get("").body.contains("bgstatsapp"));
    laptop.set("SCOREPAD_NOW", "2026-03-14T19:42:00Z");
    laptop.ok("round 282 111");

    let body = server.watch.get("").body;
    let address = "href=\"https://app.bgstatsapp.com/createPlay.html?data=";
    let data = body.split(address).nth(1).unwrap();
    let data = data.split('"').next().unwrap();
    assert_has(data, "Mary%20Jo");
    assert!(!data.contains(['+', '&', ' ']), "{data}");
    let play: Value = serde_json::from_slice(&Vec::from_iter(percent_decode_str(data))).unwrap();
    assert_includes(
        &play,
        json!({
            "sourceName": "scorepad", "sourcePlayId": laptop.json("show")["uuid"],
            "playDate": "2026-03-14 19:42:00", "durationMin": 42,
            "location": "A & B", "board": "", "comments": "1+1",
            "game": {"name": "Bidding Blocks", "bggId": 0, "highestWins": true, "noPoints": false},
            "players": [
                {"name": "Mary Jo", "startPlayer": true, "winner": false,
                 "score": 13, "rank": 2, "role": ""},
                {"name": "Ben", "startPlayer": false, "winner": true,
                 "score": 100, "rank": 1, "role": ""},
            ],
        }),
    );
    let archive = laptop.ok("export archive").out;
    assert_has(
        &archive,
        play["players"][1]["sourcePlayerId"].as_str().unwrap(),
    );
    let game_id = play["game"]["sourceGameId"].as_str().unwrap();
    assert!(game_id.parse::<uuid::Uuid>().is_ok());
}

#[test]
fn a_game_from_before_midnight_is_still_a_tap_away() {
    let laptop = Laptop::after("new blocks Ana Ben --date 2026-03-13\nnew blocks Cy Dee");
    let server = Server::on(&laptop);
    server.watch.get("").says("Ana, Ben · Bidding Blocks");
}

#[test]
fn changes_are_followed_while_another_program_holds_the_database_in_wal_mode() {
    let laptop = Laptop::after("new blocks Ana Ben --target none");
    let other_program = laptop.sql();
    let hold = "PRAGMA journal_mode = WAL; SELECT count(*) FROM games";
    other_program.execute_batch(hold).unwrap();
    let server = Server::on(&laptop);
    let mut events = server.watch.listen().unwrap();
    for round in 1..=3 {
        laptop.ok("round 453 282");
        assert_eq!(events.change(), round);
        server.watch.get("").says(&format!("+13 in round {round}"));
    }
}

#[test]
fn a_database_that_has_gone_is_not_taken_for_an_empty_one() {
    let laptop = Laptop::after("new blocks Ana Ben");
    let server = Server::on(&laptop);
    let start = server.keep.get("new").form("start", "players=Cy,Dee");
    std::fs::rename(laptop.path("pad.db"), laptop.path("moved.db")).unwrap();
    server.watch.get("").says("moved or deleted");
    assert_eq!(server.keep.post(&start).status, 503);
    std::fs::rename(laptop.path("moved.db"), laptop.path("pad.db")).unwrap();
    server.watch.get("").says("Ana deals");
    let head = server.watch.head_of("HEAD", "") + "\r\n";
    assert_eq!(server.watch.exchange(&head).status, 200);
}

#[test]
fn the_script_and_the_styles_use_nothing_that_an_old_television_lacks() {
    let laptop = Laptop::new();
    let server = Server::on(&laptop);
    let sent = server.watch.get("script.js").body + &server.watch.get("style.css").body;
    for newer in [
        "??",
        "?.",
        "||=",
        "submitter",
        ":has(",
        "inset:",
        "cqh",
        " min(",
    ] {
        assert!(!sent.contains(newer), "{newer}");
    }
}

#[test]
fn a_watcher_sees_open_games_and_the_latest_evening_and_no_note_of_another_day() {
    let laptop = Laptop::after(
        "new blocks Ana Ben --date 2026-03-01 --note Private --location Home --totals 100 20
         new blocks Cy Dee --date 2026-03-02 --note Private --location Home
         new blocks Eve Flo --note Tonight --totals 100 20",
    );
    let server = Server::on(&laptop);
    assert_eq!(server.watch.get("game.json?game=1").status, 404);
    assert_has(&server.keep.get("game.json?game=1").body, "Private");
    assert_has(&server.watch.get("game.json?game=2").body, "Dee");
    assert_has(&server.watch.get("game.json?game=3").body, "Tonight");
    for route in ["", "round", "game.json", "tonight", "season"] {
        for game in 1..=3 {
            let body = server.watch.get(&format!("{route}?game={game}")).body;
            assert!(
                !body.contains("Private") && !body.contains("Home"),
                "{route} {game}"
            );
        }
    }
}

#[test]
fn the_season_keeps_a_league_of_one_title_in_view_after_a_game_of_another() {
    let laptop = Laptop::after(
        "season add League --from 2026-01-01 --to 2026-12-31 --kind blocks --place-points 7,3
         new blocks Ana Ben --totals 100 20
         new other Rummy Ana Ben --totals 1 2",
    );
    let server = Server::on(&laptop);
    server.watch.get("season").says("League").says("Rummy");
}

#[test]
fn a_backdated_game_goes_to_bg_stats_at_local_noon() {
    let mut laptop = Laptop::after("new blocks Ana Ben --date 2026-03-01 --totals 100 20");
    laptop.set("TZ", "NZDT-13");
    let server = Server::on(&laptop);
    let body = server.keep.get("").body;
    assert_has(
        &percent_decode_str(&body).decode_utf8_lossy(),
        "2026-02-28 23:00:00",
    );
}

#[test]
fn a_season_of_several_titles_leads_with_overall() {
    let laptop =
        Laptop::after("new blocks Ana Ben --totals 100 20\nnew other Rummy Ana Ben --totals 1 2");
    let server = Server::on(&laptop);
    server
        .watch
        .get("season")
        .says("Season Overall · season 2026 · 2 games");
}
