//! No text can panic the reader, and whatever it accepts is a valid game. Players who are called
//! by its own words come back from every layout, or raise a question whose answer brings them back.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{DateOrder, Names, Options, Scores, cells, dates, fields, read_sheets};
use crate::error::{Error, Fault, Result};
use crate::exchange::SheetGame;
use crate::hint::Hint;
use crate::input::Input;
use crate::question::Question;
use crate::rules::parser_tests::seeded;
use crate::rules::{Kind, Tally};
use crate::words::{capitalised, join};

fn read(text: &str, kind: Kind, players: &[String]) -> Result<Vec<SheetGame>> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let options = Options {
        date: "2026-01-01".parse().ok(),
        kind: Some(kind),
        title: "Whist".parse().ok(),
        players: Names::of(players),
        scores: text.contains("R2").then_some(Scores::Round),
        ..Options::default()
    };
    let input = Input::open(file.path(), None)?;
    Ok(read_sheets(&[&input], &options, &|_| Ok(Vec::new()), &|_| ())?.0)
}

const SHEETS: [&str; 8] = [
    include_str!("../../../tests/fixtures/sheets/long.csv"),
    include_str!("../../../tests/fixtures/sheets/paper.csv"),
    include_str!("../../../tests/fixtures/sheets/piles.csv"),
    ",Ana,,Ben,\nRound,bid,won,bid,won\n1,4/5,3,2/8,2\nTotal,10,,13,\nRound,Ben,Ana\n\
     1,1/1=1,2/2=2\n",
    "Club night 2026-01-02\nRound,Ana,Ben\n1,10,13\n2,50,0\nTotal,60,13\n",
    "Date,Ana,Ben,Cy\n2026-01-02,110,30,\n2026-01-09,40,,104\n",
    "Player,R1,R2,Total\nAna,4/5=3,1/1=1,110\nBen,2/8=2,0/3=4,13\n",
    "Player 1,Score 1,Player 2,Score 2\nAna,105,Ben,78\n",
];

#[rustfmt::skip]
const TELLING_WORDS: &[&str] = &[
    "", "0", "1", "4294967295", "9223372036854775807", "-9223372036854775808", "#N/A",
    "Total", "Round", "round", "player", "won", "bid", "pile", "hand", "deal", "target", "benched",
    "dealer_assumed", "Score", "Date", "kind", "order", "Table", "Standings", "R1", "Game 2",
    "Player 1", "Ana", "Ana won", "Ana (H)", "4/5=3", "AH 7", "none",
];

fn cell() -> impl Strategy<Value = String> {
    prop_oneof![
        1 => any::<String>(),
        1 => "[0-9/=. :é\"\r\n;-]{0,12}",
        1 => "[0-9]{1,10}[./ -]([0-9]{1,2}|Mar|märz)[./ -][0-9]{1,4}\
              ( [0-9]{1,3}:[0-9]{1,3}( pm)?)?",
        2 => select(TELLING_WORDS).prop_map(str::to_owned),
    ]
}

/// A row, a column, and the text to put there.
type Change = (Index, Index, String);

fn read_changed(sheet: &str, changes: &[Change]) -> Result<Vec<SheetGame>> {
    let cells_of = |line| str::split(line, ',').chain([""]).collect();
    let mut rows: Vec<Vec<&str>> = sheet.lines().map(cells_of).collect();
    for (row, column, text) in changes {
        *column.get_mut(row.get_mut(&mut rows).as_mut_slice()) = text;
    }
    let lines = rows.iter().map(|row| row.join(",") + "\n");
    read(&String::from_iter(lines), Kind::Blocks, &[])
}

/// With a cause and a next step that each say something.
fn is_about_the_content(error: &Error) -> bool {
    let is_a_sentence = |hint: &Hint| {
        matches!(hint, Hint::Advice(advice) | Hint::Flag(advice) if advice.ends_with('.'))
            || matches!(hint, Hint::Ask(question) if !question.answers.is_empty())
    };
    matches!(error.fault, Fault::Unreadable | Fault::Refused)
        && !error.cause.is_empty()
        && error.hints.iter().any(is_a_sentence)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_cell_is_read_or_refused_and_never_taken_for_a_broken_file(text in cell()) {
        let errors = [
            dates::read(&text).err(),
            cells::entry(&text, Some(DateOrder::DayFirst)).err(),
            cells::round_number(cells::clean(&text)).err(),
        ];
        prop_assert!(errors.iter().flatten().all(is_about_the_content));
    }

    #[test]
    fn a_sheet_with_any_cells_changed_gives_valid_games_or_a_hint(
        sheet in select(&SHEETS[..]),
        changes in prop::collection::vec((any::<Index>(), any::<Index>(), cell()), 0..5),
    ) {
        match read_changed(sheet, &changes) {
            Ok(read) => prop_assert!(read.iter().all(|it| it.game.validate().is_ok())),
            Err(error) => prop_assert!(is_about_the_content(&error) && !changes.is_empty()),
        }
    }
}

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
    lists.extend([fields::NOBODYS_NAME, fields::SUMMARIES, fields::TOTALS]);
    let mut words = Vec::from_iter(lists.join(" ").split(' ').map(capitalised));
    // A sheet cannot tell a player from its own header.
    let headers = "date game table player score no nr handpenalty lowwins";
    words.retain(|word| !fields::is_among(word, headers));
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

fn totals_of(read: &[SheetGame]) -> Vec<Vec<i64>> {
    let tallies = read.iter().map(|sheet| Tally::of(&sheet.game));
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
            let hints = match read(&text, Kind::Other, &[]) {
                Ok(read) if totals_of(&read) == totals => continue,
                Ok(_) => Vec::new(),
                Err(error) => error.hints,
            };
            let offer = ["--player".to_owned(), word.clone()];
            let offers = |question: &Question| question.answers.iter().any(|it| it.flags == offer);
            let is_asked = hints
                .iter()
                .any(|it| matches!(it, Hint::Ask(own) if offers(own)));
            let answered = read(&text, Kind::Other, &offer[1..]);
            if !is_asked || !answered.is_ok_and(|read| totals_of(&read) == totals) {
                faults.push(text);
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
