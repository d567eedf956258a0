//! Finds the grids of a file that hold score tables: the one way to split a text file, or the
//! tabs of a workbook. Each is probed at its top first, and then read once from end to end.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::account::{Reason, Skipped};
use super::grid::tab::MergedDown;
use super::grid::workbook::{Tab, Workbook};
use super::grid::{Row, RowVisitor, delimited};
use super::layout::Layout;
use super::options::Options;
use super::problems::Source;
use super::scanner::Scanner;
use super::titles::{self, Titles};
use super::{HEAD_ROWS, Reader, no_table, standings};
use crate::error::{Error, Result};
use crate::hint::Warning;
use crate::input::Input;
use crate::question::Question;
use crate::rules::name;
use crate::words::quote;

/// The top of a grid, and the first layout in it.
struct Probe {
    head: Vec<Row>,
    layout: Option<Layout>,
    /// Why it has none, if that may be a limit.
    limit: Option<Error>,
}

impl Probe {
    fn of(options: &Options, read: impl FnOnce(RowVisitor<'_>) -> Result<()>) -> Result<Self> {
        let mut head = Vec::new();
        read(&mut |row| {
            head.push(row.clone());
            Ok(flow(head.len() < HEAD_ROWS))
        })?;
        // A title's sheet in our own workbook only repeats its lists.
        let is_printout = matches!(&head[..], [title, first, ..] if title.contains('·') && first.cell(0) == "Standings");
        let found = if is_printout {
            None
        } else {
            Layout::find(&head, options)?
        };
        let limit = no_table::limit_met(&head).filter(|_| found.is_none());
        Ok(Self {
            head,
            layout: found.map(|found| found.layout),
            limit,
        })
    }

    fn has_dated_title(&self) -> bool {
        let header_line = self.layout.as_ref().map_or(0, |layout| layout.line);
        let mut titles = Titles::default();
        for row in self.head.iter().filter(|row| row.line < header_line) {
            titles.read(row);
        }
        !titles.into_dates().is_empty()
    }
}

fn flow(wants_more: bool) -> ControlFlow<()> {
    if wants_more {
        ControlFlow::Continue(())
    } else {
        ControlFlow::Break(())
    }
}

/// A tab, and what is to be done with it.
struct Plan {
    tab: Tab,
    source: Arc<Source>,
    merged: Vec<MergedDown>,
    /// `None` for one that is hidden or not asked for.
    probe: Option<Probe>,
}

impl Reader<'_> {
    pub(super) fn read_text(&mut self, input: &Input) -> Result<()> {
        let source = self.new_source(input, None);
        let delimiter = best_delimiter(input, self.options).map_err(|it| source.blame(it))?;
        self.scan(source, |visit| delimited::rows(input, delimiter, visit))
    }

    pub(super) fn read_workbook(&mut self, input: &Input) -> Result<()> {
        let file = self.new_source(input, None);
        let mut workbook = Workbook::open(input).map_err(|error| file.blame(error))?;
        self.count_bytes(workbook.unpacked_bytes.saturating_sub(input.size))?;
        let mut plans = Vec::new();
        for tab in workbook.tabs.clone() {
            let source = self.new_source(input, Some(&tab.name));
            let plan = self.plan(&mut workbook, tab, Arc::clone(&source));
            plans.push(plan.map_err(|error| source.blame(error))?);
        }
        let has_table = |plan: &&Plan| plan.probe.as_ref().is_some_and(|it| it.layout.is_some());
        let tables = plans.iter().filter(has_table).count();
        if tables == 0 && plans.iter().any(|plan| self.is_asked_for(&plan.tab)) {
            return Err(file.blame(no_table_among(&plans, self.options)));
        }
        for plan in plans {
            if let Some(limit) = plan.probe.as_ref().and_then(|probe| probe.limit.clone()) {
                self.warn_once(Warning::new(plan.source.blame(limit).cause));
            }
            match self.reason_to_skip(&plan, tables) {
                Some(reason) => self.skipped.push(Skipped {
                    source: plan.source,
                    line: None,
                    reason,
                }),
                None => self.scan(plan.source, |it| workbook.rows(&plan.tab, &plan.merged, it))?,
            }
        }
        self.warnings.extend(workbook.doubt_about_formulas());
        Ok(())
    }

    fn is_asked_for(&self, tab: &Tab) -> bool {
        let is_it = |wanted: &String| name::key(wanted) == name::key(&tab.name);
        self.options.tabs.is_empty() || self.options.tabs.iter().any(is_it)
    }

    fn plan(&self, workbook: &mut Workbook<'_>, tab: Tab, source: Arc<Source>) -> Result<Plan> {
        let is_hidden = tab.is_hidden && self.options.tabs.is_empty();
        let mut plan = Plan {
            tab,
            source,
            merged: Vec::new(),
            probe: None,
        };
        if self.is_asked_for(&plan.tab) && !is_hidden {
            plan.merged = workbook.merged_cells(&plan.tab)?;
            let read = |visit: RowVisitor<'_>| workbook.rows(&plan.tab, &plan.merged, visit);
            let mut probe = Probe::of(self.options, read)?;
            // There may be hundreds of tabs, and only their titles or header are needed again.
            match &probe.layout {
                Some(layout) => probe.head.retain(|row| row.line < layout.line),
                None => {
                    probe.head =
                        no_table::likeliest_header(&probe.head).map_or(Vec::new(), |it| it.to_vec())
                }
            }
            plan.probe = Some(probe);
        }
        Ok(plan)
    }

    /// `tables` is how many of the workbook's tabs have one.
    fn reason_to_skip(&self, plan: &Plan, tables: usize) -> Option<Reason> {
        let Some(probe) = &plan.probe else {
            let is_asked_for = self.is_asked_for(&plan.tab);
            return Some(if is_asked_for {
                Reason::Hidden
            } else {
                Reason::NotAsked
            });
        };
        let Some(layout) = &probe.layout else {
            return Some(Reason::NoTable);
        };
        if !self.options.tabs.is_empty() || tables == 1 || !standings::could_be(layout) {
            return None;
        }
        let is_dated = plan.source.tab_date.is_some() || probe.has_dated_title();
        let is_explained = self.options.date.is_some() && self.options.kind.is_some();
        let is_standings = standings::is_title(&plan.tab.name)
            || standings::has_their_columns(layout)
            || (layout.is_bare_list() && !is_dated && !is_explained);
        is_standings.then_some(Reason::Standings)
    }

    fn new_source(&mut self, input: &Input, tab: Option<&str>) -> Arc<Source> {
        let mut label = Vec::new();
        if self.has_several_files {
            label.push(input.name.clone());
        }
        label.extend(tab.map(|tab| format!("tab {}", quote(tab))));
        self.sources += 1;
        Arc::new(Source {
            index: self.sources,
            file_index: self.files,
            file: input.name.clone(),
            guessed_encoding: input.guessed_encoding,
            tab: tab.map(str::to_owned),
            tab_date: tab.and_then(titles::date_in_tab_name),
            label: label.join(", "),
        })
    }

    fn scan(
        &mut self,
        source: Arc<Source>,
        read: impl FnOnce(RowVisitor<'_>) -> Result<()>,
    ) -> Result<()> {
        let mut scanner = Scanner::new(self, Arc::clone(&source));
        let outcome = read(&mut |row| {
            scanner.push(row)?;
            Ok(flow(scanner.wants_more()))
        });
        let outcome = outcome.and_then(|()| scanner.finish());
        outcome.map_err(|error| source.blame(error))
    }
}

/// The one under which the most columns make sense.
fn best_delimiter(input: &Input, options: &Options) -> Result<u8> {
    let mut best = None;
    let mut most_columns = 0;
    let mut refusal = None;
    let mut header: Option<[Row; 2]> = None;
    for delimiter in delimited::possible_delimiters(input)? {
        match Probe::of(options, |visit| delimited::rows(input, delimiter, visit)) {
            Ok(Probe {
                layout: Some(layout),
                ..
            }) => {
                let columns = layout.columns().count();
                if columns > most_columns {
                    best = Some(delimiter);
                    most_columns = columns;
                }
            }
            Ok(probe) => {
                refusal = refusal.or(probe.limit);
                let rows = header.iter().chain(no_table::likeliest_header(&probe.head));
                header = rows.max_by_key(|[row, _]| row.filled()).cloned();
            }
            Err(error) => refusal = refusal.or(Some(error)),
        }
    }
    match best {
        Some(delimiter) => Ok(delimiter),
        None => Err(refusal.unwrap_or_else(|| no_table::refusal(header.as_ref(), options))),
    }
}

fn no_table_among(plans: &[Plan], options: &Options) -> Error {
    let probes = plans.iter().filter_map(|plan| plan.probe.as_ref());
    if let Some(limit) = probes.clone().find_map(|probe| probe.limit.clone()) {
        return limit;
    }
    let headers = probes.filter_map(|probe| no_table::likeliest_header(&probe.head));
    let error = no_table::refusal(headers.max_by_key(|[row, _]| row.filled()), options);
    match plans
        .iter()
        .find(|plan| plan.tab.is_hidden && plan.probe.is_none())
    {
        Some(hidden) => {
            let name = &hidden.tab.name;
            let question = Question::new("Is the table in a hidden tab?");
            error.or_hint(question.answer(
                &["--sheet", name],
                format!("it is in the hidden tab {name}"),
            ))
        }
        None => error,
    }
}
