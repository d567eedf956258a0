//! Takes a grid's rows as they come, and parts them into tables. Rows wait only until their
//! layout is known, since a sheet may start over under a new header at any time.

use std::collections::VecDeque;
use std::mem::take;
use std::sync::Arc;

use super::account::{Reason, Source};
use super::layout::Layout;
use super::table::{Gatherer, Role, Table, View};
use super::titles::{Titles, is_labelled_date};
use super::{Field, HEAD_ROWS, Options, Row, cells, dates, standings};
use crate::error::{Result, refuse};
use crate::rules::name;

pub struct Scanner<'a> {
    games: &'a mut Gatherer,
    options: &'a Options,
    source: &'a Arc<Source>,
    /// That of the table in hand, or of the last one while the next is awaited.
    layout: Option<Layout>,
    table: Option<Table>,
    /// The table in hand is one of standings, and its rows are passed over.
    is_skipping: bool,
    waiting: VecDeque<Row>,
    /// The row just passed over, which may be the top half of a header.
    passed: Option<Row>,
    /// Those since the last entry.
    titles: Titles,
    /// The grid has had a table that cannot be standings.
    has_had_games: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(games: &'a mut Gatherer, options: &'a Options, source: &'a Arc<Source>) -> Self {
        games.begin_source(source);
        Self {
            games,
            options,
            source,
            layout: None,
            table: None,
            is_skipping: false,
            waiting: VecDeque::new(),
            passed: None,
            titles: Titles::default(),
            has_had_games: false,
        }
    }

    /// Returns whether there is any point in reading on.
    pub fn push(&mut self, row: &Row) -> Result<bool> {
        if self.table.is_some() && self.waiting.is_empty() {
            self.read(row);
        } else {
            self.waiting.push_back(row.clone());
        }
        self.drain(HEAD_ROWS - 1)?;
        Ok(!self.games.findings.is_overflowing())
    }

    /// Reads waiting rows, except that up to `patience` of them may wait for a layout.
    pub fn drain(&mut self, patience: usize) -> Result<()> {
        while self.table.is_some() || self.waiting.len() > patience {
            if self.table.is_none() {
                self.find_table()?;
            }
            let Some(row) = self.waiting.pop_front() else {
                break;
            };
            self.read(&row);
        }
        self.games.require_within_limits()
    }

    fn read(&mut self, row: &Row) {
        let (Some(layout), Some(table)) = (&self.layout, &mut self.table) else {
            return;
        };
        let shared = View::shared(row, layout, self.options);
        let (role, doubt) = table.role(shared, &self.games.names);
        self.games.line.number = row.line;
        if role != Role::Entries {
            let ignored = row.values().filter(|text| self.options.ignores(text));
            let labels = &mut self.games.names.ignored_labels;
            labels.extend(ignored.map(name::key));
        }
        // A date in its own column is no title's, unless it has a label.
        let in_column = || dates::read_in(shared.text(Field::Date), self.options.year).is_ok();
        let is_title = || !in_column() || is_labelled_date(row);
        match role {
            Role::Header => {
                self.table = None;
                self.waiting.push_front(row.clone());
                if let Some(above) = self.passed.take() {
                    self.waiting.push_front(above);
                }
                return;
            }
            Role::Entries if !self.titles.is_empty() => {
                if cells::round_number(shared.text(Field::Round)).is_ok_and(|round| round > 1) {
                    self.titles.forget_prose();
                }
                self.games.mark_titles(take(&mut self.titles));
            }
            Role::Section | Role::Other if is_title() => self.titles.read(row),
            _ => {}
        }
        self.passed = (role != Role::Entries).then(|| row.clone());
        if !self.is_skipping {
            table.read(shared, (role, doubt), self.games);
        }
    }

    fn find_table(&mut self) -> Result<()> {
        let rows = self.waiting.make_contiguous();
        let found = Layout::find(rows, self.options)?;
        let above = &rows[..found.as_ref().map_or(rows.len(), |it| it.rows.start)];
        if self.layout.is_some() {
            require_no_entries(above)?;
        }
        above.iter().for_each(|row| self.titles.read(row));
        let is_titled_so = above.iter().rev().take(2).any(has_standings_title);
        let Some(layout) = found else {
            self.waiting.clear();
            return Ok(());
        };
        self.waiting.drain(..layout.rows.end);
        self.passed = None;
        self.has_had_games |= !layout.is_bare_list();
        self.is_skipping = layout.is_bare_list() && self.is_standings(&layout, is_titled_so);
        let account = &mut self.games.findings.account;
        if self.is_skipping {
            self.titles = Titles::default();
            account.skip(self.source, Some(layout.line), Reason::Standings);
        } else {
            account.add(self.source, &layout, self.waiting.front());
            self.games.begin_table(&layout);
        }
        self.table = Some(Table::new(&layout, self.options));
        self.layout = Some(layout);
        Ok(())
    }

    /// Beside tables of games, a bare list of names and points is their standings.
    fn is_standings(&mut self, layout: &Layout, is_titled_so: bool) -> bool {
        let last = self.games.findings.account.tables.last();
        let has_other_tables = last.is_some_and(|last| last.source.index == self.source.index);
        if standings::has_their_columns(layout) || (is_titled_so && has_other_tables) {
            return true;
        }
        if !self.titles.is_empty() && !is_titled_so {
            return false;
        }
        let next = Layout::find(self.waiting.make_contiguous(), self.options);
        self.has_had_games || matches!(next, Ok(Some(next)) if !next.is_bare_list())
    }
}

fn has_standings_title(row: &Row) -> bool {
    row.values().any(standings::is_title)
}

/// `rows` begin with what ended the last table, and no layout has been found for them.
fn require_no_entries(rows: &[Row]) -> Result<()> {
    let is_figure = |text: &&str| cells::figure(text).is_some() || cells::resembles_entry(text);
    let has_figures = |row: &&Row| !row.is_footer() && row.values().filter(is_figure).count() > 1;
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
