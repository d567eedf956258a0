//! Parts each grid into tables, and keeps the account of them that an import tells.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::sync::Arc;

use super::fields::mentions;
use super::propose::{HEAD_ROWS, is_header, propose};
use super::{Options, Plan, Row, Scores, advice, titles};
use crate::error::{Result, refuse};
use crate::exchange::require_few_enough_games;
use crate::sheets::export::is_derived_sheet;
use crate::words::keywords;

keywords!(
    /// Where a game's date was found.
    DateSource, "a source of dates" { Column = "column", Title = "title", Tab = "tab", Flag = "flag" }
);

keywords!(
    /// Why a tab or a table was not read.
    Reason, "a reason" { NoTable = "no_table", Hidden = "hidden", Standings = "standings", NotAsked = "not_asked" }
);

/// One grid: a text file, or one tab of a workbook.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Source {
    pub file_index: usize,
    pub file: String,
    pub tab: Option<String>,
    /// What a message says before a line's number, which for a lone text file is nothing.
    pub label: String,
}

impl Source {
    /// A line as a flag calls it.
    pub fn address(&self, line: u32) -> String {
        match self.label.is_empty() {
            true => line.to_string(),
            false => format!("{}:{line}", self.tab.as_ref().unwrap_or(&self.file)),
        }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Table {
    pub source: Arc<Source>,
    pub header: Row,
    /// Tables under the same header share one.
    pub plan: Arc<Plan>,
    /// The titles above it that are no other table's rows.
    pub above: Vec<Row>,
    pub rows: Vec<Row>,
    /// The rest is noted as its games are made: what its plain numbers were, where its dates came
    /// from, and how many games begin in it.
    pub scores: Cell<Option<Scores>>,
    pub dates: RefCell<BTreeSet<DateSource>>,
    pub games: Cell<usize>,
}

/// With the line of its header, unless it is a whole tab.
pub type Skipped = (Arc<Source>, Option<u32>, Reason);

#[derive(Debug, Clone, Default)]
pub struct Account {
    pub tables: Vec<Table>,
    pub skipped: Vec<Skipped>,
}

/// The first row that heads a table, or else the widest that could, with its plan.
pub fn first_header(rows: &[Row], options: &Options) -> Option<(usize, Plan)> {
    let plan_at = |top: usize| Some((top, propose(&rows[top..], options)?));
    let plans = || (0..rows.len().min(HEAD_ROWS)).filter_map(plan_at);
    let width = |(_, plan): &(usize, Plan)| plan.columns.iter().filter(|it| !it.is_empty()).count();
    let widest = || plans().rev().filter(|it| width(it) > 1).max_by_key(width);
    plans().find(|(_, plan)| plan.is_table()).or_else(widest)
}

impl Account {
    /// Adds the grids of one file. If it has no table, a header whose columns mean too little
    /// stands for one, since a better plan can mend that.
    pub fn add(&mut self, grids: Vec<(Arc<Source>, Vec<Row>)>, options: &Options) -> Result<()> {
        let headers = Vec::from_iter(grids.iter().map(|it| first_header(&it.1, options)));
        let has_table = headers.iter().flatten().any(|it| it.1.is_table());
        let before = self.tables.len();
        let may_skip = grids.len() > 1 && options.tabs.is_empty();
        for ((source, rows), header) in grids.into_iter().zip(headers) {
            let top = Vec::from_iter(rows.iter().take(2).map(|it| it.values().collect()));
            let has_plays = header.as_ref().is_some_and(|it| it.1.has_plays());
            let is_named_so = source.tab.iter().any(|it| mentions(it, titles::STANDINGS));
            let is_standings = is_derived_sheet(&top) || (is_named_so && may_skip && !has_plays);
            match header.filter(|it| it.1.is_table() || !has_table) {
                _ if is_standings => self.skipped.push((source, None, Reason::Standings)),
                Some(first) => self.split(&source, rows, first, options)?,
                None => self.skipped.push((source, None, Reason::NoTable)),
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
        grid: Vec<Row>,
        (top, first): (usize, Plan),
        options: &Options,
    ) -> Result<()> {
        let (mut rest, mut plan) = (grid.into_iter(), Arc::new(first));
        let mut above = Vec::from_iter(rest.by_ref().take(top));
        while let Some(header) = rest.nth(plan.height - 1) {
            let next =
                |top: usize| Some((top, plan_under(&rest.as_slice()[top..], &plan, options)?));
            let next = (0..rest.len()).find_map(next);
            let (length, next) = next.unwrap_or((rest.len(), plan.clone()));
            let (source, rows) = (source.clone(), Vec::from_iter(rest.by_ref().take(length)));
            if options.ignored_lines.has(&source.address(header.line)) {
                self.skipped
                    .push((source, Some(header.line), Reason::NotAsked));
                // What follows its figures are the titles of the next table.
                above.extend(rows.into_iter().filter(|row| row.filled() == 1));
            } else {
                let above = std::mem::take(&mut above);
                self.tables.push(Table {
                    source,
                    header,
                    plan,
                    above,
                    rows,
                    ..Table::default()
                });
            }
            plan = next;
            require_few_enough_games(self.tables.len())?;
        }
        Ok(())
    }
}

/// The plan for `rows`, if the first of them heads another table than the one `above`.
fn plan_under(rows: &[Row], above: &Arc<Plan>, options: &Options) -> Option<Arc<Plan>> {
    let headers = above.columns.iter().map(|it| &it.header);
    if headers.eq(rows[0].texts()) {
        return Some(Arc::clone(above));
    }
    let plan = is_header(&rows[0], above.has_only_names()).then(|| propose(rows, options))?;
    plan.filter(Plan::is_table).map(Arc::new)
}
