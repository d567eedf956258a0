//! Sorts entries into drafts of games, by the marks that their rows have made.
//!
//! A draft ends where its `Key` changes, or at a restart. `games::dating` joins drafts again
//! where the later one cannot be a game of its own.

use std::collections::HashMap;
use std::rc::Rc;

use super::names::Names;
use crate::error::{Error, Result, refuse};
use crate::exchange::require_few_enough_games;
use crate::hint::Warning;
use crate::question::Question;
use crate::rules::{Kind, Name, name};
use crate::sheets::read::account::Source;
use crate::sheets::read::draft::{Draft, Entrant, Entry, Key, Played, Start};
use crate::sheets::read::findings::{Cell, Findings, Line, Located, Problem};
use crate::sheets::read::layout::{Layout, Shape};
use crate::sheets::read::titles::{Dated, Titles};
use crate::sheets::read::{Field, Options, cells, dates};
use crate::words::quote;

/// With the limit on games, these keep an import within 2 GB of memory.
const MOST_ENTRIES: usize = 4_000_000;
const MOST_NAMES: usize = 500_000;
/// Enough to fill the list of problems.
const MOST_ABOVE_DEAL: usize = 25;

#[derive(Default)]
pub struct Gatherer {
    pub drafts: Vec<Draft>,
    pub findings: Findings,
    pub names: Names,
    /// That of the row in hand.
    pub line: Line,
    /// Where the next entry belongs, going by the marks so far in its grid.
    pub here: Start,
    /// The latest draft with each key.
    latest: HashMap<Key, usize>,
    /// The text of the last date that could not be read.
    bad_date: String,
    entries: usize,
    /// How many drafts and entries there were at the last totals.
    totalled: (usize, usize),
    /// A sum under several games says nothing about the last of them.
    total_is_of_one_game: bool,
}

impl Gatherer {
    /// Nothing carries over from one tab or file to the next.
    pub fn begin_source(&mut self, source: &Source) {
        self.latest.clear();
        self.bad_date.clear();
        self.here = Start::default();
        self.here.key.label.source = source.index;
        self.here.titles = Rc::new(Titles::of_tab(source.tab.as_deref().unwrap_or_default()));
        self.totalled.0 = self.drafts.len();
    }

    /// For the table that was added to the account last.
    pub fn begin_table(&mut self, layout: &Layout) {
        self.line.table = self.findings.account.tables.len() - 1;
        self.names.left_out.extend(layout.left_out.iter().cloned());
        for doubt in &layout.doubts {
            self.findings.add(doubt.clone());
        }
        let facts = layout.facts();
        self.here.facts = facts;
        let key = &mut self.here.key;
        key.label.sort = (!facts.numbers_rounds).then_some((layout.shape, facts.scores));
        let lost_date = key.date.take_if(|_| !layout.shared.has(Field::Date));
        // Its first row then begins a game, even if it has the last game's date.
        let is_unnumbered = facts.has_whole_rounds && !facts.numbers_rounds;
        let stands_apart = is_unnumbered || lost_date.is_some() || layout.shape == Shape::Across;
        self.here.is_restart |= stands_apart && !facts.labels_games;
    }

    pub fn require_within_limits(&self) -> Result<()> {
        const TOO_MANY: &str = "the import has more than the limit of";
        if self.entries > MOST_ENTRIES {
            let advice = "Split it, and import the parts one by one.";
            refuse!("{TOO_MANY} {MOST_ENTRIES} entries", advice);
        } else if self.names.by_spelling.len() > MOST_NAMES {
            let advice = "Check which column holds the players.";
            refuse!("{TOO_MANY} {MOST_NAMES} names", advice);
        }
        require_few_enough_games(self.drafts.len().max(self.findings.account.tables.len()))
    }

    /// Reports what could not be read in the row in hand.
    pub fn check(&mut self, outcome: Located<()>) {
        if let Err(problem) = outcome {
            self.draft().is_broken = true;
            self.findings.report(self.line, problem);
        }
    }

    /// Returns whether it is another game than the last.
    pub fn mark_game(&mut self, label: &str) -> bool {
        let is_new = relabel(&mut self.here.key.label.game, label);
        // A game's date may stand on any one of its rows, so a new game starts with none.
        self.here.key.date.take_if(|_| is_new);
        is_new
    }

    pub fn mark_table(&mut self, label: &str) {
        relabel(&mut self.here.key.label.table, label);
    }

    pub fn mark_title(&mut self, kind: Option<Kind>, title: &str) {
        let label = &mut self.here.key.label;
        if kind.is_some() && label.kind != kind {
            (label.kind, label.title) = (kind, None);
        }
        let is_same = |own: &str| own == title || name::key(own) == name::key(title);
        if !title.is_empty() && !label.title.as_deref().is_some_and(is_same) {
            label.title = Some(title.into());
        }
    }

    pub fn mark_date(&mut self, cell: Option<Cell<&str>>, options: &Options) {
        let Some(cell) = cell else { return };
        let above = &mut self.here.date_above;
        let text_above = above.as_ref().and_then(|dated| dated.cell.as_ref());
        if text_above.is_none_or(|own| *own.text != *cell.text) {
            match dates::read_in(cell.text, options.year) {
                Ok(written) => *above = Some(Dated::new(written, Some(cell))),
                Err(error) => return self.refuse_date(cell, error),
            }
        }
        self.here.key.date = above.as_ref().map(|dated| dated.written.day());
    }

    /// Once, however many rows repeat it.
    fn refuse_date(&mut self, cell: Cell<&str>, error: Error) {
        let draft = self.draft();
        draft.is_broken = true;
        draft.has_bad_date = true;
        if self.bad_date != cell.text {
            cell.text.clone_into(&mut self.bad_date);
            self.findings.report(self.line, cell.blame(error));
        }
    }

    pub fn mark_titles(&mut self, mut titles: Titles) {
        self.mark_table(&titles.table);
        let here = &mut self.here;
        here.is_restart |= titles.announces_game;
        let Some(nearest) = titles.dates.first().or(titles.yearless.as_ref()) else {
            return;
        };
        here.key.title_date = Some(nearest.written.day());
        if titles.dates.is_empty() {
            titles.dates.clone_from(&here.titles.dates);
        } else {
            (here.key.date, here.date_above, titles.yearless) = (None, None, None);
        }
        here.titles = Rc::new(titles);
    }

    /// The index of the draft that the marks point to, if it has begun.
    fn current(&self) -> Option<usize> {
        match self.drafts.last() {
            Some(last) if last.start.key == self.here.key => Some(self.drafts.len() - 1),
            _ => self.latest.get(&self.here.key).copied(),
        }
    }

    fn draft(&mut self) -> &mut Draft {
        if let Some(index) = self.current().filter(|_| !self.here.is_restart) {
            return &mut self.drafts[index];
        }
        // Most games are done when the next begins, and need no room to grow.
        if let Some(last) = self.drafts.last_mut() {
            last.entries.shrink_to_fit();
        }
        self.latest.insert(self.here.key.clone(), self.drafts.len());
        let draft = Draft {
            line: self.line,
            start: self.here.clone(),
            ..Draft::default()
        };
        self.here.is_restart = false;
        self.drafts.push_mut(draft)
    }

    /// For a row that is one whole round: the one with this number, or else the next.
    pub fn begin_round(&mut self, number: Option<u32>) -> u32 {
        if number == Some(1) && !self.here.facts.labels_games {
            let mut players = self.draft().players.iter();
            self.here.is_restart = players.any(|(_, own)| own.is_in_first_round);
        }
        number.unwrap_or(self.draft().last_round().saturating_add(1))
    }

    /// The round of an entry: the one with this number, or else its player's next.
    pub fn round_for(&mut self, number: Option<u32>, player: &Name, played: &Played) -> u32 {
        let facts = self.here.facts;
        if number == Some(1) && !facts.has_whole_rounds && !facts.labels_games {
            self.here.is_restart = begins_another_game(self.draft(), player, played);
        }
        let next = |own: &Entrant| own.last_round.saturating_add(1);
        number.unwrap_or_else(|| self.draft().player(player).map_or(1, next))
    }

    pub fn add_entry(&mut self, entry: Entry, mut entrant: Entrant) -> Result<()> {
        self.entries += 1;
        entrant.last_round = entry.round;
        entrant.is_in_first_round = entry.round == 1;
        let line = self.line;
        let draft = self.draft();
        let is_elsewhere = draft.line.table != line.table && draft.players.len() > 1;
        let is_doubtful = is_elsewhere && entry.round == 1 && draft.player(&entry.player).is_none();
        draft.seat(&entry.player, entrant)?;
        let player = &draft.entries.push_mut(entry).player;
        if is_doubtful {
            let doubt = Warning::new(format!(
                "{player} is read as part of an earlier table's game"
            ));
            let advice = "If they are two games, put a title such as Table 2 above the second.";
            self.findings.doubt(line, doubt.with_hint(advice.into()));
        }
        Ok(())
    }

    pub fn add_above_deal(&mut self, problem: Problem) {
        let problems = &mut self.draft().above_deal;
        problems.push(problem);
        problems.truncate(MOST_ABOVE_DEAL);
    }

    pub fn add_detail(&mut self, field: Field, cell: Option<Cell<&str>>) -> Located<()> {
        let Some(cell) = cell else { return Ok(()) };
        let draft = self.draft();
        let Some(first) = draft.cell(field) else {
            draft.details.push((field, cell.keep()));
            return Ok(());
        };
        if first.text.eq_ignore_ascii_case(cell.text) || !Field::TERMS.contains(&field) {
            return Ok(());
        }
        let (line, text) = (first.line, quote(&first.text));
        let meaning = format!("that is not the game's {field}");
        let question = Question::new(format!("What is in {}?", cell.header))
            .answer(&["--ignore", cell.header], meaning);
        let cause = format!("line {line} has {text} for the same game");
        let error = Error::refused(cause, question).or_hint("Otherwise make its rows agree.");
        Err(cell.blame(error))
    }

    /// The last entry of a player of whom a row at the foot of one game speaks.
    pub fn last_entry_of(&mut self, name: &str) -> Option<&mut Entry> {
        if self.totalled.1 != self.entries {
            self.total_is_of_one_game = self.drafts.len() <= self.totalled.0 + 1;
            self.totalled = (self.drafts.len(), self.entries);
        }
        let index = self.current().filter(|_| self.total_is_of_one_game)?;
        let player = self.names.met(name)?;
        let entries = self.drafts[index].entries.iter_mut();
        let theirs = entries.filter(|own| own.player == *player);
        theirs.max_by_key(|own| own.round)
    }

    /// A second total with no entry since the first is a season's.
    pub fn add_total(&mut self, name: &str, total: f32) {
        let line = self.line.number;
        if let Some(last) = self.last_entry_of(name) {
            last.total_below.get_or_insert((total, line));
        }
    }
}

/// Returns whether the label has changed. An empty cell repeats it, and `3.0` is `3`.
fn relabel(label: &mut Rc<str>, text: &str) -> bool {
    if text.is_empty() || **label == *text {
        return false;
    }
    let plain = cells::number(text).map_or(text.into(), |number| number.to_string().into());
    std::mem::replace(label, plain) != *label
}

/// Whether an entry for round 1 comes after round 1. In a sheet sorted by player it does not,
/// and neither does a row that was typed twice.
fn begins_another_game(draft: &Draft, player: &Name, played: &Played) -> bool {
    let [.., before_last, last] = &draft.entries[..] else {
        return false;
    };
    if last.player == *player && last.played == *played && last.round == 1 {
        return false;
    }
    let has_had_it = matches!(draft.player(player), Some(own) if own.is_in_first_round);
    let has_gone_on = draft.entries[0].round <= 1 && last.round > 1;
    let is_by_round =
        || before_last.round == last.round && draft.entries.is_sorted_by_key(|it| it.round);
    has_had_it || (has_gone_on && is_by_round())
}
