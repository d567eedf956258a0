//! No text can panic the sheet reader, and whatever it accepts is a valid game.

use std::io::Write;

use proptest::prelude::*;

use super::{DateOrder, Options, cells, dates, read_sheets};
use crate::input::Input;
use crate::rules::parser_tests::seeded;

const SHEETS: [&str; 4] = [
    include_str!("../../../tests/fixtures/sheets/long.csv"),
    include_str!("../../../tests/fixtures/sheets/paper.csv"),
    include_str!("../../../tests/fixtures/sheets/piles.csv"),
    ",Ana,,Ben,\nRound,bid,won,bid,won\n1,4/5,3,2/8,2\nTotal,10,,13,\nRound,Ben,Ana\n1,1/1=1,2/2=2\n",
];

fn cell() -> impl Strategy<Value = String> {
    prop_oneof![
        any::<String>(),
        "[0-9/=. :é\"\r\n;-]{0,12}",
        "[0-9]{1,10}[./ -]([0-9]{1,2}|Mar|märz)[./ -][0-9]{1,4}( [0-9]{1,3}:[0-9]{1,3}( pm)?)?",
        "|0|1|4294967295|Total|Round|round|player|won|bid|pile|hand|deal|target|benched|dealer_assumed|Ana|Ana won|Ana \\(H\\)|4/5=3|AH 7|none",
    ]
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_cell_is_read_or_refused_with_a_hint(text in cell()) {
        let errors = [dates::read(&text).err(), cells::entry(&text, Some(DateOrder::DayFirst)).err(), cells::round_number(cells::clean(&text)).err()];
        prop_assert!(errors.iter().flatten().all(|error| !error.hints.is_empty()));
    }

    #[test]
    fn a_sheet_with_any_cells_changed_gives_valid_games_or_a_hint(
        sheet in prop::sample::select(&SHEETS[..]),
        changes in prop::collection::vec((any::<prop::sample::Index>(), any::<prop::sample::Index>(), cell()), 0..5),
    ) {
        let mut rows: Vec<Vec<&str>> = sheet.lines().map(|line| line.split(',').chain([""]).collect()).collect();
        for (row, column, text) in &changes {
            *column.get_mut(row.get_mut(&mut rows).as_mut_slice()) = text;
        }
        let mut file = tempfile::NamedTempFile::new().unwrap();
        rows.iter().for_each(|row| writeln!(file, "{}", row.join(",")).unwrap());
        let options = Options { date: "2026-01-01".parse().ok(), ..Options::default() };
        match Input::open(file.path(), None).and_then(|input| read_sheets(&[&input], &options, &|_| Ok(Vec::new()), &|_| ())) {
            Ok(read) => prop_assert!(read.games.iter().all(|sheet| sheet.game.validate().is_ok())),
            Err(error) => prop_assert!(!error.hints.is_empty() && !changes.is_empty()),
        }
    }
}
