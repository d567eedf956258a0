//! Tells which game and round an entry is of, by the marks that the rows above it have made: a
//! date, a game, a table or a title. Each holds until another is written.

use std::collections::{BTreeMap, HashMap};
use std::mem::take;
use std::sync::Arc;

use super::{Dated, Draft, Gathered, SheetEntry, is_result_alone, or_leave_out};
use crate::calendar::Date;
use crate::error::{Error, Result, refuse};
use crate::rules::{limits, name};
use crate::sheets::read::tables::Source;
use crate::sheets::read::titles::Titles;
use crate::sheets::read::{DateSource, Field, Options, Plan, Scores, Shape, Subject, Table, View};
use crate::sheets::read::{advice, cells, dates};

/// Twelve players for as many rounds as a game may have.
const MOST_ENTRIES: usize = 12 * limits::ROUNDS.most as usize;

/// What tells one game's entries from another's.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Key {
    /// Its game, table and title.
    labels: BTreeMap<Field, String>,
    date: Option<Date>,
    /// That of its table, unless it has numbered rounds, which may go on in any other.
    layout: Option<(Shape, Option<Scores>)>,
}

/// Nothing carries over from one tab or file to the next.
#[derive(Default)]
pub struct Marks<'a> {
    plan: Option<&'a Arc<Plan>>,
    key: Key,
    /// Those since the last entry.
    pub titles: Titles,
    pub dated: Option<Dated>,
    /// What the date goes back to under a new header.
    pub title_date: Option<Dated>,
    pub date_text: &'a str,
    title: &'a str,
    round: Option<u32>,
    pub player: &'a str,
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
    pub fn of(source: &Source, totalled: usize) -> Self {
        let titles = Titles::of_tab(source.tab.as_deref().unwrap_or_default());
        Self {
            titles,
            totalled,
            ..Self::default()
        }
    }

    pub fn begin_table(&mut self, Table { plan, above, .. }: &'a Table) {
        above.iter().for_each(|row| self.titles.read(row));
        let before = self.plan.replace(plan);
        self.is_new_table = before.is_none_or(|it| !Arc::ptr_eq(it, plan));
        self.key.layout = (!plan.numbers_rounds()).then_some((plan.shape(), plan.scores));
        // Its first row then begins a game, even if it has the last game's date.
        let is_unnumbered = plan.has_whole_rounds() && !plan.numbers_rounds();
        self.is_restart |= (is_unnumbered || plan.shape() == Shape::Across) && !plan.labels_games();
    }

    /// Returns whether the label has changed. An empty cell repeats it, and `3.0` is `3`.
    pub fn relabel(&mut self, field: Field, text: &str) -> bool {
        // No empty label is kept: comparing empty strings is slow on some processors, for every row.
        let is_same = |label: &String| label.eq_ignore_ascii_case(text);
        if text.is_empty() || self.key.labels.get(&field).is_some_and(is_same) {
            return false;
        }
        let key = cells::number(text).map_or_else(|| name::key(text), |it| it.to_string());
        let is_new = self.key.labels.insert(field, key.clone()) != Some(key);
        self.round.take_if(|_| is_new && field == Field::Game);
        is_new
    }

    /// A row's own round, or else the one that follows from the row above.
    fn round_of(&self, row: View<'_>, options: &Options) -> Result<Option<u32>> {
        let repeats = !row.is_filled(Field::Round) && !row.plan().has_whole_rounds();
        match (row.round(), self.round) {
            (Some(own), _) => Ok(Some(own)),
            _ if row.column(Field::Round).is_none() || is_result_alone(row) => Ok(None),
            (_, Some(above)) if repeats => Ok(Some(above)),
            (_, Some(above)) if options.no_total_row => Ok(above.checked_add(1)),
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
        let known = self.latest.get(&self.key);
        known.or(goes_on.then_some(index)).copied()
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
        let is_no_title = row.row.filled() > 1 && !has_label;
        for field in [Field::Game, Field::Table] {
            if is_no_title || cells::round_number(row.text(field)).is_ok() {
                self.marks.relabel(field, row.text(field));
            }
        }
        self.marks.round = row.round().or(self.marks.round);
        Ok(())
    }

    pub(super) fn mark_row(&mut self, row: View<'a>, options: &Options) -> Result<()> {
        let (round_above, title) = (self.marks.round, title_in(row));
        let mut labels = [Field::Game, Field::Table, Field::Title].into_iter();
        if let Some(field) = labels.find(|&field| cells::is_broken(row.text(field))) {
            return Err(row.blame(field, Error::refused("it is no label", "Type the value.")));
        }
        let titled = self.follow_titles(row, options);
        let is_new_game = self.marks.relabel(Field::Game, row.text(Field::Game));
        let mut date = row.text(Field::Date);
        if is_new_game && date.is_empty() {
            date = date_of_game(row);
        }
        if let Err(error) = titled.and_then(|()| self.mark_date(row, date, options)) {
            self.has_bad_date = true;
            self.findings.report(row, or_leave_out(error, row));
        }
        self.marks.relabel(Field::Table, row.text(Field::Table));
        if self.marks.relabel(Field::Title, title) {
            self.marks.title = title;
        }
        self.marks.round = self.marks.round_of(row, options)?;
        if round_above.is_none() || self.marks.round <= round_above {
            self.marks.player = "";
        }
        self.marks.is_restart |= self.begins_a_game(row, options);
        Ok(())
    }

    /// A row of results is a game of its own. With rounds across the top, nothing but an empty
    /// row may part one game from the next.
    fn begins_a_game(&self, row: View<'_>, options: &Options) -> bool {
        let (plan, scores) = (row.plan(), options.scores.or(row.plan().scores));
        let has_blocks = plan.shape() == Shape::Across && !plan.labels_games();
        let (Some((_, index)), true) = (&self.marks.current, has_blocks) else {
            return plan.has_whole_rounds()
                && !plan.has_plays()
                && scores.is_some_and(Scores::are_results);
        };
        let entries = self.drafts[*index].entries.iter();
        let mut lines = entries.rev().map(|it| it.cells.row.line);
        let last = lines.next().unwrap_or_default();
        last + 1 < row.row.line && lines.any(|line| line + 1 == last)
    }

    /// Gives the entry its round, and adds it to the draft that the marks point to.
    pub(super) fn add(&mut self, mut entry: SheetEntry<'a>, options: &Options) -> Result<()> {
        let (start, mut round) = (entry.cells, self.marks.round);
        match &start.part.of {
            Subject::Round(number) => round = Some(*number),
            Subject::Game(day) if dates::is_day(day) => self.mark_date(start, day, options)?,
            Subject::Game(number) => drop(self.marks.relabel(Field::Game, number)),
            _ => {}
        }
        let marks = &mut self.marks;
        let told = options.date.map(|it| Dated::new(it, 0, DateSource::Flag));
        let dated = marks.dated.or(told);
        marks.key.date = dated.map(|it| it.date);
        let may_restart = round == Some(1) && !start.plan().labels_games();
        let is_restart = take(&mut marks.is_restart) && round <= Some(1);
        let is_over = |it: usize| is_restart || (may_restart && self.drafts[it].is_over_at(&entry));
        let begun = marks.begun(round).filter(|&index| !is_over(index));
        let index = begun.unwrap_or(self.drafts.len());
        if !matches!(&marks.current, Some((key, own)) if *own == index && *key == marks.key) {
            marks.latest.insert(marks.key.clone(), index);
            marks.current = Some((marks.key.clone(), index));
        }
        if begun.is_none() {
            let game = marks.key.labels.get(&Field::Game);
            self.drafts.push(Draft {
                start,
                dated,
                number: game.and_then(|it| cells::round_number(it).ok()),
                title: marks.title,
                scores: None,
                entries: Vec::new(),
                feet: Vec::new(),
            });
        }
        let draft = &mut self.drafts[index];
        if draft.entries.len() >= MOST_ENTRIES {
            refuse!("the game has too many entries", advice::CHECK_PLAYERS);
        }
        entry.round = round.unwrap_or_else(|| draft.next_round(&entry));
        draft.feet.clear();
        draft.entries.push(entry);
        Ok(())
    }

    /// Gives the game above a row at its foot, which has `field` for each player.
    pub(super) fn sum_up(&mut self, row: View<'a>, field: Option<Field>) -> Result<()> {
        let is_of_one =
            self.drafts.len() <= self.marks.totalled + 1 && row.plan().shape() == Shape::Paper;
        if let (Some(field), Some((_, index)), true) = (field, &self.marks.current, is_of_one) {
            self.drafts[*index].feet.push((field, row));
            self.marks.totalled = self.drafts.len();
        }
        Ok(())
    }
}

/// What a row says was played: its kind, unless a title says more.
fn title_in(row: View<'_>) -> &str {
    let kind = row.text(Field::Kind);
    let is_vague = kind.is_empty() || kind.eq_ignore_ascii_case("other");
    if is_vague && row.plan().has(Field::Title) {
        row.text(Field::Title)
    } else {
        kind
    }
}

/// A game's date may stand on any one of its rows, from this first one on.
fn date_of_game(first: View<'_>) -> &str {
    let (rows, game) = (&first.table.rows, first.text(Field::Game));
    let below = &rows[rows.partition_point(|it| it.line < first.row.line)..];
    let below = below.iter().map(|row| View { row, ..first });
    let own = below.take_while(|it| ["", game].contains(&it.text(Field::Game)));
    let mut dates = own.map(|it| it.text(Field::Date));
    dates.find(|text| dates::is_day(text)).unwrap_or("")
}
