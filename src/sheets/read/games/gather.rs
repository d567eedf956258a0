//! Sorts the stream's entries into drafts of games.

use std::collections::HashMap;
use std::rc::Rc;

use super::draft::{DatesAbove, Draft, Key, Placed, StatedTotal};
use crate::error::{Error, Result, refuse};
use crate::exchange::require_few_enough_games;
use crate::question::Question;
use crate::rules::{Name, name};
use crate::sheets::read::account::TableAccount;
use crate::sheets::read::fields::Field;
use crate::sheets::read::problems::{AtLine, Problems};
use crate::sheets::read::stream::{Cell, Dated, Entrant, Entry, Item, Stream};
use crate::sheets::read::{cells, dates};
use crate::words::quote;

/// With the limit on games, this keeps an import within 2 GB of memory.
const MOST_ENTRIES: usize = 4_000_000;
/// Enough to fill the list of problems.
const MOST_DOUBTS_PER_GAME: usize = 25;

#[derive(Default)]
pub struct Gatherer {
    pub tables: Vec<TableAccount>,
    pub drafts: Vec<Draft>,
    pub problems: Problems,
    /// The latest draft with each key.
    latest: HashMap<Key, usize>,
    here: Here,
    entries: usize,
    last_total: LastTotal,
    /// Of dates that have none.
    year: Option<i32>,
}

/// Where the next entry belongs, going by the marks so far in its grid.
#[derive(Default)]
struct Here {
    key: Key,
    /// The draft with that key, once it has been looked up.
    draft: Option<usize>,
    dates: DatesAbove,
    /// The text of the last date, if it could not be read.
    bad_date: Option<String>,
    whole_round: Option<u32>,
    starts_again: bool,
}

/// How far the sheet had come at its last totals.
#[derive(Default)]
struct LastTotal {
    drafts: usize,
    entries: usize,
    /// A sum under several games says nothing about the last of them.
    covers_one_game: bool,
}

impl Stream for Gatherer {
    fn take(&mut self, line: u32, item: Item<'_>) {
        if let Err(error) = self.follow(line, item) {
            self.draft(line).is_broken = true;
            self.report(line, error);
        }
    }
}

impl Gatherer {
    pub fn new(year: Option<i32>) -> Self {
        Self {
            year,
            ..Self::default()
        }
    }

    /// Nothing carries over from one tab or file to the next.
    pub fn begin_source(&mut self, index: usize) {
        self.latest.clear();
        self.here = Here::default();
        self.here.key.label.source = index;
        self.last_total.drafts = self.drafts.len();
    }

    pub fn begin_table(&mut self, table: TableAccount) {
        self.here.whole_round = None;
        self.tables.push(table);
    }

    pub fn require_within_limits(&self) -> Result<()> {
        if self.entries > MOST_ENTRIES {
            refuse!(
                "the import has more than the limit of {MOST_ENTRIES} entries",
                "Split it, and import the parts one by one."
            );
        }
        require_few_enough_games(self.drafts.len().max(self.tables.len()))
    }

    fn report(&mut self, line: u32, error: Error) {
        if let Some(table) = self.tables.last() {
            self.problems.add(table.source.line(line), error);
        }
    }

    fn follow(&mut self, line: u32, item: Item<'_>) -> Result<()> {
        match item {
            Item::Game(label) => self.mark_game(label),
            Item::Table(label) if *self.here.key.label.table != *label => {
                self.change_key(|key| key.label.table = normal_label(label));
            }
            Item::Kind(kind) if self.here.key.label.kind != Some(kind) => self.change_key(|key| {
                key.label.kind = Some(kind);
                key.label.title = None;
            }),
            Item::Title(title) if !self.has_title(title) => {
                self.change_key(|key| key.label.title = Some(title.into()));
            }
            Item::Table(_) | Item::Kind(_) | Item::Title(_) => {}
            Item::Date(cell) => self.mark_date(cell),
            Item::TitleDates(dates) => self.mark_title_dates(dates),
            Item::TitleDay(day) => self.here.dates.without_year = Some(Rc::new(day)),
            Item::NextGame => self.here.starts_again = true,
            Item::WholeRound(number) => self.begin_round(line, number),
            Item::Entry(entry, entrant) => self.add_entry(entry, entrant)?,
            Item::Detail(field, cell) => self.add_detail(field, cell)?,
            Item::Total(player, total) => self.add_total(line, player, total),
            Item::AboveUsualDeal(error) => {
                let doubts = &mut self.draft(line).above_usual_deal;
                if doubts.len() < MOST_DOUBTS_PER_GAME {
                    doubts.push(AtLine { line, error });
                }
            }
            Item::Fault(error) => return Err(error),
        }
        Ok(())
    }

    fn change_key(&mut self, change: impl FnOnce(&mut Key)) {
        change(&mut self.here.key);
        self.here.draft = None;
    }

    fn has_title(&self, title: &str) -> bool {
        let own = self.here.key.label.title.as_deref();
        own.is_some_and(|own| own == title || name::key(own) == name::key(title))
    }

    /// A game's date may stand on any one of its rows, so a new game starts with none.
    fn mark_game(&mut self, label: &str) {
        let label = normal_label(label);
        if label != self.here.key.label.game {
            self.change_key(|key| {
                key.label.game = label;
                key.date = None;
            });
        }
    }

    fn mark_date(&mut self, cell: Cell<'_>) {
        let last = self.here.dates.in_column.as_ref();
        if let Some(last) = last.filter(|last| *last.cell.text == *cell.text) {
            let readings = Some(last.written.readings);
            if self.here.key.date != readings {
                self.change_key(|key| key.date = readings);
            }
            return;
        }
        match dates::read_in(cell.text, self.year) {
            Ok(written) => {
                let cell = cell.keep();
                self.here.dates.in_column = Some(Rc::new(Dated { written, cell }));
                self.change_key(|key| key.date = Some(written.readings));
            }
            Err(error) => self.refuse_date(cell, error),
        }
    }

    /// Once, however many rows repeat it.
    fn refuse_date(&mut self, cell: Cell<'_>, error: Error) {
        let draft = self.draft(cell.line);
        draft.is_broken = true;
        draft.has_bad_date = true;
        if self.here.bad_date.as_deref() != Some(cell.text) {
            self.here.bad_date = Some(cell.text.to_owned());
            self.report(cell.line, cell.blame(error));
        }
    }

    fn mark_title_dates(&mut self, dates: Vec<Dated>) {
        let title_date = dates.first().map(|first| first.written.readings);
        self.here.dates = DatesAbove {
            in_column: None,
            in_titles: dates.into(),
            without_year: None,
        };
        self.change_key(|key| {
            key.date = None;
            key.title_date = title_date;
        });
    }

    /// The draft that the marks point to, which begins at `line` if it is new.
    fn draft(&mut self, line: u32) -> &mut Draft {
        let known = self
            .here
            .draft
            .or_else(|| self.latest.get(&self.here.key).copied());
        let starts_again = std::mem::take(&mut self.here.starts_again);
        let index = match known {
            Some(index) if !starts_again => index,
            _ => {
                // Most games are done when the next begins, and need no room to grow.
                if let Some(last) = self.drafts.last_mut() {
                    last.entries.shrink_to_fit();
                }
                self.latest.insert(self.here.key.clone(), self.drafts.len());
                self.drafts.push(Draft {
                    key: self.here.key.clone(),
                    table: self.tables.len().saturating_sub(1),
                    line,
                    dates: self.here.dates.clone(),
                    is_restart: starts_again,
                    ..Draft::default()
                });
                self.drafts.len() - 1
            }
        };
        self.here.draft = Some(index);
        &mut self.drafts[index]
    }

    fn labels_games(&self) -> bool {
        let table = self.tables.last();
        table.is_some_and(|table| table.form.facts.labels_games)
    }

    fn begin_round(&mut self, line: u32, number: Option<u32>) {
        if number == Some(1) && !self.labels_games() {
            let players = &self.draft(line).players;
            self.here.starts_again = players.iter().any(|own| own.is_in_first_round);
        }
        let draft = self.draft(line);
        draft.has_whole_rounds = true;
        let next = draft.last_round().saturating_add(1);
        self.here.whole_round = Some(number.unwrap_or(next));
    }

    fn add_entry(&mut self, entry: Entry, entrant: Entrant) -> Result<()> {
        let whole_round = self.here.whole_round;
        if entry.round == Some(1) && whole_round.is_none() && !self.labels_games() {
            self.here.starts_again = begins_another_game(self.draft(entry.line), &entry);
        }
        self.entries += 1;
        let draft = self.draft(entry.line);
        draft.is_numbered |= entry.round.is_some();
        let next_of_theirs = || {
            let seated = draft.player(&entry.player);
            seated.map_or(1, |seated| seated.last_round.saturating_add(1))
        };
        let round = entry.round.or(whole_round).unwrap_or_else(next_of_theirs);
        draft.add(Placed { round, entry }, entrant)
    }

    fn add_detail(&mut self, field: Field, cell: Cell<'_>) -> Result<()> {
        let draft = self.draft(cell.line);
        let Some(first) = draft.detail(field) else {
            draft.details.push((field, cell.keep()));
            return Ok(());
        };
        if !field.is_fixed_for_game() || first.text.eq_ignore_ascii_case(cell.text) {
            return Ok(());
        }
        let cause = format!(
            "line {} has {} for the same game",
            first.line,
            quote(&first.text)
        );
        let advice = Question::new(format!("What is in {}?", cell.header)).answer(
            &["--ignore", cell.header],
            format!("that is not the game's {field}"),
        );
        Err(cell.blame(Error::refused(cause, advice).or_hint("Otherwise make its rows agree.")))
    }

    fn add_total(&mut self, line: u32, player: Name, total: f32) {
        if self.last_total.entries != self.entries {
            self.last_total = LastTotal {
                drafts: self.drafts.len(),
                entries: self.entries,
                covers_one_game: self.drafts.len() <= self.last_total.drafts + 1,
            };
        }
        let Some(draft) = self.here.draft.map(|index| &mut self.drafts[index]) else {
            return;
        };
        let Some(after_round) = draft.player(&player).map(|own| own.last_round) else {
            return;
        };
        // A second total with no entry since the first is a season's.
        let mut last_row = draft.totals.iter().rev().take(draft.players.len());
        let is_second = last_row.any(|own| own.player == player && own.after_round == after_round);
        if self.last_total.covers_one_game && !is_second {
            draft.totals.push(StatedTotal {
                line,
                player,
                total,
                after_round,
            });
        }
    }
}

/// `3.0` and `3` are one label.
fn normal_label(label: &str) -> Rc<str> {
    match cells::number(label) {
        Some(number) => number.to_string().into(),
        None => label.into(),
    }
}

/// Whether an entry for round 1 comes after round 1. In a sheet sorted by player it does not,
/// and neither does a row that was typed twice.
fn begins_another_game(draft: &Draft, entry: &Entry) -> bool {
    let [.., before_last, last] = &draft.entries[..] else {
        return false;
    };
    if last.entry.player == entry.player && last.entry.played == entry.played && last.round == 1 {
        return false;
    }
    let seated = draft.player(&entry.player);
    if seated.is_some_and(|seated| seated.is_in_first_round) {
        return true;
    }
    let ends_with_later_round = last.round > 1 && before_last.round == last.round;
    let began_with_it = draft.entries[0].round <= 1;
    began_with_it && ends_with_later_round && draft.entries.is_sorted_by_key(|placed| placed.round)
}
