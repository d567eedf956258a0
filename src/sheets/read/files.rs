//! Reads the grids of each file: the one way to split a text file, or the tabs of a workbook.

use std::sync::Arc;

use super::grid::workbook::Workbook;
use super::grid::{Row, RowVisitor, delimited};
use super::options::{Options, is_listed};
use super::tables::{self, Account, Reason, Source};
use super::{advice, flags};
use crate::error::{Result, refuse};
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
    for (file_index, input) in inputs.iter().enumerate() {
        let label = (inputs.len() > 1).then(|| input.name.clone());
        let file = Source {
            file_index,
            file: input.name.clone(),
            tab: None,
            label,
        };
        reader
            .read_file(input, &file)
            .map_err(|it| file.blame(it))?;
    }
    flags::require_names_met(options, &reader.account)?;
    Ok(reader.account)
}

impl Reader<'_> {
    fn read_file(&mut self, input: &Input, file: &Source) -> Result<()> {
        let options = self.options;
        if input.content == Content::Delimited {
            let text = input.whole_text()?;
            let delimiter = best_delimiter(&text, options);
            let rows = self.collect(|visit| delimited::rows(text, delimiter, visit))?;
            return self
                .account
                .add(vec![(Arc::new(file.clone()), rows)], options);
        }
        let (mut workbook, tabs) = Workbook::open(input)?;
        let mut grids = Vec::new();
        let mut hidden = Question::new("Is the table in a hidden tab?");
        for tab in tabs {
            let (name, source) = (&tab.name, Arc::new(file.with_tab(&tab.name)));
            if options.tabs.is_empty() && tab.is_hidden {
                hidden = hidden.answer(&["--sheet", name], format!("it is the hidden tab {name}"));
                self.account.skip(&source, None, Reason::Hidden);
            } else if options.tabs.is_empty() || is_listed(name, &options.tabs) {
                let rows = self.collect(|visit| workbook.rows(&tab, visit));
                grids.push((source, rows.map_err(|it| it.within(quote(name)))?));
            } else {
                self.account.skip(&source, None, Reason::NotAsked);
            }
        }
        if let (Some(cell), false) = (workbook.doubtful_formula(), options.trust_formulas) {
            let doubt = doubt! {
                "the formula in {cell} is stored as empty or 0, and may never have been worked out",
                "Is that its value?", ["--trust-formulas"] => "that is its value",
            };
            return Err(doubt.or_hint(advice::RECALCULATE));
        } else if grids.is_empty() && !options.tabs.is_empty() {
            return Ok(());
        }
        self.account
            .add(grids, options)
            .map_err(|it| it.or_ask(hidden))
    }

    fn collect(&mut self, read: impl FnOnce(RowVisitor<'_>) -> Result<()>) -> Result<Vec<Row>> {
        let mut rows = Vec::new();
        read(&mut |row| {
            self.rows += 1;
            self.text_bytes += (row.text.len() + row.width()) as u64;
            if self.text_bytes > MAX_BYTES {
                return Err(too_large("the text of all the cells together"));
            } else if self.rows > MOST_ROWS {
                refuse!(
                    "the import has more than the limit of {MOST_ROWS} rows",
                    advice::SPLIT
                );
            } else if self.rows.is_multiple_of(ROWS_PER_REPORT) {
                (self.progress)(self.rows);
            }
            rows.push(row);
            Ok(())
        })?;
        Ok(rows)
    }
}

/// The one under which the most columns make sense, or else there are the most.
fn best_delimiter(text: &str, options: &Options) -> u8 {
    let head = &text[..text.floor_char_boundary(PROBED_BYTES)];
    let merit = |&&delimiter: &&u8| {
        let mut rows = Vec::new();
        // Whatever is wrong with the text is met again when all of it is read.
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
