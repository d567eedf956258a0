//! Takes a grid's rows as they come, and parts them into tables. Rows wait only until their
//! layout is known, since a sheet may start over under a new header at any time.

use std::collections::VecDeque;
use std::sync::Arc;

use super::account::{Form, Reason, Skipped, TableAccount};
use super::grid::Row;
use super::layout::{Found, Layout};
use super::problems::Source;
use super::stream::{Item, Stream};
use super::table::{Doubt, Output, Role, TableReader};
use super::titles::Titles;
use super::{HEAD_ROWS, Reader, cells, standings};
use crate::error::{Result, refuse};
use crate::hint::Warning;

pub struct Scanner<'r, 'a> {
    reader: &'r mut Reader<'a>,
    source: Arc<Source>,
    table: Option<TableReader<'a>>,
    /// The table in hand is one of standings, and its rows are passed over.
    is_skipping: bool,
    waiting: VecDeque<Row>,
    /// The row just passed over, which may be the top half of a header.
    passed: Option<Row>,
    /// Those since the last entry.
    titles: Titles,
    has_searched: bool,
    /// The grid has had a table that cannot be standings.
    has_had_games: bool,
}

impl<'r, 'a> Scanner<'r, 'a> {
    pub fn new(reader: &'r mut Reader<'a>, source: Arc<Source>) -> Self {
        reader.gatherer.begin_source(source.index);
        Self {
            reader,
            source,
            table: None,
            is_skipping: false,
            waiting: VecDeque::new(),
            passed: None,
            titles: Titles::default(),
            has_searched: false,
            has_had_games: false,
        }
    }

    /// Whether there is any point in reading on.
    pub fn wants_more(&self) -> bool {
        !self.reader.gatherer.problems.is_overflowing()
    }

    pub fn push(&mut self, row: &Row) -> Result<()> {
        self.reader.count_row()?;
        if self.table.is_some() && self.waiting.is_empty() {
            self.read(row);
            return Ok(());
        }
        self.waiting.push_back(row.clone());
        self.drain(HEAD_ROWS - 1)
    }

    pub fn finish(mut self) -> Result<()> {
        self.drain(0)?;
        self.reader.gatherer.require_within_limits()
    }

    /// Reads waiting rows, except that up to `patience` of them may wait for a layout.
    fn drain(&mut self, patience: usize) -> Result<()> {
        while self.table.is_some() || self.waiting.len() > patience {
            if self.table.is_none() {
                self.find_table()?;
            }
            let Some(row) = self.waiting.pop_front() else {
                break;
            };
            self.read(&row);
        }
        Ok(())
    }

    fn read(&mut self, row: &Row) {
        let Some(table) = &self.table else { return };
        let (role, doubt) = table.role(row, &self.reader.names);
        if let Some(Doubt { warning, name }) = doubt.filter(|_| !self.is_skipping) {
            let text = format!("{}: {}", self.source.line(row.line), warning.text);
            self.reader.warn_once(Warning { text, ..warning });
            self.reader
                .left_out
                .extend(name.filter(|_| role != Role::Entries));
        }
        if role != Role::Entries {
            self.reader.note_labels(row);
        }
        match role {
            Role::Header => {
                self.table = None;
                self.waiting.push_front(row.clone());
                if let Some(above) = self.passed.take() {
                    self.waiting.push_front(above);
                }
                return;
            }
            Role::Entries => {
                self.passed = None;
                if !self.titles.is_empty() {
                    if table.is_mid_game(row) {
                        self.titles.forget_prose();
                    }
                    self.announce_titles(row.line);
                }
            }
            Role::Section | Role::Other => {
                if !table.has_date_in_its_column(row) {
                    self.titles.read(row);
                }
                self.passed = Some(row.clone());
            }
            Role::Totals | Role::PlayerSum => self.passed = Some(row.clone()),
        }
        if let Some(table) = &mut self.table
            && !self.is_skipping
        {
            let mut output = Output {
                stream: &mut self.reader.gatherer,
                names: &mut self.reader.names,
            };
            table.read(row, role, &mut output);
        }
    }

    fn announce_titles(&mut self, line: u32) {
        let mut titles = std::mem::take(&mut self.titles);
        if titles.announces_game {
            self.reader.gatherer.take(line, Item::NextGame);
        }
        let day = titles.day.take();
        let dates = titles.into_dates();
        if !dates.is_empty() {
            self.reader.gatherer.take(line, Item::TitleDates(dates));
        } else if let Some(day) = day {
            self.reader.gatherer.take(line, Item::TitleDay(day));
        }
    }

    fn find_table(&mut self) -> Result<()> {
        let rows = self.waiting.make_contiguous();
        let found = Layout::find(rows, self.reader.options)?;
        let above = &rows[..found.as_ref().map_or(rows.len(), |it| it.header.start)];
        if self.has_searched {
            require_no_entries(above)?;
        }
        self.has_searched = true;
        for row in above {
            self.titles.read(row);
        }
        let is_titled_standings = above.iter().rev().take(2).any(has_standings_title);
        let Some(Found { layout, header }) = found else {
            self.waiting.clear();
            return Ok(());
        };
        self.waiting.drain(..header.end);
        self.passed = None;
        self.has_had_games |= !layout.is_bare_list();
        self.is_skipping = layout.is_bare_list() && self.is_standings(&layout, is_titled_standings);
        if self.is_skipping {
            self.titles = Titles::default();
            self.reader.skipped.push(Skipped {
                source: Arc::clone(&self.source),
                line: Some(layout.line),
                reason: Reason::Standings,
            });
            self.table = Some(TableReader::new(layout, self.reader.options));
        } else {
            self.begin_table(layout);
        }
        Ok(())
    }

    /// Beside tables of games, a bare list of names and points is their standings.
    fn is_standings(&mut self, layout: &Layout, is_titled_so: bool) -> bool {
        let has_other_tables = self.reader.has_table_in(&self.source);
        if standings::has_their_columns(layout) || (is_titled_so && has_other_tables) {
            return true;
        }
        if !self.titles.is_empty() && !is_titled_so {
            return false;
        }
        let next = Layout::find(self.waiting.make_contiguous(), self.reader.options);
        let precedes_games = matches!(next, Ok(Some(next)) if !next.layout.is_bare_list());
        self.has_had_games || precedes_games
    }

    fn begin_table(&mut self, layout: Layout) {
        for doubt in &layout.doubts {
            self.reader.warn_once(doubt.clone());
        }
        self.reader.left_out.extend(layout.left_out.iter().cloned());
        let form = Form::of(&layout, self.waiting.front());
        let gatherer = &mut self.reader.gatherer;
        let form = match gatherer.tables.last() {
            Some(last) if *last.form == form => Arc::clone(&last.form),
            _ => Arc::new(form),
        };
        let line = layout.line;
        gatherer.begin_table(TableAccount {
            source: Arc::clone(&self.source),
            line,
            form,
            scores: None,
            dates: Vec::new(),
            games: 0,
        });
        let table = TableReader::new(layout, self.reader.options);
        if table.starts_a_game() {
            gatherer.take(line, Item::NextGame);
        }
        self.table = Some(table);
    }
}

fn has_standings_title(row: &Row) -> bool {
    row.values().any(standings::is_title)
}

/// `rows` begin with what ended the last table, and no layout has been found for them.
fn require_no_entries(rows: &[Row]) -> Result<()> {
    let has_figures = |row: &&Row| {
        let is_figure = |text: &&str| cells::figure(text).is_some() || cells::resembles_entry(text);
        let is_sum = row.values().next().is_some_and(cells::is_footer);
        !is_sum && row.values().filter(is_figure).count() > 1
    };
    let is_standings = |row: &Row| has_standings_title(row) || standings::is_header(row);
    let mut unread = rows.iter().take_while(|row| !is_standings(row)).skip(1);
    if let Some(Row { line, .. }) = unread.find(has_figures) {
        refuse!(
            "line {line} comes under a header that cannot be read",
            "Give each table the same kind of header, or remove that one."
        );
    }
    Ok(())
}
