//! Games whose players are called by the reader's own words come back whole from every layout,
//! or else raise a question, whose answer brings them back.

use std::io::Write;

use super::{Options, SheetContents, fields, labels, read_sheets};
use crate::error::Result;
use crate::hint::Hint;
use crate::input::Input;
use crate::question::Question;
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
    let mut lists = Vec::from_iter(fields::NAMES.map(|(_, names)| names));
    lists.extend([fields::NOBODYS_NAME, labels::OTHER_SUMMARIES]);
    lists.extend([labels::TOTALS, labels::FOOTERS]);
    let mut words = Vec::from_iter(lists.join(" ").split(' ').map(capitalised));
    // A sheet cannot tell a player from its own header.
    words.retain(|word| !["Date", "Game", "Table", "Player", "Score"].contains(&word.as_str()));
    words.push("Suma Rao".to_owned());
    words
}

/// `totals` has a row for each date, and in that a number for each name.
fn sheet(layout: &str, names: &[String], totals: &[Vec<i64>]) -> String {
    let mut text = match layout {
        "long" => "Date,Player,Score".to_owned(),
        "across" => "Date,Player,R1,R2".to_owned(),
        "wide" => format!("Date,{}", names.join(",")),
        "pairs" => "Date,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3".to_owned(),
        _ => format!("Player,{}", DATES.join(",")),
    };
    for (game, date) in DATES.iter().enumerate() {
        for (seat, (name, total)) in names.iter().zip(&totals[game]).enumerate() {
            text += &match (layout, seat) {
                ("long", _) => format!("\n{date},{name},{total}"),
                ("across", _) => format!("\n{date},{name},{},-3", total + 3),
                ("wide", 0) => format!("\n{date},{}", join(&totals[game], ",")),
                ("pairs", 0) => format!("\n{date},{name},{total}"),
                ("pairs", _) => format!(",{name},{total}"),
                ("dates across", _) if game == 0 => {
                    let own = totals.iter().map(|game| game[seat]);
                    format!("\n{name},{}", join(own, ","))
                }
                _ => continue,
            };
        }
    }
    text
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
    let input = Input::open(file.path(), None)?;
    read_sheets(&[&input], &options, &|_| Ok(Vec::new()), &|_| ())
}

fn totals_of(read: &SheetContents) -> Vec<Vec<i64>> {
    let tallies = read.games.iter().map(|sheet| Tally::of(&sheet.game));
    let totals = |tally: Tally| tally.standings.iter().map(|own| own.total).collect();
    tallies.map(totals).collect()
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
                Ok(read) => Vec::from_iter(read.warnings.into_iter().filter_map(|it| it.hint)),
                Err(error) => error.hints,
            };
            let offer = ["--player".to_owned(), word.clone()];
            let offers = |question: &Question| question.answers.iter().any(|it| it.flags == offer);
            let is_asked = hints
                .iter()
                .any(|it| matches!(it, Hint::Ask(own) if offers(own)));
            if !is_asked || !read(&text, &offer[1..]).is_ok_and(|read| totals_of(&read) == totals) {
                faults.push(text);
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
