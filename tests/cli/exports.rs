use std::io::Read;

use calamine::{Data, Reader};

use crate::support::*;

const AWKWARD: [&str; 5] = ["=1+1", "<b>", "a|b", "O\"Neil, Jr", "'@Zoë"];

fn awkward() -> Laptop {
    let names = AWKWARD.map(|name| shlex::try_quote(name).unwrap());
    Laptop::after(&format!(
        "new blocks {} --note '<script>alert(1)</script> \"x\"' --location 4/5\nround 111 282 142 031 222
         new superior =1+1:H a|b:C --hand-penalty --rounds 1\npile =1+1 none --hand 9\npile a|b AC 7",
        names.join(" ")
    ))
}

fn records(csv: &str) -> Vec<Vec<String>> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(csv.as_bytes());
    reader
        .into_records()
        .map(|record| record.unwrap().iter().map(str::to_owned).collect())
        .collect()
}

#[test]
fn lists_start_with_the_columns_of_the_contract_in_csv_and_json() {
    let laptop = awkward();
    for (list, columns) in [
        (
            "stats",
            "season,kind,place,player,games,wins,win_rate,points,",
        ),
        ("games", "id,date,kind,status,rounds,players,winners,"),
        (
            "rounds",
            "game,date,kind,round,dealer,player,bid,cards,won,specialty,pile,hand,score,total,",
        ),
    ] {
        let (csv, json) = (
            laptop.ok(&format!("export {list}")).out,
            laptop.json(&format!("export {list}")),
        );
        assert!(csv.starts_with(columns), "{csv}");
        assert_eq!(
            json[0]
                .as_object()
                .unwrap()
                .keys()
                .cloned()
                .collect::<Vec<_>>(),
            records(&csv)[0]
        );
        assert_eq!(json.as_array().unwrap().len() + 1, records(&csv).len());
    }
    assert_eq!(laptop.json("export"), laptop.json("standings"));
    assert_eq!(laptop.json("export games"), laptop.json("games"));
    assert_eq!(laptop.json("games")[0]["players"], AWKWARD.join("; "));
    assert_eq!(
        column(&laptop.json("export rounds --kind superior"), "pile"),
        json!(["none", "AC 7"])
    );
    assert_eq!(laptop.json("export games --season 2025"), json!([]));
}

#[test]
fn csv_guards_text_but_not_negative_numbers_and_a_file_has_the_mark_for_excel() {
    let laptop = awkward();
    laptop.ok("export rounds -o rounds.csv");
    let rows = records(laptop.read("rounds.csv").strip_prefix('\u{feff}').unwrap());
    assert_eq!(
        rows[1..6]
            .iter()
            .map(|row| row[5].as_str())
            .collect::<Vec<_>>(),
        ["'=1+1", "<b>", "a|b", "O\"Neil, Jr", "''@Zoë"]
    );
    assert_eq!(rows[6][12], "-9");
    assert!(rows.iter().flatten().all(|cell| cell != "4/5"));
}

#[test]
fn markdown_and_html_keep_text_as_text() {
    let laptop = awkward();
    let markdown = laptop.ok("export games --format markdown").out;
    assert_has(&markdown, r"=1+1; \<b\>; a\|b;");
    for line in [
        "export -o report.html",
        "export --game 1 -o report.html --force",
    ] {
        laptop.ok(line);
        let html = laptop.read("report.html");
        assert_has(&html, "&lt;b&gt;");
        assert_has(&html, "&lt;script&gt;");
        assert_has(&html, "<svg");
        assert!(
            ["<script", "http", "<link", "url(", "@import"]
                .iter()
                .all(|outside| !html.contains(outside))
        );
    }
    assert!(
        !laptop.read("report.html").contains("Superior"),
        "--game is that one game"
    );
}

#[test]
fn a_workbook_has_real_numbers_and_dates_and_frozen_headers_and_imports_again() {
    let laptop = awkward();
    laptop.ok("export -o season.xlsx");
    let mut workbook = calamine::open_workbook_auto(laptop.path("season.xlsx")).unwrap();
    assert_eq!(
        workbook.sheet_names(),
        [
            "Statistics",
            "Games",
            "Rounds",
            "Overall",
            "Bidding Blocks",
            "Superior!"
        ]
    );
    let rounds = workbook.worksheet_range("Rounds").unwrap();
    assert_eq!(
        (&rounds[(1, 5)], &rounds[(6, 12)]),
        (&Data::String("=1+1".into()), &Data::Float(-9.0))
    );
    assert!(matches!(rounds[(1, 1)], Data::DateTime(date) if date.as_f64() == 46095.0));
    let (mut zip, mut xml) = (
        zip::ZipArchive::new(std::fs::File::open(laptop.path("season.xlsx")).unwrap()).unwrap(),
        String::new(),
    );
    zip.by_name("xl/worksheets/sheet3.xml")
        .unwrap()
        .read_to_string(&mut xml)
        .unwrap();
    assert!(xml.contains("state=\"frozen\"") && !xml.contains("<f>"));
    laptop.ok("import season.xlsx --db other.db");
    assert_eq!(
        laptop.json("standings --db other.db"),
        laptop.json("standings")
    );
}

#[test]
fn an_export_replaces_nothing_unasked_and_never_the_database() {
    let laptop = awkward();
    laptop.write("old.csv", "keep");
    laptop.refuses("export -o old.csv", "--force");
    laptop.refuses("export -o old.csv --force --season Summer", "no season");
    assert_eq!(laptop.read("old.csv"), "keep");
    std::fs::hard_link(laptop.db(), laptop.path("link.csv")).unwrap();
    for file in ["pad.db", "./pad.db", "pad.db-journal", "link.csv"] {
        laptop.refuses(&format!("export -o {file} --force"), "the database itself");
    }
    laptop.refuses("export -o nowhere/x.csv", "folder exists");
    laptop.refuses("export archive -o x.csv", "an archive is JSON");
    assert_eq!(laptop.files(), ["link.csv", "old.csv", "pad.db"]);
}

#[test]
fn the_views_give_the_stored_figures() {
    let laptop =
        Laptop::after("new blocks Ana Ben\nround 453 282\nround 111 282\nrematch\nbid Ana 4/5");
    let text = |sql: &str| {
        laptop
            .sql()
            .query_row(
                &format!("SELECT group_concat(line, '; ') FROM ({sql})"),
                [],
                |row| row.get::<_, String>(0),
            )
            .unwrap()
    };
    assert_eq!(
        text(
            "SELECT concat_ws(' ', game, date, kind, status, rounds) AS line FROM v_games ORDER BY game"
        ),
        "1 2026-03-14 blocks finished 2; 2 2026-03-14 blocks playing 0"
    );
    assert_eq!(
        text(
            "SELECT concat_ws(' ', player, total, place, won) AS line FROM v_results WHERE counts ORDER BY seat"
        ),
        "Ana 110 1 1; Ben 26 2 0"
    );
    assert_eq!(
        text(
            "SELECT concat_ws(' ', round, bid, cards, won, score, total, opened) AS line FROM v_rounds WHERE player = 'Ana' ORDER BY round"
        ),
        "1 4 5 3 10 10 1; 2 1 1 1 100 110 0"
    );
}

#[test]
fn markdown_keeps_a_web_address_whole() {
    let laptop = Laptop::after(
        "new blocks Ana Ben --note 'see_it (https://example.org/a_b?c=1&d=2#e), http://x.org/<b>'",
    );
    laptop.says(
        "export games --format markdown",
        r"see\_it (<https://example.org/a_b?c=1&d=2#e>), <http://x.org/>\<b\>",
    );
}

#[test]
fn an_extension_that_names_no_format_gets_a_warning() {
    let laptop = awkward();
    laptop.warns("export -o a.png", "a.png holds csv");
    assert_eq!(laptop.ok("export -o b.dat --format csv").err, "");
    assert_eq!(laptop.ok("export -o c.CSV").err, "");
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_names_the_file_and_leaves_nothing() {
    let laptop = awkward();
    for file in ["a.xlsx", "a.csv", "a.json", "a.html"] {
        let script = format!("trap '' XFSZ; ulimit -f 1; \"$0\" export rounds -o {file}");
        let mut shell = laptop.program("sh");
        let ran = Ran::from(shell.args(["-c", &script, BINARY]).output().unwrap());
        assert_eq!(ran.code, 1, "{}", ran.err);
        assert!(
            ran.err
                .starts_with(&format!("error: cannot write {file}: ")),
            "{}",
            ran.err
        );
        assert_eq!(laptop.files(), ["pad.db"]);
    }
}
