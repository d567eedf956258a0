//! No text can panic the sheet reader, and whatever it accepts is a valid game.

use std::io::Write;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{DateOrder, Options, SheetContents, cells, dates, read_sheets};
use crate::error::{Error, Fault, Result};
use crate::hint::Hint;
use crate::input::Input;
use crate::rules::Kind;
use crate::rules::parser_tests::seeded;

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

fn read_changed(sheet: &str, changes: &[Change]) -> Result<SheetContents> {
    let cells_of = |line| str::split(line, ',').chain([""]).collect();
    let mut rows: Vec<Vec<&str>> = sheet.lines().map(cells_of).collect();
    for (row, column, text) in changes {
        *column.get_mut(row.get_mut(&mut rows).as_mut_slice()) = text;
    }
    let mut file = tempfile::NamedTempFile::new().unwrap();
    for row in rows {
        writeln!(file, "{}", row.join(",")).unwrap();
    }
    let options = Options {
        date: "2026-01-01".parse().ok(),
        kind: Some(Kind::Blocks),
        ..Options::default()
    };
    let input = Input::open(file.path(), None)?;
    read_sheets(&[&input], &options, &|_| Ok(Vec::new()), &|_| ())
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
            Ok(read) => prop_assert!(read.games.iter().all(|it| it.game.validate().is_ok())),
            Err(error) => prop_assert!(is_about_the_content(&error) && !changes.is_empty()),
        }
    }
}
