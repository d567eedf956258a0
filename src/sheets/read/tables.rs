//! Parts each grid into tables, and keeps the account of them that an import tells.

use super::propose::{HEAD_ROWS, MOST_COLUMNS, is_header, propose};
use super::{Options, Plan, Row, Scores, advice, titles};
use crate::error::{Error, Result, refuse};
use crate::exchange::require_few_enough_games;
use crate::sheets::export::is_derived_sheet;
use crate::words::{keywords, quote};
use std::cell::{Cell, RefCell};
use std::sync::Arc;

keywords!(
    /// Where a game's date was found.
    DateSource, "a source of dates" { Column = "column", Title = "title", Tab = "tab", Flag = "flag" }
);

keywords!(
    /// Why a tab or a table was not read.
    Reason, "a reason" {
        NoTable = "no_table", Hidden = "hidden", Standings = "standings", NotAsked = "not_asked",
    }
);

/// One grid: a text file, or one tab of a workbook.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Source {
    pub file_index: usize,
    pub file: String,
    pub tab: Option<String>,
    /// As much of the file and tab as a message needs, which for a lone text file is nothing.
    pub label: Option<String>,
}

impl Source {
    pub fn with_tab(&self, name: &str) -> Self {
        let file = self
            .label
            .as_ref()
            .map_or(String::new(), |it| format!("{it}, "));
        let mut tab = self.clone();
        tab.label = Some(format!("{file}tab {}", quote(name)));
        tab.tab = Some(name.to_owned());
        tab
    }

    pub fn blame(&self, error: Error) -> Error {
        self.label.iter().fold(error, Error::within)
    }

    /// One of its lines, as a message calls it.
    pub fn place(&self, line: u32) -> String {
        let label = self.label.as_ref();
        label.map_or(format!("line {line}"), |it| format!("{it}, line {line}"))
    }

    /// Says that an error is about one of its lines.
    pub fn locate(&self, line: u32, mut error: Error) -> Error {
        error.cause = format!("{}, {}", self.place(line), error.cause);
        error
    }

    /// A line as a flag calls it.
    pub fn address(&self, line: u32) -> String {
        let name = self.tab.as_ref().or(self.label.as_ref());
        name.map_or(line.to_string(), |name| format!("{name}:{line}"))
    }
}

#[derive(Debug, Clone)]
pub struct Table {
    pub source: Arc<Source>,
    /// The line of its header.
    pub line: u32,
    /// Tables under the same header share one.
    pub plan: Arc<Plan>,
    /// The titles above it that are no other table's rows.
    pub above: Vec<Row>,
    pub rows: Vec<Row>,
    /// The rest is noted as its games are made: what its plain numbers were, where its dates came
    /// from, and how many games begin in it.
    pub scores: Cell<Option<Scores>>,
    pub dates: RefCell<Vec<DateSource>>,
    pub games: Cell<usize>,
}

impl Table {
    pub(super) fn note(&self, source: DateSource, scores: Option<Scores>) {
        self.scores.update(|known| scores.or(known));
        if !self.dates.borrow().contains(&source) {
            self.dates.borrow_mut().push(source);
        }
    }
}

#[derive(Debug, Clone)]
pub struct Skipped {
    pub source: Arc<Source>,
    /// The line of its header, unless it is a whole tab.
    pub line: Option<u32>,
    pub reason: Reason,
}

#[derive(Debug, Clone, Default)]
pub struct Account {
    pub tables: Vec<Table>,
    pub skipped: Vec<Skipped>,
}

/// The first row that heads a table, or else the widest that could, with its plan.
pub fn first_header(rows: &[Row], options: &Options) -> Option<(usize, Plan)> {
    let tops = 0..rows.len().min(HEAD_ROWS);
    let plans = || {
        tops.clone()
            .filter_map(|top| Some((top, propose(&rows[top..], options)?)))
    };
    let width = |(_, plan): &(usize, Plan)| plan.columns.iter().filter(|it| !it.is_empty()).count();
    let widest = || plans().rev().filter(|it| width(it) > 1).max_by_key(width);
    plans().find(|(_, plan)| plan.is_table()).or_else(widest)
}

impl Account {
    pub fn skip(&mut self, source: &Arc<Source>, line: Option<u32>, reason: Reason) {
        let source = Arc::clone(source);
        self.skipped.push(Skipped {
            source,
            line,
            reason,
        });
    }

    /// Adds the grids of one file. If it has no table, a header whose columns mean too little
    /// stands for one, since a better plan can mend that.
    pub fn add(&mut self, grids: Vec<(Arc<Source>, Vec<Row>)>, options: &Options) -> Result<()> {
        let headers = Vec::from_iter(grids.iter().map(|it| first_header(&it.1, options)));
        let has_table = headers.iter().flatten().any(|it| it.1.is_table());
        let (before, is_workbook) = (self.tables.len(), grids.len() > 1);
        let mut tops = grids.iter().flat_map(|grid| grid.1.iter().take(HEAD_ROWS));
        if let (false, Some(row)) = (has_table, tops.find(|it| it.filled() > MOST_COLUMNS)) {
            let (line, advice) = (row.line, "Delete the columns that hold no scores.");
            refuse!(
                "line {line} has more than the limit of {MOST_COLUMNS} columns",
                advice
            );
        }
        for ((source, rows), header) in grids.into_iter().zip(headers) {
            let top = Vec::from_iter(rows.iter().take(2).map(|it| it.values().collect()));
            let has_plays = header.as_ref().is_some_and(|it| it.1.has_plays());
            let is_named_so = source.tab.as_deref().is_some_and(titles::is_of_standings);
            let may_skip = is_workbook && options.tabs.is_empty() && !has_plays;
            match header.filter(|it| it.1.is_table() || !has_table) {
                _ if is_derived_sheet(&top) => self.skip(&source, None, Reason::Standings),
                Some(_) if is_named_so && may_skip => self.skip(&source, None, Reason::Standings),
                Some(first) => self.split(&source, rows, first, options)?,
                None => self.skip(&source, None, Reason::NoTable),
            }
        }
        if self.tables.len() == before {
            refuse!("no score table was found", advice::HEAD_THE_COLUMNS);
        }
        Ok(())
    }

    /// A sheet may start over under a new header at any time.
    fn split(
        &mut self,
        source: &Arc<Source>,
        mut rows: Vec<Row>,
        (top, plan): (usize, Plan),
        options: &Options,
    ) -> Result<()> {
        let mut plan = Arc::new(plan);
        let mut headers = vec![(top, Arc::clone(&plan))];
        for (top, row) in rows.iter().enumerate().skip(top + 1) {
            let is_under = headers.last().is_some_and(|it| top < it.0 + plan.height);
            let is_repeat = !is_under && plan.columns.iter().map(|it| &it.header).eq(row.texts());
            let is_other = !is_repeat && !is_under && is_header(row, plan.has_only_names());
            let other = is_other.then(|| propose(&rows[top..], options)).flatten();
            match other.filter(Plan::is_table) {
                Some(other) => plan = Arc::new(other),
                None if is_repeat => {}
                None => continue,
            }
            headers.push((top, Arc::clone(&plan)));
            require_few_enough_games(self.tables.len() + headers.len())?;
        }
        let mut tables = Vec::new();
        for (top, plan) in headers.into_iter().rev() {
            let own = rows.split_off(top + plan.height);
            tables.push((rows[rows.len() - 1].line, plan, own));
            rows.truncate(top);
        }
        for (line, plan, own) in tables.into_iter().rev() {
            if options.ignores_line(&source.address(line)) {
                self.skip(source, Some(line), Reason::NotAsked);
                // What follows its figures are the titles of the next table.
                rows.extend(own.into_iter().filter(|row| row.filled() == 1));
                continue;
            }
            self.tables.push(Table {
                source: Arc::clone(source),
                line,
                plan,
                above: std::mem::take(&mut rows),
                rows: own,
                scores: Cell::default(),
                dates: RefCell::default(),
                games: Cell::default(),
            });
        }
        Ok(())
    }
}
