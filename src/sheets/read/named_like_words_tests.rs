//! Games whose players are called by the reader's own words come back whole from every layout,
//! or else raise a question, whose answer brings them back.

use std::io::Write;

use super::{Options, SheetContents, cells, fields, read_sheets};
use crate::error::Result;
use crate::hint::Hint;
use crate::input::Input;
use crate::rules::{Kind, Tally};
use crate::words::{capitalised, join};

const DATES: [&str; 3] = ["2026-03-06", "2026-03-13", "2026-03-20"];
/// Across the top a column's neighbours bear on how it is read, so that has the word in each seat.
const LAYOUTS: [(&str, Option<usize>); 7] = [
    ("long", None),
    ("wide", Some(0)),
    ("wide", Some(1)),
    ("wide", Some(2)),
    ("across", None),
    ("dates across", None),
    ("pairs", None),
];

fn words() -> Vec<String> {
    let lists = fields::NAMES.iter().map(|(_, names)| *names);
    let lists = lists.chain([
        fields::NOBODYS_NAME,
        cells::TOTALS,
        cells::FOOTERS,
        cells::OTHER_SUMMARIES,
    ]);
    let words = lists.flat_map(str::split_whitespace).map(capitalised);
    // A sheet cannot tell a player from its own header.
    let is_header =
        |word: &String| ["Date", "Game", "Table", "Player", "Score"].contains(&word.as_str());
    words
        .filter(|word| !is_header(word))
        .chain(["Suma Rao".to_owned()])
        .collect()
}

/// `totals` has a row for each date, and in that a number for each name.
fn sheet(layout: &str, names: &[String], totals: &[Vec<i64>]) -> String {
    let games = || DATES.iter().zip(totals);
    let each =
        || games().flat_map(|(date, totals)| names.iter().zip(totals).map(move |own| (date, own)));
    let lines: Vec<String> = match layout {
        "long" => ["Date,Player,Score".to_owned()]
            .into_iter()
            .chain(each().map(|(date, (name, total))| format!("{date},{name},{total}")))
            .collect(),
        "across" => ["Date,Player,R1,R2".to_owned()]
            .into_iter()
            .chain(each().map(|(date, (name, total))| format!("{date},{name},{},-3", total + 3)))
            .collect(),
        "wide" => [format!("Date,{}", names.join(","))]
            .into_iter()
            .chain(games().map(|(date, totals)| format!("{date},{}", join(totals, ","))))
            .collect(),
        "pairs" => {
            let pairs = |totals: &[i64]| {
                join(
                    names
                        .iter()
                        .zip(totals)
                        .map(|(name, total)| format!("{name},{total}")),
                    ",",
                )
            };
            let header = "Date,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3".to_owned();
            [header]
                .into_iter()
                .chain(games().map(|(date, totals)| format!("{date},{}", pairs(totals))))
                .collect()
        }
        _ => {
            let row = |(seat, name): (usize, &String)| {
                format!("{name},{}", join(totals.iter().map(|game| game[seat]), ","))
            };
            [format!("Player,{}", DATES.join(","))]
                .into_iter()
                .chain(names.iter().enumerate().map(row))
                .collect()
        }
    };
    lines.join("\n")
}

fn read(text: &str, players: &[String]) -> Result<SheetContents> {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    writeln!(file, "{text}").unwrap();
    let options = Options {
        kind: Some(Kind::Other),
        title: "Whist".parse().ok(),
        players: players.to_vec(),
        ..Options::default()
    };
    read_sheets(
        &[&Input::open(file.path(), None)?],
        &options,
        &|_| Ok(Vec::new()),
        &|_| (),
    )
}

fn totals_of(read: &SheetContents) -> Vec<Vec<i64>> {
    let totals = |game| {
        Tally::of(game)
            .standings
            .iter()
            .map(|own| own.total)
            .collect()
    };
    read.games.iter().map(|sheet| totals(&sheet.game)).collect()
}

#[test]
fn nobody_vanishes_for_their_name() {
    let mut random = fastrand::Rng::with_seed(7);
    let mut faults = Vec::new();
    for word in words() {
        for (layout, seat) in LAYOUTS {
            let mut names = vec!["Ana".to_owned(), "Ben".to_owned()];
            names.insert(seat.unwrap_or_else(|| random.usize(..3)), word.clone());
            // Totals that went 184, 185, 186 would prove their column a counter.
            let totals = [5..70, 140..200, 72..138]
                .map(|range| Vec::from_iter(names.iter().map(|_| random.i64(range.clone()))));
            let text = sheet(layout, &names, &totals);
            let hints = match read(&text, &[]) {
                Ok(read) if totals_of(&read) == totals => continue,
                Ok(read) => read
                    .warnings
                    .into_iter()
                    .filter_map(|warning| warning.hint)
                    .collect(),
                Err(error) => error.hints,
            };
            let offer = ["--player".to_owned(), word.clone()];
            let is_asked = hints.iter().any(|hint| matches!(hint, Hint::Ask(question) if question.answers.iter().any(|answer| answer.flags == offer)));
            if !is_asked || !read(&text, &offer[1..]).is_ok_and(|read| totals_of(&read) == totals) {
                faults.push(text);
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
