//! Finds the grids of a file that hold score tables: the one way to split a text file, or the
//! tabs of a workbook. Each is probed at its top first, and then read once from end to end.

use std::sync::Arc;

use super::account::{Reason, Source};
use super::grid::workbook::{Tab, Workbook};
use super::grid::{Row, RowVisitor, delimited};
use super::layout::{Holds, Layout};
use super::no_table::{self, NoTable};
use super::options::{Options, is_listed};
use super::scanner::Scanner;
use super::table::Gatherer;
use super::titles::Titles;
use super::{HEAD_ROWS, standings};
use crate::error::Result;
use crate::hint::Warning;
use crate::input::{Content, Input, MAX_BYTES, too_large};
use crate::question::Question;
use crate::words::quote;

const ROWS_PER_REPORT: usize = 4096;

/// The first layout at the top of a grid, with what the titles above it say.
type Probe = std::result::Result<(Layout, Titles), NoTable>;

/// What lasts from one file of an import to the next.
struct Reader<'a> {
    options: &'a Options,
    progress: &'a dyn Fn(usize),
    has_several_files: bool,
    games: Gatherer,
    /// How many of each have been met.
    files: usize,
    sources: usize,
    rows: usize,
    bytes: u64,
}

pub fn read(inputs: &[&Input], options: &Options, progress: &dyn Fn(usize)) -> Result<Gatherer> {
    let mut reader = Reader {
        options,
        progress,
        has_several_files: inputs.len() > 1,
        games: Gatherer::default(),
        files: 0,
        sources: 0,
        rows: 0,
        bytes: inputs.iter().map(|input| input.size).sum(),
    };
    for input in inputs {
        reader.files += 1;
        match input.content {
            Content::ZippedWorkbook | Content::OldWorkbook => reader.read_workbook(input)?,
            Content::Delimited | Content::Json => reader.read_text(input)?,
        }
    }
    Ok(reader.games)
}

impl Reader<'_> {
    fn read_text(&mut self, input: &Input) -> Result<()> {
        let source = self.new_source(input, None);
        let delimiter = best_delimiter(input, self.options).map_err(|it| source.blame(it))?;
        self.scan(&source, |visit| delimited::rows(input, delimiter, visit))
    }

    fn read_workbook(&mut self, input: &Input) -> Result<()> {
        let options = self.options;
        let file = self.new_source(input, None);
        let (mut workbook, mut tabs) = Workbook::open(input).map_err(|error| file.blame(error))?;
        self.bytes += workbook.unpacked_bytes.saturating_sub(input.size);
        if self.bytes > MAX_BYTES {
            return Err(too_large("what the files hold together"));
        }
        let is_wanted = |tab: &Tab| match options.tabs[..] {
            [] => !tab.is_hidden,
            _ => is_listed(&tab.name, &options.tabs),
        };
        let sources = Vec::from_iter(tabs.iter().map(|tab| self.new_source(input, Some(tab))));
        let mut probes = Vec::new();
        for (tab, source) in tabs.iter_mut().zip(&sources) {
            let probed = is_wanted(tab).then(|| probe(options, |it| workbook.rows(tab, it)));
            probes.push(probed.transpose().map_err(|error| source.blame(error))?);
        }
        let tables = probes.iter().flatten().flatten().count();
        if tables == 0 && (options.tabs.is_empty() || tabs.iter().any(is_wanted)) {
            let misses = Vec::from_iter(probes.into_iter().flatten().filter_map(Probe::err));
            let mut error = file.blame(no_table::refusal(&misses, options));
            if let Some(Tab { name, .. }) = tabs.iter().find(|own| own.is_hidden && !is_wanted(own))
            {
                let question = Question::new("Is the table in a hidden tab?");
                let meaning = format!("it is in the hidden tab {name}");
                error = error.or_hint(question.answer(&["--sheet", name], meaning));
            }
            return Err(error);
        }
        for ((tab, source), probe) in tabs.iter_mut().zip(&sources).zip(probes) {
            let reason = match probe {
                None if options.tabs.is_empty() => Reason::Hidden,
                None => Reason::NotAsked,
                Some(Err(NoTable::Limit(limit))) => {
                    let warning = Warning::new(source.blame(limit).cause);
                    self.games.findings.add(warning);
                    Reason::NoTable
                }
                Some(Err(_)) => Reason::NoTable,
                Some(Ok(top)) if tables > 1 && self.is_standings(tab, &top) => Reason::Standings,
                Some(Ok(_)) => {
                    self.scan(source, |visit| workbook.rows(tab, visit))?;
                    continue;
                }
            };
            self.games.findings.account.skip(source, None, reason);
        }
        if let Some(doubt) = workbook.doubt_about_formulas() {
            self.games.findings.add(doubt);
        }
        Ok(())
    }

    fn is_standings(&self, tab: &Tab, (layout, titles): &(Layout, Titles)) -> bool {
        let is_dated = !titles.dates.is_empty() || !Titles::of_tab(&tab.name).dates.is_empty();
        let is_explained = self.options.date.is_some() && self.options.kind.is_some();
        let looks_so = standings::is_title(&tab.name)
            || standings::has_their_columns(layout)
            || (layout.is_bare_list() && !is_dated && !is_explained);
        looks_so && layout.holds == Holds::Figures && self.options.tabs.is_empty()
    }

    fn new_source(&mut self, input: &Input, tab: Option<&Tab>) -> Arc<Source> {
        let mut label = Vec::from_iter(self.has_several_files.then(|| input.name.clone()));
        label.extend(tab.map(|tab| format!("tab {}", quote(&tab.name))));
        self.sources += 1;
        Arc::new(Source {
            index: self.sources,
            file_index: self.files,
            file: input.name.clone(),
            guessed_encoding: input.guessed_encoding,
            tab: tab.map(|tab| tab.name.clone()),
            label: label.join(", "),
        })
    }

    fn scan(&mut self, source: &Arc<Source>, read: impl Rows) -> Result<()> {
        let mut scanner = Scanner::new(&mut self.games, self.options, source);
        let outcome = read(&mut |row| {
            self.rows += 1;
            if self.rows.is_multiple_of(ROWS_PER_REPORT) {
                (self.progress)(self.rows);
            }
            scanner.push(row)
        });
        let outcome = outcome.and_then(|()| scanner.drain(0));
        outcome.map_err(|error| source.blame(error))
    }
}

/// Gives a visitor the rows of one grid.
trait Rows: FnOnce(RowVisitor<'_>) -> Result<()> {}
impl<T: FnOnce(RowVisitor<'_>) -> Result<()>> Rows for T {}

fn probe(options: &Options, read: impl Rows) -> Result<Probe> {
    let mut head: Vec<Row> = Vec::new();
    read(&mut |row| {
        head.push(row.clone());
        Ok(head.len() < HEAD_ROWS)
    })?;
    // A title's sheet in our own workbook only repeats its lists.
    let is_printout = head.len() > 1 && head[0].contains('·') && head[1].cell(0) == "Standings";
    if !is_printout && let Some(layout) = Layout::find(&head, options)? {
        let mut titles = Titles::default();
        let above = head.iter().filter(|row| row.line < layout.line);
        above.for_each(|row| titles.read(row));
        return Ok(Ok((layout, titles)));
    }
    Ok(Err(NoTable::at_top_of(&head)))
}

/// The one under which the most columns make sense.
fn best_delimiter(input: &Input, options: &Options) -> Result<u8> {
    let mut fitting = Vec::new();
    let mut misses = Vec::new();
    for delimiter in delimited::possible_delimiters(input)? {
        match probe(options, |visit| delimited::rows(input, delimiter, visit)) {
            Ok(Ok((layout, _))) => fitting.push((delimiter, layout.columns().count())),
            Ok(Err(miss)) => misses.push(miss),
            Err(error) => misses.push(NoTable::Limit(error)),
        }
    }
    match fitting.iter().rev().max_by_key(|(_, columns)| columns) {
        Some(&(delimiter, _)) => Ok(delimiter),
        None => Err(no_table::refusal(&misses, options)),
    }
}
