//! Sorts rows into drafts, and notes each cell that cannot be read.

use std::collections::HashMap;
use std::rc::Rc;

use super::draft::{self, Dated, Draft, Entrant, Key, Noted, Written};
use super::entry::{self, View};
use super::fields::Field;
use super::layout::{Group, Layout};
use super::problems::{Problems, in_cell};
use super::row_roles::{self, Role};
use super::{Options, SheetGame, SheetRow, build, cells, dates};
use crate::error::{Error, Result, refuse};
use crate::exchange::MOST_GAMES;
use crate::hint::Warning;
use crate::rules::{Kind, Name, Warnings, name};
use crate::words::quote;

/// The fields that belong to a whole game. The first few may not change within one.
#[rustfmt::skip]
const DETAILS: [Field; 13] = [
    Field::Status, Field::Target, Field::RoundLimit, Field::Deal, Field::Fit, Field::Scoring, Field::HandPenalty,
    Field::Benched, Field::Location, Field::Note, Field::StartedAt, Field::Uuid, Field::Basic,
];
const FIXED_DETAILS: usize = 7;
const MOST_ENTRIES: usize = 5_000_000;

pub struct Reader<'a> {
    pub options: &'a Options,
    pub problems: Problems,
    warnings: Warnings,
    drafts: Vec<Draft>,
    index: HashMap<Key, usize>,
    /// The game, date and round of the last row, which empty cells repeat.
    key: Key,
    current: Option<usize>,
    date: Option<Dated>,
    round: Option<u32>,
    dealer: Rc<str>,
    /// Each spelling met, and each key, with the first spelling of that name.
    names: HashMap<String, Name>,
    drafts_at_last_total: usize,
    are_dealt_in: bool,
    entries: usize,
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
            date: None,
            round: None,
            dealer: "".into(),
            names: HashMap::new(),
            drafts_at_last_total: 0,
            are_dealt_in: true,
            entries: 0,
        }
    }

    pub fn start_table(&mut self, layout: &Layout) {
        for warning in layout
            .doubtful
            .iter()
            .map(|header| {
                format!(
                    "the column {} is not read as a player, and is left out",
                    quote(header)
                )
            })
            .map(Warning::new)
        {
            if !self.warnings.contains(&warning) {
                self.warnings.push(warning);
            }
        }
        // Our own export leaves a player out of a round only when they were.
        self.are_dealt_in &= !layout.is_our_export();
        if layout.is_paper() && !layout.shared.has(Field::Game) {
            self.round = None;
            if !layout.shared.has(Field::Round) {
                self.restart();
            }
        }
    }

    pub fn require_within_limits(&self) -> Result<()> {
        let advice = "Split it, and import the parts one by one.";
        if self.drafts.len() > MOST_GAMES {
            refuse!(
                "the sheet has more than the limit of {MOST_GAMES} games",
                advice
            );
        }
        if self.entries > MOST_ENTRIES {
            refuse!(
                "the sheet has more than the limit of {MOST_ENTRIES} entries",
                advice
            );
        }
        Ok(())
    }

    fn restart(&mut self) {
        self.key.restarts += 1;
        self.current = None;
    }

    pub fn read(&mut self, layout: &Layout, row: &SheetRow) -> Role {
        let shared = View {
            row,
            headers: &layout.headers,
            columns: &layout.shared,
        };
        let role = row_roles::role(layout, shared);
        match role {
            Role::Entries => self.read_entries(layout, shared),
            Role::PlayerSum if !self.is_seated(shared.text(Field::Player)) => {
                self.read_entries(layout, shared)
            }
            Role::Totals if layout.is_paper() => self.read_totals(layout, shared),
            Role::Section => {
                self.note_game(shared.text(Field::Game));
                let dated = row_roles::section_date(shared)
                    .map_or(Ok(()), |column| self.note_date(shared, column));
                dated.unwrap_or_else(|error| self.problems.add(row.line, error));
                self.round = cells::round_number(shared.text(Field::Round))
                    .ok()
                    .or(self.round)
                    .filter(|_| !layout.is_paper());
            }
            Role::Header | Role::Totals | Role::PlayerSum | Role::Other => {}
        }
        role
    }

    fn is_seated(&self, player: &str) -> bool {
        self.names.contains_key(&name::key(player))
    }

    fn read_entries(&mut self, layout: &Layout, shared: View<'_>) {
        let line = shared.row.line;
        let faults: Vec<Error> = match self.place(layout, shared) {
            Ok(draft) => {
                let groups = layout
                    .groups
                    .iter()
                    .filter(|group| !layout.is_paper() || row_roles::has_entry(shared, group));
                groups
                    .filter_map(|group| self.read_entry(draft, shared, group).err())
                    .chain(stray_entry(layout, shared.row))
                    .collect()
            }
            Err(error) => vec![error],
        };
        self.current
            .into_iter()
            .for_each(|draft| self.drafts[draft].is_broken |= !faults.is_empty());
        faults
            .into_iter()
            .for_each(|error| self.problems.add(line, error));
    }

    fn read_totals(&mut self, layout: &Layout, shared: View<'_>) {
        self.round = None;
        // A sum under several games says nothing about the last of them.
        let covers_one_game = std::mem::replace(&mut self.drafts_at_last_total, self.drafts.len())
            + 1
            == self.drafts.len();
        for group in layout.groups.iter().filter(|_| covers_one_game) {
            let view = View {
                columns: &group.columns,
                ..shared
            };
            let own_cell = if group.columns.has(Field::Cards) {
                None
            } else {
                view.figure(Field::Bid).or(view.figure(Field::Pile))
            };
            let total = view
                .figure(Field::Total)
                .or(view.figure(Field::Score))
                .or(own_cell);
            if let (Some(total), Some(Ok(name)), Some(draft)) = (
                total,
                group.name.as_deref().map(|name| self.name(name)),
                self.current,
            ) {
                self.drafts[draft]
                    .totals
                    .push((shared.row.line, name, total));
            }
        }
    }

    fn note_game(&mut self, label: &str) {
        if !label.is_empty() && label != self.key.label {
            let label =
                cells::whole::<i64>(label).map_or(label.to_owned(), |number| number.to_string());
            if label != self.key.label {
                (self.key, self.current, self.round) = (
                    Key {
                        label,
                        ..Key::default()
                    },
                    None,
                    None,
                );
            }
        }
    }

    fn note_date(&mut self, shared: View<'_>, column: usize) -> Result<()> {
        let text = shared.row.cell(column);
        if text.is_empty()
            || (self.key.date.is_some()
                && self
                    .date
                    .as_ref()
                    .is_some_and(|date| date.cell.text == text))
        {
            return Ok(());
        }
        let cell = shared.note(column);
        let (readings, time_of_day) = dates::read(text).map_err(|error| cell.fault(error).1)?;
        (self.key.date, self.date, self.current) = (
            Some(readings),
            Some(Dated {
                readings,
                time_of_day,
                cell,
            }),
            None,
        );
        Ok(())
    }

    /// Finds the row's game and round, and returns the index of the game's draft.
    fn place(&mut self, layout: &Layout, shared: View<'_>) -> Result<usize> {
        self.note_game(shared.text(Field::Game));
        shared
            .columns
            .of(Field::Date)
            .map_or(Ok(()), |column| self.note_date(shared, column))?;
        let repeated = self
            .round
            .filter(|_| !layout.is_paper() && shared.text(Field::Round).is_empty());
        let round = match (shared.columns.has(Field::Round), repeated) {
            (true, None) => {
                Some(shared.required(Field::Round, "the round", cells::round_number)?)
            }
            _ => repeated,
        };
        let mut index = self.draft(shared.row.line);
        let starts_over = round == Some(1)
            && self.round != Some(1)
            && layout.is_paper()
            && !shared.columns.has(Field::Game);
        if starts_over
            && self.drafts[index]
                .entries
                .iter()
                .any(|entry| entry.round == 1)
        {
            self.restart();
            index = self.draft(shared.row.line);
        }
        let draft = &mut self.drafts[index];
        self.round = round.or_else(|| {
            layout
                .is_paper()
                .then(|| draft.entries.last().map_or(1, |entry| entry.round + 1))
        });
        for (rank, field) in DETAILS.into_iter().enumerate() {
            let (Some(column), text @ [_, ..]) =
                (shared.columns.of(field), shared.text(field).as_bytes())
            else {
                continue;
            };
            match draft.detail(field) {
                None => draft.details.push((field, shared.note(column))),
                Some(Noted {
                    line, text: first, ..
                }) if rank < FIXED_DETAILS && !first.as_bytes().eq_ignore_ascii_case(text) => {
                    let cause = format!("line {line} has {} for the same game", quote(first));
                    return Err(shared.fault(
                        field,
                        Error::refused(
                            cause,
                            "Give a game's rows the same status and house rules.",
                        ),
                    ));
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
                    date: self.date.clone(),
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
        let own = View {
            columns: &group.columns,
            ..shared
        };
        let player = match &group.name {
            Some(name) => self.name(name)?,
            None => self
                .name(own.text(Field::Player))
                .map_err(|error| own.fault(Field::Player, error))?,
        };
        let played = entry::played(shared, own, self.options)?;
        if shared.text(Field::Dealer) != &*self.dealer {
            self.dealer = shared.text(Field::Dealer).into();
        }
        let draft = &mut self.drafts[draft];
        draft.note_entrant(Entrant {
            name: player.clone(),
            specialty: if played.kind() == Kind::Superior {
                own.optional(Field::Specialty, str::parse)?
                    .or(group.specialty)
            } else {
                None
            },
            position: own.optional(Field::Seat, cells::whole)?,
            start_points: own.optional(Field::StartPoints, cells::whole)?,
            wrestler: own.optional(Field::Wrestler, str::parse)?,
            left: own.optional(Field::Left, cells::flag)?.unwrap_or(false),
        })?;
        let next_of_theirs = || {
            draft
                .entries
                .iter()
                .rfind(|entry| entry.player == player)
                .map_or(1, |entry| entry.round.saturating_add(1))
        };
        self.entries += 1;
        draft.entries.push(Written {
            line: own.row.line,
            round: self.round.unwrap_or_else(next_of_theirs),
            played,
            dealer: (!self.dealer.is_empty()).then(|| self.dealer.clone()),
            dealer_assumed: shared
                .optional(Field::DealerAssumed, cells::flag)?
                .unwrap_or(false),
            score: own.figure(Field::Score),
            total: own.figure(Field::Total),
            player,
        });
        Ok(())
    }

    pub fn finish(mut self) -> Result<(Vec<SheetGame>, Warnings)> {
        if self.options.date.is_some() && self.drafts.iter().all(|draft| draft.key.date.is_some()) {
            self.warnings.push(Warning::new(
                "--date is not used, because the sheet has its own dates",
            ));
        }
        let dated = draft::date_and_join(
            self.drafts,
            self.options,
            &mut self.problems,
            &mut self.warnings,
        );
        let may_sit_out = self.options.sat_out || !self.are_dealt_in;
        let mut games = Vec::new();
        // Games of one day with no time keep the sheet's order, a millisecond apart.
        let (mut previous, mut place_in_day) = (None, 0);
        for (date, draft) in dated.into_iter().filter(|(_, draft)| !draft.is_broken) {
            place_in_day = if previous.replace(date) == Some(date) {
                place_in_day + 1
            } else {
                0
            };
            let started_at = date.at(draft
                .date
                .as_ref()
                .map_or(0, |date| date.time_of_day)
                .saturating_add(place_in_day));
            match build::game(
                draft,
                (date, started_at),
                self.options,
                may_sit_out,
                &mut self.warnings,
            ) {
                Ok(game) => games.push(game),
                Err((line, error)) => self.problems.add(line, error),
            }
        }
        self.problems.require_none()?;
        if games.is_empty() {
            refuse!(
                "the sheet has a header but no rounds",
                "Check that it is the right file."
            );
        }
        Ok((games, self.warnings))
    }
}

/// An entry in a column that belongs to no player would be lost.
fn stray_entry(layout: &Layout, row: &SheetRow) -> Option<Error> {
    let mut texts = row.texts().enumerate().take_while(|_| layout.is_paper());
    let (column, text) =
        texts.find(|&(column, text)| cells::is_bid(text) && !layout.reads(column))?;
    let error = Error::refused(
        "this entry is under no player's name",
        "Head the column with the name.",
    );
    Some(in_cell(
        error,
        column,
        layout.headers.get(column).map_or("", String::as_str),
        text,
    ))
}
