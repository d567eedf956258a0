//! Sorts rows into drafts, and notes each cell that cannot be read.

use std::collections::HashMap;
use std::rc::Rc;

use super::draft::{self, Draft, Entrant, Key, Noted, Written};
use super::entry::{self, View};
use super::fields::Field;
use super::layout::{Group, Layout};
use super::problems::Problems;
use super::{Options, Row, SheetGame, build, cells, dates};
use crate::error::{Error, Result, refuse};
use crate::rules::superior::Cards;
use crate::rules::{Kind, Name, Warnings};
use crate::words::quote;

/// The fields that belong to a whole game. The first few may not change within one.
#[rustfmt::skip]
const DETAILS: [Field; 13] = [
    Field::Status, Field::Target, Field::RoundLimit, Field::Deal, Field::Fit, Field::Scoring, Field::HandPenalty,
    Field::Date, Field::Benched, Field::Location, Field::Note, Field::StartedAt, Field::Uuid,
];
const FIXED_DETAILS: usize = 7;

/// What a row turned out to be.
pub enum Seen {
    Entries,
    Header,
    Other,
}

pub struct Reader<'a> {
    pub options: &'a Options,
    pub problems: Problems,
    warnings: Warnings,
    drafts: Vec<Draft>,
    index: HashMap<Key, usize>,
    /// The game, date and round of the last row, which empty cells repeat.
    key: Key,
    current: Option<usize>,
    date_text: String,
    time_of_day: u32,
    round: Option<u32>,
    dealer: Rc<str>,
    /// Each spelling met, and each key, with the first spelling of that name.
    names: HashMap<String, Name>,
    drafts_at_last_total: usize,
    are_dealt_in: bool,
}

impl<'a> Reader<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self {
            options,
            problems: Problems::default(),
            warnings: Vec::new(),
            drafts: Vec::new(),
            index: HashMap::new(),
            key: Key::default(),
            current: None,
            date_text: String::new(),
            time_of_day: 0,
            round: None,
            dealer: "".into(),
            names: HashMap::new(),
            drafts_at_last_total: 0,
            are_dealt_in: true,
        }
    }

    pub fn start_table(&mut self, layout: &Layout) {
        for warning in layout
            .doubtful
            .iter()
            .map(|header| format!("the column {} holds no entries, and is left out", quote(header)))
        {
            if !self.warnings.contains(&warning) {
                self.warnings.push(warning);
            }
        }
        // Our own export leaves a player out of a round only when they were.
        self.are_dealt_in &= !layout.shared.has(Field::DealerAssumed);
        if layout.is_paper() && !layout.shared.has(Field::Game) {
            self.round = None;
            if !layout.shared.has(Field::Round) {
                self.restart();
            }
        }
    }

    fn restart(&mut self) {
        self.key.restarts += 1;
        self.current = None;
    }

    pub fn read(&mut self, layout: &Layout, row: &Row) -> Seen {
        let shared = View { row, headers: &layout.headers, columns: &layout.shared };
        let own = |group: &'_ Group| View { columns: &group.columns, ..shared }.has_entry();
        let has_entries = layout.groups.iter().any(own);
        let round = cells::round_number(shared.text(Field::Round));
        if round.is_err() || (!layout.is_paper() && shared.text(Field::Player).is_empty()) {
            if let Some(seen) = self.read_other(layout, shared) {
                return seen;
            }
        } else if !has_entries && layout.is_paper() {
            // A round numbered ahead of time, and never played.
            return Seen::Other;
        }
        match self.place(layout, shared) {
            Ok(draft) => {
                for group in layout.groups.iter().filter(|group| !layout.is_paper() || own(group)) {
                    let outcome = self.read_entry(draft, shared, group);
                    self.drafts[draft].is_broken |= outcome.is_err();
                    outcome.unwrap_or_else(|error| self.problems.add(row.line, error));
                }
            }
            Err(error) => {
                self.current.into_iter().for_each(|draft| self.drafts[draft].is_broken = true);
                self.problems.add(row.line, error);
            }
        }
        Seen::Entries
    }

    /// Recognises a row with no round number, or no player, as a header, a sum or a note. `None` if it is none.
    fn read_other(&mut self, layout: &Layout, shared: View<'_>) -> Option<Seen> {
        let views = || layout.groups.iter().map(|group| View { columns: &group.columns, ..shared });
        let cells = || {
            views()
                .flat_map(|view| [view.text(Field::Bid), view.text(Field::Pile)])
                .filter(|text| !cells::is_absent(text))
        };
        let is_entry =
            |text: &str| cells::is_bid(text) || (text.parse::<Cards>().is_ok() && cells::whole::<i64>(text).is_err());
        let has_figures = cells().any(|text| text.contains(|c: char| c.is_ascii_digit()) || is_entry(text));
        let player = shared.text(Field::Player);
        let mut labels = shared.row.texts().filter(|text| !text.is_empty()).take(2);
        // A row with a player is a sum only if it says so in place of the round or the name.
        let is_sum = !cells().any(is_entry)
            && (player.is_empty() || cells::is_total(player) || cells::is_summary(shared.text(Field::Round)));
        if let Some(label) = labels.find(|text| cells::is_summary(text)).filter(|_| is_sum) {
            if cells::is_total(label) && layout.is_paper() {
                self.read_totals(layout, shared);
            }
            return Some(Seen::Other);
        }
        let names_a_field = |field: Field| Field::named(shared.text(field)).is_some();
        if (names_a_field(Field::Round) && shared.row.texts().filter(|text| !text.is_empty()).count() > 2)
            || (!has_figures && (cells().count() >= 2 || (names_a_field(Field::Player) && cells().count() == 1)))
        {
            return Some(Seen::Header);
        }
        let only_sums = layout.is_paper()
            && shared.columns.has(Field::Round)
            && cells().all(|text| cells::whole::<i64>(text).is_ok());
        let is_note = !has_figures && (player.is_empty() || !views().any(View::has_entry));
        let is_lone = shared.row.texts().filter(|text| !text.is_empty()).count() == 1 && !cells().any(is_entry);
        let lacks_entry = !layout.is_paper()
            && !player.is_empty()
            && !is_lone
            && shared.figure(Field::Score).or(shared.figure(Field::Total)).is_none();
        ((only_sums || is_note || is_lone) && !lacks_entry).then_some(Seen::Other)
    }

    fn read_totals(&mut self, layout: &Layout, shared: View<'_>) {
        self.round = None;
        // A sum under several games says nothing about the last of them.
        let covers_one_game =
            std::mem::replace(&mut self.drafts_at_last_total, self.drafts.len()) + 1 == self.drafts.len();
        for group in layout.groups.iter().filter(|_| covers_one_game) {
            let view = View { columns: &group.columns, ..shared };
            let own_cell = if group.columns.has(Field::Cards) {
                None
            } else {
                view.figure(Field::Bid).or(view.figure(Field::Pile))
            };
            let total = view.figure(Field::Total).or(view.figure(Field::Score)).or(own_cell);
            if let (Some(total), Some(Ok(name)), Some(draft)) =
                (total, group.name.as_deref().map(|name| self.name(name)), self.current)
            {
                self.drafts[draft].totals.push((shared.row.line, name, total));
            }
        }
    }

    /// Finds the row's game and round, and returns the index of the game's draft.
    fn place(&mut self, layout: &Layout, shared: View<'_>) -> Result<usize> {
        let (label, date) = (shared.text(Field::Game), shared.text(Field::Date));
        if !label.is_empty() && label != self.key.label {
            let label = cells::whole::<i64>(label).map_or(label.to_owned(), |number| number.to_string());
            if label != self.key.label {
                (self.key, self.current, self.round) = (Key { label, ..Key::default() }, None, None);
                self.date_text.clear();
            }
        }
        if !date.is_empty() && date != self.date_text {
            let (readings, time_of_day) = dates::read(date).map_err(|error| shared.fault(Field::Date, error))?;
            (self.key.date, self.time_of_day, self.current) = (Some(readings), time_of_day, None);
            date.clone_into(&mut self.date_text);
        }
        let repeated = self.round.filter(|_| !layout.is_paper() && shared.text(Field::Round).is_empty());
        let round = match (shared.columns.has(Field::Round), repeated) {
            (true, None) => Some(shared.required(Field::Round, "the round", cells::round_number)?),
            _ => repeated,
        };
        let mut index = self.draft(shared.row.line);
        let starts_over =
            round == Some(1) && self.round != Some(1) && layout.is_paper() && !shared.columns.has(Field::Game);
        if starts_over && self.drafts[index].entries.iter().any(|entry| entry.round == 1) {
            self.restart();
            index = self.draft(shared.row.line);
        }
        let draft = &mut self.drafts[index];
        self.round =
            round.or_else(|| layout.is_paper().then(|| draft.entries.last().map_or(1, |entry| entry.round + 1)));
        for (rank, field) in DETAILS.into_iter().enumerate() {
            let (Some(column), text @ [_, ..]) = (shared.columns.of(field), shared.text(field).as_bytes()) else {
                continue;
            };
            match draft.detail(field) {
                None => draft.details.push((
                    field,
                    Noted {
                        line: shared.row.line,
                        column,
                        header: layout.headers[column].clone(),
                        text: shared.text(field).to_owned(),
                    },
                )),
                Some(Noted { line, text: first, .. })
                    if rank < FIXED_DETAILS && !first.as_bytes().eq_ignore_ascii_case(text) =>
                {
                    let cause = format!("line {line} has {} for the same game", quote(first));
                    return Err(shared
                        .fault(field, Error::refused(cause, "Give a game's rows the same status and house rules.")));
                }
                Some(_) => {}
            }
        }
        Ok(index)
    }

    fn draft(&mut self, line: u32) -> usize {
        *self.current.get_or_insert_with(|| {
            *self.index.entry(self.key.clone()).or_insert_with(|| {
                self.drafts.push(Draft {
                    key: self.key.clone(),
                    line,
                    time_of_day: self.time_of_day,
                    ..Draft::default()
                });
                self.drafts.len() - 1
            })
        })
    }

    fn name(&mut self, text: &str) -> Result<Name> {
        if let Some(name) = self.names.get(text) {
            return Ok(name.clone());
        }
        let name: Name = text.parse()?;
        let first = self.names.entry(name.key()).or_insert(name).clone();
        self.names.insert(text.to_owned(), first.clone());
        Ok(first)
    }

    fn read_entry(&mut self, draft: usize, shared: View<'_>, group: &Group) -> Result<()> {
        let own = View { columns: &group.columns, ..shared };
        let player = match &group.name {
            Some(name) => self.name(name)?,
            None => self.name(own.text(Field::Player)).map_err(|error| own.fault(Field::Player, error))?,
        };
        let played = entry::played(shared, own, self.options)?;
        if shared.text(Field::Dealer) != &*self.dealer {
            self.dealer = shared.text(Field::Dealer).into();
        }
        let draft = &mut self.drafts[draft];
        draft.note_entrant(Entrant {
            name: player.clone(),
            specialty: if played.kind() == Kind::Superior {
                own.optional(Field::Specialty, str::parse)?.or(group.specialty)
            } else {
                None
            },
            position: own.optional(Field::Seat, cells::whole)?,
            start_points: own.optional(Field::StartPoints, cells::whole)?.unwrap_or(0),
            left: own.optional(Field::Left, cells::flag)?.unwrap_or(false),
        })?;
        let next_of_theirs = || {
            draft.entries.iter().rfind(|entry| entry.player == player).map_or(1, |entry| entry.round.saturating_add(1))
        };
        draft.entries.push(Written {
            line: own.row.line,
            round: self.round.unwrap_or_else(next_of_theirs),
            played,
            dealer: (!self.dealer.is_empty()).then(|| self.dealer.clone()),
            dealer_assumed: shared.optional(Field::DealerAssumed, cells::flag)?.unwrap_or(false),
            score: own.figure(Field::Score),
            total: own.figure(Field::Total),
            player,
        });
        Ok(())
    }

    pub fn finish(mut self) -> Result<(Vec<SheetGame>, Warnings)> {
        if self.options.date.is_some() && self.drafts.iter().all(|draft| draft.key.date.is_some()) {
            self.warnings.push("--date is not used, because the sheet has its own dates".to_owned());
        }
        let dated = draft::date_and_join(self.drafts, self.options, &mut self.problems);
        let may_sit_out = self.options.sat_out || !self.are_dealt_in;
        let mut games = Vec::new();
        // Games of one day with no time keep the sheet's order, a millisecond apart.
        let (mut previous, mut place_in_day) = (None, 0);
        for (date, draft) in dated.into_iter().filter(|(_, draft)| !draft.is_broken) {
            place_in_day = if previous.replace(date) == Some(date) { place_in_day + 1 } else { 0 };
            let started_at = date.at(draft.time_of_day.saturating_add(place_in_day));
            match build::game(draft, (date, started_at), self.options, may_sit_out, &mut self.warnings) {
                Ok(game) => games.push(game),
                Err((line, error)) => self.problems.add(line, error),
            }
        }
        self.problems.require_none()?;
        if games.is_empty() {
            refuse!("the sheet has a header but no rounds", "Check that it is the right file.");
        }
        Ok((games, self.warnings))
    }
}
