//! Tells which game and round an entry is of, by the marks that the rows above it have made: a
//! date, a game, a table or a title. Each holds until another is written.

use std::collections::HashMap;
use std::mem::{replace, take};
use std::sync::Arc;

use super::dating::Dated;
use super::{Draft, Entry, Gathered, View, is_result_alone, or_leave_out};
use crate::calendar::Date;
use crate::error::{Error, Result};
use crate::rules::{Kind, limits, name};
use crate::sheets::read::titles::Titles;
use crate::sheets::read::{Field, Options, Scores, Shape, Subject, Table, advice, cells, dates};

/// Twelve players for as many rounds as a game may have.
const MOST_ENTRIES: usize = 12 * limits::ROUNDS.most as usize;
const LABELS: [Field; 4] = [Field::Game, Field::Table, Field::Kind, Field::Title];

/// What tells one game's entries from another's.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Key {
    /// The key of each of [`LABELS`].
    labels: [String; 4],
    date: Option<Date>,
    /// That of its table, unless it has numbered rounds, which may go on in any other.
    sort: Option<(Shape, Option<Scores>)>,
}

/// Nothing carries over from one tab or file to the next.
#[derive(Default)]
pub struct Marks<'a> {
    table: Option<&'a Table>,
    key: Key,
    /// Those since the last entry.
    pub titles: Titles,
    pub dated: Option<Dated>,
    /// What the date goes back to under a new header.
    pub title_date: Option<Dated>,
    pub date_text: &'a str,
    kind: Option<Kind>,
    title: &'a str,
    round: Option<u32>,
    pub player: &'a str,
    line: u32,
    /// The next entry begins a game, though its key may be that of an earlier one.
    pub is_restart: bool,
    pub is_new_table: bool,
    /// The latest draft with each key, and the one that was last added to.
    latest: HashMap<Key, usize>,
    pub current: Option<(Key, usize)>,
    /// How many drafts there were at the last totals. A sum under several says nothing of one.
    totalled: usize,
}

impl<'a> Marks<'a> {
    /// Returns whether it follows a table of its grid with no title between them.
    pub fn begin_table(&mut self, table: &'a Table, drafts: usize) -> bool {
        let plan = &table.plan;
        let before = self.table.filter(|it| it.source == table.source);
        if before.is_none() {
            *self = Self::default();
            self.totalled = drafts;
            self.titles = Titles::of_tab(table.source.tab.as_deref().unwrap_or_default());
        }
        table.above.iter().for_each(|row| self.titles.read(row));
        self.table = Some(table);
        self.is_new_table = before.is_none_or(|it| !Arc::ptr_eq(&it.plan, plan));
        self.key.sort = (!plan.numbers_rounds()).then_some((plan.shape, plan.scores));
        // Its first row then begins a game, even if it has the last game's date.
        let is_unnumbered = plan.has_whole_rounds() && !plan.numbers_rounds();
        self.is_restart |= (is_unnumbered || plan.shape == Shape::Across) && !plan.labels_games();
        before.is_some() && self.titles.dates.is_empty() && !self.titles.announces_game
    }

    /// Returns whether the label has changed. An empty cell repeats it, and `3.0` is `3`.
    pub fn relabel(&mut self, field: Field, text: &str) -> bool {
        let index = LABELS.iter().position(|&it| it == field).unwrap_or(0);
        let label = &mut self.key.labels[index];
        if text.is_empty() || label.eq_ignore_ascii_case(text) {
            return false;
        }
        let key = cells::number(text).map_or_else(|| name::key(text), |it| it.to_string());
        let is_new = replace(label, key) != *label;
        self.round.take_if(|_| is_new && field == Field::Game);
        is_new
    }

    /// Takes up a row's table, kind and title. Another kind has no title yet.
    fn mark_labels(&mut self, row: View<'a>) -> Result<()> {
        self.relabel(Field::Table, row.text(Field::Table));
        let is_new_kind = self.relabel(Field::Kind, row.text(Field::Kind));
        if is_new_kind {
            self.kind = row.optional(Field::Kind, cells::kind)?;
            let [.., title] = &mut self.key.labels;
            title.clear();
            self.title = "";
        }
        let is_new_title = self.relabel(Field::Title, row.text(Field::Title));
        if is_new_title {
            self.title = row.text(Field::Title);
        }
        Ok(())
    }

    /// A row's own round, or else the one that follows from the row above.
    fn round_of(&self, row: View<'_>, options: &Options) -> Result<Option<u32>> {
        let own = row.round();
        if own.is_some() || !row.has(Field::Round) || is_result_alone(row) {
            return Ok(own);
        }
        let repeats = !row.is_filled(Field::Round) && !row.plan().has_whole_rounds();
        match self.round {
            Some(above) if repeats => Ok(Some(above)),
            Some(above) if options.no_total_row => Ok(above.checked_add(1)),
            _ => row.required(Field::Round, cells::round_number).map(Some),
        }
    }

    /// The draft that has had the present key. A game that runs past midnight keeps its date.
    fn begun(&self, round: Option<u32>) -> Option<usize> {
        let (key, index) = self.current.as_ref()?;
        if *key == self.key {
            return Some(*index);
        }
        let is_next_day = self.key.date.and_then(Date::previous) == key.date;
        let goes_on = is_next_day && round > Some(1) && key.labels == self.key.labels;
        self.latest
            .get(&self.key)
            .copied()
            .or(goes_on.then_some(*index))
    }
}

impl<'a> Gathered<'a> {
    /// A row with no entry may have a title, or labels for the rows below.
    pub(super) fn mark_title(&mut self, row: View<'a>, options: &Options) -> Result<()> {
        let has_label = row.row.values().any(|text| Field::named(text).is_some());
        match row.text(Field::Date) {
            date if dates::is_day(date) && !has_label => self.mark_date(row, date, options)?,
            _ => self.marks.titles.read(row.row),
        }
        for field in [Field::Game, Field::Table] {
            if cells::round_number(row.text(field)).is_ok() || (row.row.filled() > 1 && !has_label)
            {
                self.marks.relabel(field, row.text(field));
            }
        }
        self.marks.round = row.round().or(self.marks.round);
        Ok(())
    }

    pub(super) fn mark_row(&mut self, row: View<'a>, options: &Options) -> Result<()> {
        let round_above = self.marks.round;
        if let Some(column) = row.broken_label() {
            return Err(row.blame(column, Error::refused("it is no label", "Type the value.")));
        }
        if let Err(error) = self.mark_game_and_date(row, options) {
            self.has_bad_date = true;
            self.findings.report(or_leave_out(error, row));
        }
        self.marks.mark_labels(row)?;
        self.marks.round = self.marks.round_of(row, options)?;
        if round_above.is_none() || self.marks.round <= round_above {
            self.marks.player = "";
        }
        self.marks.is_restart |= self.begins_a_game(row, options);
        self.marks.line = row.row.line;
        Ok(())
    }

    fn mark_game_and_date(&mut self, row: View<'a>, options: &Options) -> Result<()> {
        let titled = self.follow_titles(row, options);
        let is_new_game = self.marks.relabel(Field::Game, row.text(Field::Game));
        titled.map_err(|error| row.locate(error))?;
        let date = if is_new_game && !row.is_filled(Field::Date) {
            date_of_game(row)
        } else {
            row.text(Field::Date)
        };
        self.mark_date(row, date, options)
    }

    /// A row of results is a game of its own. With rounds across the top, nothing but an empty
    /// row may part one game from the next.
    fn begins_a_game(&self, row: View<'_>, options: &Options) -> bool {
        let plan = row.plan();
        if plan.has_whole_rounds() {
            let scores = options.scores.or(plan.scores);
            return !plan.has_plays() && scores.is_some_and(Scores::are_results);
        }
        let follows_gap = self.marks.line + 1 < row.row.line;
        let has_blocks = plan.shape == Shape::Across && !plan.labels_games();
        let is_close = |[one, next]: &[Entry<'_>; 2]| one.cells.row.line + 1 == next.cells.row.line;
        let is_block = |it: &(Key, usize)| self.drafts[it.1].entries.array_windows().any(is_close);
        follows_gap && has_blocks && self.marks.current.iter().any(is_block)
    }

    /// Gives the entry its round, and adds it to the draft that the marks point to.
    pub(super) fn add(&mut self, mut entry: Entry<'a>, options: &Options) -> Result<()> {
        let (cells, mut round) = (entry.cells, self.marks.round);
        match &cells.part.of {
            Subject::Round(number) => round = Some(*number),
            Subject::Game(day) if dates::is_day(day) => self.mark_date(cells, day, options)?,
            Subject::Game(number) => drop(self.marks.relabel(Field::Game, number)),
            _ => {}
        }
        let draft = self.draft_for(&entry, round, options);
        if draft.entries.len() >= MOST_ENTRIES {
            let cause = "that is more players or rounds than one game can have";
            return Err(cells.locate(Error::refused(cause, advice::CHECK_PLAYERS)));
        }
        entry.round = round.unwrap_or_else(|| draft.next_round(&entry));
        draft.feet.clear();
        draft.entries.push(entry);
        Ok(())
    }

    fn draft_for(
        &mut self,
        entry: &Entry<'a>,
        round: Option<u32>,
        options: &Options,
    ) -> &mut Draft<'a> {
        let marks = &mut self.marks;
        marks.key.date = marks.dated.map(|it| it.date).or(options.date);
        let may_restart = round == Some(1) && !entry.cells.plan().labels_games();
        let is_restart = take(&mut marks.is_restart) && round <= Some(1);
        let is_over = |it: usize| is_restart || (may_restart && self.drafts[it].is_over_at(entry));
        let begun = marks.begun(round).filter(|&index| !is_over(index));
        let index = begun.unwrap_or(self.drafts.len());
        if !matches!(&marks.current, Some((key, own)) if *own == index && *key == marks.key) {
            marks.latest.insert(marks.key.clone(), index);
            marks.current = Some((marks.key.clone(), index));
        }
        if begun.is_none() {
            self.drafts.push(Draft {
                start: entry.cells,
                dated: marks.dated,
                number: cells::round_number(&marks.key.labels[0]).ok(),
                kind: marks.kind,
                title: marks.title,
                scores: None,
                entries: Vec::new(),
                feet: Vec::new(),
            });
        }
        &mut self.drafts[index]
    }

    /// Gives the game above a row at its foot, which has `field` for each player.
    pub(super) fn sum_up(&mut self, row: View<'a>, field: Option<Field>) {
        let is_of_one_game = self.drafts.len() <= self.marks.totalled + 1;
        if let (Some(field), Some((_, index))) = (field, &self.marks.current)
            && is_of_one_game
            && row.plan().shape == Shape::Paper
        {
            self.drafts[*index].feet.push((field, row));
            self.marks.totalled = self.drafts.len();
        }
    }
}

/// A game's date may stand on any one of its rows, from this first one on.
fn date_of_game(first: View<'_>) -> &str {
    let rows = &first.table.rows;
    let below = &rows[rows.partition_point(|it| it.line < first.row.line)..];
    let below = below.iter().map(|row| View { row, ..first });
    let own = below.take_while(|it| ["", first.text(Field::Game)].contains(&it.text(Field::Game)));
    let mut dates = own.take(MOST_ENTRIES).map(|it| it.text(Field::Date));
    dates.find(|text| dates::is_day(text)).unwrap_or("")
}
