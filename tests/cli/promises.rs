//! Pins what scripts may rely on: CSV columns, JSON keys, view columns and UUID recipes.
//!
//! The lists are those of release 1. Nothing may leave them, so a failure here is mended in
//! the code. Keys may be added anywhere, and columns at the end.

use crate::support::*;

const STATS_COLUMNS: &str = "season kind place player games wins win_rate points average form
    streak longest_streak rating uncertainty provisional";
const GAMES_COLUMNS: &str =
    "id date kind status rounds players winners totals target location note uuid";
const ROUNDS_COLUMNS: &str = "game date kind round dealer player bid cards won specialty pile
    hand score total dealer_assumed seat start_points left status target round_limit deal fit
    scoring hand_penalty benched location note started_at uuid";
const LISTS: [(&str, &str); 3] = [
    ("stats", STATS_COLUMNS),
    ("games", GAMES_COLUMNS),
    ("rounds", ROUNDS_COLUMNS),
];

const GAME: &str = "id uuid kind date status target round_limit deal dealer dealer_assumed
    winners started_at location note players rounds open_round";
const PLAYER: &str = "name total place start_points left";
const ROUND: &str = "number dealer dealer_assumed last entries plays";
const BOUT: &str = "number first winner entries opening turns";

const BLOCKS_SHEET: &str = "game,date,round,player,bid,cards,won
1,2026-01-05,1,Ben,2,8,2
1,2026-01-05,1,Ana,4,5,3
1,2026-01-05,2,Ben,1,4,2
1,2026-01-05,2,Ana,1,4,1
2,2026-01-05,1,Ben,2,8,2
2,2026-01-05,1,Ana,4,5,3
2,2026-01-05,2,Ben,1,4,2
2,2026-01-05,2,Ana,1,4,1
";
const SUPERIOR_SHEET: &str = "date,player,specialty,pile,hand
2026-01-06,Ben,clubs,9D 5C 10S,KC 3H
2026-01-06,Ana,hearts,7S AH,none
";

/// Game 1 is of Blocks and game 2 of Superior!. Both are finished, and Ana won them.
fn after_both_games() -> Laptop {
    Laptop::after(
        "new blocks Ana Ben
         round Ana 313 Ben 282
         new superior Ana:H Ben:C --first Ana
         pile Ana AH 7
         pile Ben 5S
         finish
         season add Spring --from 2026-03-01 --to 2026-05-31",
    )
}

/// The values at a `path` of keys and indexes, where `*` is every item of an array or object.
fn find<'a>(value: &'a Value, path: &str) -> Vec<&'a Value> {
    let mut found = vec![value];
    for step in path.split_terminator('/') {
        let below = |value: &'a Value| match (step, value) {
            ("*", Value::Array(items)) => items.iter().collect(),
            ("*", Value::Object(fields)) => fields.values().collect(),
            _ => vec![value.pointer(&format!("/{step}")).unwrap_or(&Value::Null)],
        };
        found = found.into_iter().flat_map(below).collect();
    }
    found
}

/// There is an object at `path`, and each one there has at least these `keys`.
#[track_caller]
fn assert_keys(value: &Value, path: &str, keys: &str) {
    let objects = find(value, path);
    assert!(!objects.is_empty(), "nothing at {path:?} in {value}");
    for object in objects {
        for key in keys.split_whitespace() {
            assert!(
                object.get(key).is_some(),
                "no {key:?} at {path:?} in {value}"
            );
        }
    }
}

#[track_caller]
fn assert_starts_with(columns: &[&str], promised: &str) {
    let promised: Vec<&str> = promised.split_whitespace().collect();
    assert!(
        columns.starts_with(&promised),
        "{columns:?} should start with {promised:?}"
    );
}

#[track_caller]
fn assert_blocks_game(game: &Value) {
    assert_keys(game, "", GAME);
    assert_keys(game, "", "fit");
    assert_keys(game, "players/*", PLAYER);
}

#[track_caller]
fn assert_superior_game(game: &Value) {
    assert_keys(game, "", GAME);
    assert_keys(game, "", "score hand_penalty basic turn");
    assert_keys(game, "players/*", PLAYER);
    assert_keys(game, "players/*", "specialty wrestler");
}

#[test]
fn each_list_starts_with_its_columns_and_has_them_as_keys() {
    let laptop = after_both_games();
    for (list, promised) in LISTS {
        let csv = laptop.ok(&format!("export {list}")).out;
        let header: Vec<&str> = csv.lines().next().unwrap().split(',').collect();
        assert_starts_with(&header, promised);
        assert_keys(&laptop.json(&format!("export {list}")), "*", promised);
    }
    assert_keys(&laptop.json("standings"), "*", STATS_COLUMNS);
    assert_keys(&laptop.json("games"), "*", GAMES_COLUMNS);
}

#[test]
fn each_view_starts_with_its_columns() {
    let laptop = after_both_games();
    let database = laptop.sql();
    for (view, promised) in [
        (
            "v_games",
            "game uuid date kind status rounds target round_limit deal started_at location note",
        ),
        (
            "v_results",
            "game date kind status player seat specialty start_points total points place counts
             won has_left",
        ),
        (
            "v_rounds",
            "game date kind round player bid cards won specialty pile hand score total opened
             opener_assumed",
        ),
    ] {
        let query = database.prepare(&format!("SELECT * FROM {view}")).unwrap();
        let columns: Vec<&str> = query.column_names().collect();
        assert_starts_with(&columns, promised);
    }
}

#[test]
fn every_command_that_changes_a_game_prints_it() {
    let laptop = Laptop::new();
    for line in [
        "new blocks Ana Ben Cy",
        "round Ana 453 Ben 282 Cy 142",
        "bid Ana 1/3 Ben 2/8 Cy 1/4",
        "challenge together W1 W2 W3 --dealer Ana",
        "win Ben",
        "out Cy",
        "round",
        "edit 1 Ana 2",
        "join Dee",
        "leave Dee",
        "set --note hi",
        "finish",
        "reopen",
        "abandon",
        "rematch",
        "resume 2",
        "show",
    ] {
        assert_blocks_game(&laptop.json(line));
    }
    for (line, added) in [("delete 2", "deleted"), ("undo", "undone")] {
        let game = laptop.json(line);
        assert_blocks_game(&game);
        assert_keys(&game, "", added);
    }
    // With the game gone again, this is all there is to print.
    assert_keys(&laptop.json("redo"), "", "redone");

    for line in [
        "new superior Ana:H Ben:C",
        "open 9D 4S",
        "turn 5S reverse JS",
        "undo",
        "redo",
        "pile Ana AH 7",
        "show",
    ] {
        assert_superior_game(&laptop.json(line));
    }
}

#[test]
fn a_round_of_blocks_has_its_keys_open_and_scored() {
    let laptop = Laptop::after("new blocks Ana Ben Cy\nbid Ana 1/3 Ben 2/8 Cy 1/4");
    let refereed = laptop.json("challenge together W1 W2 W3 --dealer Ana");
    assert_keys(&refereed, "open_round/entries/*", "in_hand");

    let open = laptop.json("win Ben");
    assert_keys(&open, "open_round", ROUND);
    assert_keys(&open, "open_round/entries/*", "player bid cards won");
    assert_keys(&open, "open_round/plays/*", "kind dealer winner cards");
    assert_keys(&open, "open_round/plays/0/cards/*", "player card");
    assert_keys(&laptop.json("out Cy"), "open_round/plays/2", "kind player");

    let scored = laptop.json("round");
    assert_keys(&scored, "rounds/*", ROUND);
    assert_keys(
        &scored,
        "rounds/*/entries/*",
        "player bid cards won score total",
    );
    assert_keys(&scored, "rounds/0/plays/0", "kind dealer winner cards");
    assert_keys(&scored, "rounds/0/plays/0/cards/*", "player card");
    assert_keys(&scored, "rounds/0/plays/1", "kind dealer winner cards");
    assert_keys(&scored, "rounds/0/plays/2", "kind player");
    assert_eq!(
        column(&scored["rounds"][0]["plays"], "kind"),
        json!(["together", "win", "out"])
    );
}

#[test]
fn a_bout_has_its_keys_open_and_scored() {
    let laptop = Laptop::after("new superior Ana:H Ben:C\nopen 9D 4S");
    let open = laptop.json("turn 5S reverse JS");
    assert_keys(&open, "open_round", BOUT);
    assert_keys(&open, "open_round", "in_deck out_of_play");
    assert_keys(&open, "open_round/entries/*", "player pile hand in_hand");
    assert_keys(&open, "open_round/turns/*", "player bids move");

    laptop.ok("pile Ana AH 7");
    let scored = laptop.json("pile Ben 5S 8D");
    assert_keys(&scored, "rounds/*", BOUT);
    assert_keys(
        &scored,
        "rounds/*/entries/*",
        "player pile hand score total",
    );
    assert_keys(&scored, "rounds/*/turns/*", "player bids move");
}

#[test]
fn the_statistics_have_their_keys() {
    const ACCURACY: &str = "bids exact one_off missed average";
    const BOUTS: &str = "bouts won drawn lost";
    let laptop = after_both_games();
    for line in ["stats", "stats Ana", "stats Ana --vs Ben"] {
        let stats = laptop.json(line);
        assert_keys(&stats, "", "season player vs kinds");
        assert_eq!(
            column(&stats["kinds"], "kind"),
            json!(["blocks", "superior"])
        );
        assert_keys(
            &stats,
            "kinds/*/players/*",
            "player wins win_rate points streak longest_streak toughest_opponent head_to_head",
        );
        let rivals = "kinds/*/players/*/head_to_head/*";
        assert_keys(&stats, rivals, "opponent games ahead level behind");

        // A kind has the same figures as each of its players.
        for whose in ["", "/players/*"] {
            let both = format!("kinds/*{whose}");
            assert_keys(&stats, &both, "games rounds records");
            assert_keys(&stats, &format!("{both}/records"), "best_round best_game");
            assert_keys(
                &stats,
                &format!("{both}/records/*"),
                "value player game date",
            );

            let bidding = format!("kinds/0{whose}/bidding");
            assert_keys(&stats, &bidding, "over under bias");
            for part in ["", "as_dealer", "not_dealer", "when_to_bid/*"] {
                assert_keys(&stats, &format!("{bidding}/{part}"), ACCURACY);
            }
            assert_keys(&stats, &format!("{bidding}/when_to_bid/*"), "cards");

            let wrestling = format!("kinds/1{whose}/wrestling");
            assert_keys(
                &stats,
                &wrestling,
                "average_pile average_cards specialty_aces refereed reversals_played
                 reversals_won combos",
            );
            for part in ["", "by_suit/*", "went_first", "went_second"] {
                assert_keys(&stats, &format!("{wrestling}/{part}"), BOUTS);
            }
        }
        // Only a winner has these records.
        for winner in ["kinds/*/records", "kinds/*/players/0/records"] {
            assert_keys(&stats, winner, "widest_margin longest_streak");
        }
    }
    assert_keys(
        &laptop.json("stats"),
        "kinds/1/wrestling/by_suit",
        "hearts clubs",
    );
}

#[test]
fn the_other_commands_have_their_keys() {
    const IMPORTED: &str = "dry_run added updated deleted unchanged new_players warnings games";
    let laptop = after_both_games();
    laptop.write("blocks.csv", BLOCKS_SHEET);
    for (line, path, keys) in [
        ("history", "*", "id time game summary undone"),
        (
            "player list",
            "*",
            "name wrestler specialty games last_played",
        ),
        (
            "player set Cy --new --wrestler Storm",
            "",
            "name wrestler specialty",
        ),
        ("player rename Cy Cyrus", "", "name wrestler specialty"),
        ("player merge Cyrus Ben", "", "name wrestler specialty"),
        ("season list", "*", "name from to games"),
        (
            "season add Autumn --from 2026-09-01 --to 2026-11-30",
            "",
            "name from to",
        ),
        ("season remove Autumn", "", "name from to"),
        ("undo", "", "undone"),
        ("export -o stats.csv", "", "file format season"),
        ("export archive -o archive.json", "", "file format season"),
        ("import archive.json", "", IMPORTED),
        ("import blocks.csv --dry-run", "", IMPORTED),
        ("import blocks.csv", "games/*", GAME),
        ("backup copy.db", "", "database backup"),
        ("restore copy.db", "", "restored kept"),
        ("check", "", "ok database games faults"),
        ("rules", "", "kind text"),
        ("completions bash", "", "script"),
        ("man", "", "man"),
    ] {
        assert_keys(&laptop.json(line), path, keys);
    }
}

#[test]
fn an_archive_has_its_keys() {
    let archive = after_both_games().json("export archive");
    assert_eq!(archive["format"], "scorepad-archive");
    assert_keys(&archive, "", "version");
    for (path, keys) in [
        ("players/*", "uuid revisions"),
        (
            "players/*/record",
            "uuid name wrestler specialty merged_into",
        ),
        ("seasons/*", "uuid revisions"),
        ("seasons/*/record", "name from to"),
        ("games/*", "uuid id revisions"),
        (
            "games/*/record/setup",
            "uuid date started_at rules deal target round_limit opener ending note location",
        ),
        (
            "games/*/record/setup/seats/*",
            "id player name start_points left specialty wrestler",
        ),
        ("games/0/record/setup/rules/blocks", "fit"),
        ("games/0/record/rounds/*/blocks/entries/*", "seat bid won"),
        (
            "games/1/record/setup/rules/superior",
            "score hand_penalty basic",
        ),
        ("games/1/record/rounds/*/superior/sides/*", "seat pile"),
    ] {
        assert_keys(&archive, path, keys);
    }
}

#[test]
fn players_and_seasons_take_their_uuids_from_their_names() {
    let laptop = Laptop::after(
        "new blocks Ana Ben 'ZOË Straße'
         player rename Ben Bo
         new blocks Ben Ana
         season add Spring --from 2026-03-01 --to 2026-05-31",
    );
    let archive = laptop.json("export archive");
    for (list, name, uuid) in [
        ("players", "Ana", "85292949-f9a1-5a5b-b2f2-a4b7393b8a7e"),
        (
            "players",
            "ZOË Straße",
            "80f9e23e-9e2d-5f68-b388-60a04ea16a5e",
        ),
        // The first player to be called Ben, and the second.
        ("players", "Bo", "72d2ffaa-3ee9-5be9-baf6-cec1543cfe0b"),
        ("players", "Ben", "d87090ba-e444-578a-bbd5-6504bc7ba0f7"),
        ("seasons", "Spring", "ac537ca6-a3ab-5021-b761-26ae210beb34"),
    ] {
        let items = archive[list].as_array().unwrap();
        let item = items.iter().find(|item| item["record"]["name"] == name);
        assert_eq!(item.unwrap()["uuid"], uuid, "{name}");
    }
}

#[test]
fn the_games_of_a_sheet_take_their_uuids_from_their_dates_and_entries() {
    let uuids_from = |sheet: &str| {
        let laptop = Laptop::new();
        laptop.write("sheet.csv", sheet);
        column(&laptop.json("import sheet.csv")["games"], "uuid")
    };
    // The second game repeats the first.
    assert_eq!(
        uuids_from(BLOCKS_SHEET),
        json!([
            "ebead5bb-55f5-5c90-b9c2-6d584d82be6d",
            "ed5395f4-4a6c-5f23-92b9-bece94bc830a"
        ])
    );
    assert_eq!(
        uuids_from(SUPERIOR_SHEET),
        json!(["db029b99-5bec-59b2-b442-10612a44d7eb"])
    );
}
