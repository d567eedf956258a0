//! Reads the grids of each file: the one way to split a text file, or the tabs of a workbook.

use std::sync::Arc;

use calamine::{Reader as _, Sheet, SheetType, SheetVisible};

use super::grid::{self, Row, RowVisitor, delimited, workbook};
use super::tables::{self, Account, Reason, Source};
use super::{Options, advice, flags};
use crate::error::{Error, Result, refuse};
use crate::input::{Content, Input, MAX_BYTES, too_large};
use crate::question::{Question, doubt};
use crate::words::quote;

const ROWS_PER_REPORT: usize = 4096;
/// With the limit on text, it keeps the grids within 2 GB of memory.
const MOST_ROWS: usize = 4_000_000;
/// Enough of a text to tell its delimiter by.
const PROBED_BYTES: usize = 64 << 10;

struct Reader<'a> {
    options: &'a Options,
    progress: &'a dyn Fn(usize),
    account: Account,
    rows: usize,
    /// A workbook stores a text once, however many cells hold it. This counts it in each.
    text_bytes: u64,
}

pub fn read(inputs: &[&Input], options: &Options, progress: &dyn Fn(usize)) -> Result<Account> {
    let mut reader = Reader {
        options,
        progress,
        account: Account::default(),
        rows: 0,
        text_bytes: 0,
    };
    for (index, input) in inputs.iter().enumerate() {
        let name = (inputs.len() > 1).then_some(&input.name);
        let mut file = Source::default();
        (file.file_index, file.file) = (index, input.name.clone());
        file.label.extend(name.map(|name| format!("{name}, ")));
        let read = reader.read_file(input, file);
        read.map_err(|error| name.iter().fold(error, Error::within))?;
    }
    flags::require_names_met(options, &reader.account)?;
    Ok(reader.account)
}

impl Reader<'_> {
    fn collect(&mut self, read: impl FnOnce(RowVisitor<'_>) -> Result<()>) -> Result<Vec<Row>> {
        let mut rows = Vec::new();
        read(&mut |row| {
            self.rows += 1;
            self.text_bytes += (row.text.len() + row.width()) as u64;
            if self.text_bytes > MAX_BYTES {
                return Err(too_large("the text of all the cells together"));
            } else if self.rows > MOST_ROWS {
                refuse!("the import has more than {MOST_ROWS} rows", advice::SPLIT);
            } else if self.rows.is_multiple_of(ROWS_PER_REPORT) {
                (self.progress)(self.rows);
            }
            rows.push(row);
            Ok(())
        })?;
        Ok(rows)
    }

    fn read_file(&mut self, input: &Input, file: Source) -> Result<()> {
        let options = self.options;
        if input.content == Content::Delimited {
            let text = input.whole_text()?;
            let delimiter = best_delimiter(&text, options);
            let rows = self.collect(|visit| delimited::rows(text, delimiter, visit))?;
            return self.account.add(vec![(file.into(), rows)], options);
        }
        let mut workbook = workbook::open(input)?;
        let tabs = workbook.book.sheets_metadata().to_vec();
        let (mut grids, mut hidden) = (Vec::new(), Question::new("Is the table in a hidden tab?"));
        let is_sheet = |(_, tab): &(usize, &Sheet)| tab.typ == SheetType::WorkSheet;
        for (index, tab) in tabs.iter().enumerate().filter(is_sheet) {
            let (name, mut source, skipped) = (&tab.name, file.clone(), &mut self.account.skipped);
            source.label += &format!("tab {}, ", quote(name));
            source.tab = Some(name.clone());
            if options.tabs.is_empty() && tab.visible != SheetVisible::Visible {
                hidden = hidden.answer(&["--sheet", name], format!("it is the hidden tab {name}"));
                skipped.push((source.into(), None, Reason::Hidden));
            } else if options.tabs.is_empty() || options.tabs.has(name) {
                let rows = self.collect(|visit| workbook.rows(index, name, visit));
                grids.push((Arc::new(source), rows.map_err(|it| it.within(quote(name)))?));
            } else {
                skipped.push((source.into(), None, Reason::NotAsked));
            }
        }
        if let (Some((tab, (row, column))), false) =
            (workbook.survey.blank_formula, options.trust_formulas)
        {
            let cell = grid::address(row.saturating_add(1), column as usize);
            let tab = quote(tabs.get(tab).map_or("", |it| &it.name));
            let doubt = doubt! {
                "the formula in cell {cell} of tab {tab} is empty or 0, and may not be worked out",
                "Is that its value?", ["--trust-formulas"] => "that is its value",
            };
            return Err(doubt.or_hint(advice::RECALCULATE));
        } else if grids.is_empty() && !options.tabs.is_empty() {
            return Ok(());
        }
        let added = self.account.add(grids, options);
        added.map_err(|it| it.or_ask(hidden))
    }
}

/// The one under which the most columns make sense, or else there are the most.
fn best_delimiter(text: &str, options: &Options) -> u8 {
    let head = &text[..text.floor_char_boundary(PROBED_BYTES)];
    let merit = |&&delimiter: &&u8| {
        // The head may end within quotes. Whatever is wrong is met again when all is read.
        let mut rows = Vec::new();
        let _ = delimited::rows(head.to_owned(), delimiter, &mut |row| {
            rows.push(row);
            Ok(())
        });
        let table = tables::first_header(&rows, options).filter(|it| it.1.is_table());
        let read = table.map(|it| it.1.columns.iter().flat_map(|own| &own.role).count());
        (read, rows.iter().map(Row::width).sum::<usize>())
    };
    let delimiters = delimited::possible_delimiters(text).iter();
    delimiters.rev().max_by_key(merit).map_or(b',', |it| *it)
}
