//! Sheets, and checks on what they give, that tests of the binary share with those in the process.

use crate::support::*;

/// Both hold one game: Inés 25 + 17, Omar 10 + 50, Pia 0 + 17.
pub const LONG: &str = include_str!("../fixtures/sheets/long.csv");
pub const PAPER: &str = include_str!("../fixtures/sheets/paper.csv");
/// Omar 23 + 0, Pia 11 + 13.
pub const PILES: &str = include_str!("../fixtures/sheets/piles.csv");

pub fn with(sheet: impl AsRef<[u8]>) -> Laptop {
    let laptop = Laptop::with_empty_database();
    laptop.write("sheet", sheet);
    laptop
}

#[track_caller]
pub fn assert_is_the_game(sheet: impl AsRef<[u8]>, flags: &str) {
    assert_eq!(
        imported(&sheet, flags),
        json!([the_game()]),
        "{}",
        String::from_utf8_lossy(sheet.as_ref())
    );
}

pub fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    tabs(sheets).save_to_buffer().unwrap()
}

/// A tab for each name and CSV text, which starts at B3.
pub fn tabs(sheets: &[(&str, &str)]) -> rust_xlsxwriter::Workbook {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for (name, csv) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap();
        for (row, column, text) in (2..).zip(csv.lines()).flat_map(|(row, line)| {
            (1..)
                .zip(line.split(','))
                .map(move |(column, text)| (row, column, text))
        }) {
            match (
                text.parse::<f64>(),
                rust_xlsxwriter::ExcelDateTime::parse_from_str(text),
            ) {
                (Ok(number), _) => sheet.write(row, column, number),
                (_, Ok(date)) => sheet.write_with_format(
                    row,
                    column,
                    &date,
                    &rust_xlsxwriter::Format::new().set_num_format("d-mmm"),
                ),
                _ => sheet.write(row, column, text),
            }
            .unwrap();
        }
    }
    workbook
}

pub const IN_ROUNDS: &str = "2025-11-21 Inés 42, Omar 60, Pia 17 in 2";
pub const IN_TOTALS: &str = "2025-11-21 Inés 42, Omar 60, Pia 17 in 0";

/// Each game's date, totals and number of rounds, after which a second import adds nothing.
#[track_caller]
pub fn games_in(sheet: impl AsRef<[u8]>, flags: &str) -> Vec<String> {
    let laptop = with(&sheet);
    let import = format!("import sheet {flags}");
    let ran = laptop.run(&format!("--json {import}"));
    assert_eq!(
        ran.code,
        0,
        "{}{}",
        String::from_utf8_lossy(sheet.as_ref()),
        ran.err
    );
    assert_includes(&laptop.json(&import), json!({"added": 0, "updated": 0}));
    let first: Value = serde_json::from_str(&ran.out).unwrap();
    first["games"]
        .as_array()
        .unwrap()
        .iter()
        .map(summary)
        .collect()
}

/// Each game's date and its players' totals by name.
#[track_caller]
pub fn imported(sheet: impl AsRef<[u8]>, flags: &str) -> Value {
    let summary = |game: &Value| {
        let totals = game["players"].as_array().unwrap().iter().map(|player| {
            (
                player["name"].as_str().unwrap().to_owned(),
                player["total"].clone(),
            )
        });
        json!([
            game["date"],
            game["status"],
            totals.collect::<serde_json::Map<_, _>>()
        ])
    };
    with(sheet).json(&format!("import sheet {flags}"))["games"]
        .as_array()
        .unwrap()
        .iter()
        .map(summary)
        .collect()
}

pub fn the_game() -> Value {
    json!(["2025-11-21", "finished", {"Inés": 42, "Omar": 60, "Pia": 17}])
}

pub fn summary(game: &Value) -> String {
    let total =
        |player: &Value| format!("{} {}", player["name"].as_str().unwrap(), player["total"]);
    let totals: Vec<String> = game["players"]
        .as_array()
        .unwrap()
        .iter()
        .map(total)
        .collect();
    let rounds = game["rounds"].as_array().unwrap().len();
    format!(
        "{} {} in {rounds}",
        game["date"].as_str().unwrap(),
        totals.join(", ")
    )
}
